import { describe, expect, it } from 'vitest'
import { unit } from '../support/battles.ts'
import { dummy, watch } from './watching.ts'

const fortAt = (x: number, y: number) => ({
  grid: 'square',
  rows: Array.from({ length: 8 }, (_, row) => (row === y ? `${'.'.repeat(x)}T` : '').padEnd(12, '.')),
})

describe('idle', () => {
  it('only waits and passes, though it still counters', () => {
    const skills = { jab: { kind: 'reaction', seconds: 0, damage: { base: 5, scaling: 'strength' } } }
    const units = [unit('1P', [3, 3]), unit('E1', [4, 3], { ai: 'idle', skills: ['jab'], inventory: ['salve'] })]
    const { did, hp } = watch({ skills, units })
    expect([did('E1'), hp('1P')]).toEqual([[], 20])
  })
})

describe('defensive', () => {
  const guard = (extra = {}) => unit('E1', [8, 3], { ai: 'defensive', ...extra })

  it('waits while no foe can be reached and struck, where an aggressive unit marches', () => {
    expect(watch({ units: [dummy('1P', [2, 3]), guard()] }, 3).at('E1')).toEqual([8, 3])
    expect(watch({ units: [dummy('1P', [2, 3]), guard({ ai: 'aggressive' })] }).at('E1')).toEqual([3, 3])
  })

  it('strikes a foe that comes within reach, and goes back to its post', () => {
    const units = [dummy('1P', [4, 3], { currentHp: 10 }), dummy('2P', [0, 7]), guard()]
    const { did, at } = watch({ units }, 2)
    expect([did('E1'), at('E1')]).toEqual([['stick 1P'], [8, 3]])
  })

  it('takes the cover near its post', () => {
    expect(watch({ map: fortAt(9, 4), units: [dummy('1P', [0, 0]), guard()] }).at('E1')).toEqual([9, 4])
  })

  it('attacks from cover when it can', () => {
    expect(watch({ map: fortAt(6, 4), units: [dummy('1P', [6, 3]), guard()] }).at('E1')).toEqual([6, 4])
  })

  it('does not stand and be shot from beyond its reach', () => {
    const weapons = { ballista: { weaponType: 'bow', might: 0, hit: 200, range: { min: 2, max: 8 } } }
    const units = [unit('1P', [0, 3], { weapon: 'ballista', leash: 0 }), guard()]
    expect(watch({ weapons, units }).at('E1')).toEqual([2, 3])
  })
})

describe('support', () => {
  it('heals a friend rather than strike a foe, where an aggressive unit strikes', () => {
    const first = (ai) =>
      watch({
        units: [
          unit('1P', [3, 3], { ai, inventory: ['rod'] }),
          dummy('2P', [2, 3], { currentHp: 20 }),
          dummy('E1', [4, 3]),
        ],
      }).did('1P')[0]
    expect([first('support'), first('aggressive')]).toEqual(['rod 2P', 'stick E1'])
  })

  it('walks to the worst hurt', () => {
    const units = [
      unit('1P', [3, 3], { ai: 'support', weapon: 'rod' }),
      dummy('2P', [2, 3], { currentHp: 30 }),
      dummy('3P', [7, 3], { currentHp: 6 }),
      dummy('E1', [11, 7]),
    ]
    expect(watch({ units }).did('1P')[0]).toBe('rod 3P')
  })

  it.each(['support', 'aggressive'])('a healer set to %s follows a fighter and stays behind it', (ai) => {
    const units = [unit('1P', [1, 3]), unit('2P', [0, 3], { ai, weapon: 'rod' }), unit('E1', [11, 3], { leash: 1 })]
    const { apart } = watch({ units }, 1)
    expect(apart('1P', '2P')).toBeLessThanOrEqual(2)
    expect(apart('2P', 'E1')).toBeGreaterThan(apart('1P', 'E1'))
  })

  it('fights when it is the last', () => {
    expect(watch({ units: [unit('1P', [0, 0], { ai: 'support' }), dummy('E1', [11, 7])] }, 9).hp('E1')).toBe(0)
  })
})

describe('flanker', () => {
  const line = (ai, x) => [
    unit('1P', [0, 3], { ai }),
    dummy('E1', [3, 3], { weapon: 'stick' }),
    dummy('E2', [x, 1], { weapon: 'rod' }),
  ]

  it('passes the front line to get at a healer, where an aggressive unit takes the nearest', () => {
    expect(watch({ units: line('flanker', 6) }, 2).did('1P')[0]).toBe('stick E2')
    expect(watch({ units: line('aggressive', 6) }, 2).did('1P')[0]).toBe('stick E1')
  })

  it('goes round to the far side of a foe that a friend is facing', () => {
    const units = [unit('1P', [5, 1], { ai: 'flanker' }), dummy('2P', [4, 3]), dummy('E1', [5, 3], { weapon: 'stick' })]
    expect(watch({ units }).at('1P')).toEqual([6, 3])
  })

  it('keeps out of a crowd that would kill it while it has friends, but not for ever', () => {
    const crowd = [2, 3, 4].map((y) =>
      unit(`E${y}`, [5, y], { leash: 0, weapon: 'fire', stats: { hp: 99, magic: 20 } }),
    )
    const units = [unit('1P', [0, 3], { ai: 'flanker' }), unit('2P', [0, 0], { ai: 'defensive', leash: 0 }), ...crowd]
    expect(watch({ units }, 3).hp('1P')).toBe(40)
    expect(watch({ units }, 9).did('1P')).not.toEqual([])
  })
})

describe('boss', () => {
  const boss = (extra = {}) => unit('E1', [11, 3], { ai: 'boss', ...extra })

  it('keeps its seat until it is at half its HP, and then hunts', () => {
    expect(watch({ units: [dummy('1P', [0, 3]), boss({ currentHp: 21 })] }).at('E1')).toEqual([11, 3])
    expect(watch({ units: [dummy('1P', [0, 3]), boss({ currentHp: 20 })] }).at('E1')).toEqual([5, 3])
  })

  it('goes for the lord before a nearer and weaker foe', () => {
    const units = [dummy('1P', [8, 3], { isLord: true, leash: 0 }), dummy('2P', [11, 1], { currentHp: 25 }), boss()]
    expect(watch({ units, defeat: [{ type: 'lordDies' }] }).did('E1')[0]).toBe('stick 1P')
  })

  it('spends its SP on a slightly better blow, which others think too dear', () => {
    const skills = { smite: { spCost: 80, energy: 40, damage: { base: 6, scaling: 'strength' } } }
    const first = (ai) => watch({ skills, units: [dummy('1P', [10, 3]), boss({ ai, skills: ['smite'] })] }).did('E1')[0]
    expect([first('boss'), first('defensive')]).toEqual(['smite 1P', 'stick 1P'])
  })

  it('never leaves the cell that the player has to seize', () => {
    const units = [dummy('1P', [8, 3], { isLord: true }), boss({ currentHp: 5 })]
    expect(watch({ units, victory: [{ type: 'seize', targetPosition: [11, 3] }] }, 2).at('E1')).toEqual([11, 3])
  })
})
