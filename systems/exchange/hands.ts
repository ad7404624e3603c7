// What a unit holds, and in which hand.
import { type CardRules, Channel, Grip } from '../../components/definitions/cards.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { Combatant } from '../../components/scratch/exchange-resolution.ts'
import { Trait } from '../../components/state/exchange.ts'
import type { World } from '../../components/world.ts'
import { offHandOf } from '../queries/career.ts'
import { wields } from '../queries/units.ts'
import { traitsOf } from './traits.ts'

export function offHandWeaponOf(world: World, unit: number): WeaponRules | null {
  if ((traitsOf(world, unit) & Trait.OffHandWeapon) === 0) return null
  const { offHandWeapons, tuning } = world.rules
  const id = offHandOf(world, unit) ?? ''
  const weapon = offHandWeapons.get(id)
  if (weapon === undefined) return null
  return !tuning.weaponTypesBind || wields(world, unit, id) ? weapon : null
}

/** The weapon whose reach and might the card goes by. */
export function weaponFor(world: World, unit: number, card: CardRules, main: WeaponRules | null): WeaponRules | null {
  return card.offHanded ? offHandWeaponOf(world, unit) : main
}

/** `Grip` bits. */
export function gripOf(world: World, unit: number, weapon: WeaponRules): number {
  const taken =
    (traitsOf(world, unit) & Trait.Shield ? Grip.Shield : 0) |
    (offHandWeaponOf(world, unit) === null ? 0 : Grip.OffHandWeapon) |
    (weapon.twoHanded ? Grip.TwoHanded : 0)
  return (taken === 0 ? Grip.FreeOffHand : taken) | (weapon.versatile === null ? 0 : Grip.TwoHanded)
}

export function busiesOffHand(card: CardRules): boolean {
  return (card.channels & Channel.OffHand) !== 0 && (card.grip & Grip.TwoHanded) === 0
}

/** A versatile weapon is in both hands, unless the plan has other work for the off hand at any time. */
export function usesBothHands({ plan, held }: Combatant): boolean {
  return !plan.busiesOffHand && (held === null || !busiesOffHand(held))
}
