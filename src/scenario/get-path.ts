import type { Scenario, UnitSpec } from '../../components/definitions/scenario.ts'
import { fullUnit } from './full-unit.ts'
import { parseScenario } from './parse-scenario.ts'
import { resolvePath } from './resolve-path.ts'
import { ruleDefault } from './rule-places.ts'
import { type Key, valueAt } from './values.ts'

/**
 * The value in effect at a path: what a unit leaves out comes from its class, and an own field, a param or a table's
 * entry from its default. An optional field that is not set, such
 * as a `leash`, gives undefined.
 *
 * @throws {ScenarioError} when the path names nothing.
 */
export function getPath(scenario: Scenario, path: string): unknown {
  const valid = parseScenario(scenario)
  return effectiveValue(valid, resolvePath(valid, path).keys)
}

export function effectiveValue(scenario: Scenario, keys: readonly Key[]): unknown {
  const written = writtenValue(scenario, keys)
  return written === undefined ? ruleDefault(scenario, keys) : written
}

function writtenValue(scenario: Scenario, keys: readonly Key[]): unknown {
  const [section, index, ...rest] = keys
  if (section !== 'units' || typeof index !== 'number') return valueAt(scenario, keys)
  // A whole unit comes without the derived numbers, so that setting it back leaves them free to follow its stats.
  const unit = scenario.units[index]
  return rest.length === 0 ? fullUnit(scenario, unit) : valueAt(withDerivedNumbers(scenario, unit), rest)
}

function withDerivedNumbers(scenario: Scenario, unit: UnitSpec): UnitSpec {
  const full = fullUnit(scenario, unit)
  return {
    ...full,
    moveRate: unit.moveRate ?? full.stats.movement / scenario.tuning.movementSeconds,
    exp: unit.exp ?? 0,
    growthRates: { ...scenario.classes[unit.class].growthRates, ...unit.growthRates },
    currentHp: unit.currentHp ?? full.stats.hp,
  }
}
