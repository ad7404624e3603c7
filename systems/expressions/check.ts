// From an expression's text to its tree. Every name and type is checked, and only a closed set of syntax passes.
import type { AnyNode, BinaryExpression, CallExpression, LogicalExpression } from 'acorn'
import { type ExpressionSpec, RULE_LIMITS } from '../../components/definitions/rules-spec.ts'
import { STATUSES, WEATHERS } from '../../components/definitions/vocabulary.ts'
import type { Reads } from '../../components/rules/rule-set.ts'
import { FollowOnError, RuleError } from './expression-error.ts'
import { indexed, isValue, member, type Reading, type Thing, textValue, whyNoValue } from './members.ts'
import { parseExpression, tooDeep } from './parse.ts'
import { constant, depthOf, operation, type Subject, sizeOf, type Tree } from './tree.ts'
import { DETAILS, UNIT_NAMES, type Value, type Vocabulary } from './vocabulary.ts'

/** What an expression may name, besides `self`, the tuning, the tables, the round and the weather. */
export interface Scope {
  readonly hasFoe: boolean
  /** True in an event that is about no unit. */
  readonly lacksSelf?: boolean
  /** What to tell whoever names it all the same. */
  readonly insteadOfSelf?: string
  /** Who `owner` is, if anyone. */
  readonly owner?: Subject
  readonly locals?: ReadonlyMap<string, Thing>
}

export interface Checked {
  readonly value: Value
  readonly reads: Reads
  /** What it adds and subtracts at its top level, each with its own text for a name. */
  readonly terms: readonly { readonly name: string; readonly tree: Tree }[]
}

/** The least and the most arguments. */
const FUNCTIONS = {
  min: [1, 64],
  max: [1, 64],
  floor: [1, 1],
  ceil: [1, 1],
  round: [1, 1],
  abs: [1, 1],
  clamp: [3, 3],
  has: [2, 2],
} as const
export const FUNCTION_NAMES = ['min', 'max', 'floor', 'ceil', 'round', 'abs', 'clamp', 'has'] as const
export type FunctionName = (typeof FUNCTION_NAMES)[number]
const ARITHMETIC = ['+', '-', '*', '/', '%', '<', '<=', '>', '>='] as const
const NEEDS_FOE: readonly string[] = ['foe', 'distance', 'initiating']
/** A name that is known, but not everywhere, with where it is. */
const ELSEWHERE: ReadonlyMap<string, string> = new Map([
  ['base', "in an effect's formula"],
  ['total', "in a formula's named terms"],
  ['owner', 'in an effect'],
  ['damage', 'in critDamage, exp and triggers that have a foe'],
  ['killed', 'in exp and triggers that have a foe'],
  ['critical', 'in triggers that have a foe'],
  ['power', 'in skillDamage and healing'],
  ['magical', 'in skillDamage'],
])
/** Deeper trees could overflow the stack. Only a very long chain of operators, or of values, comes near. */
const MOST_DEPTH: number = 500

/** No table or param may have one of these names. */
export const RESERVED_NAMES: readonly string[] = [
  'self',
  'tuning',
  'round',
  'weather',
  ...NEEDS_FOE,
  'owner',
  'base',
  'total',
]

function number(tree: Tree): Value {
  return { kind: 'number', tree }
}

class Checker implements Reading {
  readonly vocabulary: Vocabulary
  readonly hasFoe: boolean
  readonly reads: Set<string> = new Set()
  private readonly scope: Scope
  private readonly text: string
  private size: number = 0

  constructor(vocabulary: Vocabulary, scope: Scope, text: string) {
    this.vocabulary = vocabulary
    this.hasFoe = scope.hasFoe
    this.scope = scope
    this.text = text
  }

  value(node: AnyNode, level: number): Value {
    const value = this.unread(node, level)
    if (value.read !== undefined) this.reads.add(value.read)
    return value
  }

  /** The terms of `a + b - c`; or of anything else, itself. */
  terms(node: AnyNode): Checked['terms'] {
    const terms: { name: string; tree: Tree }[] = []
    let rest = node
    for (; rest.type === 'BinaryExpression' && (rest.operator === '+' || rest.operator === '-'); rest = rest.left) {
      const tree = this.number(rest.right, 1)
      terms.unshift({ name: this.nameOf(rest.right), tree: rest.operator === '-' ? operation('negate', tree) : tree })
    }
    return [{ name: this.nameOf(rest), tree: this.number(rest, 1) }, ...terms]
  }

  private nameOf(node: AnyNode): string {
    const { start, end } = node.type === 'ParenthesizedExpression' ? node.expression : node
    return this.text.slice(start, end).replace(/\s+/g, ' ')
  }

  private unread(node: AnyNode, level: number): Value {
    const thing = this.thing(node, level)
    if (isValue(thing)) return thing
    throw new RuleError(whyNoValue(thing), node.start)
  }

  private number(node: AnyNode, level: number): Tree {
    const { kind, tree } = this.value(node, level)
    if (kind === 'text')
      throw new RuleError(
        'this is a text, where a number is needed; compare it with ==, or look it up in a table',
        node.start,
      )
    return tree
  }

