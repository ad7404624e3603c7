import { expect, test } from 'vitest'
import { attacksToKill } from '../../../scenes/sandbox/analysis/matchup.ts'
import { matchupTable, PAGE } from '../../../scenes/sandbox/analysis/matchup-table.ts'
import { crowdScene } from '../../../scenes/sandbox/files/crowd.ts'
import { createBattle, parseScenario } from '../../../src/index.ts'
import { loadScenario, shippedScenePath } from '../../../src/node/index.ts'
import { fighter, yard } from './skirmishers.ts'

const FIRST = { attackers: 'player', down: 0, across: 0 } as const
const open = (scenario: unknown, page: object = {}) =>
  matchupTable({ scenario: parseScenario(scenario) }, { ...FIRST, ...page })
const ADA = fighter('Ada', 'player', [0, 0], 30)
const REX = fighter('Rex', 'enemy', [7, 3], 20)

test('rounds to kill are the mean wait for enough harm', () => {
  const blow = (hp: number, harm: number, p: number) => ({ defenderHp: Math.max(0, hp - harm), p })
  expect(attacksToKill(21, [blow(21, 10, 1)])).toBe(3)
  expect(attacksToKill(20, [blow(20, 10, 0.25), blow(20, 0, 0.75)])).toBeCloseTo(8)
  // A crit ends it at once, and after a plain hit anything does.
  expect(attacksToKill(20, [blow(20, 10, 0.5), blow(20, 30, 0.5)])).toBeCloseTo(1.5)
  expect(attacksToKill(20, [blow(20, -5, 0.5), blow(20, 0, 0.5)])).toBe(Infinity)
})

test('a cell has the damage, hit, kill and rounds of the rules, in either direction', () => {
  const scenario = yard([ADA, fighter('Bo', 'player', [0, 1], 10, { weapon: 'sling' }), REX])
  const [[ada], [bo]] = open(scenario).cells
  expect(ada).toMatchObject({
    damage: 10,
    hit: 0.5,
    dealt: 5,
    taken: 5,
    kill: 0,
    rounds: 4,
    distance: 1,
    isExact: true,
  })
  // From two cells there is no counter.
  expect(bo).toMatchObject({ damage: 4, hit: 1, taken: 0, rounds: 5, distance: 2 })
  expect(open(scenario, { attackers: 'enemy' }).cells[0]).toMatchObject([
    { kill: 0, rounds: 6 },
    { kill: 0.5, rounds: 2 },
  ])
})

test('open ground leaves out terrain and fog, and takes in reinforcements and rules that read flags', () => {
  const scenario = yard([ADA, REX, fighter('Late', 'enemy', [6, 3], 40, { arrives: { event: true } })], {
    map: { grid: 'square', rows: ['........', '........', '........', '.......F'] },
    sight: { fog: true },
    events: [
      {
        on: 'round',
        round: 3,
        do: [
          { type: 'arrive', unit: 'Late' },
          { type: 'flag', name: 'rage' },
        ],
      },
    ],
    rules: { formulas: { damage: { rage: 'flags.rage * 100' } } },
    victory: [{ type: 'bossKill', targetUnitId: 'Late' }],
  })
  const { columns, cells } = open(scenario)
  expect(columns.kinds.map(({ unit }) => unit.id)).toEqual(['Rex', 'Late'])
  expect(cells[0][1]).toMatchObject({ hit: 0.5, foeHp: 40 })
  expect(cells[0][0]).toMatchObject({ hit: 0.5, foeHp: 20 })
})

test('it says why there is no attack', () => {
  expect(open(yard([{ ...ADA, weapon: null }, REX])).cells).toEqual([['unarmed']])
  expect(open(yard([ADA, REX], { rules: { formulas: { mayAttack: 'foe.hp < 5' } } })).cells).toEqual([['forbidden']])
})

test('on the board it has the forecast of the position, and only the foes that the viewer sees', () => {
  const units = [ADA, fighter('Near', 'enemy', [2, 0], 20, { currentHp: 7 }), { ...REX, at: [39, 3] }]
  const battle = createBattle(yard(units, { map: { grid: 'square', width: 40, height: 4 }, sight: { fog: true } }))
  const table = (viewer: 'player' | 'all') => matchupTable({ save: battle.save(), viewer }, FIRST)
  expect(table('player').cells).toMatchObject([[{ foeHp: 7, kill: 0.5, rounds: 2 }]])
  expect(table('all').columns.total).toBe(2)
})

test('ten thousand units come to a few kinds, and many kinds come a page at a time', () => {
  const { rows } = open(crowdScene())
  expect(rows.kinds.map(({ unit, count }) => `${count} ${unit.class}`)).toEqual([
    '1000 knight',
    '2000 warrior',
    '1000 archer',
    '1000 mage',
  ])
  const foes = Array.from({ length: PAGE.columns + 2 }, (_, at) =>
    fighter(`E${at}`, 'enemy', [1 + (at % 6), at >> 1 >= 3 ? 2 : 1], 10 + at),
  )
  const { columns } = open(yard([ADA, ...foes]), { across: 5 })
  expect([columns.page, columns.total, columns.kinds.map(({ unit }) => unit.hp)]).toEqual([1, 10, [18, 19]])
})

test('an exchange is an estimate, with bare strikes for its damage and hit', () => {
  const [[cell]] = open(yard([ADA, REX], { melee: 'timeline' })).cells
  expect(cell).toMatchObject({ isExchange: true, isExact: false, damage: 10, hit: 0.5 })
})

test.each(['emblem', 'fencing', 'squad', 'wars', 'wesnoth'])('the units of %s fight on open ground', async (name) => {
  const scenario = await loadScenario(shippedScenePath(name))
  const units = ['player', 'enemy'].flatMap((team) => scenario.units.filter((unit) => unit.team === team).slice(0, 1))
  const absent = scenario.units.filter((unit) => !units.includes(unit)).map(({ id }) => id)
  const [[cell]] = matchupTable({ scenario: { ...scenario, units, absent } }, FIRST).cells
  expect(typeof cell === 'string' ? 0 : cell.dealt).toBeGreaterThan(0)
})

test('on open ground nobody stands in an aura, however far that reaches', () => {
  const banner = { aura: { range: 16, who: 'friends' }, formulas: { damage: 'base + 5' } }
  const bearer = fighter('Bo', 'player', [0, 1], 10, { effects: [{ type: 'banner' }] })
  expect(open(yard([ADA, bearer, REX], { rules: { effects: { banner } } })).cells[0]).toMatchObject([{ damage: 10 }])
})
