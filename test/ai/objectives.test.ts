import { describe, expect, it } from 'vitest'
import { GENRE_TURNS } from '../../src/content/rule-sets/shared.ts'
import { unit } from '../support/battles.ts'
import { dummy, watch } from './watching.ts'

const lordDies = [{ type: 'lordDies' }]
const seize = (x: number, y: number) => [{ type: 'seize', targetPosition: [x, y] }]
const squares = (...rows: string[]) => ({ grid: 'square', rows })

describe('the player side pursues its objective', () => {
  it.each(['aggressive', 'defensive', 'support', 'flanker', 'boss'])('a %s unit reaches a location', (ai) => {
    const victory = [{ type: 'reachLocation', targetPosition: [11, 0] }]
    const { battle } = watch({ victory, units: [unit('1P', [0, 0], { ai }), dummy('E1', [0, 7])] }, 5)
    expect(battle.result).toEqual({ outcome: 'victory', reason: 'reachLocation', rounds: 2 })
  })

  it('takes the winning step rather than a kill', () => {
    const units = [unit('1P', [0, 0], { isLord: true }), dummy('E1', [0, 2], { currentHp: 1 })]
    const { battle, did } = watch({ victory: seize(6, 0), units })
    expect([battle.result.reason, did('1P')]).toEqual(['seize', []])
  })

  it('finds the way round a wall', () => {
    const map = squares('..#...', '..#.#.', '..#.#.', '....#.', '#####.')
    const units = [unit('1P', [0, 0], { isLord: true }), dummy('E1', [0, 3])]
    // 17 steps at 6 a round.
    expect(watch({ map, victory: seize(5, 4), units }, 9).battle.result.reason).toBe('seize')
  })

  it.each([{}, GENRE_TURNS])('clears the throne, and leaves it to the lord (%j)', (tuning) => {
    const units = [
      unit('2P', [5, 3]),
      unit('3P', [5, 4]),
      unit('1P', [0, 0], { isLord: true }),
      unit('E1', [11, 3], { ai: 'boss' }),
    ]
    expect(watch({ tuning, victory: seize(11, 3), defeat: lordDies, units }, 12).battle.result.reason).toBe('seize')
  })

  it('steps off the throne and out of the doorway', () => {
    const map = squares('...#...', '.......', '...#...', '#######', '.......')
    const units = [
      unit('1P', [0, 1], { isLord: true }),
      unit('2P', [3, 1], { ai: 'defensive' }),
      unit('3P', [6, 1]),
      dummy('E1', [0, 4]),
    ]
    expect(watch({ map, victory: seize(6, 1), units }, 8).battle.result.reason).toBe('seize')
  })

  it('runs past a fight when the time is short', () => {
    const units = [unit('1P', [0, 0], { isLord: true }), dummy('E1', [0, 2], { stats: { hp: 400 } })]
    const defeat = [{ type: 'timerExpires', turnLimit: 2 }]
    expect(watch({ victory: seize(11, 0), defeat, units }, 3).battle.result.reason).toBe('seize')
  })

  it('marches on the boss, not on the nearest foe', () => {
    const units = [unit('1P', [4, 0]), dummy('E1', [0, 4]), dummy('E2', [11, 7])]
    const { battle, hp } = watch({ victory: [{ type: 'bossKill', targetUnitId: 'E2' }], units }, 8)
    expect([battle.result.reason, hp('E1')]).toEqual(['bossKill', 40])
  })

  it('holds its ground when it has only to survive', () => {
    const units = [unit('1P', [0, 0]), unit('E1', [11, 7], { ai: 'defensive', stats: { strength: 99 } })]
    const { battle, at } = watch({ victory: [{ type: 'survive', surviveTurns: 4 }], units }, 5)
    expect([battle.result.reason, at('1P')]).toEqual(['survive', [0, 0]])
  })

  it('backs away from a foe that would kill it when it has only to survive', () => {
    const units = [unit('1P', [5, 3]), unit('E1', [7, 3], { stats: { strength: 99, movement: 2 } })]
    expect(watch({ victory: [{ type: 'survive', surviveTurns: 3 }], units }, 4).battle.result.reason).toBe('survive')
  })

  it('keeps a lord out of an attack whose counter would kill it, which anyone else makes', () => {
    const units = [
      unit('1P', [3, 3], { isLord: true, currentHp: 10 }),
      dummy('2P', [0, 0]),
      dummy('E1', [5, 3], { weapon: 'stick' }),
    ]
    expect(watch({ defeat: lordDies, units }).did('1P')).toEqual([])
    expect(watch({ units }).hp('1P')).toBe(0)
  })

  it('takes a wounded lord out of reach', () => {
    const units = [
      unit('1P', [5, 3], { isLord: true, currentHp: 10 }),
      dummy('2P', [0, 0]),
      unit('E1', [8, 3], { ai: 'defensive' }),
    ]
    expect(watch({ defeat: lordDies, units }, 2).hp('1P')).toBe(10)
  })

  it('keeps a ward at home, and strikes the foe that is after it', () => {
    const units = [unit('1P', [5, 3]), unit('A1', [9, 3], { leash: 0 }), dummy('E1', [4, 3]), dummy('E2', [6, 3])]
    const victory = [{ type: 'rout' }, { type: 'protectTarget', targetUnitId: 'A1' }]
    expect(watch({ victory, units }).did('1P')[0]).toBe('stick E2')
    const far = [dummy('1P', [0, 7]), unit('A1', [0, 0]), dummy('E1', [11, 7])]
    expect(watch({ victory, units: far }, 2).at('A1')).toEqual([0, 0])
  })

  it('comes to the rescue of a ward', () => {
    const units = [unit('1P', [3, 0]), dummy('A1', [11, 7]), dummy('E1', [0, 5]), dummy('E2', [11, 5])]
    const defeat = [{ type: 'protectedUnitDies', protectedUnitId: 'A1' }]
    expect(watch({ defeat, units }, 3).did('1P')[0]).toBe('stick E2')
  })
})
