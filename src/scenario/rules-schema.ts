// A rule set as people write it. What its expressions mean is checked when it is compiled.

import { z } from 'zod'
import {
  type ActionSpec,
  AURA_TARGETS,
  FORMULAS,
  type FormulaName,
  PREVENTABLE,
  RECIPIENTS,
  RULE_LIMITS,
  type TableSpec,
  TRIGGERS,
} from '../../components/definitions/rules-spec.ts'
import { TEAMS } from '../../components/definitions/vocabulary.ts'
import { effectsSchema } from './effect-schema.ts'
import { cellsSchema, describedFields, ID_PATTERN, idField, SIGNED, unitIdSchema, wholeField } from './fields.ts'
import { count } from './wording.ts'

export const FORMULA_NOTES: Readonly<Record<FormulaName, string>> = {
  damage: 'HP that a hit takes; rounded down, at least 0',
  hit: 'Percent chance to hit; held to 0 to 100',
  crit: 'Percent chance that a hit is critical; held to 0 to 100',
  critDamage: "HP that a critical hit takes; `damage` is an ordinary hit's",
  strikes: 'Turns to strike that self has in an attack',
  burst: 'Strikes in a row in each such turn',
  priority: 'The higher takes the first turn; on a tie, the attacker',
  repeats: 'How many times the whole attack is fought, while both live',
  counters: 'Whether self strikes back, given that its weapon reaches',
  mayAttack: 'Whether self may begin this attack',
  skillDamage: 'HP that a skill takes, from its `power` and whether it is `magical`',
  healing: 'HP that a skill or a staff restores, from its `power`',
  exp: 'EXP for a strike, from its `damage` and whether it `killed`',
  turnTime: "Seconds in self's turn",
  sight: 'Cells that self sees, under `sight.fog`',
}

const SCALARS = [z.number(), z.string(), z.boolean()] as const
const SCALAR: string = 'a number, a text, or true or false'
const EXPRESSION: string = 'an expression in quotes, a number, or true or false'

const expressionSchema = z.union(SCALARS).meta({ expected: EXPRESSION, scalar: 'expression' })
const valueSchema = z.union(SCALARS).meta({ expected: SCALAR, scalar: 'value' })

export function expression(description: string): z.ZodOptional<typeof expressionSchema> {
  return expressionSchema.optional().describe(description)
}

/** One of the named things that a formula or an effect holds. */
function parts<Part extends z.ZodType>(part: Part): z.ZodRecord<z.ZodString, Part> {
  return z.record(z.string(), part).superRefine((named, context) => {
    const size = Object.keys(named).length
    if (size > RULE_LIMITS.parts) context.addIssue(`has ${count(size)} entries; the most is ${RULE_LIMITS.parts}`)
  })
}

function byFormula<Field extends z.ZodType>(
  field: Field,
): z.ZodObject<Record<FormulaName, z.ZodOptional<Field>>, z.core.$strict> {
  const shape = Object.fromEntries(FORMULAS.map((name) => [name, field.optional().describe(FORMULA_NOTES[name])]))
  // The list that gives FormulaName its members gives the shape its keys.
  return z.strictObject(shape as Record<FormulaName, z.ZodOptional<Field>>)
}

export const actionFields = {
  on: z.enum(RECIPIENTS).optional().describe('Whom it touches; left out, the foe if it harms, and else self'),
  unit: unitIdSchema.optional().meta({ names: 'units', description: 'Whom it touches, by id, in place of `on`' }),
  if: expression('It happens only if this holds'),
  chance: expression('Percent chance that it happens'),
}

function action<Name extends ActionSpec['type'], Shape extends z.ZodRawShape>(
  type: Name,
  description: string,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Name> } & Shape & typeof actionFields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape, ...actionFields }).describe(description)
}

const turns = expression('Turns that it lasts; a round has two, which is the default')
const upTo = expression('The HP is then rolled, evenly from `amount` to this')
const statAmounts = parts(expressionSchema.describe('What is added to the stat')).meta({ keys: 'stats' })

export const actionSchema = z.discriminatedUnion('type', [
  action('damage', 'Takes HP', { amount: expressionSchema.describe('HP taken'), upTo }),
  action('heal', 'Restores HP', { amount: expressionSchema.describe('HP restored'), upTo }),
  action('status', 'Gives a status', { status: idField('statuses', 'The status given'), turns }),
  action('cure', 'Ends a status', { status: idField('statuses', 'The status ended; left out, all').optional() }),
  action('buff', 'Changes stats for a time', { stats: statAmounts.describe('What is added to each stat'), turns }),
  action('gain', 'Gives SP or energy', { sp: expression('SP gained'), energy: expression('Energy gained') }),
  action('push', 'Moves a unit away', { amount: expression('Cells; left out, 1') }),
  action('strike', 'Makes a free attack', {}),
  action('refresh', 'Gives another window', {}),
  action('survive', 'Keeps a dying unit alive', { amount: expression('The HP that it is left with; left out, 1') }),
  action('arrive', 'Brings in a `unit` that has yet to arrive', {}),
  action('terrain', 'Changes the ground', {
    at: cellsSchema.optional().describe('A cell or a list; left out, where its event happened'),
    to: idField('terrain', 'The terrain that it becomes'),
  }),
  action('give', 'Gives a weapon or an item', { item: idField('gear', 'What is given') }),
  action('team', 'Moves a unit to another team', { to: z.enum(TEAMS).describe('The team') }),
  action('set', 'Changes a live path, until the battle is reset', {
    path: z.string().describe('Such as `units.guard.ai`'),
    value: z.unknown().meta({ expected: 'a value', description: 'What it becomes' }),
  }),
  action('flag', 'Sets a number that expressions read as `flags.name`', {
    name: z
      .string()
      .regex(/^[A-Za-z_]\w*$/)
      .meta({
        expected: 'a name of letters, digits and _ that starts with no digit',
        description: 'The flag, which is 0 until then',
      }),
    value: expression('A whole number; left out, 1'),
  }),
  action('say', 'Tells a line, spoken by `unit` or `on` if given', {
    text: z.string().regex(ID_PATTERN).meta({ expected: 'text on one line', description: 'What is said' }),
  }),
  action('win', 'Ends the battle in victory', {}),
  action('lose', 'Ends the battle in defeat', {}),
])

