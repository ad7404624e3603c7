import type { Coordinates, PatchSpec, Scenario, TeamName } from '../../../src/index.ts'
import { sameCell } from '../state/cells.ts'
import { ifValid, withoutEdits } from '../state/draft.ts'
import { unitAt } from '../state/picker.ts'
import type { Sandbox } from '../state/sandbox.ts'
import type { MapHand } from '../state/ui.ts'
import { paintDeployment, paintPatches, paintTerrain, regionAt } from './ground-edits.ts'
import type { Tell } from './refusal.ts'
import { brush, rectangle, type Symmetry, twinOf, withTwins } from './shapes.ts'
import {
  addMarker,
  copyThing,
  erase,
  itemsOf,
  MARKER_LISTS,
  type Marker,
  placeThing,
  removeThing,
} from './thing-edits.ts'
import { markersOf, type Thing, thingOf, thingsAt } from './things.ts'
import { hintFor, paints, type Shape, type Tool } from './tools.ts'
import { addUnit, type Recruit } from './unit-edits.ts'

/** From a press to its release. It is undone as one. */
export interface Stroke {
  readonly tool: Tool
  readonly from: Coordinates
  last: Coordinates
  /** What is being dragged, and whether it leaves itself behind. */
  readonly held?: Thing
  readonly copies?: boolean
  /** While cells are picked: whether it adds them, or takes them away. */
  readonly chooses?: boolean
}

const OPPONENTS: Readonly<Record<TeamName, TeamName>> = { player: 'enemy', ally: 'enemy', enemy: 'player' }

