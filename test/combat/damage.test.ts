import { describe, expect, test } from 'vitest'
import { createCombatEngine, Element, MovementType, StatusEffectType, WeaponType } from '../../src/combat/index.ts'
import { CRIT, foe, ground, HILL, PLAINS, rolling, SWORD, suffering, unit, weapon } from './fixtures.ts'

const { calculateDamage, getBattleForecast } = createCombatEngine()
const hero = unit('A', { strength: 10, magic: 7 })
const guard = foe('B', { defense: 4, resistance: 2 })

describe('physical damage', () => {
  test.each([WeaponType.Sword, WeaponType.Axe, WeaponType.Lance, WeaponType.Bow])(
    'a %s deals strength + might - defense',
    (type) => expect(calculateDamage(hero, guard, weapon(type), null, PLAINS, 1)).toBe(10 + 5 - 4),
  )

  test('the triangle adds 1 or takes 1', () => {
    expect(calculateDamage(hero, guard, SWORD, weapon(WeaponType.Axe), PLAINS, 1)).toBe(12)
    expect(calculateDamage(hero, guard, SWORD, weapon(WeaponType.Lance), PLAINS, 1)).toBe(10)
  })

  test("the defender's terrain takes off its defense", () => {
    expect(calculateDamage(hero, guard, SWORD, null, ground({ defenseBonus: 3 }), 1)).toBe(8)
  })

  test('damage is never negative', () => {
    expect(calculateDamage(hero, foe('B', { defense: 50 }), SWORD, null, PLAINS, 1)).toBe(0)
  })

  test('berserk adds half the strength, rounded down', () => {
    const raging = unit('A', { strength: 7 }, suffering(StatusEffectType.Berserk))
    expect(calculateDamage(raging, guard, SWORD, null, PLAINS, 1)).toBe(10 + 5 - 4)
  })
})

describe('magical damage', () => {
  const { FireTome, WindTome, ThunderTome, DarkTome, LightTome, Staff } = WeaponType

  test.each([FireTome, WindTome, ThunderTome, DarkTome, LightTome, Staff])(
    'a %s deals magic + might - resistance',
    (type) => expect(calculateDamage(hero, guard, weapon(type), null, PLAINS, 1)).toBe(7 + 5 - 2),
  )

  test('terrain shields from magic too', () => {
    expect(calculateDamage(hero, guard, weapon(FireTome), null, ground({ defenseBonus: 2 }), 1)).toBe(8)
  })

  test("a tome's element is that of its type", () => {
    expect(calculateDamage(hero, guard, weapon(FireTome), weapon(WindTome), PLAINS, 1)).toBe(11)
  })

  test("an element that is given replaces the type's", () => {
    const thundering = weapon(FireTome, { element: Element.Thunder })
    expect(calculateDamage(hero, guard, thundering, weapon(WindTome), PLAINS, 1)).toBe(9)
  })

  test('dark and light each gain 1 on the other, not triple might', () => {
    expect(calculateDamage(hero, guard, weapon(DarkTome), weapon(LightTome), PLAINS, 1)).toBe(11)
    expect(calculateDamage(hero, guard, weapon(LightTome), weapon(DarkTome), PLAINS, 1)).toBe(11)
  })

  test('a tome has no triangle with a sword', () => {
    expect(calculateDamage(hero, guard, weapon(FireTome), SWORD, PLAINS, 1)).toBe(10)
  })
})

describe('effectiveness and forging', () => {
  const bow = weapon(WeaponType.Bow, { effectiveAgainst: [MovementType.Flying] })
  const flier = foe('B', { defense: 4 }, { movementType: MovementType.Flying })
  const forgeBonuses = { might: 2, hit: 0, crit: 0 }

  test('an effective weapon triples its might', () => {
    expect(calculateDamage(hero, flier, bow, null, PLAINS, 2)).toBe(10 + 15 - 4)
  })

  test('against another movement type it is ordinary', () => {
    expect(calculateDamage(hero, guard, bow, null, PLAINS, 2)).toBe(11)
  })

  test('forged might is added, and not tripled', () => {
    expect(calculateDamage(hero, flier, { ...bow, forgeBonuses }, null, PLAINS, 2)).toBe(10 + 15 + 2 - 4)
  })

  test('the forging of the equipped copy counts when the weapon has none of its own', () => {
    const smith = unit('A', { strength: 10 })
    smith.inventory.items = [
      { instanceId: 'plain', dataId: 'sword' },
      { instanceId: 'forged', dataId: 'sword', forgeBonuses },
    ]
    smith.inventory.equippedWeaponIndex = 1
    expect(calculateDamage(smith, guard, SWORD, null, PLAINS, 1)).toBe(13)
    expect(calculateDamage(smith, guard, weapon(WeaponType.Axe), null, PLAINS, 1)).toBe(11)
  })
})

describe('height and crits', () => {
  const damageFrom = (strength: number, own = HILL, other = PLAINS) =>
    getBattleForecast(unit('A', { strength }), foe('B'), SWORD, null, own, other, 1, 0, 0).attackerDamage

  test.each([
    [1, 6],
    [2, 8],
    [15, 23],
    [95, 115],
  ])('from higher ground, strength %i with might 5 deals %i: 15%% more, rounded down', (strength, damage) => {
    expect(damageFrom(strength)).toBe(damage)
  })

  test('lower or level ground costs no damage', () => {
    expect(damageFrom(15, PLAINS, HILL)).toBe(20)
    expect(damageFrom(15, HILL, HILL)).toBe(20)
  })

  test('a method given one terrain applies no height', () => {
    expect(calculateDamage(unit('A', { strength: 15 }), foe('B'), SWORD, null, ground({ heightLevel: -1 }), 1)).toBe(20)
  })

  test('a crit triples the damage after height has rounded it', () => {
    const keen = weapon(WeaponType.Sword, { crit: 50 })
    const result = rolling(...CRIT).resolveCombat(unit('A', { strength: 5 }), foe('B'), keen, null, HILL, PLAINS, 1)
    expect(result.rounds[0].damage).toBe(11 * 3)
  })
})
