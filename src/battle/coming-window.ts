import { Work } from '../../components/pending.ts'
import { Family } from '../../components/stickies.ts'
import { STATUSES } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { familyOf, hasPatches, stickyPatchAt } from '../../systems/queries/movement.ts'
import { nextRemain } from '../../systems/queries/units.ts'
import { sideOfPhase } from '../../systems/rules/time.ts'
import { refreshRate } from '../../systems/state/rate.ts'

/** What a unit has to spend in a window. */
export interface Means {
  readonly seconds: number
  readonly energy: number
  /** Ends of a side between now and that window. */
  readonly ticks: number
}

function meansOf(world: World, unit: number): Means {
  const { remain, energy, side, windowPhase } = world.unit
  const { records, depth } = world.stack
  const { maxEnergy, energyRegen } = world.rules.tuning
  const acting = side[unit] === sideOfPhase(world.clock.phase)
  const inWindow = records.slice(0, depth).some((record) => record.work <= Work.ExtraWindow && record.unit === unit)
  if (inWindow || (acting && windowPhase[unit] !== world.clock.phase))
    return { seconds: remain[unit], energy: energy[unit], ticks: 0 }
  const regained = acting ? energyRegen : 0
  return {
    seconds: nextRemain(world, unit),
    energy: Math.min(maxEnergy, energy[unit] + regained),
    ticks: acting ? 2 : 1,
  }
}

function liftWhatRunsOut(world: World, unit: number, ticks: number): void {
  const { stickies, effects, cooldowns } = world
  for (let index = 0; index < STATUSES.length && effects.present; index++) {
    if (effects.statusTurns[unit * STATUSES.length + index] <= ticks) world.unit.statuses[unit] &= ~(1 << index)
  }
  if (cooldowns.slots > 0 && cooldowns.chargeDue[unit] <= world.clock.phase + ticks) cooldowns.chargeDue[unit] = 0
  if (!hasPatches(world)) return
  for (let at = unit * Family.Count; at < (unit + 1) * Family.Count; at++)
    if (stickies.turns[at] <= ticks) stickies.patch[at] = 0
  const underfoot = stickyPatchAt(world, world.unit.cell[unit])
  if (underfoot !== 0) stickies.patch[unit * Family.Count + familyOf(world, underfoot)] = underfoot
  refreshRate(world, unit)
}

/**
 * Asks about a unit's present window, or else its next: as it will be then, without the statuses, stickies and
 * charge that run out first. They are lifted only while `ask` runs.
 */
export function inComingWindow<Answer>(world: World, unit: number, ask: (means: Means) => Answer): Answer {
  const means = meansOf(world, unit)
  if (means.ticks === 0) return ask(means)
  const rows = [
    world.unit.statuses.subarray(unit, unit + 1),
    world.unit.rate.subarray(unit, unit + 1),
    world.cooldowns.chargeDue.subarray(unit, unit + 1),
    world.stickies.patch.subarray(unit * Family.Count, (unit + 1) * Family.Count),
  ]
  const kept = rows.map((row) => row.slice())
  try {
    liftWhatRunsOut(world, unit, means.ticks)
    return ask(means)
  } finally {
    for (const [index, row] of rows.entries()) row.set(kept[index])
  }
}
