import { describe, expect, test } from 'vitest'
import { createBattle } from '../../../src/battle/create-battle.ts'
import { ATTACK, arena, cast, duel, enemy, player, SELF, weapon } from './arena.ts'

const having = (type: string, turns = 4) => ({ statuses: [{ type, turns }] })
const MOVE = { type: 'move', unit: 'A', to: [0, 1] } as const

describe('poison', () => {
  test("takes 10% of max HP once a round, at its victim's own Phase Begin", () => {
    const { hp, endPhase } = arena({ B: having('poison') })
    const seen = [0, 1, 1, 1].map((phases) => {
      endPhase(phases)
      return hp('B')[0]
    })
    expect(seen).toEqual([40, 36, 36, 32])
  })

  test('takes nothing at setup', () => {
    expect(createBattle(duel({ A: having('poison') })).unit('A').hp).toBe(40)
  })

  test.each([
    ['rounds down', 39, 39, 36],
    ['takes at least 1', 5, 5, 4],
    ['leaves the last HP', 40, 3, 1],
    ['does nothing at 1 HP', 40, 1, 1],
  ])('%s', (_, max, currentHp, left) => {
    expect(arena({ A: { ...having('poison'), stats: { hp: max }, currentHp } }).hp('A')).toEqual([left])
  })
})

describe.each(['sleep', 'stun'])('%s', (status) => {
  test('forbids moving, attacking, skills and items, and leaves waiting', () => {
    const { battle, refusal } = arena({
      skills: { art: { damage: { base: 1 } } },
      A: { ...having(status), skills: ['art'], inventory: ['balm'], currentHp: 9 },
    })
    const commands = [MOVE, ATTACK, cast('art', 'B'), { type: 'item', unit: 'A', item: 'balm' } as const]
    expect(commands.map(refusal)).toEqual(Array(4).fill('cannot_act'))
    expect(battle.check({ type: 'wait', unit: 'A' }).ok).toBe(true)
  })

  test('forbids a counter', () => {
    const { act, strikers } = arena({ B: having(status) })
    act(ATTACK)
    expect(strikers()).toBe('A')
  })

  test('for one round costs its victim exactly one window', () => {
    const { battle, act, endPhase } = arena({
      skills: { art: { statusEffect: { type: status, duration: 1 } } },
      A: { skills: ['art'] },
    })
    const canAttack = () => battle.check({ type: 'attack', unit: 'B', target: 'A' }).ok
    act(cast('art', 'B'))
    endPhase()
    expect(canAttack()).toBe(false)
    endPhase(2)
    expect(canAttack()).toBe(true)
  })
})

describe('waking', () => {
  test.each([
    ['sleep', 'ends', 0, 'AAB'],
    ['stun', 'stays', 0, 'AA'],
    ['sleep', 'stays', 9, 'AA'],
  ])('%s %s after a hit on defense %i', (status, _, defense, order) => {
    const { act, strikers } = arena({ B: { ...having(status), stats: { defense } } })
    act(ATTACK, ATTACK)
    expect(strikers()).toBe(order)
  })

  test("a skill's own damage doesn't break the sleep that it gives", () => {
    const { battle, act } = arena({
      skills: { art: { damage: { base: 2 }, statusEffect: { type: 'sleep' } } },
      A: { skills: ['art'] },
    })
    act(cast('art', 'B'))
    expect(battle.unit('B')).toMatchObject({ hp: 38, statuses: [{ type: 'sleep', turns: 2 }] })
  })
})

describe('frozen', () => {
  test('forbids a move and an approach, but not an attack or a counter', () => {
    const { battle, act, refusal, strikers } = arena({
      A: having('frozen'),
      B: having('frozen'),
      others: [enemy('Far', [0, 2])],
    })
    expect([refusal(MOVE), battle.reachable('A')]).toEqual(['cannot_move', []])
    expect(refusal({ ...ATTACK, target: 'Far' })).toMatch(/cannot_move|out_of_range/)
    act(ATTACK)
    expect(strikers()).toBe('AB')
  })
})

