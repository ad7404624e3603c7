// Describes the values that a slider, a checkbox or a menu can change.

import { z } from 'zod'
import type { Scenario } from '../../components/definitions/scenario.ts'
import { TUNING_GROUPS } from '../../components/definitions/tuning.ts'
import { BUILT_IN_RULES } from '../content/rules.ts'
import { hasGrowth } from './check-growth.ts'
import { SIGNED } from './fields.ts'
import { effectiveValue } from './get-path.ts'
import { idsOf } from './ids.ts'
import { isLive } from './live-paths.ts'
import { parseScenario } from './parse-scenario.ts'
import { pathOf } from './problem-list.ts'
import { BUILT_IN_CATALOGUES } from './resolve-catalogue.ts'
import { type Place, resolvePath } from './resolve-path.ts'
import { isTableEntry, keysUnder, ruleDefault, schemaUnder } from './rule-places.ts'
import { readsOf } from './rule-reads.ts'
import { ScenarioError } from './scenario-error.ts'
import { isCatalogueName } from './scenario-schema.ts'
import { boundsOf, branchFor, type Field, fieldOf, optionsOf } from './schema-walk.ts'
import { isFields, isList, type Key, valueAt } from './values.ts'
import { unreadReason } from './why-unread.ts'

export type SettingValue = number | boolean | string | null

/** One value that can be changed, with all that a control for it needs. */
export interface Setting {
  readonly path: string
  readonly kind: 'number' | 'flag' | 'choice' | 'text'
  /** Set where it may be an expression, whatever it is now: a formula, a term, a value or a part of an effect. */
  readonly expression?: true
  /** A slider's range, widened to take in the value. Like `step` and `limit`, it is 0 unless this is a number. */
  readonly min: number
  readonly max: number
  readonly step: number
  /** Whether only whole numbers are legal. */
  readonly whole: boolean
  /** The legal range, which is usually far wider than the slider's. */
  readonly limit: { readonly min: number; readonly max: number }
  /** The values of a choice; null is "none". Empty for the other kinds. */
  readonly options: readonly (string | null)[]
  readonly about: string
  /** A heading to show it under: a constant's topic, or else the name of what holds it. */
  readonly group: string
  /** The value in effect; undefined for an optional one that is not set. */
  readonly value: SettingValue | undefined
  /** What it is when the scenario doesn't give it: the default, the built-in entry's or the class's. */
  readonly initial?: SettingValue
  /** Whether a running battle can take a change to it. */
  readonly live: boolean
  /** Why no rule reads it, if none does. */
  readonly unread?: string
}

type Control = Pick<Setting, 'kind' | 'min' | 'max' | 'step' | 'whole' | 'limit' | 'options'>

const ANY_NUMBER: z.ZodNumber = z.number().min(SIGNED[0]).max(SIGNED[1])
const NO_CONTROL = { min: 0, max: 0, step: 0, whole: false, limit: { min: 0, max: 0 }, options: [] } as const

/**
 * Describes the number, flag or choice at a path; or a text of the rules: an expression, a param or an own field.
 *
 * @throws {ScenarioError} when the path names nothing, or names other text, a list or an object.
 */
export function describePath(scenario: Scenario, path: string): Setting {
  const valid = parseScenario(scenario)
  const place = resolvePath(valid, path)
  const setting = settingAt(valid, place)
  if (setting !== undefined) return setting
  throw new ScenarioError([{ path, keys: [...place.keys], message: 'is not a number, a flag or a choice' }])
}

/**
 * Every setting at or below a path such as `tuning`, `units.1P` or `weapons.pike`. It leaves out what has no value,
 * what is only accepted, as `weight` is until a rule reads it, and lists of plain values, such as a cell or an inventory.
 */
export function settingsUnder(scenario: Scenario, prefix: string): Setting[] {
  const valid = parseScenario(scenario)
  return gather(valid, resolvePath(valid, prefix))
}

function gather(scenario: Scenario, { keys, schema }: Place): Setting[] {
  if (fieldOf(schema).notes.unread && !readsOf(scenario).all.has(`${keys[0]}.${keys.at(-1)}`)) return []
  if (fieldOf(schema).notes.growth && !hasGrowth(scenario)) return []
  const value = effectiveValue(scenario, keys)
  if (!isFields(value) && !isList(value)) {
    const setting = settingAt(scenario, { keys, schema })
    return setting?.value === undefined ? [] : [setting]
  }
  return childKeys(scenario, { keys, schema }, value).flatMap((key) => {
    const child = schemaUnder(scenario, schema, key, value)
    return child === undefined ? [] : gather(scenario, { keys: [...keys, key], schema: child })
  })
}

function childKeys(scenario: Scenario, { keys, schema }: Place, value: object): Key[] {
  if (isList(value)) return value.flatMap((item, at) => (isFields(item) || isTableEntry([...keys, at]) ? [at] : []))
  return branchFor(schema, value) instanceof z.ZodRecord ? Object.keys(value) : keysUnder(scenario, schema, value)
}

