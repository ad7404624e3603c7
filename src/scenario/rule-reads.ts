// What the rules in force read, by the names that the compiler gives: `tuning.hitPerSkill`, `weapons.weight`, `stats.con`.
import { type EffectSpec, FORMULAS, type RulesSpec } from '../../components/definitions/rules-spec.ts'
import type { EffectBearer, Scenario } from '../../components/definitions/scenario.ts'
import type { Reads, RuleSet } from '../../components/rules/rule-set.ts'
import { compileRuleSet } from '../../systems/rule-set/compile-rule-set.ts'
import { BUILT_IN_RULES } from '../content/rules.ts'
import { surveyConditions } from './card-conditions.ts'
import { pluginEffectsOf } from './parse-scenario.ts'
import { own } from './values.ts'

export interface RuleReads {
  readonly ruleSet: RuleSet
  /** The effects that something uses, and the statuses that something gives. */
  readonly effects: ReadonlySet<string>
  readonly statuses: ReadonlySet<string>
  readonly all: Reads
  /** By all but the built-in rules that are in force just as they ship. */
  readonly own: Reads
}

/** Those of a scenario that may have effects or give statuses. */
export interface Bearers extends Pick<Scenario, 'units'> {
  readonly skills: readonly Scenario['skills'][string][]
  readonly others: readonly EffectBearer[]
}

/** Whether it is as it ships, and so are the values and tables that it reads. */
function isBuiltIn(rules: RulesSpec, group: 'formulas' | 'statuses', name: string, reads: Reads): boolean {
  const isKept = (kind: string, id: string): boolean =>
    kind !== 'formulas' && kind !== 'statuses' && kind !== 'values' && kind !== 'tables'
      ? true
      : own<unknown>(rules[kind], id) === own<unknown>(BUILT_IN_RULES[kind], id)
  return isKept(group, name) && [...reads].every((read) => isKept(read.split('.')[0], read.split('.')[1]))
}

export function readsAmong(scenario: Scenario, { units, skills, others }: Bearers): RuleReads {
  const { rules } = scenario
  const { ruleSet } = compileRuleSet(rules, pluginEffectsOf(scenario), scenario.events)
  const [effects, statuses, all, ownReads] = Array.from({ length: 4 }, () => new Set<string>())
  const add = (reads: Reads, builtIn: boolean = false): void => {
    for (const read of reads) {
      all.add(read)
      if (!builtIn) ownReads.add(read)
      if (read.startsWith('statuses.')) give(read.slice('statuses.'.length))
    }
  }
  const use = ({ type }: EffectSpec): void => {
    if (!effects.has(type) && effects.add(type)) add(ruleSet.effects.get(type)?.reads ?? new Set())
  }
  const addStatus = (name: string): void => {
    const { reads } = ruleSet.statusParts[ruleSet.statuses.indexOf(name)]
    add(reads, isBuiltIn(rules, 'statuses', name, reads))
    rules.statuses[name].effects?.forEach(use)
  }
  const give = (name: string): void => {
    if (!statuses.has(name) && statuses.add(name)) addStatus(name)
  }
  for (const [at, name] of FORMULAS.entries()) {
    const { reads } = ruleSet.formulas[at]
    if (name !== 'sight' || scenario.sight?.fog) add(reads, isBuiltIn(rules, 'formulas', name, reads))
  }
  for (const { reads } of ruleSet.events) add(reads)
  if (scenario.melee === 'timeline') add(new Set(surveyConditions(scenario, rules, pluginEffectsOf(scenario)).reads))
  for (const bearers of [units, skills, others]) for (const bearer of bearers) bearer.effects?.forEach(use)
  for (const unit of units) for (const { type } of unit.statuses ?? []) give(type)
  for (const { statusEffect } of skills) if (statusEffect) give(statusEffect.type)
  // A plugin's effect may give any.
  if (pluginEffectsOf(scenario).length > 0) ruleSet.statuses.forEach(give)
  return { ruleSet, effects, statuses, all, own: ownReads }
}

const known = new WeakMap<Scenario, RuleReads>()

/** Counting every catalogue entry, whether or not a unit has it. */
export function readsOf(scenario: Scenario): RuleReads {
  const { units, skills, weapons, armor, classes, terrain } = scenario
  const others = (): EffectBearer[] => [weapons, armor, classes, terrain].flatMap<EffectBearer>(Object.values)
  const reads = known.get(scenario) ?? readsAmong(scenario, { units, skills: Object.values(skills), others: others() })
  known.set(scenario, reads)
  return reads
}

let builtInReads: Reads | undefined

/** The constants among these have no other use, but for the limits of EXP. */
export function readsOfBuiltInRules(): Reads {
  if (builtInReads === undefined) {
    const { formulas, statusParts } = compileRuleSet(BUILT_IN_RULES).ruleSet
    builtInReads = new Set([...formulas, ...statusParts].flatMap(({ reads }) => [...reads]))
  }
  return builtInReads
}
