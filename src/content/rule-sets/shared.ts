// What the shipped rule sets are written with.
import type { Tuning } from '../../../components/definitions/tuning.ts'

export type Part = Readonly<Record<string, unknown>>

/** Each unit walks as far as its movement and then takes one action. */
export const GENRE_TURNS: Partial<Tuning> = {
  turnTimePerSpeed: 0,
  movementSeconds: 6,
  attackSeconds: 0,
  actionEndsWindow: true,
  passThroughFriends: true,
}

/** The same at no cost in energy, and none for leaving a foe. */
export const FREE_GENRE_TURNS: Partial<Tuning> = {
  ...GENRE_TURNS,
  attackEnergy: 0,
  moveEnergyPerSecond: 0,
  zoneOfControlExtraCost: 0,
}

/** One row of a chart, by the names of its columns. */
export function row<Value>(columns: readonly string[], values: readonly Value[]): Record<string, Value> {
  return Object.fromEntries(columns.map((column, at) => [column, values[at]]))
}

/** A cost of 0 is impassable. */
export function costs(types: readonly string[], byType: readonly number[]): Part {
  return {
    movementCost: row(
      types,
      byType.map((cost) => cost || 1),
    ),
    passable: row(
      types,
      byType.map((cost) => cost > 0),
    ),
  }
}
