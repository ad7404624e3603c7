import { describe, expect, test } from 'vitest'
import {
  AoEPattern,
  GridType,
  getAoECells,
  getAoETargets,
  type Position,
  SkillType,
  StatusEffectType,
  tickBuffs,
  tickEffects,
} from '../../src/combat/index.ts'
import { DEAD, field, foe, rolling, skill, suffering, unit } from './fixtures.ts'

// With no rolls scripted, a skill that rolled to hit or crit would throw.
const { executeSkill } = rolling()
const MAP = field()
const SMASH = skill({ damage: { base: 8, scaling: 'strength' } })
const BOLT = skill({ damage: { base: 8, scaling: 'magic' } })
const MEND = skill({ healing: { base: 10, scaling: 'magic' } })
const RALLY = skill({ id: 'rally', buff: { stats: { strength: 4, speed: 2 }, duration: 2 } })
const caster = (fields = {}) => unit('A', { strength: 6, magic: 9 }, fields)

describe('the cost of a skill', () => {
  test('is paid once in SP, however many the targets', () => {
    const user = caster()
    executeSkill(user, SMASH, [foe('B'), foe('C')], MAP)
    expect(user.currentSP).toBe(40)
  })

  test('takes SP down to 0 and no further', () => {
    const user = caster({ currentSP: 4 })
    executeSkill(user, SMASH, [foe('B')], MAP)
    expect(user.currentSP).toBe(0)
  })

  test('is paid with no target too', () => {
    const user = caster()
    expect(executeSkill(user, SMASH, [], MAP)).toMatchObject({ rounds: [], defenderId: 'A', attackerExpGained: 1 })
    expect(user.currentSP).toBe(40)
  })

  test.each([
    ['a silenced caster of magic', caster(suffering(StatusEffectType.Silence)), BOLT],
    ['a sleeper', caster(suffering(StatusEffectType.Sleep)), SMASH],
    ['the dead', caster(DEAD), SMASH],
    ['the owner of a passive skill', caster(), { ...SMASH, type: SkillType.Passive }],
  ])('is not paid by %s, who does nothing', (_, user, cast) => {
    const target = foe('B')
    expect([executeSkill(user, cast, [target], MAP).rounds, user.currentSP, target.currentHP]).toEqual([[], 50, 40])
  })
})

describe('a damaging skill', () => {
  test('scaled by strength deals base + strength - defense, with no roll and no counter', () => {
    const target = foe('B', { defense: 3, resistance: 20 })
    expect(executeSkill(caster(), SMASH, [target], MAP).rounds).toMatchObject([
      { attacker: 'A', targetId: 'B', damage: 11, hit: true, crit: false, attackerHPAfter: 40, defenderHPAfter: 29 },
    ])
    expect(target.currentHP).toBe(29)
  })

  test('scaled by magic deals base + magic - resistance', () => {
    expect(executeSkill(caster(), BOLT, [foe('B', { defense: 20, resistance: 2 })], MAP).rounds[0].damage).toBe(15)
  })

  test('never deals less than 0, and then earns 1 EXP', () => {
    const result = executeSkill(caster(), SMASH, [foe('B', { defense: 99 })], MAP)
    expect([result.rounds[0].damage, result.attackerExpGained]).toEqual([0, 1])
  })

  test('hits every target given, and earns EXP for each', () => {
    const [user, weak, strong] = [caster(), foe('B', {}, { currentHP: 3 }), foe('C', { defense: 2 })]
    const result = executeSkill(user, SMASH, [weak, strong], MAP)
    expect([weak.isAlive, strong.currentHP, user.killCount, result.attackerExpGained]).toEqual([false, 28, 1, 60 + 9])
  })

  test('earns no more than 100 EXP', () => {
    const doomed = ['B', 'C'].map((id) => foe(id, {}, { currentHP: 1 }))
    expect(executeSkill(caster(), SMASH, doomed, MAP).attackerExpGained).toBe(100)
  })
})

describe('a healing skill', () => {
  test('restores base + magic, which its round gives as damage', () => {
    const hurt = unit('B', {}, { currentHP: 5 })
    expect(executeSkill(caster(), MEND, [hurt], MAP).rounds).toMatchObject([{ damage: 19, defenderHPAfter: 24 }])
    expect(hurt.currentHP).toBe(24)
  })

  test('stops at max HP', () => {
    expect(executeSkill(caster(), MEND, [unit('B', {}, { currentHP: 36 })], MAP).rounds[0].damage).toBe(4)
  })

  test('does not heal the dead', () => {
    const fallen = unit('B', {}, DEAD)
    expect(executeSkill(caster(), MEND, [fallen], MAP).rounds).toEqual([])
    expect(fallen).toMatchObject(DEAD)
  })
})

