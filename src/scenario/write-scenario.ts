// Turns a validated scenario back into what people write. Either form parses to the same battle.

import type { RulesSpec } from '../../components/definitions/rules-spec.ts'
import type { MapSpec, Scenario } from '../../components/definitions/scenario.ts'
import { BUILT_IN_RULES } from '../content/rules.ts'
import { CATALOGUE_KINDS } from './catalogue-kinds.ts'
import { type Dialect, dialectOf } from './dialect.ts'
import { fullUnit } from './full-unit.ts'
import { DEFAULT_LEGEND, mapSchema } from './map-schema.ts'
import { parseScenario } from './parse-scenario.ts'
import { ProblemList } from './problem-list.ts'
import { BUILT_IN_CATALOGUES, resolveEntry, standsAlone } from './resolve-catalogue.ts'
import { sameRule } from './resolve-rules.ts'
import { CATALOGUE_NAMES, type CatalogueName, headSchema, type ScenarioInput } from './scenario-schema.ts'
import { childSchema, fieldOf, type Schema } from './schema-walk.ts'
import { tuningSchema } from './tuning-schema.ts'
import { UNIT_DEFAULTS } from './unit-schema.ts'
import { childOf, type Fields, isFields, own, sameValue, without } from './values.ts'

/**
 * The scenario with nothing left to look up: `map.rows` with `map.legend`, every unit in full, every catalogue entry,
 * constant and rule. The result is a copy that may be edited.
 */
export function expandScenario(scenario: Scenario): ScenarioInput {
  const valid = parseScenario(scenario)
  const { width, height, rows, legend, grid, layout, ...features } = valid.map
  const terrain = rows
    ? { rows, legend }
    : { rows: new Array<string>(height).fill('.'.repeat(width)), legend: { ...legend, '.': 'plains' } }
  const units = valid.units.map((unit) => fullUnit(valid, unit))
  return editableCopy({ ...valid, map: { grid, layout, ...terrain, ...features }, units })
}

/** The scenario with only what differs from the defaults and the built-ins. The result is a copy that may be edited. */
export function minimalScenario(scenario: Scenario): ScenarioInput {
  const valid = parseScenario(scenario)
  const { version, name, seed, melee, weather, sight, commanders, victory, defeat, absent } = valid
  const dialect = dialectOf(valid.rules)
  const sections = [
    ['commanders', withoutDefaults(headSchema.shape.commanders, commanders)] as const,
    ['rules', minimalRules(valid.rules)] as const,
    ...CATALOGUE_NAMES.map((section) => [section, minimalCatalogue(valid, section, dialect)] as const),
    ['tuning', withoutDefaults(tuningSchema, valid.tuning)] as const,
  ].filter(([, entries]) => Object.keys(entries).length > 0)
  return editableCopy({
    version,
    ...withoutDefaults(headSchema, { name, seed, melee, weather, ...(sight && { sight }) }),
    map: minimalMap(valid.map),
    ...Object.fromEntries(sections),
    units: valid.units.map((unit) => difference(UNIT_DEFAULTS, { ...unit })),
    ...(valid.events && { events: valid.events }),
    ...withoutDefaults(headSchema, { victory, defeat, absent }),
  })
}

/**
 * The game without the battle, for other scenarios to extend: every rule, and the entries and constants that are not
 * the built-in ones.
 */
export function writeRules(scenario: Scenario): Fields {
  const { map, ...minimal } = minimalScenario(scenario)
  const ground = without(map, 'rows', 'width', 'height', 'patches', 'deployment', 'doors', 'chests')
  return {
    rules: scenario.rules,
    ...without(
      minimal,
      'version',
      'name',
      'seed',
      'weather',
      'commanders',
      'units',
      'events',
      'victory',
      'defeat',
      'absent',
      'rules',
    ),
    ...(Object.keys(ground).length > 0 && { map: ground }),
  }
}

/** It is made of a validated scenario's parts, each of which is a legal input. */
function editableCopy(written: Fields): ScenarioInput {
  return copyOf(written) as ScenarioInput
}

