// Uses of effects. The params of a plugin's are its own affair, so each takes its kind from the value that it has.
import { z } from 'zod'

const MOST_EFFECTS = 16

const paramSchema = z.union([z.number(), z.string(), z.boolean()])
const description = "A param of a plugin's effect"
const fractionSchema = z.number().meta({ description, min: 0, max: 1, step: 0.01 })
const amountSchema = z.number().meta({ description, min: 0, max: 100, step: 1 })
const flagSchema = z.boolean().meta({ description })

export const effectSchema = z
  .object({
    type: z.string().meta({
      description: "The effect's name; the other fields are its params: numbers, texts or flags",
      names: 'effects',
    }),
  })
  .catchall(paramSchema)

export const effectsSchema = z
  .array(effectSchema)
  .max(MOST_EFFECTS)
  .optional()
  .describe("The effects that it has: the rules', or [plugins'](plugins.md#effects)")

/** Undefined for a param that the effect wasn't given, so that a misspelt path is refused. */
export function paramSchemaFor(value: unknown): z.ZodType | undefined {
  if (typeof value === 'number') return Math.abs(value) < 1 && value !== 0 ? fractionSchema : amountSchema
  if (typeof value === 'boolean') return flagSchema
  return value === undefined ? undefined : paramSchema
}
