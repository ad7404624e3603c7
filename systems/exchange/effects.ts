// What a play changes as it ends.
import { type CardRules, Flanking, Targeting } from '../../components/cards.ts'
import type { WhiffCause } from '../../components/exchange-events.ts'
import { MILLI } from '../../components/exchange-scratch.ts'
import { REACHES } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import {
  balanceOf,
  EVEN,
  endLink,
  firstLink,
  flankingOf,
  linkOf,
  NO_LINK,
  primaryOf,
  shiftAdvantage,
  shiftBalance,
  shiftRange,
  toMilli,
} from '../engagements/links.ts'
import { idOf } from '../queries/names.ts'
import { emit, heard } from '../state/emit.ts'
import { aimsAtAll, cardReaches, focusOf, stepsAgainst } from './reach.ts'
import { NO_SEAT, seatOf } from './seats.ts'
import { cardAt, endSlot, firstSlot } from './slots.ts'
import { aboutPlay, idOrNull } from './views.ts'

type Axis = 'position' | 'control' | 'balance' | 'stamina'

export function whiff(world: World, seat: number, slot: number, foe: number, cause: WhiffCause): void {
  if (!heard(world)) return
  const tenth = world.exchange.timeline.end[slot]
  emit(world, { type: 'whiff', ...aboutPlay(world, seat, slot, tenth), target: idOrNull(world, foe), cause })
}

function tell(world: World, seat: number, slot: number, target: number, axis: Axis, from: number, to: number): void {
  if (from === to || !heard(world)) return
  const play = aboutPlay(world, seat, slot, world.exchange.timeline.end[slot])
  emit(world, { type: 'advantage', ...play, target: idOf(world, target), axis, from: from / MILLI, to: to / MILLI })
}

export function moveRange(world: World, seat: number, slot: number, link: number, steps: number, tenth: number): void {
  const { range, foe } = world.exchange.engagements
  const from = range[link]
  shiftRange(world, world.exchange.seats.unit[seat], link, steps)
  if (range[link] === from || !heard(world)) return
  const target = idOf(world, foe[link])
  emit(world, {
    type: 'range',
    ...aboutPlay(world, seat, slot, tenth),
    target,
    from: REACHES[from],
    to: REACHES[range[link]],
  })
}

function gain(
  world: World,
  seat: number,
  slot: number,
  link: number,
  axis: 'position' | 'control',
  amount: number,
): void {
  const { engagements, seats } = world.exchange
  const column = axis === 'position' ? engagements.position : engagements.control
  const from = column[link]
  shiftAdvantage(world, column, seats.unit[seat], link, amount)
  tell(world, seat, slot, engagements.foe[link], axis, EVEN + from, EVEN + column[link])
}

function changeBalance(world: World, seat: number, slot: number, unit: number, amount: number): void {
  const from = balanceOf(world, unit)
  shiftBalance(world, unit, amount)
  tell(world, seat, slot, unit, 'balance', from, balanceOf(world, unit))
}

/** In thousandths. */
export function positionGain(world: World, unit: number, card: CardRules): number {
  const halved = card.surroundedScale !== 1 && flankingOf(world, unit) === Flanking.Surrounded
  return halved ? Math.round(card.position * card.surroundedScale) | 0 : card.position
}

/** The card's whole effect on one enemy. */
export function affectFoe(world: World, seat: number, slot: number, link: number, position: number): void {
  const { engagements, seats, timeline } = world.exchange
  const card = cardAt(world, slot)
  const unit = seats.unit[seat]
  const foe = engagements.foe[link]
  if (card.steps !== 0) moveRange(world, seat, slot, link, card.steps, timeline.end[slot])
  if (position !== 0) gain(world, seat, slot, link, 'position', position)
  if (card.control !== 0) gain(world, seat, slot, link, 'control', card.control)
  if (card.unbalance !== 0) changeBalance(world, seat, slot, foe, -card.unbalance)
  if (!card.faces || primaryOf(world, unit) === foe) return
  engagements.lastTarget[unit] = foe
  if (heard(world))
    emit(world, { type: 'face', ...aboutPlay(world, seat, slot, timeline.end[slot]), target: idOf(world, foe) })
}

function playedBefore(world: World, seat: number, slot: number): boolean {
  const { card, end } = world.exchange.timeline
  for (let other = firstSlot(seat), last = endSlot(world, seat); other < last; other++) {
    if (card[other] === card[slot] && end[other] < end[slot]) return true
  }
  return false
}

export function affectSelf(world: World, seat: number, slot: number): void {
  const { unit, stamina } = world.exchange.seats
  const card = cardAt(world, slot)
  if (card.steady !== 0) changeBalance(world, seat, slot, unit[seat], card.steady)
  if (card.recover === 0 || playedBefore(world, seat, slot)) return
  const from = stamina[seat]
  stamina[seat] = Math.min(from + card.recover, toMilli(world.rules.tuning.maxStamina))
  tell(world, seat, slot, unit[seat], 'stamina', from, stamina[seat])
}

function beatenBy(world: World, slot: number, foe: number): boolean {
  const beaten = world.exchange.scratch.beaten[slot]
  if (beaten === 0) return false
  const foeSeat = seatOf(world, foe)
  return foeSeat !== NO_SEAT && (beaten & (1 << foeSeat)) !== 0
}

/** Moves the range to the unit's enemies other than the one on `focal`, by one step fewer. */
export function propagate(world: World, seat: number, slot: number, focal: number): void {
  const { engagements, seats, timeline } = world.exchange
  const card = cardAt(world, slot)
  const steps = aimsAtAll(card) ? 0 : stepsAgainst(card, false, 0)
  if (steps === 0) return
  for (let link = firstLink(seats.unit[seat]), end = endLink(world, seats.unit[seat]); link < end; link++) {
    if (link === focal || beatenBy(world, slot, engagements.foe[link])) continue
    moveRange(world, seat, slot, link, steps, timeline.end[slot])
  }
}

function settleOnAll(world: World, seat: number, slot: number, position: number): void {
  const { engagements, seats } = world.exchange
  const card = cardAt(world, slot)
  for (let link = firstLink(seats.unit[seat]), end = endLink(world, seats.unit[seat]); link < end; link++) {
    if (card.targeting === Targeting.AllInRange && !cardReaches(card, null, engagements.range[link])) continue
    if (beatenBy(world, slot, engagements.foe[link])) whiff(world, seat, slot, engagements.foe[link], 'outmanoeuvred')
    else affectFoe(world, seat, slot, link, position)
  }
  affectSelf(world, seat, slot)
}

/** Applies a play that does not strike, as far as it has not failed in a contest. */
export function settlePlay(world: World, seat: number, slot: number): void {
  const { engagements, seats } = world.exchange
  const card = cardAt(world, slot)
  const position = positionGain(world, seats.unit[seat], card)
  if (aimsAtAll(card)) {
    settleOnAll(world, seat, slot, position)
    return
  }
  const foe = focusOf(world, seat, slot)
  const link = linkOf(world, seats.unit[seat], foe)
  if (link === NO_LINK) {
    if (card.targeting === Targeting.Self) affectSelf(world, seat, slot)
    else whiff(world, seat, slot, foe, 'target_gone')
  } else if (beatenBy(world, slot, foe)) whiff(world, seat, slot, foe, 'outmanoeuvred')
  else if (!cardReaches(card, null, engagements.range[link])) whiff(world, seat, slot, foe, 'out_of_range')
  else {
    affectFoe(world, seat, slot, link, position)
    propagate(world, seat, slot, link)
    affectSelf(world, seat, slot)
  }
}
