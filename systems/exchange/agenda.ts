// Who has something to do at each tenth. Scanning every play at every tenth took a fifth of a resolution's time.
import { Role } from '../../components/cards.ts'
import { TENTHS } from '../../components/exchange-scratch.ts'
import type { World } from '../../components/world.ts'
import { cardAt, firstSlot, spanOf } from './slots.ts'

/** Where a seat's tenth is in `strikesEnding` and `othersEnding`. */
export function momentOf(seat: number, tenth: number): number {
  return seat * (TENTHS + 1) + tenth
}

export function clearAgenda({ exchange: { scratch } }: World): void {
  scratch.due = scratch.footfalls = scratch.watchers = scratch.loaded = 0
  for (let tenth = 0; tenth <= TENTHS; tenth++) scratch.landing[tenth] = scratch.settling[tenth] = 0
}

/** A seat's entry in `plays` is stale until its bit is set in `seats`, which spares clearing it. */
function enter(seats: Uint8Array, plays: Int16Array, seat: number, slot: number, tenth: number): void {
  const at = momentOf(seat, tenth)
  plays[at] = (plays[at] & -((seats[tenth] >> seat) & 1)) | (1 << (slot - firstSlot(seat)))
  seats[tenth] |= 1 << seat
}

/** Enters a committed play, or a reaction that has fired. */
export function noteSlot(world: World, seat: number, slot: number): void {
  const { timeline, scratch, engagements, seats, cardUses } = world.exchange
  const card = cardAt(world, slot)
  const start = timeline.start[slot]
  const end = timeline.end[slot]
  scratch.beaten[slot] = 0
  scratch.due |= 1 << end
  cardUses[card.index]++
  if (card.roles & Role.Strike) {
    enter(scratch.landing, scratch.strikesEnding, seat, slot, end)
    engagements.lastStrikes[seats.unit[seat]] |= 1 << end
  } else if (card.lasting) enter(scratch.settling, scratch.othersEnding, seat, slot, end)
  if (card.roles & Role.Strike || card.steps < 0) scratch.provokes[seat] |= 1 << start
  if (card.roles & Role.Defence) engagements.lastDefences[seats.unit[seat]] |= spanOf(start, end)
  if (card.roles & Role.Defence || card.evade > 0) scratch.guarded[seat] |= spanOf(start, end)
  if (card.roles & Role.Footwork) {
    scratch.footwork[seat] |= spanOf(start, end)
    scratch.footfalls |= 1 << end
  }
}
