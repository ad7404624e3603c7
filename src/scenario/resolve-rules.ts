// Lays a scenario's rules over the built-in ones, and has the compiler check what they mean.

import { z } from 'zod'
import { FIELD_HOLDERS, FORMULAS, RULE_LIMITS, type RulesSpec } from '../../components/definitions/rules-spec.ts'
import { compileRuleSet } from '../../systems/rule-set/compile-rule-set.ts'
import type { RuleProblem } from '../../systems/rule-set/compiler.ts'
import { BUILT_IN_RULES } from '../content/rules.ts'
import { checkValue, mismatch } from './check-shape.ts'
import { onlyParams } from './effect-params.ts'
import { fieldNameFault, nameFault, ownNamesOf } from './own-names.ts'
import type { ProblemList } from './problem-list.ts'
import { rulesSchema, tableEntrySchema } from './rules-schema.ts'
import { keysOf, type Schema, schemaAt } from './schema-walk.ts'
import { isRow } from './table-entries.ts'
import { deepFreeze, type Fields, isFields, isList, isScalar, type Key, own, valueAt } from './values.ts'
import { count, show, unknownName } from './wording.ts'

deepFreeze(BUILT_IN_RULES)

const MOST_TYPES = { weaponTypes: RULE_LIMITS.ownWeaponTypes, movementTypes: RULE_LIMITS.ownMovementTypes } as const
/** No sound definition goes deeper than `effects.sol.0.do.0.stats`. */
const DEEPEST_HOLDER: number = 6

/** Terms add up in order, so order counts. */
export function sameRule(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (!isRow(a) || !isRow(b) || isList(a) !== isList(b)) return false
  const [ours, theirs] = [Object.entries(a), Object.entries(b)]
  return (
    ours.length === theirs.length &&
    ours.every(([key, part], at) => key === theirs[at][0] && sameRule(part, theirs[at][1]))
  )
}

class RulesReader {
  private readonly input: Fields
  private readonly problems: ProblemList
  private readonly previous: RulesSpec
  private cells: number = 0

  constructor(input: Fields, problems: ProblemList, previous: RulesSpec) {
    this.input = input
    this.problems = problems
    this.previous = previous
  }

  read(): Fields {
    this.checkKeys([])
    this.checkKeys(['fields'])
    const { weaponTypes, movementTypes } = ownNamesOf(this.input)
    const fields = FIELD_HOLDERS.map((holder) => [
      holder,
      this.named(['fields', holder], (name) => fieldNameFault(holder, name)),
    ])
    const isFormula = (name: string): boolean => FORMULAS.some((formula) => formula === name)
    return {
      fields: Object.fromEntries(fields),
      weaponTypes: this.types('weaponTypes', weaponTypes),
      movementTypes: this.types('movementTypes', movementTypes),
      tables: this.named(['tables'], nameFault),
      values: this.named(['values'], nameFault),
      rating: this.checked(['rating'], this.input.rating ?? BUILT_IN_RULES.rating),
      formulas: this.named(['formulas'], (name) => (isFormula(name) ? undefined : unknownName('key', name, FORMULAS))),
      effects: this.named(['effects'], nameFault),
      statuses: this.named(['statuses'], nameFault),
    }
  }

  private report(keys: readonly Key[], message: string | undefined): void {
    if (message !== undefined) this.problems.add(['rules', ...keys], message)
  }

  private schemaAt(keys: readonly Key[]): Schema {
    return schemaAt(rulesSchema, keys, this.input) ?? z.never()
  }

  private checked(keys: readonly Key[], value: unknown): unknown {
    return checkValue(this.schemaAt(keys), value, ['rules', ...keys], this.problems)
  }

  private fieldsAt(keys: readonly Key[]): Fields {
    const given = valueAt(this.input, keys) ?? {}
    if (isFields(given)) return given
    this.report(keys, mismatch(this.schemaAt(keys), given))
    return {}
  }

  private checkKeys(keys: readonly Key[]): void {
    const known = keysOf(this.schemaAt(keys), {})
    for (const key of Object.keys(this.fieldsAt(keys)))
      if (!known.includes(key)) this.report([...keys, key], unknownName('key', key, known))
  }

  private types(key: keyof typeof MOST_TYPES, own: readonly string[]): readonly string[] {
    const given = this.checked([key], this.input[key] ?? [])
    for (const [at, name] of (isList(given) ? given : []).entries()) this.report([key, at], nameFault(String(name)))
    if (own.length > MOST_TYPES[key]) this.report([key], `has too many of its own; the most is ${MOST_TYPES[key]}`)
    return own
  }

