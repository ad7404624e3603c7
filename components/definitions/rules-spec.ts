// A rule set as a scenario holds it: the built-in one, with the scenario's own laid over it.

import type { Coordinates } from './vocabulary.ts'

/** Those that are written to a fighter when it is rated. */
export const RATED_FORMULAS = [
  'damage',
  'hit',
  'crit',
  'critDamage',
  'strikes',
  'burst',
  'priority',
  'repeats',
  'counters',
] as const
/** The formulas of a strike, which plugins may change. */
export const FORMULA_NAMES = [...RATED_FORMULAS, 'mayAttack'] as const
/** By `FormulaId`. */
export const FORMULAS = [...FORMULA_NAMES, 'skillDamage', 'healing', 'exp', 'turnTime', 'sight'] as const
export type FormulaName = (typeof FORMULAS)[number]

export const TRIGGERS = [
  'phaseBegin',
  'phaseEnd',
  'beforeAttack',
  'hit',
  'miss',
  'struck',
  'evaded',
  'dying',
  'kill',
  'death',
  'afterAttack',
  'moved',
  'foeMoves',
] as const
export type TriggerName = (typeof TRIGGERS)[number]

export const ACTIONS = [
  'damage',
  'heal',
  'status',
  'cure',
  'buff',
  'gain',
  'push',
  'strike',
  'refresh',
  'survive',
] as const
export type ActionName = (typeof ACTIONS)[number]

/** Those that change the battle itself, more than a unit's condition. */
export const CHAPTER_ACTIONS = ['arrive', 'terrain', 'give', 'team', 'set', 'flag', 'say', 'win', 'lose'] as const
export type ChapterActionName = (typeof CHAPTER_ACTIONS)[number]

/** `striker` and `target` are for the triggers of a strike. */
export const RECIPIENTS = ['self', 'foe', 'owner', 'striker', 'target'] as const
export type RecipientName = (typeof RECIPIENTS)[number]

export const AURA_TARGETS = ['friends', 'foes', 'all'] as const
export const PREVENTABLE = ['acting', 'moving', 'magic'] as const

export type FieldValue = number | string | boolean

/** A text is an expression; a number or a flag stands for itself. */
export type ExpressionSpec = FieldValue

/** One expression, or named terms that add up. */
export type FormulaSpec = ExpressionSpec | Readonly<Record<string, ExpressionSpec>>

/** Values by key, to any depth. A list's keys are 0, 1, 2 and so on. */
export type TableSpec = readonly (FieldValue | TableSpec)[] | { readonly [key: string]: FieldValue | TableSpec }

export interface ActionSpec {
  readonly type: ActionName | ChapterActionName
  readonly on?: RecipientName
  /** Whom it touches, by id, in place of `on`. */
  readonly unit?: string
  readonly if?: ExpressionSpec
  /** In percent. */
  readonly chance?: ExpressionSpec
  /** HP for `damage`, `heal` and `survive`; cells for `push`. */
  readonly amount?: ExpressionSpec
  /** For `damage` and `heal`: the HP is then rolled, evenly from `amount` to this. */
  readonly upTo?: ExpressionSpec
  /** For `status` and `cure`. */
  readonly status?: string
  /** For `status` and `buff`. A round has two. */
  readonly turns?: ExpressionSpec
  /** For `buff`. */
  readonly stats?: Readonly<Record<string, ExpressionSpec>>
  /** For `gain`. */
  readonly sp?: ExpressionSpec
  readonly energy?: ExpressionSpec
  /** For `terrain`. */
  readonly at?: Coordinates | readonly Coordinates[]
  /** A terrain, or a team. */
  readonly to?: string
  /** For `give`. */
  readonly item?: string
  /** For `set`. */
  readonly path?: string
  /** For `flag`. */
  readonly name?: string
  /** For `set`, any value; for `flag`, an expression. */
  readonly value?: unknown
  /** For `say`. */
  readonly text?: string
}

