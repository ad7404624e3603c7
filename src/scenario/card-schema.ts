import { z } from 'zod'
import {
  ADVANTAGE_AXES,
  CARD_KINDS,
  type CardEffect,
  type CardSpec,
  CHANNELS,
  FLANKINGS,
  MAX_CONDITIONS,
  PLAY_ROLES,
  REACTION_TRIGGERS,
  TARGETINGS,
} from '../../components/definitions/cards.ts'
import { REACHES, WEAPON_TYPES } from '../../components/definitions/vocabulary.ts'
import { ID_PATTERN, nameField } from './fields.ts'

const LIMIT = 1000

/** `min` and `max` are the slider's range. The legal range is the same, but for the ends that `open` names. */
function amount(min: number, max: number, step: number, description: string, open?: 'above' | 'both'): z.ZodNumber {
  const number = step === 1 ? z.number().int() : z.number()
  return number
    .min(open === 'both' ? -LIMIT : min)
    .max(open ? LIMIT : max)
    .meta({ min, max, step, description })
}

const damage = amount(0, 3, 0.05, 'Damage multiplier', 'above').default(1)
const hit = amount(-50, 50, 1, 'Added to hit', 'both').default(0)
const crit = amount(-50, 50, 1, 'Added to crit', 'both').default(0)
const pierce = amount(0, 1, 0.05, "The share of the target's defence that is ignored").default(0)
const contest = amount(-0.5, 0.5, 0.05, 'Added to the score in a positioning contest', 'both').default(0)
const reach = z.enum(REACHES)

const predicateSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('shield') }).describe('The unit has a shield'),
  z.strictObject({ type: z.literal('twoHanded') }).describe('Its weapon is two-handed or versatile'),
  z.strictObject({ type: z.literal('freeOffHand') }).describe('Its off hand is empty'),
  z.strictObject({ type: z.literal('offHandWeapon') }).describe('It has a weapon in the off hand'),
  z
    .strictObject({ type: z.literal('weaponType'), oneOf: z.array(nameField(WEAPON_TYPES, 'weaponTypes')).min(1) })
    .describe('Its weapon is of one of these types'),
  z
    .strictObject({
      type: z.literal('advantage'),
      axis: z.enum(ADVANTAGE_AXES),
      min: amount(0, 1, 0.05, 'The least that will do').default(0),
      max: amount(0, 1, 0.05, 'The most that will do').default(1),
    })
    .refine(({ min, max }) => min <= max, { path: ['min'], message: 'must not be above max' })
    .describe('Its balance, or its position or control against the target, is within bounds'),
  z
    .strictObject({ type: z.literal('flanking'), atMost: z.enum(FLANKINGS) })
    .describe('It is flanked no worse than this'),
])

export const conditionFields = {
  if: z.string().optional().meta({ description: 'The effect applies only while this holds', scalar: 'expression' }),
  name: z
    .string()
    .regex(ID_PATTERN)
    .optional()
    .meta({ description: 'What previews and the log call such an effect', expected: 'text on one line' }),
}

const effectSchema = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('strike'),
      ...conditionFields,
      damage,
      hit,
      crit,
      weapon: z
        .union([z.boolean(), z.literal('offHand')])
        .default(true)
        .meta({
          description: "Whether it needs the weapon's reach and wears it, or uses the off hand's",
          expected: 'true, false or "offHand"',
          scalar: 'value',
        }),
    })
    .describe("Strikes as the play ends. The card's effects from range to face then apply only on a hit"),
  z
    .strictObject({
      type: z.literal('defend'),
      ...conditionFields,
      hit: amount(0, 100, 1, 'Hit that they lose', 'above'),
    })
    .describe('A defence against the strikes that it overlaps; the best one counts'),
  z
    .strictObject({
      type: z.literal('evade'),
      ...conditionFields,
      hit: amount(0, 100, 1, 'Hit that they lose', 'above'),
    })
    .describe('Evades the strikes that it overlaps; the best one counts, on top of any defence'),
  z
    .strictObject({ type: z.literal('overlay'), ...conditionFields, damage, hit, crit, pierce })
    .describe("Changes the unit's own strikes that it overlaps"),
  z
    .strictObject({
      type: z.literal('modify'),
      ...conditionFields,
      damage,
      hit,
      crit,
      pierce,
      defend: amount(-50, 50, 1, 'Added to a defence', 'both').default(0),
      contest,
    })
    .describe('What a modifier does to its play'),
  z
    .strictObject({
      type: z.literal('range'),
      ...conditionFields,
      steps: amount(-8, 8, 1, 'Steps on the reach ladder; negative closes'),
      propagate: z.boolean().default(true).describe('Whether a focal card moves one step fewer against other enemies'),
    })
    .describe('Changes the range'),
  z
    .strictObject({
      type: z.literal('position'),
      ...conditionFields,
      amount: amount(-1, 1, 0.05, 'Position gained'),
      surrounded: amount(0, 1, 0.05, 'The share of it that a surrounded unit gains').default(1),
    })
    .describe('Changes position'),
  z
    .strictObject({ type: z.literal('control'), ...conditionFields, amount: amount(-1, 1, 0.05, 'Control gained') })
    .describe('Changes control'),
  z
    .strictObject({
      type: z.literal('unbalance'),
      ...conditionFields,
      amount: amount(0, 1, 0.05, 'Balance that the target loses'),
    })
    .describe('Unbalances the target'),
  z
    .strictObject({ type: z.literal('steady'), ...conditionFields, amount: amount(-1, 1, 0.05, 'Balance gained') })
    .describe("Changes the unit's own balance"),
  z
    .strictObject({
      type: z.literal('recover'),
      ...conditionFields,
      stamina: amount(0, 12, 0.5, 'Stamina regained', 'above'),
    })
    .describe('Restores stamina, once in an exchange however often the card is played'),
  z.strictObject({ type: z.literal('face'), ...conditionFields }).describe("Makes the target the unit's primary"),
  z.strictObject({ type: z.literal('stand') }).describe('The card counts as no footwork, though it takes that channel'),
])

