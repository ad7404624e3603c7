import { describe, expect, test } from 'vitest'
import { halfWidth } from '../../src/balance/statistics/intervals.ts'
import { planStudy } from '../../src/balance/study/plan.ts'
import { holds, oneAttack, study, toTheDeath, winRateToTheDeath } from './duels.ts'

const hit = 'weapons.mine.hit'

describe('precision', () => {
  test('stops soon after the interval is tight enough', async () => {
    const { points, precision } = await study(oneAttack, { precision: 0.02 })
    expect(halfWidth(points[0].interval)).toBeLessThanOrEqual(0.02)
    // 1.96^2 x 0.3 x 0.7 / 0.02^2 = 2017
    expect(points[0].battles).toBeLessThanOrEqual(2300)
    expect(precision).toEqual({ asked: 0.02, reached: true })
  })

  test('still covers the truth about 95 times in 100, though it looks before it stops', async () => {
    let covering = 0
    for (let seed = 0; seed < 150; seed++) {
      const { points } = await study(oneAttack, { seed: String(seed), set: { [hit]: 15 }, precision: 0.04 })
      covering += Number(holds(points[0].interval, 0.15))
    }
    // 142.5 are expected, give or take 2.7.
    expect(covering).toBeGreaterThanOrEqual(134)
  })

  test('gives each point what it needs', async () => {
    const { points } = await study(oneAttack, { precision: 0.03, vary: [{ path: hit, values: [50, 100] }] })
    expect(points.map(({ battles }) => battles)).toEqual([1100, 100])
  })

  test('says so when the limit on battles comes first', async () => {
    const { points, precision } = await study(oneAttack, { precision: 0.01, battles: 250 })
    expect([points[0].battles, precision?.reached]).toEqual([250, false])
  })
})

describe('a sweep', () => {
  const valuesOf = (path: string, from: number, to: number, step?: number) =>
    planStudy(oneAttack, { vary: [{ path, from, to, step }] }).trials.map(({ changes }) => changes[path])

  test('includes both ends, with no noise from binary fractions', () => {
    expect(valuesOf('tuning.critMultiplier', 0.1, 0.7, 0.2)).toEqual([0.1, 0.3, 0.5, 0.7])
    expect(valuesOf('tuning.critMultiplier', 1, 1.3, 0.1)).toEqual([1, 1.1, 1.2, 1.3])
    expect(valuesOf(hit, 0, 10, 4)).toEqual([0, 4, 8, 10])
    expect(valuesOf(hit, 5, 5, 1)).toEqual([5])
  })

  test('chooses a step that suits the path', () => {
    expect(valuesOf(hit, 3, 6)).toEqual([3, 4, 5, 6])
    expect(valuesOf('tuning.critMultiplier', 1, 5)).toEqual([1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5])
  })

  test('of two paths finds the exact rate of each cell', async () => {
    const vary = [
      { path: hit, from: 20, to: 60, step: 40 },
      { path: 'weapons.theirs.hit', values: [10, 90] },
    ]
    const { points } = await study(toTheDeath, { vary, battles: 2000 })
    const cells = [
      [20, 10],
      [20, 90],
      [60, 10],
      [60, 90],
    ]
    expect(points.map(({ set }) => Object.values(set))).toEqual(cells)
    for (const [place, [mine, theirs]] of cells.entries()) {
      expect(Math.abs(points[place].winRate - winRateToTheDeath(mine / 100, theirs / 100))).toBeLessThan(0.035)
    }
  })
})

