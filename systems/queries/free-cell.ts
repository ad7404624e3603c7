import { MOST_MOVEMENT_TYPES } from '../../components/rules/definitions.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { canStandOn } from './movement.ts'
import { forEachInRing } from './nearby.ts'

/** By wanted cell and movement type, the ring that the last search ended in. Those inside it are full. */
export type Radii = Map<number, number>

/** Of equally near cells, the first in reading order. */
export function nearestFreeCell(world: World, unit: number, wanted: number, radii: Radii = new Map()): number {
  const { board } = world
  const key = wanted * MOST_MOVEMENT_TYPES + world.unit.movementType[unit]
  let best = NO_CELL
  const consider = (cell: number): void => {
    const free = board.occupant[cell] === NOBODY && canStandOn(world, unit, cell)
    if (free && (best === NO_CELL || cell < best)) best = cell
  }
  for (let radius = radii.get(key) ?? 0; best === NO_CELL && radius <= board.width + board.height; radius++) {
    forEachInRing(world, wanted, radius, consider)
    radii.set(key, radius)
  }
  return best
}
