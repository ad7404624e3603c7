import { END_REASONS, type EndReason, Outcome } from '../../components/state/clock.ts'
import type { World } from '../../components/world.ts'
import { updateFog } from '../fog/update.ts'
import { isWindow } from '../queries/decision.ts'
import { defeatMet, isMutualDestruction, resultOf, roundsCompleted, victoryMet } from '../queries/objectives.ts'
import { isTimeUp } from '../rules/objectives.ts'
import { countEvent, emit } from '../state/emit.ts'
import { rewardObjective } from '../state/experience.ts'
import { closeWindow } from '../state/windows.ts'
import { cancel } from './cancel.ts'
import { settleEvents } from './settle-events.ts'

/** Settles and closes whatever is still under way, so that nothing is left open, and gives the result. */
function conclude(world: World, outcome: Outcome, reason: EndReason): void {
  const { stack, clock } = world
  for (let top = stack.top; top !== null; top = stack.top) {
    world.actionId = top.id
    if (isWindow(top)) closeWindow(world, top)
    else cancel(world, top, 'battle_over')
  }
  world.actionId = 0
  if (world.rules.tuning.levelUps && outcome === Outcome.Victory && reason !== 'rout') rewardObjective(world)
  if (world.fog !== null) updateFog(world, world.fog)
  clock.outcome = outcome
  clock.endReason = END_REASONS.indexOf(reason)
  const result = resultOf(world)
  if (result !== null && countEvent(world)) emit(world, { type: 'result', ...result })
}

/** False if the objectives have to wait: a recruit or an ambush that is still to come may decide them. */
function catchUpWithEvents(world: World): boolean {
  const { unsettled } = world.chapter
  if (unsettled[0] === 0) return true
  const settled = settleEvents(world)
  world.objectivesStale = unsettled[0] !== 0
  return settled
}

/** Ends the battle if an objective or a limit says so. */
export function checkObjectives(world: World): void {
  world.objectivesStale = false
  if (world.rules.chapter !== null && !catchUpWithEvents(world)) return
  const defeat = defeatMet(world)
  const victory = victoryMet(world)
  if (isMutualDestruction(world) && (world.roster.count > 0 || (defeat ?? victory) !== null))
    conclude(world, Outcome.Draw, 'mutualDestruction')
  else if (defeat !== null) conclude(world, Outcome.Defeat, defeat)
  else if (victory !== null) conclude(world, Outcome.Victory, victory)
  else if (isTimeUp(world.rules.objectives, roundsCompleted(world))) conclude(world, Outcome.Defeat, 'timerExpires')
  else if (roundsCompleted(world) >= world.rules.tuning.roundLimit) conclude(world, Outcome.Draw, 'roundLimit')
}
