// The search for several targets.
import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { coinStudies } from '../../bench/coin-player.ts'
import { planStudy, runStudy } from '../../src/balance/index.ts'
import { balanceCsv, balanceHtml, balanceText } from '../../src/balance/report/index.ts'
import { CmaEs } from '../../src/balance/statistics/cma-es.ts'
import { inlineRunner, oneAttack, study } from './duels.ts'

const [hp, skill, speed] = ['hp', 'skill', 'speed'].map((stat) => `units.A.stats.${stat}`)
/** They start at 30, 10 and 10. */
const solve = [
  { path: hp, from: 10, to: 60 },
  { path: skill, from: 0, to: 30 },
  { path: speed, from: 0, to: 30 },
]
/** A novice wins by HP alone, a veteran by skill alone, and speed does nothing. */
const coin = {
  chance: (changes) =>
    changes['commanders.player'] === 'novice' ? (changes[hp] ?? 30) / 100 : (changes[skill] ?? 10) / 30,
}
const target = [
  { commander: 'novice', rate: 0.45 },
  { commander: 'veteran', rate: [0.8, 1] },
]

test('CMA-ES follows a narrow, slanting valley to its end', () => {
  const cost = ([x, y]) => (x + y - 3) ** 2 + 1000 * (x - y - 1) ** 2
  const strategy = new CmaEs([-5, 5], 1, 8, seedrandom.tychei('valley'))
  for (let generation = 0; generation < 90; generation++) strategy.tell(strategy.ask().map(cost))
  expect(strategy.ask()[0]).toEqual([expect.closeTo(2, 3), expect.closeTo(1, 3)])
})

test('it meets both targets, leaves alone what does nothing, and checks on seeds that it never searched', async () => {
  const orders = []
  const [{ solution, points }] = await coinStudies(coin, { solve, target, battles: 4000 }, 1, (order) =>
    orders.push(order),
  )
  expect(solution.status).toBe('found')
  // The least that will do is 43 and 24.
  expect(Math.abs(solution.set[hp] - 43)).toBeLessThanOrEqual(2)
  expect([24, 25]).toContain(solution.set[skill])
  expect(solution.changes[2]).toEqual({ path: speed, from: 10, to: 10 })
  expect(points.map(({ set }) => set)).toEqual(
    target.map(({ commander }) => ({ ...solution.set, 'commanders.player': commander })),
  )
  const searched = Math.max(...orders.slice(0, -2).map(({ to }) => to))
  expect(orders.slice(-2).map(({ from, to }) => [from >= searched, to - from])).toEqual([
    [true, 4000],
    [true, 4000],
  ])
})

test('it says so when the ranges hold no answer', async () => {
  const [report] = await coinStudies(
    coin,
    { solve: solve.slice(0, 1), target: [{ commander: 'novice', rate: 0.9 }] },
    1,
  )
  expect(report.solution).toMatchObject({ status: 'none', targets: [{ met: false }] })
  expect(report.solution.set[hp]).toBeGreaterThan(55)
  expect(balanceText(report)).toContain('No change was found that meets the target.')
})

test('in real battles it passes over values that make no scenario together, and is in every report', async () => {
  const ranges = ['min', 'max'].map((end) => ({ path: `weapons.mine.range.${end}`, from: 1, to: 2 }))
  const options = {
    solve: [{ path: 'weapons.mine.hit+', from: -30, to: 70, step: 50 }, ...ranges],
    target: 1,
    battles: 40,
  }
  const report = await study(oneAttack, options)
  expect(Object.values(report.solution.set)).toEqual([70, 1, 1])
  expect(balanceText(report)).toContain('meets the target: weapons.mine.hit += 70,')
  expect(balanceCsv(report)).toMatch(/target,met,status.*,1,true,found/s)
  expect(balanceHtml(report, oneAttack)).toContain('Change to')
})

test.each([0, 1, 3])('interrupted after %i rounds, it claims nothing', async (rounds) => {
  const plan = planStudy(oneAttack, {
    solve: { path: 'weapons.mine.hit', from: 0, to: 100 },
    tolerance: 0.02,
    battles: 20,
  })
  const inner = inlineRunner(plan)
  let played = 0
  const runner = {
    get interrupted() {
      return played >= rounds
    },
    run: (orders) => inner.run(orders, played++),
  }
  const report = await runStudy(plan, runner)
  expect([played, report.interrupted, report.solution?.status]).toEqual([
    rounds,
    true,
    rounds ? 'unfinished' : undefined,
  ])
  expect(balanceText(report)).toContain('Interrupted')
})
