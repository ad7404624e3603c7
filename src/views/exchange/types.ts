// What a battle tells about exchanges. Times are whole tenths of the one second, and units and cards are ids.
import type {
  CardKindName,
  ChannelName,
  ReactionTriggerName,
  StakesName,
  TargetingName,
} from '../../../components/definitions/cards.ts'
import type { ReachName } from '../../../components/definitions/vocabulary.ts'
import type { StrikeTerms } from '../../../components/events/events.ts'
import type { PlayView, TimelineView } from '../../../components/events/exchange-events.ts'
import type { PlayWarning } from '../../../systems/protocol/planning-refusals.ts'
import type { Reason, Refusal } from '../../../systems/protocol/refusals.ts'

export type {
  CardEffect,
  CardKindName,
  CardPredicate,
  CardSpec,
  ChannelName,
  EffectCondition,
  FlankingName,
  ReactionTriggerName,
  TargetingName,
} from '../../../components/definitions/cards.ts'
export { CHANNELS, STAKES } from '../../../components/definitions/cards.ts'
export type {
  Contender,
  EngagementView,
  FighterView,
  PlayView,
  TimelineView,
  WhiffCause,
} from '../../../components/events/exchange-events.ts'
export { PLAY_WARNINGS, type PlayWarning } from '../../../systems/protocol/planning-refusals.ts'

/** A unit's own side of things. Outside an exchange it has no plays, and its hand is the pool. */
export interface ExchangeState extends TimelineView {
  /** `outside` when it is in no exchange. A unit that cannot act is `committed` from the start. */
  readonly status: 'outside' | 'planning' | 'committed'
  /** The pool, then what it drew and has not yet used. */
  readonly hand: readonly string[]
  /** The enemies that it can aim at: for a defender, the attacker alone. */
  readonly opponents: readonly string[]
  readonly awareness: number
}

/** Whether something may be done, and if not, why, with a sentence fit to show to a player. */
export type Verdict =
  | { readonly ok: true; readonly reason: null; readonly message: null }
  | { readonly ok: false; readonly reason: Reason; readonly message: string }

/** A card in hand, as it is for this unit. It is `ok` if it can be played, held or put on a play now. */
export type CardOption = Verdict & {
  readonly card: string
  readonly name: string
  readonly description: string
  readonly kind: CardKindName
  readonly targeting: TargetingName
  readonly trigger: ReactionTriggerName | null
  /** With what the unit's weapon adds to them. */
  readonly channels: readonly ChannelName[]
  readonly tenths: number
  readonly stamina: number
  readonly focus: number
  /** Whether stakes matter to it. */
  readonly strikes: boolean
  /** False for a card from its deck. */
  readonly pool: boolean
}

export interface StakesOption {
  readonly stakes: StakesName
  /** Added to hit, and damage's multiplier. */
  readonly hit: number
  readonly damage: number
}

/**
 * `valid_with_penalty`: a strike at any but the primary. `invalid_type`: the card takes no target.
 * `blocked`: the enemy has no part in this exchange, or the card needs an advantage that the unit lacks.
 */
export type TargetValidity = 'valid' | 'valid_with_penalty' | 'out_of_range' | 'invalid_type' | 'blocked'

export interface TargetOption {
  readonly target: string
  readonly validity: TargetValidity
  readonly range: ReachName
  readonly isPrimary: boolean
}

export type SlotValidity = 'valid' | 'channel_conflict' | 'exceeds_tick' | 'range_invalid'

/** `validity` is about the place alone. `ok` also counts the hand, the costs and the card's needs. */
export type SlotOption = Verdict & {
  readonly start: number
  readonly end: number
  readonly validity: SlotValidity
  /** The cards of the unit's plays that it would overlap. */
  readonly overlaps: readonly string[]
  /** With a late start. */
  readonly focusCost: number
}

/** A play that a modifier might go on. */
export type PlayOption = Verdict & PlayView

/** A `play` command without its type and unit. */
export interface ProposedPlay {
  readonly card: string
  readonly target?: string | null
  readonly start?: number
  readonly modifiers?: readonly string[]
  readonly stakes?: StakesName
  /** For a modifier: the play to put it on. */
  readonly index?: number
}

/** What `proposePlay` answers. `index` is the play's place in the unit's plan; for a modifier, that of its play. */
export type PlayResult =
  { readonly ok: true; readonly index: number; readonly warnings: readonly PlayWarning[] } | Refusal

/** What the overlay of `card` adds to `strike`. One of the two is the card being previewed. */
export interface Synergy {
  readonly card: string
  readonly strike: string
  readonly hit: number
  readonly crit: number
  readonly damage: number
  readonly pierce: number
}

/** A strike's numbers before anything that the target may have planned: its defence, its footwork or the lack of it. */
export interface StrikePreview {
  readonly target: string
  readonly range: ReachName
  readonly damage: number
  readonly hit: number
  readonly crit: number
  readonly terms: StrikeTerms
  /** Set where the unit has a choice: with a versatile weapon, or the off hand's. */
  readonly grip?: 'one_hand' | 'both_hands' | 'off_hand'
}

/** One of a card's conditional effects, against the enemy that the play is chiefly made at. */
export interface ConditionPreview {
  /** Its place in the card's `effects`. */
  readonly effect: number
  /** Null if that depends on the enemy's plan. The preview's numbers suppose that the enemy plays nothing. */
  readonly holds: boolean | null
}

/** A refused play is previewed too, as far as it makes sense. */
export type PlayPreview = Verdict & {
  readonly card: string
  /** The place that it would have in the plan; for a modifier, that of its play; -1 if there is none. */
  readonly index: number
  readonly target: string | null
  readonly start: number
  readonly end: number
  readonly staminaCost: number
  /** In tenths. */
  readonly timeCost: number
  readonly focusCost: number
  /** For each enemy that it moves against, if it succeeds. Negative steps close. */
  readonly rangeChanges: readonly {
    readonly target: string
    readonly steps: number
    readonly from: ReachName
    readonly to: ReachName
  }[]
  readonly positionChange: number | null
  readonly overlappingCards: readonly string[]
  readonly synergies: readonly Synergy[]
  readonly conditions: readonly ConditionPreview[]
  readonly strikes: readonly StrikePreview[]
  readonly warnings: readonly PlayWarning[]
}

export interface RangeInfo {
  readonly target: string
  readonly current: ReachName
  /** If all the unit's own footwork succeeds and the enemy stays where it is. */
  readonly afterCommitted: ReachName
  /** Whether its weapon reaches at the current range. */
  readonly weaponEffective: boolean
  /** Whether the card asked about works at the current range; true if none was. */
  readonly techniqueValid: boolean
}