/** Applies the tool in hand to the map. */
export class MapEditor implements MapHand {
  tool: Tool = { type: 'terrain', terrain: 'forest' }
  shape: Shape = 'brush'
  radius: number = 0
  symmetry: Symmetry | null = null
  patch: Omit<PatchSpec, 'at'> = { mult: 0.5, turns: 2 }
  recruit: Recruit = { team: 'player', class: 'warrior' }
  stroke: Stroke | null = null
  readonly sandbox: Sandbox

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
    sandbox.ui.hand = this
  }

  get hint(): string {
    return hintFor(this.inHand, this.shape)
  }

  get selected(): Thing | undefined {
    return thingOf(this.sandbox.scenario, this.sandbox.ui.selected)
  }

  /** The form of what is selected hides the tools, so none of them acts until it is closed. */
  private get inHand(): Tool {
    return this.selected ? { type: 'select' } : this.tool
  }

  /** The cells that the tool would change, if it were used or let go there. */
  cover(at: Coordinates): readonly Coordinates[] {
    const { inHand: tool, shape, stroke, symmetry } = this
    const { map } = this.sandbox.scenario
    if (!paints(tool)) return withTwins(map, [at], tool.type === 'unit' ? symmetry : null)
    const cells =
      shape === 'brush' ? brush(map, at, this.radius) : rectangle(map, shape === 'fill' ? at : (stroke?.from ?? at), at)
    return withTwins(map, cells, symmetry)
  }

  press(at: Coordinates, copies: boolean = false): void {
    const { sandbox, inHand: tool } = this
    const { picker } = sandbox
    const chooses = picker.asked ? !picker.has(at) : undefined
    const held = picker.asked ? undefined : this.grabbable(at)[0]
    this.stroke = { tool, from: at, last: at, held, copies, chooses }
    sandbox.ui.inspectedCell = at
    if (picker.asked) picker.point(at, chooses)
    else if (held) sandbox.redraw()
    else if (tool.type === 'select') sandbox.select(null)
    else if (tool.type === 'unit') this.enlist(at)
    else if (tool.type === 'marker') this.mark(tool.marker, at)
    else if (paints(tool) && this.shape === 'fill') this.fill(at)
    else this.sweep(tool, [at])
  }

  dragOver(cells: readonly Coordinates[]): void {
    const { stroke, sandbox } = this
    if (!stroke) return
    const fresh = cells.filter((at, index) => !sameCell(at, cells[index - 1] ?? stroke.last))
    if (fresh.length === 0) return
    stroke.last = fresh[fresh.length - 1]
    if (stroke.chooses === undefined) this.sweep(stroke.tool, fresh)
    else if (sandbox.picker.asked?.kind === 'cells') for (const at of fresh) sandbox.picker.point(at, stroke.chooses)
    sandbox.redraw()
  }

  /** Null if the stroke was given up, or ended off the map. */
  release(at: Coordinates | null, isLifted: boolean = true): void {
    const { stroke } = this
    if (!stroke) return
    const isDrawn = stroke.chooses === undefined && paints(stroke.tool) && this.shape === 'rectangle'
    if (stroke.held && at) this.drop(stroke.held, stroke, at)
    else if (isDrawn && isLifted) this.paint(this.cover(at ?? stroke.last))
    this.stroke = null
    this.sandbox.redraw()
  }

  removeSelected(): void {
    const { selected: thing, sandbox } = this
    if (thing && this.apply('the removal', (scenario, tell) => removeThing(scenario, thing, tell))) sandbox.select(null)
  }

  /** Asks where the selected thing, or a copy of it, is to go. */
  async send(way: 'move' | 'copy'): Promise<void> {
    const { picker } = this.sandbox
    const asked = this.selected
    if (!asked) return
    const cells =
      way === 'move' && asked.list === 'events'
        ? await picker.cells(`Where does “${asked.name}” happen?`, asked.cells)
        : [await picker.cell(`Where does ${way === 'copy' ? 'the copy of ' : ''}${asked.name} go?`)].filter(
            (at) => !!at,
          )
    const thing = this.selected
    if (!cells?.length || thing?.path !== asked.path) return
    if (way === 'copy') this.copy(thing, cells[0])
    else this.apply('the move', (scenario) => placeThing(scenario, thing, cells))
  }

  revert(): void {
    const { sandbox } = this
    const reverted = withoutEdits(sandbox.draft)
    const dropped = Object.keys(sandbox.draft.changes).filter((path) => !Object.hasOwn(reverted.changes, path))
    sandbox.revise('the revert', reverted)
    if (dropped.length > 0) sandbox.tell(`These changes went with the edits: ${dropped.join(', ')}.`, 'done')
  }

  /** Shows why it was refused, or what else it did. */
  apply(label: string, edit: (scenario: Scenario, tell: Tell) => Scenario): boolean {
    const { sandbox } = this
    const told = new Set<string>()
    const before = sandbox.scenario
    const problems = sandbox.edit(
      label,
      (scenario) => edit(scenario, (text) => told.add(text)),
      this.stroke ?? undefined,
    )
    if (problems.length === 0 && told.size > 0)
      sandbox.tell([...told].slice(0, 2).join(' '), sandbox.scenario === before ? 'refusal' : 'done')
    return sandbox.accepts(problems)
  }

  /** A tool that places things picks up one of its own kind. */
  private grabbable(at: Coordinates): Thing[] {
    const { inHand: tool, selected } = this
    const list = tool.type === 'marker' ? MARKER_LISTS[tool.marker] : tool.type === 'unit' ? 'units' : null
    const things = thingsAt(this.sandbox.scenario, at).filter((each) => tool.type === 'select' || each.list === list)
    const first = Math.max(
      0,
      things.findIndex(({ path }) => path === selected?.path),
    )
    return [...things.slice(first), ...things.slice(0, first)]
  }

  /** Another click on the same cell selects what lies under the selected thing. */
  private drop(held: Thing, { from, copies }: Stroke, at: Coordinates): void {
    const { sandbox } = this
    if (sameCell(at, from)) {
      const isAgain = held.path === this.selected?.path
      sandbox.select(((isAgain && this.grabbable(at)[1]) || held).path)
    } else if (copies) this.copy(held, at)
    else {
      const cells = held.cells.map((cell) => (sameCell(cell, from) ? at : cell))
      this.apply('the move', (scenario) => placeThing(scenario, held, cells))
    }
  }

  private copy(thing: Thing, at: Coordinates): void {
    this.apply('the copy', (scenario) => copyThing(scenario, thing, at, this.sandbox.draft.original))
  }

  /** Under a mirror, the other side gets the same unit. */
  private enlist(at: Coordinates): void {
    const { recruit, symmetry, sandbox } = this
    const { units } = sandbox.draft.original
    const twin = symmetry && twinOf(sandbox.scenario.map, at, symmetry)
    this.apply('the new unit', (scenario, tell) => {
      const joined = addUnit(scenario, at, recruit, units)
      if (!symmetry) return joined
      const matched = twin && ifValid(() => addUnit(joined, twin, { ...recruit, team: OPPONENTS[recruit.team] }, units))
      if (!matched) tell('There is no place for its twin on the other side.')
      return matched ?? joined
    })
  }

  /** It is selected, to be filled in. A door is left for the next one. */
  private mark(marker: Marker, at: Coordinates): void {
    const { sandbox } = this
    const list = MARKER_LISTS[marker]
    const unit = marker === 'boss' || marker === 'protect' ? unitAt(sandbox.scenario, at) : undefined
    const marked = unit && markersOf(sandbox.scenario).find((thing) => thing.list === list && thing.about === unit.id)
    if (marked) {
      sandbox.select(marked.path)
      return
    }
    const noun = list === 'events' ? 'event' : list.startsWith('map.') ? marker : 'goal'
    const isAdded = this.apply(`the new ${noun}`, (scenario, tell) => addMarker(scenario, marker, at, tell))
    if (isAdded && marker !== 'door') sandbox.select(`${list}.${itemsOf(sandbox.scenario, list).length - 1}`)
  }

  private fill(at: Coordinates): void {
    const { scenario } = this.sandbox
    this.paint(withTwins(scenario.map, regionAt(scenario, at), this.symmetry))
  }

  private sweep(tool: Tool, cells: readonly Coordinates[]): void {
    const { shape } = this
    if (tool.type === 'erase')
      this.apply('the removal', (scenario, tell) => cells.reduce((rest, at) => erase(rest, at, tell), scenario))
    else if (paints(tool) && shape === 'brush') this.paint(cells.flatMap((at) => this.cover(at)))
  }

  private paint(cells: readonly Coordinates[]): void {
    const { tool, patch } = this
    this.apply('the painting', (scenario, tell) => {
      if (tool.type === 'terrain') return paintTerrain(scenario, cells, tool.terrain, tell)
      return tool.type === 'patch' ? paintPatches(scenario, cells, patch) : paintDeployment(scenario, cells, tell)
    })
  }
}
