// A seat's timeline: which tenths of which channels its plays take. A span has bit `t` set for each tenth `t` in it.

import { type CardRules, CHANNELS, Channel, Grip, Role } from '../../components/definitions/cards.ts'
import { SLOTS_PER_SEAT, TENTHS } from '../../components/definitions/exchange-limits.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { Proposal } from '../../components/scratch/exchange-scratch.ts'
import type { World } from '../../components/world.ts'
import { lowestBit } from '../rules/bits.ts'
import { roundUp } from '../rules/rounding.ts'

export const NO_SLOT = -1
export const NO_START = -1
const LANES = CHANNELS.length

export function spanOf(start: number, end: number): number {
  return (1 << end) - (1 << start)
}

export function firstSlot(seat: number): number {
  return seat * SLOTS_PER_SEAT
}

/** One past the seat's last play. */
export function endSlot(world: World, seat: number): number {
  return seat * SLOTS_PER_SEAT + world.exchange.seats.plays[seat]
}

export function cardAt(world: World, slot: number): CardRules {
  return world.rules.cards[world.exchange.timeline.card[slot]]
}

export function channelsWith(card: CardRules, weapon: WeaponRules | null): number {
  const bothHands = weapon !== null && (weapon.twoHanded || (card.grip & Grip.TwoHanded && weapon.versatile !== null))
  return bothHands && card.channels & Channel.Weapon ? card.channels | Channel.OffHand : card.channels
}

export function tenthsWith(card: CardRules, weapon: WeaponRules | null): number {
  if (weapon === null || weapon.manoeuvrePenalty === 1 || (card.channels & Channel.Footwork) === 0)
    return card.wholeTenths
  return Math.max(1, roundUp(card.tenths * weapon.manoeuvrePenalty)) | 0
}

/** The tenths during which any of `channels` is taken. */
export function busyTenths(world: World, seat: number, channels: number): number {
  const { busy } = world.exchange.seats
  const first = seat * LANES
  // Spelt out, since a loop over the bits costs several times as much.
  return (
    (busy[first] & ((channels << 31) >> 31)) |
    (busy[first + 1] & ((channels << 30) >> 31)) |
    (busy[first + 2] & ((channels << 29) >> 31)) |
    (busy[first + 3] & ((channels << 28) >> 31))
  )
}

/** Bit `t` is set if `tenths` fit between the `busy` ones from `t` on. */
export function freeStarts(busy: number, tenths: number): number {
  if (tenths > TENTHS) return 0
  let blocked = busy
  for (let k = 1; k < tenths && busy !== 0; k++) blocked |= busy >> k
  return ~blocked & spanOf(0, TENTHS - tenths + 1)
}

/** The first start at or after `from` where `tenths` fit between the `busy` ones. */
export function firstFit(busy: number, tenths: number, from: number): number {
  const starts = freeStarts(busy, tenths) & (-1 << from)
  return starts === 0 ? NO_START : lowestBit(starts)
}

function occupy(world: World, seat: number, slot: number, weapon: WeaponRules | null): void {
  const { seats, timeline } = world.exchange
  const card = cardAt(world, slot)
  const channels = channelsWith(card, weapon)
  const span = spanOf(timeline.start[slot], timeline.end[slot])
  for (let rest = channels; rest !== 0; rest &= rest - 1) seats.busy[seat * LANES + lowestBit(rest)] |= span
  if (card.steps !== 0 && !(card.roles & Role.Strike)) seats.shifts[seat] |= 1 << timeline.end[slot]
}

/** Puts a play on the timeline and takes its costs from the seat. Returns its slot. */
export function placePlay(world: World, seat: number, play: Proposal, weapon: WeaponRules | null): number {
  const { seats, timeline } = world.exchange
  const slot = firstSlot(seat) + seats.plays[seat]++
  timeline.card[slot] = play.card
  timeline.start[slot] = play.start
  timeline.end[slot] = play.end
  timeline.target[slot] = play.target
  timeline.stakes[slot] = play.stakes
  timeline.modifiers[slot] = play.modifiers
  seats.stamina[seat] -= timeline.stamina[slot] = play.stamina
  seats.focus[seat] -= timeline.focus[slot] = play.focus
  occupy(world, seat, slot, weapon)
  return slot
}

function blankSlot({ exchange: { timeline } }: World, slot: number): void {
  timeline.card[slot] = timeline.start[slot] = timeline.end[slot] = timeline.target[slot] = 0
  timeline.stakes[slot] = timeline.modifiers[slot] = timeline.stamina[slot] = timeline.focus[slot] = 0
}

function freeLanes({ exchange: { seats } }: World, seat: number): void {
  for (let lane = 0; lane < LANES; lane++) seats.busy[seat * LANES + lane] = 0
  seats.shifts[seat] = 0
}

/** Refunds a play and leaves a gap in time. Later plays keep their tenths, and their indexes go down by one. */
export function removePlay(world: World, seat: number, slot: number, weapon: WeaponRules | null): void {
  const { seats, timeline } = world.exchange
  seats.stamina[seat] += timeline.stamina[slot]
  seats.focus[seat] += timeline.focus[slot]
  const last = firstSlot(seat) + --seats.plays[seat]
  const { card, start, end, target, stakes, modifiers, stamina, focus } = timeline
  for (const column of [card, start, end, target, stakes, modifiers, stamina, focus]) {
    column.copyWithin(slot, slot + 1, last + 1)
  }
  blankSlot(world, last)
  freeLanes(world, seat)
  for (let kept = firstSlot(seat); kept < last; kept++) occupy(world, seat, kept, weapon)
}

export function clearTimeline(world: World, seat: number): void {
  for (let slot = firstSlot(seat), end = endSlot(world, seat); slot < end; slot++) blankSlot(world, slot)
  world.exchange.seats.plays[seat] = 0
  freeLanes(world, seat)
}