  thing(node: AnyNode, level: number): Thing {
    if (level > RULE_LIMITS.expressionLevels) throw tooDeep(node.start)
    switch (node.type) {
      case 'ParenthesizedExpression':
        return this.thing(node.expression, level + 1)
      case 'Literal':
        if (typeof node.value === 'string') return textValue(this.vocabulary, node.value)
        if (typeof node.value !== 'boolean' && !Number.isFinite(node.value)) break
        return number(constant(Number(node.value)))
      case 'Identifier':
        return this.named(node.name, node.start)
      case 'MemberExpression': {
        const { object, property } = node
        const holder = this.thing(object, level + 1)
        if (node.computed) return indexed(this, holder, this.value(property, level + 1), property.start)
        return this.counted(
          member(this, holder, property.type === 'Identifier' ? property.name : '', property.start),
          node,
        )
      }
      case 'UnaryExpression':
        if (node.operator === '!') return number(operation('!', this.value(node.argument, level + 1).tree))
        if (node.operator === '-') return number(operation('negate', this.number(node.argument, level + 1)))
        if (node.operator === '+') return number(this.number(node.argument, level + 1))
        break
      case 'BinaryExpression':
        return this.binary(node, level)
      case 'LogicalExpression':
        return this.logical(node, level)
      case 'ConditionalExpression': {
        // A row of conditions, each after the colon of the last, reads as one level.
        const [test, yes] = [node.test, node.consequent].map((part) => this.value(part, level + 1))
        const no = this.value(node.alternate, node.alternate.type === node.type ? level : level + 1)
        if (yes.kind !== no.kind)
          throw new RuleError('one branch is a number and the other a text', node.consequent.start)
        return { kind: yes.kind, tree: operation('?:', test.tree, yes.tree, no.tree) }
      }
      case 'CallExpression':
        return this.call(node, level + 1)
      case 'AssignmentExpression':
        throw new RuleError('an expression cannot assign; to compare, write ==', node.left.end)
    }
    throw new RuleError(`${JSON.stringify(this.nameOf(node).slice(0, 40))} cannot be part of an expression`, node.start)
  }

  /** A value is written out wherever it is named, so a few could otherwise stand for billions of operations. */
  private counted(thing: Thing, node: AnyNode): Thing {
    if ('tree' in thing) this.size += sizeOf(thing.tree)
    if (this.size <= RULE_LIMITS.expressionSize) return thing
    throw new RuleError(
      `with its values written out, it has more than ${RULE_LIMITS.expressionSize} operations`,
      node.start,
    )
  }

  private named(name: string, at: number): Thing {
    const { locals, owner } = this.scope
    const { tables } = this.vocabulary
    const local = locals?.get(name)
    if (local !== undefined) return local
    if (NEEDS_FOE.includes(name) && !this.hasFoe) throw new RuleError(`${name} is known only where there is a foe`, at)
    if (NEEDS_FOE.includes(name)) this.reads.add('foe')
    if (name === 'self' && this.scope.lacksSelf)
      throw new RuleError(`there is no self here; ${this.scope.insteadOfSelf ?? 'give the event a "unit"'}`, at)
    if (name === 'self' || name === 'foe') return { kind: 'unit', of: name }
    if (name === 'owner' && owner !== undefined) {
      this.reads.add('owner')
      return { kind: 'unit', of: owner }
    }
    if (name === 'tuning') return { kind: name }
    if (name === 'initiating') return number({ kind: 'field', of: 'self', name })
    if (name === 'round') this.reads.add(DETAILS)
    if (name === 'distance' || name === 'round') return { ...number({ kind: 'situation', name }), read: name }
    if (name === 'weather')
      return { kind: 'text', tree: { kind: 'situation', name }, options: { noun: name, names: WEATHERS }, read: name }
    const shape = tables.get(name)
    if (shape === null) throw new FollowOnError()
    if (shape !== undefined) {
      this.reads.add(`tables.${name}`)
      return { kind: 'table', name, shape, row: constant(0), level: 0 }
    }
    // After the tables, since one may have that name.
    if (name === 'flags') return { kind: name }
    throw this.unknown(name, at)
  }

  private unknown(name: string, at: number): RuleError {
    const { tables, stats, valueNames } = this.vocabulary
    if (ELSEWHERE.has(name)) return new RuleError(`${name} is known only ${ELSEWHERE.get(name)}`, at)
    if ([...UNIT_NAMES, ...stats, ...valueNames].includes(name))
      return new RuleError(`unknown name "${name}"; did you mean "self.${name}"?`, at)
    if (name === 'Math') return new RuleError(`unknown name "Math"; the functions are ${FUNCTION_NAMES.join(', ')}`, at)
    const globals = RESERVED_NAMES.filter((each) => !ELSEWHERE.has(each) && (this.hasFoe || !NEEDS_FOE.includes(each)))
    return new RuleError(
      { noun: 'name', name, known: [...globals, ...(this.scope.locals?.keys() ?? []), ...tables.keys()] },
      at,
    )
  }

