// The numbers of a rule set that can matter in one battle.
import type { EffectSpec } from '../../../components/definitions/rules-spec.ts'
import type { Scenario } from '../../../components/definitions/scenario.ts'
import { ELEMENTS } from '../../../components/definitions/vocabulary.ts'
import { BUILT_IN_RULES } from '../../content/rules.ts'
import { settingsUnder } from '../../scenario/index.ts'
import { resolvePath } from '../../scenario/resolve-path.ts'
import { isNumberKey, textsOf } from '../../scenario/rule-places.ts'
import type { RuleReads } from '../../scenario/rule-reads.ts'
import { DEFAULT_KEY } from '../../scenario/table-entries.ts'
import { childOf, type Key, valueAt } from '../../scenario/values.ts'

/** The scenario with only the entries that its units have or can stand on. */
export type InPlay = Pick<Scenario, 'units' | 'weapons' | 'armor' | 'classes' | 'terrain' | 'skills'>

function usesIn({ rules }: Scenario, inPlay: InPlay, { statuses }: RuleReads): EffectSpec[] {
  const { units, weapons, armor, classes, terrain, skills } = inPlay
  const entries = [units, weapons, armor, classes, terrain, skills, [...statuses].map((name) => rules.statuses[name])]
  return entries.flatMap((each) => Object.values(each).flatMap(({ effects }) => effects ?? []))
}

/** Whether anything in play takes the default of an own field. */
function isLeftOut({ units, classes, ...entries }: InPlay, holder: Key, name: Key): boolean {
  if (holder === 'stats')
    return units.some(
      (unit) => (childOf(unit.stats, name) ?? childOf(classes[unit.class].baseStats, name)) === undefined,
    )
  const catalogue = holder === 'classes' ? classes : holder === 'weapons' ? entries.weapons : entries.terrain
  return Object.values(catalogue).some((entry) => childOf(entry, name) === undefined)
}

/** Built-in ones, which the constants already scale, count only `withBuiltIn`. */
export function ruleNumbers(scenario: Scenario, inPlay: InPlay, reads: RuleReads, withBuiltIn: boolean): string[] {
  const { rules, tuning, weather } = scenario
  if (rules === BUILT_IN_RULES && !withBuiltIn) return []
  const written = textsOf({ ...inPlay, tuning, rules: { ...rules, weaponTypes: [], movementTypes: [] } })
  const elements = reads.all.has('weapons.element') ? ELEMENTS : []
  const texts = new Set([...written, ...elements, weather, DEFAULT_KEY, ''])
  const uses = usesIn(scenario, inPlay, reads)
  const matters = (keys: readonly Key[]): boolean => {
    const [, group, id, ...rest] = keys
    const name = String(id)
    if (!withBuiltIn && valueAt(rules, [group, id]) === valueAt(BUILT_IN_RULES, [group, id])) return false
    if (rest.at(-2) === 'aura') return false
    if (group === 'fields') return reads.all.has(`${name}.${rest[0]}`) && isLeftOut(inPlay, id, rest[0])
    if (group === 'formulas') return true
    if (group === 'statuses') return reads.statuses.has(name)
    if (group === 'effects') {
      const param = keys.at(-2) === 'params' ? String(keys.at(-1)) : undefined
      return uses.some((use) => use.type === name && (param === undefined || !Object.hasOwn(use, param)))
    }
    return reads.all.has(`${group}.${name}`) && rest.map(String).every((key) => texts.has(key) || isNumberKey(key))
  }
  return settingsUnder(scenario, 'rules').flatMap(({ kind, path, unread }) =>
    kind === 'number' && unread === undefined && matters(resolvePath(scenario, path).keys) ? [path] : [],
  )
}
