import { MOST_MOVEMENT_TYPES } from '../../components/rules/definitions.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { lowestBit } from '../rules/bits.ts'
import { lengthOf, waysToward } from '../rules/grid.ts'
import { hasPatches, isControlled } from './movement.ts'

/**
 * Tries to get within `range` of `goal` by steps that each come nearer and cost the least possible. No route can beat
 * such a one, so it spares most walks the search and its heap. On success it is in `scratch.route`.
 */
export function findStraightRoute(world: World, unit: number, goal: number, range: number): boolean {
  const { hex, q, r, around, lane, occupant, terrain, patch, beside } = world.board
  const { moveCost, patchStep, cheapestStep } = world.rules
  const { route } = world.scratch
  const movementType = world.unit.movementType[unit]
  const cheapest = cheapestStep[movementType]
  const foes = 0xf0 >> (world.unit.side[unit] << 2)
  const patched = hasPatches(world)
  const goalQ = q[goal]
  const goalR = r[goal]
  let cell = world.unit.cell[unit]
  const steps = lengthOf(hex, goalQ - q[cell], goalR - r[cell]) - range
  if (steps <= 0) return false
  world.inbox.checked = false
  route.reserve(steps)
  const { cells } = route
  let patches = 0
  for (let step = 0; step < steps; step++) {
    if ((beside[cell] & foes) !== 0 && isControlled(world, unit, cell)) return false
    const from = cell
    for (let ways = waysToward(hex, goalQ - q[from], goalR - r[from]); ; ways &= ways - 1) {
      if (ways === 0) return false
      cell = from + around[lane[from] + lowestBit(ways)]
      const cost = moveCost[terrain[cell] * MOST_MOVEMENT_TYPES + movementType]
      if (occupant[cell] === NOBODY && (patched ? cost / patchStep[patch[cell]] : cost) === cheapest) break
    }
    cells[step] = cell
    if (patched) patches |= patch[cell]
  }
  route.length = steps
  route.patches = patches
  route.cost = steps * cheapest
  return true
}
