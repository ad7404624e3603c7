import { describe, expect, test } from 'vitest'
import { createCombatEngine, Element, WeaponType } from '../../src/combat/index.ts'

const { getWeaponTriangleBonus, getMagicTriangleBonus } = createCombatEngine()
const { Sword, Axe, Lance, Bow, Staff, FireTome, WindTome } = WeaponType
const { Fire, Wind, Thunder, Dark, Light } = Element
const ADVANTAGE = { hitBonus: 15, damageBonus: 1 }
const DISADVANTAGE = { hitBonus: -15, damageBonus: -1 }
const NEUTRAL = { hitBonus: 0, damageBonus: 0 }

describe('the weapon triangle', () => {
  test.each([
    [Sword, Axe],
    [Axe, Lance],
    [Lance, Sword],
  ])('%s beats %s', (winner, loser) => {
    expect(getWeaponTriangleBonus(winner, loser)).toEqual(ADVANTAGE)
    expect(getWeaponTriangleBonus(loser, winner)).toEqual(DISADVANTAGE)
  })

  test.each([
    [Sword, Sword],
    [Axe, Axe],
    [Lance, Lance],
    [Bow, Sword],
    [Staff, Axe],
    [FireTome, Lance],
    [FireTome, WindTome],
  ])('%s and %s are even', (one, other) => {
    expect(getWeaponTriangleBonus(one, other)).toEqual(NEUTRAL)
    expect(getWeaponTriangleBonus(other, one)).toEqual(NEUTRAL)
  })
})

describe('the magic triangle', () => {
  test.each([
    [Fire, Wind],
    [Wind, Thunder],
    [Thunder, Fire],
  ])('%s beats %s', (winner, loser) => {
    expect(getMagicTriangleBonus(winner, loser)).toEqual(ADVANTAGE)
    expect(getMagicTriangleBonus(loser, winner)).toEqual(DISADVANTAGE)
  })

  test('dark and light each beat the other', () => {
    expect(getMagicTriangleBonus(Dark, Light)).toEqual(ADVANTAGE)
    expect(getMagicTriangleBonus(Light, Dark)).toEqual(ADVANTAGE)
  })

  test.each([
    [Fire, Fire],
    [Dark, Dark],
    [Light, Light],
    [Dark, Fire],
    [Light, Thunder],
  ])('%s and %s are even', (one, other) => {
    expect(getMagicTriangleBonus(one, other)).toEqual(NEUTRAL)
    expect(getMagicTriangleBonus(other, one)).toEqual(NEUTRAL)
  })
})

test('the two triangles are tuned apart', () => {
  const engine = createCombatEngine({ tuning: { weaponTriangleHitBonus: 20, magicTriangleDamageBonus: 3 } })
  expect(engine.getWeaponTriangleBonus(Axe, Sword)).toEqual({ hitBonus: -20, damageBonus: -1 })
  expect(engine.getMagicTriangleBonus(Fire, Wind)).toEqual({ hitBonus: 15, damageBonus: 3 })
})
