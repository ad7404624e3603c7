import { describe, expect, test } from 'vitest'
import { ATTACK, arena, cast, enemy, player, SELF } from './arena.ts'

const knowing = (art: object, rest: Parameters<typeof arena>[0] = {}) =>
  arena({ ...rest, skills: { art, ...rest.skills }, A: { skills: ['art'], ...rest.A } })
const AT_B = cast('art', 'B')

describe('a damaging skill', () => {
  const sides = { A: { stats: { strength: 4, magic: 7 } }, B: { stats: { defense: 1, resistance: 3, speed: 90 } } }

  test.each([
    ['strength', 6 + 4 - 1],
    ['magic', 6 + 7 - 3],
  ])('scaled by %s deals %i, never misses and is not countered', (scaling, damage) => {
    const { battle, act, hp, asked } = knowing({ damage: { base: 6, scaling } }, { ...sides, rolls: [] })
    expect(battle.previewSkill('A', 'art', { target: 'B' }).targets).toEqual([{ unit: 'B', damage, healing: 0 }])
    act(AT_B)
    expect([hp('A', 'B'), asked]).toEqual([[40, 40 - damage], []])
  })

  test('never heals by falling below 0', () => {
    const { act, hp } = knowing({ damage: { base: 1 } }, { B: { stats: { defense: 9 }, currentHp: 20 } })
    act(AT_B)
    expect(hp('B')).toEqual([20])
  })

  test('that kills earns the kill and its EXP', () => {
    const { battle, act } = knowing({ damage: { base: 50 } })
    act(AT_B)
    expect([battle.unit('A').kills, battle.unit('A').exp, battle.result?.outcome]).toEqual([1, 60, 'victory'])
  })
})

describe('a healing skill', () => {
  test.each([
    [10, 10 + 8 + 5],
    [35, 40],
  ])('restores base + magic up to max HP: from %i to %i', (currentHp, healed) => {
    const { act, hp } = knowing(
      { healing: { base: 8 } },
      { A: { stats: { magic: 5 } }, others: [player('P', [0, 1], { currentHp })] },
    )
    act(cast('art', 'P'))
    expect(hp('P')).toEqual([healed])
  })

  test('that also harms, aimed at a foe, heals its user', () => {
    const { act, hp } = knowing({ damage: { base: 6 }, healing: { base: 3 } }, { A: { currentHp: 10 } })
    act(AT_B)
    expect(hp('A', 'B')).toEqual([13, 34])
  })
})

describe('the price of a skill', () => {
  const PRICED = { damage: { base: 1 }, seconds: 3, energy: 15, spCost: 35, cooldown: 13 }

  test('is its seconds, energy and SP, and a cooldown shown in turns', () => {
    const { battle, act } = knowing(PRICED)
    act(AT_B)
    expect(battle.unit('A')).toMatchObject({
      remain: 3,
      energy: 85,
      sp: 65,
      cooldowns: { art: { seconds: 13, turns: 3 } },
    })
  })

  test("SP comes back by 10 at the end of its own side, and a cooldown loses 6 s at each side's", () => {
    const { battle, act, endPhase } = knowing(PRICED)
    act(AT_B)
    const seen = [1, 2, 3].map(() => {
      endPhase()
      return [battle.unit('A').sp, battle.unit('A').cooldowns.art.seconds]
    })
    expect(seen).toEqual([
      [75, 7],
      [75, 1],
      [85, 0],
    ])
  })
})

