// V8 inlines only so much into one function, and the engine is made of many small ones. So those with no loop are written
// out, as one expression, where they are called.
import { type AnyNode, type CallExpression, type FunctionDeclaration, parse } from 'acorn'
import { assignedBy, childrenOf, declaredBy, nodesIn } from './syntax.ts'

/** In characters, with what it calls written out. Longer ones than these measured no quicker. */
const LONGEST: number = 800
const LONGEST_CALLED_ONCE: number = 2500
/** One that is too long only for what it calls is written out with no more than callees as short as this. */
const SHORT: number = 300
/** `warclock bench` finds the systems in a profile by name. */
const KEPT: RegExp = /System$/
/** The files whose calls are worth the longer code. The bundler starts each file's code with its path, in a comment. */
const HOT_FILES: RegExp = /^(systems\/(?!setup|expressions|rule-set)|src\/(ai|battle|commanders|history)\/)/

/** A function with anything else in it stays as it is. */
const PLAIN: RegExp =
  /^(Identifier|Literal|(Member|Call|Chain|Unary|Update|Binary|Logical|Conditional|Assignment)Expression|(Block|If|Return|Expression)Statement|VariableDeclarat.*|ObjectPattern|Property)$/

interface Helper {
  readonly declaration: FunctionDeclaration
  readonly locals: readonly string[]
  readonly assigned: ReadonlySet<string>
}

/** The function that code is written into. It lends variables, and takes them back after each call. */
interface Host {
  lent: number
  most: number
}

interface Place {
  /** What stands for each variable of the helper being written. */
  readonly names: ReadonlyMap<string, string>
  /** The variables here that may change. */
  readonly assigned: ReadonlySet<string>
  readonly host: Host | null
  /** Whether it lies in a helper that is written out without its long callees. */
  readonly shallow?: boolean
}

function returns(statement: AnyNode | null | undefined): boolean {
  if (statement?.type === 'BlockStatement') return returns(statement.body.at(-1))
  if (statement?.type === 'IfStatement') return returns(statement.consequent) && returns(statement.alternate)
  return statement?.type === 'ReturnStatement'
}

function mayReturn(statement: AnyNode): boolean {
  return nodesIn(statement).some(({ type }) => type === 'ReturnStatement')
}

function isPlain(node: AnyNode): boolean {
  if (node.type === 'IfStatement') return !mayReturn(node) || returns(node.consequent)
  if (node.type === 'Property') return !node.computed && node.key.type === 'Identifier'
  if (node.type === 'AssignmentExpression') return node.left.type !== 'ObjectPattern'
  return PLAIN.test(node.type) && !(node.type === 'Identifier' && node.name === 'arguments')
}

function helperOf(declaration: FunctionDeclaration): Helper | null {
  const nodes = [...declaration.params, declaration.body].flatMap((part) => nodesIn(part))
  const locals = [declaration, ...nodes].flatMap(declaredBy)
  if (declaration.async || declaration.generator || !nodes.every(isPlain) || new Set(locals).size < locals.length)
    return null
  return { declaration, locals, assigned: new Set(nodes.flatMap(assignedBy)) }
}

class Inliner {
  private readonly code: string
  private readonly helpers: Map<string, Helper> = new Map()
  /** The module's own variables that change, which any call may do. */
  private readonly shared: Set<string> = new Set()
  private readonly uses: Map<string, number> = new Map()
  private readonly lengths: Map<string, number> = new Map()

  constructor(code: string, statements: readonly AnyNode[]) {
    this.code = code
    const outer = new Set(statements.flatMap(outerNames))
    for (const statement of statements) {
      const isOuter = (node: AnyNode): boolean =>
        statement.type === 'VariableDeclaration' && childrenOf(statement).includes(node)
      for (const node of nodesIn(statement)) {
        if (node.type === 'Identifier') this.uses.set(node.name, (this.uses.get(node.name) ?? 0) + 1)
        for (const name of assignedBy(node)) if (outer.has(name)) this.shared.add(name)
        const hidden = isOuter(node)
          ? undefined
          : declaredBy(node).find((name) => outer.has(name) || /^\$\d/.test(name))
        if (hidden !== undefined) throw new Error(`An inner ${hidden} would hide the outer one from what is inlined`)
      }
      if (statement.type !== 'FunctionDeclaration' || statement.id === null || KEPT.test(statement.id.name)) continue
      const helper = helperOf(statement)
      if (helper !== null) this.helpers.set(statement.id.name, helper)
    }
  }

  write(node: AnyNode, place: Place): string {
    if (node.type === 'Identifier') return place.names.get(node.name) ?? node.name
    const inlined = node.type === 'CallExpression' ? this.call(node, place) : null
    if (inlined !== null) return inlined
    let text = ''
    let from = node.start
    for (const child of childrenOf(node)) {
      text += this.code.slice(from, child.start) + this.part(node, child, place)
      from = child.end
    }
    return text + this.code.slice(from, node.end)
  }

  private part(node: AnyNode, child: AnyNode, place: Place): string {
    if (!('params' in node) && node.type !== 'ClassBody') return this.write(child, place)
    if (child.type !== 'BlockStatement') return this.write(child, { ...place, host: null })
    const host = { lent: 0, most: 0 }
    const body = this.write(child, { ...place, host })
    return host.most === 0 ? body : `{ var ${Array.from({ length: host.most }, (_, at) => `$${at}`)};${body.slice(1)}`
  }

