import { describe, expect, test } from 'vitest'
import { ATTACK, arena, enemy, player } from './arena.ts'

const LATE = { arrives: { round: 2 } }

describe('a reinforcement', () => {
  test("enters at its own side's Phase Begin of its round, and has a window in it", () => {
    const { battle, endPhase } = arena({ others: [enemy('E', [5, 5], LATE), player('P', [3, 3], LATE)] })
    const seen = [0, 1, 1, 1].map((phases) => {
      endPhase(phases)
      return [battle.waitingFor?.units.join(''), battle.unit('E').at]
    })
    expect(seen).toEqual([
      ['A', null],
      ['B', null],
      ['AP', null],
      ['BE', [5, 5]],
    ])
  })

  test('until then holds no cell, and can neither act nor be attacked', () => {
    const { battle, refusal } = arena({ others: [enemy('E', [0, 1], LATE), player('P', [3, 3], LATE)] })
    expect(battle.check({ type: 'move', unit: 'A', to: [0, 1] }).ok).toBe(true)
    expect(refusal({ type: 'wait', unit: 'P' })).toBe('not_arrived')
    expect(refusal({ ...ATTACK, target: 'E' })).toBe('invalid_target')
  })

  test.each([
    ['foot', [5, 0]],
    ['flying', [2, 0]],
  ])('finding its cell taken, on %s takes the nearest free one that it can stand on', (movementType, at) => {
    const { battle, act, endPhase } = arena({
      rows: ['..~.#.'],
      A: { at: [1, 0], movementType: 'flying' },
      B: { at: [0, 0] },
      others: [enemy('E', [3, 0], { ...LATE, movementType })],
    })
    act({ type: 'move', unit: 'A', to: [3, 0] })
    endPhase()
    act({ type: 'move', unit: 'B', to: [1, 0] })
    endPhase(2)
    expect(battle.unit('E').at).toEqual(at)
  })

  test('does not keep a rout from being won', () => {
    const { battle, act } = arena({ B: { currentHp: 1 }, others: [enemy('E', [5, 5], LATE)] })
    act(ATTACK)
    expect(battle.result?.reason).toBe('rout')
  })

  test('who is the boss is not dead before it comes', () => {
    const { battle, endPhase } = arena({
      victory: [{ type: 'bossKill', targetUnitId: 'E' }],
      others: [enemy('E', [5, 5], LATE)],
    })
    endPhase(2)
    expect(battle.result).toBeNull()
  })

  test('arrives with its statuses whole', () => {
    const { battle, endPhase } = arena({
      others: [enemy('E', [5, 5], { ...LATE, statuses: [{ type: 'blind', turns: 2 }] })],
    })
    endPhase(3)
    expect(battle.unit('E').statuses).toEqual([{ type: 'blind', turns: 2 }])
  })
})
