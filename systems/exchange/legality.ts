// Whether a seat may make a play. Nothing here reads another seat's plan, or changes anything but the proposal.
import { CardKind, type CardRules, Role, Targeting } from '../../components/definitions/cards.ts'
import { MAX_MODIFIERS, MAX_PLAYS, TENTHS } from '../../components/definitions/exchange-limits.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { Proposal } from '../../components/scratch/exchange-scratch.ts'
import type { Intent } from '../../components/state/intent.ts'
import type { World } from '../../components/world.ts'
import { endLink, firstLink, linkOf, meleeWeaponOf, NO_LINK } from '../engagements/links.ts'
import type { Reason } from '../protocol/refusals.ts'
import { aimsAtAll, aimsAtOne } from './card-kinds.ts'
import { countModifiers, findModifier, MODIFIER_BITS } from './modifiers.ts'
import { hasAdvantage, unmetNeed } from './needs.ts'
import { focalTargetAt, whyCannotReach } from './reach.ts'
import { copiesAmong, copiesLeft, heldCard, isDefender, mainFoe, opposes } from './seats.ts'
import {
  busyTenths,
  cardAt,
  channelsWith,
  endSlot,
  firstFit,
  firstSlot,
  NO_SLOT,
  NO_START,
  spanOf,
  tenthsWith,
} from './slots.ts'

/** What stops the seat from using the card at all. */
export function unavailable(world: World, seat: number, card: CardRules, weapon: WeaponRules | null): Reason | null {
  if (!card.pool && copiesLeft(world, seat, card) <= 0) return 'card_not_in_hand'
  return unmetNeed(world, world.exchange.seats.unit[seat], card, weapon)
}

function unaffordable({ exchange: { seats } }: World, seat: number, stamina: number, focus: number): Reason | null {
  if (stamina > seats.stamina[seat]) return 'insufficient_stamina'
  return focus > seats.focus[seat] ? 'insufficient_focus' : null
}

/** Fills in the proposal's tenths and its cost in Focus for them. A `start` of -1 asks for the earliest. */
export function proposeTime(
  world: World,
  seat: number,
  card: CardRules,
  weapon: WeaponRules | null,
  start: number,
): 'exceeds_tick' | 'channel_conflict' | null {
  const { proposal } = world.exchange.scratch
  const tenths = tenthsWith(card, weapon)
  const busy = busyTenths(world, seat, channelsWith(card, weapon))
  const earliest = firstFit(busy, tenths, 0)
  proposal.start = start >= 0 ? start : Math.max(0, earliest)
  proposal.end = proposal.start + tenths
  const late = earliest !== NO_START && proposal.start > earliest
  proposal.focus = late ? card.focus + world.rules.milli.lateStartFocus : card.focus
  if (proposal.end > TENTHS) return 'exceeds_tick'
  return busy & spanOf(proposal.start, proposal.end) ? 'channel_conflict' : null
}

/** Fills in the proposal's target: the one given, else the main enemy, else any that the card works against. */
export function proposeTarget(
  world: World,
  seat: number,
  card: CardRules,
  weapon: WeaponRules | null,
  given: number,
): Reason | null {
  const { seats, engagements, scratch } = world.exchange
  const { proposal } = scratch
  const unit = seats.unit[seat]
  const aimed = aimsAtOne(card)
  const named = !aimed && given === unit ? 0 : given
  proposal.target = 0
  if (!aimed && named === 0 && card.anyGround) return null
  const main = mainFoe(world, seat)
  if (named !== 0 && named !== main && !opposes(world, seat, named)) return 'invalid_target'
  const foe = named || main
  const link = linkOf(world, unit, foe)
  if (link === NO_LINK) return 'invalid_target'
  if (!aimsAtAll(card)) proposal.target = aimed ? foe : named
  const end = Math.min(proposal.end, TENTHS)
  const reason = whyCannotReach(world, seat, card, weapon, link, end)
  if (reason === null || isDefender(seat) || card.targeting === Targeting.Self || (aimed && named !== 0)) return reason
  for (let other = firstLink(unit), last = endLink(world, unit); other < last; other++) {
    if (whyCannotReach(world, seat, card, weapon, other, end) !== null) continue
    if (aimed) proposal.target = engagements.foe[other]
    return null
  }
  return reason
}

