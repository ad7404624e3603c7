import { describe, expect, test } from 'vitest'
import { StatusEffectType, type Unit, type WeaponData, WeaponType } from '../../src/combat/index.ts'
import { foe, ground, PLAINS, rolling, SWORD, suffering, unit, weapon } from './fixtures.ts'

// With no rolls scripted, a forecast that rolled would throw.
const { getBattleForecast } = rolling()
const BOW = weapon(WeaponType.Bow, { range: { min: 2, max: 2 } })
const TOME = weapon(WeaponType.FireTome, { range: { min: 1, max: 2 } })

function forecast(attacker: Unit, defender: Unit, own = SWORD, other: WeaponData | null = SWORD, distance = 1) {
  return getBattleForecast(attacker, defender, own, other, PLAINS, PLAINS, distance, 0, 0)
}

describe('a forecast', () => {
  test('gives both sides their numbers, with triangle, terrain, height and supports at once', () => {
    const attacker = unit('A', { strength: 12, skill: 8, speed: 11, luck: 3, defense: 5 })
    const defender = foe('B', { strength: 9, skill: 9, speed: 5, luck: 2, defense: 4 })
    const fortress = ground({ defenseBonus: 3, evasionBonus: 20, heightLevel: 1 })
    const forest = ground({ defenseBonus: 1, evasionBonus: 20 })
    expect(getBattleForecast(attacker, defender, SWORD, weapon(WeaponType.Axe), fortress, forest, 1, 0, 2)).toEqual({
      attackerDamage: Math.floor(((12 + 5 + 1 - 4 - 1) * 115) / 100),
      attackerHit: 16 + 3 + 80 + 15 - 12 - 20 + 15 - 20,
      attackerCrit: 4 - 2,
      attackerDoubles: true,
      defenderDamage: 9 + 5 - 1 - 5 - 3,
      defenderHit: 18 + 2 + 80 - 15 - 25 - 20 - 15 + 20,
      defenderCrit: 4.5 - 3,
      defenderDoubles: false,
      defenderCanCounter: true,
    })
  })

  test('changes neither unit', () => {
    const units = [unit('A', { strength: 99 }), foe('B')]
    const before = structuredClone(units)
    forecast(units[0], units[1])
    expect(units).toEqual(before)
  })
})

describe('doubling', () => {
  test.each([
    [10, 10, false, false],
    [15, 10, false, false],
    [16, 10, true, false],
    [10, 15, false, false],
    [10, 16, false, true],
  ])('at speed %i against %i the attacker doubles: %s, the defender: %s', (own, other, attacker, defender) => {
    expect(forecast(unit('A', { speed: own }), foe('B', { speed: other }))).toMatchObject({
      attackerDoubles: attacker,
      defenderDoubles: defender,
    })
  })

  test('a weapon on its last use does not double', () => {
    const swift = unit('A', { speed: 9 })
    swift.inventory.items[0] = { instanceId: 'worn', dataId: 'sword', currentDurability: 1 }
    expect(forecast(swift, foe('B')).attackerDoubles).toBe(false)
  })
})

describe('countering', () => {
  test('an unarmed defender has nothing but zeros, however fast', () => {
    expect(forecast(unit('A'), foe('B', { strength: 9, skill: 9, speed: 9 }), SWORD, null)).toMatchObject({
      defenderCanCounter: false,
      defenderDamage: 0,
      defenderHit: 0,
      defenderCrit: 0,
      defenderDoubles: false,
    })
  })

  test.each([
    ['sword', 1, true, SWORD],
    ['sword', 2, false, SWORD],
    ['bow', 1, false, BOW],
    ['bow', 2, true, BOW],
    ['tome', 2, true, TOME],
    ['tome', 3, false, TOME],
  ])('a %s at distance %i counters: %s', (_, distance, counters, held) => {
    const longbow = weapon(WeaponType.Bow, { range: { min: 1, max: 3 } })
    expect(forecast(unit('A'), foe('B'), longbow, held, distance).defenderCanCounter).toBe(counters)
  })

  test.each([StatusEffectType.Sleep, StatusEffectType.Stun])('%s forbids a counter', (status) => {
    expect(forecast(unit('A'), foe('B', {}, suffering(status))).defenderCanCounter).toBe(false)
  })

  test('silence forbids a counter with a tome but not with a sword', () => {
    const silenced = foe('B', {}, suffering(StatusEffectType.Silence))
    expect(forecast(unit('A'), silenced, SWORD, TOME).defenderCanCounter).toBe(false)
    expect(forecast(unit('A'), silenced, SWORD, SWORD).defenderCanCounter).toBe(true)
  })
})
