import { describe, expect, it } from 'vitest'
import { GENRE_TURNS } from '../../src/content/rule-sets/shared.ts'
import { scene, table, tagged, unit } from '../support/battles.ts'
import { dummy, watch } from './watching.ts'

const hurts = (base: number) => ({ damage: { base, scaling: 'strength' } })
const area = { range: { min: 1, max: 8 }, aoePattern: 'circle', aoeSize: 1, cooldown: 600, ...hurts(20) }
const skills = {
  brace: { kind: 'free', range: { min: 0, max: 0 }, buff: { stats: { strength: 3 }, duration: 1 } },
  burn: { dot: { base: 9, rounds: 3 } },
  mending: { range: { min: 0, max: 1 }, hot: { base: 4, rounds: 3 } },
  veto: { kind: 'reaction', seconds: 1, spCost: 50, cooldown: 36, cancels: true },
  jab: { kind: 'reaction', seconds: 1, ...hurts(0) },
  ward: { kind: 'reaction', seconds: 1, range: { min: 0, max: 2 }, buff: { stats: { defense: 4 }, duration: 1 } },
  smite: { cooldown: 600, ...hurts(20) },
  poke: { cooldown: 600, ...hurts(0), seconds: 2 },
  meteor: { ...area, kind: 'fullRound' },
  breath: { ...area, kind: 'sustained', seconds: 3 },
  snipe: { kind: 'sustained', seconds: 3, range: { min: 1, max: 4 }, ...hurts(20) },
}

/** The enemy gives one command by hand, and the AI plays the player side until the enemy's next phase. */
function answer(units: object[], command: object) {
  const game = table(scene({ skills, units }), { control: { player: 'manual', enemy: 'manual' } })
  game.endPhase()
  game.battle.setControl({ player: 'ai' })
  const lines = game.play({ unit: 'E1', ...command })
  return { ...game, lines, hp: (id: string) => game.battle.unit(id).hp }
}

describe('free skills', () => {
  it.each([{}, GENRE_TURNS])('come before the attack that they strengthen (%j)', (tuning) => {
    const units = [unit('1P', [0, 3], { skills: ['brace'] }), dummy('E1', [4, 3])]
    expect(watch({ skills, tuning, units }).did('1P').slice(0, 2)).toEqual(['brace 1P', 'stick E1'])
  })

  it('are not wasted far from a fight', () => {
    expect(
      watch({ skills, units: [unit('1P', [0, 0], { skills: ['brace'] }), dummy('E1', [11, 7])] }).did('1P'),
    ).toEqual([])
  })
})

describe('damage and healing over time', () => {
  it('a DoT goes once on each foe, not twice on one', () => {
    const units = [unit('1P', [3, 3], { skills: ['burn'], weapon: null }), dummy('E1', [2, 3]), dummy('E2', [4, 3])]
    expect(watch({ skills, units }).did('1P')).toEqual(['burn E1', 'burn E2'])
  })

  it('a HoT goes once on the hurt, and not on the whole', () => {
    const units = [
      unit('1P', [3, 3], { skills: ['mending'], ai: 'support' }),
      dummy('2P', [2, 3], { currentHp: 10 }),
      dummy('E1', [11, 7]),
    ]
    expect(watch({ skills, units }).did('1P')).toEqual(['mending 2P'])
  })
})

