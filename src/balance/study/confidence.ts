// How sure a study's figures are. One that may stop early has repeated confidence intervals (Jennison and Turnbull):
// it looks only at set sizes and shares its 5% risk among them, so its intervals hold at whichever it stops.
import { type BatchResult, type Tally, winsIn } from '../batch/job.ts'
import { bonferroniZ } from '../statistics/bonferroni.ts'
import { exactInterval, type Interval, leavesOutZero, pairedInterval, wilsonInterval } from '../statistics/intervals.ts'
import { battlesFor, type StudyPlan, type Trial } from './plan.ts'

const RISK = 0.05
const FIRST_LOOK = 20
const LOOK_GROWTH = 1.5

/** The difference between two win rates, measured on the same seeds. */
export interface WinRateDifference {
  readonly pairs: number
  /** Seeds won only after the change, and only before it. */
  readonly gained: number
  readonly lost: number
  readonly difference: number
  readonly interval: Interval
  /** False when the interval holds 0: the difference is within the noise. */
  readonly significant: boolean
}

export type ExpectationVerdict = 'inside' | 'outside' | 'inconclusive'

/** The numbers of battles after which a study that stops when it is clear looks at a trial. */
export function looksAt(plan: StudyPlan, trial: Trial): number[] {
  const most = battlesFor(plan, trial)
  const looks: number[] = []
  for (let size = FIRST_LOOK; size < most; size = Math.ceil(size * LOOK_GROWTH)) looks.push(size)
  return [...looks, most]
}

export function rateInterval(plan: StudyPlan, trial: Trial, tally: Tally): Interval {
  return plan.options.untilClear
    ? exactInterval(winsIn(tally), tally.battles, RISK / looksAt(plan, trial).length)
    : wilsonInterval(winsIn(tally), tally.battles)
}

/** The intervals of all a study's differences hold at once. */
export function differenceOf(plan: StudyPlan, trial: Trial, result: BatchResult | null): WinRateDifference | null {
  if (!result?.paired || result.battles === 0) return null
  const { gained, lost } = result.paired
  const pairs = result.battles
  const comparisons = plan.trials.filter(({ against }) => against).length
  const looks = plan.options.untilClear ? looksAt(plan, trial).length : 1
  const interval = pairedInterval(gained, lost, pairs, bonferroniZ(comparisons * looks))
  return { pairs, gained, lost, difference: (gained - lost) / pairs, interval, significant: leavesOutZero(interval) }
}

/** Those of a trial that will be reported: a brief pair shows only its difference. */
export function rateIntervals(plan: StudyPlan, trial: Trial, result: BatchResult): Interval[] {
  const tallies = result.paired ? [result.paired.against, result] : [result]
  return trial.brief ? [] : tallies.map((tally) => rateInterval(plan, trial, tally))
}

export function verdictOn([low, high]: Interval, bounds: Interval): ExpectationVerdict {
  if (low >= bounds[0] && high <= bounds[1]) return 'inside'
  return high < bounds[0] || low > bounds[1] ? 'outside' : 'inconclusive'
}

/** Whether its comparison, if it has one, is out of the noise, and its gate, if it has one, is decided. */
export function isClear(plan: StudyPlan, trial: Trial, result: BatchResult): boolean {
  const { expect } = plan.options
  if (differenceOf(plan, trial, result)?.significant === false) return false
  return !expect || rateIntervals(plan, trial, result).every((each) => verdictOn(each, expect) !== 'inconclusive')
}