describe('a comparison', () => {
  test('finds a change too small for two separate intervals to show', async () => {
    const { points, comparison } = await study(oneAttack, { compare: { [hit]: 32 } })
    expect(points.map(({ set }) => set)).toEqual([{}, { [hit]: 32 }])
    expect(points[0].interval[1]).toBeGreaterThan(points[1].interval[0])
    expect(comparison?.significant).toBe(true)
    expect(comparison?.difference).toBeCloseTo(points[1].winRate - points[0].winRate, 12)
  })

  test('calls a change that does nothing noise', async () => {
    const { comparison } = await study(oneAttack, { compare: { 'tuning.critMultiplier': 2 }, battles: 200 })
    expect(comparison).toMatchObject({ difference: 0, gained: 0, lost: 0, significant: false })
  })

  test('covers the exact difference at least 95 times in 100', async () => {
    const compare = { [hit]: 40, 'weapons.theirs.hit': 80 }
    const truth = winRateToTheDeath(0.4, 0.8) - winRateToTheDeath()
    let covering = 0
    for (let seed = 0; seed < 150; seed++) {
      const { comparison } = await study(toTheDeath, { seed: String(seed), compare, battles: 100 })
      covering += Number(holds(comparison?.interval ?? [], truth))
    }
    expect(covering).toBeGreaterThanOrEqual(137)
  })
})

describe('solving', () => {
  test('finds the value on a rising curve, and brackets the truth', async () => {
    const { solved } = await study(oneAttack, { solve: { path: hit, from: 0, to: 100 }, target: 0.72 })
    expect(solved?.status).toBe('found')
    expect(Number.isInteger(solved?.value)).toBe(true)
    expect(Math.abs((solved?.value ?? 0) - 72)).toBeLessThanOrEqual(3)
    expect(holds(solved?.between ?? [], 72)).toBe(true)
    expect(halfWidth(solved?.between ?? [0, 100])).toBeLessThanOrEqual(5)
  })

  test('finds it on a falling one', async () => {
    // 0.3 / (1 - 0.7 x (1 - q)) is 0.5 at q = 3/7.
    const { solved } = await study(toTheDeath, { solve: { path: 'weapons.theirs.hit', from: 5, to: 100 } })
    expect(holds(solved?.between ?? [], 300 / 7)).toBe(true)
    expect(holds(solved?.interval ?? [], 0.5)).toBe(true)
  })

  test('takes decimals where the path does', async () => {
    // The hit chance is 30 + 20 x hitPerSkill, and crits change nothing as any hit kills.
    const solve = { path: 'tuning.hitPerSkill', from: 0, to: 3 }
    const { solved } = await study(oneAttack, { set: { 'units.A.stats.skill': 20 }, solve, target: 0.6 })
    expect(Math.abs((solved?.value ?? 0) - 1.5)).toBeLessThan(0.2)
  })

  test('says so when the rate steps over the target', async () => {
    // Below 10 might, a hit no longer kills.
    const solve = { path: 'weapons.mine.might', from: 1, to: 40 }
    const { solved } = await study(oneAttack, { set: { [hit]: 80 }, solve, battles: 200 })
    expect(solved).toMatchObject({ status: 'stepped', between: [9, 10], value: 10 })
  })

  test('says so when the range holds none', async () => {
    const { solved } = await study(oneAttack, { solve: { path: hit, from: 0, to: 30 }, battles: 200 })
    expect(solved).toMatchObject({ status: 'none', value: null, closest: 30, between: null })
  })
})

describe('a ranking', () => {
  test('puts first what decides the duel, and calls the rest noise', async () => {
    const { ranking = [], points } = await study(oneAttack, { rank: true, under: ['weapons'], battles: 600 })
    expect(points).toHaveLength(1)
    const clear = ranking.filter(({ significant }) => significant)
    expect(clear).toMatchObject([
      { path: 'weapons.mine.might', value: 10, from: 9, to: 11 },
      { path: hit, value: 30, from: 27, to: 33 },
    ])
    expect(holds(clear[0].interval, 0.3) && holds(clear[1].interval, 0.06)).toBe(true)
    expect(ranking.slice(0, 2)).toEqual(clear)
  })

  test('widens each interval for the number of comparisons', async () => {
    const effectAmong = async (under: string) =>
      (await study(oneAttack, { rank: true, under: [under], battles: 300 })).ranking?.find(({ path }) => path === hit)
    const [alone, among] = [await effectAmong(hit), await effectAmong('weapons')]
    expect(among?.difference).toBe(alone?.difference)
    expect(halfWidth(among?.interval ?? [0, 0])).toBeGreaterThan(1.25 * halfWidth(alone?.interval ?? [0, 1]))
  })

  test('nudges what the scenario uses, and nothing else', () => {
    const { question } = planStudy(oneAttack, { rank: true })
    const nudges = new Map(question.kind === 'rank' ? question.nudges.map((nudge) => [nudge.path, nudge]) : [])
    expect(nudges.get('tuning.critMultiplier')).toMatchObject({ from: 2.7, to: 3.3 })
    expect(nudges.get('units.A.stats.skill')).toMatchObject({ from: 0, to: 1 })
    expect(nudges.has('terrain.plains.evasionBonus')).toBe(true)
    const unused =
      /maxStamina|killExp|rainBow|poison|acuity|stats\.magic|^cards|^skills|forest|^weapons\.(?!mine|theirs)/
    expect([...nudges.keys()].filter((path) => unused.test(path))).toEqual([])
  })
})

