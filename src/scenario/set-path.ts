import type { Scenario } from '../../components/definitions/scenario.ts'
import { changeValue } from './change-value.ts'
import { parseScenario, reviseScenario } from './parse-scenario.ts'
import { type Change, expandChange, mayBePattern } from './path-patterns.ts'
import { resolvePath } from './resolve-path.ts'
import { type Problem, ScenarioError } from './scenario-error.ts'
import type { Fields } from './values.ts'
import { show } from './wording.ts'

/**
 * A validated copy of the scenario with one value changed. `null` takes an optional field or a unit away.
 * In the path, `*` stands for every id and `@enemy` for that team's units, and a `+` or `-` at its end adds or subtracts.
 *
 * @throws {ScenarioError} when the path names nothing or the result is not a good scenario.
 */
export function setPath(scenario: Scenario, path: string, value: unknown): Scenario {
  return applyInOrder(scenario, [[path, value]])
}

/**
 * Like `setPath` for several paths, in order. Only the end result is validated, so `range.min` and `range.max` can
 * move together.
 */
export function applyChanges(scenario: Scenario, changes: Readonly<Record<string, unknown>>): Scenario {
  return applyInOrder(scenario, Object.entries(changes))
}

/** For what events set: as `applyChanges`, but null where that throws. */
export function reviseForEvents(scenario: Scenario, changes: Readonly<Record<string, unknown>>): Scenario | null {
  try {
    return applyInOrder(scenario, Object.entries(changes), false)
  } catch (error) {
    if (error instanceof ScenarioError) return null
    throw error
  }
}

/** Splits `units.1P.stats.speed=3` at its first `=`. The value is read as JSON if it is JSON, and else as text. */
export function parseAssignment(text: string): { path: string; value: unknown } {
  const equals = text.indexOf('=')
  const path = text.slice(0, Math.max(0, equals)).trim()
  if (path === '') {
    const message = `${show(text)} must be path=value, such as tuning.critMultiplier=2`
    throw new ScenarioError([{ path: '', keys: [], message }])
  }
  const written = text.slice(equals + 1).trim()
  try {
    return { path, value: JSON.parse(written) }
  } catch {
    return { path, value: written }
  }
}

/** Null while the changes so far don't make a good scenario. */
function ifValid(valid: Scenario, changed: Fields): Scenario | null {
  try {
    return reviseScenario(valid, changed, false)
  } catch (error) {
    if (error instanceof ScenarioError) return null
    throw error
  }
}

/** As `applyChanges`, for a list, in which a path may come twice. */
export function applyInOrder(scenario: Scenario, changes: readonly Change[], triesSets: boolean = true): Scenario {
  const valid = parseScenario(scenario)
  const problems: Problem[] = []
  let changed: Fields = { ...valid }
  const collect = (attempt: () => void): void => {
    try {
      attempt()
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error
      problems.push(...error.problems)
    }
  }
  // A pattern reads the scenario as the changes before it have left it.
  let sofar = valid
  for (const [index, [path, value]] of changes.entries()) {
    collect(() => {
      if (index > 0 && mayBePattern(path)) sofar = ifValid(valid, changed) ?? sofar
      const plain = expandChange(sofar, path, value, changed)
      const places = plain.map(([each, to]) => [resolvePath(changed, each, true), to] as const)
      // Taking units away from the end leaves the others where they were found.
      for (const [place, to] of (value ?? null) === null ? places.reverse() : places)
        changed = changeValue(changed, place, to)
    })
  }
  let result = valid
  collect(() => {
    if (changes.length > 0) result = reviseScenario(valid, changed, triesSets)
  })
  if (problems.length > 0) throw new ScenarioError(problems)
  return result
}