const modifiers = byFormula(expressionSchema).meta({ title: 'formulas' })

export const effectPartSchema = z.strictObject({
  ...describedFields,
  params: parts(valueSchema.describe("A param's default, for the uses that do not give it"))
    .optional()
    .describe('What each use may give, with the defaults'),
  if: expression('It acts only while this holds'),
  aura: z
    .strictObject({
      range: wholeField('How far it reaches, in cells', [1, 6], [1, RULE_LIMITS.auraRange]),
      who: z.enum(AURA_TARGETS).describe('Whom it touches'),
      stacks: z.boolean().optional().meta({
        description: 'Whether several owners all count, or only the strongest; left out, all do',
        whenUnset: true,
      }),
    })
    .optional()
    .describe('Makes it act on those near its `owner`'),
  formulas: modifiers.optional().describe("Changes its bearer's formulas; `base` is what each has come to"),
  foeFormulas: modifiers.optional().describe('Changes the formulas of whoever its bearer fights'),
  afterLimits: z.boolean().optional().describe('Whether its formulas come after rounding and limits'),
  stats: statAmounts.optional().describe("What it adds to its bearer's stats"),
  on: z.enum(TRIGGERS).optional().describe('What sets its actions off'),
  watch: wholeField(
    'For `foeMoves`: within so many cells it looks at each step in its sight, and stops the walk',
    [1, 12],
    [1, RULE_LIMITS.watchRange],
  ).optional(),
  chance: expression('Percent chance that `on` sets it off'),
  do: z.array(actionSchema).max(RULE_LIMITS.parts).optional().describe('What then happens'),
})

export const statusSchema = effectPartSchema.extend({
  effects: effectsSchema.describe('The effects that whoever has it has'),
  prevents: z.array(z.enum(PREVENTABLE)).max(PREVENTABLE.length).optional().describe('What it forbids'),
  control: z
    .enum(['berserk', 'charm'])
    .optional()
    .describe('Has the AI play the unit: against anyone, or for the other side'),
  endsOnDamage: z.boolean().optional().describe('Whether harm ends it'),
})

export const tableEntrySchema: z.ZodType<
  TableSpec | z.output<typeof valueSchema>,
  TableSpec | z.input<typeof valueSchema>
> = z
  .lazy(() => anyTableEntry)
  .meta({ expected: `${SCALAR}, or a row of them`, scalar: 'value', description: 'An entry of a table' })
const TABLE_ROWS = [z.record(z.string(), tableEntrySchema), z.array(tableEntrySchema)] as const
const anyTableEntry = z.union([...SCALARS, ...TABLE_ROWS])

const fieldDefaultSchema = z.union([z.number().min(SIGNED[0]).max(SIGNED[1]), z.string(), z.boolean()]).meta({
  expected: `its default: a number from ${SIGNED.map(count).join(' to ')}, a text, or true or false`,
  scalar: 'value',
  description: 'What it is wherever it is left out',
})

function ownFields(description: string): z.ZodOptional<z.ZodRecord<z.ZodString, typeof fieldDefaultSchema>> {
  return z.record(z.string(), fieldDefaultSchema).optional().describe(description)
}

const formulaSchema = z
  .union([...SCALARS, parts(expressionSchema.describe('A term; `total` is the sum of those before it'))])
  .meta({ expected: `${EXPRESSION}, or an object of named terms`, scalar: 'expression' })

const definitionSchema = z
  .union([effectPartSchema, z.array(effectPartSchema).max(RULE_LIMITS.parts)])
  .meta({ expected: 'an object, or a list of them' })

export const rulesSchema = z.strictObject({
  fields: z
    .strictObject({
      stats: ownFields('Own stats, with their defaults'),
      weapons: ownFields('Own fields of weapons, with their defaults'),
      classes: ownFields('Own fields of classes, with their defaults'),
      terrain: ownFields('Own fields of terrain, with their defaults'),
    })
    .optional()
    .describe('Own fields: numbers, texts or flags'),
  weaponTypes: z.array(z.string()).optional().describe('Weapon types besides the built-in ones'),
  movementTypes: z
    .array(z.string())
    .optional()
    .describe('Movement types besides the built-in ones; where a terrain says nothing of one, it goes as `foot`'),
  tables: z
    .record(z.string(), z.union(TABLE_ROWS).meta({ expected: 'an object of entries by key, or a list' }))
    .optional()
    .describe('Tables by name, read as `name[key][key]`; a missing key takes the `default`'),
  values: z
    .record(z.string(), expressionSchema.describe('A value, read as `self.name` or `foe.name`'))
    .optional()
    .describe('Named expressions about a unit, read as `self.name` or `foe.name`'),
  rating: z
    .enum(['attack', 'strike'])
    .optional()
    .describe('Whether an attack is rated once (`attack`, the default), or again before each strike'),
  formulas: byFormula(formulaSchema).optional().describe('Each replaces the built-in one'),
  effects: z.record(z.string(), definitionSchema).optional().describe('Effects by name: a part, or a list of parts'),
  statuses: z.record(z.string(), statusSchema).optional().describe('Statuses by name: effects that last for a time'),
})
