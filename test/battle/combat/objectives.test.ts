import { describe, expect, test } from 'vitest'
import { ATTACK, arena, cast, enemy, player } from './arena.ts'

const WEAK = { currentHp: 1 }
const goTo = (unit: string, x: number, y: number) => ({ type: 'move', unit, to: [x, y] }) as const

describe('victory', () => {
  test('a rout is won by the last kill, at once', () => {
    const { battle, act } = arena({ B: WEAK, others: [enemy('C', [0, 1], WEAK)] })
    act(ATTACK)
    expect(battle.result).toBeNull()
    act({ ...ATTACK, target: 'C' })
    expect(battle.result).toEqual({ outcome: 'victory', reason: 'rout', rounds: 1 })
  })

  test('a boss kill is won with other enemies standing, and not by theirs', () => {
    const { battle, act } = arena({
      victory: [{ type: 'bossKill', targetUnitId: 'Boss' }],
      B: WEAK,
      others: [enemy('Boss', [0, 1], WEAK), enemy('Guard', [5, 5])],
    })
    act(ATTACK)
    expect(battle.result).toBeNull()
    act({ ...ATTACK, target: 'Boss' })
    expect(battle.result?.reason).toBe('bossKill')
  })

  test('survival is won when that many rounds are complete', () => {
    const { battle, endPhase } = arena({ victory: [{ type: 'survive', surviveTurns: 2 }] })
    endPhase(3)
    expect(battle.result).toBeNull()
    endPhase()
    expect(battle.result).toEqual({ outcome: 'victory', reason: 'survive', rounds: 2 })
  })

  const REACH = { B: { at: [8, 8] }, victory: [{ type: 'reachLocation', targetPosition: [0, 2] }] }

  test('a location is reached by stopping on it, not by walking through', () => {
    const { battle, act } = arena(REACH)
    act(goTo('A', 0, 3))
    expect(battle.result).toBeNull()
    act(goTo('A', 0, 2))
    expect(battle.result?.reason).toBe('reachLocation')
  })

  test.each(['ally', 'enemy'])('a location is not reached by an %s', (team) => {
    const { battle, endPhase } = arena({ ...REACH, others: [player('X', [0, 2], { team, ai: 'idle' })] })
    endPhase(2)
    expect(battle.result).toBeNull()
  })

  test.each([
    ['the lord', {}, 'P', 'A'],
    ['the unit named', { targetUnitId: 'P' }, 'A', 'P'],
  ])('only %s seizes', (_, named, wrong, right) => {
    const { battle, act } = arena({
      victory: [{ type: 'seize', targetPosition: [0, 1], ...named }],
      A: { isLord: true },
      B: { at: [8, 8] },
      others: [player('P', [0, 2])],
    })
    act(goTo(wrong, 0, 1), goTo(wrong, 1, 1), { type: 'wait', unit: wrong })
    expect(battle.result).toBeNull()
    act(goTo(right, 0, 1))
    expect(battle.result?.reason).toBe('seize')
  })

  const GUARDED = { victory: [{ type: 'protectTarget', targetUnitId: 'Heir' }, { type: 'rout' }], B: WEAK }

  test('protection is no win by itself, and lets another victory count', () => {
    const { battle, act, endPhase } = arena({ ...GUARDED, others: [player('Heir', [2, 0])] })
    endPhase(2)
    expect(battle.result).toBeNull()
    act(ATTACK)
    expect(battle.result?.reason).toBe('rout')
  })

  test('no victory counts once the protected unit has died', () => {
    const { battle, act, endPhase } = arena({ ...GUARDED, others: [player('Heir', [2, 0], WEAK)] })
    endPhase()
    act({ type: 'attack', unit: 'B', target: 'Heir' })
    endPhase()
    act(ATTACK)
    expect([battle.unit('B').alive, battle.result]).toEqual([false, null])
  })

  test('with no victory listed, a rout is not one', () => {
    const { battle, act } = arena({ victory: [], B: WEAK })
    act(ATTACK)
    expect(battle.result).toBeNull()
  })
})

describe('defeat', () => {
  test.each([
    ['lordDies', { isLord: true }, {}],
    ['lordDies', {}, { protectedUnitId: 'A' }],
    ['protectedUnitDies', {}, { protectedUnitId: 'A' }],
  ])('%s (%j, %j) comes with that death and no other', (type, fields, named) => {
    const { battle, act } = arena({
      defeat: [{ type, ...named }],
      A: { ...WEAK, ...fields },
      others: [player('P', [2, 0], WEAK), player('Q', [5, 5])],
    })
    act({ ...ATTACK, unit: 'P' })
    expect(battle.result).toBeNull()
    act(ATTACK)
    expect(battle.result).toEqual({ outcome: 'defeat', reason: type, rounds: 1 })
  })

  test('the death of every player unit is one, though an ally lives', () => {
    const { battle, act } = arena({ A: WEAK, others: [player('Ally', [5, 5], { team: 'ally' })] })
    act(ATTACK)
    expect(battle.result?.reason).toBe('allUnitsDie')
  })

  test('a timer allows that many whole rounds', () => {
    const { battle, endPhase } = arena({ defeat: [{ type: 'timerExpires', turnLimit: 2 }] })
    endPhase(3)
    expect(battle.result).toBeNull()
    endPhase()
    expect(battle.result).toMatchObject({ outcome: 'defeat', reason: 'timerExpires' })
  })

  test('surviving as many rounds as the timer allows is a victory', () => {
    const { battle, endPhase } = arena({
      victory: [{ type: 'survive', surviveTurns: 2 }],
      defeat: [{ type: 'timerExpires', turnLimit: 2 }],
    })
    endPhase(4)
    expect(battle.result?.reason).toBe('survive')
  })
})

describe('both at once', () => {
  const skills = { blast: { aoePattern: 'circle', friendlyFire: true, damage: { base: 99 } } }

  test('defeat beats victory', () => {
    const { battle, act } = arena({
      skills,
      defeat: [{ type: 'lordDies' }],
      A: { isLord: true, skills: ['blast'] },
      others: [player('P', [5, 5])],
    })
    act(cast('blast', 'B'))
    expect(battle.result).toMatchObject({ outcome: 'defeat', reason: 'lordDies' })
  })

  test('both sides wiped out is a draw', () => {
    const { battle, act } = arena({ skills, A: { skills: ['blast'] } })
    act(cast('blast', 'B'))
    expect(battle.result?.outcome).toBe('draw')
  })

  test('the round limit is a draw, unless that round also wins', () => {
    const results = [[{ type: 'rout' }], [{ type: 'survive', surviveTurns: 3 }]].map((victory) => {
      const { battle, endPhase } = arena({ victory, tuning: { roundLimit: 3 } })
      endPhase(6)
      return battle.result
    })
    expect(results).toEqual([
      { outcome: 'draw', reason: 'roundLimit', rounds: 3 },
      { outcome: 'victory', reason: 'survive', rounds: 3 },
    ])
  })
})
