import { ARMOR_SLOTS } from '../../components/definitions/vocabulary.ts'
import type { ArmorRules } from '../../components/rules/armor.ts'
import type { Fighter } from '../../components/rules/fighter.ts'
import { NO_EFFECTS } from '../../components/rules/rulebook.ts'
import type { World } from '../../components/world.ts'
import { addBearing } from '../rules/formulas.ts'

/** `slot` is an index in `ARMOR_SLOTS`. The battle must have armor. */
export function wornAt({ armor, rules }: World, unit: number, slot: number): ArmorRules | null {
  const gear = armor.worn[unit * ARMOR_SLOTS.length + slot]
  return gear < 0 ? null : rules.gear[gear].armor
}

/** Whether it wears what is in this slot of its inventory. Of several alike, it wears the first. */
export function isWorn(world: World, unit: number, slot: number): boolean {
  const { gear, slots } = world.unit
  const index = gear[unit * slots + slot]
  const piece = index < 0 ? null : world.rules.gear[index].armor
  if (piece === null || wornAt(world, unit, piece.slot) !== piece) return false
  return gear.indexOf(index, unit * slots) === unit * slots + slot
}

/** Its stats hold the armor already. This is for the rules that ask about it, and for its effects. */
export function loadArmor(world: World, fighter: Fighter): void {
  const { unit } = fighter
  fighter.armorCount = fighter.armorDefense = fighter.armorResistance = fighter.armorWeight = 0
  fighter.burden = world.armor.burden[unit]
  for (let slot = 0; slot < ARMOR_SLOTS.length; slot++) {
    const piece = wornAt(world, unit, slot)
    if (piece === null) continue
    fighter.armor[fighter.armorCount++] = piece
    fighter.armorDefense += piece.defense
    fighter.armorResistance += piece.resistance
    fighter.armorWeight += piece.weight
    if (piece.bearing !== NO_EFFECTS) addBearing(world.rules, fighter, piece.bearing, unit)
  }
}
