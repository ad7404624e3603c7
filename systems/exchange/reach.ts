// The one evaluator of whether a card works against an enemy. Validity, previews, the AI and resolution all use it.

import { type CardRules, Role, Targeting } from '../../components/definitions/cards.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { World } from '../../components/world.ts'
import { FARTHEST, within } from '../engagements/links.ts'
import type { Reason } from '../protocol/refusals.ts'
import { lowestBit } from '../rules/bits.ts'
import { weaponFor } from './hands.ts'
import { hasAdvantage } from './needs.ts'
import { mainFoe } from './seats.ts'
import { cardAt, endSlot, firstSlot, spanOf } from './slots.ts'

export function weaponReaches(weapon: WeaponRules | null, range: number): boolean {
  return weapon !== null && range >= weapon.minReach && range <= weapon.maxReach
}

export function cardReaches(card: CardRules, weapon: WeaponRules | null, range: number): boolean {
  return range >= card.minReach && range <= card.maxReach && (!card.withWeapon || weaponReaches(weapon, range))
}

/** The enemy that a play is chiefly made against. */
export function focalTargetAt(world: World, seat: number, slot: number): number {
  return world.exchange.timeline.target[slot] || mainFoe(world, seat)
}

/** How far a card moves the range to an enemy, which is its `focal` one or another, and now at `range`. */
export function stepsAgainst(card: CardRules, focal: boolean, range: number): number {
  if (card.targeting === Targeting.AllInRange) return range >= card.minReach && range <= card.maxReach ? card.steps : 0
  if (focal || card.targeting === Targeting.AllEnemies) return card.steps
  return card.propagates && card.targeting !== Targeting.Single ? card.steps - Math.sign(card.steps) : 0
}

/** The range on `link` once the seat's own footwork that ends from tenth `from` to tenth `by` has succeeded. */
export function projectedRange(world: World, seat: number, link: number, from: number, by: number): number {
  const ends = world.exchange.seats.shifts[seat] & spanOf(from, by + 1)
  return ends === 0 ? world.exchange.engagements.range[link] : rangeAfter(world, seat, link, ends)
}

function rangeAfter(world: World, seat: number, link: number, ends: number): number {
  const { engagements, timeline } = world.exchange
  let range = engagements.range[link]
  for (let rest = ends; rest !== 0; rest &= rest - 1) {
    const tenth = lowestBit(rest)
    for (let slot = firstSlot(seat), end = endSlot(world, seat); slot < end; slot++) {
      if (timeline.end[slot] !== tenth) continue
      const card = cardAt(world, slot)
      if (card.steps === 0 || card.roles & Role.Strike) continue
      const focal = focalTargetAt(world, seat, slot) === engagements.foe[link]
      range = within(range + stepsAgainst(card, focal, range), 0, FARTHEST)
    }
  }
  return range
}

/** What stops a card that would end at tenth `end` from working against the enemy on `link`. */
export function whyCannotReach(
  world: World,
  seat: number,
  card: CardRules,
  weapon: WeaponRules | null,
  link: number,
  end: number,
): Reason | null {
  if (card.anyGround) return null
  const unit = world.exchange.seats.unit[seat]
  if (!cardReaches(card, weaponFor(world, unit, card, weapon), projectedRange(world, seat, link, 0, end)))
    return 'out_of_range'
  return hasAdvantage(world, unit, card, link) ? null : 'needs_advantage'
}
