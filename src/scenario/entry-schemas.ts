// One catalogue entry each, after it has been laid over the built-in entry of the same id.

import { z } from 'zod'
import { LOCKS } from '../../components/definitions/chapter.ts'
import {
  AREA_PATTERNS,
  ARMOR_SLOTS,
  ELEMENTS,
  MOVEMENT_TYPES,
  PASSIVE_CONDITIONS,
  REACHES,
  SKILL_KINDS,
  STATS,
  STATUSES,
  WEAPON_TYPES,
} from '../../components/definitions/vocabulary.ts'
import { effectsSchema } from './effect-schema.ts'
import {
  AMOUNT,
  decimalField,
  describedFields,
  idField,
  nameField,
  ROUNDS,
  SIGNED,
  unread,
  wholeField,
} from './fields.ts'
import { LIMITS } from './limits.ts'
import { baseStatsSchema, statChangesSchema, statTableSchema } from './stat-schemas.ts'
import { own } from './values.ts'

type RangeSchema = z.ZodPrefault<z.ZodObject<Record<'min' | 'max', z.ZodDefault<z.ZodNumber>>, z.core.$strict>>

function rangeSchema(nearest: number): RangeSchema {
  return z
    .strictObject({
      min: wholeField('The nearest target, in cells; 0 is the user', [0, 10]).default(nearest),
      max: wholeField('The farthest target, in cells', [0, 10]).default(1),
    })
    .superRefine(({ min, max }, context) => {
      if (min > max) context.addIssue(`min (${min}) is above max (${max})`)
    })
    .prefault({})
    .describe('How far it reaches, in cells')
}

const indirect = z.boolean().optional().describe('Whether it does without a line of sight')

const listedFields = { ...describedFields, id: unread(z.string()) }
const soldFields = { ...listedFields, category: unread(z.string()), cost: unread(z.number()) }

const reachSchema = z
  .strictObject({
    min: z.enum(REACHES).describe('The closest that it strikes from in an exchange'),
    max: z.enum(REACHES).describe('The farthest that it strikes from'),
    optimal: z.enum(REACHES).describe('Where it strikes best'),
  })
  .superRefine(({ min, max, optimal }, context) => {
    const [nearest, farthest, best] = [min, max, optimal].map((reach) => REACHES.indexOf(reach))
    if (nearest > farthest) context.addIssue(`min (${min}) is beyond max (${max})`)
    else if (best < nearest || best > farthest) context.addIssue(`optimal (${optimal}) is outside ${min} to ${max}`)
  })

export const weaponSchema = z
  .strictObject({
    weaponType: nameField(WEAPON_TYPES, 'weaponTypes').describe(
      'Its place in the triangles; tomes and staves are magical',
    ),
    might: wholeField('Adds to damage', [0, 30], SIGNED).default(0),
    hit: wholeField('Adds to the chance to hit', [0, 150], SIGNED).default(100),
    crit: wholeField('Adds to the chance of a critical hit', [0, 100], SIGNED).default(0),
    range: rangeSchema(1),
    indirect,
    maxDurability: wholeField(
      'Strikes before it breaks; left out, it never does',
      [1, 60],
      [1, LIMITS.amount],
    ).optional(),
    element: z.enum(ELEMENTS).optional().describe("Its place in the magic triangle; left out, its type's"),
    effectiveAgainst: z
      .array(nameField(MOVEMENT_TYPES, 'movementTypes'))
      .optional()
      .describe('Whom its might is multiplied against'),
    forgeBonuses: z
      .strictObject({
        might: wholeField('Extra might, which effectiveness does not multiply', [0, 10], SIGNED).default(0),
        hit: wholeField('Extra hit', [0, 50], SIGNED).default(0),
        crit: wholeField('Extra crit', [0, 50], SIGNED).default(0),
      })
      .optional()
      .describe('What forging has added'),
    healing: z
      .strictObject({
        base: wholeField("HP restored, before the user's magic is added", [0, 40]),
        scaling: unread(z.literal('magic')),
      })
      .optional()
      .describe('Makes it a healing staff'),
    reach: reachSchema
      .optional()
      .describe(
        'Makes it a melee weapon; swords, axes, lances, daggers and maces that strike at range 1 have one by default',
      ),
    twoHanded: z.boolean().optional().describe('Whether its plays take the off hand too'),
    versatile: z
      .strictObject({
        damage: decimalField('Multiplies their damage', [1, 2], 0.05, [0, LIMITS.multiplier]).default(1.25),
        hit: wholeField('Adds to their hit', [-20, 20], SIGNED).default(0),
      })
      .optional()
      .describe('What its strikes gain in an exchange with no play for the off hand'),
    manoeuvrePenalty: decimalField("Multiplies the time of its holder's footwork", [0.5, 2], 0.05, [
      0.01,
      LIMITS.multiplier,
    ])
      .optional()
      .meta({ whenUnset: 1 }),
    effects: effectsSchema,
    ...soldFields,
    weight: unread(z.number()),
    rank: unread(z.string()),
    specialEffect: unread(z.string()),
  })
  .meta({ widens: 'weapons' })

