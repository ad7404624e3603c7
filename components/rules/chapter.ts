// A scenario's events, doors, chests and drops, compiled for the systems.

import type { EventSpec, LockName } from '../definitions/chapter.ts'
import type { ActionSpec } from '../definitions/rules-spec.ts'
import type { EffectUse } from './rulebook.ts'

/** Stands for a unit that is named but not in the battle, as one of a party's fallen. */
export const ABSENT = -1

export interface EventRules {
  readonly spec: EventSpec
  /** Null if anywhere will do. */
  readonly cells: ReadonlySet<number> | null
  /** Who `self` and `foe` have to be; 0 for anyone. */
  readonly unit: number
  readonly target: number
  readonly use: EffectUse
}

/** An action that names things of the scenario, with those looked up. */
export interface ChapterAction {
  readonly spec: ActionSpec
  /** 0 if it names none. */
  readonly unit: number
  readonly cells: readonly number[]
  /** A terrain, a piece of gear, a team, a path or a flag, as the type has it. */
  readonly index: number
}

export interface LockRules {
  readonly kind: LockName
  readonly cell: number
  /** The gear that opens it; null if it needs no key. */
  readonly keys: readonly number[] | null
  /** The terrain that a door leaves, or the gear in a chest. */
  readonly gives: number
}

export interface ChapterRules {
  readonly events: readonly EventRules[]
  /** Indexes in `events`. */
  readonly rounds: readonly number[]
  readonly talks: readonly number[]
  readonly entries: ReadonlyMap<number, readonly number[]>
  readonly visits: ReadonlyMap<number, readonly number[]>
  /** Every unit has it: the events that a rule set's triggers set off. */
  readonly bearing: number
  /** By `Action.named`. */
  readonly actions: readonly ChapterAction[]
  readonly locks: readonly LockRules[]
  readonly lockAt: ReadonlyMap<number, number>
  /** The terrain of a closed door. */
  readonly door: number
  /** By each cell whose terrain can change: its row in `ChapterComponent.ground`, and what it starts as. */
  readonly ground: ReadonlyMap<number, { readonly row: number; readonly terrain: number }>
  /** By unit: gear, and whether the unit starts with it. */
  readonly drops: ReadonlyMap<number, readonly { readonly gear: number; readonly carried: boolean }[]>
  /** Whether a formula or an effect reads a flag. */
  readonly rulesReadFlags: boolean
}
