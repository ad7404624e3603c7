import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { idOf, placeOf } from '../queries/names.ts'
import { joinPhase, putOnBoard } from './arrivals.ts'
import { loseCharge } from './charges.ts'
import { countEvent, emit } from './emit.ts'
import { vacate } from './occupancy.ts'
import { refreshStats } from './stats.ts'

export function takeUp(world: World, unit: number, target: number): void {
  if (countEvent(world)) emit(world, { type: 'rescue', unit: idOf(world, unit), target: idOf(world, target) })
  loseCharge(world, target)
  vacate(world, target)
  world.unit.life[target] = Life.Carried
  world.roster.living[world.unit.team[target]]--
  world.chapter.passenger[unit] = target
  if (world.rules.timeline) syncEngagements(world, target)
  refreshStats(world, unit)
  joinPhase(world, target)
}

/** Puts whom `unit` carries on a free cell. It has no window in this phase. */
export function setDown(world: World, unit: number, cell: number): void {
  const target = world.chapter.passenger[unit]
  world.chapter.passenger[unit] = NOBODY
  putOnBoard(world, target, cell)
  world.unit.windowPhase[target] = world.clock.phase
  if (countEvent(world))
    emit(world, { type: 'drop', unit: idOf(world, unit), target: idOf(world, target), at: placeOf(world, target) })
  if (world.rules.timeline) syncEngagements(world, target)
  refreshStats(world, unit)
  joinPhase(world, target)
  world.chapterCalls.enter(world, target)
}
