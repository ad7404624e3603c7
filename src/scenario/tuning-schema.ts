import { z } from 'zod'
import type { Constant, NumberConstant } from '../../components/definitions/constant.ts'
import { TUNING_CONSTANTS, type Tuning } from '../../components/definitions/tuning.ts'
import { decimalField, unread, wholeField } from './fields.ts'
import { LIMITS } from './limits.ts'
import { own } from './values.ts'

const SPECIAL_LIMITS: Readonly<Record<string, number>> = {
  roundLimit: LIMITS.rounds,
  maxLevel: LIMITS.rounds,
  maxInventorySlots: LIMITS.inventorySlots,
}

/** Fractions and percentages multiply amounts, so they get the lower limit. */
function limitOf(name: string, constant: NumberConstant): number {
  const multiplies = constant.step !== 1 || name.endsWith('Percent')
  return own(SPECIAL_LIMITS, name) ?? Math.max(constant.max, multiplies ? LIMITS.multiplier : LIMITS.amount)
}

function constantSchema(name: string, constant: Constant): z.ZodType {
  if (constant.kind === 'flag') return z.boolean().default(constant.initial).describe(constant.about)
  if (constant.kind === 'choice') return z.enum(constant.options).default(constant.initial).describe(constant.about)
  const { about, min, max, step, initial } = constant
  const limit = [min, limitOf(name, constant)] as const
  const field = step === 1 ? wholeField(about, [min, max], limit) : decimalField(about, [min, max], step, limit)
  return field.default(initial)
}

type TuningShape = { [Name in keyof Tuning]: z.ZodDefault<z.ZodType<Tuning[Name], Tuning[Name]>> }

// The table that gives the Tuning type its keys gives the shape its keys too.
const shape = Object.fromEntries(
  Object.entries(TUNING_CONSTANTS).map(([name, constant]) => [name, constantSchema(name, constant)]),
) as TuningShape

export const tuningSchema = z.strictObject({
  ...shape,
  // The genre's constants for what happens between battles.
  maxPartySize: unread(z.number()),
  maxDeploySize: unread(z.number()),
  saveVersion: unread(z.string()),
  numSaveSlots: unread(z.number()),
})
