import { Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { canHit, couldSpot } from '../../../systems/queries/line-of-sight.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import { isFoeOf, weaponOf } from '../../../systems/queries/units.ts'

/**
 * Whether the move in the inbox backs off into range of a foe that nobody would then see. Having just found it, the unit
 * lacks the time to shoot as it steps back. With a whole window it may, so it had better stay.
 */
export function backsOutOfSight(world: World, unit: number): boolean {
  const { inbox, board, fog, stack } = world
  const weapon = weaponOf(world, unit)
  if (fog === null || inbox.verb !== Verb.Move || weapon === null || stack.top === null || stack.top.attacks > 0)
    return false
  const here = world.unit.cell[unit]
  for (let k = board.lane[here], end = k + board.sides; k < end; k++) {
    const cell = here + board.around[k]
    const foe = board.occupant[cell]
    if (foe === NOBODY || !isFoeOf(world, unit, foe) || countBeside(world, cell, world.unit.side[unit]) > 1) continue
    if (canHit(world, weapon, inbox.cell, cell) && !couldSpot(world, inbox.cell, fog.sight[unit], cell)) return true
  }
  return false
}
