import { CATALOGUE_KINDS } from './catalogue-kinds.ts'
import { mismatch } from './check-shape.ts'
import { withParams } from './effect-params.ts'
import { pathOf } from './problem-list.ts'
import type { Place } from './resolve-path.ts'
import { isTableEntry } from './rule-places.ts'
import { ScenarioError } from './scenario-error.ts'
import { isCatalogueName } from './scenario-schema.ts'
import { fieldOf } from './schema-walk.ts'
import { withTableEntry } from './table-entries.ts'
import { childOf, type Fields, isFields, isList, type Key, valueAt, without } from './values.ts'

/** A copy with one value changed, which is still to be validated. */
export function changeValue(scenario: Fields, { keys, schema }: Place, value: unknown): Fields {
  const { optional, nullable } = fieldOf(schema)
  const [section, id, field] = keys
  const removes = value === undefined || (value === null && !nullable)
  if (section === 'units' && keys.length === 2 && removes && isList(scenario.units)) {
    return { ...scenario, units: scenario.units.filter((_, index) => index !== id) }
  }
  if (isTableEntry(keys)) {
    const table = keys.slice(0, 3)
    return withValue(
      scenario,
      table,
      withTableEntry(valueAt(scenario, table), keys.slice(3), removes ? undefined : value),
    )
  }
  if (section === 'rules' && keys.length === 6 && keys[4] === 'params' && !removes) {
    const definition = keys.slice(0, 3)
    const changed = withParams(valueAt(scenario, definition), { [keys[5]]: value })
    return withValue(withValue(scenario, definition, changed), keys, value)
  }
  // Whether the rules can do without one of their parts is for their own checks to say.
  if (removes && !optional && (section !== 'rules' || typeof keys.at(-1) === 'number')) {
    throw new ScenarioError([{ path: pathOf(scenario, keys), keys: [...keys], message: mismatch(schema, value) }])
  }
  let ready = scenario
  const entry = valueAt(scenario, [section, id])
  if (isCatalogueName(section) && field !== undefined && isFields(entry)) {
    const loose = field === 'reach' ? entry : (CATALOGUE_KINDS[section].underive?.(entry) ?? entry)
    // The entry is complete, so the built-in must not give back what is being taken away.
    ready = withValue(scenario, [section, id], removes ? { ...loose, replace: true } : loose)
  } else if (section === 'map' && id === 'rows' && !removes && isFields(scenario.map)) {
    ready = { ...scenario, map: without(scenario.map, 'width', 'height') }
  }
  return withValue(ready, keys, removes ? undefined : value)
}

/** Copies only what lies on the way to the value. Undefined removes the key. */
export function withValue(holder: Fields, [key, ...rest]: readonly Key[], value: unknown): Fields {
  const child = replaced(childOf(holder, key), rest, value)
  return child === undefined ? without(holder, String(key)) : { ...holder, [key]: child }
}

function replaced(holder: unknown, keys: readonly Key[], value: unknown): unknown {
  if (keys.length === 0) return value
  if (holder === undefined && value === undefined) return undefined
  const [key, ...rest] = keys
  if (typeof key !== 'number') return withValue(isFields(holder) ? holder : {}, keys, value)
  const list = isList(holder) ? [...holder] : []
  list[key] = replaced(list[key], rest, value)
  return list
}
