// Where cards have conditions, which strike is best depends on the moment.
import { type CardRules, Role } from '../../../components/definitions/cards.ts'
import { TENTHS } from '../../../components/definitions/exchange-limits.ts'
import type { WeaponRules } from '../../../components/rules/weapon.ts'
import type { World } from '../../../components/world.ts'
import { conditionsMet, EVADES } from '../../../systems/exchange/conditions.ts'
import { unavailable } from '../../../systems/exchange/legality.ts'
import { projectedRange, whyCannotReach } from '../../../systems/exchange/reach.ts'
import { busyTenths, channelsWith, spanOf, tenthsWith } from '../../../systems/exchange/slots.ts'
import { force, price, type Tactic } from './tactics.ts'

/** It expects the enemy to do during these tenths what it did in its last exchange. */
function expectedRoles(world: World, foe: number, start: number, end: number): number {
  const { lastDefences, lastEvasions, lastStrikes } = world.exchange.engagements
  const span = spanOf(start, end)
  return (
    (lastDefences[foe] & span ? Role.Defence : 0) |
    (lastEvasions[foe] & span ? EVADES | Role.Footwork : 0) |
    (lastStrikes[foe] & (span << 1) ? Role.Strike : 0)
  )
}

/** Of the tactic's cards that could be played at `start`, the one that should do most for its price; null if none would strike. */
export function bestStrikeAt(world: World, tactic: Tactic, weapon: WeaponRules, start: number): CardRules | null {
  const { seats, scratch } = world.exchange
  const { seat, unit, foe, link, repertoire } = scratch.outlook
  let best: CardRules | null = null
  let most = 0
  for (const card of repertoire[tactic]) {
    const end = start + tenthsWith(card, weapon)
    if (end > TENTHS || card.stamina > seats.stamina[seat] || card.focus > seats.focus[seat]) continue
    if (busyTenths(world, seat, channelsWith(card, weapon)) & spanOf(start, end)) continue
    if (unavailable(world, seat, card, weapon) ?? whyCannotReach(world, seat, card, weapon, link, end)) continue
    const range = projectedRange(world, seat, link, 0, end)
    const met = conditionsMet(world, card, unit, link, range, expectedRoles(world, foe, start, end))
    const likely = card.conditions === null ? card : card.variants[met]
    const worth = likely.roles & Role.Strike ? force(likely) / price(card) : 0
    if (worth <= most) continue
    best = card
    most = worth
  }
  return best
}
