import { describe, expect, test } from 'vitest'
import { createBattle } from '../../../src/battle/create-battle.ts'
import type { Command } from '../../../systems/protocol/commands.ts'
import { STICK, scene, table, unit } from '../../support/battles.ts'
import { expectFrequencies, spread } from './frequencies.ts'

const strike = (tenths: number, damage = 1) => ({ tenths, effects: [{ type: 'strike', damage }] })
const CARDS = {
  quick: strike(3),
  slow: strike(5),
  rare: { ...strike(3, 2), pool: false },
  guard: { tenths: 5, targeting: 'self', effects: [{ type: 'defend', hit: 40 }] },
  payback: { ...strike(2, 0.5), kind: 'reaction', trigger: 'struck' },
}

/** A strike deals 10 and hits 60 times in 100: 50, and 10 against a target that stands still. Sabre is its only reach. */
function melee(units: object[], rest: object = {}) {
  const stick = { ...STICK, hit: 50, reach: { min: 'sabre', max: 'sabre', optimal: 'sabre' } }
  return scene({ melee: 'timeline', weapons: { stick }, cards: CARDS, units, ...rest })
}

const pair = (first = {}, second = {}) => melee([unit('1P', [1, 0], first), unit('E1', [2, 0], second)])
const oddsIn = (scenario: object, options: object) => createBattle(scenario).odds('1P', 'E1', options)
const ATTACK: Command = { type: 'attack', unit: '1P', target: 'E1' }

describe('the odds of an exchange', () => {
  test('strikes that end together can kill both', () => {
    const odds = oddsIn(pair({ currentHp: 10 }, { currentHp: 10 }), { plays: ['quick'], against: [{ card: 'quick' }] })
    expect(spread(odds)).toEqual({ '10/0': 0.24, '0/0': 0.36, '10/10': 0.16, '0/10': 0.24 })
    expect(odds).toMatchObject({ exact: true, exchange: true, kill: expect.closeTo(0.6), death: expect.closeTo(0.6) })
  })

  test('a kill stops the slower strike', () => {
    const odds = oddsIn(pair({}, { currentHp: 10 }), { plays: ['quick'], against: ['slow'] })
    expect(spread(odds)).toEqual({ '40/0': 0.6, '40/10': 0.16, '30/10': 0.24 })
  })

  test('defences, stakes and late starts count', () => {
    expect(spread(oddsIn(pair(), { plays: ['quick'], against: ['guard'] }))).toEqual({ '40/30': 0.2, '40/40': 0.8 })
    const plays = [{ card: 'quick', start: 6, stakes: 'reckless' }]
    expect(spread(oddsIn(pair(), { plays, against: ['guard'] }))).toEqual({ '40/25': 0.4, '40/40': 0.6 })
  })

  test('a reaction in a plan is held', () => {
    expect(spread(oddsIn(pair(), { plays: ['quick'], against: ['payback'] }))).toEqual({
      '40/30': 0.24,
      '35/30': 0.36,
      '40/40': 0.4,
    })
  })

  test('one who cannot act commits nothing, whatever its plan', () => {
    const odds = oddsIn(pair({}, { statuses: [{ type: 'stun', turns: 2 }] }), { plays: ['quick'], against: ['quick'] })
    expect(spread(odds)).toEqual({ '40/30': 0.6, '40/40': 0.4 })
  })

  test("a card of the unit's deck is taken as drawn, and no other is", () => {
    const decked = pair({ deck: ['quick', 'quick', 'quick', 'quick', 'rare'] })
    expect(spread(oddsIn(decked, { plays: ['rare'], against: [] }))).toEqual({ '40/20': 0.6, '40/40': 0.4 })
    expect(() => oddsIn(decked, { plays: ['rare', 'rare'], against: [] })).toThrow(/^plays\[1\]: .*card_not_in_hand/)
  })

  test('every engaged enemy takes part, with the plan given for it', () => {
    const stats = { acuity: 10 }
    const scenario = melee([unit('1P', [1, 0], { stats }), unit('E1', [2, 0]), unit('E2', [0, 0])])
    expect(spread(oddsIn(scenario, { plays: [], against: ['quick'] }))).toEqual({ '40/40': 0.4, '30/40': 0.6 })
    const both = oddsIn(scenario, { plays: [], against: { E1: ['quick'], E2: ['quick'] } })
    expect(spread(both)).toEqual({ '40/40': 0.16, '30/40': 0.48, '20/40': 0.36 })
    expect(() => oddsIn(scenario, { plays: [], against: { E3: [] } })).toThrow(
      'against.E3: no such enemy is engaged with 1P',
    )
  })

  test('with an approach and a contest of footwork, they are what then happens', () => {
    const weapons = { stick: { ...STICK, hit: 75, crit: 15, maxDurability: 2 } }
    const { battle } = table(melee([unit('1P', [0, 0]), unit('E1', [3, 0], { currentHp: 14 })], { weapons }))
    const plans = { '1P': ['advance', 'thrust', 'swing'], E1: ['advance', 'parry', 'thrust'] }
    const odds = battle.odds('1P', 'E1', { plays: plans['1P'], against: plans.E1 })
    expect(odds.outcomes.length).toBeGreaterThan(4)
    expectFrequencies(battle, odds, () => {
      battle.submit(ATTACK)
      battle.run()
      for (const [id, cards] of Object.entries(plans)) {
        for (const card of cards) expect(battle.submit({ type: 'play', unit: id, card }).ok).toBe(true)
        battle.submit({ type: 'commit', unit: id })
      }
    })
  })

  test("a plan left out is sampled from the AI's, and says so", () => {
    const odds = oddsIn(pair(), { plays: [], samples: 300 })
    expect(odds).toMatchObject({ exact: false, sampled: { why: 'ai_plans', samples: 300 }, kill: 0 })
    expect(odds.expected.attackerHp).toBeLessThan(40)
    expect(odds.expected.defenderHp).toBeCloseTo(40)
  })

  test('in an open exchange they leak no plan and no roll, and change nothing', () => {
    const ask = (seed: string, card: string) => {
      const { battle, play, log } = table({ ...pair({}, { deck: ['rare', 'slow', 'guard', 'quick', 'rare'] }), seed })
      play(ATTACK, { type: 'play', unit: 'E1', card })
      const [before, lines] = [battle.save(), log.length]
      const odds = battle.odds('1P', 'E1', { plays: ['quick'], samples: 200 })
      expect(() => battle.odds('1P', 'E1', { plays: ['quick', 'nothing'] })).toThrow('plays[1]')
      expect([battle.save(), log.length]).toEqual([before, lines])
      return odds
    }
    expect(ask('1', 'guard')).toEqual(ask('2', 'slow'))
  })

  test('in a large army, those who die or break a weapon in the asking are put back', () => {
    const weapons = { stick: { ...STICK, hit: 70, maxDurability: 1 } }
    const ranks = Array.from({ length: 600 }, (_, index) =>
      unit(`${index % 2 ? 'E' : 'P'}${index}`, [index % 30, Math.floor(index / 30)], { currentHp: 5 }),
    )
    const battle = createBattle(melee(ranks, { weapons, map: { width: 30, height: 20 } }))
    const [before, twin] = [battle.save(), battle.clone()]
    expect(battle.odds('P314', 'E315', { plays: ['quick'], samples: 50 }).kill).toBeGreaterThan(0)
    expect(battle.save()).toEqual(before)
    for (const each of [battle, twin]) each.run({ rounds: 1 })
    expect(battle.hash()).toBe(twin.hash())
  })
})
