import type { Scenario } from '../../components/definitions/scenario.ts'
import { growAlike, haveSameColumns, isLive, mayReshapeRules } from './live-paths.ts'
import { parseScenario, pluginEffectsOf } from './parse-scenario.ts'
import { expandChange, readPattern } from './path-patterns.ts'
import { resolvePath } from './resolve-path.ts'
import { ScenarioError } from './scenario-error.ts'
import { setPath } from './set-path.ts'

/**
 * Whether changing this path changes a battle's structure, so that a running one cannot take it. A unit's level is
 * live unless it changes the unit's skills: pass the new `value` to ask about that level, not about every level. So too
 * for a part of the rules, which is live unless it adds or takes away a stat, a status, a movement type, a `buff` action
 * or a battle's first effect.
 *
 * @throws {ScenarioError} when the path names nothing.
 */
export function needsRestart(scenario: Scenario, path: string, value?: unknown): boolean {
  const valid = parseScenario(scenario)
  if (value === undefined) return readPattern(valid, path).paths.some((each) => isStructural(valid, each, value))
  return expandChange(valid, path, value).some(([each, to]) => isStructural(valid, each, to))
}

function isStructural(valid: Scenario, path: string, value: unknown): boolean {
  const { keys } = resolvePath(valid, path, true)
  const compare =
    mayReshapeRules(keys) || (keys[0] === 'events' && isLive(valid, keys))
      ? haveSameColumns
      : keys[0] === 'items' && isLive(valid, keys)
        ? growAlike
        : null
  if (value === undefined || compare === null) return !isLive(valid, keys, value)
  try {
    return !compare(valid, setPath(valid, path, value), pluginEffectsOf(valid))
  } catch (error) {
    // A bad value is for `set` to refuse, with the cause.
    if (error instanceof ScenarioError) return false
    throw error
  }
}
