import { parseScenario, type Scenario } from '../../../src/index.ts'

let parsed: Scenario | undefined

/** A scenario with nothing of its own. */
export function builtIn(): Scenario {
  parsed ??= parseScenario({ map: { width: 1, height: 1 }, units: [] })
  return parsed
}
