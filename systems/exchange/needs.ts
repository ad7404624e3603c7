// Whether a unit meets what a card requires, apart from range.
import { type CardRules, Flanking, Grip, Role } from '../../components/definitions/cards.ts'
import { Status } from '../../components/definitions/vocabulary.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { World } from '../../components/world.ts'
import { balanceOf, EVEN, flankingOf } from '../engagements/links.ts'
import type { Reason } from '../protocol/refusals.ts'
import { gripOf } from './hands.ts'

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
