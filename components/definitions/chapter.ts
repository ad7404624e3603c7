// What a scenario scripts: events, doors and chests.

import { type ActionSpec, type ExpressionSpec, TRIGGERS } from './rules-spec.ts'
import type { Coordinates, SideName } from './vocabulary.ts'

export const OCCASIONS = ['round', 'enter', 'visit', 'talk', ...TRIGGERS] as const
export type OccasionName = (typeof OCCASIONS)[number]

export type Cells = Coordinates | readonly Coordinates[]

export interface EventSpec {
  readonly name?: string
  readonly on: OccasionName
  /** For `round`. Left out, every round. */
  readonly round?: number
  /** For `round`: whose phase. Left out, the player's. */
  readonly side?: SideName
  readonly at?: Cells
  /** Who `self` has to be, and who `foe`. */
  readonly unit?: string
  readonly target?: string
  readonly if?: ExpressionSpec
  /** In percent. */
  readonly chance?: ExpressionSpec
  readonly once?: boolean
  readonly do: readonly ActionSpec[]
}

export interface LockSpec {
  readonly at: Coordinates
  /** Left out, it does. */
  readonly requiresKey?: boolean
  /** The one item that opens it. */
  readonly key?: string
}

export interface DoorSpec extends LockSpec {
  /** The terrain that it leaves. */
  readonly to?: string
}

export interface ChestSpec extends LockSpec {
  readonly item: string
}

export const LOCKS = ['door', 'chest'] as const
export type LockName = (typeof LOCKS)[number]

function isOneCell(at: Cells): at is Coordinates {
  return typeof at[0] === 'number'
}

/** An event's `at` as a list, however it is written. */
export function listCells(at: Cells | undefined): readonly Coordinates[] {
  return at === undefined ? [] : isOneCell(at) ? [at] : at
}