export const armorSchema = z.strictObject({
  slot: z.enum(ARMOR_SLOTS).describe('A unit wears one piece in each'),
  defense: wholeField("Adds to its wearer's", [0, 10], SIGNED).default(0),
  resistance: wholeField("Adds to its wearer's", [0, 10], SIGNED).default(0),
  weight: wholeField("All that is worn above the wearer's strength costs speed", [0, 20]).default(0),
  speedPenalty: wholeField('Speed that it costs besides', [0, 10], SIGNED).default(0),
  effects: effectsSchema,
  ...soldFields,
  setId: unread(z.string()),
})

export const wornSchema = z.array(idField('armor', 'A piece of armor')).max(LIMITS.inventorySlots).optional()

const itemEffectSchema = z
  .strictObject({
    type: z.enum(['heal', 'cureStatus', 'statBoost', 'promote', 'key']).describe('What using it does'),
    opens: z.enum(LOCKS).optional().describe('What a key opens; left out, both'),
    healAmount: wholeField('HP that a heal restores', [0, 60]).optional(),
    fullHeal: z.boolean().optional().describe('Whether a heal restores all HP'),
    cureStatus: nameField(STATUSES, 'statuses').optional().describe('The status that a cure ends; left out, every one'),
    statBoost: statChangesSchema.optional().describe('What a boost adds for the rest of the battle'),
    permanent: z.boolean().optional().describe('Whether a boost outlasts the battle too'),
  })
  .superRefine((effect, context) => {
    if (effect.type === 'heal' && effect.healAmount === undefined && effect.fullHeal !== true) {
      context.addIssue('a heal needs "healAmount", or "fullHeal": true')
    }
    if (effect.type === 'statBoost' && effect.statBoost === undefined) context.addIssue('a boost needs "statBoost"')
  })

export const itemSchema = z.strictObject({
  effect: itemEffectSchema.describe('What it does'),
  uses: wholeField('Times that it can be used', [1, 10], [1, LIMITS.amount]).default(1),
  range: rangeSchema(0),
  indirect,
  validClasses: z.array(idField('classes', 'A class')).optional().describe('The only classes that it promotes'),
  ...soldFields,
})

const duration = wholeField('Rounds that it lasts', [1, 10], ROUNDS).default(1)
const statChangeSchema = z.strictObject({ stats: statChangesSchema.describe('The size of each change'), duration })
const overTimeSchema = z.strictObject({
  base: wholeField("HP a round, scaled by the caster's turn time", [0, 20]),
  rounds: duration,
})

export const skillSchema = z.strictObject({
  type: z
    .enum(['active', 'passive'])
    .default('active')
    .describe(
      'A passive is never used, only held; a skill with only `passiveEffect` or `effects` is passive by default',
    ),
  kind: z.enum(SKILL_KINDS).default('standard').describe('When it can be used and how it is paid for'),
  seconds: wholeField('Seconds that it takes; a free skill takes none', [0, 12]).default(2),
  energy: wholeField('Energy that it costs', [0, 100]).default(0),
  spCost: wholeField('SP that it costs', [0, 100]).default(0),
  cooldown: wholeField('Seconds before it can be used again', [0, 60]).default(0),
  rounds: wholeField('Rounds that a fullRound skill charges for', [1, 5], ROUNDS).default(1),
  cancels: z.boolean().default(false).describe('Whether a reaction voids the standard action that it answers'),
  range: rangeSchema(1),
  indirect,
  aoePattern: z.enum(AREA_PATTERNS).default('single').describe('The shape of its area'),
  aoeSize: wholeField('The radius or length of its area, in cells', [0, 6], [0, LIMITS.mapSide]).default(1),
  friendlyFire: z.boolean().default(false).describe('Whether its harm falls on friends too'),
  damage: z
    .strictObject({
      base: wholeField('Damage before the stat is added', [0, 40]),
      scaling: z.enum(['strength', 'magic']).default('strength').describe('Met by defense, or by resistance'),
    })
    .optional()
    .describe('Harms foes; it never misses or crits'),
  healing: z
    .strictObject({
      base: wholeField("HP restored, before the user's magic is added", [0, 40]),
      scaling: z.literal('magic').default('magic').describe('The stat added'),
    })
    .optional()
    .describe('Heals friends'),
  buff: statChangeSchema.optional().describe("Raises friends' stats"),
  debuff: statChangeSchema.optional().describe("Lowers foes' stats, whatever the sign"),
  statusEffect: z
    .strictObject({
      type: nameField(STATUSES, 'statuses').describe('The status given'),
      chance: decimalField('Percent chance for each target', [0, 100], 1, [0, 100]).default(100),
      duration,
    })
    .optional()
    .describe('May give a status'),
  dot: overTimeSchema.optional().describe('Damage over time'),
  hot: overTimeSchema.optional().describe('Healing over time'),
  passiveEffect: z
    .strictObject({
      type: nameField(STATS, 'statNames').describe('The stat changed'),
      value: wholeField('The size of the change', [-10, 10], SIGNED),
      condition: z.enum(PASSIVE_CONDITIONS).optional().describe('When it holds; left out, always'),
    })
    .optional()
    .describe('Changes a stat of whoever has the skill'),
  effects: effectsSchema,
  classRestriction: z.array(idField('classes', 'A class')).optional().describe('The only classes that may have it'),
  ...listedFields,
})

