// Plugins come from JavaScript files, which no compiler has checked.

import { z } from 'zod'
import { FORMULA_NAMES } from '../../components/definitions/rules-spec.ts'
import { BUILT_IN_AIS } from '../../components/definitions/vocabulary.ts'
import { PluginError, type RulesPlugin, SYSTEM_NAMES } from '../../components/plugins/plugins.ts'
import { COLUMN_TYPES } from '../../components/state/plugin-components.ts'
import { ID_PATTERN } from '../scenario/fields.ts'
import { type Fields, isFields } from '../scenario/values.ts'
import { show, unknownName } from '../scenario/wording.ts'
import type { Plugin } from './plugin.ts'

const KEYS: readonly string[] = ['name', 'version', 'description', 'formulas', 'effects', 'ai', 'components', 'systems']
const TAKEN: readonly string[] = [
  ...BUILT_IN_AIS.map((name) => `ai.${name}`),
  ...['Unit', 'Stickies', 'Cooldowns', 'TimelineSlot'].map((name) => `components.${name}`),
]
const HOOKS: readonly string[] = ['afterStrike', 'afterStruck']

/** What a save, a record or a shard notes of a plugin. */
export interface PluginStamp {
  readonly name: string
  readonly version: number | string
}

export const stampsSchema: z.ZodType<PluginStamp[]> = z.array(
  z.object({ name: z.string(), version: z.union([z.number(), z.string()]) }),
)

function unknownKey(fields: Fields, known: readonly string[]): string | null {
  const stray = Object.keys(fields).find((key) => !known.includes(key))
  return stray === undefined ? null : unknownName('key', stray, known)
}

function faultInFunctions(path: string, value: unknown, known?: readonly string[]): string | null {
  if (!isFields(value)) return `${path} must be an object of functions, not ${show(value)}`
  const stray = known ? unknownKey(value, known) : null
  if (stray !== null) return `${path}: ${stray}`
  const key = Object.keys(value).find((each) => typeof value[each] !== 'function')
  return key === undefined ? null : `${path}.${key} must be a function, not ${show(value[key])}`
}

function faultInEffects(effects: unknown): string | null {
  if (!isFields(effects)) return `effects must be an object of effects by name, not ${show(effects)}`
  for (const [name, effect] of Object.entries(effects)) {
    const fault = isFields(effect) ? faultInFunctions(`effects.${name}`, effect, HOOKS) : null
    if (fault !== null) return fault
    if (!isFields(effect) || HOOKS.every((hook) => typeof effect[hook] !== 'function'))
      return `effects.${name} must be an object with the function ${HOOKS.join(' or ')}`
  }
  return null
}

function isName(value: unknown): value is string {
  return typeof value === 'string' && ID_PATTERN.test(value)
}

function faultInColumn(path: string, column: unknown): string | null {
  const { type, initial = 0, ...rest } = isFields(column) ? column : { type: column }
  const array = Object.entries(COLUMN_TYPES).find(([name]) => name === type)?.[1]
  if (array === undefined)
    return `${path} must have one of the types ${Object.keys(COLUMN_TYPES).join(', ')}, not ${show(type)}`
  if (typeof initial !== 'number' || !Number.isFinite(initial) || array.of(initial)[0] !== initial)
    return `${path}.initial must be a number that ${type} can hold, not ${show(initial)}`
  const stray = unknownKey(rest, ['type', 'initial'])
  return stray && `${path}: ${stray}`
}

function faultInComponents(components: unknown): string | null {
  if (!isFields(components)) return `components must be an object of components by name, not ${show(components)}`
  for (const [name, columns] of Object.entries(components)) {
    if (!isFields(columns)) return `components.${name} must be an object of columns, such as { value: 'i32' }`
    for (const [key, column] of Object.entries(columns)) {
      const path = `components.${name}.${key}`
      const fault = /^[a-z]\w*\.[a-z]\w*$/i.test(`${name}.${key}`)
        ? faultInColumn(path, column)
        : `${path}: names are made of letters, digits and _`
      if (fault !== null) return fault
    }
  }
  return null
}

