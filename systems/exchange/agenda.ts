// The tenths at which each seat has something to do, so that resolution passes over the rest.
import { Role } from '../../components/cards.ts'
import type { World } from '../../components/world.ts'
import { cardAt, spanOf } from './slots.ts'

/** Enters a committed play, or a reaction that has fired. */
export function noteSlot(world: World, seat: number, slot: number): void {
  const { timeline, scratch, engagements, seats, cardUses } = world.exchange
  const card = cardAt(world, slot)
  const start = timeline.start[slot]
  const end = timeline.end[slot]
  const span = spanOf(start, end)
  scratch.beaten[slot] = 0
  cardUses[card.index]++
  if (card.roles & Role.Strike) {
    scratch.lands[seat] |= 1 << end
    engagements.lastStrikes[seats.unit[seat]] |= 1 << end
  } else if (card.lasting) scratch.settles[seat] |= 1 << end
  if (card.roles & Role.Strike || card.steps < 0) scratch.provokes[seat] |= 1 << start
  if (card.roles & Role.Defence) engagements.lastDefences[seats.unit[seat]] |= span
  if (card.roles & Role.Footwork) scratch.footwork[seat] |= span
  scratch.due |= (1 << end) | scratch.provokes[seat]
}