  /** The built-in definitions, each replaced by the scenario's of the same name; and then the scenario's others. */
  private named(keys: readonly string[], faultOf: (name: string) => string | undefined): Fields {
    const builtIn = valueAt(BUILT_IN_RULES, keys)
    const entries = new Map(Object.entries(isFields(builtIn) ? builtIn : {}))
    const given = Object.entries(this.fieldsAt(keys)).filter(([, entry]) => entry !== undefined && entry !== null)
    const size = new Set([...entries.keys(), ...given.map(([name]) => name)]).size
    if (size > RULE_LIMITS.definitions) {
      this.report(keys, `has ${count(size)} entries; the most is ${RULE_LIMITS.definitions}`)
      return {}
    }
    for (const [name, entry] of given) {
      const fault = faultOf(name)
      this.report([...keys, name], fault)
      if (fault !== undefined || sameRule(entries.get(name), entry)) continue
      const passed = entry === valueAt(this.previous, [...keys, name])
      entries.set(name, passed ? entry : this.definition([...keys, name], entry))
    }
    return Object.fromEntries(entries)
  }

  private definition(keys: readonly Key[], entry: unknown): unknown {
    if (keys[0] === 'tables') {
      this.cells = 0
      if (isRow(entry)) return this.table(keys, entry)
    } else if (keys[0] !== 'formulas' && onlyParams(entry) !== undefined)
      this.report(keys, 'has only "params", but what it extends has nothing of this name for them to change')
    const checked = this.checked(keys, entry)
    if (checked !== undefined) this.checkInnerNames(keys, entry)
    return checked
  }

  /** zod drops a key called `__proto__` without a word. */
  private checkInnerNames(keys: readonly Key[], entry: unknown): void {
    if (!isRow(entry) || keys.length > DEEPEST_HOLDER) return
    for (const [name, child] of Object.entries(entry)) {
      if (!isList(entry)) this.report([...keys, name], nameFault(name))
      this.checkInnerNames([...keys, isList(entry) ? Number(name) : name], child)
    }
  }

  /** A copy, made by hand so that its limits are met before its depth or size can hurt. */
  private table(keys: readonly Key[], entry: unknown): unknown {
    if (isScalar(entry)) return entry
    if (!isRow(entry)) return this.report(keys, mismatch(tableEntrySchema, entry))
    if (this.cells > RULE_LIMITS.tableCells) return undefined
    const entries: [Key, unknown][] = isList(entry) ? [...entry.entries()] : Object.entries(entry)
    this.cells += entries.length
    if (keys.length - 1 > RULE_LIMITS.tableLevels) {
      this.cells = Infinity
      return this.report(keys, `a table nests at most ${RULE_LIMITS.tableLevels} levels deep`)
    }
    if (this.cells > RULE_LIMITS.tableCells)
      return this.report(keys.slice(0, 2), `has more than ${count(RULE_LIMITS.tableCells)} entries`)
    const copied = entries.map(([key, child]) => [key, this.table([...keys, key], child)] as const)
    return isList(entry) ? copied.map(([, child]) => child) : Object.fromEntries(copied)
  }
}

function checkMeaning(rules: RulesSpec, pluginEffects: readonly string[], problems: ProblemList): void {
  for (const name of pluginEffects) {
    if (own(rules.effects, name) === undefined) continue
    problems.add(['rules', 'effects', name], 'a plugin has an effect of this name too; rename one of them')
  }
  reportRuleProblems(compileRuleSet(rules, pluginEffects).problems, problems)
}

export function reportRuleProblems(found: readonly RuleProblem[], problems: ProblemList): void {
  for (const { keys, error } of found) {
    const { column, unknown, message } = error
    const cause = unknown === null ? message : unknownName(unknown.noun, unknown.name, unknown.known)
    problems.add(
      keys[0] === 'events' || keys[0] === 'cards' ? keys : ['rules', ...keys],
      column === null ? cause : `column ${column}: ${cause}`,
    )
  }
}

/** The same rules are often read again and again, from saves or for a batch, and are compiled once for each object. */
let latest: RulesSpec = BUILT_IN_RULES

/** The rules in force, or undefined if their shape is at fault. */
export function resolveRules(
  input: unknown,
  pluginEffects: readonly string[],
  problems: ProblemList,
  previous: RulesSpec = BUILT_IN_RULES,
): RulesSpec | undefined {
  if (input === previous) return previous
  if (input === undefined || input === null || sameRule(BUILT_IN_RULES, input)) return BUILT_IN_RULES
  if (!isFields(input)) {
    const misplaced = `must be an object; to take the rules from ${show(input)}, name it in "extends"`
    problems.add(['rules'], typeof input === 'string' ? misplaced : mismatch(rulesSchema, input))
    return undefined
  }
  const before = problems.size
  const read = new RulesReader(input, problems, previous).read()
  if (problems.size > before) return undefined
  if (sameRule(BUILT_IN_RULES, read)) return BUILT_IN_RULES
  // With no problem found, each part has been through its schema.
  if (!sameRule(latest, read)) latest = deepFreeze(read) as unknown as RulesSpec
  checkMeaning(latest, pluginEffects, problems)
  return latest
}
