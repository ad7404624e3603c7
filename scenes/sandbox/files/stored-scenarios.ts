// The scenarios of an undo history. One differs from the next by a row or a unit, so each part is written once.
import { z } from 'zod'
import { applyChanges, minimalScenario, parseScenario, type Scenario } from '../../../src/index.ts'
import { withPlugins } from '../state/plugins.ts'
import { quietly } from './storage.ts'

const numbers = z.array(z.int().min(0))
export const scenariosSchema = z.object({
  parts: z.array(z.string()),
  /** The number of each part. `rules` is all but the map and the units, and `map` all of that but its rows. */
  list: z.array(z.object({ rules: z.int(), map: z.int(), rows: numbers, units: numbers })),
})
type Stored = z.infer<typeof scenariosSchema>

interface Parts {
  readonly rules: string
  readonly map: string
  readonly rows: readonly string[]
  readonly units: readonly string[]
}

const minimal = new WeakMap<Scenario, ReturnType<typeof minimalScenario>>()
const parted = new WeakMap<Scenario, Parts>()

/** The same scenario is stored again and again. */
export function written(scenario: Scenario): ReturnType<typeof minimalScenario> {
  const known = minimal.get(scenario) ?? minimalScenario(scenario)
  minimal.set(scenario, known)
  return known
}

function cut(scenario: Scenario): Parts {
  const { map, units, ...rules } = written(scenario)
  const { rows = [], ...outline } = map
  return {
    rules: JSON.stringify(rules),
    map: JSON.stringify(outline),
    rows,
    units: units.map((unit) => JSON.stringify(unit)),
  }
}

export function storeScenarios(scenarios: readonly Scenario[]): Stored {
  const known = new Map<string, number>()
  const numberOf = (part: string): number => known.get(part) ?? known.set(part, known.size).size - 1
  const list = scenarios.map((scenario) => {
    const parts = parted.get(scenario) ?? cut(scenario)
    parted.set(scenario, parts)
    const { rules, map, rows, units } = parts
    return { rules: numberOf(rules), map: numberOf(map), rows: rows.map(numberOf), units: units.map(numberOf) }
  })
  return { parts: [...known.keys()], list }
}

/** Null for one that can no longer be read. Those under the same rules share them, and are quicker to check. */
export function readScenarios({ parts, list }: Stored): (Scenario | null)[] {
  const byRules = new Map<number, Scenario>()
  const read = (stored: Stored['list'][number]): Scenario => {
    const rows = stored.rows.map((number) => parts[number])
    const map = { ...JSON.parse(parts[stored.map]), ...(rows.length > 0 && { rows }) }
    const units: unknown[] = stored.units.map((number) => JSON.parse(parts[number]))
    const alike = byRules.get(stored.rules)
    const scenario = alike
      ? applyChanges(alike, { map, units })
      : parseScenario({ ...JSON.parse(parts[stored.rules]), map, units }, withPlugins)
    byRules.set(stored.rules, scenario)
    return scenario
  }
  return list.map((stored) => quietly(() => read(stored)))
}
