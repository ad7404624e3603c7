// Finds what names an entry, wherever the schema allows a reference or an expression, and changes it.
import { applyChanges, CATALOGUE_NAMES, idsOf, type Scenario, type Shape, scenarioShape } from '../../../src/index.ts'
import { fieldsOf, isWithin, itemsOf, type Key, type Keys, valueAt, withKey, withValue } from './keys.ts'
import { shapeFor, shapeUnder } from './shapes.ts'

/** Where entries of one kind are kept: `['units']`, `['weapons']`, `['rules', 'values']`, `['rules', 'fields', 'stats']`. */
export type Home = readonly string[]

/** Gives what a value is to become. Undefined takes it away. */
type Visit = (shape: Shape, value: unknown, keys: Keys) => unknown

const SHARED_NAMES: Readonly<Record<string, readonly string[]>> = {
  gear: ['weapons', 'items', 'armor'],
  offHands: ['weapons'],
}
/** What an expression compares an id with. */
const COMPARED_WITH: Readonly<Record<string, string>> = {
  units: String.raw`(?:self|foe|owner)\.id`,
  classes: String.raw`\w+\.class`,
  weapons: String.raw`\w+\.weapon\.id`,
  terrain: String.raw`\w+\.terrain\.id`,
}
const QUOTED = /'[^']*'|"[^"]*"/g
/** No id can be this, so putting it in shows where one stands. */
const MARK = '\u0000'

function isEntry(keys: Keys): boolean {
  return keys.length <= (keys[0] === 'rules' ? 3 : keys[0] === 'victory' || keys[0] === 'defeat' ? 1 : 2)
}

/** From the inside out, sharing all that is left alone. What loses a field that it needs goes with it. */
function rewritten(scenario: Scenario, given: Shape, value: unknown, keys: Keys, visit: Visit): unknown {
  const shape = shapeFor(scenario, given, value)
  const children: [Key, unknown][] = Array.isArray(value) ? [...value.entries()] : Object.entries(fieldsOf(value))
  let result = value
  for (const [key, child] of children.reverse()) {
    const inner = shapeUnder(shape, key)
    const changed = inner ? rewritten(scenario, inner, child, [...keys, key], visit) : child
    if (changed === child) continue
    if (changed === undefined && shape.kind === 'group' && inner?.required && !isEntry(keys)) return undefined
    result = withValue(result, [key], changed)
  }
  return visit(shape, result, keys)
}

function escaped(text: string): string {
  return text.replace(/[^\w\s]/g, '\\$&')
}

/** Whether a text could also mean something else, as `mace` is a weapon and a type of them. */
function isAmbiguous(scenario: Scenario, id: string): boolean {
  const kinds = [...CATALOGUE_NAMES, 'units', 'statuses', 'effects'].filter((names) =>
    idsOf(scenario, names).includes(id),
  )
  const texts = [...Object.values(scenario.weapons), ...Object.values(scenario.classes)].flatMap((entry) =>
    Object.entries(entry).flatMap(([field, text]) => (['weapon', 'offHand', 'name'].includes(field) ? [] : text)),
  )
  return kinds.length > 1 || texts.includes(id)
}

/** For what expressions read by name: a table, a value or an own field. */
function respellName([, group, holder]: Home, from: string, to: string): (text: string) => string {
  const ofEntry = holder === 'weapons' ? 'weapon' : holder === 'terrain' && holder
  const before =
    group === 'tables'
      ? String.raw`(?<![.\w])`
      : ofEntry
        ? `(?<=\\.${ofEntry}\\.)`
        : String.raw`(?<=\b(?:self|foe|owner)(?:\.class)?\.)`
  const pattern = new RegExp(`${QUOTED.source}|${before}${escaped(from)}\\b`, 'g')
  return (text) => text.replace(pattern, (found) => (found === from ? to : found))
}

function respellId(kind: string, from: string, to: string, isPlain: boolean): (text: string) => string {
  const compared = COMPARED_WITH[kind] ?? '(?!)'
  const asked = kind === 'statuses' || kind === 'effects' ? String.raw`has\(\s*\w+\s*,` : '(?!)'
  const before = new RegExp(`(?:${compared}\\s*[=!]==?|${asked})\\s*$`)
  const after = new RegExp(`^\\s*[=!]==?\\s*${compared}`)
  return (text) =>
    text.replace(QUOTED, (found, at: number) => {
      const isMeant = isPlain || before.test(text.slice(0, at)) || after.test(text.slice(at + found.length))
      return found.slice(1, -1) === from && isMeant ? (to.includes("'") ? JSON.stringify(to) : `'${to}'`) : found
    })
}

