import type { Registry } from './registry.ts'

/** What a scenario's events, locks and drops use, which sizes the columns. */
export interface ChapterCensus {
  readonly events: number
  /** Sorted. */
  readonly flags: readonly string[]
  /** Those that `set` names, shortest first. */
  readonly paths: readonly string[]
  /** How many cells can change their terrain. */
  readonly cells: number
  readonly chests: number
  readonly gear: readonly string[]
  readonly terrain: readonly string[]
  /** Whether each can change while the battle runs. */
  readonly inventories: boolean
  readonly teams: boolean
}

/** What events, locks and rescues have changed. In a battle that has none, every column is empty. */
export class ChapterComponent {
  /** By event, 1 once it has. */
  readonly happened: Uint8Array
  readonly flags: Float64Array
  /** By chest. A door is open once its terrain has changed. */
  readonly opened: Uint8Array
  /** For each cell that can change: its terrain, or 0 while that is what it started as. */
  readonly ground: Uint8Array
  /** By path: one more than the index of the `set` in force, or 0; and the same as it will be once the action is over. */
  readonly sets: Int32Array
  readonly nextSets: Int32Array
  /** The `Outcome` that `win` or `lose` has asked for. */
  readonly verdict: Uint8Array
  /** 1 while a change waits for the action under way to end, or a unit for a free cell. */
  readonly unsettled: Uint8Array
  /** By unit: 1 from an `arrive` until it has. */
  readonly called: Uint8Array
  /** By unit: one more than the team that it is about to join, or 0. */
  readonly nextTeam: Uint8Array
  /** By unit: 1 from a change of its inventory until the action is over. */
  readonly rearms: Uint8Array
  /** By unit: whom it carries, or 0. */
  readonly passenger: Int32Array
  /** A key of the terrain, the teams and the flags that rules read, for caches to compare. */
  readonly layout: Int32Array

  constructor(registry: Registry, rows: number, census: ChapterCensus | null) {
    const whole = { per: 'battle' } as const
    const [one, units] = census === null ? [0, 0] : [1, rows]
    this.happened = registry.column('chapter.happened', Uint8Array, census?.events ?? 0, whole)
    this.flags = registry.column('chapter.flags', Float64Array, census?.flags.length ?? 0, whole)
    this.opened = registry.column('chapter.opened', Uint8Array, census?.chests ?? 0, whole)
    this.ground = registry.column('chapter.ground', Uint8Array, census?.cells ?? 0, whole)
    this.sets = registry.column('chapter.sets', Int32Array, census?.paths.length ?? 0, whole)
    this.nextSets = registry.column('chapter.nextSets', Int32Array, census?.paths.length ?? 0, whole)
    this.verdict = registry.column('chapter.verdict', Uint8Array, one, whole)
    this.unsettled = registry.column('chapter.unsettled', Uint8Array, one, whole)
    this.called = registry.column('chapter.called', Uint8Array, units)
    this.nextTeam = registry.column('chapter.nextTeam', Uint8Array, units)
    this.rearms = registry.column('chapter.rearms', Uint8Array, units)
    this.passenger = registry.column('chapter.passenger', Int32Array, units)
    this.layout =
      census === null ? NO_LAYOUT : registry.column('chapter.layout', Int32Array, 1, { ...whole, kind: 'derived' })
  }
}

const NO_LAYOUT: Int32Array = new Int32Array(1)
