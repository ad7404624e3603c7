import { expect, test } from 'vitest'
import { Intent, isImmediate, Verb } from '../../components/state/intent.ts'
import type { World } from '../../components/world.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import { generateArmies } from '../../src/node/bench/layouts.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { isCarriedOut, orderIfAllowed, precheck } from '../../systems/precheck/precheck.ts'
import { findRoute, NO_LIMIT } from '../../systems/queries/routes.ts'
import { cellAt } from '../../systems/rules/grid.ts'
import { randomBattle } from './random-battles.ts'

function quoted({ scratch: { quote, route } }: World) {
  return JSON.stringify([quote, [...route.cells.subarray(0, route.length)]])
}

test("each of the AI's commands passes a fresh precheck, with the quote and the route that the frame goes by", () => {
  const armies = (['fronts', 'mixed', 'reactions'] as const).flatMap((layout) => [
    generateArmies(layout, 100),
    generateArmies(layout, 36, 'timeline'),
  ])
  const verbs = new Set<Verb>()
  const faults: string[] = []
  for (const scenario of [...armies, ...Array.from({ length: 20 }, (_, seed) => randomBattle(seed))]) {
    const battle = createBattle(scenario, { history: false })
    const world = worldOf(battle)
    world.journal = (intent) => {
      if (isImmediate(intent.verb)) return
      verbs.add(intent.verb)
      const before = quoted(world)
      if (!isCarriedOut(precheck(world, new Intent().copy(intent))) || quoted(world) !== before) faults.push(before)
    }
    battle.run({ rounds: 6 })
  }
  expect(faults).toEqual([])
  expect([...verbs]).toEqual(expect.arrayContaining([Verb.Wait, Verb.Move, Verb.Attack, Verb.Skill]))
})

test.each([
  ['quote', (world: World, cell: number) => precheck(world, new Intent().fill(Verb.Move, 1, 0, cell, -1))],
  ['straight route', (world: World, cell: number) => findRoute(world, 1, cell, 0, 0, NO_LIMIT)],
  ['searched route', (world: World, cell: number) => findRoute(world, 1, cell, 4, 4, NO_LIMIT)],
])('a checked move still goes where it was ordered after another %s has been asked for', (_, ask) => {
  const units = [
    { id: 'P', team: 'player', at: [0, 0] },
    { id: 'E', team: 'enemy', at: [7, 7] },
  ]
  const battle = createBattle(
    { map: { grid: 'square', width: 8, height: 8 }, units },
    { control: { player: 'manual' } },
  )
  const world = worldOf(battle)
  battle.run()
  const goal = cellAt(world.board, 2, 0)
  expect(orderIfAllowed(world, new Intent().fill(Verb.Move, 1, 0, goal, -1))).toBe(true)
  ask(world, cellAt(world.board, 0, 3))
  battle.run()
  expect(world.unit.cell[1]).toBe(goal)
})
