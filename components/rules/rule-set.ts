// A rule set compiled for the systems. It follows from a scenario's `rules` and `events` alone.

import type { FieldHolder, FieldValue } from '../definitions/rules-spec.ts'
import type { Evaluator, Fighter, Situation, Table } from './fighter.ts'

/** In the order of `FORMULAS`. Those up to `Counters` are rated together, for a strike. */
export enum FormulaId {
  Damage,
  Hit,
  Crit,
  CritDamage,
  Strikes,
  Burst,
  Priority,
  Repeats,
  Counters,
  MayAttack,
  SkillDamage,
  Healing,
  Exp,
  TurnTime,
  Sight,
}

export const FORMULA_COUNT = 15

/** The bit in `Fighter.modifiers` for a change to its own formula, or to its foe's. */
export function modifierBit(formula: FormulaId, ofFoe: boolean): number {
  return 1 << (ofFoe ? FORMULA_COUNT + formula : formula)
}

/** Bit `i` stands for `TRIGGERS[i]`. */
export enum TriggerBit {
  None = 0,
  PhaseBegin = 1,
  PhaseEnd = 2,
  BeforeAttack = 4,
  Hit = 8,
  Miss = 16,
  Struck = 32,
  Evaded = 64,
  Dying = 128,
  Kill = 256,
  Death = 512,
  AfterAttack = 1024,
  Moved = 2048,
  FoeMoves = 4096,
  AsStriker = Hit | Miss,
  AsTarget = Struck | Evaded,
  /** Those that can change an attack between two of its strikes. */
  WithinAttack = AsStriker | AsTarget | Dying,
}

/** The first are in the order of `ACTIONS`. Those up to `Boost` only skills and items have. */
export enum ActionType {
  Damage,
  Heal,
  Status,
  Cure,
  Buff,
  Gain,
  Push,
  Strike,
  Refresh,
  Survive,
  SkillBuff,
  SkillDebuff,
  Dot,
  Hot,
  Boost,
  /** Any of `CHAPTER_ACTIONS`. */
  Chapter,
}

export enum Recipient {
  Self,
  Foe,
  Owner,
}

/** What a rule reads, each as the start of its path: `tuning.hitPerSkill`, `weapons.weight`, `stats.con`, `tables.resist`. */
export type Reads = ReadonlySet<string>

export interface StatAmount {
  /** Index in `RuleSet.stats`. */
  readonly stat: number
  readonly amount: Evaluator
}

/** Something to do to a unit: the one vocabulary of triggers, statuses, skills, items and plugins. */
export interface Action {
  readonly type: ActionType
  readonly recipient: Recipient
  readonly condition: Evaluator | null
  /** Null if no die is rolled. */
  readonly chance: Evaluator | null
  /** HP, cells or SP. */
  readonly amount: Evaluator
  /** The most HP, if it is rolled; or null. */
  readonly upTo: Evaluator | null
  /** A formula that turns `amount`, as its `power`, into HP; or null. */
  readonly formula: FormulaId | null
  readonly magical: boolean
  /** Turns, rounds or energy. */
  readonly turns: Evaluator
  /** A status, an own buff or a skill, as the type has it; or -1. */
  readonly index: number
  readonly stats: readonly StatAmount[]
  /** Its place among the actions that name things of the scenario, or -1. */
  readonly named: number
}

export interface Aura {
  readonly range: number
  readonly friends: boolean
  readonly foes: boolean
  readonly stacks: boolean
  readonly readsOwner: boolean
}

export interface EffectPart {
  readonly condition: Evaluator | null
  readonly aura: Aura | null
  /** Their `modifierBit`s, and by the number of its bit, each. */
  readonly modifiers: number
  readonly formulas: readonly (Evaluator | undefined)[]
  readonly afterLimits: boolean
  readonly stats: readonly StatAmount[]
  /** Whether those are the same whatever befalls the unit. */
  readonly fixedStats: boolean
  /** `TriggerBit` bits. */
  readonly trigger: number
  /** How far it watches each step of a foe's walk, or 0. */
  readonly watch: number
  readonly chance: Evaluator | null
  readonly actions: readonly Action[]
  /** The index of the scenario's event that it is, or -1. */
  readonly event: number
}

export interface EffectRules {
  /** With their defaults, in the order of `Situation.params`. */
  readonly params: ReadonlyMap<string, FieldValue>
  readonly parts: readonly EffectPart[]
  readonly reads: Reads
}

export interface FormulaRules {
  /** The sum of the terms, before any effect or limit. */
  readonly evaluate: Evaluator
  /** The same within its limits, for when no effect has a say. */
  readonly evaluateWithin: Evaluator
  /** Whether all that it reads of the foe, and of where the two stand, is its defense and resistance. */
  readonly onlyDefences: boolean
  /** Each reads the sum of those before it in `situation.total`. */
  readonly terms: readonly { readonly name: string; readonly evaluate: Evaluator }[]
  readonly reads: Reads
}

export interface FieldRules {
  /** The keys that lead to it in its entry. */
  readonly path: readonly string[]
  /** Its type is the field's. A list is a set of movement types, held as a bit for each symbol. */
  readonly initial: FieldValue | readonly string[]
}

/** A `buff` action, which has a place on every unit so that a second one replaces the first. */
export interface OwnBuff {
  readonly source: string
  /** Indexes in `RuleSet.stats`, and where their amounts start in a unit's row. */
  readonly stats: readonly number[]
  readonly offset: number
}

export interface RuleSet {
  /** Each is the built-in ones, and then the set's own. */
  readonly stats: readonly string[]
  readonly statuses: readonly string[]
  readonly weaponTypes: readonly string[]
  readonly movementTypes: readonly string[]
  /** Of the texts that the rules hold. */
  readonly symbols: ReadonlyMap<string, number>
  /** Under `stats` are its own alone. */
  readonly fields: Readonly<Record<FieldHolder, readonly FieldRules[]>>
  readonly tables: readonly Table[]
  readonly values: ReadonlyMap<string, { readonly evaluate: Evaluator; readonly isText: boolean }>
  /** By `FormulaId`. */
  readonly formulas: readonly FormulaRules[]
  /** Writes all the formulas of a strike to `self`, within their limits, as they are with no effect. */
  readonly rate: (self: Fighter, foe: Fighter, situation: Situation) => void
  /** As `rate`, for damage, hit and crit alone, before an exchange adds to them; so the last two are not yet limited. */
  readonly rateBare: (self: Fighter, foe: Fighter, situation: Situation) => void
  readonly ratesEachStrike: boolean
  /** Whether `mayAttack` can be false by itself. */
  readonly restrictsAttacks: boolean
  readonly effects: ReadonlyMap<string, EffectRules>
  /** By status: what it does besides its `effects`. */
  readonly statusParts: readonly EffectRules[]
  readonly ownBuffs: readonly OwnBuff[]
  /** The scenario's, which are compiled with its rules. Each has one part. */
  readonly events: readonly EffectRules[]
  /** By `Action.named`: the fields of each that a running battle cannot change. */
  readonly named: readonly string[]
}
