// The search for the smallest change that meets several targets. A scan of the ranges finds where to start, CMA-ES
// closes in on short samples, and a pattern search on full ones takes the last steps. The winner of so many tries is
// partly lucky, so it is judged on seeds that the search never played.
import seedrandom from 'seedrandom'
import { shuffle } from 'simple-statistics'
import { type BatchResult, type Changes, winsIn } from '../batch/job.ts'
import { CmaEs } from '../statistics/cma-es.ts'
import { type Interval, wilsonInterval, Z_95 } from '../statistics/intervals.ts'
import { type Candidate, Candidates, isMeasured } from './candidates.ts'
import { type Dial, type Goal, missOf } from './goal.ts'
import type { Runner } from './measure.ts'
import type { Target } from './options.ts'
import type { StudyPlan, Trial } from './plan.ts'

const SHORT_SAMPLE = 0.2
const LONGER_SAMPLE = 0.4
const POPULATION = 8
const FIRST_SPREAD = 0.2
const FINALISTS = 4
/** A candidate is dropped on a short sample when so many standard errors would not make it the best. */
const DOUBT = 1.5
/** The pattern search's first step, as a share of each range. */
const FIRST_STEP = 1 / 16
const MOST_STEPS = 16
/** Beyond so many paths, they are moved one at a time. */
const MOST_PAIRED = 4
/** After a check that fails, the search goes on with a sample of twice the size. */
const SAMPLE_SHARES = [1, 2]

export interface TargetCheck extends Target {
  readonly battles: number
  readonly winRate: number
  readonly interval: Interval
  /** Whether the interval reaches the target, give or take the tolerance. */
  readonly met: boolean
}

export interface Solution {
  /** `found`: every target is met on fresh seeds. `none`: this came closest. `unfinished`: it was interrupted, and has no check. */
  readonly status: 'found' | 'none' | 'unfinished'
  readonly set: Changes
  /** For a path that adds, `from` is 0; for one that stands for several values, their mean. */
  readonly changes: readonly { readonly path: string; readonly from: number; readonly to: number }[]
  readonly targets: readonly TargetCheck[]
  readonly tolerance: number
  /** The changes that the search tried, and the battles that it played. */
  readonly tried: number
  readonly battles: number
}

export interface Fit {
  readonly solution: Solution
  readonly measured: readonly { readonly trial: Trial; readonly result: BatchResult }[]
}

/** Null if it was interrupted before anything was known. */
export async function findFit(plan: StudyPlan, goal: Goal, runner: Runner): Promise<Fit | null> {
  const { dials } = goal
  const scanned = 4 + 6 * dials.length
  const generations = 4 + 4 * dials.length
  const effort = (scanned + generations * POPULATION) * SHORT_SAMPLE + 6 * dials.length
  const candidates = new Candidates(plan, goal, runner, effort)
  const random = seedrandom.tychei(plan.scenario.seed)
  const spread = scatter(dials.length, scanned, random).map((shares) => valuesAt(dials, shares))
  const corners = (['base', 'from', 'to'] as const).map((end) => dials.map((dial) => dial[end]))
  await candidates.play(
    [...corners, ...spread].map((values) => candidates.at(values)),
    SHORT_SAMPLE,
  )
  if (!runner.interrupted) await evolve(candidates, dials, generations, random, runner)

  let checked: Fit | null = null
  for (const share of SAMPLE_SHARES) {
    const refined = await refine(candidates, dials, share)
    if (!refined) return null
    const best = await prune(candidates, dials, refined, share)
    const from = share * Math.max(...candidates.samples)
    const orders = best.trials.map((trial, target) => ({ trial, from, to: from + candidates.samples[target] }))
    const fresh = runner.interrupted ? [] : await runner.run(orders, 0)
    checked = conclude(goal, candidates, best, runner.interrupted ? null : fresh)
    // What clearly missed on the search's own seeds was not merely unlucky in the check.
    if (checked.solution.status !== 'none' || candidates.miss(refined, Z_95, Number.POSITIVE_INFINITY) > 0) break
  }
  return checked
}

/** A Latin hypercube: along each axis, one point in each of `count` equal stretches. */
function scatter(axes: number, count: number, random: () => number): number[][] {
  const stretches = Array.from({ length: count }, (_, place) => (place + 0.5) / count)
  const orders = Array.from({ length: axes }, () => shuffle(stretches, random))
  return stretches.map((_, place) => orders.map((order) => order[place]))
}

function valuesAt(dials: readonly Dial[], shares: readonly number[]): number[] {
  return dials.map(({ from, to }, axis) => from + shares[axis] * (to - from))
}

