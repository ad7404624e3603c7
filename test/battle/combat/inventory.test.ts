import { describe, expect, test } from 'vitest'
import { ATTACK, arena, player, weapon } from './arena.ts'

const use = (item: string, target?: string) => ({ type: 'item', unit: 'A', item, ...(target && { target }) }) as const

describe('spare weapons', () => {
  const armed = (rest = {}) =>
    arena({
      weapons: {
        pike: weapon({ weaponType: 'lance', might: 9, maxDurability: 5 }),
        yew: weapon({ weaponType: 'bow', range: { min: 2, max: 2 } }),
      },
      A: { inventory: ['pike', 'yew'] },
      ...rest,
    })

  test('equipping costs no time or energy, and decides the counter', () => {
    const { battle, act, endPhase, hp } = armed()
    act({ type: 'equip', unit: 'A', item: 'pike' })
    expect(battle.unit('A')).toMatchObject({ weapon: 'pike', remain: 6, energy: 100 })
    endPhase()
    act({ type: 'attack', unit: 'B', target: 'A' })
    expect(hp('A', 'B')).toEqual([40 - 4, 40 - 10])
  })

  test('attacking with a chosen weapon equips it and wears it alone', () => {
    const { battle, act, hp, uses } = armed()
    act({ ...ATTACK, weapon: 'pike' })
    expect([hp('B'), battle.unit('A').weapon, uses('A')]).toEqual([[30], 'pike', [null, 4, null]])
  })

  test("an approach goes only as far as the chosen weapon's range", () => {
    const { battle, act, strikers } = armed({ B: { at: [5, 0] } })
    act({ ...ATTACK, weapon: 'yew' })
    expect([battle.unit('A').at, strikers()]).toEqual([[3, 0], 'A'])
  })
})

describe('items', () => {
  const items = {
    tonic: { effect: { type: 'heal', fullHeal: true } },
    herb: { effect: { type: 'cureStatus', cureStatus: 'poison' } },
    cureAll: { range: { min: 0, max: 1 }, effect: { type: 'cureStatus' } },
    ring: { effect: { type: 'statBoost', statBoost: { strength: 2 } } },
  }
  const statuses = ['poison', 'blind'].map((type) => ({ type, turns: 9 }))

  test('a heal restores its amount whatever the magic, spends a use, and costs as an attack', () => {
    const { battle, act, uses } = arena({ A: { inventory: ['balm'], currentHp: 5, stats: { magic: 9 } } })
    act(use('balm'))
    expect([battle.unit('A'), uses('A')]).toMatchObject([{ hp: 15, remain: 4, energy: 60 }, [null, 1]])
  })

  test('an item makes the next attack of the window dearer, and its last use takes it out of the inventory', () => {
    const { battle, act } = arena({ items, A: { inventory: ['tonic'], currentHp: 5 } })
    act(use('tonic'))
    expect([battle.unit('A').hp, battle.unit('A').inventory.length, battle.quote(ATTACK)?.energy]).toEqual([40, 1, 60])
  })

  test('a cure ends the status that it names', () => {
    const { battle, act } = arena({ items, A: { inventory: ['herb'], statuses } })
    act(use('herb'))
    expect(battle.unit('A').statuses).toEqual([{ type: 'blind', turns: 9 }])
  })

  test("a cure that names none ends them all, a friend's too", () => {
    const { battle, act } = arena({ items, A: { inventory: ['cureAll'] }, others: [player('P', [0, 1], { statuses })] })
    act(use('cureAll', 'P'))
    expect(battle.unit('P').statuses).toEqual([])
  })

  test('a boost lasts for the rest of the battle', () => {
    const { battle, act, endPhase } = arena({ items, A: { inventory: ['ring'] } })
    act(use('ring'))
    endPhase(6)
    expect(battle.unit('A').stats.strength).toBe(2)
  })

  test('a second copy is used when the first has run out', () => {
    const { battle, act } = arena({ items, A: { inventory: ['ring', 'ring'] } })
    act(use('ring'), use('ring'))
    expect(battle.unit('A').stats.strength).toBe(4)
  })
})

describe('a staff', () => {
  const healer = (fields = {}) =>
    arena({
      weapons: { rod: { weaponType: 'staff', healing: { base: 10 }, maxDurability: 3, range: { min: 1, max: 2 } } },
      A: { inventory: ['rod'], stats: { magic: 4 }, ...fields },
      others: [player('P', [0, 2], { currentHp: 5 }), player('Ally', [1, 1], { team: 'ally', currentHp: 38 })],
    })

  test('heals base + magic from the inventory, spends a use, and costs as an attack', () => {
    const { battle, act, hp, uses } = healer()
    act(use('rod', 'P'))
    expect([hp('P'), uses('A'), battle.unit('A')]).toMatchObject([
      [19],
      [null, 2],
      { remain: 4, energy: 60, weapon: 'blade', exp: 1 },
    ])
  })

  test('heals an ally, up to max HP', () => {
    const { act, hp } = healer()
    act(use('rod', 'Ally'))
    expect(hp('Ally')).toEqual([40])
  })

  test('that only heals neither attacks nor counters', () => {
    const { battle, refusal } = healer({ weapon: 'rod', inventory: [] })
    expect([refusal(ATTACK), battle.forecast('B', 'A').defenderCanCounter]).toEqual(['not_a_weapon', false])
  })
})
