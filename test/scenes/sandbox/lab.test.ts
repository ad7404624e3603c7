import { expect, test } from 'vitest'
import { deathMarks } from '../../../scenes/sandbox/lab/deaths.ts'
import { ask, FIRST_QUESTION, type Question, rangeAround } from '../../../scenes/sandbox/lab/question.ts'
import { carryOut } from '../../../scenes/sandbox/lab/study-run.ts'
import { battlesIn, changesNothing, nameOf, seedOf } from '../../../scenes/sandbox/lab/variants.ts'
import { watch, withAnswer } from '../../../scenes/sandbox/meter/watch.ts'
import type { Sandbox } from '../../../scenes/sandbox/state/sandbox.ts'
import { undo } from '../../../scenes/sandbox/state/time-travel.ts'
import { getPath, parseScenario } from '../../../src/index.ts'
import { begin, click, settle } from './hand-play.ts'
import { coinToss, crewHere, fighter, NEVER, yard } from './skirmishers.ts'

const range = (path: string, from: number, to: number) => ({ path, from: `${from}`, to: `${to}`, step: '' })
const MIGHT = range('weapons.blade.might', 9, 10)

function study(
  sandbox: Sandbox,
  question: Partial<Question>,
  signal = NEVER,
  onProgress = (_: { done: number }) => {},
) {
  const asked = ask({ ...FIRST_QUESTION, battles: '5', ...question }, sandbox.document)
  return carryOut(asked, { planners: crewHere(1), players: crewHere() }, signal, onProgress)
}

test('a number is swept around its value, within what is legal', () => {
  const scenario = parseScenario(yard([fighter('Ada', 'player', [0, 0], 40), fighter('Rex', 'enemy', [2, 0], 2)]))
  expect(rangeAround(scenario, 'units.Ada.stats.hp')).toMatchObject({ from: '20', to: '60', step: '4' })
  expect(rangeAround(scenario, 'units.Rex.stats.hp')).toMatchObject({ from: '1', to: '11', step: '1' })
  expect(rangeAround(scenario, 'weapons.blade.crit').from).toBe('0')
  expect(rangeAround(scenario, 'weapons.bla')).toEqual({ path: 'weapons.bla', from: '', to: '', step: '' })
})

test.each<[Partial<Question>, string]>([
  [{ kind: 'sweep' }, 'Choose a number'],
  [{ kind: 'sweep', ranges: [{ ...MIGHT, to: 'ten' }] }, 'To needs a number, not "ten".'],
  [{ kind: 'sweep', ranges: [range('weapons.blade.mihgt', 1, 2)] }, 'might'],
  [{ kind: 'solve', ranges: [MIGHT], targets: [{ commander: null, percent: '150' }] }, 'from 0 to 100%'],
  [{ kind: 'compare' }, 'Change something under Tune or Rules first.'],
  [{ success: 'rounds <' }, 'success'],
])('%j is refused with its cause', async (question, cause) => {
  await expect((async () => study(begin(coinToss()), question))()).rejects.toThrow(cause)
})

test.each<Partial<Question>>([
  { kind: 'rate', isLadder: true },
  { kind: 'sweep', ranges: [MIGHT] },
  { kind: 'sweep', ranges: [MIGHT], isFromNow: true },
  { kind: 'sweep', ranges: [range('units.@enemy.stats.hp+', 0, 1)] },
  { kind: 'compare' },
])('each battle of %j opens as it was counted, and Undo brings the fight back', async (question) => {
  const units = [fighter('Ada', 'player', [1, 1], 20), fighter('Rex', 'enemy', [3, 1], 20)]
  const sandbox = begin(yard(units, { tuning: { expertBudget: 5 } }))
  sandbox.change('weapons.blade.hit', 60)
  click(sandbox, [1, 1], [1, 2], [1, 2])
  const [draft, hash] = [sandbox.draft, sandbox.battle.hash()]
  const { origin, report, variants } = await study(sandbox, question)
  expect(variants.map(({ set }) => set)).toEqual(report.points.map(({ set }) => set))
  for (const at of [0, variants.length - 1]) {
    const watched = { victories: 0, rounds: 0, dealt: 0 }
    for (let nth = 1; nth <= battlesIn(variants[at]); nth++) {
      watch(sandbox, origin, variants[at].set, seedOf(variants[at], nth)!)
      settle(sandbox)
      watched.victories += Number(sandbox.battle.result?.outcome === 'victory')
      watched.rounds += sandbox.battle.stats.rounds / 5
      watched.dealt += sandbox.battle.unit('Ada').damageDealt / 5
      undo(sandbox)
      expect([sandbox.draft, sandbox.battle.hash()]).toEqual([draft, hash])
    }
    const { victories, rounds, units } = report.points[at]
    expect(watched).toEqual({
      victories,
      rounds: expect.closeTo(rounds.mean),
      dealt: expect.closeTo(units[0].damageDealt),
    })
  }
  expect([0, 6, 1.5].map((nth) => seedOf(variants[0], nth))).toEqual([null, null, null])
})

