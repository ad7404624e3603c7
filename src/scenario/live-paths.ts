// Which paths a running battle can take a change to.
import type { Scenario } from '../../components/definitions/scenario.ts'
import { compileRuleSet, haveSameStructure } from '../../systems/rule-set/compile-rule-set.ts'
import { takeCensus } from '../../systems/setup/loadout.ts'
import { skillsAtLevel } from './full-unit.ts'
import { ruleDefault } from './rule-places.ts'
import { isScalar, type Key, own, sameValue, valueAt } from './values.ts'

const LIVE_CLASS_FIELDS: readonly Key[] = [
  'baseStats',
  'critBonus',
  'weaponTypes',
  'movementType',
  'effects',
  'growthRates',
  'statCaps',
  'promotionBonuses',
]
const LIVE_UNIT_FIELDS: readonly Key[] = [
  'stats',
  'growthRates',
  'moveRate',
  'ai',
  'leash',
  'isLord',
  'name',
  'offHand',
  'movementType',
  'effects',
]
const FIXED_CONSTANTS: readonly Key[] = ['maxInventorySlots', 'levelUps', 'trade', 'rescue']
const LIVE_EVENT_FIELDS: readonly Key[] = ['round', 'side', 'if', 'chance', 'once']
/** What an action names is looked up, and given columns, when a battle is set up. */
const FIXED_ACTION_FIELDS: readonly Key[] = ['type', 'unit', 'at', 'to', 'item', 'path', 'name']

export function mayReshapeRules([section, group]: readonly Key[]): boolean {
  return section === 'rules' && !['formulas', 'values', 'tables', 'rating'].includes(String(group))
}

/** An item that comes to promote, or to boost for good, needs columns that the battle may lack. */
export function growAlike(before: Scenario, after: Scenario): boolean {
  const [was, is] = [before, after].map((scenario) => takeCensus(scenario, false))
  return was.keepsBoosts === is.keepsBoosts && sameValue([...(was.careers ?? [])], [...(is.careers ?? [])])
}

export function haveSameColumns(before: Scenario, after: Scenario, pluginEffects: readonly string[]): boolean {
  const [was, is] = [before, after].map(({ rules, events }) => compileRuleSet(rules, pluginEffects, events).ruleSet)
  const hasEffects = (scenario: Scenario): boolean => takeCensus(scenario, pluginEffects.length > 0).effects
  return (
    haveSameStructure(was, is) && (was.effects.size === is.effects.size || hasEffects(before) === hasEffects(after))
  )
}

export function isLive(scenario: Scenario, keys: readonly Key[], value?: unknown): boolean {
  const [section, id, field, part] = keys
  switch (section) {
    case 'name':
    case 'weather':
    case 'commanders':
    case 'victory':
    case 'defeat':
      return true
    case 'sight':
      return id === 'lineOfSight'
    case 'tuning':
      return id !== undefined && !FIXED_CONSTANTS.includes(id)
    case 'weapons':
    case 'armor':
    case 'items':
    case 'skills':
    case 'terrain':
    case 'cards':
      return id !== undefined && valueAt(scenario, [section, id]) !== undefined
    case 'classes':
      return LIVE_CLASS_FIELDS.includes(field) || own(scenario.rules.fields.classes, String(field)) !== undefined
    case 'rules':
      if (keys.includes('do', 3) && !isLiveInAction(keys.slice(keys.indexOf('do', 3) + 2))) return false
      // To change one value of those that are there adds no stat, status, movement type, buff or effect.
      return (
        !mayReshapeRules(keys) ||
        (id !== 'movementTypes' && isScalar(valueAt(scenario, keys) ?? ruleDefault(scenario, keys)))
      )
    case 'units':
      return field === 'level' ? keepsSkills(scenario, Number(id), value) : LIVE_UNIT_FIELDS.includes(field)
    case 'events':
      return field === 'do' ? isLiveInAction(keys.slice(4)) : LIVE_EVENT_FIELDS.includes(field)
    case 'map':
      return id === 'patches' && (part === 'mult' || part === 'turns')
    default:
      return false
  }
}

function isLiveInAction([field, stat]: readonly Key[]): boolean {
  return field !== undefined && !FIXED_ACTION_FIELDS.includes(field) && (field !== 'stats' || stat !== undefined)
}

function keepsSkills(scenario: Scenario, index: number, level: unknown): boolean {
  const unit = scenario.units[index]
  if (unit.skills !== undefined) return true
  const unitClass = scenario.classes[unit.class]
  const [from, to] = typeof level === 'number' ? [unit.level, level] : [1, Infinity]
  return skillsAtLevel(unitClass, from).length === skillsAtLevel(unitClass, to).length
}
