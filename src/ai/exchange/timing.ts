// When to start a play. Hints go by the enemy's last exchange, which everyone saw.

import type { CardRules } from '../../../components/definitions/cards.ts'
import type { WeaponRules } from '../../../components/rules/weapon.ts'
import type { World } from '../../../components/world.ts'
import { weaponFor } from '../../../systems/exchange/hands.ts'
import { cardReaches, projectedRange } from '../../../systems/exchange/reach.ts'
import { busyTenths, channelsWith, freeStarts, NO_START, spanOf, tenthsWith } from '../../../systems/exchange/slots.ts'
import { lowestBit } from '../../../systems/rules/bits.ts'
import { Timing } from './patterns.ts'

const MID_START = 3
const LATE_START = 6
/** The AI expects strikes of this length and, of any enemy, two of them from the start. */
const STRIKE_TENTHS = 3
const USUAL_STRIKE_ENDS = (1 << STRIKE_TENTHS) | (1 << (2 * STRIKE_TENTHS))

function countBits(bits: number): number {
  let count = 0
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++
  return count
}

/** What a hint makes of a play from `start` to `end`; more is better. */
function favour(world: World, timing: Timing, start: number, end: number): number {
  const { engagements, scratch } = world.exchange
  const { foe } = scratch.outlook
  if (timing === Timing.GapSeeking) return spanOf(start, end) & engagements.lastDefences[foe] ? 0 : 1
  const endsMet = spanOf(start + 1, end + STRIKE_TENTHS)
  return 3 * countBits(endsMet & engagements.lastStrikes[foe]) + countBits(endsMet & USUAL_STRIKE_ENDS)
}

export function mayStartLate(world: World, card: CardRules): boolean {
  const { seats, scratch } = world.exchange
  return seats.focus[scratch.outlook.seat] - card.focus >= world.rules.milli.lateStartFocus
}

/** A start that is free, in range by the card's end, and as the hint asks if there is Focus for that. */
export function chooseStart(world: World, card: CardRules, weapon: WeaponRules, timing: Timing): number {
  const { seat, unit, link } = world.exchange.scratch.outlook
  const wielded = weaponFor(world, unit, card, weapon)
  const tenths = tenthsWith(card, weapon)
  const busy = busyTenths(world, seat, channelsWith(card, weapon))
  const mayWait = mayStartLate(world, card)
  const from = !mayWait ? 0 : timing === Timing.Mid ? MID_START : timing === Timing.Late ? LATE_START : 0
  let best = NO_START
  let bestFavour = -1
  for (let starts = freeStarts(busy, tenths) & (-1 << from); starts !== 0; starts &= starts - 1) {
    const start = lowestBit(starts)
    const end = start + tenths
    const reaches = card.anyGround || cardReaches(card, wielded, projectedRange(world, seat, link, 0, end))
    if (!mayWait) return reaches ? start : NO_START
    if (!reaches) continue
    if (timing < Timing.MatchOpponent) return start
    const value = favour(world, timing, start, end)
    if (value > 0 && timing === Timing.GapSeeking) return start
    if (value <= bestFavour) continue
    best = start
    bestFavour = value
  }
  return best
}
