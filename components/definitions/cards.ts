// Cards as a scenario writes them, and as the systems read them.

import type { ReachName, WeaponTypeName } from './vocabulary.ts'

export const CARD_KINDS = ['technique', 'manoeuvre', 'modifier', 'reaction'] as const
export type CardKindName = (typeof CARD_KINDS)[number]
export enum CardKind {
  Technique,
  Manoeuvre,
  Modifier,
  Reaction,
}

/** The lanes of a timeline. Bit `i` of a channel set stands for `CHANNELS[i]`. */
export const CHANNELS = ['weapon', 'off_hand', 'footwork', 'concentration'] as const
export type ChannelName = (typeof CHANNELS)[number]
export enum Channel {
  Weapon = 1,
  OffHand = 2,
  Footwork = 4,
  Concentration = 8,
  FullBody = Weapon | OffHand | Footwork,
}

export const TARGETINGS = ['single', 'focal', 'self', 'all_enemies', 'all_in_range'] as const
export type TargetingName = (typeof TARGETINGS)[number]
export enum Targeting {
  Single,
  Focal,
  Self,
  AllEnemies,
  AllInRange,
}

/** What sets off a held reaction. The first five are an enemy's play starting; the rest are its strike landing. */
export const REACTION_TRIGGERS = [
  'attacked',
  'approached',
  'retreated',
  'defended',
  'played',
  'struck',
  'missed',
  'parried',
] as const
export type ReactionTriggerName = (typeof REACTION_TRIGGERS)[number]
export enum Cue {
  Attacked = 1,
  Approached = 2,
  Retreated = 4,
  Defended = 8,
  Played = 16,
  Struck = 32,
  Missed = 64,
  Parried = 128,
  ByStart = Attacked | Approached | Retreated | Defended | Played,
}

/** What a play is, as far as modifiers care. Bit `i` of `CardRules.roles` stands for `PLAY_ROLES[i]`. */
export const PLAY_ROLES = ['strike', 'defence', 'footwork'] as const
export type PlayRoleName = (typeof PLAY_ROLES)[number]
export enum Role {
  Strike = 1,
  Defence = 2,
  Footwork = 4,
}

/** From the most careful to the least. */
export const STAKES = ['probing', 'guarded', 'committed', 'reckless'] as const
export type StakesName = (typeof STAKES)[number]
/** A place in `STAKES` less one, so that a blank command or slot is guarded. */
export enum Stakes {
  Probing = -1,
  Guarded,
  Committed,
  Reckless,
}

export const FLANKINGS = ['none', 'partial', 'surrounded'] as const
export type FlankingName = (typeof FLANKINGS)[number]
export enum Flanking {
  None,
  Partial,
  Surrounded,
}

export const ADVANTAGE_AXES = ['position', 'control', 'balance'] as const
export type AdvantageAxisName = (typeof ADVANTAGE_AXES)[number]

type Of<Type extends string, Fields = unknown> = { readonly type: Type } & Readonly<Fields>

/** What must hold for a card to be played, or for a held reaction to fire. */
export type CardPredicate =
  | Of<'shield'>
  | Of<'twoHanded'>
  | Of<'freeOffHand'>
  | Of<'offHandWeapon'>
  | Of<'weaponType', { oneOf: readonly WeaponTypeName[] }>
  | Of<'advantage', { axis: AdvantageAxisName; min: number; max: number }>
  | Of<'flanking', { atMost: FlankingName }>

export interface EffectCondition {
  /** An expression. Left out, the effect always applies. */
  readonly if?: string
  /** What previews and the log call it. */
  readonly name?: string
}

/** On one card. It is compiled for every way in which they could fall. */
export const MAX_CONDITIONS = 4

/** From `range` to `face`, effects apply as the play ends; on a card that strikes, only if it hits. */
export type CardEffect = EffectCondition &
  (
    | Of<'strike', { damage: number; hit: number; crit: number; weapon: boolean | 'offHand' }>
    | Of<'defend', { hit: number }>
    | Of<'evade', { hit: number }>
    | Of<'overlay', { damage: number; hit: number; crit: number; pierce: number }>
    | Of<'modify', { damage: number; hit: number; crit: number; pierce: number; defend: number; contest: number }>
    | Of<'range', { steps: number; propagate: boolean }>
    | Of<'position', { amount: number; surrounded: number }>
    | Of<'control', { amount: number }>
    | Of<'unbalance', { amount: number }>
    | Of<'steady', { amount: number }>
    | Of<'recover', { stamina: number }>
    | Of<'face'>
    | Of<'stand'>
  )