/** A key that may mean something else too stays, beside the new one. */
function rekeyed(table: unknown, from: string, to: string, isPlain: boolean): unknown {
  if (typeof table !== 'object' || table === null || Array.isArray(table)) return table
  const entries = Object.entries(table).flatMap(([key, entry]) => {
    const inner = rekeyed(entry, from, to, isPlain)
    return (key !== from ? [key] : isPlain ? [to] : [from, to]).map((each) => [each, inner] as const)
  })
  const isSame = entries.every(([key, entry]) => key !== to && entry === valueAt(table, key))
  return isSame ? table : Object.fromEntries(entries)
}

/** With `inWords` false, expressions, tables and paths are left as they are. */
function redirect(scenario: Scenario, home: Home, from: string, to: string | undefined, inWords: boolean): Visit {
  const kind = home[home.length - 1]
  const isField = home[1] === 'fields'
  const isId = !isField && kind !== 'values' && kind !== 'tables'
  const isPlain = isId && !isAmbiguous(scenario, from)
  const respell =
    to !== undefined && inWords && (isId ? respellId(kind, from, to, isPlain) : respellName(home, from, to))
  const path = `${home.join('.')}.${from}`
  return (shape, value, keys) => {
    if (shape.kind === 'reference')
      return isId && value === from && (SHARED_NAMES[shape.names] ?? [shape.names]).includes(kind) ? to : value
    const holds = shape.kind === 'group' ? shape.holds : shape.kind === 'record' && shape.keys
    if (isField && holds === kind && valueAt(value, from) !== undefined)
      return to === undefined ? withValue(value, [from], undefined) : withKey(value, from, to)
    if (isField && kind === 'stats' && keys.at(-2) === 'passiveEffect' && value === from) return to
    if (!respell || to === undefined) return value
    if (shape.kind === 'table' && isId) return rekeyed(value, from, to, isPlain)
    if (typeof value !== 'string') return value
    if (shape.kind === 'expression') return respell(value)
    if (shape.kind === 'json') return isPlain && value === from ? to : value
    return keys.at(-1) === 'path' && `${value}.`.startsWith(`${path}.`)
      ? [...home, to].join('.') + value.slice(path.length)
      : value
  }
}

function everywhere(scenario: Scenario, visit: Visit): unknown {
  return rewritten(scenario, scenarioShape(scenario), scenario, [], visit)
}

/** Throws if it is no good scenario. */
function checked(scenario: Scenario, changed: unknown): Scenario {
  const sections = Object.entries(fieldsOf(changed)).filter(([key, section]) => section !== valueAt(scenario, key))
  return applyChanges(scenario, Object.fromEntries(sections))
}

/** The places that name an entry, apart from its own. */
export function usesOf(scenario: Scenario, home: Home, id: string): Keys[] {
  const visit = redirect(scenario, home, id, MARK, true)
  const uses: Keys[] = []
  everywhere(scenario, (shape, value, keys) => {
    if (!isWithin(keys, [...home, id]) && visit(shape, value, keys) !== value) uses.push(keys)
    return value
  })
  return uses.reverse()
}

/** The ids that the references in a part of a scenario hold, at any depth. */
export function idsIn(scenario: Scenario, part: unknown): Set<unknown> {
  const ids = new Set<unknown>()
  rewritten(scenario, scenarioShape(scenario), part, [], (shape, value) => {
    if (shape.kind === 'reference') ids.add(value)
    return value
  })
  return ids
}

/** Gives an entry another id, in all that names it too. The new id must be free. */
export function renamed(scenario: Scenario, home: Home, from: string, to: string): Scenario {
  const changed = everywhere(scenario, redirect(scenario, home, from, to, true))
  const entries = valueAt(changed, ...home)
  const units = (): unknown[] =>
    itemsOf(entries).map((unit) => (valueAt(unit, 'id') === from ? withValue(unit, ['id'], to) : unit))
  return checked(scenario, withValue(changed, home, home[0] === 'units' ? units() : withKey(entries, from, to)))
}

/** Deletes an entry. What held it gets the `heir`, or else does without. */
export function deleted(scenario: Scenario, home: Home, id: string, heir?: string): Scenario {
  const changed = everywhere(scenario, redirect(scenario, home, id, heir, false))
  return checked(scenario, withValue(changed, [...home, id], undefined))
}
