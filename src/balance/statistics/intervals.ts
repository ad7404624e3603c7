/** The z-score that leaves 2.5% in each tail. */
export const Z_95: number = 1.959963984540054

export type Interval = readonly [low: number, high: number]

/** The Wilson score interval of a proportion; 95% unless another z-score is given. `[0, 1]` with no trials. */
export function wilsonInterval(successes: number, trials: number, z: number = Z_95): Interval {
  if (trials === 0) return [0, 1]
  const weight = trials + z * z
  const centre = (successes + (z * z) / 2) / weight
  const margin = (z / weight) * Math.sqrt((successes * (trials - successes)) / trials + (z * z) / 4)
  return [successes === 0 ? 0 : centre - margin, successes === trials ? 1 : centre + margin]
}

/**
 * The interval of a difference between two win rates measured on the same seeds, where `gained` seeds were won only
 * by the second and `lost` only by the first.
 *
 * It is Tango's score interval with a continuity correction. The usual `mean +/- z * error` shrinks to nothing when
 * few seeds differ; this one keeps its level there, and leaves out 0 about when McNemar's exact test does.
 */
export function pairedInterval(gained: number, lost: number, pairs: number, z: number = Z_95): Interval {
  if (pairs === 0) return [-1, 1]
  // Subtracting from 0 rather than negating keeps a bound of zero from being -0.
  return [0 - upperBound(lost, gained, pairs, z), upperBound(gained, lost, pairs, z)]
}

/**
 * The Clopper-Pearson interval of a proportion, which misses at most `risk` of the time. Wilson's is narrower, but
 * at a small risk it misses too often near 0 and 1.
 */
export function exactInterval(successes: number, trials: number, risk: number): Interval {
  const upper = (count: number): number =>
    count === trials ? 1 : bisect(count / trials, 1, (rate) => chanceOfAtMost(count, trials, rate) > risk / 2)
  return [1 - upper(trials - successes), upper(successes)]
}

/** Terms are summed outwards from the likeliest count, in proportion to its chance, until they no longer matter. */
function chanceOfAtMost(count: number, trials: number, rate: number): number {
  const odds = rate / (1 - rate)
  const mode = Math.min(trials, Math.floor((trials + 1) * rate))
  let [atMost, all] = [0, 0]
  const add = (at: number, weight: number): void => {
    all += weight
    if (at <= count) atMost += weight
  }
  for (let at = mode, weight = 1; at >= 0 && weight > 1e-18; weight *= at / ((trials - at + 1) * odds), at--)
    add(at, weight)
  for (let at = mode + 1, weight = 1; at <= trials && weight > 1e-18; at++) {
    weight *= ((trials - at + 1) * odds) / at
    add(at, weight)
  }
  return atMost / all
}

/** Newcombe's interval of the second rate less the first, from their own intervals. */
export function unpairedInterval(first: number, [a, b]: Interval, second: number, [c, d]: Interval): Interval {
  const reach = (one: number, other: number): number => Math.sqrt(one * one + other * other)
  return [second - first - reach(second - c, b - first), second - first + reach(d - second, first - a)]
}

export function leavesOutZero([low, high]: Interval): boolean {
  return low > 0 || high < 0
}

function upperBound(gained: number, lost: number, pairs: number, z: number): number {
  const plausible = (difference: number): boolean => {
    // The likeliest chance of a lost seed, given this difference, is the root of a quadratic.
    const linear = (2 * pairs - gained + lost) * difference - gained - lost
    const constant = -lost * difference * (1 - difference)
    const lostChance = (Math.sqrt(Math.max(0, linear * linear - 8 * pairs * constant)) - linear) / (4 * pairs)
    const variance = pairs * (2 * lostChance + difference * (1 - difference))
    return pairs * difference - (gained - lost) - 1 <= z * Math.sqrt(Math.max(0, variance))
  }
  return plausible(1) ? 1 : bisect((gained - lost) / pairs, 1, plausible)
}

/** The point of `[low, high]` at which a test that holds at `low` stops holding. */
function bisect(low: number, high: number, holds: (value: number) => boolean): number {
  let inside = low
  let outside = high
  for (let halvings = 0; halvings < 60; halvings++) {
    const middle = (inside + outside) / 2
    if (holds(middle)) inside = middle
    else outside = middle
  }
  return inside
}

export function halfWidth([low, high]: Interval): number {
  return (high - low) / 2
}
