import type { IdList } from '../components/scratch/scratch.ts'
import { Stage } from '../components/state/clock.ts'
import { type Query, With } from '../components/state/ecs.ts'
import type { World } from '../components/world.ts'
import { turnTimeOf } from './queries/fighters.ts'
import { liveRate, stickiesOf } from './queries/movement.ts'
import { idOf } from './queries/names.ts'
import { isAlive } from './queries/units.ts'
import { sideOfPhase } from './rules/time.ts'
import { countEvent, emit } from './state/emit.ts'
import { emitPhase, sweep } from './state/phases.ts'
import { sampleSticky } from './state/stickies.ts'

const STICKY: Query = With.Unit | With.Stickies
/** Of all units, the acting side's. */
export const STICKY_REFRESH_QUERIES: readonly Query[] = [STICKY, With.Unit]

/** Renews the stickies of everyone standing on a patch, refreshes the acting side's visible stats, and starts Idle. */
export function StickyRefreshSystem(world: World): void {
  if (world.clock.stage === Stage.Refresh) refresh(world)
}

function refresh(world: World): void {
  sweep(world, unitsOnPatches(world), sampleUnderfoot)
  refreshActingSide(world)
  emitPhase(world, 'idle')
  world.clock.idleLeft = world.rules.tuning.idleSeconds
  world.clock.stage = Stage.Idle
}

function unitsOnPatches({ ecs, board: { patch }, unit: { cell }, scratch: { swept } }: World): IdList {
  const sticky = ecs.members[STICKY]
  swept.length = 0
  for (let i = 0; i < sticky.length; i++) if (patch[cell[sticky[i]]] !== 0) swept.push(sticky[i])
  return swept
}

function sampleUnderfoot(world: World, unit: number): void {
  sampleSticky(world, unit, world.unit.cell[unit])
}

function refreshActingSide(world: World): void {
  const { turnTime, remain, prepaid, shownRate } = world.unit
  const members = world.roster.sides[sideOfPhase(world.clock.phase)]
  for (let i = 0; i < members.length; i++) {
    const unit = members[i]
    if (!isAlive(world, unit)) continue
    turnTime[unit] = turnTimeOf(world, unit)
    remain[unit] = Math.max(0, turnTime[unit] - prepaid[unit])
    if (countEvent(world)) emitRefresh(world, unit)
    shownRate[unit] = liveRate(world, unit)
  }
}

function emitRefresh(world: World, unit: number): void {
  const oldRate = world.unit.shownRate[unit]
  emit(world, {
    type: 'refresh',
    unit: idOf(world, unit),
    oldRate,
    rate: liveRate(world, unit),
    stickies: stickiesOf(world, unit),
  })
}
