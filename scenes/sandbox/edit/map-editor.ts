import type { Coordinates, Scenario } from '../../../src/index.ts'
import { sameCell } from '../state/cells.ts'
import type { Draft } from '../state/draft.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { addUnit, erase, moveUnit, paintDeployment, paintPatch, paintTerrain, unitAt } from './edits.ts'

/** Applies the tool in hand to the cells that a stroke crosses. A stroke is undone as one. */
export class MapEditor {
  private readonly sandbox: Sandbox
  private earlier: Draft[] = []
  private stroke: { readonly before: Draft; last: Coordinates } | null = null

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
  }

  get canUndo(): boolean {
    return this.earlier.at(-1)?.original === this.sandbox.draft.original
  }

  press(at: Coordinates): void {
    const { ui, draft } = this.sandbox
    this.stroke = { before: draft, last: at }
    ui.inspectedCell = at
    if (ui.tool.type === 'move') this.carry(at)
    else this.edit((base) => this.applied(base, at))
  }

  dragOver(cells: readonly Coordinates[]): void {
    const { type } = this.sandbox.ui.tool
    const { stroke } = this
    if (!stroke || type === 'move' || type === 'unit') return
    const fresh = cells.filter((at, index) => !sameCell(at, cells[index - 1] ?? stroke.last))
    stroke.last = fresh.at(-1) ?? stroke.last
    this.edit(
      ...fresh.map(
        (at) =>
          (base: Scenario): Scenario =>
            this.applied(base, at),
      ),
    )
  }

  release(at: Coordinates | null): void {
    const { stroke, sandbox } = this
    if (!stroke) return
    if (sandbox.ui.carried !== null && at && !sameCell(at, stroke.last)) this.carry(at)
    if (sandbox.draft.base !== stroke.before.base) this.earlier.push(stroke.before)
    this.stroke = null
    sandbox.redraw()
  }

  undo(): void {
    const { sandbox } = this
    const before = this.canUndo ? this.earlier.pop() : undefined
    // Changes to a unit that was removed come back with it.
    if (before) sandbox.rebase(before.base, { ...this.lostSince(before), ...sandbox.draft.changes })
    else sandbox.tell('There is no edit to undo.')
  }

  revert(): void {
    const { draft } = this.sandbox
    this.earlier.push(draft)
    this.sandbox.rebase(draft.original)
  }

  private lostSince(before: Draft): Draft['changes'] {
    const present = new Set(this.sandbox.draft.base.units.map((unit) => unit.id))
    const removed = before.base.units.filter((unit) => !present.has(unit.id))
    const isLost = (path: string): boolean => removed.some((unit) => path.startsWith(`units.${unit.id}.`))
    return Object.fromEntries(Object.entries(before.changes).filter(([path]) => isLost(path)))
  }

  /** Picks a unit up, or puts down the one picked up. */
  private carry(at: Coordinates): void {
    const { ui, draft } = this.sandbox
    const { carried } = ui
    const unit = unitAt(draft.base, at)?.id ?? null
    ui.carried = carried === null ? unit : null
    ui.inspected = carried ?? unit
    if (carried !== null && carried !== unit) this.edit((base) => moveUnit(base, carried, at))
    else this.sandbox.redraw()
  }

  private applied(base: Scenario, at: Coordinates): Scenario {
    const { tool, patch, recruit } = this.sandbox.ui
    switch (tool.type) {
      case 'terrain':
        return paintTerrain(base, at, tool.terrain)
      case 'patch':
        return paintPatch(base, { ...patch, at })
      case 'deployment':
        return paintDeployment(base, at)
      case 'unit':
        return addUnit(base, at, recruit.team, recruit.class)
      case 'erase':
        return erase(base, at)
      case 'move':
        return base
    }
  }

  /** A cell that is refused doesn't stop the rest. */
  private edit(...changes: readonly ((base: Scenario) => Scenario)[]): void {
    const { sandbox } = this
    let { base } = sandbox.draft
    for (const change of changes) {
      sandbox.attempt(() => {
        base = change(base)
      })
    }
    if (base !== sandbox.draft.base) sandbox.attempt(() => sandbox.rebase(base))
  }
}
