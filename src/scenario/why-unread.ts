// Whether a value can change a battle at all, as far as the rules in force tell.

import type { Scenario, SightSpec } from '../../components/definitions/scenario.ts'
import { TUNING_GROUPS } from '../../components/definitions/tuning.ts'
import { FormulaId } from '../../components/rules/rule-set.ts'
import { hasGrowth } from './check-growth.ts'
import type { PluginOutline } from './check-plugin-names.ts'
import { dialectOf } from './dialect.ts'
import { hasPlugins, parseScenario } from './parse-scenario.ts'
import { resolvePath } from './resolve-path.ts'
import { isNumberKey, possibleTexts } from './rule-places.ts'
import { readsOf, readsOfBuiltInRules } from './rule-reads.ts'
import { scenarioSchema } from './scenario-schema.ts'
import { childSchema, fieldOf, type Schema } from './schema-walk.ts'
import { suggest } from './suggest.ts'
import { DEFAULT_KEY } from './table-entries.ts'
import { childOf, isList, type Key, own, valueAt } from './values.ts'
import { show } from './wording.ts'

export interface UnreadOptions {
  /** A plugin may read anything, so with one nothing counts as unread. */
  readonly plugins?: readonly PluginOutline[]
}

const NO_RULE: string = 'no rule reads it'
const NO_FOG: string = 'only the sight formula reads it, and sight.fog is off'
/** What the systems read for themselves, besides handing it to the rules. */
const READ_BY_SYSTEMS: RegExp =
  /^(tuning\.(min|max)ExpGain|stats\.(hp|movement|acuity)|weapons\.(weaponType|range\..*))$/
const GROWTH_FIELDS: readonly unknown[] = ['growthRates', 'statCaps', 'promotionOptions', 'promotionBonuses']
/** The setting under which the systems read each, if any. */
const OF_SIGHT: Readonly<Record<string, keyof SightSpec | null>> = {
  'terrain.blocksSight': 'lineOfSight',
  'terrain.conceals': 'fog',
  'terrain.cover': null,
  'weapons.indirect': 'lineOfSight',
  'skills.indirect': 'lineOfSight',
  'items.indirect': 'lineOfSight',
}
const ALLOWED_BY: Readonly<Record<string, 'trade' | 'rescue'>> = {
  tradeSeconds: 'trade',
  rescueSeconds: 'rescue',
  dropSeconds: 'rescue',
  carryPenaltyPercent: 'rescue',
}
const STAT_HOLDERS: readonly unknown[] = ['stats', 'baseStats', 'statBoost']

/**
 * Why no rule reads the value at a path, as in "nothing uses this effect"; or undefined if one may.
 *
 * @throws {ScenarioError} when the path names nothing.
 */
export function whyUnread(scenario: Scenario, path: string, options: UnreadOptions = {}): string | undefined {
  const valid = parseScenario(scenario)
  const { keys } = resolvePath(valid, path, true)
  return options.plugins?.length ? undefined : unreadReason(valid, keys)
}

export function unreadReason(scenario: Scenario, keys: readonly Key[]): string | undefined {
  if (hasPlugins(scenario)) return undefined
  const [section] = keys
  if (section === 'classes' && keys[2] === 'weaponTypes' && isList(valueAt(scenario, keys.slice(0, 3))))
    return scenario.tuning.weaponTypesBind ? undefined : 'it binds only under tuning.weaponTypesBind'
  if (section === 'weather') return weatherReason(scenario)
  if (section === 'rules') return ruleReason(scenario, keys)
  if (keys.at(-3) === 'effects' && section !== 'cards') return useReason(scenario, keys)
  if (isOfGrowth(keys) && !hasGrowth(scenario)) return 'tuning.levelUps is off, and no item promotes'
  const allowing = section === 'tuning' ? own(ALLOWED_BY, String(keys[1])) : undefined
  if (allowing !== undefined && !scenario.tuning[allowing]) return `it counts only under tuning.${allowing}`
  const name = nameForRules(scenario, keys)
  if (Object.hasOwn(OF_SIGHT, name)) return sightReason(scenario, name)
  const isOnlyForRules = readsOfBuiltInRules().has(name) || name.startsWith('stats.') || isMarkedUnread(scenario, keys)
  return isOnlyForRules ? readReason(scenario, name) : undefined
}

function sightReason(scenario: Scenario, name: string): string | undefined {
  const setting = OF_SIGHT[name]
  const unread = readReason(scenario, name)
  if (setting === null || unread === undefined) return unread
  return scenario.sight?.[setting] ? undefined : `it counts only under sight.${setting}`
}

function isOfGrowth([section, id, field]: readonly Key[]): boolean {
  if (section === 'tuning') return id !== 'levelUps' && own(TUNING_GROUPS.Growth, String(id)) !== undefined
  return (section === 'classes' || section === 'units') && GROWTH_FIELDS.includes(field)
}

/** What an expression's reading it is called. */
function nameForRules(scenario: Scenario, keys: readonly Key[]): string {
  const [section, id, ...fields] = keys
  if (section === 'tuning') return keys.join('.')
  if (keys.length > 3 && STAT_HOLDERS.includes(keys.at(-2))) return `stats.${keys.at(-1)}`
  if (section === 'armor' && (fields[0] === 'defense' || fields[0] === 'resistance')) return `stats.${fields[0]}`
  if (section === 'classes' && fields[0] === 'critBonus') return 'unit.critBonus'
  // It is what lets a staff strike.
  if (fields[0] === 'might' && valueAt(scenario, [section, id, 'healing']) !== undefined) return ''
  return [section, ...fields.filter((key) => typeof key === 'string')].join('.')
}

