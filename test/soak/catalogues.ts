// Arbitrary weapons, items, skills, cards and tuning: small numbers, and every field that the rules read.

import fc from 'fast-check'
import { CHANNELS, FLANKINGS, PLAY_ROLES, REACTION_TRIGGERS, TARGETINGS } from '../../components/definitions/cards.ts'
import type { Constant } from '../../components/definitions/constant.ts'
import { TUNING_CONSTANTS } from '../../components/definitions/tuning.ts'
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
import { GENRE_TURNS } from '../../src/content/rule-sets/shared.ts'

type Arbitrary<Value> = fc.Arbitrary<Value>

export const int = (min: number, max: number) => fc.integer({ min, max })
export const oneOf = <Value>(values: readonly Value[]) => fc.constantFrom(...values)
/** Present about once in `odds` times. */
export const rarely = <Value>(odds: number, value: Arbitrary<Value>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: odds - 1 }, { arbitrary: value, weight: 1 })
const tenths = (min: number, max: number) => int(min, max).map((value) => value / 10)

const range = (least: number) => fc.tuple(int(least, 1), int(0, 3)).map(([min, more]) => ({ min, max: min + more }))
const statChanges = fc.dictionary(oneOf(STATS), int(-9, 9), { minKeys: 1, maxKeys: 3, noNullPrototype: true })
const reach = fc.array(int(0, REACHES.length - 1), { minLength: 3, maxLength: 3 }).map((steps) => {
  const [min, optimal, max] = steps.toSorted().map((step) => REACHES[step])
  return { min, optimal, max }
})

export const weapon = fc.record({
  weaponType: fc.oneof(oneOf(WEAPON_TYPES.slice(0, 3)), oneOf(WEAPON_TYPES)),
  might: int(0, 14),
  hit: int(40, 130),
  crit: int(0, 40),
  range: rarely(3, fc.oneof(range(1), fc.constant({ min: 2, max: 3 }))),
  maxDurability: rarely(2, int(1, 6)),
  element: rarely(6, oneOf(ELEMENTS)),
  effectiveAgainst: rarely(5, fc.subarray([...MOVEMENT_TYPES])),
  forgeBonuses: rarely(6, fc.record({ might: int(-2, 3), hit: int(0, 20), crit: int(0, 20) })),
  healing: rarely(8, fc.record({ base: int(0, 12) })),
  reach: rarely(4, reach),
  twoHanded: rarely(4, fc.boolean()),
  versatile: rarely(5, fc.record({ damage: tenths(10, 20), hit: int(-10, 10) })),
  manoeuvrePenalty: rarely(5, tenths(5, 25)),
})

export const armor = fc.record({
  slot: oneOf(ARMOR_SLOTS),
  defense: int(-1, 4),
  resistance: int(0, 4),
  weight: int(0, 14),
  speedPenalty: rarely(2, int(-1, 3)),
})

export const item = fc.record({
  uses: int(1, 3),
  range: rarely(2, range(0)),
  effect: fc.oneof(
    fc.record({ type: fc.constant('heal'), healAmount: int(0, 20), fullHeal: rarely(4, fc.boolean()) }),
    fc.record({ type: fc.constant('cureStatus'), cureStatus: rarely(2, oneOf(STATUSES)) }),
    fc.record({ type: fc.constant('statBoost'), statBoost: statChanges, permanent: rarely(2, fc.boolean()) }),
    fc.record({ type: fc.constant('promote') }),
  ),
})

const lasting = fc.record({ stats: statChanges, duration: int(1, 2) })
const overTime = fc.record({ base: int(0, 8), rounds: int(1, 3) })

const activeSkill = fc
  .record({
    kind: fc.oneof(oneOf(SKILL_KINDS), fc.constant('reaction')),
    seconds: int(0, 3),
    energy: rarely(2, int(0, 50)),
    spCost: rarely(2, int(0, 60)),
    cooldown: rarely(2, int(0, 18)),
    rounds: rarely(3, int(1, 2)),
    cancels: fc.boolean(),
    range: range(0),
    aoePattern: rarely(2, oneOf(AREA_PATTERNS)),
    aoeSize: rarely(2, int(0, 3)),
    friendlyFire: rarely(3, fc.boolean()),
    damage: rarely(2, fc.record({ base: int(0, 12), scaling: oneOf(['strength', 'magic']) })),
    healing: rarely(5, fc.record({ base: int(0, 12) })),
    buff: rarely(5, lasting),
    debuff: rarely(5, lasting),
    statusEffect: rarely(3, fc.record({ type: oneOf(STATUSES), chance: oneOf([100, 50, 0]), duration: int(1, 2) })),
    dot: rarely(5, overTime),
    hot: rarely(6, overTime),
  })
  .map((skill) => (skill.kind === 'free' ? { ...skill, seconds: 0 } : skill))

const passiveSkill = fc.record({
  passiveEffect: fc.record({
    type: fc.oneof(oneOf(STATS), fc.constant('hp')),
    value: int(-8, 8),
    condition: oneOf(PASSIVE_CONDITIONS),
  }),
})

export const skill = fc.oneof({ arbitrary: activeSkill, weight: 6 }, { arbitrary: passiveSkill, weight: 1 })