  private call({ callee, arguments: given }: CallExpression, place: Place): string | null {
    const helper = callee.type === 'Identifier' ? this.helpers.get(callee.name) : undefined
    if (helper === undefined || place.host === null || given.some(({ type }) => type === 'SpreadElement')) return null
    if (given.length !== helper.declaration.params.length) return null
    const most = place.shallow ? SHORT : this.uses.get(helper.declaration.id.name) === 2 ? LONGEST_CALLED_ONCE : LONGEST
    if (this.lengthOf(helper, false) <= most) return this.expand(helper, given, place, place.host, false)
    return this.lengthOf(helper, true) <= Math.min(most, LONGEST)
      ? this.expand(helper, given, place, place.host, true)
      : null
  }

  private lengthOf(helper: Helper, shallow: boolean): number {
    const key = `${helper.declaration.id.name} ${shallow}`
    if (!this.lengths.has(key)) {
      // So that one which calls itself ends.
      this.lengths.set(key, Infinity)
      const names = new Map(helper.locals.map((name) => [name, '$0']))
      const place = { names, assigned: helper.assigned, host: { lent: 0, most: 0 }, shallow }
      const { length } = this.statements([helper.declaration.body], place).replace(/\s/g, '')
      if (!this.isRecursive(helper)) this.lengths.set(key, length)
    }
    return this.lengths.get(key) ?? Infinity
  }

  private isRecursive(helper: Helper, from: Helper = helper, seen: Set<Helper> = new Set()): boolean {
    return nodesIn(from.declaration.body).some((node) => {
      const next = node.type === 'Identifier' ? this.helpers.get(node.name) : undefined
      if (next === undefined || seen.has(next)) return false
      seen.add(next)
      return next === helper || this.isRecursive(helper, next, seen)
    })
  }

  private expand(helper: Helper, given: readonly AnyNode[], place: Place, host: Host, shallow: boolean): string {
    const { lent } = host
    const names = new Map<string, string>()
    const inner = { names, assigned: helper.assigned, host, shallow }
    const { params, body } = helper.declaration
    const steps: string[] = []
    const values = given.map((arg, at) => {
      const [param, text] = [params[at], this.write(arg, place)]
      const steady =
        arg.type === 'Literal'
          ? !arg.regex
          : arg.type === 'Identifier' && !place.assigned.has(arg.name) && !this.shared.has(arg.name)
      if (steady && !(param.type === 'Identifier' && helper.assigned.has(param.name)))
        return arg.type === 'Literal' ? `(${text})` : text
      steps.push(`${lend(host)} = (${text})`)
      return `$${host.lent - 1}`
    })
    for (const [at, param] of params.entries()) if (param.type === 'Identifier') names.set(param.name, values[at])
    for (const name of helper.locals) if (!names.has(name)) names.set(name, lend(host))
    for (const [at, param] of params.entries())
      if (param.type !== 'Identifier') steps.push(this.bind(param, values[at], inner))
    steps.push(this.statements([body], inner))
    host.lent = lent
    return `(${steps.join(', ')})`
  }

  private bind(pattern: AnyNode, value: string, place: Place): string {
    if (pattern.type !== 'ObjectPattern' || place.host === null) return `${this.write(pattern, place)} = ${value}`
    const whole = /^[\w$]+$/.test(value) ? value : lend(place.host)
    const parts = pattern.properties.flatMap((each) =>
      each.type === 'Property'
        ? [this.bind(each.value, `${whole}.${this.code.slice(each.key.start, each.key.end)}`, place)]
        : [],
    )
    return [...(whole === value ? [] : [`${whole} = ${value}`]), ...parts].join(', ')
  }

  /** As an expression, whose value is what they return. */
  private statements([first, ...rest]: readonly AnyNode[], place: Place): string {
    if (first === undefined) return 'void 0'
    if (first.type === 'BlockStatement') return this.statements([...first.body, ...rest], place)
    if (first.type === 'ReturnStatement') return first.argument ? this.write(first.argument, place) : 'void 0'
    if (first.type === 'IfStatement') {
      const otherwise = first.alternate ? [first.alternate] : []
      const ends = returns(first.consequent)
      const choice = `(${this.write(first.test, place)}) ? (${this.statements([first.consequent], place)}) : (${this.statements(ends ? [...otherwise, ...rest] : otherwise, place)})`
      return ends ? choice : `${choice}, ${this.statements(rest, place)}`
    }
    const steps =
      first.type === 'VariableDeclaration'
        ? first.declarations.map(({ id, init }) => this.bind(id, init ? this.write(init, place) : 'void 0', place))
        : childrenOf(first).map((expression) => this.write(expression, place))
    return [...steps, this.statements(rest, place)].join(', ')
  }
}

function lend(host: Host): string {
  host.most = Math.max(host.most, ++host.lent)
  return `$${host.lent - 1}`
}

function outerNames(statement: AnyNode): string[] {
  if (statement.type === 'VariableDeclaration') return statement.declarations.flatMap(declaredBy)
  if (statement.type === 'ImportDeclaration') return statement.specifiers.map(({ local }) => local.name)
  return statement.type === 'FunctionDeclaration' && statement.id ? [statement.id.name] : []
}

/** For a module as the bundler writes it. It throws if an inner name hides an outer one, which the bundler never lets happen. */
export function inlineHelpers(code: string): string {
  const { body } = parse(code, { ecmaVersion: 'latest', sourceType: 'module' })
  const inliner = new Inliner(code, body)
  let file = ''
  return body
    .map((statement, at) => {
      const gap = code.slice(body[at - 1]?.end ?? 0, statement.start)
      file = [...gap.matchAll(/^\/\/ (\S+)$/gm)].at(-1)?.[1] ?? file
      if (!HOT_FILES.test(file) || /^(Import|Export)/.test(statement.type))
        return code.slice(statement.start, statement.end)
      const assigned = new Set(nodesIn(statement).flatMap(assignedBy))
      return inliner.write(statement, { names: new Map(), assigned, host: null })
    })
    .join('\n')
}
