// Stopping early, on coin tosses. bench/lab.ts has the long version.
import { mean } from 'simple-statistics'
import { expect, test } from 'vitest'
import { coinStudies } from '../../bench/coin-player.ts'
import { exactInterval } from '../../src/balance/statistics/intervals.ts'

const compare = { 'units.A.stats.hp': 31 }
const coin = (base: number, changed: number) => ({
  chance: (changes) => (changes['units.A.stats.hp'] ? changed : base),
})
const shareOf = (all, holds) => all.filter(holds).length / all.length

test('the exact interval is that of the tables', () => {
  expect(exactInterval(5, 20, 0.05)).toEqual([expect.closeTo(0.0866, 4), expect.closeTo(0.491, 4)])
  expect(exactInterval(0, 10, 0.05)).toEqual([0, expect.closeTo(1 - 0.025 ** 0.1, 9)])
  expect(exactInterval(5000, 10_000, 0.05)).toEqual([expect.closeTo(0.4902, 4), expect.closeTo(0.5098, 4)])
})

test('a change that does nothing is called clear at most 5 times in 100', async () => {
  const all = await coinStudies(coin(0.5, 0.5), { compare, untilClear: true, battles: 500 }, 200)
  expect(shareOf(all, ({ comparison }) => comparison.significant)).toBeLessThanOrEqual(0.05)
  expect(all.every(({ untilClear, points }) => untilClear.clear || points[0].battles === 500)).toBe(true)
})

test('a large change is found in a few dozen seeds', async () => {
  const all = await coinStudies(coin(0.3, 0.7), { compare, untilClear: true }, 30)
  expect(shareOf(all, ({ comparison }) => comparison.interval[0] > 0)).toBe(1)
  expect(mean(all.map(({ comparison }) => comparison.pairs))).toBeLessThan(100)
})

test.each([
  [0.549, [0.55, 1], 'inside'],
  [0.996, [0.995, 1], 'outside'],
])('a gate at a rate of %f within %j is wrongly %s at most 5 times in 100', async (rate, bounds, wrong) => {
  const all = await coinStudies(coin(rate, rate), { expect: bounds, untilClear: true, battles: 500 }, 150)
  expect(shareOf(all, (each) => each.expect.verdict === wrong)).toBeLessThanOrEqual(0.05)
})

test('a gate that is plainly met or missed says so early', async () => {
  for (const [rate, verdict] of [
    [0.75, 'inside'],
    [0.2, 'outside'],
  ]) {
    const [{ expect: gate, points }] = await coinStudies(coin(rate, rate), { expect: [0.5, 1], untilClear: true }, 1)
    expect([gate.verdict, points[0].battles < 200]).toEqual([verdict, true])
  }
})

test('a precision ends a comparison that will never be clear', async () => {
  const alike = { ...coin(0.5, 0.5), sharedLuck: 1 }
  const [{ untilClear, precision, points }] = await coinStudies(alike, { compare, untilClear: true, precision: 0.1 }, 1)
  expect([untilClear.clear, precision.reached, points[0].battles < 400]).toEqual([false, true, true])
})
