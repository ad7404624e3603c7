// The search for a target win rate. It assumes nothing of the curve: it scans the range, then narrows in on the
// first place where the rate passes the target, rising or falling.
import type { Interval } from '../statistics/intervals.ts'
import { type SteppedRange, valueAt } from './stepped-range.ts'

const SCAN_GAPS = 6
/** A gap is worth another probe while it is more than this part of the bracket being searched. */
const FINENESS = 8

/** The win rate at one step of the range. */
export interface Probe {
  readonly index: number
  readonly winRate: number
  readonly interval: Interval
}

export interface Solved {
  readonly path: string
  readonly target: number
  /**
   * `found`: the rate at `value` can't be told from the target. `stepped`: the rate jumps over the target between the
   * two neighbouring values of `between`, and `value` is the closer. `none`: every value tried misses on one side.
   * `unfinished`: the search was interrupted.
   */
  readonly status: 'found' | 'stepped' | 'none' | 'unfinished'
  /** Null when the range holds none or the search is unfinished. */
  readonly value: number | null
  /** The value tried that came closest, whose figures `winRate` and `interval` are. */
  readonly closest: number
  readonly winRate: number
  readonly interval: Interval
  /** Where the answer lies: between the nearest values that clearly miss on each side, or the ends of the range. */
  readonly between: Interval | null
  /** Other stretches in which the rate clearly passes the target. */
  readonly alsoBetween: readonly Interval[]
  /** The rate at `value` on seeds that the search never played. */
  readonly check?: { readonly battles: number; readonly winRate: number; readonly interval: Interval }
}

/** Probes whose intervals hold the target, with the neighbours that miss it. */
interface Bracket {
  readonly probes: readonly Probe[]
  readonly touches: boolean
  readonly crosses: boolean
}

function sideOf({ interval: [low, high] }: Probe, target: number): number {
  return Number(low > target) - Number(high < target)
}

/** Those that clearly cross the target come first. */
function findBrackets(probes: readonly Probe[], target: number): Bracket[] {
  const sides = probes.map((probe) => sideOf(probe, target))
  const misses = [-1, ...sides.flatMap((side, place) => (side === 0 ? [] : [place])), probes.length]
  const brackets = misses.slice(1).map((right, gap): Bracket => {
    const left = misses[gap]
    const crosses = left >= 0 && right < probes.length && sides[left] !== sides[right]
    return { probes: probes.slice(Math.max(0, left), right + 1), touches: right - left > 1, crosses }
  })
  return [...brackets.filter(({ crosses }) => crosses), ...brackets.filter((one) => one.touches && !one.crosses)]
}

/** On a plateau of equal rates, its middle. */
function closestOf(probes: readonly Probe[], target: number): Probe {
  const miss = (probe: Probe): number => Math.abs(probe.winRate - target)
  const least = Math.min(...probes.map(miss))
  const tied = probes.filter((probe) => miss(probe) === least)
  return tied[(tied.length - 1) >> 1]
}

/** The steps to measure next, given those measured in rising order; none once the search is over. */
export function nextIndexes(probes: readonly Probe[], { last }: SteppedRange, target: number): number[] {
  if (probes.length === 0) {
    return [...new Set(Array.from({ length: SCAN_GAPS + 1 }, (_, gap) => Math.round((last * gap) / SCAN_GAPS)))]
  }
  const [bracket] = findBrackets(probes, target)
  if (!bracket) {
    // A peak or a dip could reach the target between two probes.
    const closest = closestOf(probes, target)
    const level = probes.every((probe) => probe.winRate === closest.winRate)
    return level ? [] : midpoints(probes, last / FINENESS ** 2, (a, b) => a === closest || b === closest)
  }
  const width = bracket.probes[bracket.probes.length - 1].index - bracket.probes[0].index
  return midpoints(bracket.probes, width / FINENESS, (a, b) => {
    const straddles = (a.winRate - target) * (b.winRate - target) < 0
    return straddles || sideOf(a, target) !== sideOf(b, target)
  })
}

function midpoints(probes: readonly Probe[], finest: number, wanted: (a: Probe, b: Probe) => boolean): number[] {
  return probes.slice(1).flatMap((right, place) => {
    const left = probes[place]
    const wide = right.index - left.index > Math.max(1, finest)
    return wide && wanted(left, right) ? [Math.floor((left.index + right.index) / 2)] : []
  })
}

export function concludeSearch(
  probes: readonly Probe[],
  range: SteppedRange,
  target: number,
  finished: boolean,
): Solved {
  const [bracket, ...others] = findBrackets(probes, target)
  const bounds = (one: Bracket): Interval => [
    valueAt(range, one.probes[0].index),
    valueAt(range, one.probes[one.probes.length - 1].index),
  ]
  const fitting = bracket?.touches ? bracket.probes.filter((probe) => sideOf(probe, target) === 0) : bracket?.probes
  const { index, winRate, interval } = closestOf(fitting ?? probes, target)
  const closest = valueAt(range, index)
  const verdict = bracket?.touches ? 'found' : 'stepped'
  return {
    path: range.path,
    target,
    status: finished ? (bracket ? verdict : 'none') : 'unfinished',
    value: finished && bracket ? closest : null,
    closest,
    winRate,
    interval,
    between: finished && bracket ? bounds(bracket) : null,
    alsoBetween: others.filter(({ crosses }) => crosses).map(bounds),
  }
}