const tagged = (type: string, fields: Record<string, Arbitrary<unknown>> = {}) =>
  fc.record({ type: fc.constant(type), ...fields })
const strikeTerms = { damage: tenths(0, 20), hit: int(-20, 20), crit: int(0, 30) }

const cardEffect = fc.oneof(
  { arbitrary: tagged('strike', { ...strikeTerms, weapon: fc.boolean() }), weight: 4 },
  { arbitrary: tagged('range', { steps: int(-3, 3), propagate: fc.boolean() }), weight: 2 },
  tagged('defend', { hit: int(0, 60) }),
  tagged('evade', { hit: int(0, 60) }),
  tagged('overlay', { ...strikeTerms, pierce: tenths(0, 10) }),
  tagged('position', { amount: tenths(-10, 10), surrounded: tenths(0, 10) }),
  tagged('control', { amount: tenths(-10, 10) }),
  tagged('unbalance', { amount: tenths(0, 10) }),
  tagged('steady', { amount: tenths(-10, 10) }),
  tagged('recover', { stamina: int(0, 6) }),
  tagged('face'),
  tagged('stand'),
)

const condition = oneOf([
  'foeDefends',
  '!foeEvades',
  'foeStrikes || foeMoves',
  'range <= mace',
  'foe.hp % 2',
  'self.energy > 50 && control >= 0.5',
  'foeBalance < 1',
])
const conditional = <Effect extends object>(effect: Arbitrary<Effect>) =>
  fc.tuple(effect, condition).map(([given, text]) => ({ ...given, if: text }))

const cardNeed = fc.oneof(
  oneOf(['shield', 'twoHanded', 'freeOffHand', 'offHandWeapon']).map((type) => ({ type })),
  tagged('weaponType', { oneOf: fc.constant(['sword', 'axe']) }),
  tagged('advantage', { axis: oneOf(['position', 'control', 'balance']), min: tenths(0, 6) }),
  tagged('flanking', { atMost: oneOf(FLANKINGS) }),
)

const cardCosts = { pool: fc.boolean(), stamina: int(0, 4), focus: rarely(3, int(0, 2)) }

const playedCard = fc
  .record({
    ...cardCosts,
    kind: oneOf(['technique', 'manoeuvre', 'reaction']),
    trigger: oneOf(REACTION_TRIGGERS),
    tenths: oneOf([1, 2, 2.5, 3, 5, 10]),
    channels: fc.uniqueArray(oneOf([...CHANNELS, 'full_body']), { minLength: 1, maxLength: 2 }),
    targeting: oneOf(TARGETINGS),
    reach: rarely(4, reach),
    contest: rarely(3, tenths(-5, 5)),
    requires: rarely(5, fc.array(cardNeed, { maxLength: 2 })),
    effects: fc.uniqueArray(cardEffect, { maxLength: 3, selector: ({ type }) => type }),
    more: fc.array(conditional(cardEffect.filter(({ type }) => type !== 'stand')), { maxLength: 2 }),
  })
  .map(({ more, ...card }) => ({
    ...card,
    trigger: card.kind === 'reaction' ? card.trigger : undefined,
    effects: [...card.effects, ...more].filter(({ type }) => type !== 'strike' || card.targeting !== 'self'),
  }))

const modify = tagged('modify', { ...strikeTerms, defend: int(-10, 20), contest: tenths(-3, 3) })

const modifierCard = fc.record({
  ...cardCosts,
  kind: fc.constant('modifier'),
  modifies: oneOf(PLAY_ROLES),
  effects: fc.tuple(fc.oneof(modify, conditional(modify))),
})

export const card = fc.oneof({ arbitrary: playedCard, weight: 4 }, { arbitrary: modifierCard, weight: 1 })

function constantValue(constant: Constant): Arbitrary<unknown> {
  if (constant.kind !== 'number') return constant.kind === 'flag' ? fc.boolean() : oneOf(constant.options)
  const { min, max, step } = constant
  return int(0, Math.floor((max - min) / step)).map((steps) => Number((min + steps * step).toFixed(3)))
}

/** They would make battles long, or the scenario invalid. */
const HELD_CONSTANTS = ['roundLimit', 'maxInventorySlots', 'maxLevel', 'maxMoveRate', 'maxExpGain']

/** Any constant, anywhere in its slider's range. */
export const tuningEntry = fc.oneof(
  ...Object.entries(TUNING_CONSTANTS)
    .filter(([name]) => !HELD_CONSTANTS.includes(name))
    .map(([name, constant]) => fc.tuple(fc.constant(name), constantValue(constant))),
)

/** Levels come quickly, as these battles are short. */
const growth = fc.record({ levelUps: fc.constant(true), expPerLevel: int(3, 40), promotionLevel: int(0, 3) })

export const tuning = fc
  .tuple(
    int(3, 7),
    rarely(5, fc.constant({ ...GENRE_TURNS, hitModel: 'average' })),
    fc.array(tuningEntry, { maxLength: 5 }),
    rarely(3, growth),
  )
  .map(([roundLimit, genre, entries, grows]) => ({ ...Object.fromEntries(entries), ...genre, ...grows, roundLimit }))