describe('silence', () => {
  const silenced = () =>
    arena({
      weapons: { tome: weapon({ weaponType: 'fireTome' }), rod: { weaponType: 'staff', healing: { base: 5 } } },
      skills: {
        bolt: { damage: { base: 1, scaling: 'magic' } },
        soothe: { healing: { base: 1 } },
        smash: { damage: { base: 1, scaling: 'strength' } },
        brace: { ...SELF, buff: { stats: { defense: 1 } } },
      },
      A: {
        ...having('silence'),
        inventory: ['tome', 'rod', 'balm'],
        skills: ['bolt', 'soothe', 'smash', 'brace'],
        currentHp: 9,
      },
      B: { ...having('silence'), weapon: 'tome' },
      others: [player('P', [0, 1], { currentHp: 9 })],
    })

  test('forbids tomes, staves and skills scaled by magic', () => {
    const staff = { type: 'item', unit: 'A', item: 'rod', target: 'P' } as const
    const commands = [{ ...ATTACK, weapon: 'tome' }, staff, cast('bolt', 'B'), cast('soothe', 'P')]
    expect(commands.map(silenced().refusal)).toEqual(Array(4).fill('silenced'))
  })

  test('allows steel, items and other skills', () => {
    const { battle } = silenced()
    const commands = [ATTACK, { type: 'item', unit: 'A', item: 'balm' } as const, cast('smash', 'B'), cast('brace')]
    expect(commands.map((command) => battle.check(command))).toEqual(Array(4).fill({ ok: true }))
  })

  test('forbids a counter with a tome', () => {
    const { act, strikers } = silenced()
    act(ATTACK)
    expect(strikers()).toBe('A')
  })
})

describe('blind', () => {
  test.each([
    [70, 35],
    [150, 50],
  ])('halves the chance to hit: %i becomes %i', (hit, halved) => {
    const { act, asked } = arena({
      weapons: { blade: weapon({ hit }) },
      A: having('blind'),
      B: { weapon: null },
      rolls: [99],
    })
    act(ATTACK)
    expect(asked).toEqual([halved])
  })
})

describe('berserk', () => {
  test('adds half the strength, and nothing to magic', () => {
    const { battle } = arena({
      weapons: { tome: weapon({ weaponType: 'fireTome' }) },
      B: { ...having('berserk'), stats: { strength: 7, magic: 7 }, inventory: ['tome'] },
    })
    const damage = (held: string) => battle.forecast('B', 'A', { weapon: held }).attackerDamage
    expect([damage('blade'), damage('tome')]).toEqual([10 + 5, 7 + 5])
  })

  test("takes the unit out of its player's hands, to attack the nearest unit of any team", () => {
    const { eventsOf, endPhase } = arena({ A: having('berserk'), B: { at: [3, 0] }, others: [player('P', [0, 1])] })
    endPhase()
    expect(new Set(eventsOf('attack').map(({ unit, target }) => `${unit} ${target}`))).toEqual(new Set(['A P']))
  })
})

describe('charm', () => {
  test('makes the unit fight for the other side in its own window, until it runs out', () => {
    const { battle, eventsOf, endPhase } = arena({ B: having('charm', 2), others: [enemy('E', [3, 0])] })
    endPhase(3)
    expect(new Set(eventsOf('attack').map(({ unit, target }) => `${unit} ${target}`))).toEqual(new Set(['B E']))
    expect([battle.unit('B').team, battle.waitingFor?.units]).toEqual(['enemy', ['B', 'E']])
  })

  test('leaves the unit an enemy to rout', () => {
    expect(arena({ B: having('charm') }).battle.result).toBeNull()
  })
})

test("every status loses a turn at each side's end", () => {
  const statuses = ['poison', 'sleep', 'silence', 'berserk', 'charm', 'frozen', 'blind', 'stun'].map((type) => ({
    type,
    turns: 3,
  }))
  const { battle, endPhase } = arena({ B: { statuses }, others: [enemy('E', [8, 8])] })
  endPhase(2)
  expect(battle.unit('B').statuses.map(({ turns }) => turns)).toEqual(Array(7).fill(1))
  endPhase()
  expect(battle.unit('B').statuses).toEqual([])
})

test.each([
  ['stun', 1, 4],
  ['stun', 2, 0],
  ['frozen', 1, 4],
  ['frozen', 2, 1],
])('an enemy with %s for %i turns threatens %i cells of a corridor in its next phase', (status, turns, cells) => {
  const { battle } = arena({ rows: ['.........'], B: { at: [8, 0], moveRate: 0.5, ...having(status, turns) } })
  expect(battle.dangerZone('enemy')).toHaveLength(cells)
})
