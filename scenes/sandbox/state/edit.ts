// Every edit is made once, to the scenario as the user sees it. The values on trial stay so where they can.
import { applyChanges, getPath, parseScenario, type Scenario } from '../../../src/index.ts'
import { isSame } from './differences.ts'
import { type Changes, changesThatFit, type Draft, filterChanges, ifValid, scenarioOf, settingAt } from './draft.ts'
import { withPlugins } from './plugins.ts'

/** Values by path, of which null takes one away; or a function that gives the new scenario. */
export type Edit = Changes | ((scenario: Scenario) => Scenario)

/** Throws if the edit would spoil the scenario. */
export function applyEdit(scenario: Scenario, edit: Edit): Scenario {
  return typeof edit === 'function' ? parseScenario(edit(scenario), withPlugins) : applyChanges(scenario, edit)
}

/** The seed is the draft's own, and no edit to its base. */
function baseOf({ base: { seed } }: Draft, edited: Scenario, undone: Changes): Scenario {
  return applyChanges(edited, seed === edited.seed ? undone : { ...undone, seed })
}

/**
 * Takes the changes back out of an edited scenario. One that the edit has written over, or rests on, such as the class
 * that lets a unit stand on the water painted under it, becomes part of the base.
 */
function withChangesTakenOut(draft: Draft, edited: Scenario): Draft {
  const stands = (path: string): boolean =>
    ifValid(() => isSame(getPath(edited, path), getPath(scenarioOf(draft), path))) === true
  const earlier = Object.keys(draft.changes)
    .filter(stands)
    .map((path) => [path, ifValid(() => settingAt(draft.base, path))])
  const undone = changesThatFit(edited, Object.fromEntries(earlier))
  const changes = filterChanges(draft.changes, (path) => Object.hasOwn(undone, path))
  return { ...draft, base: baseOf(draft, edited, undone), changes, seed: edited.seed }
}

/** The same draft if there is nothing to do. Throws if the edit would spoil the scenario. */
export function withEdit(draft: Draft, edit: Edit): Draft {
  const edited = applyEdit(scenarioOf(draft), edit)
  if (isSame(edited, scenarioOf(draft))) return draft
  const parted = ifValid(() => withChangesTakenOut(draft, edited))
  const isExact = parted && ifValid(() => isSame(scenarioOf(parted), edited))
  return isExact ? parted : { ...draft, base: baseOf(draft, edited, {}), changes: {}, seed: edited.seed }
}
