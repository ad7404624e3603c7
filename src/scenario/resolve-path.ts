// Turns a path into keys. Ids may hold dots, so where one is expected the path is matched against those that exist.
import { z } from 'zod'
import { CATALOGUE_KINDS } from './catalogue-kinds.ts'
import { dialectOf } from './dialect.ts'
import { paramsOf } from './effect-params.ts'
import { isNumberKey, isTableEntry, keysUnder, possibleTexts, schemaUnder } from './rule-places.ts'
import { tableEntrySchema } from './rules-schema.ts'
import { ScenarioError } from './scenario-error.ts'
import { isCatalogueName, scenarioSchema } from './scenario-schema.ts'
import { branchFor, type Schema } from './schema-walk.ts'
import { suggest } from './suggest.ts'
import { DEFAULT_KEY, outlineOf } from './table-entries.ts'
import { childOf, isFields, isList, type Key } from './values.ts'
import { show, unknownName } from './wording.ts'

export interface Place {
  readonly keys: readonly Key[]
  readonly schema: Schema
}

interface Cursor extends Place {
  readonly value: unknown
  readonly scenario: unknown
}

const MOST_PARTS_IN_KEY: number = 8

/** Why a path leads nowhere. */
type Dead = string

/**
 * @param mayAdd whether the path may end in a catalogue entry, rule, legend character or list item that doesn't exist yet.
 * @throws {ScenarioError} when it names nothing.
 */
export function resolvePath(scenario: unknown, path: string, mayAdd: boolean = false): Place {
  const schema = dialectOf(childOf(scenario, 'rules')).widen(scenarioSchema)
  const found =
    typeof path === 'string' && path !== ''
      ? walk({ keys: [], schema, value: scenario, scenario }, path.split('.'), mayAdd)
      : `a path must be text such as "tuning.critMultiplier", not ${show(path)}`
  if (typeof found !== 'string') return found
  throw new ScenarioError([{ path: typeof path === 'string' ? path : '', keys: [], message: found }])
}

function walk(at: Cursor, parts: readonly string[], mayAdd: boolean): Cursor | Dead {
  if (parts.length === 0) return at
  if (at.keys.length === 0 && parts[0] === 'extends') return 'is only for a scenario as it is written; change its file'
  if (at.keys.length === 3 && isTableEntry([...at.keys, ''])) return walkTable(at, parts, mayAdd)
  const sharer = partWithParam(at, parts)
  if (sharer >= 0) return walk(at, [String(sharer), ...parts], mayAdd)
  const branch = branchFor(at.schema, at.value)
  if (branch instanceof z.ZodRecord || (at.keys.length === 1 && at.keys[0] === 'units'))
    return walkById(at, parts, mayAdd)
  const [part, ...rest] = parts
  if (branch instanceof z.ZodArray || branch instanceof z.ZodTuple) {
    const length = isList(at.value) ? at.value.length : 0
    const exists = /^\d+$/.test(part) && Number(part) < length + (mayAdd && rest.length === 0 ? 1 : 0)
    const held = length === 0 ? 'has none of its own, so set it whole' : `runs from 0 to ${length - 1}`
    return (exists && enter(at, Number(part), rest, mayAdd)) || `there is no entry ${show(part)}; the list ${held}`
  }
  const key = part === 'stats' && at.keys[0] === 'classes' && at.keys.length === 2 ? 'baseStats' : part
  const found = enter(at, key, rest, mayAdd)
  if (found !== undefined) return found
  const known = keysUnder(at.scenario, at.schema, at.value)
  return known.length > 0 ? unknownName('key', part, known) : `${show(at.keys.at(-1))} has no part ${show(part)}`
}

function enter(at: Cursor, key: Key, rest: readonly string[], mayAdd: boolean): Cursor | Dead | undefined {
  const schema = schemaUnder(at.scenario, at.schema, key, at.value)
  return schema && walk({ ...at, keys: [...at.keys, key], schema, value: childOf(at.value, key) }, rest, mayAdd)
}

/** The parts of a definition share its params, so a path need not say which one declares it. */
function partWithParam({ keys, value }: Cursor, [first, name]: readonly string[]): number {
  if (keys[0] !== 'rules' || keys.length !== 3 || first !== 'params' || !isList(value)) return -1
  const sharers = value.map(paramsOf)
  const declarer = sharers.findIndex((params) => params.has(name))
  return declarer >= 0 ? declarer : sharers.findIndex((params) => params.size > 0)
}

