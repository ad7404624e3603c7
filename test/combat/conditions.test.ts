import { describe, expect, test } from 'vitest'
import { createCombatEngine, DefeatCondition, VictoryCondition } from '../../src/combat/index.ts'
import { DEAD, foe, unit } from './fixtures.ts'

const { checkVictoryConditions: wins, checkDefeatConditions: loses } = createCombatEngine()
const THRONE = { x: 4, y: 2 }
const ROUT = { type: VictoryCondition.Rout }

describe('victory', () => {
  test('a rout needs every enemy dead', () => {
    expect(wins([ROUT], [unit('A'), foe('B', {}, DEAD), foe('C')], 1)).toBe(false)
    expect(wins([ROUT], [unit('A'), foe('B', {}, DEAD), foe('C', {}, DEAD)], 1)).toBe(true)
  })

  test('an ally is no enemy to rout', () => {
    expect(wins([ROUT], [unit('A', {}, { team: 'ally' }), foe('B', {}, DEAD)], 1)).toBe(true)
  })

  test('a boss kill needs that one unit dead', () => {
    const bossKill = [{ type: VictoryCondition.BossKill, targetUnitId: 'boss' }]
    expect(wins(bossKill, [foe('boss', {}, DEAD), foe('B')], 1)).toBe(true)
    expect(wins(bossKill, [foe('boss'), foe('B', {}, DEAD)], 1)).toBe(false)
  })

  test('a boss who is not among the units has not been killed', () => {
    expect(wins([{ type: VictoryCondition.BossKill, targetUnitId: 'boss' }], [unit('A')], 1)).toBe(false)
  })

  test.each([
    [4, false],
    [5, true],
    [6, true],
  ])('surviving 5 turns is met on turn %i: %s', (turn, met) => {
    expect(wins([{ type: VictoryCondition.Survive, surviveTurns: 5 }], [unit('A')], turn)).toBe(met)
  })

  test.each([
    ['a player unit there', true, unit('A', {}, { position: THRONE })],
    ['a player unit beside it', false, unit('A', {}, { position: { x: 4, y: 3 } })],
    ['a player unit off the map', false, unit('A', {}, { position: null })],
    ['a dead player unit there', false, unit('A', {}, { position: THRONE, ...DEAD })],
    ['an ally there', false, unit('A', {}, { position: THRONE, team: 'ally' })],
    ['an enemy there', false, foe('B', {}, { position: THRONE })],
  ])('a location is reached by %s: %s', (_, met, who) => {
    expect(wins([{ type: VictoryCondition.ReachLocation, targetPosition: THRONE }], [who], 1)).toBe(met)
  })

  test('only the lord, or the unit named, seizes', () => {
    const seize = { type: VictoryCondition.Seize, targetPosition: THRONE }
    const [lord, squire] = [
      unit('lord', {}, { position: THRONE, isLord: true }),
      unit('squire', {}, { position: THRONE }),
    ]
    expect([wins([seize], [lord], 1), wins([seize], [squire], 1)]).toEqual([true, false])
    const named = { ...seize, targetUnitId: 'squire' }
    expect([wins([named], [lord], 1), wins([named], [squire], 1)]).toEqual([false, true])
  })

  const PROTECT = { type: VictoryCondition.ProtectTarget, targetUnitId: 'heir' }

  test('protection alone says whether its target lives', () => {
    expect(wins([PROTECT], [unit('heir')], 1)).toBe(true)
    expect(wins([PROTECT], [unit('heir', {}, DEAD)], 1)).toBe(false)
  })

  test('protection beside another victory only guards it', () => {
    expect(wins([PROTECT, ROUT], [unit('heir'), foe('B')], 1)).toBe(false)
    expect(wins([PROTECT, ROUT], [unit('heir'), foe('B', {}, DEAD)], 1)).toBe(true)
    expect(wins([PROTECT, ROUT], [unit('heir', {}, DEAD), foe('B', {}, DEAD)], 1)).toBe(false)
  })

  test('any one of a list is enough', () => {
    expect(wins([ROUT, { type: VictoryCondition.Survive, surviveTurns: 2 }], [foe('B')], 2)).toBe(true)
  })

  test('an empty list is never met', () => {
    expect([wins([], [], 99), loses([], [], 99)]).toEqual([false, false])
  })

  test('an unknown condition is refused with the known ones', () => {
    expect(() => wins([{ type: 'escape' as never }], [], 1)).toThrow(/victory condition "escape".*rout, bossKill/)
  })
})

describe('defeat', () => {
  test("the lord's death, and no other's", () => {
    const lordDies = [{ type: DefeatCondition.LordDies }]
    expect(loses(lordDies, [unit('lord', {}, { isLord: true, ...DEAD }), unit('A')], 1)).toBe(true)
    expect(loses(lordDies, [unit('lord', {}, { isLord: true }), unit('A', {}, DEAD)], 1)).toBe(false)
  })

  test('the lord may be named in the condition', () => {
    expect(loses([{ type: DefeatCondition.LordDies, protectedUnitId: 'A' }], [unit('A', {}, DEAD)], 1)).toBe(true)
  })

  test('the death of every player unit, whether or not allies live', () => {
    const allDie = [{ type: DefeatCondition.AllUnitsDie }]
    expect(loses(allDie, [unit('A', {}, DEAD), unit('B')], 1)).toBe(false)
    expect(loses(allDie, [unit('A', {}, DEAD), unit('B', {}, { team: 'ally' })], 1)).toBe(true)
  })

  test("a protected unit's death", () => {
    const heirDies = [{ type: DefeatCondition.ProtectedUnitDies, protectedUnitId: 'heir' }]
    expect(loses(heirDies, [unit('heir', {}, DEAD)], 1)).toBe(true)
    expect(loses(heirDies, [unit('heir'), unit('A', {}, DEAD)], 1)).toBe(false)
  })

  test.each([
    [9, false],
    [10, false],
    [11, true],
  ])('a limit of 10 turns has expired on turn %i: %s', (turn, expired) => {
    expect(loses([{ type: DefeatCondition.TimerExpires, turnLimit: 10 }], [unit('A')], turn)).toBe(expired)
  })
})
