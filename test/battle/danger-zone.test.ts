import { describe, expect, test } from 'vitest'
import type { Battle } from '../../src/battle/battle.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import { scene, unit } from '../support/battles.ts'

/** E1 stands at the right end of a corridor. It walks 4 cells with time left to strike, so it threatens from 6 on. */
function corridor(extra = {}, rest = {}, control = {}) {
  const units = [unit('1P', [0, 0], { ai: 'idle' }), unit('E1', [11, 0], extra)]
  const battle = createBattle(scene({ map: { grid: 'square', width: 12, height: 1 }, units, ...rest }), {
    control: { player: 'manual', ...control },
  })
  battle.run()
  return battle
}

const zone = (battle: Battle, side: 'player' | 'enemy' = 'enemy') => battle.dangerZone(side).map(([x]) => x)
const WHOLE = [6, 7, 8, 9, 10, 11]

test('a unit that has spent its window threatens as much in every frame until its next', () => {
  const battle = corridor({}, {}, { enemy: 'manual' })
  const commands = [
    { type: 'wait', unit: '1P' },
    { type: 'move', unit: 'E1', to: [8, 0] },
    { type: 'move', unit: 'E1', to: [11, 0] },
  ] as const
  for (const command of commands) {
    expect(battle.submit(command).ok).toBe(true)
    battle.run()
  }
  battle.submit({ type: 'wait', unit: 'E1' })
  const stages = new Set<string>()
  while (battle.phase < 4 || battle.waitingFor === null) {
    if (battle.waitingFor !== null) battle.submit({ type: 'wait', unit: '1P' })
    battle.step(0.5)
    stages.add(`${battle.phase} ${battle.stage}`)
    expect(zone(battle), `${battle.phase} ${battle.stage}`).toEqual(WHOLE)
    expect(battle.reachable('E1')).toHaveLength(6)
  }
  expect(stages).toContain('4 begin')
})

test('a skill counts if the SP regained before the next window pays for it', () => {
  const skills = {
    bolt: { spCost: 10, energy: 0, seconds: 6, range: { min: 9, max: 9 }, damage: { base: 1, scaling: 'magic' } },
  }
  const battle = corridor(
    { at: [9, 0], weapon: null, skills: ['bolt'] },
    { skills, tuning: { maxSp: 10, spRegenPercent: 100 } },
    { enemy: 'manual' },
  )
  for (const command of [
    { type: 'wait', unit: '1P' },
    { type: 'skill', unit: 'E1', skill: 'bolt', target: '1P' },
  ] as const) {
    expect(battle.submit(command).ok).toBe(true)
    battle.run()
  }
  battle.submit({ type: 'wait', unit: 'E1' })
  battle.step(1)
  expect(battle.unit('E1').sp).toBe(0)
  expect(zone(battle)).toEqual([0])
})

describe('orders', () => {
  const onGoal = { victory: [{ type: 'reachLocation', targetPosition: [11, 0] }] }
  const cases = [
    ['none', {}, {}, WHOLE],
    ['leash 0', { leash: 0 }, {}, [10]],
    ['leash 2', { leash: 2 }, {}, [8, 9, 10, 11]],
    ['idle', { ai: 'idle' }, {}, []],
    ['defensive', { ai: 'defensive' }, {}, WHOLE],
    ['a boss on the goal', { ai: 'boss' }, onGoal, [10]],
    ['aggressive on the goal', {}, onGoal, WHOLE],
  ] as const

  test.each(cases)('bind a unit under AI: %s', (_, extra, rest, cells) => {
    const battle = corridor(extra, rest)
    expect(zone(battle)).toEqual(cells)
    expect(battle.attackRange('E1').map(([x]) => x)).toEqual(cells)
  })

  test.each(cases)('do not bind a person: %s', (_, extra, rest) => {
    expect(zone(corridor(extra, rest, { enemy: 'manual' }))).toEqual(WHOLE)
  })

  test('keep out cells within the leash that only a way outside it leads to', () => {
    const map = { grid: 'square', rows: ['...~', '.~.~', '.~.~', '~~~.'] }
    const units = [unit('1P', [3, 3]), unit('E1', [0, 2], { leash: 2, moveRate: 4 })]
    expect(createBattle(scene({ map, units })).dangerZone('enemy').map(String)).not.toContain('3,2')
  })
})

test.each([
  ['charm', 2, false, true],
  ['charm', 1, true, false],
  ['berserk', 2, true, true],
])('an enemy with %s for %i turns is a danger to whoever it will be fighting', (type, turns, toPlayer, toEnemy) => {
  const battle = corridor({ statuses: [{ type, turns }] })
  expect([zone(battle, 'enemy').includes(9), zone(battle, 'player').includes(9)]).toEqual([toPlayer, toEnemy])
})

test.each([
  ['self.moved == 0', [10]],
  ['self.moved <= 2 && distance == 1', [8, 9, 10, 11]],
  ["foe.team == 'ally'", []],
])('only the attacks that mayAttack allows are a danger: %s', (mayAttack, cells) => {
  expect(zone(corridor({}, { melee: 'classic', rules: { formulas: { mayAttack } } }))).toEqual(cells)
})
