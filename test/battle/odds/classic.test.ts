import { describe, expect, test } from 'vitest'
import { createBattle } from '../../../src/battle/create-battle.ts'
import { STICK, scene, table, unit } from '../../support/battles.ts'
import { expectFrequencies, spread } from './frequencies.ts'

type Fields = Record<string, unknown> & { stats?: object }

/** Both deal 10 and are shown their weapon's hit, since speed gives no evasion here. */
function duel(mine: object, theirs: object | null, first: Fields = {}, second: Fields = {}, rest: Fields = {}) {
  return scene({
    weapons: { mine: { ...STICK, ...mine }, theirs: { ...STICK, ...theirs } },
    units: [
      unit('1P', [0, 0], { weapon: 'mine', ...first }),
      unit('E1', [1, 0], { weapon: theirs && 'theirs', ...second }),
    ],
    ...rest,
    tuning: { evasionPerSpeed: 0, ...(rest.tuning as object) },
  })
}

const oddsIn = (scenario: object, options = {}) => createBattle(scenario).odds('1P', 'E1', options)
const FAST = { stats: { speed: 6 } }

describe('the odds of a classic attack', () => {
  test('a double at 70 on a target that two hits kill', () => {
    const odds = oddsIn(duel({ hit: 70 }, null, FAST, { stats: { hp: 20 } }))
    expect(spread(odds)).toEqual({ '40/0': 0.49, '40/10': 0.42, '40/20': 0.09 })
    expect(odds).toMatchObject({ exact: true, sampled: null, exchange: false, kill: expect.closeTo(0.49), death: 0 })
    expect(odds.expected).toEqual({ attackerHp: expect.closeTo(40), defenderHp: expect.closeTo(6) })
  })

  test('a counter that kills cuts the double short', () => {
    const odds = oddsIn(duel({ hit: 70 }, { hit: 50 }, { ...FAST, currentHp: 1 }, { stats: { hp: 20 } }))
    expect(spread(odds)).toEqual({ '1/0': 0.245, '1/10': 0.21, '0/10': 0.35, '1/20': 0.045, '0/20': 0.15 })
    expect([odds.kill, odds.death]).toEqual([expect.closeTo(0.245), expect.closeTo(0.5)])
  })

  test('a crit is rolled only on a hit, and one that kills stops the counter and HP at 0', () => {
    const odds = oddsIn(duel({ hit: 80, crit: 25 }, {}, {}, { stats: { hp: 25 } }))
    expect(spread(odds)).toEqual({ '40/0': 0.2, '30/15': 0.6, '30/25': 0.2 })
  })

  test('the defender may double too', () => {
    expect(spread(oddsIn(duel({}, { hit: 50 }, {}, FAST)))).toEqual({ '40/30': 0.25, '30/30': 0.5, '20/30': 0.25 })
  })

  test('a weapon on its last use breaks before its double', () => {
    expect(spread(oddsIn(duel({ hit: 70, maxDurability: 1 }, null, FAST)))).toEqual({ '40/30': 0.7, '40/40': 0.3 })
  })

  test.each([
    [1, 0.0003],
    [10, 0.021],
    [50, 0.505],
    [70, 0.823],
    [90, 0.981],
  ])('by the average of two rolls, a shown %i hits %f', (hit, p) => {
    expect(spread(oddsIn(duel({ hit }, null, {}, {}, { tuning: { hitModel: 'average' } })))['40/30']).toBe(p)
  })

  test('blindness halves the hit, berserk adds half the strength, and a sleeper does not counter', () => {
    const statuses = (...types: string[]) => ({ statuses: types.map((type) => ({ type, turns: 2 })) })
    const odds = oddsIn(
      duel({ hit: 80 }, {}, { ...statuses('blind', 'berserk'), stats: { strength: 8 } }, statuses('sleep')),
    )
    expect(spread(odds)).toEqual({ '40/23': 0.4, '40/40': 0.6 })
  })

  test('a passive that lowers max HP below half health takes what is then over it', () => {
    const frail = { vigour: { passiveEffect: { type: 'hp', value: -35, condition: 'hpBelowHalf' } } }
    const scenario = duel({ hit: 60 }, null, {}, { skills: ['vigour'], currentHp: 25 }, { skills: frail })
    expect(spread(oddsIn(scenario))).toEqual({ '40/5': 0.6, '40/25': 0.4 })
  })

  test('`from` and `weapon` suppose another cell and another weapon', () => {
    const javelin = { ...STICK, might: 1, range: { min: 1, max: 2 } }
    const battle = createBattle(
      scene({ weapons: { javelin }, units: [unit('1P', [0, 0], { inventory: ['javelin'] }), unit('E1', [4, 0])] }),
    )
    expect(spread(battle.odds('1P', 'E1'))).toEqual({ '30/30': 1 })
    expect(spread(battle.odds('1P', 'E1', { weapon: 'javelin', from: [2, 0] }))).toEqual({ '40/34': 1 })
  })

  test('they are what then happens', () => {
    const { battle } = table(duel({ hit: 65, crit: 20 }, { hit: 55, crit: 30 }, { stats: { speed: 6, hp: 25 } }))
    const odds = battle.odds('1P', 'E1')
    expectFrequencies(battle, odds, () => battle.submit({ type: 'attack', unit: '1P', target: 'E1' }))
  })

  test('too large a tree is sampled, always alike, and says so', () => {
    const scenario = duel({ hit: 70 }, null, FAST, { stats: { hp: 20 } })
    expect(oddsIn(scenario, { maxBranches: 4 }).exact).toBe(true)
    const odds = oddsIn(scenario, { maxBranches: 3 })
    expect(odds).toMatchObject({ exact: false, sampled: { why: 'too_many_branches', samples: 10_000 } })
    expect(Math.abs(odds.kill - 0.49)).toBeLessThan(0.02)
    expect(oddsIn({ ...scenario, seed: 'another' }, { maxBranches: 3 })).toEqual(odds)
  })

  test('asking changes nothing and tells no listener', () => {
    const { battle, log } = table(duel({ hit: 70, maxDurability: 1 }, { hit: 50 }))
    const [before, lines] = [battle.save(), log.length]
    battle.odds('1P', 'E1')
    battle.odds('E1', '1P', { maxBranches: 1 })
    expect(battle.save()).toEqual(before)
    expect(log).toHaveLength(lines)
  })

  test('a bad question is refused with its cause', () => {
    const battle = createBattle(duel({}, {}))
    expect(() => battle.odds('1P', 'E9')).toThrow('no unit called "E9"')
    expect(() => battle.odds('1P', 'E1', { samples: 0 })).toThrow('samples is a whole number, 1 or more, not 0')
    expect(() => battle.odds('1P', 'E1', { plays: ['thrust'] })).toThrow('opens no exchange')
  })
})
