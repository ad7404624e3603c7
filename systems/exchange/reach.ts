// The one evaluator of whether a card works against an enemy. Validity, previews, the AI and resolution all use it.
import { type CardRules, Flanking, Grip, Role, Targeting } from '../../components/cards.ts'
import type { WeaponRules } from '../../components/definitions.ts'
import { Trait } from '../../components/exchange.ts'
import { Status } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { balanceOf, EVEN, FARTHEST, flankingOf, within } from '../engagements/links.ts'
import type { Reason } from '../protocol/refusals.ts'
import { mainFoe } from './seats.ts'
import { traitsOf } from './setup.ts'
import { cardAt, endSlot, firstSlot, lowestBit, spanOf } from './slots.ts'

export function weaponReaches(weapon: WeaponRules | null, range: number): boolean {
  return weapon !== null && range >= weapon.minReach && range <= weapon.maxReach
}

export function cardReaches(card: CardRules, weapon: WeaponRules | null, range: number): boolean {
  return range >= card.minReach && range <= card.maxReach && (!card.withWeapon || weaponReaches(weapon, range))
}

export function aimsAtAll(card: CardRules): boolean {
  return card.targeting >= Targeting.AllEnemies
}

/** The enemy that a play is chiefly made against. */
export function focusOf(world: World, seat: number, slot: number): number {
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
      const focal = focusOf(world, seat, slot) === engagements.foe[link]
      range = within(range + stepsAgainst(card, focal, range), 0, FARTHEST)
    }
  }
  return range
}

function gripOf(world: World, unit: number, weapon: WeaponRules): number {
  const taken = (traitsOf(world, unit) & Trait.Shield ? Grip.Shield : 0) | (weapon.twoHanded ? Grip.TwoHanded : 0)
  return taken === 0 ? Grip.FreeOffHand : taken
}

/** What stops the unit from using the card against anyone. */
export function unmetNeed(world: World, unit: number, card: CardRules, weapon: WeaponRules | null): Reason | null {
  if (weapon === null) return 'no_weapon'
  return card.anyGrip && world.unit.statuses[unit] === 0 ? null : particularNeed(world, unit, card, weapon)
}

function particularNeed(world: World, unit: number, card: CardRules, weapon: WeaponRules): Reason | null {
  const statuses = world.unit.statuses[unit]
  if (statuses & Status.Frozen && card.roles & Role.Footwork) return 'cannot_move'
  if (statuses & Status.Silence && card.roles & Role.Strike && weapon.magical) return 'silenced'
  if (card.grip !== 0) {
    const lacking = card.grip & ~gripOf(world, unit, weapon)
    if (lacking !== 0) return lacking & Grip.Shield ? 'needs_shield' : 'wrong_weapon'
  }
  if ((card.weaponTypes & (1 << weapon.type)) === 0) return 'wrong_weapon'
  return card.maxFlanking < Flanking.Surrounded && flankingOf(world, unit) > card.maxFlanking ? 'too_flanked' : null
}

export function hasAdvantage(world: World, unit: number, card: CardRules, link: number): boolean {
  const { position, control } = world.exchange.engagements
  for (let k = 0; k < card.bounds.length; k++) {
    const { axis, min, max } = card.bounds[k]
    const value = axis === 'balance' ? balanceOf(world, unit) : EVEN + (axis === 'control' ? control : position)[link]
    if (value < min || value > max) return false
  }
  return true
}

/** What stops a card that would end at tenth `end` from working against the enemy on `link`. */
export function misfit(
  world: World,
  seat: number,
  card: CardRules,
  weapon: WeaponRules | null,
  link: number,
  end: number,
): Reason | null {
  if (card.anyGround) return null
  if (!cardReaches(card, weapon, projectedRange(world, seat, link, 0, end))) return 'out_of_range'
  return hasAdvantage(world, world.exchange.seats.unit[seat], card, link) ? null : 'needs_advantage'
}
