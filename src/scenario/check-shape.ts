// Holds a value to a schema and words zod's issues for people.
import { z } from 'zod'
import { expectation } from './expectation.ts'
import type { Reporter } from './problem-list.ts'
import { branchFor, fieldOf, keysOf, optionsOf, type Schema, schemaAt } from './schema-walk.ts'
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
  const result = schema.safeParse(value)
  if (result.success) return result.data
  reportIssues(result.error.issues, schema, value, keys, problems)
  const sound = Object.entries<Schema>(schema.shape).flatMap(([key, field]) => {
    const parsed = soundPart(field, own(value, key))
    return parsed === undefined ? [] : [[key, parsed]]
  })
  return Object.fromEntries(sound)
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
