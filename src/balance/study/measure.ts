import type { BatchResult } from '../batch/job.ts'
import { mergeBatches } from '../batch/merge.ts'
import { halfWidth } from '../statistics/intervals.ts'
import { differenceOf, isClear, looksAt, rateIntervals } from './confidence.ts'
import { battlesFor, type StudyPlan, type Trial } from './plan.ts'

/** Precision is judged only after a multiple of this many battles. */
const CHECK_INTERVAL = 100
/** Aiming a little short of the estimate costs another look; overshooting it would cost battles. */
const UNDERSHOOT = 0.8

/** Battles `from` up to `to` of one trial. */
export interface WorkOrder {
  readonly trial: Trial
  readonly from: number
  readonly to: number
}

/** Whatever plays the battles. */
export interface Runner {
  /**
   * One result for each order. Once interrupted, they hold only what was finished, and are null where nothing was.
   * `later` is a guess at how many battles will be ordered afterwards.
   */
  run(orders: readonly WorkOrder[], later: number): Promise<(BatchResult | null)[]>
  readonly interrupted: boolean
}

/** How many battles are played for each battle number. */
export function costOf(trial: Trial): number {
  return trial.against ? 2 : 1
}

/** How far to play a trial next, and a guess at how far it will go in all. */
interface Step {
  readonly to: number
  readonly needed: number
}

/**
 * Plays some trials to the plan's size or precision, or until they are clear. How far each goes is decided from complete,
 * leading ranges of its own battles, so that it never depends on how the runner shares out the work. `trialsLater`
 * serves only to guess the time left.
 */
export async function measure(
  plan: StudyPlan,
  trials: readonly Trial[],
  runner: Runner,
  trialsLater: number = 0,
): Promise<(BatchResult | null)[]> {
  const { precision, untilClear, shard } = plan.options
  if (!precision && !untilClear) {
    const orders = trials.map((trial) => {
      const [from, to] = shardRange(battlesFor(plan, trial), shard?.index ?? 1, shard?.count ?? 1)
      return { trial, from, to }
    })
    return runner.run(orders, trialsLater * orders[0].to)
  }
  const results: (BatchResult | null)[] = trials.map(() => null)
  let open = [...trials.keys()]
  while (!runner.interrupted) {
    const steps = open.flatMap((index) => {
      const [trial, result] = [trials[index], results[index]]
      const from = result?.battles ?? 0
      const step = (untilClear ? nextLook : nextCheck)(plan, trial, result)
      return step.to > from ? [{ index, trial, from, ...step }] : []
    })
    if (steps.length === 0) break
    const later = steps.reduce((sum, { trial, to, needed }) => sum + costOf(trial) * Math.max(0, needed - to), 0)
    const played = await runner.run(
      steps.map(({ trial, from, to }) => ({ trial, from, to })),
      later + trialsLater * steps[0].needed,
    )
    for (const [place, { index }] of steps.entries()) {
      const parts = [results[index], played[place]].filter((part) => part !== null)
      if (parts.length > 0) results[index] = mergeBatches(parts)
    }
    open = steps.map(({ index }) => index)
  }
  return results
}

export function shardRange(battles: number, index: number, count: number): [from: number, to: number] {
  return [Math.floor((battles * (index - 1)) / count), Math.floor((battles * index) / count)]
}

/** With a precision too, it stops at whichever comes first. */
function nextLook(plan: StudyPlan, trial: Trial, result: BatchResult | null): Step {
  const { precision = 0 } = plan.options
  const played = result?.battles ?? 0
  const isOver = result !== null && (isClear(plan, trial, result) || widestMargin(plan, trial, result) <= precision)
  const [to = played, needed = to] = isOver ? [] : looksAt(plan, trial).filter((look) => look > played)
  return { to, needed }
}

function nextCheck(plan: StudyPlan, trial: Trial, result: BatchResult | null): Step {
  const most = battlesFor(plan, trial)
  const from = result?.battles ?? 0
  const needed = Math.min(most, battlesNeeded(plan, trial, result))
  const more = Math.max(1, Math.ceil(Math.min(from, UNDERSHOOT * (needed - from)) / CHECK_INTERVAL)) * CHECK_INTERVAL
  return { to: needed > from ? Math.min(most, from + more) : from, needed }
}

/** An estimate of the whole sample needed, which is the present one once it is tight enough. */
function battlesNeeded(plan: StudyPlan, trial: Trial, result: BatchResult | null): number {
  const { precision = 1 } = plan.options
  // The worst case of one rate, until there is something to go by.
  if (!result) return Math.ceil(1 / (precision * precision))
  const excess = widestMargin(plan, trial, result) / precision
  return excess <= 1 ? result.battles : Math.ceil(result.battles * excess * excess)
}

function widestMargin(plan: StudyPlan, trial: Trial, result: BatchResult): number {
  const difference = differenceOf(plan, trial, result)
  return Math.max(
    ...[...rateIntervals(plan, trial, result), ...(difference ? [difference.interval] : [])].map(halfWidth),
  )
}
