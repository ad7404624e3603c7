// Tries each event's `set` actions on the scenario, so that a bad one is refused when it is read and not in round 9.
import type { Scenario } from '../../components/definitions/scenario.ts'
import { type NamedAction, namedActionsOf, setsAbsentUnit } from '../../systems/rule-set/named-actions.ts'
import { changeValue } from './change-value.ts'
import { growAlike, isLive } from './live-paths.ts'
import type { ProblemList } from './problem-list.ts'
import { resolvePath } from './resolve-path.ts'
import { ScenarioError } from './scenario-error.ts'
import type { Fields, Key } from './values.ts'
import { show } from './wording.ts'

function attempt<Result>(keys: readonly Key[], problems: ProblemList, work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error
    for (const { path, message } of error.problems) problems.add(keys, path === '' ? message : `${path}: ${message}`)
    return undefined
  }
}

/** Those of one `do` are made together, so that `range.min` and `range.max` can move together. */
function checkTogether(
  scenario: Scenario,
  sets: readonly NamedAction[],
  revise: (changed: Fields) => Scenario,
  problems: ProblemList,
): void {
  const before = problems.size
  let changed: Fields = { ...scenario }
  for (const { keys, spec } of sets) {
    const { path = '', value } = spec
    const place = attempt([...keys, 'path'], problems, () => resolvePath(scenario, path, true))
    if (place === undefined) continue
    if (place.keys[0] === 'events' || place.keys.includes('do', 3))
      problems.add([...keys, 'path'], 'an action cannot change events or other actions; set a flag that they read')
    else if (!isLive(scenario, place.keys, value))
      problems.add([...keys, 'path'], `${show(path)} is not live: a running battle cannot take a change to it`)
    else changed = attempt([...keys, 'value'], problems, () => changeValue(changed, place, value)) ?? changed
  }
  if (problems.size > before) return
  const keys = sets.length === 1 ? [...sets[0].keys, 'value'] : sets[0].keys.slice(0, -1)
  const revised = attempt(keys, problems, () => revise(changed))
  if (revised !== undefined && revised.items !== scenario.items && !growAlike(scenario, revised))
    problems.add(keys, 'a running battle cannot take an item that comes to promote, or to boost for good')
}

/** `revise` validates a changed copy of the scenario, which is otherwise sound. */
export function checkEventSets(scenario: Scenario, revise: (changed: Fields) => Scenario, problems: ProblemList): void {
  const byList = new Map<string, NamedAction[]>()
  for (const action of namedActionsOf(scenario.rules, scenario.events)) {
    if (action.spec.type !== 'set' || setsAbsentUnit(scenario, action.spec)) continue
    const list = JSON.stringify(action.keys.slice(0, -1))
    byList.set(list, [...(byList.get(list) ?? []), action])
  }
  for (const sets of byList.values()) checkTogether(scenario, sets, revise, problems)
}
