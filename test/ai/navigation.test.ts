import { describe, expect, it } from 'vitest'
import { evenBattle } from '../../bench/even-battles.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { PhasePicture } from '../../src/ai/navigation/phase-picture.ts'
import { REACH, reachFor, startReach } from '../../src/ai/navigation/reach.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { secondsTo } from '../../systems/queries/movement.ts'
import { nextCell, startSearch } from '../../systems/queries/routes.ts'
import { cellAt } from '../../systems/rules/grid.ts'
import { scene, unit } from '../support/battles.ts'
import { dummy } from './watching.ts'

describe('a unit’s reach', () => {
  function reached(world, walker, seconds, leash = -1) {
    startReach(world, walker, world.unit.cell[walker], leash)
    const cells = [...REACH.cells.subarray(0, reachFor(world, seconds))]
    return new Map(cells.map((cell, place) => [cell, Math.abs(Math.ceil(REACH.walks[place]))]))
  }

  const rough = (scenario, grid, layout, tuning) => ({
    ...scenario,
    map: { ...scenario.map, grid, layout },
    tuning: { ...scenario.tuning, ...tuning },
  })

  it.each([
    ['squares', rough(evenBattle('0', 'classic'), 'square', undefined, {})],
    ['hexes', rough(evenBattle('1', 'classic'), 'hex', 'odd-r', { passThroughFriends: true })],
    ['hexes in columns', rough(evenBattle('2', 'classic'), 'hex', 'even-q', { zoneOfControlExtraCost: 0.5 })],
    ['zones that stop', rough(evenBattle('3', 'classic'), 'hex', 'even-r', { zoneOfControlStops: true })],
    ['loose engagements', rough(evenBattle('4', 'timeline'), 'hex', 'odd-q', { noZoneOfControlReach: 0 })],
  ])('holds the cells that routes get to, at their price: %s', (_, scenario) => {
    const battle = createBattle(scenario)
    const world = worldOf(battle)
    let compared = 0
    for (let round = 0; round < 4; round++) {
      battle.run({ rounds: 1 })
      for (const each of world.roster.sides.flatMap((side) => [...side]).filter((one) => world.unit.hp[one] > 0)) {
        const routed = new Map()
        startSearch(world, each, 6)
        for (let cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world))
          routed.set(cell, secondsTo(world, cell))
        expect(reached(world, each, 6)).toEqual(routed)
        compared++
      }
    }
    expect(compared).toBeGreaterThan(20)
  })

  /** A walker of one cell a second, in the first cell. Gives the seconds to each cell, or null. */
  function timesIn(map, seconds, leash) {
    const units = [unit('1P', [0, 0], { moveRate: 1 }), dummy('E1', [0, map.rows.length - 1])]
    const world = worldOf(createBattle(scene({ map: { grid: 'square', ...map }, units })))
    const times = reached(world, 1, seconds, leash)
    return map.rows.slice(0, -2).map((row, y) => [...row].map((_, x) => times.get(cellAt(world.board, x, y)) ?? null))
  }

  it('pays for a step onto a patch at the patch’s pace', () => {
    const patches = [
      { at: [1, 0], mult: 0.5, turns: 0 },
      { at: [2, 0], mult: 1.5, turns: 0 },
      { at: [3, 0], mult: 3, turns: 0 },
      { at: [4, 0], mult: 0.5, turns: 2 },
    ]
    const rows = ['.....', '#####', '.....']
    // 2, then 2/3, 1/3 and 2.
    expect(timesIn({ rows, patches }, 5)).toEqual([[0, 2, 3, 3, 5]])
    expect(timesIn({ rows, patches }, 4)).toEqual([[0, 2, 3, 3, null]])
  })

  it('leaves out a cell within its leash whose way goes beyond it', () => {
    const rows = ['.#.', '...', '###', '...']
    expect(timesIn({ rows }, 6, 2)).toEqual([
      [0, null, null],
      [1, 2, null],
    ])
    expect(timesIn({ rows }, 6, 3)[0]).toEqual([0, null, 4])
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
