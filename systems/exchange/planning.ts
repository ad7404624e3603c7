// From the opening of an exchange until all have committed. No event is told meanwhile, so no plan leaks.
import { CardKind, type CardRules, Stakes } from '../../components/definitions/cards.ts'
import { SEATS } from '../../components/definitions/exchange-limits.ts'
import { Trait } from '../../components/state/exchange.ts'
import { type Intent, Verb } from '../../components/state/intent.ts'
import type { Pending } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { endLink, firstLink, linkOf, meleeWeaponOf, NO_LINK } from '../engagements/links.ts'
import type { Reason } from '../protocol/refusals.ts'
import { Awaited, awaited } from '../queries/decision.ts'
import { idOf } from '../queries/names.ts'
import { canAct } from '../queries/units.ts'
import { countEvent, emit } from '../state/emit.ts'
import { judgeHold, judgeModifier, proposePlay, slotToModify } from './legality.ts'
import { withModifier } from './modifiers.ts'
import { ATTACKER_SEAT, drawCards, heldCard, NO_SEAT, seatOf, takeSeat } from './seats.ts'
import { firstSlot, placePlay, removePlay } from './slots.ts'
import { traitsOf } from './traits.ts'
import { seatedUnits } from './views.ts'

export function seatAndDeal(world: World, seat: number, unit: number): void {
  takeSeat(world, seat, unit)
  if (!canAct(world, unit)) world.exchange.seats.committed[seat] = 1
  else if (traitsOf(world, unit) & Trait.Deck) drawCards(world, seat)
}

/** Seats the attacker and every enemy engaged with it, oldest first. */
export function openExchange(world: World, { unit, target }: Pending): void {
  const { engagements } = world.exchange
  if (linkOf(world, unit, target) === NO_LINK) syncEngagements(world, unit)
  engagements.lastTarget[unit] = target
  seatAndDeal(world, ATTACKER_SEAT, unit)
  for (let link = firstLink(unit), end = endLink(world, unit), seat = 1; link < end; link++) {
    seatAndDeal(world, seat++, engagements.foe[link])
  }
  if (!countEvent(world)) return
  const units = seatedUnits(world).map((each) => idOf(world, each))
  emit(world, { type: 'exchangeBegin', unit: idOf(world, unit), target: idOf(world, target), units })
}

/** The unit in the seat if it still has to commit, else 0. */
export function uncommittedAt(world: World, seat: number): number {
  const { unit, committed } = world.exchange.seats
  return seat < SEATS && committed[seat] === 0 ? unit[seat] : NOBODY
}

function cardOf(world: World, { slot }: Intent): CardRules | null {
  const { cards } = world.rules
  return slot >= 0 && slot < cards.length ? cards[slot] : null
}

function precheckPlay(world: World, seat: number, intent: Intent): Reason | null {
  const card = cardOf(world, intent)
  if (card === null) return 'card_not_in_hand'
  if (intent.stakes < Stakes.Probing || intent.stakes > Stakes.Reckless) return 'invalid_command'
  if (card.kind !== CardKind.Modifier) return proposePlay(world, seat, card, intent)
  // For a modifier, `start` is the index of the play to put it on.
  return judgeModifier(world, seat, card, slotToModify(world, seat, card, intent.start))
}

function precheckPrimary(world: World, { unit, target }: Intent): Reason | null {
  return target === NOBODY || linkOf(world, unit, target) !== NO_LINK ? null : 'invalid_target'
}

/** Why the unit cannot plan now. */
export function notPlanning(world: World, seat: number): Reason | null {
  if (seat === NO_SEAT) return 'no_exchange'
  if (world.exchange.seats.committed[seat] === 0) return null
  return canAct(world, world.exchange.seats.unit[seat]) ? 'already_committed' : 'cannot_act'
}

