import { Work } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { gearAt, usesLeft } from './units.ts'

/** The slot that something new would go in: the first that is empty, else the first that is used up; or -1. */
export function roomOf(world: World, unit: number): number {
  let usedUp = -1
  for (let slot = 0; slot < world.unit.slots; slot++) {
    if (gearAt(world, unit, slot) === null) return slot
    if (usedUp < 0 && usesLeft(world, unit, slot) === 0 && !isInUse(world, unit, slot)) usedUp = slot
  }
  return usedUp
}

/** A weapon that has just broken is still its fighter's until the action ends. */
function isInUse({ stack, unit: { equipped } }: World, unit: number, slot: number): boolean {
  const { top } = stack
  return slot === equipped[unit] && top !== null && (top.work === Work.Attack || top.work === Work.Exchange)
}

/** The first slot that holds this gear with a use left, or -1. */
export function slotHolding(world: World, unit: number, gear: number): number {
  const { slots } = world.unit
  for (let slot = 0; slot < slots && gear >= 0; slot++)
    if (world.unit.gear[unit * slots + slot] === gear && usesLeft(world, unit, slot) > 0) return slot
  return -1
}

export function firstWeaponOf(world: World, unit: number): number {
  for (let slot = 0; slot < world.unit.slots; slot++)
    if (gearAt(world, unit, slot)?.weapon?.strikes && usesLeft(world, unit, slot) > 0) return slot
  return -1
}