export interface AuraSpec {
  readonly range: number
  readonly who: (typeof AURA_TARGETS)[number]
  /** False if, of several owners, only the strongest counts. */
  readonly stacks?: boolean
}

/** One thing that an effect does: it changes formulas or stats, or acts when something happens. */
export interface EffectPartSpec {
  readonly name?: string
  readonly description?: string
  /** With their defaults. All the parts of an effect share them. */
  readonly params?: Readonly<Record<string, FieldValue>>
  readonly if?: ExpressionSpec
  readonly aura?: AuraSpec
  readonly formulas?: Readonly<Partial<Record<FormulaName, ExpressionSpec>>>
  /** For the formulas of whoever it fights. `self` is still the one who has the effect. */
  readonly foeFormulas?: Readonly<Partial<Record<FormulaName, ExpressionSpec>>>
  /** Whether its formulas come after rounding and limits, as plugins' do. */
  readonly afterLimits?: boolean
  /** What it adds to each stat. */
  readonly stats?: Readonly<Record<string, ExpressionSpec>>
  readonly on?: TriggerName
  /** For `foeMoves`: the cells within which it looks at each step in its line of sight, and stops the walk. */
  readonly watch?: number
  /** In percent. */
  readonly chance?: ExpressionSpec
  readonly do?: readonly ActionSpec[]
}

export type EffectDefinition = EffectPartSpec | readonly EffectPartSpec[]

/** A use of an effect: its name as `type`, and the params that it is given. */
export interface EffectSpec {
  readonly type: string
  readonly [param: string]: FieldValue
}

/** Effects that last for a time. It may also be a part itself. */
export interface StatusSpec extends EffectPartSpec {
  readonly effects?: readonly EffectSpec[]
  readonly prevents?: readonly (typeof PREVENTABLE)[number][]
  /** The AI plays the unit: against anyone, or for the other side. */
  readonly control?: 'berserk' | 'charm'
  readonly endsOnDamage?: boolean
}

export const FIELD_HOLDERS = ['stats', 'weapons', 'classes', 'terrain'] as const
export type FieldHolder = (typeof FIELD_HOLDERS)[number]

export interface RulesSpec {
  /** Own fields, with their defaults. */
  readonly fields: Readonly<Record<FieldHolder, Readonly<Record<string, FieldValue>>>>
  /** Those besides the built-in ones. */
  readonly weaponTypes: readonly string[]
  readonly movementTypes: readonly string[]
  readonly tables: Readonly<Record<string, TableSpec>>
  readonly values: Readonly<Record<string, ExpressionSpec>>
  /** Whether an attack is rated once, or again before each strike. */
  readonly rating: 'attack' | 'strike'
  readonly formulas: Readonly<Record<FormulaName, FormulaSpec>>
  readonly effects: Readonly<Record<string, EffectDefinition>>
  /** The eight built-in ones, and then its own. */
  readonly statuses: Readonly<Record<string, StatusSpec>>
}

/** The most that a rule set may hold. */
export const RULE_LIMITS = Object.freeze({
  expressionLength: 2000,
  expressionLevels: 64,
  /** Operations in one expression, with its values written out. */
  expressionSize: 5000,
  /** Values that refer to values. */
  valueLevels: 32,
  tableLevels: 8,
  /** Each table's rows times its different keys, added up. */
  tableCells: 250_000,
  /** Of each of fields, tables, values, effects and statuses. */
  definitions: 256,
  /** Terms of a formula; parts, params and actions of an effect. */
  parts: 64,
  ownMovementTypes: 12,
  ownWeaponTypes: 20,
  auraRange: 16,
  watchRange: 32,
  /** How far above `amount` an `upTo` counts. */
  spread: 1000,
  /** How deep one trigger may set off another, and how many may follow from one. */
  triggerLevels: 4,
  triggersInChain: 64,
  /** One side's, in one attack. */
  strikes: 1000,
})