test('a battle of an audit opens without what was taken away', async () => {
  const sandbox = begin(
    yard([
      fighter('Ada', 'player', [1, 1], 10),
      fighter('Bo', 'player', [0, 0], 10),
      fighter('Rex', 'enemy', [3, 1], 20),
    ]),
  )
  const { origin, report, variants } = await study(sandbox, { kind: 'audit' })
  const { set } = report.audit!.parts.find(({ id }) => id === 'Bo')!
  const variant = variants.find((each) => JSON.stringify(each.set) === JSON.stringify(set))!
  watch(sandbox, origin, variant.set, seedOf(variant, 2)!)
  expect([sandbox.battle.seed, sandbox.battle.units().map(({ id }) => id)]).toEqual(['1-1', ['Ada', 'Rex']])
  expect(sandbox.ui.notice?.text).toMatch(/version that was measured.*Undo/)
  expect(variants.map((each) => nameOf(each, report))).toEqual([
    'Unchanged',
    'Without Ada',
    'Without Bo',
    "Without the player's blade",
    "Without the enemy's blade",
  ])
})

test('a cancelled study keeps the battles that were finished', async () => {
  const stopper = new AbortController()
  let counted = 0
  const { report, variants } = await study(begin(coinToss()), { battles: '1,000,000' }, stopper.signal, ({ done }) => {
    counted = done
    if (done > 3) stopper.abort()
  })
  expect([report.interrupted, report.points[0].battles, battlesIn(variants[0])]).toEqual([true, counted, counted])
})

test('deaths are drawn where they happen, as so many in 100 battles', async () => {
  const units = [
    fighter('Ada', 'player', [1, 1], 10, { weapon: 'sling' }),
    fighter('Rex', 'enemy', [3, 1], 4, { ai: 'idle' }),
  ]
  const { report } = await study(begin(yard(units)), {})
  expect(deathMarks(report.points[0])).toMatchObject({ cells: [{ at: [3, 1] }], labels: [{ at: [3, 1], text: '100' }] })
})

test('an answer that adds to a team keeps the edits made since the study, and adds only once', () => {
  const sandbox = begin(coinToss())
  const studied = sandbox.draft
  const apply = () => sandbox.revise('the answer', withAnswer(sandbox.draft, studied, { 'units.@enemy.stats.hp+': 3 }))
  const read = () => ['units.Rex.stats.hp', 'name', 'weapons.blade.hit'].map((path) => getPath(sandbox.scenario, path))
  sandbox.edit('the new name', { name: 'Later' })
  sandbox.change('weapons.blade.hit', 60)
  apply()
  expect(read()).toEqual([13, 'Later', 60])
  apply()
  expect(read()).toEqual([13, 'Later', 60])
})

test.each([
  [range('weapons.blade.might', 9, 11), [false, true, false]],
  [range('units.@enemy.stats.hp+', -2, 0), [false, false, true]],
])('a sweep of %j knows the point that is the scenario as it stands', async (swept, expected) => {
  const sandbox = begin(coinToss())
  const { variants } = await study(sandbox, { kind: 'sweep', ranges: [swept] })
  expect(variants.map((variant) => changesNothing(variant, sandbox.scenario))).toEqual(expected)
})
