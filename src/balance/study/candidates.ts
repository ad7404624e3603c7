// The changes that a search has tried, and how each has done. All play the same seeds, which takes most of the luck
// out of comparing them.
import { ScenarioError } from '../../scenario/index.ts'
import { BalanceError } from '../batch/errors.ts'
import { type BatchResult, type Changes, winsIn } from '../batch/job.ts'
import { mergeBatches } from '../batch/merge.ts'
import { wilsonInterval, Z_95 } from '../statistics/intervals.ts'
import { type Goal, missOf, sizeOf, snap } from './goal.ts'
import type { Runner } from './measure.ts'
import { battlesFor, counting, LADDER, type StudyPlan, type Trial } from './plan.ts'
import { changedStart } from './start.ts'

/** Missing a target by one point costs as much as moving a path across a quarter of its range. */
const MISS_COST = 25
const FEWEST_BATTLES = 20

export interface Candidate {
  readonly values: readonly number[]
  readonly set: Changes
  /** One for each target; none if these values together make no good scenario. */
  readonly trials: readonly Trial[]
  readonly results: (BatchResult | null)[]
}

export function isMeasured({ results }: Candidate): boolean {
  return results.length > 0 && !results.includes(null)
}

export class Candidates {
  /** For each target, the battles of a full sample. */
  readonly samples: readonly number[]
  /** Battles ordered so far. */
  played: number = 0
  private readonly plan: StudyPlan
  private readonly goal: Goal
  private readonly runner: Runner
  /** A guess at the battles of the whole search, in full samples. */
  private readonly effort: number
  private readonly known: Map<string, Candidate> = new Map()

  constructor(plan: StudyPlan, goal: Goal, runner: Runner, effort: number) {
    this.plan = plan
    this.goal = goal
    this.runner = runner
    this.effort = effort
    const { precision } = plan.options
    const forPrecision = precision ? Math.ceil((Z_95 / (2 * precision)) ** 2) : Number.POSITIVE_INFINITY
    this.samples = this.trialsOf({}).map((trial) => Math.min(forPrecision, battlesFor(plan, trial)))
  }

  /** The candidate nearest to these values. */
  at(wanted: readonly number[]): Candidate {
    const { dials } = this.goal
    const values = dials.map((dial, index) => snap(dial, wanted[index]))
    const known = this.known.get(values.join())
    if (known) return known
    const set = Object.fromEntries(dials.map(({ path }, index) => [path, values[index]]))
    const trials = this.isSound(set) ? this.trialsOf(set) : []
    const candidate = { values, set, trials, results: trials.map(() => null) }
    this.known.set(values.join(), candidate)
    return candidate
  }

  /** Those that have played for every target, the best first. */
  ranked(): Candidate[] {
    const measured = [...this.known.values()].filter(isMeasured)
    return measured.sort((a, b) => this.cost(a) - this.cost(b))
  }

  /** Brings each up to this share of a full sample, for the targets that are `wanted`. */
  async play(candidates: readonly Candidate[], share: number, wanted = (_target: number) => true): Promise<void> {
    const orders = [...new Set(candidates)].flatMap(({ trials, results }) =>
      trials.flatMap((trial, target) => {
        const sample = this.samples[target]
        const to = Math.max(Math.min(sample, FEWEST_BATTLES), Math.ceil(sample * share))
        const from = results[target]?.battles ?? 0
        return from < to && wanted(target) ? [{ order: { trial, from, to }, results, target }] : []
      }),
    )
    if (orders.length === 0 || this.runner.interrupted) return
    this.played += orders.reduce((sum, { order }) => sum + order.to - order.from, 0)
    const full = this.samples.reduce((sum, sample) => sum + sample)
    const later = Math.ceil(Math.max(2 * full, this.effort * full - this.played))
    const played = await this.runner.run(
      orders.map(({ order }) => order),
      later,
    )
    for (const [place, { results, target }] of orders.entries()) {
      const parts = [results[target], played[place]].filter((part) => part !== null)
      if (parts.length > 0) results[target] = mergeBatches(parts)
    }
  }

  /** How far it misses its targets in all. With a `z`, it has the benefit of so much doubt, until it has played its `share`. */
  miss({ results }: Candidate, z: number = 0, share: number = 1): number {
    const { targets, tolerance } = this.goal
    return results.reduce((sum, result, target) => {
      if (!result || result.battles === 0) return sum
      const doubt = z * Math.sqrt(Math.max(0, 1 - result.battles / (this.samples[target] * share)))
      return sum + missOf(targets[target], tolerance, wilsonInterval(winsIn(result), result.battles, doubt))
    }, 0)
  }

  cost(candidate: Candidate, z: number = 0, share: number = 1): number {
    if (candidate.trials.length === 0) return Number.MAX_VALUE
    return sizeOf(this.goal.dials, candidate.values) + MISS_COST * this.miss(candidate, z, share)
  }

  private trialsOf(set: Changes): Trial[] {
    return this.goal.targets.map(({ commander }) =>
      counting(this.plan.options, { changes: { ...set, ...(commander && { [LADDER.path]: commander }) } }),
    )
  }

  private isSound(set: Changes): boolean {
    try {
      changedStart(this.plan, set)
      return true
    } catch (error) {
      if (error instanceof ScenarioError || error instanceof BalanceError) return false
      throw error
    }
  }
}
