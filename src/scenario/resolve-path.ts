// Turns a path into keys. Ids may hold dots, so where one is expected the path is matched against those that exist.
import { z } from 'zod'
import { CATALOGUE_KINDS } from './catalogue-kinds.ts'
import { ScenarioError } from './scenario-error.ts'
import { isCatalogueName, scenarioSchema } from './scenario-schema.ts'
import { branchFor, childSchema, keysOf, type Schema } from './schema-walk.ts'
import { childOf, isFields, isList, type Key } from './values.ts'
import { show, unknownName } from './wording.ts'

export interface Place {
  readonly keys: readonly Key[]
  readonly schema: Schema
}

interface Cursor extends Place {
  readonly value: unknown
}

/** Why a path leads nowhere. */
type Dead = string

/**
 * @param mayAdd whether the path may end in a catalogue entry, legend character or list item that doesn't exist yet.
 * @throws {ScenarioError} when it names nothing.
 */
export function resolvePath(scenario: unknown, path: string, mayAdd: boolean = false): Place {
  const found =
    typeof path === 'string' && path !== ''
      ? walk({ keys: [], schema: scenarioSchema, value: scenario }, path.split('.'), mayAdd)
      : `a path must be text such as "tuning.critMultiplier", not ${show(path)}`
  if (typeof found !== 'string') return found
  throw new ScenarioError([{ path: typeof path === 'string' ? path : '', keys: [], message: found }])
}

function walk(at: Cursor, parts: readonly string[], mayAdd: boolean): Cursor | Dead {
  if (parts.length === 0) return at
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
  const known = keysOf(at.schema, at.value)
  const fault = known.length > 0 ? unknownName('key', part, known) : `${show(at.keys.at(-1))} has no part ${show(part)}`
  return enter(at, key, rest, mayAdd) ?? fault
}

function enter(at: Cursor, key: Key, rest: readonly string[], mayAdd: boolean): Cursor | Dead | undefined {
  const schema = childSchema(at.schema, key, at.value)
  return schema && walk({ keys: [...at.keys, key], schema, value: childOf(at.value, key) }, rest, mayAdd)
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
  return (isNew && enter(at, parts.join('.'), [], mayAdd)) || unknownName(noun, parts[0], ids)
}

function keyOfId(holder: unknown, id: string): Key | undefined {
  if (!isList(holder)) return childOf(holder, id) === undefined ? undefined : id
  const index = holder.findIndex((unit) => typeof unit === 'object' && unit !== null && 'id' in unit && unit.id === id)
  return index < 0 ? undefined : index
}
