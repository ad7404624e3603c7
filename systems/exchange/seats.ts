// Who sits in an exchange, and what each holds.
import type { CardRules } from '../../components/definitions/cards.ts'
import { MAX_DRAWN, SEATS, SPARE_SEAT } from '../../components/definitions/exchange-limits.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { firstLink, linkOf, NO_LINK, primaryOf } from '../engagements/links.ts'
import { MODIFIER_BITS, nextModifier } from './modifiers.ts'
import { findCard } from './setup.ts'
import { clearTimeline, endSlot, firstSlot } from './slots.ts'

export const ATTACKER_SEAT = 0
export const NO_SEAT = -1

export function seatOf(world: World, unit: number): number {
  const { seats, scratch } = world.exchange
  if (unit !== NOBODY && seats.unit[scratch.lastSeat] === unit) return scratch.lastSeat
  for (let seat = 0; seat < SEATS && seats.unit[seat] !== NOBODY; seat++) {
    if (seats.unit[seat] !== unit) continue
    scratch.lastSeat = seat
    return seat
  }
  return NO_SEAT
}

export function isDefender(seat: number): boolean {
  return seat !== ATTACKER_SEAT && seat !== SPARE_SEAT
}

/** Whether the seat may aim at `foe`. A defender's other enemies have no part in the exchange. */
export function opposes(world: World, seat: number, foe: number): boolean {
  const seated = world.exchange.seats.unit
  return isDefender(seat) ? foe === seated[ATTACKER_SEAT] : linkOf(world, seated[seat], foe) !== NO_LINK
}

/** The primary as the seat's own unit knows it: a change made while planning is secret until the plans are shown. */
export function primaryAt(world: World, seat: number): number {
  const { seats, engagements, scratch } = world.exchange
  if (scratch.resolving) return primaryOf(world, seats.unit[seat])
  return seats.primary[seat] || engagements.foe[firstLink(seats.unit[seat])]
}

/** Whom a play that names no target is made against. */
export function mainFoe(world: World, seat: number): number {
  return isDefender(seat) ? world.exchange.seats.unit[ATTACKER_SEAT] : primaryAt(world, seat)
}

export function heldCard(world: World, seat: number): CardRules | null {
  const held = world.exchange.seats.held[seat]
  return held === 0 ? null : world.rules.cards[held - 1]
}

export function takeSeat(world: World, seat: number, unit: number): void {
  const { seats, engagements, scratch } = world.exchange
  const { milli } = world.rules
  scratch.resolution.read = 0
  seats.unit[seat] = unit
  seats.stamina[seat] = Math.max(0, milli.maxStamina - engagements.staminaSpent[unit])
  seats.focus[seat] = Math.max(0, milli.maxFocus - engagements.focusSpent[unit])
  seats.primary[seat] = engagements.lastTarget[unit]
}

export function leaveSeat(world: World, seat: number): void {
  const { seats, scratch } = world.exchange
  scratch.resolution.read = 0
  clearTimeline(world, seat)
  seats.unit[seat] = seats.committed[seat] = seats.stamina[seat] = seats.focus[seat] = 0
  seats.primary[seat] = seats.held[seat] = 0
  for (let at = seat * MAX_DRAWN, end = at + MAX_DRAWN; at < end && seats.drawn[at] !== 0; at++) seats.drawn[at] = 0
}

function listDeck(world: World, unit: number): Int32Array {
  const { deck = [] } = world.scenario.units[unit - 1]
  return Int32Array.from(deck, (id) => (findCard(world, id)?.index ?? -1) + 1)
}

function deckOf(world: World, unit: number): Int32Array {
  const { scratch } = world.exchange
  if (scratch.decksFrom !== world.rules.cards) {
    scratch.decks = []
    scratch.decksFrom = world.rules.cards
  }
  scratch.decks[unit] ??= listDeck(world, unit)
  return scratch.decks[unit]
}

/** Draws without replacement from the whole deck, which is shuffled anew for each exchange. */
export function drawCards(world: World, seat: number): void {
  const { seats, scratch } = world.exchange
  const deck = deckOf(world, seats.unit[seat])
  const count = Math.min(world.rules.tuning.deckDraw, MAX_DRAWN, deck.length)
  if (scratch.deck.length < deck.length) scratch.deck = new Float64Array(deck.length)
  for (let k = 0; k < deck.length; k++) scratch.deck[k] = 1
  for (let k = 0, at = seat * MAX_DRAWN; k < count; k++) {
    const picked = count === deck.length ? k : world.dice.pick(scratch.deck, deck.length)
    scratch.deck[picked] = 0
    if (deck[picked] !== 0) seats.drawn[at++] = deck[picked]
  }
}

export function copiesAmong(world: World, modifiers: number, card: CardRules): number {
  let copies = 0
  for (let rest = modifiers; rest !== 0; rest >>>= MODIFIER_BITS) if (nextModifier(world, rest) === card) copies++
  return copies
}

/** Copies of a deck card that the seat drew and has not used. */
export function copiesLeft(world: World, seat: number, card: CardRules): number {
  const { seats, timeline } = world.exchange
  let copies = 0
  for (let at = seat * MAX_DRAWN, end = at + MAX_DRAWN; at < end && seats.drawn[at] !== 0; at++) {
    if (seats.drawn[at] === card.index + 1) copies++
  }
  if (copies === 0) return 0
  for (let slot = firstSlot(seat), end = endSlot(world, seat); slot < end; slot++) {
    if (timeline.card[slot] === card.index) copies--
    copies -= copiesAmong(world, timeline.modifiers[slot], card)
  }
  return copies
}
