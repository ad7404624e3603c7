// The `set` command: checked at once, and applied as soon as no action is in progress.

import type { Scenario } from '../../components/definitions/scenario.ts'
import { Outcome, Stage } from '../../components/state/clock.ts'
import type { LiveChange, World } from '../../components/world.ts'
import { checkObjectives } from '../../systems/actions/conclude.ts'
import type { Reason, Refusal } from '../../systems/protocol/refusals.ts'
import { retune } from '../../systems/setup/retune.ts'
import { countEvent, emit } from '../../systems/state/emit.ts'
import { needsRestart } from '../scenario/needs-restart.ts'
import { expandChange } from '../scenario/path-patterns.ts'
import { ScenarioError } from '../scenario/scenario-error.ts'
import { setPath } from '../scenario/set-path.ts'
import { refuse } from './refusal-sentences.ts'

export function nextScenarioOf(world: World): Scenario {
  return world.queuedChanges.at(-1)?.scenario ?? world.written
}

/** The change, with the scenario that it leads to after those already waiting; or why it is refused. */
export function checkChange(world: World, path: string, value: unknown): LiveChange | Refusal {
  if (typeof path !== 'string' || value === undefined) return refuse(world, 'invalid_command', { type: 'set' })
  const scenario = nextScenarioOf(world)
  let reason: Reason = 'invalid_path'
  try {
    if (needsRestart(scenario, path, value)) return refuse(world, 'needs_restart', { path })
    reason = 'invalid_value'
    return { path, scenario: setPath(scenario, path, value), value: structuredClone(value) }
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error
    return {
      ok: false,
      reason,
      message: error.problems.map((problem) => `${problem.path}: ${problem.message}`).join('\n'),
    }
  }
}

export function queueChange(world: World, change: LiveChange): void {
  world.queuedChanges = [...world.queuedChanges, change]
}

/** A user's change wins over what an event has set there. */
function forgetSets({ census, chapter }: World, path: string): void {
  census.chapter?.paths.forEach((other, at) => {
    if (`${other}.`.startsWith(`${path}.`) || path.startsWith(`${other}.`)) chapter.sets[at] = chapter.nextSets[at] = 0
  })
}

export function applyQueuedChanges(world: World): void {
  for (const change of world.queuedChanges) {
    // Whoever listens hears of plain paths only.
    for (const [path, value] of expandChange(world.written, change.path, change.value)) {
      if (countEvent(world)) emit(world, { type: 'set', path, value })
      forgetSets(world, path)
    }
    retune(world, change.scenario)
  }
  world.queuedChanges = []
  // A short frame in Idle would check them and a long one would not, and `dt` must not decide a battle.
  if (world.clock.stage === Stage.Idle && world.clock.outcome === Outcome.None) checkObjectives(world)
}
