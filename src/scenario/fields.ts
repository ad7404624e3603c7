// The building blocks of the schema. What they note in a field's metadata feeds the pane and the reference page.
import { z } from 'zod'
import type { FieldHolder, FieldValue } from '../../components/definitions/rules-spec.ts'
import { LIMITS } from './limits.ts'

export type Span = readonly [min: number, max: number]

type WidenedOptions = 'weaponTypes' | 'movementTypes' | 'statuses' | 'statNames'

export interface FieldNotes {
  readonly description?: string
  /** A comfortable range for a slider; the schema's own bounds are the limit. */
  readonly min?: number
  readonly max?: number
  readonly step?: number
  /** Where the legal values of an id come from, as `idsOf` takes it. */
  readonly names?: string
  /** Likewise for the keys of a record. */
  readonly keys?: string
  /** What to call the legal values in an error, where the schema's shape doesn't say it well. */
  readonly expected?: string
  /** What an optional number or flag counts as when it is left out. */
  readonly whenUnset?: number | boolean
  /** Accepted and kept, but no rule reads it. */
  readonly unread?: boolean
  /** Read only where units can gain levels or be promoted. */
  readonly growth?: boolean
  /** A number, a text or a flag, whose control follows from its value; and whether a text is an expression. */
  readonly scalar?: 'value' | 'expression'
  /** Which of a rule set's own names it takes too, as options or as fields. */
  readonly widens?: WidenedOptions | FieldHolder | 'statChanges' | 'statTable' | 'movementCost' | 'passable'
  /** For an own field: where it is declared. */
  readonly own?: FieldHolder
}

export const AMOUNT: Span = [0, LIMITS.amount]
export const SIGNED: Span = [-LIMITS.amount, LIMITS.amount]
export const ROUNDS: Span = [1, LIMITS.rounds]

export function wholeField(description: string, slider: Span, limit: Span = AMOUNT): z.ZodNumber {
  return z.int().min(limit[0]).max(limit[1]).meta({ description, min: slider[0], max: slider[1], step: 1 })
}

export function decimalField(description: string, slider: Span, step: number, limit: Span): z.ZodNumber {
  return z.number().min(limit[0]).max(limit[1]).meta({ description, min: slider[0], max: slider[1], step })
}

export function idField(names: string, description: string): z.ZodString {
  return z.string().meta({ description, names })
}

/** One of the built-in names, or of those that a rule set adds to them. */
export function nameField<Name extends string>(
  builtIn: readonly Name[],
  widens: WidenedOptions,
): z.ZodType<Name | (string & {}), Name | (string & {})> {
  return z.enum(builtIn).meta({ widens })
}

const OWN_NUMBER = z.number().min(SIGNED[0]).max(SIGNED[1]).optional().meta({ scalar: 'value' })
const OWN_TEXT = z.string().optional().meta({ scalar: 'value' })
const OWN_FLAG = z.boolean().optional().meta({ scalar: 'value' })

/** An optional value of the same type as its default. */
export function scalarField(initial: FieldValue): z.ZodType {
  return typeof initial === 'number' ? OWN_NUMBER : typeof initial === 'string' ? OWN_TEXT : OWN_FLAG
}

/** A field of the genre's data tables that is accepted so that they load as they are. */
export function unread<Schema extends z.ZodType>(schema: Schema): z.ZodOptional<Schema> {
  return schema.optional().meta({ unread: true })
}

/** Control characters would break the log's one event a line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it keeps out
export const ID_PATTERN = /^[^\u0000-\u001f\u007f-\u009f]+$/

/** YAML and spreadsheets turn the id `7` into a number. */
export const unitIdSchema = z
  .union([z.string().regex(ID_PATTERN), z.number().transform(String)])
  .meta({ expected: 'text on one line' })

const coordinate = z.int().meta({ expected: 'a whole number' })

export const cellSchema = z.tuple([coordinate, coordinate]).meta({ expected: 'a cell, as [column, row]' })

export const cellsSchema = z
  .union([cellSchema, z.array(cellSchema).min(1).max(LIMITS.eventCells)])
  .meta({ expected: 'a cell, as [column, row], or a list of cells' })

export const describedFields = {
  name: z.string().optional().describe('A name to show'),
  description: z.string().optional().describe('Words for people'),
}
