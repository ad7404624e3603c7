import { z } from 'zod'
import { MOVEMENT_TYPES, STATUSES, TEAMS } from '../../components/definitions/vocabulary.ts'
import { effectsSchema } from './effect-schema.ts'
import { offHandSchema, wornSchema } from './entry-schemas.ts'
import { AMOUNT, cellSchema, decimalField, idField, nameField, ROUNDS, unitIdSchema, wholeField } from './fields.ts'
import { LIMITS } from './limits.ts'
import { someStatsSchema, statTableSchema } from './stat-schemas.ts'

export const UNIT_DEFAULTS = { class: 'warrior', level: 1, ai: 'aggressive' } as const

const statusSchema = z.strictObject({
  type: nameField(STATUSES, 'statuses').describe('The status'),
  turns: wholeField('Turns that it lasts; a round has two', [1, 20], ROUNDS),
})

const gearId = idField('gear', 'A weapon or item')
const usesLeft = wholeField('The uses that it has left; left out, all', [1, 60], [1, LIMITS.amount]).optional()
const carriedSchema = z
  .union([gearId, z.strictObject({ id: gearId, uses: usesLeft })])
  .meta({ expected: 'the id of a weapon or item, or { id, uses }' })

export const unitSchema = z.strictObject({
  id: unitIdSchema.describe('What paths, commands and the log call it'),
  team: z.enum(TEAMS).describe("Allies take their turns under AI, after the player's units"),
  at: cellSchema.describe('The cell that it starts on'),
  class: idField('classes', 'Gives what the unit leaves out').default(UNIT_DEFAULTS.class),
  level: wholeField('Decides class skills and EXP; at most `tuning.maxLevel`', [1, 30], ROUNDS).default(
    UNIT_DEFAULTS.level,
  ),
  exp: wholeField('The EXP that it starts with', [0, 99], [0, 2 ** 30]).optional(),
  ai: idField('ais', 'How it fights under AI').default(UNIT_DEFAULTS.ai),
  name: z.string().optional().describe('A name to show'),
  stats: someStatsSchema.optional().describe("Each replaces the class's"),
  growthRates: statTableSchema("Each replaces the class's", [0, 150]),
  movementType: nameField(MOVEMENT_TYPES, 'movementTypes').optional().describe("Replaces the class's"),
  weapon: idField('weapons', "The weapon in hand; left out, the class's; null, none").nullable().optional(),
  weaponUses: usesLeft.describe('The uses that the weapon in hand has left; left out, all'),
  offHand: offHandSchema.optional().describe("What it holds in the off hand; left out, the class's"),
  inventory: z
    .array(carriedSchema)
    .optional()
    .describe('Spare weapons, items and armor; with what it wields and wears, at most `tuning.maxInventorySlots`'),
  armor: wornSchema.describe("What it wears, which it carries too; left out, the class's"),
  skills: z.array(idField('skills', 'A skill')).max(LIMITS.skillsPerUnit).optional().describe("Replace the class's"),
  deck: z.array(idField('cards', 'A card')).max(LIMITS.deckCards).optional().describe('Cards drawn in exchanges'),
  moveRate: decimalField(
    'Terrain cost walked in a second; left out, `movement / tuning.movementSeconds`; 0 never moves',
    [0, 14],
    0.1,
    AMOUNT,
  ).optional(),
  isLord: z.boolean().optional().describe('Whether `seize` and `lordDies` mean this unit'),
  currentHp: wholeField('The HP that it starts with; left out, all', [1, 100], [1, LIMITS.amount]).optional(),
  statuses: z.array(statusSchema).optional().describe('Statuses that it starts with'),
  arrives: z
    .strictObject({
      round: wholeField('The round in which it enters', [1, 20], ROUNDS).optional(),
      event: z.literal(true).optional().describe('It enters when an `arrive` action names it'),
    })
    .refine(({ round, event }) => (round ?? event) !== undefined, 'needs a "round", or "event": true')
    .optional()
    .describe('Makes it a reinforcement'),
  drops: z
    .array(idField('gear', 'A weapon or item'))
    .max(LIMITS.inventorySlots)
    .optional()
    .describe('What its killer gets'),
  leash: wholeField('How far from its start the AI may take it; left out, anywhere', [0, 20]).optional(),
  effects: effectsSchema,
  outlived: z.array(unitIdSchema).optional().describe("For a party's member: those who have fallen, and so stay out"),
})