describe('buffs and debuffs', () => {
  test('a buff raises the stats, and is noted with its turns', () => {
    const friend = unit('B', { strength: 5 })
    executeSkill(caster(), RALLY, [friend], MAP)
    expect(friend.currentStats).toMatchObject({ strength: 9, speed: 2 })
    expect(friend.activeBuffs).toMatchObject([{ skillId: 'rally', remainingTurns: 2, sourceUnitId: 'A' }])
  })

  test.each([3, -3])('a debuff written as %i lowers the stat by 3', (defense) => {
    const target = foe('B', { defense: 8 })
    executeSkill(caster(), skill({ debuff: { stats: { defense }, duration: 1 } }), [target], MAP)
    expect(target.currentStats.defense).toBe(5)
  })

  test('a buff cast twice counts once, and when it runs out the stat is back at its base', () => {
    const friend = unit('B', { strength: 5 })
    executeSkill(caster(), RALLY, [friend], MAP)
    tickBuffs(friend)
    executeSkill(caster(), RALLY, [friend], MAP)
    expect([tickBuffs(friend).length, friend.currentStats.strength]).toEqual([0, 9])
    expect([tickBuffs(friend).length, friend.currentStats.strength, friend.activeBuffs]).toEqual([1, 5, []])
  })

  test('buffs of two skills add up', () => {
    const friend = unit('B')
    for (const id of ['rally', 'roar']) executeSkill(caster(), { ...RALLY, id }, [friend], MAP)
    expect(friend.currentStats.strength).toBe(8)
  })

  test('a buff of HP raises the maximum, and what is above the old one goes with it', () => {
    const friend = unit('B')
    executeSkill(caster(), skill({ buff: { stats: { hp: 10 }, duration: 1 } }), [friend], MAP)
    executeSkill(caster(), MEND, [friend], MAP)
    expect([friend.currentHP, friend.maxHP]).toEqual([50, 50])
    tickBuffs(friend)
    expect([friend.currentHP, friend.maxHP]).toEqual([40, 40])
  })

  test('a unit that shares its stat block with the target is left alone', () => {
    const friend = unit('B', { strength: 5 })
    const twin = { ...friend, id: 'C' }
    executeSkill(caster(), RALLY, [friend], MAP)
    expect(twin.currentStats.strength).toBe(5)
  })
})

describe('a status', () => {
  const VENOM = skill({ statusEffect: { type: StatusEffectType.Poison, chance: 60, duration: 3 } })

  test('is rolled for each target, takes hold below its chance, and keeps its duration as given', () => {
    const targets = [foe('B'), foe('C')]
    rolling(59.9, 60).executeSkill(caster(), VENOM, targets, MAP)
    expect(targets.map((target) => target.activeStatusEffects)).toEqual([
      [{ type: 'poison', remainingTurns: 3, sourceUnitId: 'A' }],
      [],
    ])
  })

  test('cast again is held once', () => {
    const target = foe('B', {}, suffering(StatusEffectType.Poison, 1))
    rolling(0).executeSkill(caster(), VENOM, [target], MAP)
    expect(target.activeStatusEffects).toMatchObject([{ remainingTurns: 3 }])
  })

  test('is not rolled for a target that the damage killed', () => {
    const target = foe('B', {}, { currentHP: 1 })
    executeSkill(caster(), { ...VENOM, damage: SMASH.damage }, [target], MAP)
    expect(target.activeStatusEffects).toEqual([])
  })

  test('of sleep is not broken by the damage of its own skill', () => {
    const target = foe('B')
    const knockOut = { ...SMASH, statusEffect: { type: StatusEffectType.Sleep, chance: 100, duration: 1 } }
    rolling(99).executeSkill(caster(), knockOut, [target], MAP)
    expect(target.activeStatusEffects).toMatchObject([{ type: 'sleep' }])
  })

  test('runs out by ticking', () => {
    const blind = foe('B', {}, suffering(StatusEffectType.Blind, 2))
    expect([tickEffects(blind).statuses, blind.activeStatusEffects.length]).toEqual([[], 1])
    expect([tickEffects(blind).statuses[0].type, blind.activeStatusEffects]).toEqual(['blind', []])
  })
})

describe('areas, cast from (2,4) at (4,4)', () => {
  const [FROM, AIM] = [
    { x: 2, y: 4 },
    { x: 4, y: 4 },
  ]
  const written = (cells: Position[]) => cells.map(({ x, y }) => `${x}${y}`).join(' ')
  const { Single, Circle, Line, Cone, Cross } = AoEPattern
  const { Square, Hex } = GridType

  test.each([
    [Square, Single, 3, '44'],
    [Square, Circle, 1, '43 34 44 54 45'],
    [Square, Circle, 2, '42 33 43 53 24 34 44 54 64 35 45 55 46'],
    [Square, Cross, 2, '42 43 24 34 44 54 64 45 46'],
    [Square, Line, 3, '44 54 64'],
    [Square, Cone, 3, '62 53 63 44 54 64 55 65 66'],
    [Hex, Single, 3, '44'],
    [Hex, Circle, 1, '33 43 34 44 54 35 45'],
    [Hex, Cross, 2, '32 52 33 43 24 34 44 54 64 35 45 36 56'],
    [Hex, Line, 3, '44 54 64'],
    [Hex, Cone, 2, '43 44 54 45'],
  ])('on a %s grid a %s of size %i covers %s', (grid, aoePattern, aoeSize, cells) => {
    expect(written(getAoECells({ aoePattern, aoeSize }, FROM, AIM, field(grid)))).toBe(cells)
  })

  test("the hex layout is the map's", () => {
    const map = { ...field(Hex), layout: 'even-r' as const }
    expect(written(getAoECells({ aoePattern: Circle, aoeSize: 1 }, FROM, AIM, map))).toBe('43 53 34 44 54 45 55')
  })

  test('an area stops at the edge of the map', () => {
    expect(written(getAoECells({ aoePattern: Circle, aoeSize: 1 }, FROM, { x: 0, y: 0 }, MAP))).toBe('00 10 01')
  })

  test('the targets are the living units in the area', () => {
    const units = [
      foe('inside', {}, { position: { x: 5, y: 4 } }),
      foe('behind', {}, { position: { x: 3, y: 4 } }),
      foe('fallen', {}, { position: AIM, ...DEAD }),
      foe('absent', {}, { position: null }),
      unit('friend', {}, { position: { x: 6, y: 4 } }),
    ]
    const targets = getAoETargets({ aoePattern: Line, aoeSize: 3 }, FROM, AIM, units, MAP)
    expect(targets.map(({ id }) => id)).toEqual(['inside', 'friend'])
  })
})
