import type { Registry } from './registry.ts'

export const STAGES = ['begin', 'refresh', 'idle', 'due', 'turns', 'ending', 'ended'] as const
export type StageName = (typeof STAGES)[number]
export enum Stage {
  Begin,
  Refresh,
  Idle,
  Due,
  Turns,
  Ending,
  Ended,
}

export const OUTCOMES = ['none', 'victory', 'defeat', 'draw'] as const
export enum Outcome {
  None,
  Victory,
  Defeat,
  Draw,
}

/** Saves store the index, so add only at the end. */
export const END_REASONS = [
  'rout',
  'bossKill',
  'survive',
  'reachLocation',
  'seize',
  'lordDies',
  'allUnitsDie',
  'protectedUnitDies',
  'timerExpires',
  'mutualDestruction',
  'roundLimit',
  'event',
] as const
export type EndReason = (typeof END_REASONS)[number]

/** Where the battle stands in its cycle, and its running totals. */
export class Clock {
  /** The n of `Tn`: odd for the player side. */
  phase: number = 1
  stage: Stage = Stage.Begin
  /** A place in the list being worked through: no unit before it is still owed a window or a due skill. */
  cursor: number = 0
  /** The unit being offered a reaction, or 0. */
  offeredTo: number = 0
  /** One more than the stack index of the action that is collecting reactions, or 0. */
  offering: number = 0
  lastActionId: number = 0
  outcome: Outcome = Outcome.None
  /** Index in `END_REASONS`. */
  endReason: number = 0

  unitTurns: number = 0
  attacks: number = 0
  exchanges: number = 0
  strikes: number = 0
  settlements: number = 0

  idleLeft: number = 0
  /** 1 once the End node has had its frame for Free actions. */
  endHeld: number = 0
  /** Counts events whether or not anyone listens. */
  seq: number = 0

  constructor(registry: Registry | null = null) {
    registry?.fields('clock', this, DECISIVE_FIELDS)
    registry?.fields('clock', this, ['idleLeft', 'endHeld', 'seq'], false)
  }

  /** Spelt out, since a loop over the names would take longer than all the rest of a snapshot. */
  copy(other: Clock): this {
    this.phase = other.phase
    this.stage = other.stage
    this.cursor = other.cursor
    this.offeredTo = other.offeredTo
    this.offering = other.offering
    this.lastActionId = other.lastActionId
    this.outcome = other.outcome
    this.endReason = other.endReason
    this.unitTurns = other.unitTurns
    this.attacks = other.attacks
    this.exchanges = other.exchanges
    this.strikes = other.strikes
    this.settlements = other.settlements
    this.idleLeft = other.idleLeft
    this.endHeld = other.endHeld
    this.seq = other.seq
    return this
  }
}

const DECISIVE_FIELDS = [
  'phase',
  'stage',
  'cursor',
  'offeredTo',
  'offering',
  'lastActionId',
  'outcome',
  'endReason',
  'unitTurns',
  'attacks',
  'exchanges',
  'strikes',
  'settlements',
] as const