async function evolve(
  candidates: Candidates,
  dials: readonly Dial[],
  generations: number,
  random: () => number,
  runner: Runner,
): Promise<void> {
  const [{ values }] = candidates.ranked()
  const start = dials.map(({ from, to }, axis) => (values[axis] - from) / (to - from))
  const strategy = new CmaEs(start, FIRST_SPREAD, POPULATION, random)
  const overshoot = (point: readonly number[]): number =>
    point.reduce((sum, share) => sum + Math.max(0, -share, share - 1), 0)
  for (let generation = 0; generation < generations && !runner.interrupted; generation++) {
    const points = strategy.ask()
    const brood = points.map((point) => candidates.at(valuesAt(dials, point)))
    await candidates.play(brood, 2 * generation < generations ? SHORT_SAMPLE : LONGER_SAMPLE)
    strategy.tell(brood.map((each, place) => candidates.cost(each) + overshoot(points[place])))
  }
}

/** Plays rivals only while they could still win, and only the best few under an expert. Ties go to `best`. */
async function race(candidates: Candidates, best: Candidate, rivals: Candidate[], share: number): Promise<Candidate> {
  const bar = candidates.cost(best)
  const hope = (each: Candidate): number => candidates.cost(each, DOUBT, share)
  const hopeful = (): Candidate[] =>
    [...new Set(rivals)].filter((each) => each !== best && hope(each) < bar).sort((a, b) => hope(a) - hope(b))
  const isExpert = (target: number): boolean => best.trials[target].changes['commanders.player'] === 'expert'
  for (const wanted of [(target: number): boolean => !isExpert(target), isExpert]) {
    for (const part of [LONGER_SAMPLE, 1]) {
      rivals = hopeful().slice(0, wanted === isExpert ? FINALISTS : undefined)
      await candidates.play(rivals, part * share, wanted)
    }
  }
  const finishers = rivals.filter(isMeasured)
  return finishers.reduce((a, b) => (candidates.cost(b) < candidates.cost(a) ? b : a), best)
}

async function refine(candidates: Candidates, dials: readonly Dial[], share: number): Promise<Candidate | undefined> {
  const finalists = candidates.ranked().slice(0, FINALISTS)
  if (finalists.length === 0) return undefined
  await candidates.play(finalists, share)
  let [best] = finalists.toSorted((a, b) => candidates.cost(a) - candidates.cost(b))
  let reach = FIRST_STEP
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const strides = dials.map(({ step, last }) => step * Math.max(1, Math.round(last * reach)))
    const rivals = neighbours(dials, best.values, strides).map((values) => candidates.at(values))
    const winner = await race(candidates, best, rivals, share)
    if (winner === best && strides.every((stride, axis) => stride === dials[axis].step)) break
    if (winner === best) reach /= 2
    best = winner
  }
  return best
}

/** Puts back each path whose change does no more than luck could, as a search is quick to keep a lucky one. */
async function prune(
  candidates: Candidates,
  dials: readonly Dial[],
  found: Candidate,
  share: number,
): Promise<Candidate> {
  let best = found
  for (const [axis, { base }] of dials.entries()) {
    const plainer = candidates.at(best.values.with(axis, base))
    await candidates.play([plainer], share)
    if (isMeasured(plainer) && candidates.miss(plainer, Z_95, Number.POSITIVE_INFINITY) <= candidates.miss(found))
      best = plainer
  }
  return best
}

/** One path or two moved by a stride, or put back as they were. */
function neighbours(dials: readonly Dial[], values: readonly number[], strides: readonly number[]): number[][] {
  const moves = (from: readonly number[], axis: number): number[][] =>
    [from[axis] - strides[axis], from[axis] + strides[axis], dials[axis].base].map((value) => from.with(axis, value))
  return dials.flatMap((_, axis) => {
    const others = dials.length > MOST_PAIRED ? [] : [...dials.keys()].slice(axis + 1)
    return moves(values, axis).flatMap((moved) => [moved, ...others.flatMap((other) => moves(moved, other))])
  })
}

function conclude(
  { dials, targets, tolerance }: Goal,
  candidates: Candidates,
  best: Candidate,
  fresh: readonly (BatchResult | null)[] | null,
): Fit {
  const measured = (fresh ?? best.results).flatMap((result, target) =>
    result ? [{ trial: best.trials[target], result }] : [],
  )
  const checks = measured.map(({ result }, index): TargetCheck => {
    const interval = wilsonInterval(winsIn(result), result.battles)
    const figures = { battles: result.battles, winRate: winsIn(result) / result.battles, interval }
    return { ...targets[index], ...figures, met: missOf(targets[index], tolerance, interval) === 0 }
  })
  const solution: Solution = {
    status: fresh === null ? 'unfinished' : checks.every(({ met }) => met) ? 'found' : 'none',
    set: best.set,
    changes: dials.map(({ path, base }, axis) => ({ path, from: base, to: best.values[axis] })),
    targets: checks,
    tolerance,
    tried: candidates.ranked().length,
    battles: candidates.played,
  }
  return { solution, measured }
}
