// Who is of use to a side. That is not always who is on it: charms turn units, and objectives make some deaths a defeat.

import { Side, Status } from '../../../components/definitions/vocabulary.ts'
import type { World } from '../../../components/world.ts'
import { isOwedWindow } from '../../../systems/queries/decision.ts'
import { allegianceOf, isAlive, turnsUnder } from '../../../systems/queries/units.ts'
import { sideOfPhase } from '../../../systems/rules/time.ts'
import { isWooed } from './event-worth.ts'
import { Role } from './roles.ts'

/** Whether a charm will still hold in the unit's present window, or else its next. */
export function isTurned(world: World, unit: number): boolean {
  if ((world.unit.statuses[unit] & Status.Charm) === 0) return false
  const acting = world.unit.side[unit] === sideOfPhase(world.clock.phase)
  const inWindow = world.stack.depth > 0 && world.stack.records[0].unit === unit
  const ticks = !acting ? 1 : inWindow || isOwedWindow(world, unit) ? 0 : 2
  return turnsUnder(world, unit, Status.Charm) > ticks
}

/** Whether the death of `unit` costs `side` the battle. */
export function mustLive(roles: Uint16Array, side: Side, unit: number): boolean {
  return (roles[unit] & (side === Side.Player ? Role.Precious : Role.Wanted)) !== 0
}

function hasLoyalUnit(world: World, side: Side): boolean {
  const members = world.roster.sides[side]
  for (let i = 0; i < members.length; i++) if (isAlive(world, members[i]) && !isTurned(world, members[i])) return true
  return false
}

/**
 * Whether `actor` leaves a foe alone: because it must live, or can be talked over, or because it is charmed and has its own side to fight.
 * One whose death wins the battle is fair game even then.
 */
export function spares(world: World, roles: Uint16Array, actor: number, foe: number): boolean {
  if (world.unit.statuses[actor] & Status.Berserk) return false
  const side = allegianceOf(world, actor)
  if (mustLive(roles, side, foe) || (roles[actor] & Role.Wooing && isWooed(world, roles, side, foe))) return true
  return isTurned(world, foe) && !mustLive(roles, 1 - side, foe) && hasLoyalUnit(world, 1 - side)
}
