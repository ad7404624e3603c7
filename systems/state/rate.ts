import { Family } from '../../components/stickies.ts'
import type { World } from '../../components/world.ts'
import { heldPatch } from '../queries/movement.ts'
import { clamp } from '../rules/rounding.ts'

/** Gives the unit the rate that stickies from these two patches (0 for none) would. */
export function setRate(world: World, unit: number, haste: number, slow: number): void {
  const { baseRate, rate } = world.unit
  const { patchMult, tuning } = world.rules
  const multiplied = baseRate[unit] * patchMult[haste] * patchMult[slow]
  rate[unit] = baseRate[unit] <= 0 ? 0 : clamp(multiplied, tuning.minMoveRate, tuning.maxMoveRate)
}

/** After its base rate or its stickies have changed. */
export function refreshRate(world: World, unit: number): void {
  setRate(world, unit, heldPatch(world, unit, Family.Haste), heldPatch(world, unit, Family.Slow))
}
