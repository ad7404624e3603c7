import { Outcome } from '../components/clock.ts'
import type { World } from '../components/world.ts'
import { PhaseBeginSystem } from './phase-begin-system.ts'
import { ResolutionSystem } from './resolution-system.ts'
import { SideEndTickSystem } from './side-end-tick-system.ts'
import { StickyRefreshSystem } from './sticky-refresh-system.ts'
import { UnitTurnSystem } from './unit-turn-system.ts'

/**
 * One frame, standing for `world.dt` seconds. The stage cycles begin, refresh, idle, due, turns, ending, ended,
 * and moves on only when no window or action is under way. Nothing here decides: commands come in through the inbox.
 */
export function runFrame(world: World): void {
  if (world.clock.outcome !== Outcome.None) return
  PhaseBeginSystem(world)
  StickyRefreshSystem(world)
  UnitTurnSystem(world)
  SideEndTickSystem(world)
  ResolutionSystem(world)
}
