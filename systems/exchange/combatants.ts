// Reading the seats into the records that the AI, resolution and previews work on.
import type { Stakes } from '../../components/definitions/cards.ts'
import type { Fighter } from '../../components/rules/fighter.ts'
import type { Combatant, RatedStrike, Tally } from '../../components/scratch/exchange-resolution.ts'
import type { Move, Plan } from '../../components/scratch/plans.ts'
import type { World } from '../../components/world.ts'
import { linkOf, meleeWeaponOf, primaryOf } from '../engagements/links.ts'
import { loadFighter } from '../queries/fighters.ts'
import { isAlive } from '../queries/units.ts'
import { unschedule } from './agenda.ts'
import { planAt, targetOf } from './plans.ts'
import { ATTACKER_SEAT, heldCard, isDefender, NO_SEAT, seatOf } from './seats.ts'

/**
 * What the AI has read of the seats serves the next planner and the resolution too, since they follow within the frame.
 * Each calls this first. Under fog they see different things, and a plugin may come between them.
 */
export function forgetStaleSeats(world: World): void {
  const { resolution } = world.exchange.scratch
  if (resolution.revision !== world.revision || world.fog !== null || world.plugins !== null) resolution.read = 0
  resolution.revision = world.revision
}

function readSeat(world: World, combatant: Combatant): void {
  combatant.unit = world.exchange.seats.unit[combatant.seat]
  combatant.weapon = meleeWeaponOf(world, combatant.unit)
  combatant.loaded = combatant.planned = false
  combatant.inSlots = true
}

export function combatantAt(world: World, seat: number): Combatant {
  const { resolution } = world.exchange.scratch
  const combatant = resolution.combatants[seat]
  if ((resolution.read & (1 << seat)) === 0) readSeat(world, combatant)
  resolution.read |= 1 << seat
  return combatant
}

export function adoptPlan(combatant: Combatant, plan: Plan): void {
  combatant.plan = plan
  combatant.planned = true
}

/** Gives a seat that has no plays those of the plan, and takes their costs. Its slots wait for `fillSlots`. */
export function takePlan(world: World, combatant: Combatant, plan: Plan, target: number, stakes: Stakes): void {
  const { seats } = world.exchange
  adoptPlan(combatant, plan)
  combatant.inSlots = false
  combatant.target = target
  combatant.stakes = stakes
  seats.stamina[combatant.seat] -= plan.stamina
  seats.focus[combatant.seat] -= plan.focus
}

/** For a preview, which leaves nothing behind for anyone else. */
export function loadCombatant(world: World, seat: number): Combatant {
  const { resolution } = world.exchange.scratch
  const combatant = resolution.combatants[seat]
  resolution.read = 0
  readSeat(world, combatant)
  adoptPlan(combatant, planAt(world, seat))
  combatant.held = heldCard(world, seat)
  return combatant
}

/** After a death, which ends engagements, moves links and takes support away. */
export function reloadCombatants(world: World): void {
  const { combatants, seated } = world.exchange.scratch.resolution
  for (let seat = 0; seat < seated; seat++) {
    const combatant = combatants[seat]
    if (!isAlive(world, combatant.unit)) unschedule(world, combatant)
    combatant.loaded = false
    if (seat !== ATTACKER_SEAT) findLinks(world, combatant)
  }
}

export function findLinks(world: World, defender: Combatant): void {
  const attacker = world.exchange.seats.unit[ATTACKER_SEAT]
  defender.inward = linkOf(world, defender.unit, attacker)
  defender.outward = linkOf(world, attacker, defender.unit)
}

export function attackerOf(world: World): Combatant {
  return world.exchange.scratch.resolution.combatants[ATTACKER_SEAT]
}

/** One of the two is the attacker. */
export function linkBetween(from: Combatant, to: Combatant): number {
  return from.seat === ATTACKER_SEAT ? to.outward : from.inward
}

/** Whether the move has failed in a contest with `foe`. One of the two is the attacker. */
export function isBeaten(owner: Combatant, move: Move, foe: Combatant): boolean {
  return ((owner.seat === ATTACKER_SEAT ? foe.won : owner.lost) & (1 << move.index)) !== 0
}

export function reloadFighter(world: World, combatant: Combatant): void {
  loadFighter(world, combatant.fighter, combatant.unit)
  combatant.fighter.initiating = isDefender(combatant.seat) ? 0 : 1
  combatant.loaded = true
  world.exchange.scratch.resolution.ratings &= isDefender(combatant.seat) ? ~(3 << (2 * combatant.seat)) : 0
}

export function fighterOf(world: World, combatant: Combatant): Fighter {
  if (combatant.loaded) combatant.fighter.hp = world.unit.hp[combatant.unit]
  else reloadFighter(world, combatant)
  return combatant.fighter
}

/** The enemy that a move is chiefly made against; null if it names none and none is left. */
export function focalFoe(world: World, owner: Combatant, move: Move): Combatant | null {
  if (owner.seat !== ATTACKER_SEAT) return attackerOf(world)
  const seat = seatOf(world, move.named === 0 ? primaryOf(world, owner.unit) : targetOf(world, owner, move))
  return seat === NO_SEAT ? null : world.exchange.scratch.resolution.combatants[seat]
}

/** What the striker has done to that enemy so far. */
export function tallyOf({ owner, foe }: RatedStrike): Tally {
  return owner.seat === ATTACKER_SEAT ? foe.taken : owner.given
}
