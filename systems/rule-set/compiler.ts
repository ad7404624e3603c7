// Compiles the expressions of one rule set, and gathers their mistakes so that all are reported at once.

import type { EventSpec } from '../../components/definitions/chapter.ts'
import {
  type ActionSpec,
  type ExpressionSpec,
  RULE_LIMITS,
  type RulesSpec,
  type TableSpec,
} from '../../components/definitions/rules-spec.ts'
import { MOVEMENT_TYPES, STATS, STATUSES, WEAPON_TYPES } from '../../components/definitions/vocabulary.ts'
import type { Table } from '../../components/rules/fighter.ts'
import { type Checked, checkExpression, RESERVED_NAMES, type Scope } from '../expressions/check.ts'
import { FollowOnError, RuleError, type UnknownName } from '../expressions/expression-error.ts'
import { compileTable } from '../expressions/tables.ts'
import { constant, type SituationField } from '../expressions/tree.ts'
import {
  fieldsOf,
  type NamedValue,
  Symbols,
  type TableShape,
  UNIT_NAMES,
  type Value,
  type Vocabulary,
} from '../expressions/vocabulary.ts'
import { flagsOf, namedActionsOf } from './named-actions.ts'

export type Keys = readonly (string | number)[]

export interface RuleProblem {
  /** From `rules` on; or, for an event's, from `events` itself. */
  readonly keys: Keys
  readonly error: RuleError
}

const NOTHING: Checked = { value: { kind: 'number', tree: constant(0) }, reads: new Set(), terms: [] }
const NAME: RegExp = /^[A-Za-z_]\w*$/

export function situationValue(name: SituationField): Value {
  return { kind: 'number', tree: { kind: 'situation', name } }
}

export class Compiler implements Vocabulary {
  readonly problems: RuleProblem[] = []
  readonly symbols: Symbols
  readonly fields: Vocabulary['fields']
  readonly stats: readonly string[]
  readonly statuses: readonly string[]
  readonly weaponTypes: readonly string[]
  readonly movementTypes: readonly string[]
  readonly effects: readonly string[]
  readonly tables: Map<string, TableShape | null> = new Map()
  readonly flatTables: Table[] = []
  readonly valueNames: readonly string[]
  readonly values: Map<string, NamedValue | null> = new Map()
  /** By each action that names things of the scenario, its `Action.named`. */
  readonly named: ReadonlyMap<ActionSpec, number>
  readonly flags: readonly string[]
  readonly knowsFlags: boolean
  private readonly spec: RulesSpec
  /** The values being checked, outermost first. */
  private readonly open: string[] = []

  constructor(
    spec: RulesSpec,
    pluginEffects: readonly string[],
    events?: readonly EventSpec[],
    symbols: Symbols = new Symbols(),
  ) {
    this.symbols = symbols
    this.spec = spec
    const named = namedActionsOf(spec, events)
    this.named = new Map(named.map((action, index) => [action.spec, index]))
    this.flags = flagsOf(named)
    this.knowsFlags = events !== undefined
    this.stats = [...STATS, ...Object.keys(spec.fields.stats)]
    this.statuses = [...new Set([...STATUSES, ...Object.keys(spec.statuses)])]
    this.weaponTypes = [...new Set([...WEAPON_TYPES, ...spec.weaponTypes])]
    this.movementTypes = [...new Set([...MOVEMENT_TYPES, ...spec.movementTypes])]
    this.effects = [...Object.keys(spec.effects), ...pluginEffects]
    this.valueNames = Object.keys(spec.values)
    this.fields = fieldsOf(spec, this.movementTypes)
    // First, so that a movement type's symbol is one more than its index.
    for (const type of this.movementTypes) this.symbols.of(type)
    this.checkNames()
    for (const [name, table] of Object.entries(spec.tables)) this.addTable(name, table)
    for (const name of this.valueNames) this.attempt(['values', name], () => this.valueNamed(name, 0))
  }

  report(keys: Keys, fault: string | UnknownName): void {
    this.problems.push({ keys, error: new RuleError(fault) })
  }

  /** An expression that has a mistake counts as 0. */
  number(keys: Keys, scope: Scope, spec: ExpressionSpec, split: boolean = false): Checked {
    const checked = this.attempt(keys, () => checkExpression(this, scope, spec, split)) ?? NOTHING
    if (checked.value.kind === 'text')
      this.problems.push({ keys, error: new RuleError('this is a text, where a number is needed', 0) })
    return checked
  }

  /** As `number`, but a text counts too: as true, unless it is empty. */
  condition(keys: Keys, scope: Scope, spec: ExpressionSpec): Checked {
    return this.attempt(keys, () => checkExpression(this, scope, spec)) ?? NOTHING
  }

  valueNamed(name: string, offset: number): NamedValue {
    const { open, values } = this
    if (open.includes(name))
      throw new RuleError(
        `these values refer to each other in a circle: ${[...open.slice(open.indexOf(name)), name].join(' > ')}`,
        offset,
      )
    if (open.length >= RULE_LIMITS.valueLevels)
      throw new RuleError(`values refer to values more than ${RULE_LIMITS.valueLevels} deep`, offset)
    if (!values.has(name)) {
      open.push(name)
      values.set(
        name,
        this.attempt(['values', name], () => checkExpression(this, { hasFoe: true }, this.spec.values[name])),
      )
      open.pop()
    }
    const named = values.get(name)
    if (!named) throw new FollowOnError()
    return named
  }

  /** Whether an expression could say this name, and mean nothing else by it. */
  checkName(keys: Keys, name: string, taken: readonly string[]): void {
    if (!NAME.test(name)) this.report(keys, 'a name is made of letters, digits and _, and starts with no digit')
    else if (taken.includes(name) || name === '__proto__') this.report(keys, `the name "${name}" is taken`)
  }

  private checkNames(): void {
    const { fields, tables } = this.spec
    const ofUnits = [...UNIT_NAMES, 'isPromoted']
    const groups = [
      [['fields', 'stats'], fields.stats],
      [['fields', 'classes'], fields.classes],
      [['values'], this.spec.values],
    ] as const
    for (const [keys, named] of groups) {
      for (const name of Object.keys(named)) this.checkName([...keys, name], name, ofUnits)
      ofUnits.push(...Object.keys(named))
    }
    for (const holder of ['weapons', 'terrain'] as const)
      for (const name of Object.keys(fields[holder])) this.checkName(['fields', holder, name], name, ['id'])
    for (const name of Object.keys(tables)) this.checkName(['tables', name], name, RESERVED_NAMES)
  }

  private addTable(name: string, spec: TableSpec): void {
    const used = this.flatTables.reduce((sum, { cells }) => sum + cells.length, 0)
    const compiled = this.attempt(['tables', name], () =>
      compileTable(spec, this.flatTables.length, used, this.symbols),
    )
    if (compiled !== null) this.flatTables.push(compiled.table)
    this.tables.set(name, compiled?.shape ?? null)
  }

  private attempt<Result>(keys: Keys, work: () => Result): Result | null {
    try {
      return work()
    } catch (error) {
      if (error instanceof RuleError) this.problems.push({ keys, error })
      else if (!(error instanceof FollowOnError)) throw error
      return null
    }
  }
}