type Complain = (path: (string | number)[], message: string) => void

function checkReach(given: CardSpec['reach'], complain: Complain): void {
  if (!given) return
  const [min, max, best] = [given.min, given.max, given.optimal ?? given.min].map((name) => REACHES.indexOf(name))
  if (min > max) complain(['reach', 'min'], `must not be longer than max (${given.max})`)
  else if (best < min || best > max) complain(['reach', 'optimal'], `must be from ${given.min} to ${given.max}`)
}

function checkKind(card: CardSpec, complain: Complain): void {
  if (card.kind === 'reaction' && !card.trigger)
    complain(['trigger'], `a reaction needs one of ${REACTION_TRIGGERS.join(', ')}`)
  if (card.kind !== 'reaction' && card.trigger) complain(['trigger'], 'only a reaction has a trigger')
  if (card.kind === 'modifier') return
  if (card.modifies) complain(['modifies'], 'only a modifier has this')
  if (card.tenths <= 0) complain(['tenths'], 'must be above 0, except in a modifier')
  if (card.channels.length === 0) complain(['channels'], 'must name a channel, except in a modifier')
}

function isOffHanded(effect: CardEffect): boolean {
  return effect.type === 'strike' && effect.weapon === 'offHand'
}

function effectProblem(card: CardSpec, effect: CardEffect, index: number): string | null {
  const { type } = effect
  const earlier = card.effects.slice(0, index)
  const first = earlier.find((other) => other.type === type)
  if (first && effect.if === undefined) return `a card has at most one ${type} effect, but for later ones with an "if"`
  if (effect.if !== undefined && earlier.filter((other) => other.if !== undefined).length >= MAX_CONDITIONS)
    return `a card has at most ${MAX_CONDITIONS} effects with an "if"`
  if (isOffHanded(effect) && !card.channels.some((each) => each === 'off_hand' || each === 'full_body'))
    return "a strike with the off hand's weapon needs the off_hand channel"
  if (card.kind === 'modifier' && type !== 'modify') return 'the only effect of a modifier is modify'
  if (card.kind !== 'modifier' && type === 'modify') return 'only a card of kind modifier has this effect'
  if (type === 'strike' && card.targeting === 'self') return 'a strike needs a targeting other than self'
  return null
}

function checkCard(card: CardSpec, context: z.RefinementCtx): void {
  const complain: Complain = (path, message) => context.addIssue({ code: 'custom', path, message })
  checkReach(card.reach, complain)
  checkKind(card, complain)
  card.effects.forEach((effect, index) => {
    const problem = effectProblem(card, effect, index)
    if (problem) complain(['effects', index, 'type'], problem)
  })
}

/** One whole card. */
export const cardSchema = z
  .strictObject({
    name: z.string().optional().describe('Shown to players; left out, its id'),
    description: z.string().optional().describe('Shown to players'),
    kind: z
      .enum(CARD_KINDS)
      .default('technique')
      .describe(
        'A technique or manoeuvre is played, a modifier goes on a play, and a reaction is held. Left out, a card with a trigger is a reaction, one that modifies is a modifier, and footwork that does not strike is a manoeuvre',
      ),
    pool: z.boolean().default(true).describe("Whether every unit always holds it; if not, it comes from a unit's deck"),
    tenths: amount(0, 10, 0.5, 'How long it takes, rounded up').default(3),
    stamina: amount(0, 12, 0.5, 'Stamina that it costs', 'above').default(0),
    focus: amount(0, 5, 0.5, 'Focus that it costs; left out, 1 for a reaction', 'above').default(0),
    channels: z
      .array(z.enum([...CHANNELS, 'full_body']))
      .default(['weapon'])
      .describe('What it keeps busy; full_body is all but concentration. Left out, footwork for a manoeuvre'),
    targeting: z
      .enum(TARGETINGS)
      .default('single')
      .describe(
        "One enemy; one, with range changes reaching the rest (focal, a manoeuvre's default); none chosen (self); every engaged enemy; or all of them within its reach",
      ),
    reach: z
      .strictObject({
        min: reach.default('clinch').describe('The shortest'),
        max: reach.default('far').describe('The longest'),
        optimal: reach.optional().describe("A strike loses hit for each step from it; left out, the weapon's"),
      })
      .optional()
      .describe("The ranges at which it works. A strike with the weapon needs the weapon's reach too"),
    contest,
    trigger: z.enum(REACTION_TRIGGERS).optional().describe('What sets off a reaction'),
    modifies: z.enum(PLAY_ROLES).optional().describe('The plays that take a modifier; left out, strikes'),
    requires: z.array(predicateSchema).default([]).describe('What must all hold'),
    effects: z.array(effectSchema).describe('What it does'),
  })
  .superRefine(checkCard) satisfies z.ZodType<CardSpec>
