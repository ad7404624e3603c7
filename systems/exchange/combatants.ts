// Reading the seats' columns into the records that resolution and previews work on.
import { Role } from '../../components/definitions/cards.ts'
import type { Fighter } from '../../components/rules/fighter.ts'
import { type Combatant, Move, type RatedStrike, type Tally } from '../../components/scratch/exchange-resolution.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { linkOf, meleeWeaponOf, primaryOf } from '../engagements/links.ts'
import { loadFighter } from '../queries/fighters.ts'
import { isAlive } from '../queries/units.ts'
import { aimsAtOne } from './card-kinds.ts'
import { ATTACKER_SEAT, heldCard, isDefender, NO_SEAT, seatOf } from './seats.ts'
import { cardAt, firstSlot, spanOf } from './slots.ts'

/** Reads the next of the combatant's slots. */
export function loadMove(world: World, owner: Combatant): Move {
  const { timeline } = world.exchange
  const index = owner.count++
  const slot = firstSlot(owner.seat) + index
  const card = cardAt(world, slot)
  if (index === owner.moves.length) owner.moves.push(new Move(owner, index, card))
  const move = owner.moves[index]
  const start = timeline.start[slot]
  const end = timeline.end[slot]
  const span = spanOf(start, end)
  move.card = card
  move.start = start
  move.end = end
  move.span = span
  move.target = timeline.target[slot]
  move.stakes = timeline.stakes[slot]
  move.modifiers = timeline.modifiers[slot]
  move.beaten = 0
  owner.starts |= 1 << start
  if (card.roles & Role.Strike) owner.strikeEnds |= 1 << end
  if (card.roles & Role.Footwork) owner.footwork |= span
  if (card.roles & Role.Defence) owner.defences |= span
  if (card.evade > 0) owner.evasions |= span
  if (card.overlay !== null) owner.overlaid |= span
  owner.guarded = owner.defences | owner.evasions
  const aimed = (card.roles & Role.Strike) !== 0 && aimsAtOne(card)
  if ((aimed || card.faces) && end >= owner.lastAim) {
    owner.lastAim = end
    owner.lastTarget = aimed ? move.target : NOBODY
  }
  return move
}

/** With none of its moves yet. */
export function startCombatant(world: World, seat: number): Combatant {
  const { seats, scratch } = world.exchange
  const combatant = scratch.resolution.combatants[seat]
  combatant.unit = seats.unit[seat]
  combatant.alive = true
  combatant.weapon = meleeWeaponOf(world, combatant.unit)
  combatant.loaded = false
  combatant.held = heldCard(world, seat)
  combatant.count = combatant.footwork = combatant.guarded = combatant.overlaid = combatant.starts = 0
  combatant.strikeEnds = combatant.defences = combatant.evasions = combatant.lastAim = combatant.lastTarget = 0
  return combatant
}

export function loadCombatant(world: World, seat: number): Combatant {
  const combatant = startCombatant(world, seat)
  for (let left = world.exchange.seats.plays[seat]; left > 0; left--) loadMove(world, combatant)
  return combatant
}

/** After a death, which ends engagements, moves links and takes support away. */
export function reloadCombatants(world: World): void {
  const { combatants, seated } = world.exchange.scratch.resolution
  for (let seat = 0; seat < seated; seat++) {
    const combatant = combatants[seat]
    combatant.alive = isAlive(world, combatant.unit)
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

export function fighterOf(world: World, combatant: Combatant): Fighter {
  if (!combatant.loaded) loadFighter(world, combatant.fighter, combatant.unit)
  combatant.loaded = true
  combatant.fighter.initiating = isDefender(combatant.seat) ? 0 : 1
  combatant.fighter.hp = world.unit.hp[combatant.unit]
  return combatant.fighter
}

/** The enemy that a move is chiefly made against; null if it names none and none is left. */
export function focalFoe(world: World, { owner, target }: Move): Combatant | null {
  if (owner.seat !== ATTACKER_SEAT) return attackerOf(world)
  const seat = seatOf(world, target || primaryOf(world, owner.unit))
  return seat === NO_SEAT ? null : world.exchange.scratch.resolution.combatants[seat]
}

/** What the striker has done to that enemy so far. */
export function tallyOf({ move: { owner }, foe }: RatedStrike): Tally {
  return owner.seat === ATTACKER_SEAT ? foe.taken : owner.given
}
