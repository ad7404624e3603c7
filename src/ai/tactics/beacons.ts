import { Side, Team } from '../../../components/definitions/vocabulary.ts'
import { MOST_MOVEMENT_TYPES } from '../../../components/rules/definitions.ts'
import { IdList } from '../../../components/scratch/scratch.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import type { World } from '../../../components/world.ts'
import { FlowField, UNREACHED } from '../navigation/flow-field.ts'
import { isIdle, Role } from '../worth/roles.ts'

/** What the player side may have to find its way to. */
export enum Beacon {
  Bosses,
  Wards,
  /** The cell of the first objective that names one. The others follow it. */
  Goal,
}

interface Cached {
  readonly field: FlowField
  phase: number
  revision: number
  /** What it was made from: the rules, the terrain, and its sources and sentries, with `NO_CELL` between. */
  rules: World['rules'] | null
  layout: number
  cells: IdList
}

/** Whether `unit` wins the battle by standing on the cell of goal `index`. */
export function mayTake(world: World, unit: number, index: number): boolean {
  const { units } = world.rules.objectives.goals[index]
  return units === null ? world.unit.team[unit] === Team.Player : units.includes(unit)
}

/** Flow fields that lead to the objectives, as things stood at Phase Begin. Each is kept until what it is made from moves. */
export class Beacons {
  private readonly world: World
  private readonly roles: Uint16Array
  private readonly cached: Map<number, Cached> = new Map()
  private cells: IdList = new IdList()

  constructor(world: World, roles: Uint16Array) {
    this.world = world
    this.roles = roles
  }

  toward(beacon: Beacon, unit: number): FlowField {
    const { world } = this
    const movementType = world.unit.movementType[unit]
    const key = beacon * MOST_MOVEMENT_TYPES + movementType
    let cached = this.cached.get(key)
    if (cached === undefined) {
      cached = {
        field: new FlowField(world, movementType),
        phase: -1,
        revision: -1,
        rules: null,
        layout: 0,
        cells: new IdList(),
      }
      this.cached.set(key, cached)
    }
    if (cached.phase !== world.clock.phase || cached.revision !== world.revision) {
      cached.phase = world.clock.phase
      cached.revision = world.revision
      this.renew(cached, beacon)
    }
    return cached.field
  }

  /** The way to the nearest cell that `unit` can win on or, for an escort, that anyone can. Null if there is no way. */
  goalOf(unit: number, escort: boolean): FlowField | null {
    const { goals } = this.world.rules.objectives
    let nearest: FlowField | null = null
    let least = UNREACHED
    for (let index = 0; index < goals.length; index++) {
      if (!escort && !mayTake(this.world, unit, index)) continue
      const field = this.toward(Beacon.Goal + index, unit)
      const cost = field.valueAt(this.world.unit.cell[unit])
      if (cost >= least) continue
      nearest = field
      least = cost
    }
    return nearest
  }

  private renew(cached: Cached, beacon: Beacon): void {
    const { world, cells } = this
    cells.length = 0
    this.listSources(beacon)
    const sources = cells.length
    cells.push(NO_CELL)
    if (!world.rules.tuning.passThroughFriends) this.listSentries()
    let same =
      cached.rules === world.rules && cached.layout === world.chapter.layout[0] && cached.cells.length === cells.length
    for (let i = 0; i < cells.length && same; i++) same = cached.cells.ids[i] === cells.ids[i]
    if (same) return
    this.cells = cached.cells
    cached.cells = cells
    cached.rules = world.rules
    cached.layout = world.chapter.layout[0]
    cached.field.clear()
    for (let i = 0; i < sources; i++) cached.field.addSource(cells.ids[i])
    for (let i = sources + 1; i < cells.length; i++) cached.field.addCrowd(cells.ids[i])
  }

  private listSources(beacon: Beacon): void {
    const { goals, bosses, guarded, protectedUnits } = this.world.rules.objectives
    if (beacon >= Beacon.Goal) this.cells.push(goals[beacon - Beacon.Goal].cell)
    else for (const unit of beacon === Beacon.Bosses ? bosses : [...guarded, ...protectedUnits]) this.list(unit)
  }

  /** Friends who keep to their posts won't make way, so routes go round them. */
  private listSentries(): void {
    const { world, roles } = this
    for (const unit of world.roster.sides[Side.Player])
      if (isIdle(roles[unit]) || world.scenario.units[unit - 1].moveRate === 0 || roles[unit] & Role.Leashed)
        this.list(unit)
  }

  private list(unit: number): void {
    const cell = this.world.ai.phaseCell[unit]
    if (cell !== NO_CELL) this.cells.push(cell)
  }
}
