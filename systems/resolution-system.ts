import { Outcome, Stage } from '../components/state/clock.ts'
import { type Query, With } from '../components/state/ecs.ts'
import type { Pending } from '../components/state/pending.ts'
import type { World } from '../components/world.ts'
import { checkObjectives } from './actions/conclude.ts'
import { advanceAction } from './actions/resolve.ts'
import { isWindow } from './queries/decision.ts'
import { levelUpEarners } from './state/experience.ts'

/** It sweeps neither: an action names the units and the seats that it touches. */
export const RESOLUTION_QUERIES: readonly Query[] = [With.Unit, With.TimelineSlot]

function advanceAndGrow(world: World, action: Pending): boolean {
  // Odds that were asked for since the last action have left theirs behind.
  world.growth.earners.length = 0
  const ended = advanceAction(world, action)
  levelUpEarners(world)
  return ended
}

/** Resolves and settles the action on top of the stack, checks the objectives, and starts the next phase. */
export function ResolutionSystem(world: World): void {
  const { clock } = world
  const { top } = world.stack
  if (top !== null) {
    // Reactions wait on the stack until all have been collected.
    if (isWindow(top) || clock.offering !== 0) return
    world.actionId = top.id
    const ended = world.growth.present ? advanceAndGrow(world, top) : advanceAction(world, top)
    world.actionId = 0
    if (ended && world.objectivesStale) checkObjectives(world)
  } else if (clock.stage === Stage.Idle || clock.stage === Stage.Ended) {
    checkObjectives(world)
    if (clock.stage !== Stage.Ended || clock.outcome !== Outcome.None) return
    clock.phase++
    clock.stage = Stage.Begin
  }
}
