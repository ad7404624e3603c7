// A move names only its end, and takes the route that looks cheapest. To keep to another way, a unit goes in legs.
import { NO_CELL } from '../../../components/state/board.ts'
import { Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { walkingSeconds } from '../../../systems/queries/movement.ts'
import { stepsTaken } from '../../../systems/queries/pace.ts'
import { findRoute } from '../../../systems/queries/routes.ts'
import { mayEnter } from '../orders.ts'

/** A leg is at most this many cells of a way. */
const LONGEST_LEG = 24

/** A copy of the route in scratch, which outlasts the next search. */
export function routeCells({ scratch: { route } }: World): number[] {
  const cells: number[] = []
  for (let i = 0; i < route.length; i++) cells.push(route.cells[i])
  return cells
}

/** Whether a move to `cell` would get all the way there, and keep to the unit's orders. */
function arrivesAt(world: World, unit: number, cell: number, seconds: number): boolean {
  if (world.board.occupant[cell] !== NOBODY || !findRoute(world, unit, cell, 0, 0, seconds)) return false
  if (stepsTaken(world, unit, seconds) < world.scratch.route.length) return false
  const { cells, length } = world.scratch.route
  for (let i = 0; i < length; i++) if (!mayEnter(world, unit, cells[i])) return false
  return true
}

/** Fills the inbox with a move as far along `way` as one will get, or with a wait. The unit may walk on afterwards. */
export function walkAlong(world: World, unit: number, way: readonly number[]): void {
  const seconds = walkingSeconds(world, world.unit.remain[unit], world.unit.energy[unit])
  let at = Math.min(way.length, LONGEST_LEG) - 1
  while (at >= 0 && !arrivesAt(world, unit, way[at], seconds)) at--
  world.ai.mark[unit] = world.ai.walkedAt[unit] = 0
  if (at < 0) world.inbox.fill(Verb.Wait, unit, NOBODY, NO_CELL, -1)
  else world.inbox.fill(Verb.Move, unit, NOBODY, way[at], -1)
}
