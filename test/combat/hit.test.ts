import { describe, expect, test } from 'vitest'
import { createCombatEngine, StatusEffectType, WeaponType } from '../../src/combat/index.ts'
import { foe, ground, HILL, PLAINS, SWORD, suffering, unit, weapon } from './fixtures.ts'

const { calculateHitRate, getBattleForecast } = createCombatEngine()
const hero = unit('A', { skill: 5, luck: 3 })
const dodger = foe('B', { speed: 12, luck: 4 })
const BASE = 5 * 2 + 3 + 80 - (12 * 2 + 4)

describe('hit rate', () => {
  test("is 2 x skill + luck + the weapon's hit, less 2 x the target's speed and its luck", () => {
    expect(calculateHitRate(hero, dodger, SWORD, PLAINS, 0)).toBe(65)
  })

  test("loses the evasion of the defender's terrain", () => {
    expect(calculateHitRate(hero, dodger, SWORD, ground({ evasionBonus: 20 }), 0)).toBe(BASE - 20)
  })

  test.each([1, 2, 3])('gains 10 for each of %i adjacent allies', (allies) => {
    expect(calculateHitRate(hero, dodger, SWORD, PLAINS, allies)).toBe(BASE + 10 * allies)
  })

  test('gains forged hit', () => {
    const forged = weapon(WeaponType.Sword, { forgeBonuses: { might: 0, hit: 7, crit: 0 } })
    expect(calculateHitRate(hero, dodger, forged, PLAINS, 0)).toBe(BASE + 7)
  })

  test('knows no height when given one terrain', () => {
    expect(calculateHitRate(hero, dodger, SWORD, HILL, 0)).toBe(BASE)
  })

  test('stops at 100', () => {
    expect(calculateHitRate(unit('A', { skill: 30 }), foe('B'), SWORD, PLAINS, 0)).toBe(100)
  })

  test('stops at 0', () => {
    expect(calculateHitRate(hero, foe('B', { speed: 60 }), SWORD, PLAINS, 0)).toBe(0)
  })

  test('is clamped once, after every term', () => {
    expect(calculateHitRate(unit('A', { skill: 20 }), foe('B'), SWORD, ground({ evasionBonus: 30 }), 0)).toBe(90)
  })

  test('is halved for the blind', () => {
    expect(calculateHitRate(unit('A', {}, suffering(StatusEffectType.Blind)), foe('B'), SWORD, PLAINS, 0)).toBe(40)
  })
})

describe('hit rate in a forecast', () => {
  test('higher ground gains 15 and lower ground loses 15', () => {
    const forecast = getBattleForecast(unit('A'), foe('B'), SWORD, SWORD, HILL, PLAINS, 1, 0, 0)
    expect([forecast.attackerHit, forecast.defenderHit]).toEqual([95, 65])
  })

  test('how much higher makes no difference', () => {
    const peak = ground({ heightLevel: 3 })
    expect(getBattleForecast(hero, dodger, SWORD, null, peak, PLAINS, 1, 0, 0).attackerHit).toBe(BASE + 15)
  })

  test("each side's allies help it both to hit and to evade", () => {
    const forecast = getBattleForecast(unit('A'), foe('B'), SWORD, SWORD, PLAINS, PLAINS, 1, 1, 3)
    expect([forecast.attackerHit, forecast.defenderHit]).toEqual([80 + 10 - 30, 80 + 30 - 10])
  })

  test('the triangle gives 15 to one and takes 15 from the other', () => {
    const forecast = getBattleForecast(unit('A'), foe('B'), SWORD, weapon(WeaponType.Axe), PLAINS, PLAINS, 1, 0, 0)
    expect([forecast.attackerHit, forecast.defenderHit]).toEqual([95, 65])
  })
})
