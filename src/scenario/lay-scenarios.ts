// Lays a scenario over what it extends. Nothing has been validated yet: what is misshapen replaces, to be refused later.
import { onlyParams, paramFault, paramsOf, withParams } from './effect-params.ts'
import { DEFAULT_LEGEND } from './map-schema.ts'
import type { Reporter } from './problem-list.ts'
import { isCatalogueName } from './scenario-schema.ts'
import { overlayTable } from './table-entries.ts'
import { childOf, type Fields, isFields, isList, type Key, overlay, without } from './values.ts'

/** Gives what stands at a key that both have. Undefined takes it away. */
type Lay = (under: unknown, over: unknown, key: string) => unknown

const GIVES_GROUND: readonly string[] = ['rows', 'tiled', 'width', 'height']
const GOES_WITH_GROUND: readonly string[] = [
  ...GIVES_GROUND,
  'objects',
  'project',
  'patches',
  'deployment',
  'doors',
  'chests',
]

function byKey(under: unknown, over: unknown, lay: Lay): unknown {
  if (!isFields(under) || !isFields(over)) return over
  const merged = new Map(Object.entries(under))
  for (const [key, value] of Object.entries(over)) {
    if (value === undefined) continue
    const laid = merged.has(key) ? lay(merged.get(key), value, key) : value
    if (laid === undefined) merged.delete(key)
    else merged.set(key, laid)
  }
  return Object.fromEntries(merged)
}

/** `null` takes an earlier one away. */
function byId(under: unknown, over: unknown, lay: Lay = (_, later) => later): unknown {
  return byKey(under, over, (earlier, later, id) => (later === null ? undefined : lay(earlier, later, id)))
}

function byField(under: unknown, over: unknown): unknown {
  return isFields(under) && isFields(over) ? overlay(under, over) : over
}

/** A field that is `null` stays so, since it also takes away the built-in entry's, or means "none". */
function layEntry(under: unknown, over: unknown): unknown {
  return childOf(over, 'replace') === true ? over : byKey(under, over, byField)
}

function layClass(under: unknown, over: unknown): unknown {
  const [theirs, ours] = childOf(over, 'stats') === undefined ? ['stats', 'baseStats'] : ['baseStats', 'stats']
  const renames = isFields(under) && under[ours] === undefined && childOf(over, ours) !== undefined
  return layEntry(renames ? { ...without(under, theirs), [ours]: under[theirs] } : under, over)
}

/** As a path has it; or undefined for what is no id. */
export function unitIdOf(unit: unknown): string | undefined {
  const id = childOf(unit, 'id')
  return typeof id === 'string' || typeof id === 'number' ? String(id) : undefined
}

function layUnits(under: unknown, over: unknown): unknown {
  if (!isList(under) || !isList(over)) return over
  const units = [...under]
  const places = new Map(under.map((unit, index) => [unitIdOf(unit), index]))
  places.delete(undefined)
  for (const unit of over) {
    const index = places.get(unitIdOf(unit))
    // An id that one list repeats stays repeated, to be refused.
    places.delete(unitIdOf(unit))
    if (index === undefined) units.push(unit)
    else units[index] = byKey(units[index], unit, byField)
  }
  return units
}

function layMap(under: unknown, over: unknown): unknown {
  if (!isFields(under) || !isFields(over)) return over
  const isRedrawn = GIVES_GROUND.some((key) => over[key] !== undefined)
  const map = overlay(isRedrawn ? without(under, ...GOES_WITH_GROUND) : under, over)
  // Rows that were written with no legend keep meaning what they did, where the other's says nothing.
  const { rows, legend } = isRedrawn ? over : under
  const usesDefault = rows !== undefined && legend === undefined
  return usesDefault && isFields(map.legend) ? { ...map, legend: { ...DEFAULT_LEGEND, ...map.legend } } : map
}

function layDefinition(under: unknown, over: unknown, keys: readonly Key[], problems: Reporter): unknown {
  const given = onlyParams(over)
  if (given === undefined) return over
  const params = paramsOf(under)
  const sound = Object.entries(given).filter(([name, value]) => {
    const fault = paramFault(params, name, value)
    if (fault !== undefined) problems.add([...keys, 'params', name], fault)
    return fault === undefined
  })
  return withParams(under, Object.fromEntries(sound))
}

export function layRules(under: unknown, over: unknown, problems: Reporter): unknown {
  return byKey(under, over, (earlier, later, key) => {
    if (later === null) return earlier
    switch (key) {
      case 'fields':
        return byKey(earlier, later, (theirs, ours) => byId(theirs, ours ?? {}))
      case 'weaponTypes':
      case 'movementTypes':
        return isList(earlier) && isList(later) ? [...new Set([...earlier, ...later])] : later
      case 'tables':
        return byId(earlier, later, (theirs, ours) => overlayTable(theirs, ours))
      case 'effects':
      case 'statuses':
        return byId(earlier, later, (theirs, ours, id) => layDefinition(theirs, ours, ['rules', key, id], problems))
      default:
        return byId(earlier, later)
    }
  })
}

/** Neither is changed. What needs no merging is kept as the same object, which tells where it came from. */
export function layScenario(under: Fields, over: Fields, problems: Reporter): Fields {
  const laid = byKey(under, without(over, 'extends'), (earlier, later, key) => {
    // It is what YAML makes of a section with nothing in it.
    if (later === null) return earlier
    if (isCatalogueName(key)) return byId(earlier, later, key === 'classes' ? layClass : layEntry)
    if (key === 'units') return layUnits(earlier, later)
    if (key === 'map') return layMap(earlier, later)
    if (key === 'tuning' || key === 'sight' || key === 'commanders') return byField(earlier, later)
    return key === 'rules' ? layRules(earlier, later, problems) : later
  })
  return isFields(laid) ? laid : over
}