/** A default covers any key, so a slip is told by being nothing that the table could be asked for. */
function walkTable(at: Cursor, parts: readonly string[], mayAdd: boolean): Cursor | Dead {
  const { levels, keys: listed } = outlineOf(at.value)
  let texts: ReadonlySet<string> | undefined
  const isKnown = (key: string): boolean => {
    if (key === DEFAULT_KEY || listed.has(key) || isNumberKey(key)) return true
    texts ??= possibleTexts(at.scenario)
    return texts.has(key)
  }
  const keys: Key[] = []
  let { value } = at
  for (let rest = parts; rest.length > 0; ) {
    if (keys.length === levels) return `${show(at.keys[2])} takes ${levels} ${levels === 1 ? 'key' : 'keys'}, no more`
    // A key may hold dots. Two whole numbers are two keys, though, where there is room for both.
    const lengths = rest.slice(0, MOST_PARTS_IN_KEY).map((_, index) => index + 1)
    const keyOf = (length: number): string => rest.slice(0, length).join('.')
    const isLast = keys.length === levels - 1
    const length =
      (isLast && isKnown(keyOf(rest.length)) ? rest.length : undefined) ??
      lengths.findLast((each) => listed.has(keyOf(each))) ??
      lengths.find((each) => isKnown(keyOf(each)))
    if (length === undefined && !mayAdd) return unknownName('key', rest[0], [...listed, ...(texts ?? [])])
    const key = keyOf(length ?? 1)
    keys.push(isList(value) && /^(0|[1-9]\d*)$/.test(key) ? Number(key) : key)
    value = childOf(value, keys[keys.length - 1])
    rest = rest.slice(length ?? 1)
  }
  return { ...at, keys: [...at.keys, ...keys], schema: tableEntrySchema, value }
}

/** A new term or param would act on nothing, or add to the one that was meant, so a near miss is taken for a slip. */
function isSlip({ keys }: Cursor, name: string, known: readonly string[]): boolean {
  return keys[0] === 'rules' && (keys[1] === 'formulas' || keys.at(-1) === 'params') && suggest(name, known) !== null
}

/** The shortest id that leaves a good path wins. */
function walkById(at: Cursor, parts: readonly string[], mayAdd: boolean): Cursor | Dead {
  let dead: Dead | undefined
  for (let length = 1; length <= parts.length; length++) {
    const key = keyOfId(at.value, parts.slice(0, length).join('.'))
    const found = key === undefined ? undefined : enter(at, key, parts.slice(length), mayAdd)
    if (typeof found === 'object') return found
    dead = found ?? dead
  }
  if (dead !== undefined) return dead
  const { value } = at
  const isNew = mayAdd && !isList(value) && (parts.length === 1 || parts.join('.') === '.')
  const ids = isList(value)
    ? value.map((unit) => String(childOf(unit, 'id')))
    : Object.keys(isFields(value) ? value : {})
  const [section] = at.keys
  const noun = at.keys.length > 1 ? 'key' : isCatalogueName(section) ? CATALOGUE_KINDS[section].noun : 'unit'
  return (
    (isNew && !isSlip(at, parts[0], ids) && enter(at, parts.join('.'), [], mayAdd)) || unknownName(noun, parts[0], ids)
  )
}

/** A long roster gets an index when it is asked a second time, as a path with a `*` asks for every unit. */
const indexes = new WeakMap<readonly unknown[], Map<unknown, number> | null>()
const SHORT_ROSTER: number = 64

function keyOfId(holder: unknown, id: string): Key | undefined {
  if (!isList(holder)) return childOf(holder, id) === undefined ? undefined : id
  const idOf = (unit: unknown): unknown => (typeof unit === 'object' && unit !== null && 'id' in unit ? unit.id : null)
  if (indexes.get(holder) === null) {
    // Reversed, so that the first of two with one id wins.
    indexes.set(holder, new Map(holder.map((unit, index): [unknown, number] => [idOf(unit), index]).reverse()))
  }
  const known = indexes.get(holder)
  if (known) return known.get(id)
  if (holder.length > SHORT_ROSTER) indexes.set(holder, null)
  const index = holder.findIndex((unit) => idOf(unit) === id)
  return index < 0 ? undefined : index
}
