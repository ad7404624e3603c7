import { execFileSync } from 'node:child_process'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { assignmentText, percent } from '../../src/balance/report/format.ts'
import { replayCommand } from '../../src/balance/report/sentences.ts'
import { balanceCsv, balanceHtml, balanceText } from '../../src/node/balance.ts'
import { parseAssignment } from '../../src/scenario/index.ts'
import { oneAttack, study } from './duels.ts'

const hit = 'weapons.mine.hit'
const cellsOf = (csv: string) => Papa.parse<string[]>(csv, { skipEmptyLines: true }).data

test('a report for people says in words why battles ended, and its data keeps the ids', async () => {
  const report = await study(oneAttack, { battles: 50 })
  expect(report.points[0].reasons.map(({ reason }) => reason).sort()).toEqual(['allUnitsDie', 'roundLimit', 'rout'])
  for (const text of [balanceText(report), balanceHtml(report, oneAttack)]) {
    expect(text).toMatch(/wiped out.*round limit.*defeat in round 1 \(wiped out\)/s)
    expect(text).not.toMatch(/allUnitsDie|roundLimit/)
  }
})

describe('the text report', () => {
  test('of a certain win reads in full', async () => {
    const report = await study(oneAttack, { set: { [hit]: 100 }, battles: 100 })
    expect(balanceText(report, { scenario: ['my duel.json'], study: [] }).split('\n')).toEqual([
      'One attack: 100 battles, seed 1',
      'Commanders: standard for the player; standard for the enemy.',
      '',
      'Win rate 100.0% (95% interval 96.3% to 100.0%)',
      '',
      '  Victories  100  100.0%  rout',
      '  Defeats      0    0.0%',
      '  Draws        0    0.0%',
      '  Flawless   100  100.0%  won with nobody lost',
      '',
      'Length: always 1 round',
      '',
      'Units, on average:',
      '  Unit  Class    Team    Survives  Dealt  Taken  Kills',
      '  A     warrior  player    100.0%   10.0    0.0   1.00',
      '  B     warrior  enemy       0.0%    0.0   10.0   0.00',
      '',
      'Uses per battle:',
      '  Weapons  mine 1.00, theirs never',
      '',
      'Seeds to replay:',
      '  Typical win  1-0  victory in round 1 (rout), 0 lost and 1 slain',
      '  Oddest       1-0  victory in round 1 (rout), 0 lost and 1 slain',
      "  For example: warclock run 'my duel.json' --seed 1-0",
    ])
  })

  test.each([
    [{ compare: { 'tuning.critMultiplier': 2 } }, 'tuning.critMultiplier = 2 is within the noise'],
    [{ compare: { [hit]: 0 } }, `${hit} = 0 lowers the win rate`],
    [{ solve: { path: hit, from: 0, to: 10 } }, `No value of ${hit} from 0 to 10 gives 50%`],
    [{ solve: { path: 'weapons.mine.might', from: 5, to: 15 }, set: { [hit]: 100 } }, 'from 0.0% at 9 to 100.0% at 10'],
    [{ rank: true, under: ['weapons.mine.might'] }, '1 of 1 number clearly moves the win rate'],
    [{ precision: 0.001 }, 'The limit on battles came before a precision of 0.001'],
  ])('of %j says "%s"', async (options, sentence) => {
    expect(balanceText(await study(oneAttack, { battles: 100, ...options }))).toContain(sentence)
  })

  test('lets no name control the terminal', async () => {
    const report = await study({ ...oneAttack, name: 'a\u001b[2J\nb' }, { battles: 5 })
    expect(balanceText(report)).toMatch(/^a\uFFFD\[2J\uFFFDb: 5 battles/)
  })

  test('lines up wide letters, combining accents and masked codes', async () => {
    const [a, b] = oneAttack.units
    const units = [
      { ...a, name: '剣士' },
      { ...b, name: 'q\u0301\u202ex' },
    ]
    const text = balanceText(await study({ ...oneAttack, units }, { battles: 5 }))
    // The first name takes four columns, and the second three.
    expect(text).toContain('\n  Unit      Class ')
    expect(text).toContain('\n  A (剣士)  warrior ')
    expect(text).toContain('\n  B (q\u0301\uFFFDx)   warrior ')
  })
})

describe('the CSV', () => {
  test('keeps names as text and numbers as numbers', async () => {
    const [a, b] = oneAttack.units
    const scenario = {
      ...oneAttack,
      name: '=1+1\n"é", x',
      units: [
        { ...a, id: '@SUM(1)' },
        { ...b, id: '-B' },
      ],
    }
    const csv = balanceCsv(await study(scenario, { set: { [hit]: 100 }, compare: { [hit]: 0 }, battles: 20 }))
    const [titles, base, changed, ...rest] = cellsOf(csv)
    expect([csv[0], base.length, changed.length, rest]).toEqual(['\uFEFF', titles.length, titles.length, []])
    expect(Object.fromEntries(titles.map((title, place) => [title, changed[place]]))).toMatchObject({
      scenario: '\'=1+1\n"é", x',
      [hit]: '0',
      battles: '20',
      difference: '-1',
      "'@SUM(1) kills": '0',
      "'-B survival": '1',
      'uses of weapons.mine': '1',
    })
  })

  test.each(['x;=1+1;y', 'x\t=2+2\ty'])('quotes %j, which a spreadsheet could split into a formula', async (name) => {
    const [a, b] = oneAttack.units
    const csv = balanceCsv(await study({ ...oneAttack, name, units: [{ ...a, name }, b] }, { battles: 5 }))
    expect(csv).toContain(`,"A (${name}) survival",`)
    expect(csv).toContain(`\r\n"${name}",5,`)
  })

  test('of a ranking has a row for each number', async () => {
    const report = await study(oneAttack, { rank: true, under: [hit, 'weapons.mine.might'], battles: 100 })
    expect(cellsOf(balanceCsv(report)).map((row) => row.slice(1, 5))).toEqual([
      ['path', 'value', 'from', 'to'],
      ['weapons.mine.might', '10', '9', '11'],
      [hit, '30', '27', '33'],
    ])
  })
})

test('a rare event is not rounded to never or always', () => {
  expect([0, 0.00004, 0.5, 0.9998, 1].map((share) => percent(share))).toEqual([
    '0.0%',
    '0.004%',
    '50.0%',
    '99.98%',
    '100.0%',
  ])
})

test.each([3, 'rain', '3', 'true', 'a b', [1, 2], null])('a suggested --set of %j reads back the same', (value) => {
  expect(parseAssignment(assignmentText('a.b', value)).value).toEqual(value)
})

test('a shell reads a suggested command back as the same words', () => {
  const words = ['my duel.json', "it's!", '$(x)', '', '~', '*', 'a\\b', 'é;"']
  const command = replayCommand({ set: { 'a.b': [1, 2] } }, '1-17', { scenario: words, study: [] })
  const echoed = execFileSync('sh', ['-c', `warclock() { printf '%s\\n' "$@"; }; ${command}`], { encoding: 'utf8' })
  expect(echoed.split('\n')).toEqual(['run', ...words, '--set', 'a.b=[1,2]', '--seed', '1-17', ''])
})
