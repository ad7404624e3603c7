// Exchange state as events and queries show it.
import { CHANNELS, type ChannelName, FLANKINGS } from '../../components/definitions/cards.ts'
import { MILLI, SEATS } from '../../components/definitions/exchange-limits.ts'
import { REACHES } from '../../components/definitions/vocabulary.ts'
import type { EngagementView, FighterView, PlayView, TimelineView } from '../../components/events/exchange-events.ts'
import type { Combatant } from '../../components/scratch/exchange-resolution.ts'
import type { Move } from '../../components/scratch/plans.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { balanceOf, EVEN, endLink, firstLink, flankingOf, meleeWeaponOf } from '../engagements/links.ts'
import { idOf } from '../queries/names.ts'
import { modifierIds } from './modifiers.ts'
import { heldCard, primaryAt } from './seats.ts'
import { cardAt, channelsWith, endSlot, firstSlot } from './slots.ts'
import { stakesName } from './stakes.ts'

export function indexes(from: number, end: number): number[] {
  return Array.from({ length: end - from }, (_, offset) => from + offset)
}

export function linksOf(world: World, unit: number): number[] {
  return indexes(firstLink(unit), endLink(world, unit))
}

export function slotsOf(world: World, seat: number): number[] {
  return indexes(firstSlot(seat), endSlot(world, seat))
}

/** By seat. */
export function seatedUnits(world: World): number[] {
  return Array.from(world.exchange.seats.unit.subarray(0, SEATS)).filter((unit) => unit !== NOBODY)
}

export function idOrNull(world: World, unit: number): string | null {
  return unit === NOBODY ? null : idOf(world, unit)
}

export function channelNames(channels: number): ChannelName[] {
  return CHANNELS.filter((_, lane) => channels & (1 << lane))
}

/** The fields that every event about a play starts with. */
export function aboutMove(
  world: World,
  owner: Combatant,
  move: Move,
): { tenth: number; unit: string; card: string; index: number } {
  return { tenth: move.end, unit: idOf(world, owner.unit), card: move.card.id, index: move.index }
}

export function playView(world: World, seat: number, slot: number): PlayView {
  const { seats, timeline } = world.exchange
  const card = cardAt(world, slot)
  return {
    index: slot - firstSlot(seat),
    card: card.id,
    target: idOrNull(world, timeline.target[slot]),
    start: timeline.start[slot],
    end: timeline.end[slot],
    channels: channelNames(channelsWith(card, meleeWeaponOf(world, seats.unit[seat]))),
    modifiers: modifierIds(world, timeline.modifiers[slot]),
    stakes: stakesName(timeline.stakes[slot]),
    stamina: timeline.stamina[slot] / MILLI,
    focus: timeline.focus[slot] / MILLI,
  }
}

function engagementView(world: World, link: number): EngagementView {
  const { foe, range, position, control } = world.exchange.engagements
  return {
    target: idOf(world, foe[link]),
    range: REACHES[range[link]],
    position: (EVEN + position[link]) / MILLI,
    control: (EVEN + control[link]) / MILLI,
  }
}

export function fighterView(world: World, seat: number): FighterView {
  const { seats } = world.exchange
  const unit = seats.unit[seat]
  return {
    unit: idOf(world, unit),
    stamina: seats.stamina[seat] / MILLI,
    focus: seats.focus[seat] / MILLI,
    balance: balanceOf(world, unit) / MILLI,
    primary: idOrNull(world, primaryAt(world, seat)),
    flanking: FLANKINGS[flankingOf(world, unit)],
    engagements: linksOf(world, unit).map((link) => engagementView(world, link)),
  }
}

export function timelineView(world: World, seat: number): TimelineView {
  return {
    ...fighterView(world, seat),
    plays: slotsOf(world, seat).map((slot) => playView(world, seat, slot)),
    held: heldCard(world, seat)?.id ?? null,
  }
}
