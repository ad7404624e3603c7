// Tables of the fields of a schema.
import { z } from 'zod'
import { effectsSchema } from '../../src/scenario/effect-schema.ts'
import { describedFields } from '../../src/scenario/fields.ts'
import { type Field, fieldOf, optionsOf, type Schema } from '../../src/scenario/schema-walk.ts'
import { isFields, isList } from '../../src/scenario/values.ts'
import { code, table, terse } from './markdown.ts'
import { valuesOf } from './value-kinds.ts'

export type Shape = Readonly<Record<string, Schema>>

/** Many kinds of entry have these, so they are described once. */
export const COMMON_FIELDS: Shape = { ...describedFields, effects: effectsSchema }

function isCommon(name: string, schema: Schema): boolean {
  return COMMON_FIELDS[name] === schema
}

/** Nested fields go under dotted names, and those that are alike share a row. */
export function fieldTable(shape: Shape, nested: boolean = true): string {
  const common = shape === COMMON_FIELDS ? [] : Object.keys(shape).filter((name) => isCommon(name, shape[name]))
  const fields = Object.entries(shape).flatMap(([name, schema]) =>
    common.includes(name) ? [] : flatten(name, schema, nested),
  )
  const rows: string[][] = []
  for (const [name, field] of fields.filter(([, { notes }]) => !notes.unread)) {
    const cells = [valuesOf(field) + defaultOf(field), field.notes.description ?? '']
    const alike = rows.find((row) => String(row.slice(1)) === String(cells))
    if (alike) alike[0] += `, ${code(name)}`
    else rows.push([code(name), ...cells])
  }
  const unread = fields.filter(([, field]) => field.notes.unread).map(([name]) => name)
  const notes = [
    common.length > 0 && `Also ${common.map(code).join(', ')}.`,
    unread.length > 0 && `Kept, but read by no rule: ${unread.map(code).join(', ')}.`,
  ]
  return [table(['field', 'values', 'meaning'], rows), notes.filter(Boolean).join(' ')].filter(Boolean).join('\n\n')
}

function flatten(name: string, schema: Schema, nested: boolean): [string, Field][] {
  const field = fieldOf(schema)
  const listed = field.core instanceof z.ZodArray ? fieldOf(field.core.element).core : undefined
  const holder = listed ?? field.core
  const isCommonList = schema !== effectsSchema && listed === effectsSchema.unwrap().element
  if (!nested || !(holder instanceof z.ZodObject) || field.notes.title !== undefined || isCommonList)
    return [[name, field]]
  if (field.notes.widens === 'movementCost' || field.notes.widens === 'passable') {
    const foot = fieldOf(holder.shape.foot)
    const description = foot.notes.description?.replace('foot units', 'units of that movement type')
    return [[`${name}.<type>`, { ...foot, notes: { ...foot.notes, description } }]]
  }
  const prefix = listed ? `${name}.N` : name
  const parts = Object.entries<Schema>(holder.shape).flatMap(([key, part]) => flatten(`${prefix}.${key}`, part, nested))
  return field.optional || field.notes.description ? [[name, field], ...parts] : parts
}

function defaultOf({ fallback, optional, notes }: Field): string {
  const given = fallback ?? notes.whenUnset
  if (given === undefined) return optional || fallback === null ? '' : ' (required)'
  return isFields(given) || given === false || (isList(given) && given.length === 0) ? '' : ` (${code(terse(given))})`
}

/** One row for each type of a tagged union, without the fields that all share. One that comes again is only named. */
export function variantTable(union: Schema, shared: Shape = {}): string {
  const { core } = fieldOf(union)
  const variants = core instanceof z.ZodUnion ? core.options.map(fieldOf) : []
  const firstToHave = new Map<string, string>()
  const rows = variants.map(({ core: variant, notes }) => {
    const { type: tag, ...parts }: Shape = variant instanceof z.ZodObject ? variant.shape : {}
    const type = code(String(optionsOf(tag)?.[0]))
    const fresh: string[] = []
    const repeated = new Map<string, string[]>()
    for (const [name, schema] of Object.entries(parts).filter(([each]) => !Object.hasOwn(shared, each))) {
      const text = variantField(name, fieldOf(schema))
      const first = firstToHave.get(text)
      if (first === undefined) fresh.push(text)
      else repeated.set(first, [...(repeated.get(first) ?? []), code(name)])
      firstToHave.set(text, first ?? type)
    }
    const named = Array.from(repeated, ([first, names]) => `${names.join(', ')} as in ${first}`)
    return [type, notes.description ?? '', [...named, ...fresh].join('<br>')]
  })
  return table(['type', 'meaning', 'fields'], rows)
}

function variantField(name: string, field: Field): string {
  const about = field.notes.description ? `. ${field.notes.description}` : ''
  return `${code(name)}: ${valuesOf(field)}${defaultOf(field)}${about}`
}