describe('buffs and debuffs', () => {
  const RALLY = { ...SELF, buff: { stats: { strength: 4, defense: 2 }, duration: 1 } }

  test('a buff counts in strikes at once', () => {
    const { act, hp } = knowing(RALLY)
    act(cast('art'), ATTACK)
    expect(hp('A', 'B')).toEqual([40 - 3, 40 - 9])
  })

  test("a buff of one round lasts through the other side's phase", () => {
    const { battle, act, endPhase } = knowing(RALLY)
    act(cast('art'))
    endPhase()
    expect(battle.unit('A')).toMatchObject({ stats: { strength: 4 }, buffs: [{ skill: 'art', turns: 1 }] })
    endPhase()
    expect(battle.unit('A')).toMatchObject({ stats: { strength: 0 }, buffs: [] })
  })

  test('a buff cast twice counts once, and when it runs out the stat is back at its base', () => {
    const { battle, act, endPhase } = knowing(RALLY, { A: { stats: { strength: 3 } } })
    act(cast('art'), cast('art'))
    expect(battle.unit('A').stats.strength).toBe(7)
    endPhase(2)
    expect(battle.unit('A').stats.strength).toBe(3)
  })

  test('buffs of two skills add up', () => {
    const { battle, act } = knowing(RALLY, { skills: { roar: RALLY }, A: { skills: ['art', 'roar'] } })
    act(cast('art'), cast('roar'))
    expect(battle.unit('A').stats.strength).toBe(8)
  })

  test.each([3, -3])('a debuff written as %i lowers the stat by 3 for its rounds', (defense) => {
    const { battle, act, endPhase } = knowing(
      { debuff: { stats: { defense }, duration: 2 } },
      { B: { stats: { defense: 4 } } },
    )
    act(AT_B)
    endPhase(3)
    expect(battle.unit('B').stats.defense).toBe(1)
    endPhase()
    expect(battle.unit('B').stats.defense).toBe(4)
  })

  test("a buff of speed lengthens the window only from the side's next Phase Begin", () => {
    const { battle, act, endPhase } = knowing({ ...SELF, buff: { stats: { speed: 3 }, duration: 2 } })
    act(cast('art'))
    expect(battle.unit('A')).toMatchObject({ turnTime: 6, remain: 4 })
    endPhase(2)
    expect(battle.unit('A').turnTime).toBe(9)
  })
})

describe('a status chance', () => {
  test('is rolled once for each target, and its rounds are stored as twice the turns', () => {
    const venom = { aoePattern: 'circle', aoeSize: 1, statusEffect: { type: 'poison', chance: 60, duration: 2 } }
    const { battle, act, asked } = knowing(venom, { others: [enemy('C', [2, 0])], rolls: [60, 59.9] })
    act(AT_B)
    expect([asked, battle.unit('B').statuses, battle.unit('C').statuses]).toEqual([
      [60, 60],
      [],
      [{ type: 'poison', turns: 4 }],
    ])
  })
})

describe('a passive skill', () => {
  test('adds to its stat from the start', () => {
    const { battle } = knowing({ passiveEffect: { type: 'strength', value: 3 } })
    expect([battle.unit('A').stats.strength, battle.forecast('A', 'B').attackerDamage]).toEqual([3, 8])
  })

  test('of HP starts the unit at the raised maximum', () => {
    expect(knowing({ passiveEffect: { type: 'hp', value: 5 } }).battle.unit('A')).toMatchObject({ hp: 45, maxHp: 45 })
  })

  test('of speed lengthens the first window', () => {
    expect(knowing({ passiveEffect: { type: 'speed', value: 2 } }).battle.unit('A').turnTime).toBe(8)
  })

  test.each([
    ['hpBelowHalf', 24, 0, 3],
    ['hpBelowHalf', 25, 0, 0],
    ['hpFull', 40, 3, 0],
  ])('held while %s: at %i HP it gives %i, and 5 HP lower %i', (condition, currentHp, before, later) => {
    const { battle, act } = knowing({ passiveEffect: { type: 'magic', value: 3, condition } }, { A: { currentHp } })
    expect(battle.unit('A').stats.magic).toBe(before)
    act(ATTACK)
    expect(battle.unit('A').stats.magic).toBe(later)
  })

  test('is granted by the class at its level', () => {
    const grit = { passiveEffect: { type: 'luck', value: 2 } }
    const classes = { veteran: { baseStats: { luck: 0 }, skills: [{ level: 5, skillId: 'grit' }] } }
    const { battle } = arena({
      skills: { grit },
      classes,
      A: { class: 'veteran', level: 5 },
      B: { class: 'veteran', level: 4 },
    })
    expect([battle.unit('A').stats.luck, battle.unit('B').stats.luck]).toEqual([2, 0])
  })
})

test('being at full HP goes by the maximum that another passive has raised', () => {
  const skills = { bulk: { passiveEffect: { type: 'hp', value: 10 } } }
  const { battle, act } = knowing(
    { passiveEffect: { type: 'magic', value: 3, condition: 'hpFull' } },
    { skills, A: { skills: ['art', 'bulk'] } },
  )
  expect(battle.unit('A')).toMatchObject({ hp: 50, stats: { magic: 3 } })
  act(ATTACK)
  expect(battle.unit('A')).toMatchObject({ hp: 45, stats: { magic: 0 } })
})

test('killing a friend counts no kill, and earns only the least that a skill does', () => {
  const { battle, act } = knowing({ friendlyFire: true, damage: { base: 99 } }, { others: [player('P', [0, 1])] })
  act(cast('art', 'P'))
  expect([battle.unit('P').alive, battle.unit('A')]).toMatchObject([false, { kills: 0, exp: 1 }])
})
