import { z } from 'zod'
import type { EventSpec } from '../../components/definitions/chapter.ts'
import type { FieldValue, RulesSpec } from '../../components/definitions/rules-spec.ts'
import { COMMANDERS } from '../../components/definitions/vocabulary.ts'
import { cardSchema } from './card-schema.ts'
import { armorSchema, classSchema, itemSchema, skillSchema, terrainSchema, weaponSchema } from './entry-schemas.ts'
import { eventsSchema } from './event-schema.ts'
import { unitIdSchema } from './fields.ts'
import { LIMITS } from './limits.ts'
import { mapSchema } from './map-schema.ts'
import { defeatSchema, victorySchema } from './objective-schemas.ts'
import { rulesSchema } from './rules-schema.ts'
import { tuningSchema } from './tuning-schema.ts'
import { unitSchema } from './unit-schema.ts'
import type { Fields } from './values.ts'

export const CATALOGUE_NAMES = ['terrain', 'weapons', 'armor', 'items', 'skills', 'classes', 'cards'] as const
export type CatalogueName = (typeof CATALOGUE_NAMES)[number]

export function isCatalogueName(key: unknown): key is CatalogueName {
  return CATALOGUE_NAMES.some((name) => name === key)
}

export const headSchema = z.strictObject({
  $schema: z.string().optional().describe('Where an editor finds the JSON Schema'),
  version: z.literal(1).default(1).describe('The version of the format'),
  name: z.string().default('Untitled').describe('A name to show'),
  seed: z
    .union([z.string(), z.number().transform(String)])
    .default('1')
    .meta({ description: 'The same seed gives the same battle', expected: 'text or a number' }),
  melee: z
    .enum(['timeline', 'classic'])
    .default('timeline')
    .describe('Whether adjacent melee fighters open an exchange, or strike and counter'),
  weather: z
    .enum(['clear', 'rain', 'fog', 'snow'])
    .default('clear')
    .describe('Under the built-in rules, rain costs bows hit; under `sight.fog`, fog and snow shorten sight'),
  sight: z
    .strictObject({
      lineOfSight: z.boolean().default(false).describe('Whether terrain with `blocksSight` stops shots and sight'),
      fog: z.boolean().default(false).describe('Whether a side sees only what its units see'),
    })
    .optional()
    .describe('What blocks and hides; left out, nothing does'),
  commanders: z
    .strictObject({
      player: z.enum(COMMANDERS).default('standard').describe('How well the AI plays the player side and its allies'),
      enemy: z.enum(COMMANDERS).default('standard').describe('How well the AI plays the enemy side'),
    })
    .prefault({})
    .describe('How well each side is played'),
  victory: z
    .array(victorySchema)
    .prefault([{ type: 'rout' }])
    .describe('Any one of these wins'),
  defeat: z
    .array(defeatSchema)
    .prefault([{ type: 'allUnitsDie' }])
    .describe('Any one of these loses'),
  absent: z
    .array(unitIdSchema)
    .optional()
    .describe("Ids that objectives and events may name though no unit has them, such as a party's fallen"),
})

/** `RulesInput` says its type far more briefly. */
const anyRules: z.ZodType = rulesSchema
const anyEvents: z.ZodType = eventsSchema

/**
 * The whole scenario, with its catalogue entries complete. Validation takes it a section at a time, so that a fault in
 * one hides none in another; paths, the pane and the generated files walk it whole.
 */
export const scenarioSchema = headSchema.extend({
  extends: z
    .union([z.string(), z.array(z.string()).max(LIMITS.bases)])
    .optional()
    .meta({
      description:
        "What it is laid over: a shipped rule set's name, a file, or a list of them, of which the later wins",
      expected: "a rule set's name, a file, or a list of them",
    }),
  map: mapSchema.describe('The board'),
  units: z.array(unitSchema).describe('Everyone who fights, in the order in which the AI moves them'),
  terrain: z.record(z.string(), terrainSchema).optional().describe('Kinds of terrain, by id'),
  weapons: z.record(z.string(), weaponSchema).optional().describe('Weapons and staves, by id'),
  armor: z.record(z.string(), armorSchema).optional().describe('Pieces of armor, by id'),
  items: z.record(z.string(), itemSchema).optional().describe('Consumable items, by id'),
  skills: z.record(z.string(), skillSchema).optional().describe('Skills, by id'),
  classes: z.record(z.string(), classSchema).optional().describe('Classes, by id'),
  cards: z.record(z.string(), cardSchema).optional().describe('Cards for exchanges, by id'),
  events: anyEvents.optional().describe('What happens in a round, on a cell, at a death or in a talk'),
  tuning: tuningSchema.optional().describe('The constants of the rules'),
  rules: anyRules.optional().describe('Own formulas, effects, statuses and fields'),
})

type Overrides<Value> = Value extends readonly (infer Item)[]
  ? readonly Item[]
  : Value extends object
    ? { readonly [Name in keyof Value]?: Overrides<Value[Name]> | null }
    : Value

type DeepReadonly<Value> = Value extends object ? { readonly [Name in keyof Value]: DeepReadonly<Value[Name]> } : Value

/** With a rule set's own fields, here or one level in, as among its stats. */
type Open<Value> = Value | ({ readonly [Name in keyof Value]: Value[Name] | (Value[Name] & Fields) } & Fields)

type Complete = z.input<typeof scenarioSchema>
type EntryInput<Name extends CatalogueName> = Overrides<DeepReadonly<NonNullable<Complete[Name]>[string]>> & {
  readonly replace?: boolean
} & (Name extends 'classes' ? { readonly stats?: UnitInput['stats'] } : unknown)

type WrittenUnit = DeepReadonly<z.input<typeof unitSchema>>

/** A unit as people write it. */
export type UnitInput = Omit<WrittenUnit, 'stats'> & {
  readonly stats?: WrittenUnit['stats'] | (WrittenUnit['stats'] & Readonly<Record<string, FieldValue | undefined>>)
}

/** Rules as people write them: each part replaces the built-in one of its name, or is added. */
export type RulesInput = Partial<Omit<RulesSpec, 'fields' | 'formulas'>> & {
  readonly [Name in 'fields' | 'formulas']?: Partial<RulesSpec[Name]>
}

/** A scenario as people write it: only `map` and `units` are required, and an entry may override a built-in in part. */
export type ScenarioInput = DeepReadonly<Omit<Complete, CatalogueName | 'units' | 'rules' | 'events'>> & {
  readonly events?: readonly EventSpec[]
  readonly units: readonly UnitInput[]
  readonly rules?: RulesInput
} & {
  readonly [Name in CatalogueName]?: Readonly<Record<string, Open<EntryInput<Name>>>>
}
