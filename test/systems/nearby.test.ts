import fc from 'fast-check'
import { expect, test } from 'vitest'
import { IdList } from '../../components/scratch/scratch.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { unitsWithin } from '../../systems/queries/nearby.ts'
import { scene, unit } from '../support/battles.ts'

test('the units found near a cell are those at that distance, on every grid and up to its edges', () => {
  const grids = [
    { grid: 'square', layout: 'odd-q' },
    ...['odd-r', 'even-r', 'odd-q', 'even-q'].map((layout) => ({ layout })),
  ]
  const units = Array.from({ length: 15 * 14 }, (_, i) => unit(`${i}P`, [i % 15, Math.floor(i / 15)]))
  const battles = grids.map((grid) => createBattle(scene({ map: { ...grid, width: 15, height: 14 }, units })))
  const range = fc.integer({ min: 0, max: 9 })
  const property = fc.property(
    fc.constantFrom(...battles),
    fc.nat(units.length - 1),
    range,
    range,
    (battle, centre, min, max) => {
      const world = worldOf(battle)
      const found = new IdList()
      unitsWithin(world, world.unit.cell[centre + 1], min, max, found)
      const away = units.map(({ at }) => battle.distance(units[centre].at, at))
      const expected = away.flatMap((steps, index) => (steps >= min && steps <= max ? [index + 1] : []))
      expect([...found.ids.slice(0, found.length).sort()]).toEqual(expected)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 500 })
})
