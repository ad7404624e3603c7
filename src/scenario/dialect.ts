// The scenario's schema, widened to take a rule set's own names. A part says what it takes in its `widens` note.
import { z } from 'zod'
import type { FieldHolder, FieldValue } from '../../components/definitions/rules-spec.ts'
import { BUILT_IN_RULES } from '../content/rules.ts'
import { movementCostField } from './entry-schemas.ts'
import { type FieldNotes, scalarField } from './fields.ts'
import { type OwnNames, ownNamesOf } from './own-names.ts'
import { scenarioSchema } from './scenario-schema.ts'
import type { Schema } from './schema-walk.ts'
import { statChangeField } from './stat-schemas.ts'

/** Gives the schema for a rule set. It is the same one if the rule set adds nothing to it. */
type Widen = <Part extends Schema>(schema: Part) => Part

const NOUNS: Readonly<Record<FieldHolder, string>> = {
  stats: 'stat',
  weapons: 'field',
  classes: 'field',
  terrain: 'field',
}

function addedFields(names: OwnNames, widens: FieldNotes['widens']): (readonly [string, z.ZodType])[] {
  const isNumber = ([, initial]: readonly [string, FieldValue]): boolean => typeof initial === 'number'
  switch (widens) {
    case 'stats':
    case 'weapons':
    case 'classes':
    case 'terrain':
      return names.fields[widens].map(([name, initial]) => [
        name,
        scalarField(initial).meta({ description: `An own ${NOUNS[widens]} of the rules`, own: widens }),
      ])
    case 'statChanges':
      return names.fields.stats.filter(isNumber).map(([name]) => [name, statChangeField(name)])
    case 'statTable':
      return names.fields.stats.filter(isNumber).map(([name]) => [name, z.number().optional()])
    case 'movementCost':
      return names.movementTypes.map((type) => [type, movementCostField(type).optional()])
    case 'passable':
      return names.movementTypes.map((type) => [
        type,
        z.boolean().optional().describe(`Whether ${type} units can enter`),
      ])
    default:
      return []
  }
}

function addedOptions(names: OwnNames, widens: FieldNotes['widens']): readonly string[] {
  if (widens === 'weaponTypes' || widens === 'movementTypes' || widens === 'statuses') return names[widens]
  return widens === 'statNames' ? addedFields(names, 'statTable').map(([name]) => name) : []
}

/** What differs in the definition of the widened schema; or nothing, if it is the same. */
function changesTo(schema: Schema, names: OwnNames, widen: Widen): object | false {
  const { widens }: FieldNotes = { ...z.globalRegistry.get(schema) }
  const changed = (key: string, part: Schema): object | false => widen(part) !== part && { [key]: widen(part) }
  if (schema instanceof z.ZodEnum) {
    const added = addedOptions(names, widens)
    return added.length > 0 && { entries: z.enum([...schema.options.map(String), ...added]).def.entries }
  }
  if (schema instanceof z.ZodObject) {
    const shape = Object.entries<Schema>(schema.shape)
    const fields = [...shape.filter(([, part]) => widen(part) !== part), ...addedFields(names, widens)]
    const widened = fields.map(([key, part]) => [key, widen(part)])
    return fields.length > 0 && { shape: Object.fromEntries([...shape, ...widened]) }
  }
  if (schema instanceof z.ZodUnion)
    return schema.options.some((part) => widen(part) !== part) && { options: schema.options.map(widen) }
  if (schema instanceof z.ZodArray) return changed('element', schema.element)
  if (schema instanceof z.ZodRecord) return changed('valueType', schema.valueType)
  const wraps =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault
  return wraps && changed('innerType', schema.unwrap())
}

function widenerOf(names: OwnNames): Widen {
  // No part of these schemas depends on them.
  const { rules, events } = scenarioSchema.shape
  const done = new WeakMap<Schema, Schema>([rules, events].map((schema) => [schema, schema]))
  const widen: Widen = <Part extends Schema>(schema: Part): Part => {
    if (!done.has(schema)) {
      const changes = changesTo(schema, names, widen)
      const def = changes && z.core.util.mergeDefs(schema._zod.def, changes)
      // With the original as its parent, it has the same notes.
      done.set(schema, def ? z.core.util.clone(schema, def, { parent: true }) : schema)
    }
    return done.get(schema) as Part
  }
  return widen
}

function keyOf({ fields, ...lists }: OwnNames): string {
  const typed = Object.values(fields).map((named) => named.map(([name, initial]) => [name, typeof initial]))
  return JSON.stringify([lists, typed])
}

/** How a scenario is written under some rules. Those with the same own names, of the same types, share one. */
export interface Dialect {
  readonly names: OwnNames
  readonly widen: Widen
}

export const BUILT_IN_DIALECT: Dialect = { names: ownNamesOf(undefined), widen: (schema) => schema }

const MOST_KEPT: number = 16
const BUILT_IN_KEY: string = keyOf(BUILT_IN_DIALECT.names)
const kept = new Map<string, Dialect>()

/** The rules need not have been checked. */
export function dialectOf(rules: unknown): Dialect {
  if (rules === undefined || rules === BUILT_IN_RULES) return BUILT_IN_DIALECT
  const names = ownNamesOf(rules)
  const key = keyOf(names)
  if (key === BUILT_IN_KEY) return BUILT_IN_DIALECT
  const dialect = kept.get(key) ?? { names, widen: widenerOf(names) }
  if (!kept.has(key) && kept.size === MOST_KEPT) kept.clear()
  kept.set(key, dialect)
  return dialect
}
