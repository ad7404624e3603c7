// What a search over several paths, or for several targets, may change and must meet.
import type { CommanderName } from '../../../components/definitions/vocabulary.ts'
import { valueBefore } from '../../campaign/change-campaign.ts'
import { BalanceError } from '../batch/errors.ts'
import type { Interval } from '../statistics/intervals.ts'
import type { PathRange, StudyOptions, Target } from './options.ts'
import type { StudyStart } from './start.ts'
import { roundOffNoise, type SteppedRange, steppedRangeOf, valueAt } from './stepped-range.ts'

const SOLVE_STEPS = 100
const DEFAULT_TARGET = 0.5
const DEFAULT_TOLERANCE = 0.02

/** A range, and the value that changes nothing, which may lie outside it or between its steps. */
export interface Dial extends SteppedRange {
  readonly base: number
}

export interface Goal {
  readonly dials: readonly Dial[]
  readonly targets: readonly Target[]
  readonly tolerance: number
}

function solveRangeOf({ scenario }: StudyStart, given: PathRange): SteppedRange {
  const range = steppedRangeOf(scenario, given, SOLVE_STEPS)
  if (range.last === 0) throw new BalanceError(`${range.path}: solve needs a range of more than one value`)
  return range
}

export function goalOf(start: StudyStart, ranges: readonly PathRange[], { target, tolerance }: StudyOptions): Goal {
  const dials = ranges.map((given, index): Dial => {
    if (ranges.findIndex(({ path }) => path === given.path) < index)
      throw new BalanceError(`${given.path}: solve takes each path once`)
    const range = solveRangeOf(start, given)
    const base = valueBefore(start.scenario, given.path)
    return { ...range, base: typeof base === 'number' ? roundOffNoise(base) : range.from }
  })
  const targets = typeof target === 'object' ? target : [{ rate: target ?? DEFAULT_TARGET }]
  const seen = new Set<CommanderName | undefined>()
  for (const { commander } of targets) {
    if (seen.has(commander)) throw new BalanceError(`target: ${commander ?? 'the win rate'} is given two targets`)
    seen.add(commander)
  }
  return { dials, targets, tolerance: tolerance ?? DEFAULT_TOLERANCE }
}

/** The nearest of its steps, or its base if that is nearer and a value that it could take. */
export function snap(dial: Dial, value: number): number {
  const { from, to, step, last, base } = dial
  const stepped = valueAt(dial, Math.max(0, Math.min(last, Math.round((value - from) / step))))
  const isLegal = base >= from && base <= to && (Number.isInteger(base) || !Number.isInteger(step))
  return isLegal && Math.abs(base - value) < Math.abs(stepped - value) ? base : stepped
}

/** The size of a change: the sum of how far each path moves, as a share of its range. */
export function sizeOf(dials: readonly Dial[], values: readonly number[]): number {
  return dials.reduce((sum, { from, to, base }, index) => sum + Math.abs(values[index] - base) / (to - from), 0)
}

/** How far an interval lies from the rates that meet a target; 0 if it touches them. */
export function missOf({ rate }: Target, tolerance: number, [low, high]: Interval): number {
  const [least, most] = typeof rate === 'number' ? [rate - tolerance, rate + tolerance] : rate
  return Math.max(0, roundOffNoise(least - high), roundOffNoise(low - most))
}
