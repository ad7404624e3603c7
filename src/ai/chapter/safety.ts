import { Status } from '../../../components/definitions/vocabulary.ts'
import type { World } from '../../../components/world.ts'
import { isAlive, weaponOf } from '../../../systems/queries/units.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { damageBy, strideOf } from '../tactics/threats.ts'
import { isIdle } from '../worth/roles.ts'
import type { Ground } from './ground.ts'

export interface Stand {
  readonly unit: number
  readonly cell: number
  /** A foe to leave out, or 0. */
  readonly except: number
  /** Whether to count only those who could walk there, and none who shoots over a wall. */
  readonly onFoot: boolean
}

/** The points of damage that could fall on a unit there in the next phase. Unlike `Threats`, it knows of walls and doors. */
export function threatAt(
  world: World,
  roles: Uint16Array,
  ground: Ground,
  { unit, cell, except, onFoot }: Stand,
): number {
  const { statuses, side, cell: cells } = world.unit
  let total = 0
  for (const foe of world.roster.sides[1 - side[unit]]) {
    if (foe === except || !isAlive(world, foe) || isIdle(roles[foe]) || statuses[foe] & Status.Disabled) continue
    const weapon = weaponOf(world, foe)
    if (!weapon?.strikes) continue
    const beyond = distance(world.board, cells[foe], cell) - weapon.maxRange
    if (beyond > strideOf(world, roles, foe)) continue
    const regions = ground.regionsOf(world, foe)
    const walledOff = regions[cell] !== 0 && regions[cell] !== regions[cells[foe]]
    if (!walledOff || (!onFoot && weapon.maxRange > 1)) total += damageBy(world, foe, unit)
  }
  return total
}
