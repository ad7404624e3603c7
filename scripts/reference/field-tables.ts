// Tables of the fields of a schema.
import { z } from 'zod'
import { expectation } from '../../src/scenario/expectation.ts'
import { type Field, fieldOf, optionsOf, type Schema } from '../../src/scenario/schema-walk.ts'
import { isFields } from '../../src/scenario/values.ts'
import { code, table, terse } from './markdown.ts'

const ID_OF: Readonly<Record<string, string>> = {
  terrain: 'a terrain id',
  weapons: 'a weapon id',
  offHands: '"shield", or a weapon id',
  armor: 'an armor id',
  gear: 'a weapon, item or armor id',
  skills: 'a skill id',
  classes: 'a class id',
  cards: 'a card id',
  units: 'a unit id',
  statuses: "a status's name",
  ais: "an AI's name",
}

export type Shape = Readonly<Record<string, Schema>>

/** Nested fields are listed under dotted names; those that no rule reads follow in one sentence. */
export function fieldTable(shape: Shape, nested: boolean = true): string {
  const fields = Object.entries(shape).flatMap(([name, schema]) => flatten(name, schema, nested))
  const rows = fields
    .filter(([, field]) => !field.notes.unread)
    .map(([name, field]) => [code(name), valuesOf(field), defaultOf(field), field.notes.description ?? ''])
  const unread = fields.filter(([, field]) => field.notes.unread).map(([name]) => code(name))
  const fieldsTable = table(['field', 'values', 'default', 'meaning'], rows)
  return unread.length === 0
    ? fieldsTable
    : `${fieldsTable}\n\nAccepted and kept, but read by no rule: ${unread.join(', ')}.`
}

function flatten(name: string, schema: Schema, nested: boolean): [string, Field][] {
  const field = fieldOf(schema)
  const listed = field.core instanceof z.ZodArray ? fieldOf(field.core.element).core : undefined
  const holder = listed ?? field.core
  if (!nested || !(holder instanceof z.ZodObject) || field.notes.title !== undefined) return [[name, field]]
  const prefix = listed ? `${name}.N` : name
  const parts = Object.entries<Schema>(holder.shape).flatMap(([key, part]) => flatten(`${prefix}.${key}`, part, nested))
  return field.optional || field.notes.description ? [[name, field], ...parts] : parts
}

function valuesOf(field: Field): string {
  const { core, notes, nullable } = field
  const orNull = nullable ? ', or null' : ''
  if (notes.title === 'stats') return 'any of the [stats](#stats)'
  if (notes.title === 'formulas') return 'an expression for any of the [formulas](#formulas)'
  if (notes.scalar === 'expression') return 'an expression'
  if (notes.names !== undefined) return ID_OF[notes.names] + orNull
  if (core instanceof z.ZodArray) {
    const item = valuesOf(fieldOf(core.element))
    if (item.startsWith('an object')) return 'a list of objects'
    return item === 'text' ? 'a list of texts' : `a list, each ${item}`
  }
  if (core instanceof z.ZodObject || core instanceof z.ZodRecord) return 'an object'
  const orOwn = notes.widens === undefined ? '' : ", or one of the rules' own"
  return (notes.expected ?? expectation(core)) + orOwn + orNull
}

function defaultOf({ fallback, optional, notes }: Field): string {
  if (fallback !== undefined) return isFields(fallback) ? '' : code(terse(fallback))
  if (notes.whenUnset !== undefined) return code(String(notes.whenUnset))
  return optional ? '' : 'required'
}

/** One row for each type of a tagged union, without the fields that all share. */
export function variantTable(union: Schema, shared: Shape = {}): string {
  const { core } = fieldOf(union)
  const variants = core instanceof z.ZodUnion ? core.options.map(fieldOf) : []
  const rows = variants.map(({ core: variant, notes }) => {
    const { type, ...parts }: Shape = variant instanceof z.ZodObject ? variant.shape : {}
    const fields = Object.entries(parts)
      .filter(([name]) => !Object.hasOwn(shared, name))
      .map(([name, schema]) => variantField(name, fieldOf(schema)))
    return [code(String(optionsOf(type)?.[0])), notes.description ?? '', fields.join('<br>')]
  })
  return table(['type', 'meaning', 'fields'], rows)
}

function variantField(name: string, field: Field): string {
  const fallback = field.fallback === undefined ? '' : `, default ${terse(field.fallback)}`
  const about = field.notes.description ? `. ${field.notes.description}` : ''
  return `${code(name)}: ${valuesOf(field)}${field.optional ? ', optional' : fallback}${about}`
}