function settingAt(scenario: Scenario, { keys, schema }: Place): Setting | undefined {
  const field = fieldOf(schema)
  const value = plain(effectiveValue(scenario, keys), field)
  const initial = plain(initialValue(scenario, keys, field), field)
  const control = field.notes.scalar ? scalarControl(field, value, initial) : controlFor(scenario, field, value)
  if (control === undefined) return undefined
  const unread = unreadReason(scenario, keys)
  return {
    path: pathOf(scenario, keys),
    ...control,
    ...(field.notes.scalar === 'expression' && { expression: true }),
    about: field.notes.description ?? '',
    group: groupOf(scenario, keys),
    value,
    ...(initial !== undefined && { initial }),
    live: isLive(scenario, keys),
    ...(unread !== undefined && { unread }),
  }
}

function plain(value: unknown, { core, notes, optional, nullable }: Field): SettingValue | undefined {
  if (value === null || typeof value === 'number' || typeof value === 'boolean' || typeof value === 'string')
    return value
  if (!optional) return undefined
  if (core instanceof z.ZodBoolean) return notes.whenUnset ?? false
  return nullable ? null : notes.whenUnset
}

/** The rules give no range for their numbers, so the slider's is guessed from the value and its default. */
function scalarControl({ core }: Field, value: SettingValue | undefined, initial: unknown): Control | undefined {
  if (value === undefined) return undefined
  if (typeof value !== 'number') return { kind: typeof value === 'boolean' ? 'flag' : 'text', ...NO_CONTROL }
  const held = typeof initial === 'number' ? [value, initial] : [value]
  const size = Math.max(...held.map(Math.abs))
  const isWhole = held.every(Number.isInteger)
  const max = !isWhole && size < 1 ? 1 : size <= 10 ? 20 : size < 100 ? 100 : 2 * size
  const step = isWhole ? 1 : size < 1 ? 0.01 : 0.05
  const { whole, ...limit } = core instanceof z.ZodNumber ? boundsOf(core) : boundsOf(ANY_NUMBER)
  return { kind: 'number', min: Math.min(...held) < 0 ? -max : 0, max, step, whole, limit, options: [] }
}

function controlFor(scenario: Scenario, field: Field, value: SettingValue | undefined): Control | undefined {
  const { core, notes, nullable } = field
  if (core instanceof z.ZodBoolean) return { kind: 'flag', ...NO_CONTROL }
  if (core instanceof z.ZodNumber) {
    const { whole, ...limit } = boundsOf(core)
    const held = typeof value === 'number' ? [value] : []
    const min = Math.min(notes.min ?? Math.max(limit.min, 0), ...held)
    const max = Math.max(notes.max ?? Math.min(limit.max, 100), ...held)
    return { kind: 'number', min, max, step: notes.step ?? (whole ? 1 : 0.1), whole, limit, options: [] }
  }
  // Another unit or effect would not fit the fields beside it.
  const ids =
    notes.names && notes.names !== 'units' && notes.names !== 'effects' ? idsOf(scenario, notes.names) : undefined
  const names = core instanceof z.ZodEnum ? optionsOf(core)?.map(String) : ids
  return names && { kind: 'choice', ...NO_CONTROL, options: nullable ? [null, ...names] : names }
}

function initialValue(scenario: Scenario, keys: readonly Key[], field: Field): unknown {
  const [section, id, name] = keys
  const byRules = isTableEntry(keys) ? undefined : ruleDefault(scenario, keys)
  if (byRules !== undefined) return byRules
  if (section === 'rules') return valueAt(BUILT_IN_RULES, keys.slice(1))
  if (isCatalogueName(section) && valueAt(BUILT_IN_CATALOGUES, [section, id]) !== undefined) {
    return valueAt(BUILT_IN_CATALOGUES, keys) ?? field.fallback
  }
  if (section !== 'units' || field.fallback !== undefined) return field.fallback
  const unit = scenario.units[Number(id)]
  const bare = { ...unit, ...Object.fromEntries([[name, undefined]]) }
  return effectiveValue({ ...scenario, units: [bare] }, ['units', 0, ...keys.slice(2)])
}

function groupOf(scenario: Scenario, keys: readonly Key[]): string {
  if (keys[0] === 'tuning') {
    return Object.keys(TUNING_GROUPS).find((group) => Object.hasOwn(TUNING_GROUPS[group], keys[1])) ?? 'tuning'
  }
  if (keys[0] === 'rules' && keys.length > 3) return keys.slice(1, -1).join('.')
  if (keys.length > 3) return keys.slice(2, -1).join('.')
  return keys.length === 1 ? 'scenario' : pathOf(scenario, keys.slice(0, -1))
}
