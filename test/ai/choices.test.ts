// With plain stats a unit has 6 s, walks a cell a second, and its stick always deals 10 to a 40 HP foe.

import { describe, expect, it } from 'vitest'
import { GENRE_TURNS } from '../../src/content/rule-sets/shared.ts'
import { STICK, unit } from '../support/battles.ts'
import { dummy, watch } from './watching.ts'

const blast = { range: { min: 1, max: 3 }, aoePattern: 'circle', aoeSize: 1, damage: { base: 7, scaling: 'magic' } }
const once = { cooldown: 600 }

describe('choosing by forecast', () => {
  it.each(['aggressive', 'defensive', 'support', 'flanker', 'boss'])('%s strikes the foe that it can kill', (ai) => {
    const units = [
      unit('1P', [3, 3], { ai, inventory: ['salve'] }),
      dummy('E1', [2, 3]),
      dummy('E2', [4, 3], { currentHp: 9 }),
    ]
    expect(watch({ units }).did('1P')[0]).toBe('stick E2')
  })

  it('takes the weapon that is effective against the foe', () => {
    const weapons = { cleaver: { ...STICK, might: 4, effectiveAgainst: ['armored'] } }
    const strike = (movementType) =>
      watch({ weapons, units: [unit('1P', [3, 3], { inventory: ['cleaver'] }), dummy('E1', [4, 3], { movementType })] })
    expect(strike('armored').did('1P')[0]).toBe('cleaver E1')
    expect(strike('foot').did('1P')[0]).toBe('stick E1')
  })

  it('takes up a spare when its weapon breaks', () => {
    const weapons = { twig: { ...STICK, might: 9, maxDurability: 1 } }
    const units = [unit('1P', [3, 3], { weapon: 'twig', inventory: ['stick'] }), dummy('E1', [4, 3])]
    expect(watch({ weapons, units }).did('1P')).toEqual(['twig E1', 'stick E1'])
  })

  it('equips the weapon in its pack before a fight, so that it can counter', () => {
    const units = [unit('1P', [0, 0], { weapon: null, inventory: ['stick'], ai: 'defensive' }), dummy('E1', [11, 7])]
    expect(watch({ units }).log.filter((line) => line.startsWith('[Equip]'))).toHaveLength(1)
  })

  it('uses a skill that beats its weapon, and not one that does worse for the same price', () => {
    const first = (base) =>
      watch({
        skills: { smite: { energy: 40, damage: { base, scaling: 'strength' } } },
        units: [unit('1P', [3, 3], { skills: ['smite'] }), dummy('E1', [4, 3])],
      }).did('1P')[0]
    expect(first(12)).toBe('smite E1')
    expect(first(2)).toBe('stick E1')
  })

  it('aims an area at the empty cell that catches most foes', () => {
    const foes = [dummy('E1', [3, 2]), dummy('E2', [3, 4]), dummy('E3', [4, 3])]
    const units = [unit('1P', [0, 3], { skills: ['blast'] }), ...foes]
    expect(watch({ skills: { blast }, units }).did('1P')[0]).toBe('blast E1,E2,E3')
  })

  it('keeps a friendly-fire area off its friends', () => {
    const units = [unit('1P', [1, 3], { skills: ['blast'], weapon: null }), dummy('2P', [4, 2]), dummy('E1', [4, 3])]
    const { hp } = watch({ skills: { blast: { ...blast, ...once, friendlyFire: true } }, units })
    expect([hp('1P'), hp('2P'), hp('E1')]).toEqual([40, 40, 28])
  })

  it('reaches with a line a foe that is beyond the range of its aim', () => {
    const lance = { ...once, aoePattern: 'line', aoeSize: 4, damage: { base: 5, scaling: 'strength' } }
    const units = [unit('1P', [0, 3], { skills: ['lance'], leash: 0 }), dummy('E1', [3, 3]), dummy('E2', [4, 3])]
    expect(watch({ skills: { lance }, units }).did('1P')).toEqual(['lance E1,E2'])
  })

  it('silences the mage, not the nearer warrior', () => {
    const hush = { ...once, range: { min: 1, max: 4 }, statusEffect: { type: 'silence', chance: 100, duration: 2 } }
    const units = [
      unit('1P', [0, 3], { skills: ['hush'], weapon: null }),
      dummy('E1', [2, 3], { weapon: 'stick' }),
      dummy('E2', [4, 3], { weapon: 'fire' }),
    ]
    expect(watch({ skills: { hush }, units }).did('1P')).toEqual(['hush E2'])
  })

  it('drinks a potion when badly hurt, and not for a scratch', () => {
    const did = (currentHp) =>
      watch({ units: [unit('1P', [3, 3], { inventory: ['salve'], currentHp }), dummy('E1', [4, 3])] }).did('1P')
    expect(did(8)).toEqual(['salve 1P', 'stick E1'])
    expect(did(30)).toEqual(['stick E1', 'stick E1'])
  })

  it('cures a stunned friend', () => {
    const units = [
      unit('1P', [0, 0], { inventory: ['cureAll'], ai: 'support' }),
      unit('2P', [2, 0], { statuses: [{ type: 'stun', turns: 6 }] }),
      dummy('E1', [11, 7]),
    ]
    expect(watch({ units }).did('1P')).toEqual(['cureAll 2P'])
  })

  it('in genre turns walks its whole movement and then acts once', () => {
    const units = [unit('1P', [0, 3], { inventory: ['salve'], stats: { movement: 5 } }), dummy('E1', [6, 3])]
    const { at, did } = watch({ tuning: GENRE_TURNS, units })
    expect([at('1P'), did('1P')]).toEqual([[5, 3], ['stick E1']])
  })
})

