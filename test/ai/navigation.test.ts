import { describe, expect, it } from 'vitest'
import { evenBattle } from '../../bench/even-battles.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { PhasePicture } from '../../src/ai/navigation/phase-picture.ts'
import { Reach } from '../../src/ai/navigation/reach.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { secondsTo } from '../../systems/queries/movement.ts'
import { nextCell, startSearch } from '../../systems/queries/routes.ts'
import { scene, unit } from '../support/battles.ts'
import { dummy } from './watching.ts'

describe('a unit’s reach', () => {
  it.each([0, 1, 2, 3, 4, 5])('holds the cells that routes get to, at their price, in even battle %i', (seed) => {
    const battle = createBattle(evenBattle(String(seed), 'classic'))
    battle.run({ rounds: 2 })
    const world = worldOf(battle)
    const reach = new Reach()
    const living = battle.scenario.units.map((_, index) => index + 1).filter((each) => world.unit.hp[each] > 0)
    expect(living.length).toBeGreaterThan(1)
    for (const each of living) {
      const routed = new Map()
      startSearch(world, each, 6)
      for (let cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world))
        routed.set(cell, secondsTo(world, cell))
      reach.start(world, each, NO_CELL, -1)
      reach.cover(world, 6)
      const cells = [...reach.cells.subarray(0, reach.length)]
      expect(new Map(cells.map((cell, place) => [cell, Math.ceil(reach.walks[place])]))).toEqual(routed)
    }
  })
})

describe('a foe far away', () => {
  const SIDE = 300
  const across = (rows: string[]) =>
    createBattle(
      scene({
        map: { grid: 'square', rows },
        units: [unit('1P', [0, 0], { moveRate: 2 }), dummy('E1', [SIDE - 1, 0])],
        tuning: { roundLimit: 200 },
      }),
    )
  const plains = () => Array.from({ length: SIDE }, () => '.'.repeat(SIDE))

  it('is marched on by a search of the way there, not of the map', () => {
    const battle = across(plains())
    battle.run({ rounds: 1 })
    const [x, y] = battle.unit('1P').at
    expect([x > 0, y]).toEqual([true, 0])
    const searched = worldOf(battle).scratch.search.stamp.filter((stamp) => stamp !== 0).length
    expect(searched).toBeGreaterThanOrEqual(SIDE - 1)
    expect(searched).toBeLessThanOrEqual(3 * SIDE)
  })

  it.each([20, SIDE - 1])('is reached round a wall %i cells long', (length) => {
    const battle = across(plains().map((row, y) => (y < length ? `${row.slice(0, 100)}~${row.slice(101)}` : row)))
    battle.run()
    expect(battle.result?.outcome).toBe('victory')
  })
})

it('what is worked out from a phase’s positions outlasts a restore within the phase, and no other', () => {
  const battle = createBattle(scene({ units: [unit('1P', [0, 0]), unit('2P', [0, 1]), unit('E1', [11, 7])] }))
  const picture = new PhasePicture(worldOf(battle))
  battle.run({ until: 'action' })
  const [early, first] = [battle.snapshot(), picture.version]
  battle.run({ until: 'action' })
  battle.restore(early)
  expect(picture.version).toBe(first)
  battle.run({ rounds: 1 })
  const later = picture.version
  battle.restore(early)
  expect(new Set([first, later, picture.version]).size).toBe(3)
})
