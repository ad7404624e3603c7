import type { EventSpec } from '../../components/definitions/chapter.ts'
import type { ActionSpec, RulesSpec } from '../../components/definitions/rules-spec.ts'
import type { Plugins } from '../../components/plugins/plugins.ts'
import type { OwnBuff, RuleSet } from '../../components/rules/rule-set.ts'
import { interpreted } from '../expressions/generate.ts'
import { compileEffect, compileEvent } from './compile-effects.ts'
import { compileFormulas } from './compile-formulas.ts'
import { Compiler, type RuleProblem } from './compiler.ts'

export interface CompiledRules {
  /** Fit to play by only if there are no problems. */
  readonly ruleSet: RuleSet
  readonly problems: readonly RuleProblem[]
}

/** A scenario's rules are frozen, and most live changes leave them the same object. */
const sound = new WeakMap<
  RulesSpec | readonly EventSpec[],
  { readonly spec: RulesSpec; readonly pluginEffects: string; readonly compiled: CompiledRules }
>()

function fixedFieldsOf({ type, unit, at, to, item, path, name }: ActionSpec): string {
  return JSON.stringify([type, unit, at, to, item, path, name])
}

function compile(spec: RulesSpec, pluginEffects: readonly string[], events?: readonly EventSpec[]): CompiledRules {
  const compiler = new Compiler(spec, pluginEffects, events)
  const { stats, statuses, weaponTypes, movementTypes, fields } = compiler
  const ownBuffs: OwnBuff[] = []
  const ruleSet: RuleSet = {
    ...compileFormulas(compiler, spec.formulas),
    stats,
    statuses,
    weaponTypes,
    movementTypes,
    fields,
    symbols: compiler.symbols.byText,
    tables: compiler.flatTables,
    values: new Map(
      [...compiler.values].flatMap(([name, named]) =>
        named ? [[name, { evaluate: interpreted(named.value.tree), isText: named.value.kind === 'text' }]] : [],
      ),
    ),
    ratesEachStrike: spec.rating === 'strike',
    effects: new Map(
      Object.entries(spec.effects).map(([name, definition]) => [
        name,
        compileEffect(compiler, ['effects', name], definition, ownBuffs),
      ]),
    ),
    statusParts: statuses.map((name) => compileEffect(compiler, ['statuses', name], spec.statuses[name], ownBuffs)),
    events: (events ?? []).map((event, index) => compileEvent(compiler, index, event, ownBuffs)),
    named: Array.from(compiler.named.keys(), fixedFieldsOf),
    ownBuffs,
  }
  return { ruleSet, problems: compiler.problems }
}

/**
 * Checks and compiles rules whose shape is sound. `pluginEffects` are the further names that `has` may ask about.
 * Without `events`, a flag that the rules read and don't set is no mistake.
 */
export function compileRuleSet(
  spec: RulesSpec,
  pluginEffects: readonly string[] = [],
  events?: readonly EventSpec[],
): CompiledRules {
  const known = sound.get(events ?? spec)
  const key = JSON.stringify(pluginEffects)
  if (known?.spec === spec && known.pluginEffects === key) return known.compiled
  const compiled = compile(spec, pluginEffects, events)
  if (compiled.problems.length === 0) sound.set(events ?? spec, { spec, pluginEffects: key, compiled })
  return compiled
}

/** Whether a running battle can go from one rule set to the other: its columns are sized and indexed by these. */
export function haveSameStructure(a: RuleSet, b: RuleSet): boolean {
  const structure = ({ stats, statuses, movementTypes, ownBuffs, named }: RuleSet): string =>
    JSON.stringify([stats, statuses, movementTypes, ownBuffs, named])
  return a === b || structure(a) === structure(b)
}

/** For rules that have been checked. */
export function ruleSetOf(spec: RulesSpec, plugins: Plugins | null, events?: readonly EventSpec[]): RuleSet {
  const { ruleSet, problems } = compileRuleSet(spec, [...(plugins?.effects.keys() ?? [])], events)
  if (problems.length > 0) throw new Error(`rules.${problems[0].keys.join('.')}: ${problems[0].error.message}`)
  return ruleSet
}

/** Whether any formula, effect or status reads a flag. */
export function readsFlags({ formulas, effects, statusParts }: RuleSet): boolean {
  return [...formulas, ...effects.values(), ...statusParts].some(({ reads }) => reads.has('flags'))
}