function faultInSystem(path: string, system: unknown): string | null {
  if (!isFields(system) || !isName(system.name) || typeof system.run !== 'function')
    return `${path} must be an object with a "name" and the function run`
  const { before, after } = system
  if ((before === undefined) === (after === undefined)) return `${path} must have either "before" or "after"`
  const anchor = String(before ?? after)
  const fault = SYSTEM_NAMES.some((name) => name === anchor)
    ? unknownKey(system, ['name', 'before', 'after', 'run'])
    : unknownName('system', anchor, SYSTEM_NAMES)
  return fault && `${path}: ${fault}`
}

function faultInSystems(systems: unknown): string | null {
  if (!Array.isArray(systems)) return `systems must be a list, not ${show(systems)}`
  return (
    Array.from(systems, (system: unknown, index) => faultInSystem(`systems[${index}]`, system)).find(Boolean) ?? null
  )
}

function faultIn(plugin: unknown): string | null {
  if (!isFields(plugin)) return `a plugin is an object with a "name", not ${show(plugin)}`
  const { name, version = 1, formulas = {}, effects = {}, ai = {}, components = {}, systems = [] } = plugin
  if (!isName(name)) return `its name must be text on one line, not ${show(name)}`
  if (!isName(version) && !Number.isFinite(version)) return `its version must be a number or text, not ${show(version)}`
  return (
    unknownKey(plugin, KEYS) ??
    faultInFunctions('formulas', formulas, FORMULA_NAMES) ??
    faultInEffects(effects) ??
    faultInFunctions('ai', ai) ??
    faultInComponents(components) ??
    faultInSystems(systems)
  )
}

/** `label` is what an error calls a plugin that has no name. */
export function checkPlugin(plugin: unknown, label: string): asserts plugin is Plugin {
  const fault = faultIn(plugin)
  if (fault !== null) throw new PluginError(isFields(plugin) && isName(plugin.name) ? plugin.name : label, fault)
}

function checkClashes(plugins: readonly Plugin[]): void {
  const owners = new Map<string, string>(TAKEN.map((path) => [path, 'Warclock']))
  for (const [index, { name, ai = {}, effects = {}, components = {} }] of plugins.entries()) {
    if (plugins.findIndex((other) => other.name === name) < index)
      throw new PluginError(name, 'two plugins have this name')
    const paths = Object.entries({ ai, effects, components }).flatMap(([part, named]) =>
      Object.keys(named).map((key) => `${part}.${key}`),
    )
    for (const path of paths) {
      if (owners.has(path)) throw new PluginError(name, `${path} is taken: ${owners.get(path)} has one of that name`)
      owners.set(path, `the plugin "${name}"`)
    }
  }
}

/** @throws {PluginError} for the first that is malformed, or that takes a name which is in use. */
export function checkPlugins(given: unknown = []): Plugin[] {
  if (!Array.isArray(given)) throw new TypeError(`plugins is a list of plugins, not ${show(given)}`)
  const plugins = Array.from(given, (plugin: unknown, index) => {
    checkPlugin(plugin, `plugins[${index}]`)
    return plugin
  })
  checkClashes(plugins)
  return plugins
}

export function stampsOf(plugins: readonly RulesPlugin[] = []): PluginStamp[] {
  return plugins.map(({ name, version = 1 }) => ({ name, version }))
}

export function describeStamps(stamps: readonly PluginStamp[]): string {
  return stamps.map(({ name, version }) => `"${name}" (version ${version})`).join(', ')
}

/** What keeps `given` from standing in for the plugins that something was made with, in words that follow its name. */
export function describeMissingPlugins(given: readonly RulesPlugin[], needed: readonly PluginStamp[]): string | null {
  const held = stampsOf(given)
  const unmet = needed.filter(
    ({ name, version }) => !held.some((each) => each.name === name && each.version === version),
  )
  if (unmet.length === 0) return null
  const others = held.filter(({ name }) => unmet.some((each) => each.name === name))
  const advice =
    others.length > 0
      ? `, but was given ${describeStamps(others)}`
      : `; give ${unmet.length > 1 ? 'them' : 'it'} with --plugin file.js or the "plugins" option`
  return `needs the plugin${unmet.length > 1 ? 's' : ''} ${describeStamps(unmet)}${advice}`
}

/** Formulas apply in order, so those that were needed keep theirs, and any others follow. */
export function inOrderOf<Given extends RulesPlugin>(needed: readonly PluginStamp[], given: readonly Given[]): Given[] {
  const names = [...needed, ...given].map(({ name }) => name)
  return given.toSorted((a, b) => names.indexOf(a.name) - names.indexOf(b.name))
}
