import { expect, test } from 'vitest'
import { Refits } from '../../components/scratch/refits.ts'
import { Mind } from '../../src/ai/mind.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import { generateArmies } from '../../src/node/bench/layouts.ts'
import { worldOf } from '../../src/questions/battle-view.ts'

test('refits are known only while no other revision has come between or after', () => {
  const refits = new Refits()
  refits.add(7, 3)
  refits.add(9, 4)
  expect([refits.between(3, 5), refits.between(4, 5), refits.between(5, 5)]).toEqual([[7, 9], [9], []])
  expect([refits.between(2, 5), refits.between(4, 6)]).toEqual([null, null])
  refits.add(1, 6)
  expect([refits.between(6, 7), refits.between(5, 7)]).toEqual([[1], null])
})

test('a mind that follows drops and levels unit by unit knows what a new one does', () => {
  const armies = generateArmies('geared', 30)
  const units = armies.units.map(({ id, team, at, class: unitClass }, index) => ({
    ...{ id, team, at, class: unitClass, level: 4, exp: 95, currentHp: 25, drops: ['handAxe'] },
    ...(index % 3 === 0 && { weapon: null, inventory: ['ironSword'] }),
  }))
  const battle = createBattle({ ...armies, units, tuning: { levelUps: true, enemiesLevelUp: true, roundLimit: 5 } })
  const world = worldOf(battle)
  const kept = new Mind(world)
  const seen = new Set<string>()
  while (battle.result === null) {
    const fresh = new Mind(world)
    kept.follow(world)
    fresh.follow(world)
    expect(kept.roles.join()).toBe(fresh.roles.join())
    seen.add(kept.roles.join())
    battle.step()
  }
  expect(seen.size).toBeGreaterThan(5)
})
