import { describe, expect, test } from 'vitest'
import { createCombatEngine, UnitClassName, WeaponType } from '../../src/combat/index.ts'
import { foe, SWORD, unit, weapon } from './fixtures.ts'

const { calculateCritRate } = createCombatEngine()
const keen = weapon(WeaponType.Sword, { crit: 30 })

describe('crit rate', () => {
  test("is skill / 2 + the weapon's crit - the target's luck", () => {
    expect(calculateCritRate(unit('A', { skill: 12 }), foe('B', { luck: 4 }), keen)).toBe(6 + 30 - 4)
  })

  test('keeps the half of an odd skill', () => {
    expect(calculateCritRate(unit('A', { skill: 7 }), foe('B'), SWORD)).toBe(3.5)
  })

  test("owes nothing to the attacker's own luck", () => {
    expect(calculateCritRate(unit('A', { luck: 20 }), foe('B'), keen)).toBe(30)
  })

  test.each([
    [UnitClassName.Berserker, 10],
    [UnitClassName.Assassin, 15],
    [UnitClassName.Sniper, 10],
    [UnitClassName.Thief, 5],
  ])('a %s gains %i', (className, bonus) => {
    expect(calculateCritRate(unit('A', {}, { className }), foe('B'), keen)).toBe(30 + bonus)
  })

  test('the other fifteen classes gain nothing', () => {
    const plain = Object.values(UnitClassName).filter(
      (className) => calculateCritRate(unit('A', {}, { className }), foe('B'), keen) === 30,
    )
    expect(plain).toHaveLength(15)
  })

  test('gains forged crit', () => {
    expect(calculateCritRate(unit('A'), foe('B'), { ...keen, forgeBonuses: { might: 0, hit: 0, crit: 9 } })).toBe(39)
  })

  test('stops at 0', () => {
    expect(calculateCritRate(unit('A', { skill: 4 }), foe('B', { luck: 9 }), SWORD)).toBe(0)
  })

  test('stops at 100', () => {
    expect(calculateCritRate(unit('A', { skill: 160 }), foe('B'), keen)).toBe(100)
  })
})
