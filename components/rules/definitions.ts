// A scenario's catalogues compiled for the systems: indexed by number, every field present, one shape each.

import type { CardRules } from '../definitions/cards.ts'
import type { ItemSpec, SkillSpec, TerrainSpec } from '../definitions/scenario.ts'
import type { Tuning } from '../definitions/tuning.ts'
import type { SkillKind } from '../definitions/vocabulary.ts'
import type { ChapterCensus } from '../state/chapter.ts'
import type { ArmorRules } from './armor.ts'
import type { ChapterRules } from './chapter.ts'
import type { Evaluator } from './fighter.ts'
import type { Action } from './rule-set.ts'
import type { Rulebook } from './rulebook.ts'
import type { FieldValues, WeaponRules } from './weapon.ts'

/** Anything that an inventory slot can hold: one of `weapon`, `item` and `armor` is set, unless it is `barred`. */
export interface GearRules {
  readonly id: string
  readonly uses: number
  readonly weapon: WeaponRules | null
  readonly item: ItemSpec | null
  readonly armor: ArmorRules | null
  /** Where classes bind, what this weapon is to a unit that cannot wield it: only something to carry. */
  readonly asCargo: GearRules | null
  /** Whether it is such an `asCargo`. */
  readonly barred: boolean
  /** Using it needs no line of sight. */
  readonly indirect: boolean
  /** What using it does: nothing, for a weapon that doesn't heal. */
  readonly actions: readonly Action[]
}

export interface SkillRules {
  readonly id: string
  /** Only what says how it is used and what it does. */
  readonly spec: SkillSpec
  readonly kind: SkillKind
  readonly seconds: number
  readonly energy: number
  readonly sp: number
  readonly cooldown: number
  readonly minRange: number
  readonly maxRange: number
  /** It needs no line of sight. */
  readonly indirect: boolean
  readonly area: boolean
  /** No cell of its area is further than this from the one aimed at. */
  readonly radius: number
  /** Silence forbids it. */
  readonly magical: boolean
  /** Whether it has parts meant for foes, and parts meant for friends. */
  readonly harms: boolean
  readonly helps: boolean
  /** What it does to each, in order. */
  readonly harm: readonly Action[]
  readonly help: readonly Action[]
  /** By index in `RuleSet.stats`, what its buff and its debuff add. */
  readonly buff: readonly number[]
  readonly debuff: readonly number[]
  /** The effects of an active skill; and of a passive one, where skills can be learnt. */
  readonly bearing: number
}

export interface TerrainRules {
  readonly id: string
  readonly spec: TerrainSpec
  readonly defense: number
  readonly evasion: number
  readonly height: number
  readonly blocksSight: boolean
  readonly cover: number
  readonly conceals: boolean
  /** What expressions read of it. */
  readonly fields: FieldValues
  /** For whoever stands on it. */
  readonly bearing: number
}

/** What units of one class with the same skills and effects share. */
export interface UnitKind {
  readonly classSymbol: number
  readonly classFields: FieldValues
  /** Its class's effects, its own and its passive skills'. */
  readonly bearing: number
}

/** That one unit knows. */
export const MOST_SKILLS = 16

/** Each terrain has room for this many in `moveCost`. */
export const MOST_MOVEMENT_TYPES = 16

export type MilliTuning = Pick<
  Tuning,
  | 'lateStartFocus'
  | 'maxStamina'
  | 'maxFocus'
  | 'flankedBelowPosition'
  | 'hitControlGain'
  | 'parriedControlLoss'
  | 'missControlLoss'
  | 'standingStillBalanceLoss'
  | 'hitBalanceLoss'
  | 'staminaRegen'
  | 'focusRegen'
  | 'balanceRegen'
  | 'contestSpread'
  | 'contestMargin'
>

/** Objectives with their units and cells looked up, so that checking them scans nothing. */
export interface ObjectiveRules {
  readonly rout: boolean
  readonly bosses: readonly number[]
  /** Infinity when there is none. */
  readonly surviveRounds: number
  /** `units` is null when any player unit will do. */
  readonly goals: readonly { readonly cell: number; readonly units: readonly number[] | null }[]
  readonly guarded: readonly number[]
  readonly allUnitsDie: boolean
  readonly lords: readonly number[]
  readonly protectedUnits: readonly number[]
  /** Infinity when there is none. */
  readonly timerRounds: number
}

/**
 * Gear, skills and terrain hold only what the scenario uses, sorted by id. So a hash doesn't change when
 * the built-in catalogues grow.
 */
