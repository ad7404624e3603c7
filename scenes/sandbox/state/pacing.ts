// How long each event takes to show, in seconds at normal speed.
import type { BattleEvent } from '../../../src/index.ts'

export const SPEEDS = [0.5, 1, 2, 4, Number.POSITIVE_INFINITY] as const

/** How long a number or a flash lingers. */
export const SPARK_SECONDS = 1.1
export const TENTH_SECONDS = { own: 0.24, watched: 0.07 } as const
const STEP_SECONDS = 0.1
const BUFF_SECONDS = 0.15
const LETTER_SECONDS = 0.03
const LANDING_LAST: readonly BattleEvent['type'][] = ['move', 'approach', 'push', 'death']

const SECONDS: Partial<Record<BattleEvent['type'], number>> = {
  strike: 0.42,
  skill: 0.45,
  item: 0.3,
  damage: 0.2,
  heal: 0.2,
  status: 0.15,
  push: 0.3,
  gain: 0.2,
  anotherTurn: 0.4,
  death: 0.4,
  levelUp: 0.9,
  promote: 0.9,
  arrive: 0.3,
  visit: 0.3,
  talk: 0.3,
  give: 0.7,
  team: 0.7,
  trade: 0.4,
  rescue: 0.3,
  drop: 0.3,
  terrain: 0.15,
  cancel: 0.4,
  cutShort: 0.3,
  charge: 0.4,
  break: 0.3,
  reveal: 0.3,
  heldReaction: 0.3,
  whiff: 0.2,
  exchangeEnd: 0.3,
}

export function secondsOf(event: BattleEvent): number {
  if (event.type === 'move' || event.type === 'approach') return Math.min(1.2, STEP_SECONDS * (event.path.length + 1))
  if (event.type === 'buff') return event.change === 'apply' ? BUFF_SECONDS : 0
  if (event.type === 'say') return Math.min(3, 0.6 + event.text.length * LETTER_SECONDS)
  return SECONDS[event.type] ?? 0
}

/** The share of its animation that has passed when an event takes effect: a strike lands halfway. */
export function impactOf(event: BattleEvent): number {
  if (event.type === 'strike') return 0.5
  return LANDING_LAST.includes(event.type) ? 1 : 0
}
