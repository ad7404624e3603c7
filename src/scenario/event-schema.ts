import { z } from 'zod'
import { OCCASIONS } from '../../components/definitions/chapter.ts'
import { RULE_LIMITS } from '../../components/definitions/rules-spec.ts'
import { SIDES } from '../../components/definitions/vocabulary.ts'
import { cellsSchema, ID_PATTERN, ROUNDS, unitIdSchema, wholeField } from './fields.ts'
import { LIMITS } from './limits.ts'
import { actionSchema, expression } from './rules-schema.ts'

const unit = unitIdSchema.meta({ names: 'units' }).optional()

export const eventSchema = z.strictObject({
  name: z
    .string()
    .regex(ID_PATTERN)
    .optional()
    .meta({ expected: 'text on one line', description: 'A name for the log' }),
  on: z.enum(OCCASIONS).describe('What sets it off'),
  round: wholeField('For `round`: which; left out, every one', [1, 30], ROUNDS).optional(),
  side: z.enum(SIDES).optional().describe("For `round`: whose phase it opens; left out, the player's"),
  at: cellsSchema.optional().describe('The cell or cells where it happens'),
  unit: unit.describe('Who `self` has to be; left out, anyone'),
  target: unit.describe('Who `foe` has to be, such as the one talked to'),
  if: expression('It happens only if this holds'),
  chance: expression('Percent chance that it happens'),
  once: z.boolean().optional().describe('Whether it happens only the first time'),
  do: z.array(actionSchema).min(1).max(RULE_LIMITS.parts).describe('What then happens, in order'),
})

export const eventsSchema = z.array(eventSchema).max(LIMITS.events)
