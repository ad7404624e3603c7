// Turns trees into JavaScript, which runs as fast as if it had been written by hand. Tuning, params and tables are
// read as data, so changing a number makes no new code.

import { type Evaluator, type Fighter, type Situation, SMALL_KEYS } from '../../components/rules/fighter.ts'
import { fieldKey } from '../../components/rules/weapon.ts'
import { interpret } from './interpret.ts'
import { hasName, OPERATIONS, type OperationName } from './operations.ts'
import { type FighterField, type Subject, sizeOf, type Tree } from './tree.ts'

const SUBJECTS: Readonly<Record<Subject, string>> = { self: 's', foe: 'f', owner: 'x.owner' }
const LAZY: readonly OperationName[] = ['?:', '&&', '||']
const MOST_SHARED_SIZE: number = 400
const MOST_CACHED: number = 4096

/** By source. Battles under the same rules share functions, and so what the compiler has learnt of them. */
const cache = new Map<string, Evaluator>()

/** Writes one function's code. It calls nothing, since V8 would inline only so much of it. */
class Writer {
  private variables: number = 0
  /** By a tree's JSON: the variable that holds it already. */
  private readonly held: Map<string, string> = new Map()

  /** Code that works out, once, each of these that would otherwise be worked out twice. */
  share(trees: readonly Tree[]): string {
    const seen = new Set<string>()
    const repeated = new Map<string, Tree>()
    const visit = (tree: Tree, certain: boolean): void => {
      if (!('args' in tree)) return
      const key = tree.kind === 'sum' ? null : JSON.stringify(tree)
      const lazy = tree.kind === 'operation' && LAZY.includes(tree.name)
      if (key !== null && seen.has(key) && isShareable(key)) repeated.set(key, tree)
      // What lies in a branch may never be needed, so it only uses what is worked out anyway.
      else for (const [at, arg] of tree.args.entries()) visit(arg, certain && (at === 0 || !lazy))
      if (key !== null && certain) seen.add(key)
    }
    for (const tree of trees) if (sizeOf(tree) <= MOST_SHARED_SIZE) visit(tree, true)
    return Array.from(repeated, ([key, tree]) => {
      const [code, name] = [this.code(tree), this.variable()]
      this.held.set(key, name)
      return `${name}=${code};`
    }).join('')
  }

  code(tree: Tree): string {
    switch (tree.kind) {
      case 'number':
        return tree.value < 0 ? `(${tree.value})` : `${tree.value}`
      case 'field':
        return `${SUBJECTS[tree.of]}.${tree.name}`
      case 'entry':
        return `${SUBJECTS[tree.of]}.${tree.list}${tree.list === 'ownStats' ? `[${tree.index}]` : `.${fieldKey(tree.index)}`}`
      case 'has':
        return `hasName(${SUBJECTS[tree.of]},${tree.symbol})`
      case 'situation':
        return tree.name === 'total' ? 'total' : `x.${tree.name}`
      case 'constant':
        return tree.list === 'params' ? `x.params[${tree.index}]` : `x.tuningValues.${fieldKey(tree.index)}`
      case 'flag':
        return `x.flags[${tree.index}]`
      case 'sum':
        return `(total=0,${tree.args.map((term) => `total+=${this.code(term)},`).join('')}total)`
      default:
        return (
          (this.held.size > 0 && sizeOf(tree) <= MOST_SHARED_SIZE && this.held.get(JSON.stringify(tree))) ||
          this.worked(tree)
        )
    }
  }

  body(statements: string): string {
    return `let total=0${Array.from({ length: this.variables }, (_, at) => `,t${at}`).join('')};${statements}`
  }

  private worked(tree: Extract<Tree, { kind: 'cell' | 'operation' }>): string {
    const [a, b, c] = tree.args.map((arg) => this.code(arg))
    if (tree.kind === 'operation') {
      const { code } = OPERATIONS[tree.name]
      const [t, u, v] = Array.from({ length: Math.max(0, code.length - 3) }, () => this.variable())
      return code(a, b, c, t, u, v)
    }
    const [table, key] = [this.variable(), this.variable()]
    const column =
      tree.by === 'text'
        ? `((${key}=${b}|0)>>>0<${table}.columnOfSymbol.length?${table}.columnOfSymbol[${key}]:0)`
        : `((${key}=${b})===(${key}&${SMALL_KEYS - 1})?${table}.columnOfSmall[${key}]:${table}.columnOfNumber.get(${key})??0)`
    return `(${table}=x.tables[${tree.table}]).cells[(${a}|0)+${column}]`
  }

  private variable(): string {
    return `t${this.variables++}`
  }
}

/** `total` and a strike's damage change within one function. */
function isShareable(json: string): boolean {
  return !json.includes('"total"') && !json.includes('"damage"')
}

/** Null where generating code is forbidden. */
function generate(body: string): Evaluator | null {
  const known = cache.get(body)
  if (known !== undefined) return known
  try {
    const made: Evaluator = new Function('hasName', `"use strict";return function rule(s,f,x){${body}}`)(hasName)
    if (cache.size >= MOST_CACHED) cache.clear()
    cache.set(body, made)
    return made
  } catch (error) {
    if (error instanceof EvalError) return null
    throw error
  }
}

export function interpreted(tree: Tree): Evaluator {
  return (self, foe, situation) => interpret(tree, self, foe, situation)
}

export function compileTree(tree: Tree): Evaluator {
  if (tree.kind === 'number') return always(tree.value)
  const writer = new Writer()
  const shared = writer.share([tree])
  return generate(writer.body(`${shared}return ${writer.code(tree)}`)) ?? interpreted(tree)
}

export function always(value: number): Evaluator {
  return () => value
}

export interface Assignment {
  readonly name: FighterField
  readonly tree: Tree
  /** Whether it is sure to be a whole number of 32 bits, which a field holds most cheaply. */
  readonly whole: boolean
}

/** One function that writes each tree to a field of `self`, in order. */
export function compileAssignments(
  assignments: readonly Assignment[],
): (self: Fighter, foe: Fighter, situation: Situation) => void {
  const walk = (self: Fighter, foe: Fighter, situation: Situation): void => {
    for (const { name, tree, whole } of assignments) {
      const value = interpret(tree, self, foe, situation)
      self[name] = whole ? value | 0 : value
    }
  }
  const writer = new Writer()
  const shared = writer.share(assignments.map(({ tree }) => tree))
  const statements = assignments.map(({ name, tree, whole }) => `s.${name}=${writer.code(tree)}${whole ? '|0' : ''};`)
  return generate(writer.body(shared + statements.join(''))) ?? walk
}
