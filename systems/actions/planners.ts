import { NOBODY } from '../../components/unit.ts'
import type { World } from '../../components/world.ts'
import { uncommittedAt } from '../exchange/planning.ts'

/** The attacker, and an enemy on each side of a hex. */
export const SEAT_COUNT = 7

/** Whether anyone in the open exchange has yet to commit. */
export function anyPlanner(world: World): boolean {
  for (let seat = 0; seat < SEAT_COUNT; seat++) if (uncommittedAt(world, seat) !== NOBODY) return true
  return false
}
