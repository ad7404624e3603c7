// Holds a value to a schema and words zod's issues for people.
import { z } from 'zod'
import { paysToCompile } from './compiled-schemas.ts'
import { expectation } from './expectation.ts'
import { LIMITS } from './limits.ts'
import type { Reporter } from './problem-list.ts'
import { branchFor, childSchema, fieldOf, keysOf, optionsOf, type Schema, schemaAt } from './schema-walk.ts'
import { isFields, isList, type Key, own, valueAt } from './values.ts'
import { count, show, unknownName } from './wording.ts'

/**
 * The parsed value. When it has faults they are reported, and the fields that are sound by themselves are returned,
 * so that the checks which follow can still find their own problems.
 */
export function checkShape<Shape extends z.ZodObject>(
  schema: Shape,
  value: unknown,
  keys: readonly Key[],
  problems: Reporter,
): Partial<z.output<Shape>> {
  if (!isFields(value)) {
    problems.add(keys, mismatch(schema, value))
    return {}
  }
  const whole = checkValue(schema, value, keys, problems)
  if (whole !== undefined) return whole
  const sound = Object.entries<Schema>(schema.shape).flatMap(([key, field]) => {
    const parsed = soundPart(field, own(value, key))
    return parsed === undefined ? [] : [[key, parsed]]
  })
  return Object.fromEntries(sound)
}

/** The parsed value; or undefined, when its faults have been reported. */
export function checkValue<Shape extends Schema>(
  schema: Shape,
  value: unknown,
  keys: readonly Key[],
  problems: Reporter,
): z.output<Shape> | undefined {
  const vast = isVast(value)
  if (vast) stopIfRiddled(schema, value, keys, problems)
  const result = z.safeParse(schema, value, { jitless: !paysToCompile(schema, vast ? Infinity : 1) })
  if (!result.success) reportIssues(result.error.issues, schema, value, keys, problems)
  return result.data
}

const MOST_CHECKED_AT_ONCE = 10_000

function isVast(value: unknown): boolean {
  const pending = [value]
  for (let next = 0; next < pending.length; next++) {
    const holder = pending[next]
    const children = isList(holder) ? holder : isFields(holder) ? Object.keys(holder).map((key) => holder[key]) : []
    if (pending.length + children.length > MOST_CHECKED_AT_ONCE) return true
    pending.push(...children)
  }
  return false
}

/**
 * zod gathers every issue before it returns, which takes minutes for millions. So a vast value is first gone through
 * part by part, and if it has more faults than are ever listed, reporting those ends the validation.
 */
function stopIfRiddled(schema: Schema, value: unknown, keys: readonly Key[], problems: Reporter): void {
  if (z.validate(schema, value)) return
  const found: (readonly [keys: readonly Key[], message: string])[] = []
  checkInParts(schema, value, keys, {
    add(place: readonly Key[], message: string): void {
      if (found.push([place, message]) > LIMITS.problems) for (const fault of found) problems.add(...fault)
    },
  })
}

function checkInParts(schema: Schema, value: unknown, keys: readonly Key[], problems: Reporter): void {
  const branch = branchFor(schema, value)
  if (isList(value) && branch instanceof z.ZodArray) {
    for (const [index, item] of value.entries()) {
      if (!z.validate(branch.element, item)) checkInParts(branch.element, item, [...keys, index], problems)
    }
  } else if (isFields(value) && (branch instanceof z.ZodObject || branch instanceof z.ZodRecord) && isVast(value)) {
    for (const key of Object.keys(value)) {
      const field = childSchema(schema, key, value)
      if (field === undefined) problems.add([...keys, key], unknownName('key', key, keysOf(schema, value)))
      else checkInParts(field, value[key], [...keys, key], problems)
    }
  } else reportIssues(z.safeParse(schema, value).error?.issues ?? [], schema, value, keys, problems)
}

/** A list keeps its sound items in their places, with holes for the others, which `forEach` passes over. */
function soundPart(schema: Schema, value: unknown): unknown {
  const result = z.safeParse(schema, value)
  if (result.success) return result.data
  const { core } = fieldOf(schema)
  if (!(core instanceof z.ZodArray) || !isList(value)) return undefined
  const items: unknown[] = new Array(value.length)
  value.forEach((item, index) => {
    const parsed = z.safeParse(core.element, item)
    if (parsed.success) items[index] = parsed.data
  })
  return items
}

function reportIssues(
  issues: readonly z.core.$ZodIssue[],
  schema: Schema,
  value: unknown,
  keys: readonly Key[],
  problems: Reporter,
): void {
  // One value can break several checks, such as being whole and being in range; one message covers them.
  const mismatched = new Set<string>()
  for (const issue of issues) {
    const inner = issue.path.map((key) => (typeof key === 'number' ? key : String(key)))
    const place = [...keys, ...inner]
    const found = valueAt(value, inner)
    const expected = schemaAt(schema, inner, value)
    if (issue.code === 'custom' || expected === undefined) {
      problems.add(place, issue.message)
    } else if (issue.code === 'unrecognized_keys') {
      for (const key of issue.keys) problems.add([...place, key], unknownName('key', key, keysOf(expected, found)))
    } else if (!mismatched.has(inner.join('.'))) {
      mismatched.add(inner.join('.'))
      const branch = branchFor(expected, found)
      const within =
        issue.code === 'invalid_union' && branch !== fieldOf(expected).core && z.safeParse(branch, found).error
      if (within) reportIssues(within.issues, branch, found, place, problems)
      else problems.add(place, listSizeFault(issue, expected, found) ?? mismatch(expected, found))
    }
  }
}

function listSizeFault(issue: z.core.$ZodIssue, schema: Schema, value: unknown): string | undefined {
  if (!isList(value) || !(fieldOf(schema).core instanceof z.ZodArray)) return undefined
  if (issue.code === 'too_big') return `has ${count(value.length)} entries; the most is ${count(Number(issue.maximum))}`
  return issue.code === 'too_small' ? `has ${value.length} entries; it needs ${issue.minimum} or more` : undefined
}

export function mismatch(schema: Schema, value: unknown): string {
  if (value === undefined) return `is missing; it must be ${expectation(schema)}`
  const options = optionsOf(schema)
  if (typeof value === 'string' && options !== undefined && options.every((option) => typeof option === 'string')) {
    return unknownName('value', value, options)
  }
  return `must be ${expectation(schema)}, not ${show(value)}`
}

/** For a section that names a file, which only the loaders can read. */
export function unloadedFile(name: string): string {
  return `names the file ${show(name)}, which is not read here; load the scenario with loadScenario (or readScenario)`
}
