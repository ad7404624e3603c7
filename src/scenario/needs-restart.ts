import type { Scenario } from '../../components/definitions/scenario.ts'
import { compileRuleSet, haveSameStructure } from '../../systems/rule-set/compile-rule-set.ts'
import { takeCensus } from '../../systems/setup/loadout.ts'
import { skillsAtLevel } from './full-unit.ts'
import { parseScenario, pluginEffectsOf } from './parse-scenario.ts'
import { resolvePath } from './resolve-path.ts'
import { ruleDefault } from './rule-places.ts'
import { ScenarioError } from './scenario-error.ts'
import { setPath } from './set-path.ts'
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

/**
 * Whether changing this path changes a battle's structure, so that a running one cannot take it. A unit's level is
 * live unless it changes the unit's skills: pass the new `value` to ask about that level, not about every level. So too
 * for a part of the rules, which is live unless it adds or takes away a stat, a status, a movement type, a `buff` action
 * or a battle's first effect.
 *
 * @throws {ScenarioError} when the path names nothing.
 */
export function needsRestart(scenario: Scenario, path: string, value?: unknown): boolean {
  const valid = parseScenario(scenario)
  const { keys } = resolvePath(valid, path, true)
  const compare = mayReshapeRules(keys)
    ? haveSameColumns
    : keys[0] === 'items' && isLive(valid, keys)
      ? growAlike
      : null
  if (value === undefined || compare === null) return !isLive(valid, keys, value)
  try {
    return !compare(valid, setPath(valid, path, value))
  } catch (error) {
    // A bad value is for `set` to refuse, with the cause.
    if (error instanceof ScenarioError) return false
    throw error
  }
}

function mayReshapeRules([section, group]: readonly Key[]): boolean {
  return section === 'rules' && !['formulas', 'values', 'tables', 'rating'].includes(String(group))
}

/** An item that comes to promote, or to boost for good, needs columns that the battle may lack. */
function growAlike(before: Scenario, after: Scenario): boolean {
  const [was, is] = [before, after].map((scenario) => takeCensus(scenario, false))
  return was.keepsBoosts === is.keepsBoosts && sameValue([...(was.careers ?? [])], [...(is.careers ?? [])])
}

function haveSameColumns(before: Scenario, after: Scenario): boolean {
  const pluginEffects = pluginEffectsOf(before)
  const [was, is] = [before, after].map(({ rules }) => compileRuleSet(rules, pluginEffects).ruleSet)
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
      return id !== undefined && id !== 'maxInventorySlots' && id !== 'levelUps'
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
      // To change one value of those that are there adds no stat, status, movement type, buff or effect.
      return (
        !mayReshapeRules(keys) ||
        (id !== 'movementTypes' && isScalar(valueAt(scenario, keys) ?? ruleDefault(scenario, keys)))
      )
    case 'units':
      return field === 'level' ? keepsSkills(scenario, Number(id), value) : LIVE_UNIT_FIELDS.includes(field)
    case 'map':
      return id === 'patches' && (part === 'mult' || part === 'turns')
    default:
      return false
  }
}

function keepsSkills(scenario: Scenario, index: number, level: unknown): boolean {
  const unit = scenario.units[index]
  if (unit.skills !== undefined) return true
  const unitClass = scenario.classes[unit.class]
  const [from, to] = typeof level === 'number' ? [unit.level, level] : [1, Infinity]
  return skillsAtLevel(unitClass, from).length === skillsAtLevel(unitClass, to).length
}
