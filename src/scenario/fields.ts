// The building blocks of the schema. What they note in a field's metadata feeds the pane and the reference page.
import { z } from 'zod'
import { LIMITS } from './limits.ts'

export type Span = readonly [min: number, max: number]

export interface FieldNotes {
  readonly description?: string
  /** A comfortable range for a slider; the schema's own bounds are the limit. */
  readonly min?: number
  readonly max?: number
  readonly step?: number
  /** Where the legal values of an id come from: a catalogue's name, `gear`, `units` or `ais`. */
  readonly names?: string
  /** What to call the legal values in an error, where the schema's shape doesn't say it well. */
  readonly expected?: string
  /** What an optional number counts as when it is left out. */
  readonly whenUnset?: number
  /** Accepted and kept, but no rule reads it. */
  readonly unread?: boolean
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

export const describedFields = {
  name: z.string().optional().describe('A name to show'),
  description: z.string().optional().describe('Words for people'),
}
