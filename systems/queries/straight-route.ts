import { NO_CELL } from '../../components/state/board.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { lowestBit } from '../rules/bits.ts'
import { distance, waysToward } from '../rules/grid.ts'
import { isControlled, stepCost } from './movement.ts'

/** A free neighbour that is nearer the goal and costs the least that any step can. */
function cheapestStepCloser(world: World, movementType: number, from: number, goal: number): number {
  const { board, rules } = world
  const { q, r } = board
  for (let ways = waysToward(board.hex, q[goal] - q[from], r[goal] - r[from]); ways !== 0; ways &= ways - 1) {
    const to = from + board.around[board.lane[from] + lowestBit(ways)]
    if (board.occupant[to] === NOBODY && stepCost(world, movementType, to, 0) === rules.cheapestStep[movementType])
      return to
  }
  return NO_CELL
}

/**
 * Tries to get within `range` of `goal` by steps that each come nearer and cost the least possible. No route can beat
 * such a one, so it spares most walks the search and its heap. On success it is in `scratch.route`.
 */
export function findStraightRoute(world: World, unit: number, goal: number, range: number): boolean {
  const { route } = world.scratch
  const movementType = world.unit.movementType[unit]
  let cell = world.unit.cell[unit]
  const steps = distance(world.board, cell, goal) - range
  if (steps <= 0) return false
  route.reserve(steps)
  for (let step = 0; step < steps; step++) {
    if (isControlled(world, unit, cell)) return false
    cell = cheapestStepCloser(world, movementType, cell, goal)
    if (cell === NO_CELL) return false
    route.cells[step] = cell
  }
  route.length = steps
  route.cost = steps * world.rules.cheapestStep[movementType]
  return true
}
