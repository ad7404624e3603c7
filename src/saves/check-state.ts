// A checksum says that a save is whole, not that it makes sense. These checks hold between any two frames of any
// battle, and cover all that the systems take for granted, so that no file can hang or crash them.

import { Stat, Status } from '../../components/definitions/vocabulary.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { Family } from '../../components/state/stickies.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { idOf } from '../../systems/queries/names.ts'
import { gearAt, isCharging, skillAt, statOf } from '../../systems/queries/units.ts'
import { statusBitsAfter } from '../../systems/state/statuses.ts'
import { faultInChapter } from './check-chapter.ts'
import { faultInExchanges } from './check-exchanges.ts'
import { faultInRanges } from './check-ranges.ts'
import { faultInWork } from './check-work.ts'

function hasStatusesInStep(world: World, unit: number): boolean {
  return world.unit.builtInStatuses[unit] === (statusBitsAfter(world, unit, 0) & Status.BuiltIn)
}

function hasStickiesInStep({ stickies: { patch, turns } }: World, unit: number): boolean {
  for (let at = unit * Family.Count; at < Math.min(patch.length, (unit + 1) * Family.Count); at++) {
    if ((patch[at] === 0) !== (turns[at] === 0)) return false
  }
  return true
}

function isInCareer({ growth, census, scenario }: World, unit: number): boolean {
  return census.careers?.get(scenario.units[unit - 1].class)?.[growth.promotion[unit]] !== undefined
}

function faultInUnit(world: World, unit: number): string | null {
  const { life, cell, hp, equipped } = world.unit
  const { chargeSlot, chargeCell, chargeTarget } = world.cooldowns
  if ((life[unit] === Life.Waiting) !== (cell[unit] === NO_CELL)) return 'has a cell only if it has arrived'
  if ((life[unit] === Life.Dead) !== (hp[unit] === 0)) return 'has no HP only if it is dead'
  // With effects, the max is not known yet, and working it out brings HP within it.
  if (!world.effects.present && hp[unit] > statOf(world, unit, Stat.Hp)) return 'has no more than its max HP'
  if (equipped[unit] >= 0 && gearAt(world, unit, equipped[unit]) === null) return 'holds only what it carries'
  if (!hasStatusesInStep(world, unit)) return 'has just the statuses that have turns left'
  if (!hasStickiesInStep(world, unit)) return 'has just the stickies that have turns left'
  if (world.growth.present && !isInCareer(world, unit)) return 'has only a class that it could be promoted to'
  if (!isCharging(world, unit)) return null
  const aimed = chargeCell[unit] !== NO_CELL && (chargeTarget[unit] === 0 || cell[chargeTarget[unit]] !== NO_CELL)
  return skillAt(world, unit, chargeSlot[unit]) !== null && aimed
    ? null
    : 'charges only a skill that it knows, at a cell'
}

function faultInUnits(world: World): string | null {
  const { life, cell } = world.unit
  const taken = new Uint8Array(world.board.size)
  for (let unit = 1; unit <= world.roster.count; unit++) {
    const rule = faultInUnit(world, unit)
    if (rule !== null) return `${idOf(world, unit)} breaks the rule that a unit ${rule}`
    if (life[unit] === Life.Alive && taken[cell[unit]]++ > 0)
      return `${idOf(world, unit)} shares its cell with another unit`
  }
  return null
}

/** What is wrong with the saved state, or null. It needs nothing that is derived from that state. */
export function faultInState(world: World): string | null {
  return (
    faultInChapter(world) ??
    faultInRanges(world) ??
    faultInUnits(world) ??
    faultInWork(world) ??
    faultInExchanges(world)
  )
}