describe('a leash', () => {
  it.each(['aggressive', 'flanker'])('holds an %s unit at its end', (ai) => {
    expect(watch({ units: [unit('1P', [0, 3], { leash: 2, ai }), dummy('E1', [9, 3])] }, 3).at('1P')).toEqual([2, 3])
  })

  it('of 0 still lets it strike what it can reach from its cell', () => {
    const units = [unit('1P', [0, 3], { leash: 0, inventory: ['bow'] }), dummy('E1', [2, 3])]
    const { at, did } = watch({ units })
    expect([at('1P'), did('1P')[0]]).toEqual([[0, 3], 'bow E1'])
  })

  it('can be changed in a running battle', () => {
    const { battle, at } = watch({ units: [unit('1P', [0, 3], { leash: 0 }), dummy('E1', [11, 3])] })
    battle.submit({ type: 'set', path: 'units.1P.leash', value: 4 })
    battle.run({ rounds: 1 })
    expect(at('1P')).toEqual([4, 3])
  })
})

describe('a unit that is not itself', () => {
  const suffering = (type, extra = {}) => unit('1P', [3, 3], { statuses: [{ type, turns: 2 }], ...extra })

  it('berserk, attacks the nearest unit of any team', () => {
    const weakFoe = dummy('E1', [6, 3], { currentHp: 1 })
    expect(watch({ units: [suffering('berserk'), dummy('2P', [1, 3]), weakFoe] }).did('1P')[0]).toBe('stick 2P')
    expect(watch({ units: [suffering('berserk'), dummy('2P', [0, 0]), weakFoe] }).did('1P')[0]).toBe('stick E1')
  })

  it('charmed, leaves the foe beside it and goes for its own side', () => {
    const { did, apart } = watch({ units: [suffering('charm'), dummy('2P', [11, 3]), dummy('E1', [2, 3])] })
    expect(did('1P')).toEqual([])
    expect(apart('1P', '2P')).toBe(5)
  })

  it('berserk, sets off for a distant friend rather than a foe still further off', () => {
    const units = [suffering('berserk', { at: [26, 3] }), dummy('2P', [2, 3]), dummy('E1', [55, 3])]
    expect(watch({ map: { grid: 'square', width: 56, height: 8 }, units }).at('1P')).toEqual([20, 3])
  })

  it('charmed, heals the other side', () => {
    const units = [
      suffering('charm', { weapon: 'rod' }),
      dummy('2P', [2, 3], { currentHp: 5 }),
      dummy('E1', [4, 3], { currentHp: 20 }),
    ]
    expect(watch({ units }).did('1P')[0]).toBe('rod E1')
  })

  it('silenced, puts its tome away and draws its sword', () => {
    const units = [suffering('silence', { weapon: 'fire', inventory: ['stick'] }), dummy('E1', [5, 3])]
    expect(watch({ units }).did('1P')[0]).toBe('stick E1')
  })
})
