import type { StakesName } from '../../components/definitions/cards.ts'
import type { Coordinates } from '../../components/definitions/vocabulary.ts'

type Of<Type extends string, Fields> = { readonly type: Type } & Readonly<Fields>

/** What a player, an AI or a replay asks for. */
export type Command =
  | Of<'move', { unit: string; to: Coordinates }>
  /** Approaches a target that is out of range. With `weapon`, equips that first. */
  | Of<'attack', { unit: string; target: string; weapon?: string }>
  | Of<'wait', { unit: string }>
  /** With neither `target` nor `at`, a reaction aims at the actor and any other skill at its user. */
  | Of<'skill', { unit: string; skill: string; target?: string; at?: Coordinates }>
  /** Declines a reaction. */
  | Of<'pass', { unit: string }>
  | Of<'equip', { unit: string; item: string }>
  /** Uses an item or a staff, by default on the unit itself. A promotion is to `class`, by default the first option. */
  | Of<'item', { unit: string; item: string; target?: string; class?: string }>
  /** Before the first frame, puts a player unit on a deployment cell, swapping with a friend there. */
  | Of<'deploy', { unit: string; to: Coordinates }>
  | InteractionCommand
  | Of<'set', { path: string; value: unknown }>
  | PlanningCommand

/** The commands that deal with a neighbour or a place. None of them walks there first. */
export type InteractionCommand =
  /** Hands over `give`, takes `take`, or swaps the two. */
  | Of<'trade', { unit: string; target: string; give?: string; take?: string }>
  | Of<'rescue', { unit: string; target: string }>
  /** Sets down whom the unit carries. */
  | Of<'drop', { unit: string; at: Coordinates }>
  /** A village, a chest or a door; by default the unit's own cell, or else the first beside it that has one. */
  | Of<'visit', { unit: string; at?: Coordinates }>
  | Of<'talk', { unit: string; target: string }>

/** The commands that build an exchange's timeline. They take effect at once, with no frame between. */
export type PlanningCommand =
  | Of<
      'play',
      {
        unit: string
        card: string
        target?: string | null
        start?: number
        modifiers?: readonly string[]
        stakes?: StakesName
        /** With a modifier as the card: the play to put it on; by default the last that takes it. */
        index?: number
      }
    >
  | Of<'withdraw', { unit: string; index: number }>
  /** A null card lets go of the one held. */
  | Of<'holdReaction', { unit: string; card: string | null }>
  | Of<'setPrimary', { unit: string; target: string | null }>
  | Of<'commit', { unit: string }>
