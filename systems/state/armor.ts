import { ARMOR_SLOTS, Stat } from '../../components/definitions/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { wornAt } from '../queries/armor.ts'
import { burdenOf } from '../rules/armor.ts'

/** The piece that is in `slot` of its inventory is to be worn, from the next refresh of its stats. */
export function chooseArmor({ armor, rules, unit: { gear, slots } }: World, unit: number, slot: number): void {
  const index = gear[unit * slots + slot]
  const piece = rules.gear[index].armor
  if (piece !== null) armor.chosen[unit * ARMOR_SLOTS.length + piece.slot] = index
}

/** Works out what it wears, of what it carries now. */
export function refreshWorn({ armor: { chosen, worn }, rules, unit: { gear, slots } }: World, unit: number): void {
  const row = unit * ARMOR_SLOTS.length
  worn.fill(-1, row, row + ARMOR_SLOTS.length)
  for (let slot = 0; slot < slots; slot++) {
    const index = gear[unit * slots + slot]
    const piece = index < 0 ? null : rules.gear[index].armor
    if (piece === null) continue
    if (worn[row + piece.slot] < 0 || chosen[row + piece.slot] === index) worn[row + piece.slot] = index
  }
}

export function addArmorStats(world: World, unit: number): void {
  const { stats } = world.unit
  const row = unit * Stat.Count
  let weight = 0
  for (let slot = 0; slot < ARMOR_SLOTS.length; slot++) {
    const piece = wornAt(world, unit, slot)
    if (piece === null) continue
    stats[row + Stat.Defense] += piece.defense
    stats[row + Stat.Resistance] += piece.resistance
    stats[row + Stat.Speed] -= piece.speedPenalty
    weight += piece.weight
  }
  world.armor.burden[unit] = burdenOf(weight, stats[row + Stat.Strength], world.rules.tuning)
  stats[row + Stat.Speed] -= world.armor.burden[unit]
}
