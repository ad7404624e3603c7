// What a study found: the data behind every report, and what `--json` prints.
import type { BatchResult, Changes, Tally } from '../batch/job.ts'
import { type BatchSummary, summarizeBatch } from '../batch/summary.ts'
import { halfWidth, type Interval } from '../statistics/intervals.ts'
import { type Audit, auditOf } from './audit.ts'
import {
  differenceOf,
  type ExpectationVerdict,
  isClear,
  rateInterval,
  verdictOn,
  type WinRateDifference,
} from './confidence.ts'
import type { Solution } from './fit.ts'
import { type Ladder, ladderOf, type Rung } from './ladder.ts'
import type { Nudge } from './nudges.ts'
import type { SweepAxis } from './options.ts'
import type { StudyPlan, Trial } from './plan.ts'
import type { Solved } from './solve.ts'
import { type Commanders, commandersOf } from './start.ts'

export interface Point extends BatchSummary {
  /** What this point changes from the base. */
  readonly set: Changes
  readonly commanders: Commanders
}

export interface Comparison extends WinRateDifference {
  readonly set: Changes
}

/** What going from a little below a number to a little above it does. All the intervals of a ranking hold at once. */
export interface Effect extends Nudge, WinRateDifference {}

export interface Expectation {
  readonly bounds: Interval
  /** The worst of the points' verdicts. An interrupted study is never `inside`. */
  readonly verdict: ExpectationVerdict
  readonly verdicts: readonly ExpectationVerdict[]
}

export interface Findings {
  /** The scenario's name. */
  readonly name: string
  readonly seed: string
  readonly question: 'rate' | 'sweep' | 'compare' | 'ladder' | 'rank' | 'audit' | 'solve'
  /** The base's. Each point has its own too. */
  readonly commanders: Commanders
  /** What was counted in place of victory. */
  readonly success?: string
  /** For a save: the round that its battles go on from. */
  readonly fromRound?: number
  /** True when it was stopped early. Points with no finished battle are then left out. */
  readonly interrupted: boolean
  readonly axes?: readonly SweepAxis[]
  /** A comparison has the base, then the change, and on a ladder so for each rung; a search, the values that it tried, in rising order. */
  readonly points: readonly Point[]
  readonly comparison?: Comparison
  readonly ladder?: Ladder
  /** For one path and one plain target. */
  readonly solved?: Solved
  /** For several of either. The points are then its check, one for each target. */
  readonly solution?: Solution
  readonly audit?: Audit
  /** The largest effect first. */
  readonly ranking?: readonly Effect[]
  /** Not `reached` when the limit on battles or an interruption came first. */
  readonly precision?: { readonly asked: number; readonly reached: boolean }
  /** Not `clear` when the limit on battles, the precision or an interruption came first. */
  readonly untilClear?: { readonly clear: boolean }
  readonly expect?: Expectation
}

export interface Measured {
  readonly trial: Trial
  readonly result: BatchResult | null
}

export function gatherFindings(
  plan: StudyPlan,
  measured: readonly Measured[],
  interrupted: boolean,
  answer: Pick<Findings, 'solved' | 'solution'> = {},
): Findings {
  const { question, scenario } = plan
  const { precision, untilClear, success, expect, shard } = plan.options
  const byTrial = measured.map((each) => pointsOf(plan, each))
  const points = byTrial.flat()
  const differences = measured.map(({ trial, result }) => differenceOf(plan, trial, result))
  const margins = [...points, ...differences].map((figure) => (figure ? halfWidth(figure.interval) : 0))
  return {
    name: scenario.name,
    seed: scenario.seed,
    question: question.kind === 'fit' ? 'solve' : question.kind,
    commanders: commandersOf(plan),
    ...(success !== undefined && { success }),
    ...(plan.round !== undefined && { fromRound: plan.round }),
    interrupted,
    ...(question.kind === 'sweep' && { axes: question.axes }),
    points,
    ...(question.kind === 'compare' &&
      differences[0] && { comparison: { set: measured[0].trial.changes, ...differences[0] } }),
    ...(question.kind === 'ladder' && { ladder: ladderOf(rungsOf(byTrial, differences)) }),
    ...answer,
    ...(question.kind === 'audit' && { audit: auditOf(question, measured[0].result, differences.slice(1)) }),
    ...(question.kind === 'rank' && { ranking: rank(question.nudges, differences.slice(1)) }),
    ...(precision && {
      precision: { asked: precision, reached: !interrupted && margins.every((margin) => margin <= precision) },
    }),
    ...(untilClear && {
      untilClear: {
        clear: !interrupted && measured.every(({ trial, result }) => result && isClear(plan, trial, result)),
      },
    }),
    // A shard is too small a sample to judge; the merge does that.
    ...(expect && !shard && { expect: checkExpectation(points, expect, interrupted) }),
  }
}

function pointsOf(plan: StudyPlan, { trial, result }: Measured): Point[] {
  if (!result || result.battles === 0 || trial.brief) return []
  const pointOf = (set: Changes, tally: Tally): Point => ({
    set,
    commanders: commandersOf(plan, set),
    ...summarizeBatch({ ...tally, seed: result.seed }),
    interval: rateInterval(plan, trial, tally),
  })
  const point = pointOf(trial.changes, result)
  return result.paired ? [pointOf(trial.against ?? {}, result.paired.against), point] : [point]
}

function rungsOf(byTrial: readonly (readonly Point[])[], differences: readonly (WinRateDifference | null)[]): Rung[] {
  return byTrial.flatMap((points, index) =>
    points.slice(0, 1).map(({ commanders, battles, winRate, interval, flawless }) => {
      const comparison = differences[index]
      return { commander: commanders.player, battles, winRate, interval, flawless, ...(comparison && { comparison }) }
    }),
  )
}

function rank(nudges: readonly Nudge[], differences: readonly (WinRateDifference | null)[]): Effect[] {
  const effects = nudges.flatMap((nudge, index) => {
    const difference = differences[index]
    return difference ? [{ ...nudge, ...difference }] : []
  })
  return effects.sort((a, b) => Math.abs(b.difference) - Math.abs(a.difference) || b.gained - a.gained)
}

function checkExpectation(points: readonly Point[], bounds: Interval, interrupted: boolean): Expectation {
  const verdicts = points.map(({ interval }) => verdictOn(interval, bounds))
  if (verdicts.includes('outside')) return { bounds, verdict: 'outside', verdicts }
  return { bounds, verdict: interrupted || verdicts.includes('inconclusive') ? 'inconclusive' : 'inside', verdicts }
}