/** Whether it is an own field, or is or lies within a field that is only accepted. */
function isMarkedUnread(scenario: Scenario, keys: readonly Key[]): boolean {
  let schema: Schema | undefined = dialectOf(scenario.rules).widen(scenarioSchema)
  let value: unknown = scenario
  for (const key of keys) {
    schema = childSchema(schema, key, value)
    if (schema === undefined) return false
    const { notes } = fieldOf(schema)
    if (notes.unread || notes.own) return true
    value = childOf(value, key)
  }
  return keys[2] === 'isPromoted'
}

export function isReadBySystems({ melee, sight }: Scenario, name: string): boolean {
  if (name === 'terrain.heightLevel' && sight?.lineOfSight) return true
  return READ_BY_SYSTEMS.test(name) || (name === 'stats.speed' && melee === 'timeline')
}

function readReason(scenario: Scenario, name: string): string | undefined {
  const { all, ruleSet } = readsOf(scenario)
  if (all.has(name) || isReadBySystems(scenario, name)) return undefined
  if (ruleSet.formulas[FormulaId.Sight].reads.has(name)) return NO_FOG
  const status = ruleSet.statuses.find((_, at) => ruleSet.statusParts[at].reads.has(name))
  if (status !== undefined) return `only the status ${status} reads it, and nothing gives that`
  const effect = [...ruleSet.effects].find(([, { reads }]) => reads.has(name))
  if (effect !== undefined) return `only the effect ${effect[0]} reads it, and nothing uses that`
  return readsOfBuiltInRules().has(name) ? `${NO_RULE}; the built-in ones that did have been replaced` : NO_RULE
}

function weatherReason(scenario: Scenario): string | undefined {
  const { all, ruleSet } = readsOf(scenario)
  const { weather } = scenario
  const read = `weather.${weather}`
  if (!all.has(read) && !all.has('weather') && ruleSet.formulas[FormulaId.Sight].reads.has(read))
    return `only the sight formula tells ${weather} from clear weather, and sight.fog is off`
  if (![...all].some((each) => /^weather\b/.test(each))) return NO_RULE
  const isTold = all.has('weather') || all.has(read) || all.has('weather.clear')
  return isTold || weather === 'clear' ? undefined : `no rule tells ${weather} from clear weather`
}

function paramReason(reads: ReadonlySet<string> | undefined, name: Key | undefined): string | undefined {
  return reads === undefined || reads.has(`params.${name}`) ? undefined : 'no expression of its effect reads this param'
}

function useReason(scenario: Scenario, keys: readonly Key[]): string | undefined {
  if (keys.at(-1) === 'type') return undefined
  const type = String(valueAt(scenario, [...keys.slice(0, -1), 'type']))
  return paramReason(readsOf(scenario).ruleSet.effects.get(type)?.reads, keys.at(-1))
}

function ruleReason(scenario: Scenario, keys: readonly Key[]): string | undefined {
  const [, group, id, ...rest] = keys
  if (id === undefined) return undefined
  const name = String(id)
  const { effects, statuses, ruleSet } = readsOf(scenario)
  const ofParam = (reads: ReadonlySet<string> | undefined): string | undefined =>
    keys.at(-2) === 'params' && rest.length > 1 ? paramReason(reads, keys.at(-1)) : undefined
  switch (group) {
    case 'formulas':
      return name === 'sight' && !scenario.sight?.fog ? 'only fog of war asks for it, and sight.fog is off' : undefined
    case 'fields':
      return rest.length === 0 ? undefined : readReason(scenario, `${name}.${rest[0]}`)
    case 'values':
      return readReason(scenario, `values.${name}`)
    case 'tables':
      return readReason(scenario, `tables.${name}`) ?? rest.map((key) => keyReason(scenario, key)).find(Boolean)
    case 'effects':
      if (own(scenario.rules.effects, name) === undefined) return undefined
      return effects.has(name) ? ofParam(ruleSet.effects.get(name)?.reads) : 'nothing uses this effect'
    case 'statuses':
      if (!statuses.has(name)) return 'nothing gives this status'
      if (rest.length === 3 && rest[0] === 'effects') return useReason(scenario, keys)
      return ofParam(ruleSet.statusParts[ruleSet.statuses.indexOf(name)].reads)
    default:
      return undefined
  }
}

const textsByScenario = new WeakMap<Scenario, ReadonlySet<string>>()
const MOST_COMPARED: number = 2000

function keyReason(scenario: Scenario, key: Key): string | undefined {
  if (typeof key === 'number' || key === DEFAULT_KEY || isNumberKey(key)) return undefined
  const texts = textsByScenario.get(scenario) ?? possibleTexts(scenario)
  textsByScenario.set(scenario, texts)
  if (texts.has(key)) return undefined
  const near = texts.size > MOST_COMPARED ? null : suggest(key, texts)
  return `nothing is called ${show(key)}, so no rule looks it up${near === null ? '' : `; did you mean ${show(near)}?`}`
}