export interface Definitions extends Rulebook {
  readonly timeline: boolean
  /** In thousandths, as the exchange's columns hold them; a contest's in millionths. */
  readonly milli: MilliTuning
  readonly gear: readonly GearRules[]
  readonly skills: readonly SkillRules[]
  readonly cards: readonly CardRules[]
  readonly cardsById: ReadonlyMap<string, CardRules>
  /** The conditions of all cards' effects, and whether there is any. */
  readonly cardTests: readonly Evaluator[]
  readonly cardsVary: boolean
  /** Whether nothing but an effect can change what the formulas give for a pair's strikes within an exchange. */
  readonly steadyStrikes: boolean
  /** By id, those that some unit or class holds in the off hand. */
  readonly offHandWeapons: ReadonlyMap<string, WeaponRules>
  /** Entry 0 is the border round the map. */
  readonly terrain: readonly TerrainRules[]
  /** Whether anything can block sight: the scenario asks for it, and has terrain that does. */
  readonly lineOfSight: boolean
  /** By terrain: the greatest height from which it blocks sight. */
  readonly obstacles: Int32Array
  /** Cost of entering, at `terrain * MOST_MOVEMENT_TYPES + movementType`; Infinity where impassable. */
  readonly moveCost: Float64Array
  /** The least that any step can cost, by movement type: what keeps route searches narrow. */
  readonly cheapestStep: Float64Array
  /** By patch number; entry 0 is "no patch". */
  readonly patchMult: Float64Array
  readonly patchTurns: Int32Array
  /** What a step's cost is divided by: the patch's mult if it is zero-turn, else 1. */
  readonly patchStep: Float64Array
  /** The longest range of any reaction in use, or -1 when there is none. */
  readonly reactionRange: number
  /** Of the scenario's texts and the rule set's. */
  readonly symbols: ReadonlyMap<string, number>
  /** By symbol. */
  readonly texts: readonly string[]
  readonly teamSymbols: readonly number[]
  readonly kinds: readonly UnitKind[]
  /** By unit, an index in `kinds`, where the rest of its career follows. Empty if no rule asks. */
  readonly kindOf: Uint8Array | Int32Array
  /** Whether a rule needs more of a fighter than the built-in ones do. If not, nobody pays for loading it. */
  readonly detailed: boolean
  /** The `Trigger` bits of all effects in use, and of those in auras. */
  readonly triggers: number
  readonly auraTriggers: number
  /** Of `triggers`, those that a unit with no status may have. */
  readonly triggersWithoutStatus: number
  /** The longest, or -1 when there is no aura. */
  readonly auraRange: number
  /** Whether any effect in use pushes; can forbid an attack; or gives stats that follow HP or statuses. */
  readonly pushes: boolean
  readonly restrictsAttacks: boolean
  readonly statsVary: boolean
  /** Whether that holds even of a unit that has no status. */
  readonly statsVaryWithoutStatus: boolean
  readonly statusesChangeStats: boolean
  /** Whether a unit's turn time follows from its stats alone, and so can be kept with them. */
  readonly steadyTurnTime: boolean
  /**
   * Whether plans of attack are kept. One between two units with no status and unaltered stats must then go only by
   * who they are, what they hold and where they stand, and its EXP only by levels and max HP.
   */
  readonly keepsPlans: boolean
  readonly readsMoved: boolean
  readonly readsAllies: boolean
  readonly readsId: boolean
  /** The longest `watch` of any effect, or 0; and whether a `foeMoves` effect has none, and so hears of every walk. */
  readonly watchRange: number
  readonly hearsEveryWalk: boolean
  readonly readsCover: boolean
  /** That, `lineOfSight` or fog: whether a strike depends on what lies between the two cells. */
  readonly tracesLines: boolean
  /** Whether the `sight` formula may differ between units, or from one moment to the next. */
  readonly sightVaries: boolean
  readonly objectives: ObjectiveRules
  /** Null without events, doors, chests, drops, trading or rescuing. */
  readonly chapter: ChapterRules | null
}

/** What the scenario's units use, which decides the size of every store. It can't change while a battle runs. */
export interface Census {
  /** Ids, sorted. */
  readonly gear: readonly string[]
  readonly skills: readonly string[]
  readonly terrain: readonly string[]
  readonly chapter: ChapterCensus | null
  readonly gearSlots: number
  readonly skillSlots: number
  /** Whether anything can linger on a unit. */
  readonly effects: boolean
  /** By each class that a unit starts in: that class, and then all that it can be promoted to. Null if nobody can grow. */
  readonly careers: ReadonlyMap<string, readonly string[]> | null
  /** Whether any item gives a permanent boost. */
  readonly keepsBoosts: boolean
}
