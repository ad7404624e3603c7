import type { Coordinates, Scenario } from '../../../src/index.ts'
import { sameCell } from '../state/cells.ts'
import { withoutEdits } from '../state/draft.ts'
import { withEdit } from '../state/edit.ts'
import { unitAt } from '../state/picker.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { addUnit, erase, moveUnit, paintDeployment, paintPatch, paintTerrain } from './edits.ts'

type Edit = (scenario: Scenario) => Scenario

/** Applies the tool in hand to the cells that a stroke crosses. A stroke is undone as one. */
export class MapEditor {
  private readonly sandbox: Sandbox
  private stroke: { last: Coordinates } | null = null

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
  }

  press(at: Coordinates): void {
    const { ui, picker } = this.sandbox
    if (picker.asked) {
      picker.point(at, !picker.has(at))
      return
    }
    this.stroke = { last: at }
    ui.inspectedCell = at
    if (ui.tool.type === 'move') this.carry(at)
    else this.edit([this.editAt(at)])
  }

  dragOver(cells: readonly Coordinates[]): void {
    const { type } = this.sandbox.ui.tool
    const { stroke } = this
    if (!stroke || type === 'move' || type === 'unit') return
    const fresh = cells.filter((at, index) => !sameCell(at, cells[index - 1] ?? stroke.last))
    stroke.last = fresh.at(-1) ?? stroke.last
    this.edit(fresh.map((at) => this.editAt(at)))
  }

  release(at: Coordinates | null): void {
    const { stroke, sandbox } = this
    if (!stroke) return
    if (sandbox.ui.carried !== null && at && !sameCell(at, stroke.last)) this.carry(at)
    this.stroke = null
    sandbox.redraw()
  }

  revert(): void {
    const { sandbox } = this
    const reverted = withoutEdits(sandbox.draft)
    const dropped = Object.keys(sandbox.draft.changes).filter((path) => !Object.hasOwn(reverted.changes, path))
    sandbox.revise('the revert', reverted)
    if (dropped.length > 0) sandbox.tell(`These changes went with the edits: ${dropped.join(', ')}.`, 'done')
  }

  /** Picks a unit up, or puts down the one picked up. */
  private carry(at: Coordinates): void {
    const { ui, scenario } = this.sandbox
    const { carried } = ui
    const unit = unitAt(scenario, at)?.id ?? null
    ui.carried = carried === null ? unit : null
    ui.inspected = carried ?? unit
    if (carried !== null && carried !== unit) this.edit([(shown: Scenario): Scenario => moveUnit(shown, carried, at)])
    else this.sandbox.redraw()
  }

  private editAt(at: Coordinates): Edit {
    const { tool, patch, recruit } = this.sandbox.ui
    return (scenario: Scenario): Scenario => {
      switch (tool.type) {
        case 'terrain':
          return paintTerrain(scenario, at, tool.terrain)
        case 'patch':
          return paintPatch(scenario, { ...patch, at })
        case 'deployment':
          return paintDeployment(scenario, at)
        case 'unit':
          return addUnit(scenario, at, recruit.team, recruit.class, this.sandbox.draft.original.units)
        case 'erase':
          return erase(scenario, at)
        case 'move':
          return scenario
      }
    }
  }

  /** A cell that is refused doesn't stop the rest. */
  private edit(edits: readonly Edit[]): void {
    const { sandbox } = this
    let { draft } = sandbox
    for (const edit of edits) {
      sandbox.attempt(() => {
        draft = withEdit(draft, edit)
      })
    }
    if (draft !== sandbox.draft) sandbox.revise('the edit', draft, this.stroke ?? undefined)
  }
}
