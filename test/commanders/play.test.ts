import { describe, expect, it } from 'vitest'
import { createBattle } from '../../src/index.ts'
import { scene, unit } from '../support/battles.ts'
import { firstPhase, played } from './support.ts'

// A unit walks 4 cells before an attack, or 6 without one, and attacks once a phase for 10.
const ONE_ATTACK = { actionEndsWindow: true }
const corridor = (rows: string[]) => ({ grid: 'square', rows, legend: { '#': 'void', F: 'forest', '~': 'water' } })

describe.each(['veteran', 'expert'] as const)('%s', (commander) => {
  const led = (rest: object) =>
    scene({ commanders: { player: commander }, tuning: { ...ONE_ATTACK, expertBudget: 200 }, ...rest })

  it('stops outside a foe’s reach, where the standard AI walks into it, and so strikes first and wins', () => {
    const duel = { map: corridor(['.'.repeat(12)]), units: [unit('P', [0, 0]), unit('E', [9, 0])] }
    expect(firstPhase(led({ ...duel, commanders: {} })).unit('P').at[0]).toBeGreaterThan(3)
    expect(firstPhase(led(duel)).unit('P').at[0]).toBeLessThanOrEqual(3)
    expect(played(led(duel)).result?.outcome).toBe('victory')
  })

  it('takes a unit that is near death out of reach', () => {
    const slow = { moveRate: 0.5 }
    const units = [unit('P', [5, 3], { currentHp: 5 }), unit('Q', [2, 3], { ai: 'idle' }), unit('E', [7, 3], slow)]
    const [x, y] = firstPhase(led({ units })).unit('P').at
    // The foe walks 2 cells and strikes 1 further.
    expect(Math.abs(7 - x) + Math.abs(3 - y)).toBeGreaterThan(3)
  })

  it('keeps a lord from a blow that could kill it', () => {
    const units = [
      unit('P', [3, 3], { isLord: true, currentHp: 15 }),
      unit('Q', [4, 4]),
      unit('E', [6, 3], { stats: { hp: 25 } }),
    ]
    const battle = played(led({ units, defeat: [{ type: 'lordDies' }] }))
    expect(battle.result?.outcome).toBe('victory')
  })

  it('goes in against a foe that never comes, in time for a turn limit', () => {
    const units = [unit('P', [0, 0], { stats: { hp: 90 } }), unit('E', [11, 0], { ai: 'defensive', stats: { hp: 20 } })]
    expect(played(led({ units, defeat: [{ type: 'timerExpires', turnLimit: 6 }] })).result?.outcome).toBe('victory')
  })

  it('ends a battle with its equal', () => {
    const units = [unit('P', [0, 0]), unit('Q', [0, 7]), unit('E1', [11, 0]), unit('E2', [11, 7])]
    expect(played(led({ units, commanders: { player: commander, enemy: commander } })).result?.reason).not.toBe(
      'roundLimit',
    )
  })

  it('as the enemy, obeys a leash, idle and orders to hold ground', () => {
    const units = [
      unit('P', [0, 3], { stats: { hp: 900, strength: 30 } }),
      unit('E1', [6, 0], { leash: 1, stats: { hp: 900 } }),
      unit('E2', [2, 3], { ai: 'idle' }),
      unit('E3', [7, 3], { ai: 'defensive', moveRate: 0.5, currentHp: 5 }),
    ]
    const battle = createBattle(led({ units, commanders: { enemy: commander } }), { control: { player: 'manual' } })
    battle.run()
    battle.submit({ type: 'move', unit: 'P', to: [3, 2] })
    for (let round = 0; round < 9; round++) {
      battle.run()
      const [x, y] = battle.unit('E1').at
      expect(Math.abs(x - 6) + y).toBeLessThanOrEqual(1)
      expect([battle.unit('E2').at, battle.unit('E3').at]).toEqual([
        [2, 3],
        [7, 3],
      ])
      battle.submit({ type: 'wait', unit: 'P' })
    }
    expect(battle.unit('P').hp).toBe(900)
  })
})

describe('a veteran', () => {
  const led = (rest: object) => scene({ commanders: { player: 'veteran' }, tuning: ONE_ATTACK, ...rest })

  it('judges a foe’s reach by the ground, and so comes nearer over a river', () => {
    const rows = [
      '.......~....',
      '.......~....',
      '.......~....',
      '.......~....',
      '.......~....',
      '.......~....',
      '............',
    ]
    const battle = firstPhase(led({ map: corridor(rows), units: [unit('P', [0, 0]), unit('E', [8, 0])] }))
    expect(battle.unit('P').at[0] + battle.unit('P').at[1]).toBe(6)
  })

  it('finishes the foe that two units can kill between them', () => {
    const units = [
      unit('P', [2, 2]),
      unit('Q', [3, 6]),
      unit('E1', [2, 0], { currentHp: 18 }),
      unit('E2', [4, 4], { currentHp: 20 }),
    ]
    expect(firstPhase(led({ units })).unit('E2').hp).toBe(0)
  })

  it('sends the front unit first, so that the one behind it can follow', () => {
    const units = [unit('P', [0, 0]), unit('Q', [1, 0]), unit('E', [29, 0], { ai: 'idle' })]
    const map = corridor(['.'.repeat(30)])
    expect(firstPhase(led({ map, units, commanders: {} })).unit('P').at).toEqual([0, 0])
    expect(firstPhase(led({ map, units })).unit('P').at).toEqual([6, 0])
  })
})

it('a novice never overlooks its only unit', () => {
  // Its slips follow from the position, so each HP is another chance to slip.
  for (let hp = 21; hp <= 40; hp++) {
    const units = [unit('P', [3, 3], { currentHp: hp }), unit('E', [4, 3])]
    expect(firstPhase(scene({ commanders: { player: 'novice' }, tuning: ONE_ATTACK, units })).unit('E').hp).toBe(30)
  }
})