test.each([
  [[0.2, 0.4], 'inside'],
  [[0.3, 0.6], 'inconclusive'],
  [[0.29, 0.31], 'inconclusive'],
  [[0.5, 0.7], 'outside'],
  [[0, 0.2], 'outside'],
] as const)('a rate of 0.3 against the bounds %j is %s', async (bounds, verdict) => {
  expect((await study(oneAttack, { expect: bounds, battles: 500 })).expect?.verdict).toBe(verdict)
})

test('a sweep is judged by its worst point', async () => {
  const report = await study(oneAttack, {
    vary: [{ path: hit, values: [30, 50, 90] }],
    expect: [0.1, 0.5],
    battles: 300,
  })
  expect(report.expect).toMatchObject({ verdict: 'outside', verdicts: ['inside', 'inconclusive', 'outside'] })
})

test.each([
  [{ vary: [{ path: 'weapons.mine.hti', from: 1, to: 2 }] }, /weapons\.mine\.hti/],
  [{ vary: [{ path: hit, from: 9, to: 1 }] }, /must rise/],
  [{ vary: [{ path: hit, from: 1, to: 9, step: 0 }] }, /step must be above 0/],
  [{ vary: [{ path: hit, from: 1, to: 9, step: 0.5 }] }, /only whole numbers/],
  [{ vary: [{ path: 'melee', from: 1, to: 2 }] }, /holds a number/],
  [{ vary: [{ path: 'units.A.stats.hp', from: -2, to: 9 }] }, /units\.A\.stats\.hp/],
  [{ vary: [{ path: 'melee', values: ['classic', 'modern'] }] }, /modern/],
  [{ vary: [{ path: 'tuning.critMultiplier', from: 1, to: 9, step: 1e-6 }] }, /8000001 points/],
  [
    {
      vary: [
        { path: hit, values: [1] },
        { path: hit, values: [2] },
      ],
    },
    /two different paths/,
  ],
  [{ compare: { seed: '2' } }, /seed/],
  [{ solve: { path: hit, from: 3, to: 3 } }, /more than one value/],
  [{ solve: { path: hit, from: 1, to: 3 }, target: 50 }, /target: must be from 0 to 1/],
  [{ solve: { path: hit, from: 1, to: 3 }, rank: true }, /solve and rank/],
  [{ solve: { path: hit, from: 1, to: 3 }, shard: { index: 1, count: 2 } }, /cannot be sharded/],
  [{ precision: 0.01, shard: { index: 1, count: 2 } }, /cannot be sharded/],
  [{ shard: { index: 3, count: 2 } }, /shard: must be from 1/],
  [{ target: 0.5 }, /needs solve/],
  [{ rank: true, under: ['cards'] }, /uses no number/],
  [{ rank: true, under: ['units.C'] }, /units\.C/],
  [{ expect: [0.7, 0.5] }, /low bound/],
  [{ precision: 0 }, /precision/],
  [{ battles: 0 }, /battles: must be at least 1/],
  [{ batles: 5 }, /batles/],
])('%j is refused before any battle', (options, message) => {
  expect(() => planStudy(oneAttack, options)).toThrow(message)
})
