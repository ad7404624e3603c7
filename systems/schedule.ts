import type { SystemName } from '../components/plugins/plugins.ts'
import { Outcome, Stage } from '../components/state/clock.ts'
import type { Query } from '../components/state/ecs.ts'
import type { World } from '../components/world.ts'
import { updateFog } from './fog/update.ts'
import { PHASE_BEGIN_QUERIES, PhaseBeginSystem } from './phase-begin-system.ts'
import { RESOLUTION_QUERIES, ResolutionSystem } from './resolution-system.ts'
import { SIDE_END_TICK_QUERIES, SideEndTickSystem } from './side-end-tick-system.ts'
import { STICKY_REFRESH_QUERIES, StickyRefreshSystem } from './sticky-refresh-system.ts'
import { UNIT_TURN_QUERIES, UnitTurnSystem } from './unit-turn-system.ts'

/** Every query that a system runs over. */
export const QUERIES: readonly Query[] = [
  ...PHASE_BEGIN_QUERIES,
  ...STICKY_REFRESH_QUERIES,
  ...UNIT_TURN_QUERIES,
  ...SIDE_END_TICK_QUERIES,
  ...RESOLUTION_QUERIES,
]

/** Where plugins' systems join the frame. */
export interface FrameHooks {
  /** Runs those that follow the last system, and then those that precede this one. */
  before(system: SystemName): void
  endFrame(): void
}

function runEverySystem(world: World, hooks: FrameHooks | null): void {
  hooks?.before('PhaseBeginSystem')
  PhaseBeginSystem(world)
  hooks?.before('StickyRefreshSystem')
  StickyRefreshSystem(world)
  hooks?.before('UnitTurnSystem')
  UnitTurnSystem(world)
  hooks?.before('SideEndTickSystem')
  SideEndTickSystem(world)
  hooks?.before('ResolutionSystem')
  ResolutionSystem(world)
  hooks?.endFrame()
}

/** Most frames are a unit's, and give the first two systems nothing to do. */
export function runTurn(world: World): void {
  UnitTurnSystem(world)
  if (world.clock.stage === Stage.Ending) SideEndTickSystem(world)
  else if (world.stack.top !== null) ResolutionSystem(world)
}

/**
 * One frame, standing for `world.dt` seconds. The stage cycles begin, refresh, idle, due, turns, ending, ended,
 * and moves on only when no window or action is under way. Nothing here decides: commands come in through the inbox.
 */
export function runFrame(world: World, hooks: FrameHooks | null): void {
  if (world.clock.outcome !== Outcome.None) return
  if (hooks === null && world.clock.stage === Stage.Turns) runTurn(world)
  else runEverySystem(world, hooks)
  if (world.fog !== null) updateFog(world, world.fog)
}
