import { z } from 'zod'
import { STATS, type StatBlock, type StatName } from '../../components/definitions/vocabulary.ts'
import { AMOUNT, type FieldNotes, SIGNED, type Span, wholeField } from './fields.ts'
import { LIMITS } from './limits.ts'

interface StatNotes {
  readonly about: string
  readonly slider: Span
  readonly limit: Span
}

const STAT_NOTES: Readonly<Record<StatName, StatNotes>> = {
  hp: { about: 'Max HP', slider: [1, 100], limit: [1, LIMITS.amount] },
  strength: { about: 'Adds to physical damage', slider: [0, 30], limit: SIGNED },
  magic: { about: 'Adds to magical damage and to healing', slider: [0, 30], limit: SIGNED },
  skill: { about: 'Adds to hit and crit', slider: [0, 30], limit: SIGNED },
  speed: { about: 'Adds to turn time and evasion; a large lead strikes twice', slider: [0, 30], limit: SIGNED },
  luck: { about: 'Adds to hit and evasion, and lowers crit taken', slider: [0, 30], limit: SIGNED },
  defense: { about: 'Lowers physical damage taken', slider: [0, 30], limit: SIGNED },
  resistance: { about: 'Lowers magical damage taken', slider: [0, 30], limit: SIGNED },
  movement: { about: 'Terrain cost walked in `tuning.movementSeconds`', slider: [0, 15], limit: AMOUNT },
  acuity: { about: 'Awareness of foes other than its primary, in an exchange', slider: [0, 10], limit: SIGNED },
}

type StatsSchema<Field extends z.ZodType> = z.ZodObject<Record<StatName, Field>, z.core.$strict>

function statsSchema<Field extends z.ZodType>(
  widens: FieldNotes['widens'],
  field: (name: StatName) => Field,
): StatsSchema<Field> {
  const shape = Object.fromEntries(STATS.map((name) => [name, field(name)])) as Record<StatName, Field>
  return z.strictObject(shape).meta({ title: 'stats', widens })
}

function statField(name: StatName): z.ZodNumber {
  return wholeField(STAT_NOTES[name].about, STAT_NOTES[name].slider, STAT_NOTES[name].limit)
}

export function statChangeField(name: string): z.ZodOptional<z.ZodNumber> {
  return wholeField(`Change to ${name}`, [-10, 10], SIGNED).optional()
}

/** The stats of a class that leaves them out. */
const PLAIN_STATS: StatBlock = {
  hp: 45,
  strength: 5,
  magic: 5,
  skill: 5,
  speed: 5,
  luck: 3,
  defense: 3,
  resistance: 3,
  movement: 5,
  acuity: 5,
}

export const baseStatsSchema = statsSchema('stats', (name) => statField(name).default(PLAIN_STATS[name]))
export const someStatsSchema = statsSchema('stats', (name) => statField(name).optional())
export const statChangesSchema = statsSchema('statChanges', statChangeField)

/** Any number is legal, as data tables hold fractions and huge caps. */
export function statTableSchema(
  description: string,
  [min, max]: Span,
): z.ZodOptional<StatsSchema<z.ZodOptional<z.ZodNumber>>> {
  const table = statsSchema('statTable', (name) =>
    z
      .number()
      .optional()
      .meta({ description: `For ${name}`, min, max, step: 1 }),
  )
  return table.optional().meta({ description, growth: true })
}
