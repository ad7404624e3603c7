// Fighters are in the same position again and again, and a pattern then comes to the same plays. So a timeline that has
// passed its prechecks is kept, under all that the steps and the prechecks read. Whatever they come to read besides must
// go into the key, or into `mayKeep`.
import { MAX_DRAWN } from '../../../components/definitions/exchange-limits.ts'
import type { KeptTimelines } from '../../../components/scratch/kept-timelines.ts'
import type { Plan } from '../../../components/scratch/plans.ts'
import { Trait } from '../../../components/state/exchange.ts'
import type { World } from '../../../components/world.ts'
import { endLink, firstLink, flankingOf } from '../../../systems/engagements/links.ts'
import { planAt, plansOf } from '../../../systems/exchange/plans.ts'
import { isDefender } from '../../../systems/exchange/seats.ts'
import { traitsOf } from '../../../systems/exchange/traits.ts'
import { type Pattern, Timing } from './patterns.ts'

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

/** The plan that the pattern came to before. If there is none, `keepTimeline` may follow the steps. */
export function recallTimeline(world: World, pattern: Pattern): Plan | null {
  const { timelines } = world.exchange.scratch
  const { all } = plansOf(world)
  if (timelines.plans !== all) timelines.renew(all)
  fillKey(world, timelines, pattern)
  const found = timelines.find()
  return found < 0 ? null : all[found]
}

export function keepTimeline(world: World): Plan {
  const { timelines, outlook, plans } = world.exchange.scratch
  const plan = planAt(world, outlook.seat)
  // Making it may have filled their table.
  if (timelines.plans === plans.all) timelines.add(plan)
  return plan
}
