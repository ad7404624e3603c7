import { describe, expect, test } from 'vitest'
import { ATTACK, arena, enemy, player, weapon } from './arena.ts'

const sum = (terms: readonly { value: number }[]) => terms.reduce((total, { value }) => total + value, 0)

describe('a forecast with terrain, height, supports, rain and a buff all at once', () => {
  function loaded() {
    const fight = arena({
      weather: 'rain',
      rows: ['T.F.', '....'],
      weapons: { yew: weapon({ weaponType: 'bow', might: 9, hit: 85, crit: 5, range: { min: 2, max: 2 } }) },
      skills: { aim: { kind: 'free', range: { min: 0, max: 0 }, buff: { stats: { strength: 3, skill: 2 } } } },
      A: { weapon: 'yew', skills: ['aim'], stats: { strength: 6, skill: 5, speed: 3, luck: 2, defense: 2 } },
      B: { at: [2, 0], weapon: 'yew', stats: { strength: 4, skill: 4, speed: 6, luck: 1, defense: 3 } },
      others: [player('P', [0, 1]), enemy('E', [3, 0]), enemy('F', [2, 1])],
      rolls: [0, 99, 0, 99],
    })
    fight.act({ type: 'skill', unit: 'A', skill: 'aim' })
    return fight
  }
  const NUMBERS = {
    attackerDamage: Math.floor(((6 + 3 + 9 - 3 - 1) * 115) / 100),
    attackerHit: 14 + 2 + 85 - 13 - 20 + 15 + 10 - 20 - 20,
    attackerCrit: 3.5 + 5 - 1,
    defenderDamage: 4 + 9 - 2 - 3,
    defenderHit: 8 + 1 + 85 - 8 - 20 - 15 + 20 - 10 - 20,
    defenderCrit: 2 + 5 - 2,
  }

  test('shows the numbers of the rules, each with terms that add up to it', () => {
    const forecast = loaded().battle.forecast('A', 'B')
    expect(forecast).toMatchObject(NUMBERS)
    expect(Object.fromEntries(Object.entries(forecast.terms).map(([name, terms]) => [name, sum(terms)]))).toEqual(
      NUMBERS,
    )
  })

  test('shows exactly the hit, crit and damage that are then rolled', () => {
    const { act, asked, hp } = loaded()
    act(ATTACK)
    expect(asked).toEqual([NUMBERS.attackerHit, NUMBERS.attackerCrit, NUMBERS.defenderHit, NUMBERS.defenderCrit])
    expect(hp('A', 'B')).toEqual([40 - NUMBERS.defenderDamage, 40 - NUMBERS.attackerDamage])
  })
})

describe('a forecast', () => {
  test('has terms that add up when its numbers are clamped or halved', () => {
    const { battle } = arena({
      A: { statuses: [{ type: 'blind', turns: 2 }], stats: { skill: 30 } },
      B: { stats: { defense: 50, luck: 40 } },
    })
    const { terms } = battle.forecast('A', 'B')
    expect([terms.attackerDamage, terms.attackerHit, terms.attackerCrit].map(sum)).toEqual([0, 50, 0])
  })

  test('from another cell takes its ground, its neighbours and its distance', () => {
    const { battle } = arena({
      rows: ['..T', '...'],
      weapons: { blade: weapon({ might: 20, hit: 50 }) },
      others: [player('P', [2, 1])],
    })
    expect(battle.forecast('A', 'B', { from: [2, 0] })).toMatchObject({
      attackerDamage: 23,
      attackerHit: 50 + 15 + 10,
      defenderDamage: 17,
      inRange: true,
    })
    expect(battle.forecast('A', 'B', { from: [0, 1] })).toMatchObject({ inRange: false, defenderCanCounter: false })
  })

  test('does not count the attacker as its own support from the next cell', () => {
    const { battle } = arena({ weapons: { blade: weapon({ hit: 50 }) }, B: { at: [2, 0] } })
    expect(battle.forecast('A', 'B', { from: [1, 0] })).toMatchObject({ attackerHit: 50, defenderHit: 50 })
  })

  test("of a distant target is from the approach's end, and is what is then rolled", () => {
    const { battle, act, hp } = arena({ rows: ['..T.'], weapons: { blade: weapon({ might: 20 }) }, B: { at: [3, 0] } })
    expect(battle.forecast('A', 'B')).toMatchObject({ from: [2, 0], attackerDamage: 23 })
    act(ATTACK)
    expect(hp('B')).toEqual([17])
  })

  test("with a spare weapon changes both sides' triangle, and equips nothing", () => {
    const { battle } = arena({
      weapons: { pike: weapon({ weaponType: 'lance', might: 8 }) },
      A: { inventory: ['pike'] },
    })
    const before = battle.hash()
    expect(battle.forecast('A', 'B', { weapon: 'pike' })).toMatchObject({
      attackerDamage: 9,
      defenderDamage: 4,
      weapon: 'pike',
    })
    expect([battle.hash(), battle.unit('A').weapon]).toEqual([before, 'blade'])
  })

  test('names what is wrong with its question', () => {
    const { battle } = arena({ weapons: { pike: weapon() } })
    expect(() => battle.forecast('A', 'Nobody')).toThrow(/Nobody/)
    expect(() => battle.forecast('A', 'B', { weapon: 'pike' })).toThrow(/pike/)
    expect(() => battle.forecast('A', 'B', { from: [40, 0] })).toThrow(/40/)
  })
})

test('a staff that only heals forecasts no attack', () => {
  const { battle } = arena({
    weapons: { rod: { weaponType: 'staff', healing: { base: 5 } } },
    A: { weapon: 'rod', stats: { magic: 6 } },
  })
  expect(battle.forecast('A', 'B')).toMatchObject({
    attackerDamage: 0,
    attackerHit: 0,
    attackerCrit: 0,
    inRange: false,
  })
})
