import { FRACTION } from '../definitions/fraction.ts'
import type { Scenario } from '../definitions/scenario.ts'
import type { StrikeTerms } from '../events/events.ts'
import type { Definitions } from '../rules/definitions.ts'
import { Fighter, Situation } from '../rules/fighter.ts'
import { ActionRequest, type Firing } from '../rules/rulebook.ts'
import { Intent } from '../state/intent.ts'
import type { Work } from '../state/pending.ts'
import { KeptPlans } from './kept-plans.ts'

/** What a command would cost and do, as its precheck worked out. */
export class Quote {
  work: Work = 0
  target: number = 0
  cell: number = 0
  slot: number = 0
  /** The action itself, without any walk. */
  seconds: number = 0
  energy: number = 0
  sp: number = 0
  walkSeconds: number = 0
}

/** Cells from the first step to the last. */
export class Route {
  cells: Int32Array = new Int32Array(32)
  length: number = 0
  cost: number = FRACTION
  /** Not 0 if any of its cells has a patch. */
  patches: number = 0

  /** Makes room for a route of this many steps, losing the present one. */
  reserve(steps: number): void {
    if (steps > this.cells.length) this.cells = new Int32Array(steps * 2)
  }
}

/** A search over cells. Stamps spare clearing it, so a search costs only what it visits. */
export class Search {
  readonly stamp: Int32Array
  readonly cost: Float64Array
  /** The step by which each cell was reached, as one more than its index in `Board.around`; 0 for the start. */
  readonly entry: Uint8Array
  current: number = 0
  heapCells: Int32Array = new Int32Array(64)
  heapKeys: Float64Array = new Float64Array(64)
  heapSize: number = 0

  unit: number = 0
  /** The most that a route may cost. */
  budget: number = FRACTION
  /** The most seconds that any one step may take, or 0 for no limit. */
  stepSeconds: number = 0
  /** What that comes to as a cost, away from patches. */
  dearestStep: number = FRACTION
  /** The cell steered toward, or 0 to spread evenly; and how far short of it a route may end. */
  goal: number = 0
  slack: number = 0
  /** What the least cost of the way ahead is multiplied by. Much above 1, the route may not be the cheapest. */
  greed: number = FRACTION
  /** The cell given out last, from which the search has yet to widen. */
  last: number = 0
  /** Whether routes may cross any unit. */
  ghost: boolean = false

  constructor(cells: number) {
    this.stamp = new Int32Array(cells)
    this.cost = new Float64Array(cells)
    this.entry = new Uint8Array(cells)
  }
}

/** A list of units or cells that is refilled, so that steady play makes no garbage. */
export class IdList {
  ids: Int32Array = new Int32Array(16)
  length: number = 0

  push(id: number): void {
    if (this.length === this.ids.length) this.grow()
    this.ids[this.length++] = id
  }

  /** Empties it, and makes room for this many. */
  reserve(room: number): void {
    this.length = 0
    if (room > this.ids.length) this.ids = new Int32Array(room)
  }

  /** For short lists: adds `id` unless it is there already, and says whether it did. */
  addNew(id: number): boolean {
    if (this.includes(id)) return false
    this.push(id)
    return true
  }

  includes(id: number): boolean {
    for (let i = 0; i < this.length; i++) if (this.ids[i] === id) return true
    return false
  }

  private grow(): void {
    const larger = new Int32Array(this.ids.length * 2)
    larger.set(this.ids)
    this.ids = larger
  }
}

export interface Variant {
  readonly scenario: Scenario
  readonly rules: Definitions
}

/** Working memory. Nothing in it outlives a frame or a query, so none of it is saved. */
export class Scratch {
  readonly quote: Quote = new Quote()
  readonly route: Route = new Route()
  readonly search: Search
  readonly attacker: Fighter = new Fighter()
  readonly defender: Fighter = new Fighter()
  readonly situation: Situation
  readonly plans: KeptPlans = new KeptPlans()
  /** Of the attack under way: its terms, if anyone listens; and whether dying, waking and stats follow each strike, or only the last. */
  attackerTerms: StrikeTerms | null = null
  defenderTerms: StrikeTerms | null = null
  strikeByStrike: boolean = false
  /** For what has to be worked out in the middle of an attack. Nothing may be kept in it while an action is performed. */
  readonly spare: { readonly self: Fighter; readonly foe: Fighter; readonly situation: Situation }
  /** A skill's or an item's, one after another. */
  readonly request: ActionRequest = new ActionRequest()
  /** The effects that are acting, outermost first, and how many the outermost has led to. */
  readonly chain: Firing[] = []
  chained: number = 0
  readonly auraOwners: IdList = new IdList()
  readonly bearings: IdList = new IdList()
  /** The few that a sweep has anything to do for. */
  readonly swept: IdList = new IdList()
  readonly nearby: IdList = new IdList()
  readonly affected: IdList = new IdList()
  /** For listing the legal commands. */
  readonly candidate: Intent = new Intent()
  readonly places: IdList = new IdList()
  readonly targets: IdList = new IdList()
  /** By what events have set, the scenarios and rules that `written` has led to; null where they were refused. */
  variants: { readonly written: Scenario; readonly bySets: Map<string, Variant | null> } | null = null
  /** A small battle's block as `reset` leaves it, under these rules. It is kept, as `variants` are. */
  start: { readonly rules: Definitions; readonly block: Int32Array } | null = null

  constructor(cells: number, rules: Definitions) {
    this.search = new Search(cells)
    this.situation = new Situation(rules)
    this.spare = { self: new Fighter(), foe: new Fighter(), situation: new Situation(rules) }
  }
}
