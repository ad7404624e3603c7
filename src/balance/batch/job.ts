// Jobs and results are plain data: they survive postMessage and JSON. Every figure in a result is a whole number,
// which is why results merge exactly, in any order.
import type { Coordinates, TeamName } from '../../../components/definitions/vocabulary.ts'

/** Values by path, as in `{ 'units.1P.stats.speed': 7 }`. */
export type Changes = Readonly<Record<string, unknown>>

/** What the battles of a batch have in common. Give either `scenario` or `save`. */
export interface BatchSetup {
  /** Or a campaign, in which a whole run counts as one battle. */
  readonly scenario?: unknown
  /** A position to play on from, with new dice for each battle. As an array of bytes it survives JSON. */
  readonly save?: Uint8Array | readonly number[]
  readonly changes?: Changes
  /** Plays each seed a second time with these changes instead, to pair the outcomes. `{}` is the unchanged start. */
  readonly against?: Changes
  /** By default, the scenario's. */
  readonly seed?: string
  /** An expression, such as `victory && rounds <= 6`, that is counted and paired in place of victory. */
  readonly success?: string
  /** Counts only the outcomes, and leaves the lists of the tally empty. */
  readonly brief?: boolean
}

/** Battles number `from` up to, but not including, `to`. */
export interface BatchJob extends BatchSetup {
  readonly from: number
  readonly to: number
}

export type OutcomeName = 'victory' | 'defeat' | 'draw'

/** Battles that ended alike. In large armies, losses within a twentieth of the side count as alike. */
export interface Ending {
  /** What these battles share, as one number to sort and merge by. */
  readonly kind: number
  readonly count: number
  /** The lowest battle number among them, which the other fields describe. */
  readonly first: number
  readonly outcome: OutcomeName
  readonly reason: string
  readonly rounds: number
  readonly playerDeaths: number
  readonly enemyDeaths: number
}

export interface UnitIdentity {
  readonly id: string
  /** Its id, unless the scenario names it. */
  readonly name: string
  readonly class: string
  readonly team: TeamName
}

export interface UnitTally extends UnitIdentity {
  /** Only in a chapter: the battles that it was in. */
  readonly fielded?: number
  readonly deaths: number
  readonly damageDealt: number
  readonly damageTaken: number
  readonly kills: number
}

/** Deaths on one cell, by side. */
export interface CellTally {
  readonly at: Coordinates
  readonly player: number
  readonly enemy: number
}

export const USAGE_KINDS = ['weapons', 'items', 'skills', 'cards'] as const
export type Usage = Readonly<Record<(typeof USAGE_KINDS)[number], Readonly<Record<string, number>>>>

/** Totals over some battles. Its size depends on the scenario, not on how many were played. */
export interface Tally {
  readonly battles: number
  readonly victories: number
  readonly defeats: number
  readonly draws: number
  /** With `success`: the battles in which it held. */
  readonly successes?: number
  readonly endings: readonly Ending[]
  readonly units: readonly UnitTally[]
  readonly usage: Usage
  readonly deaths: readonly CellTally[]
  /** For a campaign, whose units, usage and deaths are then here. */
  readonly chapters?: readonly ChapterTally[]
}

/** What a win rate counts. */
export function winsIn({ successes, victories }: Pick<Tally, 'successes' | 'victories'>): number {
  return successes ?? victories
}

export const NO_TALLY: Tally = {
  battles: 0,
  victories: 0,
  defeats: 0,
  draws: 0,
  endings: [],
  units: [],
  usage: { weapons: {}, items: {}, skills: {}, cards: {} },
  deaths: [],
}

/**
 * In how many runs a unit's `figure` had this value. Those who come out of a victory have a `class`, a `level` and
 * `stats.hp` and the like, and the party, which is the unit "", a `size`. Those who die have `diedAt`, such as "3,4".
 */
export interface PartyCount {
  readonly unit: string
  readonly figure: string
  readonly value: number | string
  readonly count: number
}

/** Over the runs that reached the chapter. */
export interface ChapterTally extends Omit<Tally, 'chapters'> {
  readonly name: string
  readonly party: readonly PartyCount[]
}

export type BattleRange = readonly [from: number, to: number]

export interface BatchResult extends Tally {
  /** A digest of the setup. Only results with the same one merge. */
  readonly setup: string
  readonly seed: string
  /** The battle numbers played, in order, with neighbouring ranges joined. */
  readonly ranges: readonly BattleRange[]
  /** With `against`: its tally, and how many seeds were won only with `changes` (gained) or only with it (lost). */
  readonly paired?: { readonly against: Tally; readonly gained: number; readonly lost: number }
}

/** The seed of battle number `battle`, from 0. Any battle made with it, anywhere, goes the same way. */
export function battleSeed(seed: string, battle: number): string {
  // V8 caches the plain conversion of a number, and each such string lingers until a full collection.
  return `${seed}-${battle.toFixed(0)}`
}