export interface CardSpec {
  readonly name?: string
  readonly description?: string
  readonly kind: CardKindName
  /** Whether every unit always holds it. Other cards are drawn from a unit's `deck`. */
  readonly pool: boolean
  readonly tenths: number
  readonly stamina: number
  readonly focus: number
  readonly channels: readonly (ChannelName | 'full_body')[]
  readonly targeting: TargetingName
  /** A strike made with the weapon must be within the weapon's reach too. */
  readonly reach?: { readonly min: ReachName; readonly max: ReachName; readonly optimal?: ReachName }
  /** Added to its score in a positioning contest. */
  readonly contest: number
  /** For a reaction. */
  readonly trigger?: ReactionTriggerName
  /** For a modifier: the plays that take it. */
  readonly modifies?: PlayRoleName
  readonly requires: readonly CardPredicate[]
  readonly effects: readonly CardEffect[]
}

/** What a unit has in its hands. */
export enum Grip {
  Shield = 1,
  TwoHanded = 2,
  FreeOffHand = 4,
  OffHandWeapon = 8,
}

/** What something adds to a strike. `pierce` is the share of the target's defence that it ignores. */
export interface StrikeBonus {
  readonly damage: number
  readonly hit: number
  readonly crit: number
  readonly pierce: number
}

export interface AdvantageBound {
  readonly axis: AdvantageAxisName
  readonly min: number
  readonly max: number
}

export interface CardCondition {
  /** The effect's place in the card. */
  readonly effect: number
  /** Index in `Definitions.cardTests`. */
  readonly test: number
  /** Whether it asks what the enemy plays, which nobody knows before the plans are shown. */
  readonly secret: boolean
}

/**
 * A card with every field present, and as if all its conditions held. Stamina, Focus, position, control, balance and `contest` are in thousandths.
 */
export interface CardRules {
  readonly id: string
  /** What terms call it: its id, with the names of the conditional effects that apply. */
  readonly label: string
  readonly conditions: readonly CardCondition[] | null
  /** The card as it is when just those conditions hold whose bits are set in the index. */
  readonly variants: readonly CardRules[]
  /** Its place in `Definitions.cards`. */
  readonly index: number
  readonly kind: CardKind
  readonly pool: boolean
  /** Before a weapon slows it, and before rounding up. */
  readonly tenths: number
  readonly wholeTenths: number
  readonly stamina: number
  readonly focus: number
  /** `Channel` bits. */
  readonly channels: number
  readonly targeting: Targeting
  /** Indexes in `REACHES`; `bestReach` is -1 when it has none. */
  readonly minReach: number
  readonly maxReach: number
  readonly bestReach: number
  /** `Role` bits. */
  readonly roles: number
  /** A reaction's `Cue`, or 0. */
  readonly cue: number
  /** The `Cue` bits that it gives as it starts. */
  readonly gives: number
  /** For a modifier: the `Role` that takes it, and its number among the modifiers, from 1. Otherwise 0. */
  readonly modifies: number
  readonly code: number

  /** Whether it asks nothing of the unit's hands or flanks; and nothing of range or advantage. Most checks stop here. */
  readonly anyGrip: boolean
  readonly anyGround: boolean
  /** The `Grip` bits that it needs. */
  readonly grip: number
  /** Bit `i` allows `WEAPON_TYPES[i]`. */
  readonly weaponTypes: number
  readonly maxFlanking: Flanking
  readonly bounds: readonly AdvantageBound[]

  /** What it adds to its own strike or, as a modifier, to its play's. */
  readonly bonus: StrikeBonus
  /** Whether its strike needs the weapon's reach and wears the weapon. */
  readonly withWeapon: boolean
  /** Whether that weapon is the one in the off hand, which never wears. */
  readonly offHanded: boolean
  /** What it adds to its player's strikes that it overlaps. */
  readonly overlay: StrikeBonus | null
  /** Hit taken from the enemy strikes that it overlaps. */
  readonly defend: number
  readonly evade: number
  readonly contest: number

  /** Whether any of the fields below does something. */
  readonly lasting: boolean
  /** Negative closes. */
  readonly steps: number
  readonly propagates: boolean
  readonly position: number
  readonly surroundedScale: number
  readonly control: number
  readonly unbalance: number
  readonly steady: number
  readonly recover: number
  readonly faces: boolean
}
