// What happened, as listeners hear it. Units are named by id and cells are [x, y].

import type {
  ArmorSlotName,
  Coordinates,
  SideName,
  SkillKindName,
  StatBlock,
  StatusName,
  TeamName,
} from '../definitions/vocabulary.ts'
import type { EndReason } from '../state/clock.ts'
import type { ChapterEventBody } from './chapter-events.ts'
import type { ExchangeEventBody } from './exchange-events.ts'

/** One named part of a number. The terms of a number add up to it. */
export interface Term {
  readonly name: string
  readonly value: number
}

export interface StrikeTerms {
  readonly damage: Term[]
  readonly hit: Term[]
  readonly crit: Term[]
}

export interface BattleResult {
  readonly outcome: 'victory' | 'defeat' | 'draw'
  readonly reason: EndReason
  /** The round in which it ended. */
  readonly rounds: number
}

export interface StickyView {
  /** The patch that it came from. */
  readonly at: Coordinates
  readonly mult: number
  readonly turns: number
}

/** An action that is under way: what a reaction would answer, or what gave an extra window. */
export interface Trigger {
  readonly actionId: number
  readonly type: 'attack' | 'skill' | 'item'
  readonly unit: string
  /** `attack`, or the id of the skill or item. */
  readonly action: string
  readonly kind: SkillKindName
  readonly seconds: number
  readonly skill?: string
  readonly item?: string
  readonly target?: string
  readonly at?: Coordinates
}

export interface Walk {
  readonly unit: string
  readonly from: Coordinates
  readonly to: Coordinates
  /** Every cell entered, in order. */
  readonly path: readonly Coordinates[]
  readonly seconds: number
}

type Of<Type extends string, Fields> = { readonly type: Type } & Readonly<Fields>

export type EventBody =
  | Of<'phase', { node: 'begin' | 'idle' | 'end'; phase: number; round: number; side: SideName; idleSeconds: number }>
  | Of<'refresh', { unit: string; oldRate: number; rate: number; stickies: readonly StickyView[] }>
  | Of<'tick', { what: 'cooldowns' | 'buffs'; phase: number; seconds: number }>
  | Of<
      'regen',
      {
        phase: number
        side: SideName
        offered: number
        units: readonly { unit: string; place: number; energy: number }[]
      }
    >
  | Of<'arrive', { unit: string; at: Coordinates }>
  | Of<'deploy', { unit: string; at: Coordinates }>
  | Of<
      'turn',
      {
        node: 'begin' | 'end'
        phase: number
        unit: string
        team: TeamName
        turnTime: number
        prepaid: number
        remain: number
      }
    >
  | Of<'window', { node: 'begin' | 'end'; unit: string; remain: number; prepaid: number }>
  | Of<'sticky', { change: 'apply' | 'refresh' | 'tick' | 'expire'; unit: string } & StickyView>
  | Of<'move', Walk>
  | Of<'blocked', { unit: string; at: Coordinates; reason: 'Occupied' | 'Enemy' | 'ReservedThisTurn' }>
  | Of<'approach', Walk & { target: string }>
  /** A slow patch, or the unseen or watching foe `by`, stopped a move or an approach on `at`, short of `goal`. */
  | Of<'cutShort', { unit: string; at: Coordinates; goal: Coordinates; by?: string }>
  /** Under fog: `side` has spotted a foe on `at`, or has lost sight of it and last saw it there. */
  | Of<'sight', { change: 'spot' | 'lose'; side: SideName; unit: string; at: Coordinates }>
  /** An attack, skill or item is confirmed, and reactions may now answer it. */
  | Of<'declare', { action: Trigger }>
  | Of<'attack', { unit: string; target: string; weapon: string; exchange: boolean }>
  | Of<
      'strike',
      {
        unit: string
        target: string
        weapon: string
        hit: boolean
        crit: boolean
        /** As rolled, even past the target's last HP. */
        damage: number
        /** The target's, after the strike. */
        hp: number
        /** The numbers that were rolled against. */
        shown: { readonly damage: number; readonly hit: number; readonly crit: number }
        terms: StrikeTerms
      }
    >
  | Of<'break', { unit: string; weapon: string }>
  | Of<'equip', { unit: string; item: string; slot?: ArmorSlotName }>
  | Of<'item', { unit: string; item: string; target: string }>
  | Of<
      'skill',
      { unit: string; skill: string; at: Coordinates; cells: readonly Coordinates[]; targets: readonly string[] }
    >
  | Of<'charge', { change: 'begin' | 'due' | 'lost'; unit: string; skill: string; duePhase: number }>
  | Of<'reaction', { change: 'offer' | 'pass' | 'declare'; unit: string; skill?: string; trigger: Trigger }>
  | Of<'cancel', { unit: string; action: string; cause: 'reaction' | 'disabled' | 'lost_target' | 'battle_over' }>
  /** HP lost to anything but a strike. `source` is a skill's id, the name of an effect, or `poison`. */
  | Of<
      'damage',
      {
        unit: string
        by?: string
        cause: 'skill' | 'poison' | 'dot' | 'effect'
        source: string
        amount: number
        hp: number
      }
    >
  | Of<
      'heal',
      {
        unit: string
        by?: string
        cause: 'skill' | 'item' | 'hot' | 'effect'
        source: string
        amount: number
        hp: number
      }
    >
  | Of<
      'status',
      { change: 'apply' | 'resist' | 'expire' | 'cure' | 'wake'; unit: string; status: StatusName; turns: number }
    >
  | Of<
      'buff',
      {
        change: 'apply' | 'expire'
        kind: 'buff' | 'debuff' | 'boost'
        unit: string
        source: string
        stats: Partial<StatBlock>
        turns: number
      }
    >
  | Of<
      'overTime',
      { change: 'apply' | 'expire'; kind: 'dot' | 'hot'; unit: string; skill: string; amount: number; rounds: number }
    >
  /** An effect, `source`, has moved the unit; changed its SP and energy by these amounts; or given it another window. */
  | Of<'push', { unit: string; source: string; from: Coordinates; to: Coordinates }>
  | Of<'gain', { unit: string; source: string; sp: number; energy: number }>
  | Of<'anotherTurn', { unit: string; source: string }>
  | Of<'death', { unit: string; at: Coordinates; by?: string }>
  | Of<'exp', { unit: string; amount: number }>
  /** `stats` and `skills` are what it gained. */
  | Of<'levelUp', { unit: string; level: number; stats: Partial<StatBlock>; skills: readonly string[] }>
  | Of<'promote', { unit: string; from: string; to: string; stats: Partial<StatBlock>; skills: readonly string[] }>
  /** `energy` and `sp` are what was charged. */
  | Of<
      'settle',
      { unit: string; action: string; used: number; refunded: number; energy: number; sp: number; cancelled: boolean }
    >
  | Of<'set', { path: string; value: unknown }>
  | Of<'result', BattleResult>
  /** The battle went back in time: forget every event from this one's `seq` on. */
  | Of<'rewind', { phase: number }>
  | ExchangeEventBody
  | ChapterEventBody

export type BattleEvent = EventBody & {
  /** Rises with each event, heard or not. A refusal changes nothing, so `blocked` repeats the last one. */
  readonly seq: number
  /** The action that it belongs to, or 0. */
  readonly actionId: number
}

export type EventType = BattleEvent['type']
export type EventOf<Type extends EventType> = Extract<BattleEvent, { readonly type: Type }>
