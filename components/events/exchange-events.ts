// What happens in an exchange. Nothing is told between `exchangeBegin` and `reveal`, so no plan leaks.
import type { ChannelName, FlankingName, ReactionTriggerName, StakesName } from '../definitions/cards.ts'
import type { ReachName } from '../definitions/vocabulary.ts'

/** A card on a timeline. It runs from tenth `start` up to tenth `end`, where it takes effect. */
export interface PlayView {
  /** Its place among the unit's plays, in the order that they were made. `withdraw` takes it. */
  readonly index: number
  readonly card: string
  readonly target: string | null
  readonly start: number
  readonly end: number
  readonly channels: readonly ChannelName[]
  readonly modifiers: readonly string[]
  readonly stakes: StakesName
  /** What it cost, with its modifiers and any late start. */
  readonly stamina: number
  readonly focus: number
}

/** An engagement as one of its two units sees it. The other sees 1 - position and 1 - control. */
export interface EngagementView {
  readonly target: string
  readonly range: ReachName
  readonly position: number
  readonly control: number
}

export interface FighterView {
  readonly unit: string
  readonly stamina: number
  readonly focus: number
  readonly balance: number
  readonly primary: string | null
  readonly flanking: FlankingName
  /** Oldest first. */
  readonly engagements: readonly EngagementView[]
}

/** A unit's plan. Its stamina and Focus are what the plan leaves. */
export interface TimelineView extends FighterView {
  readonly plays: readonly PlayView[]
  /** The reaction that it holds. */
  readonly held: string | null
}

/** One side of a positioning contest. `card` and `index` are null for a unit whose feet are still just then. */
export interface Contender {
  readonly unit: string
  readonly card: string | null
  readonly index: number | null
  readonly score: number
  /** Its chance of winning, from 0 to 1. */
  readonly chance: number
}

export type WhiffCause = 'out_of_range' | 'target_gone' | 'weapon_broken' | 'outmanoeuvred' | 'condition_unmet'

type Of<Type extends string, Fields> = { readonly type: Type } & Readonly<Fields>

/** Play `index` of `unit` does something at `tenth`, from 0 to 10. */
type ByPlay<Type extends string, Fields> = Of<
  Type,
  { tenth: number; unit: string; card: string; index: number } & Fields
>

export type ExchangeEventBody =
  /** `units` are all who take part, the attacker first. */
  | Of<'exchangeBegin', { unit: string; target: string; units: readonly string[] }>
  | Of<'reveal', { timelines: readonly TimelineView[] }>
  /** A held reaction fires and joins the timeline as `play`. */
  | ByPlay<'heldReaction', { target: string; trigger: ReactionTriggerName; play: PlayView }>
  | Of<'contest', { tenth: number; contenders: readonly [Contender, Contender]; winner: string | null }>
  | ByPlay<'range', { target: string; from: ReachName; to: ReachName }>
  /** A card changes something. Balance and stamina are `target`'s; position and control are `unit`'s against it. */
  | ByPlay<
      'advantage',
      { target: string; axis: 'position' | 'control' | 'balance' | 'stamina'; from: number; to: number }
    >
  /** The unit turns to a new primary. */
  | ByPlay<'face', { target: string }>
  /** A play comes to nothing. */
  | ByPlay<'whiff', { target: string | null; cause: WhiffCause }>
  /** Comes just before the `strike` event that holds its rolls. */
  | ByPlay<
      'land',
      {
        target: string
        range: ReachName
        /** The target's defence that overlapped it. */
        defence: string | null
        /** The terms of its chance to hit, and what its damage was multiplied by. */
        hitTerms: readonly { readonly name: string; readonly value: number }[]
        damageScale: number
      }
    >
  /** After they have regained stamina, Focus and balance. */
  | Of<'exchangeEnd', { fighters: readonly FighterView[] }>

export const EXCHANGE_EVENT_TYPES = [
  'exchangeBegin',
  'reveal',
  'heldReaction',
  'contest',
  'range',
  'advantage',
  'face',
  'whiff',
  'land',
  'exchangeEnd',
] as const satisfies readonly ExchangeEventBody['type'][]
