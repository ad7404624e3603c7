import type { BatchSummary } from '../batch/summary.ts'
import { type Interval, leavesOutZero, unpairedInterval } from '../statistics/intervals.ts'
import type { WinRateDifference } from './confidence.ts'

/** How one commander of the player's side does, without the change if there is one. */
export interface Rung extends Pick<BatchSummary, 'battles' | 'winRate' | 'interval' | 'flawless'> {
  readonly commander: string
  /** With `compare`: what the change does for this commander. The intervals of all the rungs hold at once. */
  readonly comparison?: WinRateDifference
}

export interface Ladder {
  /** The weakest first. */
  readonly rungs: readonly Rung[]
  /** How much skill matters: the highest rung's rate less the lowest's. Null with fewer than two. */
  readonly skill: {
    readonly from: string
    readonly to: string
    readonly difference: number
    readonly interval: Interval
    readonly significant: boolean
  } | null
}

export function ladderOf(rungs: readonly Rung[]): Ladder {
  if (rungs.length < 2) return { rungs, skill: null }
  const [low, high] = [rungs[0], rungs[rungs.length - 1]]
  const interval = unpairedInterval(low.winRate, low.interval, high.winRate, high.interval)
  const difference = high.winRate - low.winRate
  return {
    rungs,
    skill: { from: low.commander, to: high.commander, difference, interval, significant: leavesOutZero(interval) },
  }
}