export const offHandSchema = idField('offHands', 'A shield or a weapon').nullable()

const classSkillSchema = z
  .union([
    z.string().transform((skillId) => ({ level: 1, skillId })),
    z.strictObject({
      level: wholeField('The level that grants it', [1, 30], [0, LIMITS.rounds]).default(1),
      skillId: idField('skills', 'The skill'),
    }),
  ])
  .meta({ expected: 'a skill id, or { level, skillId }' })

export const classSchema = z
  .strictObject({
    baseStats: baseStatsSchema.prefault({}).describe('The stats of its units; may also be written `stats`'),
    movementType: nameField(MOVEMENT_TYPES, 'movementTypes')
      .default('foot')
      .describe('Which terrain costs its units pay'),
    critBonus: wholeField('Adds to the chance of a critical hit', [0, 50], SIGNED).default(0),
    weapon: idField('weapons', 'The weapon of a unit that names none').nullable().default(null),
    offHand: offHandSchema.default(null).describe('What its units hold in the off hand'),
    armor: wornSchema.describe('What its units wear'),
    weaponTypes: z
      .array(nameField(WEAPON_TYPES, 'weaponTypes'))
      .optional()
      .describe('What its units can wield under `tuning.weaponTypesBind`; left out, anything'),
    skills: z.array(classSkillSchema).prefault([]).describe('A unit has those at or below its level'),
    effects: effectsSchema,
    isPromoted: z.boolean().default(false).describe('Marks an advanced class; it changes no number'),
    growthRates: statTableSchema('The percent chance of each stat to rise with a level; left out, 0', [0, 150]),
    statCaps: statTableSchema('What no level, promotion or permanent boost raises a stat above', [0, 100]),
    promotionOptions: z
      .array(idField('classes', 'A class'))
      .optional()
      .meta({ description: 'The classes that its units can be promoted to', growth: true }),
    promotionBonuses: statTableSchema('What a unit gains on being promoted to this class', [0, 10]),
    ...listedFields,
    displayName: unread(z.string()),
  })
  .meta({ widens: 'classes' })

type BuiltInMovementType = (typeof MOVEMENT_TYPES)[number]

function byMovementType<Field extends z.ZodType>(
  widens: 'movementCost' | 'passable',
  field: (type: BuiltInMovementType) => Field,
): z.ZodObject<Record<BuiltInMovementType, Field>, z.core.$strict> {
  return z
    .strictObject({
      foot: field('foot'),
      mounted: field('mounted'),
      armored: field('armored'),
      flying: field('flying'),
    })
    .meta({ widens })
}

export function movementCostField(type: string): z.ZodNumber {
  return decimalField(`What ${type} units pay to enter`, [0.5, 10], 0.5, AMOUNT)
}

/** A movement type of the rule set's own goes as `foot` does, where a terrain doesn't say. */
export function forMovementType<Value>(byType: Readonly<Record<string, Value>>, type: string): Value {
  return own(byType, type) ?? byType.foot
}

export const terrainSchema = z
  .strictObject({
    movementCost: byMovementType('movementCost', (type) => movementCostField(type).default(1))
      .prefault({})
      .describe('What a step onto it costs'),
    passable: byMovementType('passable', (type) =>
      z.boolean().default(true).describe(`Whether ${type} units can enter`),
    )
      .prefault({})
      .describe('Who can enter it'),
    defenseBonus: wholeField('Taken from the damage of a strike at a unit here', [0, 10], SIGNED).default(0),
    evasionBonus: wholeField('Taken from the chance to hit a unit here', [0, 60], SIGNED).default(0),
    heightLevel: wholeField('Higher ground gains hit and damage', [0, 5], SIGNED).default(0),
    blocksSight: z.boolean().optional().describe('Under `sight.lineOfSight`, whether only higher ground sees past it'),
    cover: decimalField('What rules read as `foe.cover`, for a target behind it', [0, 100], 1, AMOUNT)
      .optional()
      .meta({ whenUnset: 0 }),
    conceals: z.boolean().optional().describe('Under `sight.fog`, whether only its neighbours see a unit here'),
    effects: effectsSchema.describe('Effects for whoever stands here'),
    ...listedFields,
    type: unread(z.string()),
  })
  .meta({ widens: 'terrain' })
  .superRefine(({ movementCost, passable }, context) => {
    for (const type of Object.keys({ ...movementCost, ...passable })) {
      if (forMovementType(movementCost, type) !== 0 || !forMovementType(passable, type)) continue
      const message = `must be above 0; to keep ${type} units out, set passable.${type} to false`
      context.addIssue({ code: 'custom', path: ['movementCost', type], message })
    }
  })
