// Fighters are in the same position again and again, and a pattern then comes to the same plays. So a timeline that has
// passed its prechecks is kept, under all that the steps and the prechecks read. Whatever they come to read besides must
// go into the key, or into `mayKeep`.
import { CHANNELS, Role } from '../../../components/definitions/cards.ts'
import { MAX_DRAWN } from '../../../components/definitions/exchange-limits.ts'
import { type KeptTimelines, NOT_KEPT } from '../../../components/scratch/kept-timelines.ts'
import { Trait } from '../../../components/state/exchange.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { endLink, firstLink, flankingOf } from '../../../systems/engagements/links.ts'
import { isDefender } from '../../../systems/exchange/seats.ts'
import { cardAt, endSlot, firstSlot } from '../../../systems/exchange/slots.ts'
import { traitsOf } from '../../../systems/exchange/traits.ts'
import { type Pattern, Timing } from './patterns.ts'

/** A kept timeline starts with its seat's columns. */
enum Seat {
  /** How many plays, and above that the shifts. */
  Plays,
  Stamina,
  Focus,
  /** Two lanes in each. */
  Hands,
  Body,
  Count,
}

/** Then come these for each play. */
enum Play {
  /** Its start and its end, whether it strikes, whether it is aimed, and its card. */
  Shape,
  Modifiers,
  Stamina,
  Focus,
  Count,
}

const DRAWN_IN_KEY = 3
const CARD_BITS = 10

/** A journal has to be told each command, so it gets them afresh. */
export function mayKeep(world: World): boolean {
  const { seats, scratch } = world.exchange
  const { seat, unit, unhindered, keepable } = scratch.outlook
  if (!keepable || !unhindered || world.journal !== null || world.rules.cards.length >= 1 << CARD_BITS) return false
  const untouched = seats.plays[seat] === 0 && seats.drawn[seat * MAX_DRAWN + DRAWN_IN_KEY] === 0
  return untouched && (traitsOf(world, unit) & Trait.OffHandWeapon) === 0
}

/** Its flanking and, for the attacker, how many enemies are at each range, in three bits a range. */
function surroundingsOf(world: World, seat: number, unit: number): number {
  const { range } = world.exchange.engagements
  let counts: number = flankingOf(world, unit)
  if (isDefender(seat)) return counts
  for (let link = firstLink(unit), end = endLink(world, unit); link < end; link++) counts += 4 << (3 * range[link])
  return counts
}

/** The cards that it drew, in whatever order. */
function drawnBy({ exchange: { seats } }: World, seat: number): number {
  const first = seats.drawn[seat * MAX_DRAWN]
  if (first === 0) return 0
  const second = seats.drawn[seat * MAX_DRAWN + 1]
  const third = seats.drawn[seat * MAX_DRAWN + 2]
  const least = Math.min(first, second, third)
  const most = Math.max(first, second, third)
  return (((least << CARD_BITS) | most) << CARD_BITS) | (first + second + third - least - most)
}

function fillKey(world: World, key: KeptTimelines, { index, tactics, timings }: Pattern): void {
  const { seats, engagements, scratch } = world.exchange
  const { seat, unit, foe, link, wanted, variant, wide } = scratch.outlook
  const strikes = timings & (1 << Timing.MatchOpponent) ? engagements.lastStrikes[foe] : 0
  const defences = timings & (1 << Timing.GapSeeking) ? engagements.lastDefences[foe] : 0
  const shield = traitsOf(world, unit) & Trait.Shield
  key.stamina = seats.stamina[seat]
  key.focus = seats.focus[seat]
  key.pattern = strikes | (defences << 11) | (variant << 21) | (index << 22)
  key.arms = engagements.range[link] | (wanted << 4) | (shield << 8) | (world.unit.weapon[unit] << 9)
  key.surroundings = tactics & wide ? surroundingsOf(world, seat, unit) : 0
  key.drawn = drawnBy(world, seat)
}

function copyBack(world: World, words: Int32Array, from: number): void {
  const { seats, timeline, scratch } = world.exchange
  const { seat, foe, stakes } = scratch.outlook
  const plays = words[from + Seat.Plays]
  const hands = words[from + Seat.Hands]
  const body = words[from + Seat.Body]
  const lane = seat * CHANNELS.length
  seats.plays[seat] = plays
  seats.shifts[seat] = plays >> 8
  seats.stamina[seat] = words[from + Seat.Stamina]
  seats.focus[seat] = words[from + Seat.Focus]
  seats.busy[lane] = hands
  seats.busy[lane + 1] = hands >> 16
  seats.busy[lane + 2] = body
  seats.busy[lane + 3] = body >> 16
  let at = from + Seat.Count
  for (let slot = firstSlot(seat), end = slot + (plays & 255); slot < end; slot++, at += Play.Count) {
    const shape = words[at + Play.Shape]
    timeline.start[slot] = shape & 15
    timeline.end[slot] = (shape >> 4) & 15
    timeline.stakes[slot] = stakes & ((shape << 23) >> 31)
    timeline.target[slot] = foe & ((shape << 22) >> 31)
    timeline.card[slot] = shape >> 10
    timeline.modifiers[slot] = words[at + Play.Modifiers]
    timeline.stamina[slot] = words[at + Play.Stamina]
    timeline.focus[slot] = words[at + Play.Focus]
  }
}

/** Gives the seat the timeline that the pattern came to before. If there is none, `keepTimeline` may follow the steps. */
export function recallTimeline(world: World, pattern: Pattern): boolean {
  const { timelines } = world.exchange.scratch
  if (timelines.cards !== world.rules.cards) timelines.renew(world.rules.cards)
  fillKey(world, timelines, pattern)
  const found = timelines.find()
  if (found !== NOT_KEPT) copyBack(world, timelines.words, found)
  return found !== NOT_KEPT
}

export function keepTimeline(world: World): void {
  const { seats, timeline, scratch } = world.exchange
  const { seat } = scratch.outlook
  const from = scratch.timelines.add(Seat.Count + seats.plays[seat] * Play.Count)
  const { words } = scratch.timelines
  const lane = seat * CHANNELS.length
  words[from + Seat.Plays] = seats.plays[seat] | (seats.shifts[seat] << 8)
  words[from + Seat.Stamina] = seats.stamina[seat]
  words[from + Seat.Focus] = seats.focus[seat]
  words[from + Seat.Hands] = seats.busy[lane] | (seats.busy[lane + 1] << 16)
  words[from + Seat.Body] = seats.busy[lane + 2] | (seats.busy[lane + 3] << 16)
  let at = from + Seat.Count
  for (let slot = firstSlot(seat), end = endSlot(world, seat); slot < end; slot++, at += Play.Count) {
    const strikes = cardAt(world, slot).roles & Role.Strike ? 1 << 8 : 0
    const aimed = timeline.target[slot] === NOBODY ? 0 : 1 << 9
    const tenths = timeline.start[slot] | (timeline.end[slot] << 4)
    words[at + Play.Shape] = tenths | strikes | aimed | (timeline.card[slot] << 10)
    words[at + Play.Modifiers] = timeline.modifiers[slot]
    words[at + Play.Stamina] = timeline.stamina[slot]
    words[at + Play.Focus] = timeline.focus[slot]
  }
}
