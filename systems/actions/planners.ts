import { SEATS } from '../../components/definitions/exchange-limits.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'

/** Whether anyone in the open exchange has yet to commit. */
export function anyPlanner(world: World): boolean {
  const { unit, committed } = world.exchange.seats
  for (let seat = 0; seat < SEATS && unit[seat] !== NOBODY; seat++) if (committed[seat] === 0) return true
  return false
}
