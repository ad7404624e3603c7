// A rule set together with one scenario's numbers, and with the effects that its units, gear and ground have.

import { FRACTION } from '../definitions/fraction.ts'
import type { EffectSpec } from '../definitions/rules-spec.ts'
import type { Constants } from './fighter.ts'
import { ActionType, type Aura, type EffectPart, type RuleSet } from './rule-set.ts'
import type { FieldValues } from './weapon.ts'

/** One part of an effect, as something has it. */
export interface EffectUse {
  readonly name: string
  readonly part: EffectPart
  readonly params: Float64Array
  /** If the effect is a plugin's, what its function is given. */
  readonly plugin: EffectSpec | null
}

/** All the effects of one thing: a weapon, a terrain, a status, a skill, or a kind of unit. */
export interface Bearing {
  /** The bits of all its `uses`. */
  readonly modifiers: number
  readonly triggers: number
  readonly uses: readonly EffectUse[]
  /** The parts that change stats. */
  readonly stats: readonly EffectUse[]
  /** A bearing for each aura, which those in its range take on. */
  readonly auras: readonly { readonly aura: Aura; readonly bearing: number }[]
  /** The symbols that `has` finds. */
  readonly names: readonly number[]
}

/** The bearing with nothing in it. */
export const NO_EFFECTS = 0

export interface StatusRules {
  readonly name: string
  /** What it sets in a unit's `statuses`. */
  readonly bits: number
  readonly bearing: number
}

export interface Rulebook extends Constants {
  readonly ruleSet: RuleSet
  readonly bearings: readonly Bearing[]
  readonly statuses: readonly StatusRules[]
  /** The fields of no weapon: all 0. */
  readonly unarmed: FieldValues
}

export const NO_STATS: ActionRequest['stats'] = []

/** An action with its numbers worked out, for one unit. */
export class ActionRequest {
  type: ActionType = ActionType.Damage
  /** Whose effect, skill or item it is, or 0; and whom it is for. */
  self: number = 0
  unit: number = 0
  /** In percent; or -1 if no die is rolled. */
  chance: number = FRACTION
  amount: number = 0
  /** The most that a roll adds to `amount`; at 0, no die is rolled. */
  spread: number = 0
  turns: number = 0
  index: number = -1
  /** As the action's. */
  named: number = -1
  /** Where its event happened. */
  cell: number = 0
  stats: readonly { readonly stat: number; readonly amount: number }[] = NO_STATS
  /** The name and the cause that its events give. */
  source: string = ''
  cause: 'effect' | 'poison' | 'skill' | 'item' = 'effect'
}

/** An effect that has been set off, and what it asks for. */
export interface Firing {
  readonly use: EffectUse
  readonly self: number
  /** As a request's. */
  readonly chance: number
  readonly requests: readonly ActionRequest[]
}
