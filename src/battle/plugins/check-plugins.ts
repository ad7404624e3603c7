// Plugins come from JavaScript files, which no compiler has checked.
import { z } from 'zod'
import { FORMULA_NAMES, PluginError, type RulesPlugin } from '../../../components/plugins.ts'
import { BUILT_IN_AIS } from '../../../components/vocabulary.ts'
import { ID_PATTERN } from '../../scenario/fields.ts'
import { type Fields, isFields } from '../../scenario/values.ts'
import { show, unknownName } from '../../scenario/wording.ts'
import type { Plugin } from './plugin.ts'

const KEYS: readonly string[] = ['name', 'version', 'description', 'formulas', 'effects', 'ai']
const HOOKS: readonly string[] = ['afterStrike', 'afterStruck']

/** What a save, a record or a shard notes of a plugin. */
export interface PluginStamp {
  readonly name: string
  readonly version: number | string
}

export const stampsSchema: z.ZodType<PluginStamp[]> = z.array(
  z.object({ name: z.string(), version: z.union([z.number(), z.string()]) }),
)

function strayKey(fields: Fields, known: readonly string[]): string | null {
  const stray = Object.keys(fields).find((key) => !known.includes(key))
  return stray === undefined ? null : unknownName('key', stray, known)
}

function faultInFunctions(path: string, value: unknown, known?: readonly string[]): string | null {
  if (!isFields(value)) return `${path} must be an object of functions, not ${show(value)}`
  const stray = known ? strayKey(value, known) : null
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

function faultIn(plugin: unknown): string | null {
  if (!isFields(plugin)) return `a plugin is an object with a "name", not ${show(plugin)}`
  const { name, version = 1, formulas = {}, effects = {}, ai = {} } = plugin
  if (!isName(name)) return `its name must be text on one line, not ${show(name)}`
  if (!isName(version) && !Number.isFinite(version)) return `its version must be a number or text, not ${show(version)}`
  return (
    strayKey(plugin, KEYS) ??
    faultInFunctions('formulas', formulas, FORMULA_NAMES) ??
    faultInEffects(effects) ??
    faultInFunctions('ai', ai)
  )
}

/** `label` is what an error calls a plugin that has no name. */
export function checkPlugin(plugin: unknown, label: string): asserts plugin is Plugin {
  const fault = faultIn(plugin)
  if (fault !== null) throw new PluginError(isFields(plugin) && isName(plugin.name) ? plugin.name : label, fault)
}

function checkClashes(plugins: readonly Plugin[]): void {
  const owners = new Map<string, string>(BUILT_IN_AIS.map((name) => [`ai.${name}`, 'Warclock']))
  for (const [index, { name, ai = {}, effects = {} }] of plugins.entries()) {
    if (plugins.findIndex((other) => other.name === name) < index)
      throw new PluginError(name, 'two plugins have this name')
    const paths = [...Object.keys(ai).map((key) => `ai.${key}`), ...Object.keys(effects).map((key) => `effects.${key}`)]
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
export function lackIn(given: readonly RulesPlugin[], needed: readonly PluginStamp[]): string | null {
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
