import type { Playable } from '../../campaign/campaign.ts'
import { changePlayable } from '../../campaign/change-campaign.ts'
import { parsePlayable } from '../../campaign/parse-campaign.ts'
import type { Plugin } from '../../plugins/plugin.ts'
import { BalanceError } from '../batch/errors.ts'
import type { BatchSetup, Changes } from '../batch/job.ts'
import { findNudges, type Nudge } from './nudges.ts'
import { type PathRange, parseOptions, type StudyOptions, type SweepAxis } from './options.ts'
import { type SteppedRange, steppedRangeOf, valueAt } from './stepped-range.ts'

const DEFAULT_BATTLES = 1000
const MOST_POINTS = 2500
const SWEEP_STEPS = 8
const SOLVE_STEPS = 100

/** One variant of a study's scenario, or a pair of them. */
export type Trial = Pick<BatchSetup, 'against' | 'brief'> & { readonly changes: Changes }

export type Question =
  | { readonly kind: 'rate' }
  | { readonly kind: 'sweep'; readonly axes: readonly SweepAxis[] }
  | { readonly kind: 'compare' }
  | { readonly kind: 'rank'; readonly nudges: readonly Nudge[] }
  | { readonly kind: 'solve'; readonly range: SteppedRange; readonly target: number }

/** A study that is known to be sound: each of its trials makes a valid scenario. */
export interface Plan {
  /** With `set` and `seed` applied. */
  readonly scenario: Playable
  readonly plugins: readonly Plugin[]
  /** Without `set` and `seed`. */
  readonly options: StudyOptions
  /** For each trial; Infinity when only the precision ends it. */
  readonly battles: number
  readonly question: Question
  /** Empty for `solve`, which chooses its trials as it goes. A ranking's first is the base. */
  readonly trials: readonly Trial[]
}

/** Throws a `BalanceError` or `ScenarioError` for anything that would fail later. */
export function planStudy(input: unknown, given: unknown, plugins: readonly Plugin[] = []): Plan {
  const { set, seed, ...options } = parseOptions(given)
  const scenario = changePlayable(parsePlayable(input, { plugins }), seed === undefined ? { ...set } : { ...set, seed })
  const battles = options.battles ?? (options.precision ? Number.POSITIVE_INFINITY : DEFAULT_BATTLES)
  return { scenario, plugins, options, battles, ...planQuestion(scenario, options, plugins) }
}

function planQuestion(
  scenario: Playable,
  options: StudyOptions,
  plugins: readonly Plugin[],
): Pick<Plan, 'question' | 'trials'> {
  const checked = (changes: Changes): Changes => {
    if (Object.hasOwn(changes, 'seed')) {
      throw new BalanceError('seed: every battle has its own already, so play more battles instead of changing it')
    }
    changePlayable(scenario, changes)
    return changes
  }
  if (options.vary) {
    const axes = options.vary.map((axis) => ('values' in axis ? axis : axisOf(scenario, axis)))
    return { question: { kind: 'sweep', axes }, trials: gridOf(axes).map((set) => ({ changes: checked(set) })) }
  }
  if (options.compare) {
    return { question: { kind: 'compare' }, trials: [{ changes: checked(options.compare), against: {} }] }
  }
  if (options.solve) {
    const range = steppedRangeOf(scenario, options.solve, SOLVE_STEPS)
    if (range.last === 0) throw new BalanceError(`${range.path}: solve needs a range of more than one value`)
    for (const value of [range.from, range.to]) checked({ [range.path]: value })
    return { question: { kind: 'solve', range, target: options.target ?? 0.5 }, trials: [] }
  }
  if (options.rank) {
    const nudges = findNudges(scenario, options.under ?? [], plugins)
    const pairs = nudges.map(({ path, from, to }) => ({
      changes: { [path]: to },
      against: { [path]: from },
      brief: true,
    }))
    return { question: { kind: 'rank', nudges }, trials: [{ changes: {} }, ...pairs] }
  }
  return { question: { kind: 'rate' }, trials: [{ changes: {} }] }
}

function axisOf(scenario: Playable, given: PathRange): SweepAxis {
  const range = steppedRangeOf(scenario, given, SWEEP_STEPS)
  checkSize(range.path, range.last + 1)
  return { path: range.path, values: Array.from({ length: range.last + 1 }, (_, index) => valueAt(range, index)) }
}

/** The first path changes slowest. */
function gridOf([first, second]: readonly SweepAxis[]): Changes[] {
  checkSize('vary', first.values.length * (second?.values.length ?? 1))
  if (!second) return first.values.map((value) => ({ [first.path]: value }))
  if (first.path === second.path) throw new BalanceError(`${first.path}: a grid needs two different paths`)
  return first.values.flatMap((a) => second.values.map((b) => ({ [first.path]: a, [second.path]: b })))
}

function checkSize(place: string, points: number): void {
  if (points <= MOST_POINTS) return
  throw new BalanceError(
    `${place}: that makes ${points} points, and a sweep has at most ${MOST_POINTS}; take larger steps`,
  )
}

/** Intervals are widened for so many comparisons. */
export function comparisonsIn({ question }: Plan): number {
  return question.kind === 'rank' ? question.nudges.length : 1
}