function whyCannotModify(world: World, seat: number, modifier: CardRules, card: CardRules, foe: number): Reason | null {
  const unit = world.exchange.seats.unit[seat]
  if ((card.roles & modifier.modifies) === 0) return 'invalid_modifier'
  const reason = unavailable(world, seat, modifier, meleeWeaponOf(world, unit))
  const link = linkOf(world, unit, foe)
  return reason ?? (link === NO_LINK || hasAdvantage(world, unit, modifier, link) ? null : 'needs_advantage')
}

/** Adds the modifiers' costs to the proposal. */
function proposeModifiers(world: World, seat: number, card: CardRules, proposal: Proposal): Reason | null {
  let reason: Reason | null = null
  for (let rest = proposal.modifiers; rest !== 0; rest >>>= MODIFIER_BITS) {
    const modifier = findModifier(world, rest)
    if (modifier === null) return 'invalid_modifier'
    proposal.stamina += modifier.stamina
    proposal.focus += modifier.focus
    reason ??= whyCannotModify(world, seat, modifier, card, proposal.target || mainFoe(world, seat))
    if (!modifier.pool && copiesAmong(world, rest, modifier) > copiesLeft(world, seat, modifier))
      reason ??= 'card_not_in_hand'
  }
  return reason
}

/** Judges a play of a technique or manoeuvre. Even when it refuses, the proposal is filled in, for previews. */
export function proposePlay(world: World, seat: number, card: CardRules, intent: Intent): Reason | null {
  const { seats, scratch } = world.exchange
  const { proposal } = scratch
  const weapon = meleeWeaponOf(world, seats.unit[seat])
  proposal.card = card.index
  proposal.stakes = card.roles & Role.Strike ? intent.stakes : 0
  proposal.modifiers = intent.modifiers
  proposal.stamina = card.stamina
  const timing = proposeTime(world, seat, card, weapon, intent.start)
  const aim = proposeTarget(world, seat, card, weapon, intent.target)
  const modifiers = intent.modifiers === 0 ? null : proposeModifiers(world, seat, card, proposal)
  if (card.kind === CardKind.Reaction) return 'must_be_held'
  return (
    unavailable(world, seat, card, weapon) ??
    (aim === 'invalid_target' ? aim : modifiers) ??
    (seats.plays[seat] === MAX_PLAYS ? 'timeline_full' : timing) ??
    unaffordable(world, seat, proposal.stamina, proposal.focus) ??
    aim
  )
}

/** The play that a modifier goes on: the one at `index`, or for -1 the last that takes it. */
export function slotToModify(world: World, seat: number, modifier: CardRules, index: number): number {
  if (index >= 0) return index < world.exchange.seats.plays[seat] ? firstSlot(seat) + index : NO_SLOT
  for (let slot = endSlot(world, seat) - 1; slot >= firstSlot(seat); slot--) {
    if (cardAt(world, slot).roles & modifier.modifies) return slot
  }
  return NO_SLOT
}

export function judgeModifier(world: World, seat: number, modifier: CardRules, slot: number): Reason | null {
  if (slot === NO_SLOT) return 'no_such_play'
  return (
    whyCannotModify(world, seat, modifier, cardAt(world, slot), focalTargetAt(world, seat, slot)) ??
    (countModifiers(world.exchange.timeline.modifiers[slot]) === MAX_MODIFIERS ? 'too_many_modifiers' : null) ??
    unaffordable(world, seat, modifier.stamina, modifier.focus)
  )
}

/** Range and advantage are not asked for here: they count at the moment when the reaction would fire. */
export function judgeHold(world: World, seat: number, card: CardRules): Reason | null {
  if (card.kind !== CardKind.Reaction) return 'not_a_reaction'
  const held = heldCard(world, seat)
  return (
    unavailable(world, seat, card, meleeWeaponOf(world, world.exchange.seats.unit[seat])) ??
    unaffordable(world, seat, card.stamina - (held?.stamina ?? 0), card.focus - (held?.focus ?? 0))
  )
}