/** Unlike `structuredClone`, it parts what was shared, which YAML would write as aliases and an edit would change twice. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf)
  if (!isFields(value)) return value
  const given = Object.entries(value).filter(([, child]) => child !== undefined)
  return Object.fromEntries(given.map(([key, child]) => [key, copyOf(child)]))
}

/** A definition that differs from the built-in one is written whole, as it replaces it whole. */
function minimalRules(rules: RulesSpec): Fields {
  const changed = (given: object, builtIn: unknown): [string, unknown][] =>
    Object.entries(given).filter(([name, part]) => !sameRule(part, childOf(builtIn, name)))
  const groups = changed(rules, BUILT_IN_RULES).map(([name, group]) => [
    name,
    isFields(group) ? Object.fromEntries(changed(group, childOf(BUILT_IN_RULES, name))) : group,
  ])
  return Object.fromEntries(groups)
}

function minimalMap(map: MapSpec): Fields {
  const implied = [
    ...(map.rows ? ['width', 'height'] : []),
    ...(sameValue(map.legend, DEFAULT_LEGEND) ? ['legend'] : []),
  ]
  return withoutDefaults(mapSchema, without({ ...map }, ...implied))
}

function minimalCatalogue(scenario: Scenario, name: CatalogueName, dialect: Dialect): Fields {
  const changed = Object.entries<unknown>(scenario[name]).flatMap(([id, entry]) =>
    isFields(entry) && !sameValue(entry, own(BUILT_IN_CATALOGUES[name], id))
      ? [[id, rememberedEntry(name, id, entry, dialect, standsAlone(scenario, name, id))]]
      : [],
  )
  return Object.fromEntries(changed)
}

/** Entries are slow to make minimal, and an editor writes scenario after scenario that shares them. */
const remembered = new WeakMap<
  Fields,
  { readonly dialect: Dialect; readonly place: string; readonly written: Fields }
>()

function rememberedEntry(name: CatalogueName, id: string, entry: Fields, dialect: Dialect, whole: boolean): Fields {
  const place = `${name} ${whole} ${id}`
  const known = remembered.get(entry)
  if (known?.dialect === dialect && known.place === place) return known.written
  const written = minimalEntry(name, id, entry, dialect, whole)
  remembered.set(entry, { dialect, place, written })
  return written
}

/** Drops each field that reading the entry again would restore, whether from a built-in, a default or another field. */
function minimalEntry(name: CatalogueName, id: string, entry: Fields, dialect: Dialect, whole: boolean): Fields {
  const { schema } = CATALOGUE_KINDS[name]
  const base = whole || entry.replace === true ? undefined : own(BUILT_IN_CATALOGUES[name], id)
  const restores = (written: Fields): boolean => {
    const problems = new ProblemList(undefined)
    return sameValue(resolveEntry(name, id, written, problems, dialect, whole), entry) && problems.isEmpty
  }
  const brief = isFields(base) ? difference(base, entry) : withoutDefaults(schema, entry)
  let written = entry
  for (const key of Object.keys(entry)) {
    const candidates = [without(written, key), { ...written, [key]: own(brief, key) }]
    written = candidates.find(restores) ?? written
  }
  return written
}

function difference(base: Fields, value: Fields): Fields {
  const changed = Object.entries(value).flatMap(([key, child]) => {
    const under = own(base, key)
    if (sameValue(under, child)) return []
    return [[key, isFields(under) && isFields(child) ? difference(under, child) : child]]
  })
  return Object.fromEntries(changed)
}

export function withoutDefaults(schema: Schema, value: Fields): Fields {
  const given = Object.entries(value).flatMap(([key, child]) => {
    const inner = childSchema(schema, key, value)
    if (inner === undefined) return [[key, child]]
    if (sameValue(fieldOf(inner).fallback, child)) return []
    return [[key, isFields(child) ? withoutDefaults(inner, child) : child]]
  })
  return Object.fromEntries(given)
}