describe('reactions', () => {
  const foe = unit('E1', [4, 3], { skills: ['smite', 'poke', 'breath'], stats: { strength: 2 } })
  const use = (skill: string) => ({ type: 'skill', skill, target: '1P' })

  it('cancel a heavy blow and let a light one through', () => {
    const units = [unit('1P', [3, 3], { skills: ['veto'] }), foe]
    expect(answer(units, use('smite')).hp('1P')).toBe(40)
    expect(answer(units, use('poke')).hp('1P')).toBe(38)
  })

  it('cancel a light blow that would kill', () => {
    expect(answer([unit('1P', [3, 3], { skills: ['veto'], currentHp: 2 }), foe], use('poke')).hp('1P')).toBe(2)
  })

  it('spend only one cancel on an action', () => {
    const { battle } = answer(
      [unit('1P', [3, 3], { skills: ['veto'] }), unit('2P', [5, 3], { skills: ['veto'] }), foe],
      use('smite'),
    )
    expect([battle.unit('1P').sp, battle.unit('2P').sp]).toEqual([50, 100])
  })

  it('spend no cancel on what cannot be cancelled', () => {
    expect(answer([unit('1P', [3, 3], { skills: ['veto'] }), foe], use('breath')).battle.unit('1P').sp).toBe(100)
  })

  it('strike the actor', () => {
    expect(answer([unit('1P', [3, 3], { skills: ['jab'] }), foe], use('poke')).hp('E1')).toBe(35)
  })

  it('guard the friend who is about to be struck', () => {
    expect(answer([dummy('1P', [3, 3]), unit('2P', [3, 4], { skills: ['ward'] }), foe], use('smite')).hp('1P')).toBe(
      40 - 18,
    )
  })
})

describe('a charging area attack', () => {
  const caster = unit('E1', [8, 3], { skills: ['meteor'], weapon: null, stats: { hp: 400 } })
  const charge = (units: object[], aim: object) => {
    const game = answer([...units, caster], { type: 'skill', skill: 'meteor', ...aim })
    game.endPhase()
    expect(tagged(game.log, 'Skill').at(-1)).toContain('skill=meteor')
    return game
  }

  it.each(['aggressive', 'defensive', 'support', 'flanker', 'boss'])('is stepped out of by a %s unit', (ai) => {
    expect(charge([unit('1P', [1, 3], { ai, leash: 2 })], { at: [1, 3] }).hp('1P')).toBe(40)
  })

  it('is not walked into by a plain unit, which strikes from a safe cell instead', () => {
    const { hp } = charge([unit('1P', [7, 3])], { at: [7, 3] })
    expect(hp('1P')).toBe(40)
    const arriving = charge([unit('1P', [5, 2])], { at: [7, 3] })
    expect([arriving.hp('1P'), arriving.hp('E1')]).toEqual([40, 390])
  })

  it('is left behind, when it is aimed at a unit, by walking out of its range', () => {
    const game = answer([unit('1P', [1, 3]), caster], { type: 'skill', skill: 'meteor', target: '1P' })
    game.endPhase()
    expect(game.hp('1P')).toBe(40)
  })

  it('is declared when it beats anything else, as the first action', () => {
    const units = [unit('1P', [0, 3], { skills: ['brace', 'meteor'] }), dummy('E1', [2, 3]), dummy('E2', [3, 3])]
    expect(watch({ skills, units }, 2).did('1P')[0]).toBe('meteor E1,E2')
  })
})

describe('the extra window before a sustained attack', () => {
  const caster = unit('E1', [8, 3], { skills: ['breath', 'snipe'] })

  it('takes those in the area out of it, and costs the others nothing', () => {
    const units = [unit('1P', [3, 3]), unit('2P', [0, 7]), caster]
    const { hp, battle } = answer(units, { type: 'skill', skill: 'breath', at: [3, 3] })
    expect([hp('1P'), battle.unit('1P').prepaid, battle.unit('2P').prepaid]).toEqual([40, 2, 0])
  })

  it('takes its target out of range', () => {
    expect(answer([unit('1P', [5, 3]), caster], { type: 'skill', skill: 'snipe', target: '1P' }).hp('1P')).toBe(40)
  })

  it('is used to strike the caster by one who stands beside it', () => {
    const units = [dummy('1P', [3, 3]), unit('2P', [9, 3], { stats: { strength: 40 } }), caster, dummy('E2', [0, 0])]
    const { hp } = answer(units, { type: 'skill', skill: 'breath', at: [3, 3] })
    expect([hp('E1'), hp('1P')]).toEqual([0, 40])
  })
})
