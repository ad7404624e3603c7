import { ARMOR_SLOTS } from '../../components/definitions/vocabulary.ts'
import type { ArmorRules } from '../../components/rules/armor.ts'
import { UNLIMITED_USES } from '../../components/rules/weapon.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { isWorn } from '../queries/armor.ts'
import { idOf } from '../queries/names.ts'
import { gearAt, usesLeft } from '../queries/units.ts'
import { chooseArmor } from './armor.ts'
import { countEvent, emit } from './emit.ts'
import { noteSight } from './fog.ts'
import { noteRefit } from './refit.ts'
import { refreshStats } from './stats.ts'

/** Brings the `weapon` column in line with the equipped slot and its uses. */
export function refreshWeapon(world: World, unit: number): void {
  const { equipped, weapon, gear, slots } = world.unit
  const slot = equipped[unit]
  const wields = gearAt(world, unit, slot)?.weapon && usesLeft(world, unit, slot) > 0
  weapon[unit] = wields ? gear[unit * slots + slot] : -1
  noteSight(world, unit)
}

function wear(world: World, unit: number, slot: number, piece: ArmorRules): void {
  if (isWorn(world, unit, slot)) return
  chooseArmor(world, unit, slot)
  refreshStats(world, unit)
  if (countEvent(world))
    emit(world, { type: 'equip', unit: idOf(world, unit), item: piece.id, slot: ARMOR_SLOTS[piece.slot] })
}

/** Takes up a weapon, or puts on a piece of armor. */
export function equip(world: World, unit: number, slot: number): void {
  const { equipped, gear, slots } = world.unit
  const piece = gearAt(world, unit, slot)?.armor
  if (piece) {
    wear(world, unit, slot, piece)
    return
  }
  // To the AI, a lone weapon is a spare only until it is in hand.
  if (equipped[unit] < 0 && world.rules.chapter !== null) noteRefit(world, unit)
  equipped[unit] = slot
  refreshWeapon(world, unit)
  if (countEvent(world))
    emit(world, { type: 'equip', unit: idOf(world, unit), item: world.rules.gear[gear[unit * slots + slot]].id })
  if (world.rules.timeline) syncEngagements(world, unit)
}

function breakWeapon(world: World, unit: number, id: string): void {
  refreshWeapon(world, unit)
  if (countEvent(world)) emit(world, { type: 'break', unit: idOf(world, unit), weapon: id })
  if (world.rules.timeline) syncEngagements(world, unit)
}

/** Spends uses of what is in `slot`, breaking a weapon that has none left. */
export function spendUses(world: World, unit: number, slot: number, uses: number): void {
  const at = unit * world.unit.slots + slot
  const index = world.unit.gear[at]
  const gear = world.rules.gear[index]
  world.usage.gear[index] += uses
  if (world.fog !== null) world.fog.sides[world.unit.side[unit]].usage.gear[index] += uses
  if (gear.uses === UNLIMITED_USES) return
  world.unit.spent[at] += uses
  if (gear.weapon !== null && world.unit.spent[at] >= gear.uses) breakWeapon(world, unit, gear.id)
}