export function precheckPlanning(world: World, intent: Intent): Reason | null {
  if (!world.rules.timeline) return 'no_exchange'
  const seat = seatOf(world, intent.unit)
  // A primary may also be chosen between actions.
  if (seat === NO_SEAT && intent.verb === Verb.SetPrimary && awaited(world) === Awaited.Action) {
    return precheckPrimary(world, intent)
  }
  const barred = notPlanning(world, seat)
  if (barred !== null) return barred
  switch (intent.verb) {
    case Verb.Play:
      return precheckPlay(world, seat, intent)
    case Verb.Withdraw:
      return intent.slot >= 0 && intent.slot < world.exchange.seats.plays[seat] ? null : 'no_such_play'
    case Verb.HoldReaction: {
      const card = cardOf(world, intent)
      return card !== null ? judgeHold(world, seat, card) : intent.slot === -1 ? null : 'card_not_in_hand'
    }
    case Verb.SetPrimary:
      return precheckPrimary(world, intent)
    default:
      return intent.verb === Verb.Commit ? null : 'invalid_command'
  }
}

/** For a seat that is planning: judges a play that is no modifier and, if it passes, makes it, as the whole gate would. */
export function tryPlay(world: World, seat: number, card: CardRules, intent: Intent): boolean {
  if (proposePlay(world, seat, card, intent) !== null) return false
  if (world.journal !== null) world.journal(intent)
  placePlay(world, seat, world.exchange.scratch.proposal, meleeWeaponOf(world, intent.unit))
  return true
}

/** Likewise holds a reaction. */
export function tryHold(world: World, seat: number, card: CardRules, intent: Intent): void {
  if (judgeHold(world, seat, card) !== null) return
  if (world.journal !== null)
    world.journal(intent.fill(Verb.HoldReaction, world.exchange.seats.unit[seat], 0, 0, card.index))
  hold(world, seat, card)
}

/** Likewise makes an enemy that it is engaged with its primary. */
export function choosePrimary(world: World, seat: number, foe: number, intent: Intent): void {
  if (world.journal !== null) world.journal(intent.fill(Verb.SetPrimary, world.exchange.seats.unit[seat], foe, 0, -1))
  world.exchange.seats.primary[seat] = foe
}

/** Likewise commits it. */
export function commitPlan(world: World, seat: number, intent: Intent): void {
  if (world.journal !== null) world.journal(intent.fill(Verb.Commit, world.exchange.seats.unit[seat], 0, 0, -1))
  world.exchange.seats.committed[seat] = 1
}

function modifyPlay(world: World, seat: number, modifier: CardRules, index: number): void {
  const { seats, timeline } = world.exchange
  const slot = slotToModify(world, seat, modifier, index)
  timeline.modifiers[slot] = withModifier(timeline.modifiers[slot], modifier)
  timeline.stamina[slot] += modifier.stamina
  timeline.focus[slot] += modifier.focus
  seats.stamina[seat] -= modifier.stamina
  seats.focus[seat] -= modifier.focus
}

/** Holding pays the reaction's Focus and sets its stamina aside. Any held before is refunded. */
function hold(world: World, seat: number, card: CardRules | null): void {
  const { seats } = world.exchange
  const before = heldCard(world, seat)
  seats.stamina[seat] += (before?.stamina ?? 0) - (card?.stamina ?? 0)
  seats.focus[seat] += (before?.focus ?? 0) - (card?.focus ?? 0)
  seats.held[seat] = card === null ? 0 : card.index + 1
}

/** Call it straight after the `precheckPlanning` that passed the intent, which leaves a play's details in scratch. */
export function applyPlanning(world: World, intent: Intent): void {
  const { seats, engagements, scratch } = world.exchange
  const { verb, unit } = intent
  const seat = seatOf(world, unit)
  if (verb === Verb.Play) {
    const card = world.rules.cards[intent.slot]
    if (card.kind === CardKind.Modifier) modifyPlay(world, seat, card, intent.start)
    else placePlay(world, seat, scratch.proposal, meleeWeaponOf(world, unit))
  } else if (verb === Verb.Commit) seats.committed[seat] = 1
  else if (verb === Verb.HoldReaction) hold(world, seat, cardOf(world, intent))
  else if (verb === Verb.Withdraw) removePlay(world, seat, firstSlot(seat) + intent.slot, meleeWeaponOf(world, unit))
  else if (seat === NO_SEAT) engagements.lastTarget[unit] = intent.target
  else seats.primary[seat] = intent.target
}