  /** `a + b + c` nests to the left, but reads as one level. */
  private leftLevel(node: BinaryExpression | LogicalExpression, level: number): number {
    return node.left.type === node.type ? level : level + 1
  }

  private binary(node: BinaryExpression, level: number): Value {
    const { operator, left, right } = node
    const arithmetic = ARITHMETIC.find((each) => each === operator)
    if (arithmetic !== undefined)
      return number(
        operation(arithmetic, this.number(left, this.leftLevel(node, level)), this.number(right, level + 1)),
      )
    if (!/^[=!]==?$/.test(operator))
      throw new RuleError(`there is no operator ${operator}`, this.text.indexOf(operator, left.end))
    const [a, b] = [this.unread(left, this.leftLevel(node, level)), this.unread(right, level + 1)]
    if (a.kind !== b.kind) throw new RuleError('a number and a text are never equal', right.start)
    this.compare(a, b, right.start)
    this.compare(b, a, left.start)
    return number(operation(operator.startsWith('=') ? '==' : '!=', a.tree, b.tree))
  }

  /** A misspelt text would only make the comparison false for ever. */
  private compare({ options, read }: Value, { literal }: Value, at: number): void {
    if (options !== undefined && literal && !options.names.includes(literal))
      throw new RuleError({ noun: options.noun, name: literal, known: options.names }, at)
    if (read !== undefined) this.reads.add(read === 'weather' && literal !== undefined ? `weather.${literal}` : read)
  }

  private logical(node: LogicalExpression, level: number): Value {
    if (node.operator === '??')
      throw new RuleError('there is no operator ??; a table has its "default"', this.text.indexOf('??', node.left.end))
    const [a, b] = [this.value(node.left, this.leftLevel(node, level)), this.value(node.right, level + 1)]
    if (a.kind === b.kind) return { kind: a.kind, tree: operation(node.operator, a.tree, b.tree) }
    const asNumber = ({ kind, tree }: Value): Tree => (kind === 'text' ? operation('!=', tree, constant(0)) : tree)
    return number(operation(node.operator, asNumber(a), asNumber(b)))
  }

  private call({ callee, arguments: args, start }: CallExpression, level: number): Value {
    if (callee.type !== 'Identifier') {
      this.thing(callee, level)
      throw new RuleError(`only these can be called: ${FUNCTION_NAMES.join(', ')}`, start)
    }
    const name = FUNCTION_NAMES.find((each) => each === callee.name)
    if (name === undefined) throw new RuleError({ noun: 'function', name: callee.name, known: FUNCTION_NAMES }, start)
    const [least, most] = FUNCTIONS[name]
    if (args.length < least || args.length > most)
      throw new RuleError(
        `${name} takes ${least === most ? least : `${least} to ${most}`} ${most === 1 ? 'argument' : 'arguments'}, not ${args.length}`,
        start,
      )
    if (name === 'has') return this.has(args[0], args[1], level)
    const trees = args.map((arg) => this.number(arg, level))
    return number(
      name === 'min' || name === 'max' ? trees.reduce((a, b) => operation(name, a, b)) : operation(name, ...trees),
    )
  }

  private has(who: AnyNode, what: AnyNode, level: number): Value {
    const { statuses, effects, symbols } = this.vocabulary
    const [unit, { literal: name }] = [this.thing(who, level), this.value(what, level)]
    if (unit.kind !== 'unit' || name === undefined)
      throw new RuleError("has takes a unit and a name in quotes, as in has(self, 'poison')", who.start)
    const known = [...statuses, ...effects]
    if (!known.includes(name)) throw new RuleError({ noun: 'status or effect', name, known }, what.start)
    this.reads.add(`has.${name}`)
    const bit = statuses.indexOf(name)
    if (bit >= 0 && bit < STATUSES.length && !effects.includes(name))
      return number(operation('includes', { kind: 'field', of: unit.of, name: 'statuses' }, constant(bit)))
    this.reads.add(DETAILS)
    return number({ kind: 'has', of: unit.of, symbol: symbols.of(name) })
  }
}

/**
 * `split` asks for a number, and for its terms.
 *
 * @throws {RuleError} at its first mistake.
 */
export function checkExpression(
  vocabulary: Vocabulary,
  scope: Scope,
  spec: ExpressionSpec,
  split: boolean = false,
): Checked {
  const text = String(spec)
  const syntax = parseExpression(text)
  const checker = new Checker(vocabulary, scope, text)
  const terms = split ? checker.terms(syntax) : []
  const sum: Tree = terms.length === 1 ? terms[0].tree : { kind: 'sum', args: terms.map(({ tree }) => tree) }
  const value = split ? number(sum) : checker.value(syntax, 1)
  if (depthOf(value.tree) > MOST_DEPTH)
    throw new RuleError('it is too long a chain of operations; split it into terms', 0)
  return { value, terms, reads: checker.reads }
}

/**
 * What a part of an expression stands for, be it a number, a unit or a table.
 *
 * @throws {RuleError} at its first mistake.
 */
export function thingOf(vocabulary: Vocabulary, scope: Scope, text: string): Thing {
  return new Checker(vocabulary, scope, text).thing(parseExpression(text), 1)
}
