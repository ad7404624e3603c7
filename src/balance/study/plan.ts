import { COMMANDERS } from '../../../components/definitions/vocabulary.ts'
import type { Playable } from '../../campaign/campaign.ts'
import { matchPath } from '../../campaign/change-campaign.ts'
import type { Plugin } from '../../plugins/plugin.ts'
import { mayBePattern } from '../../scenario/path-patterns.ts'
import { BalanceError } from '../batch/errors.ts'
import type { BatchSetup, Changes } from '../batch/job.ts'
import { compileSuccess } from '../batch/success.ts'
import { type Goal, goalOf } from './goal.ts'
import { findNudges, type Nudge } from './nudges.ts'
import { type PathRange, parseOptions, type StudyOptions, type SweepAxis } from './options.ts'
import { findParts, type Parts } from './parts.ts'
import { changedStart, commandersOf, openStart, type StudyStart } from './start.ts'
import { type SteppedRange, steppedRangeOf, valueAt } from './stepped-range.ts'

const DEFAULT_BATTLES = 1000
/** An expert's battle costs hundreds of standard ones. */
const EXPERT_BATTLES = 100
/** A study that stops when it is clear may go on for so many times the usual battles. */
const PATIENCE = 10
const MOST_POINTS = 2500
const SWEEP_STEPS = 8

export const LADDER: SweepAxis = { path: 'commanders.player', values: COMMANDERS }

/** One variant of a study's scenario, or a pair of them. */
export type Trial = Pick<BatchSetup, 'against' | 'brief' | 'success'> & { readonly changes: Changes }

export type Question =
  | { readonly kind: 'rate' }
  | { readonly kind: 'sweep'; readonly axes: readonly SweepAxis[] }
  | { readonly kind: 'compare' }
  | { readonly kind: 'ladder' }
  | { readonly kind: 'rank'; readonly nudges: readonly Nudge[] }
  | ({ readonly kind: 'audit' } & Parts)
  | { readonly kind: 'fit'; readonly goal: Goal }
  | { readonly kind: 'solve'; readonly range: SteppedRange; readonly target: number }

/** A study that is known to be sound: each of its trials makes a valid scenario. */
export interface StudyPlan extends StudyStart {
  /** Without `set` and `seed`. */
  readonly options: StudyOptions
  /** @internal */
  readonly question: Question
  /** Empty for `solve`, which chooses its trials as it goes. A ranking's or an audit's first is the base. */
  readonly trials: readonly Trial[]
}

/**
 * Reads what is asked of a scenario, a campaign or the bytes of a save.
 * Throws a `BalanceError`, `ScenarioError` or `SaveError` for anything that would fail later.
 */
export function planStudy(input: unknown, given: unknown, plugins: readonly Plugin[] = []): StudyPlan {
  const { set = {}, seed, ...options } = parseOptions(given)
  const start = openStart(input, set, seed, plugins)
  if (options.success !== undefined) compileSuccess(start.scenario, options.success)
  const { question, trials } = planQuestion(start, options)
  return { ...start, options, question, trials: trials.map((trial) => counting(options, trial)) }
}

/** The trial, made to count what the study does. */
export function counting({ success }: StudyOptions, trial: Trial): Trial {
  return success === undefined ? trial : { ...trial, success }
}

/** The battles to play of a trial, or the most; Infinity when only the precision ends it. */
export function battlesFor(plan: StudyPlan, { changes, against }: Trial): number {
  const { battles, precision, untilClear } = plan.options
  if (battles !== undefined) return battles
  if (precision && !untilClear) return Number.POSITIVE_INFINITY
  const sides = [changes, against ?? changes].flatMap((each) => Object.values(commandersOf(plan, each)))
  return (
    (sides.some((names) => names.includes('expert')) ? EXPERT_BATTLES : DEFAULT_BATTLES) * (untilClear ? PATIENCE : 1)
  )
}

function planQuestion(start: StudyStart, options: StudyOptions): Pick<StudyPlan, 'question' | 'trials'> {
  const { scenario } = start
  const { vary, compare, ladder } = options
  const checked = (changes: Changes): Changes => {
    const changed = changedStart(start, changes)
    if (options.success !== undefined) compileSuccess(changed, options.success)
    return changes
  }
  if (vary) {
    const axes = [
      ...(ladder ? [LADDER] : []),
      ...vary.map((axis) => ('values' in axis ? axis : axisOf(scenario, axis))),
    ]
    return { question: { kind: 'sweep', axes }, trials: gridOf(axes).map((set) => ({ changes: checked(set) })) }
  }
  if (ladder) {
    const trials = gridOf([LADDER]).map((rung) => {
      if (!compare) return { changes: rung }
      const changes = checked({ ...rung, ...compare })
      if (commandersOf(start, changes).player === rung[LADDER.path]) return { changes, against: rung }
      throw new BalanceError(`compare: the ladder sets ${LADDER.path}, so the change cannot`)
    })
    return { question: { kind: 'ladder' }, trials }
  }
  if (compare) return { question: { kind: 'compare' }, trials: [{ changes: checked(compare), against: {} }] }
  if (options.solve) return { question: planSolve(start, options, checked), trials: [] }
  const under = (options.under ?? []).flatMap((pattern) => plainPaths(scenario, pattern))
  if (options.audit) return planAudit(start, under, options.success)
  if (options.rank) {
    const nudges = findNudges(start, under)
    const pairs = nudges.map(({ path, from, to }) => ({
      changes: { [path]: to },
      against: { [path]: from },
      brief: true,
    }))
    return { question: { kind: 'rank', nudges }, trials: [{ changes: {} }, ...pairs] }
  }
  return { question: { kind: 'rate' }, trials: [{ changes: {} }] }
}

function planSolve(start: StudyStart, options: StudyOptions, check: (changes: Changes) => void): Question {
  const ranges = [options.solve ?? []].flat()
  const goal = goalOf(start, ranges, options)
  const [{ commander, rate }] = goal.targets
  const isSimple = ranges.length + goal.targets.length === 2 && !commander && options.tolerance === undefined
  const question: Question =
    isSimple && typeof rate === 'number' ? { kind: 'solve', range: goal.dials[0], target: rate } : { kind: 'fit', goal }
  for (const end of ['from', 'to'] as const) check(Object.fromEntries(ranges.map((range) => [range.path, range[end]])))
  return question
}

function planAudit(
  start: StudyStart,
  under: readonly string[],
  success?: string,
): Pick<StudyPlan, 'question' | 'trials'> {
  if (start.save) throw new BalanceError('audit: nothing can be taken out of a battle under way, so audit its scenario')
  const counted = success === undefined ? new Set<string>() : compileSuccess(start.scenario, success).units
  const found = findParts(start.scenario, under, counted)
  const pairs = found.parts.map(({ set }) => ({ changes: set, against: {}, brief: true }))
  return { question: { kind: 'audit', ...found }, trials: [{ changes: {} }, ...pairs] }
}

function plainPaths(scenario: Playable, pattern: string): string[] {
  if (!mayBePattern(pattern)) return [pattern]
  const inChapters = pattern.startsWith('chapters.')
  return matchPath(scenario, pattern).map(({ chapter, path }) => (inChapters ? `chapters.${chapter}.${path}` : path))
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
