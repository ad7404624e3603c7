import { describe, expect, test } from 'vitest'
import { createCombatEngine } from '../../src/combat/index.ts'
import { foe, HIT, MISS, PLAINS, rolling, SWORD, unit } from './fixtures.ts'

const { calculateExpGain } = createCombatEngine()
const gain = (own: number, other: number, damage: number, killed: boolean) =>
  calculateExpGain(unit('A', {}, { level: own }), foe('B', {}, { level: other }), damage, killed)

describe('EXP for a kill is (the difference in levels + 10) x 3 + 30', () => {
  test.each([
    [5, 5, 60],
    [5, 10, 75],
    [10, 5, 45],
    [11, 1, 30],
    [1, 14, 99],
  ])('level %i kills level %i for %i', (own, other, exp) => expect(gain(own, other, 1, true)).toBe(exp))

  test('at most 100', () => expect(gain(1, 30, 40, true)).toBe(100))
  test('at least 1', () => expect(gain(30, 1, 40, true)).toBe(1))
})

describe("EXP for a wound is that base times the share of the target's 40 max HP", () => {
  test.each([
    [5, 5, 20, 15],
    [5, 15, 10, 15],
    [5, 5, 3, 2],
    [5, 5, 5, 4],
    [5, 5, 2, 2],
  ])('level %i on level %i, %i damage earns %i, to the nearest whole', (own, other, damage, exp) => {
    expect(gain(own, other, damage, false)).toBe(exp)
  })

  test('no damage earns 1', () => expect(gain(1, 20, 0, false)).toBe(1))
  test('a far weaker target earns 1', () => expect(gain(20, 1, 30, false)).toBe(1))
})

describe('EXP from an attack', () => {
  test('counts both strikes of a double together', () => {
    const swift = unit('A', { strength: 5, speed: 6 })
    const result = rolling(...HIT, ...HIT).resolveCombat(swift, foe('B'), SWORD, null, PLAINS, PLAINS, 1)
    expect([result.attackerExpGained, result.defenderExpGained]).toEqual([15, 0])
  })

  test('is 1 for each side that struck and missed', () => {
    const result = rolling(...MISS, ...MISS).resolveCombat(unit('A'), foe('B'), SWORD, SWORD, PLAINS, PLAINS, 1)
    expect([result.attackerExpGained, result.defenderExpGained]).toEqual([1, 1])
  })

  test('is reported, and neither added nor turned into a level', () => {
    const veteran = unit('A', { strength: 50 }, { exp: 99 })
    const result = rolling(...HIT).resolveCombat(veteran, foe('B'), SWORD, null, PLAINS, PLAINS, 1)
    expect([result.attackerExpGained, result.attackerLevelUp, veteran.exp, veteran.level]).toEqual([60, null, 99, 1])
  })
})
