/** The standard normal deviate that leaves 2.5% in each tail. */
export const Z_95 = 1.959963984540054

/** The point of `[low, high]` at which a test that holds at `low` stops holding. */
export function boundary(low: number, high: number, holds: (value: number) => boolean): number {
  let inside = low
  let outside = high
  for (let halvings = 0; halvings < 60; halvings++) {
    const middle = (inside + outside) / 2
    if (holds(middle)) inside = middle
    else outside = middle
  }
  return inside
}

/** P(|Z| > z), by the series whose terms are all positive. */
function twoSidedTail(z: number): number {
  let term = z
  let sum = 0
  for (let odd = 3; sum + term !== sum; odd += 2) {
    sum += term
    term *= (z * z) / odd
  }
  return 1 - sum * Math.sqrt(2 / Math.PI) * Math.exp((-z * z) / 2)
}

/** The deviate at which so many intervals all hold at once at least 95 times in 100 (Bonferroni). */
export function jointDeviate(comparisons: number): number {
  return comparisons <= 1 ? Z_95 : boundary(0, 8, (z) => twoSidedTail(z) > 0.05 / comparisons)
}
