// The names that expressions may use under one rule set.

import type { FieldHolder, FieldValue, RulesSpec } from '../../components/definitions/rules-spec.ts'
import { TEAMS } from '../../components/definitions/vocabulary.ts'
import type { FieldRules, Reads } from '../../components/rules/rule-set.ts'
import { constant, operation, type Subject, type Tree } from './tree.ts'

/** A checked number or text. A flag is a number. */
export interface Value {
  readonly kind: 'number' | 'text'
  readonly tree: Tree
  /** For a text that is always one of a closed set: what they are, and what to call one. */
  readonly options?: { readonly noun: string; readonly names: readonly string[] }
  /** For a text that is written out. */
  readonly literal?: string
  /** What reading it counts as, in `Reads`. */
  readonly read?: string
}

/** Gives each text a number, the same for the same text. */
export class Symbols {
  readonly byText: Map<string, number>

  constructor(known: ReadonlyMap<string, number> = new Map([['', 0]])) {
    this.byText = new Map(known)
  }

  of(text: string): number {
    const symbol = this.byText.get(text) ?? this.byText.size
    this.byText.set(text, symbol)
    return symbol
  }

  /** A flag counts as 0 or 1. */
  numberFor(value: FieldValue): number {
    return typeof value === 'string' ? this.of(value) : Number(value)
  }
}

export interface TableShape {
  readonly index: number
  /** How many keys lead to a value. */
  readonly levels: number
  readonly holds: Value['kind']
  readonly keys: readonly string[]
}

export interface NamedValue {
  readonly value: Value
  readonly reads: Reads
}

export interface Vocabulary {
  readonly symbols: Symbols
  readonly fields: Readonly<Record<FieldHolder, readonly FieldRules[]>>
  readonly stats: readonly string[]
  readonly statuses: readonly string[]
  readonly weaponTypes: readonly string[]
  readonly movementTypes: readonly string[]
  /** For `has`. */
  readonly effects: readonly string[]
  /** Null for one that is at fault. */
  readonly tables: ReadonlyMap<string, TableShape | null>
  readonly valueNames: readonly string[]
  /** Those that an action sets. */
  readonly flags: readonly string[]
  /** False while the scenario's events are not known, and then any other flag counts as 0. */
  readonly knowsFlags: boolean
  /** It throws if the value is at fault. `offset` is where it is named. */
  valueNamed(name: string, offset: number): NamedValue
}

/** Numbers that every fighter is loaded with. */
const PLAIN_NUMBERS = [
  'hp',
  'maxHp',
  'strength',
  'magic',
  'skill',
  'speed',
  'luck',
  'defense',
  'resistance',
  'critBonus',
  'level',
  'allies',
] as const
/** What is loaded only under rules that read it. */
const DETAILED_NUMBERS = ['movement', 'acuity', 'sp', 'energy', 'moved'] as const
const DETAILED_TEXTS = ['id', 'team', 'class'] as const
/** In `Reads`, for any of those. */
export const DETAILS: string = 'details'

export const UNIT_NAMES: readonly string[] = [
  ...PLAIN_NUMBERS,
  ...DETAILED_NUMBERS,
  ...DETAILED_TEXTS,
  'movementType',
  'weapon',
  'terrain',
]

/** One of the built-in numbers and texts of a unit, and whether it is a detail. */
export function unitField(
  vocabulary: Vocabulary,
  of: Subject,
  name: string,
): { value: Value; detail: boolean } | undefined {
  const read = `${name === 'maxHp' || (name !== 'hp' && vocabulary.stats.includes(name)) ? 'stats' : 'unit'}.${name === 'maxHp' ? 'hp' : name}`
  if (name === 'movementType') {
    const tree = operation('+', { kind: 'field', of, name }, constant(1))
    return {
      value: { kind: 'text', tree, read, options: { noun: 'movement type', names: vocabulary.movementTypes } },
      detail: false,
    }
  }
  const plain = PLAIN_NUMBERS.find((each) => each === name)
  const number = plain ?? DETAILED_NUMBERS.find((each) => each === name)
  if (number !== undefined)
    return { value: { kind: 'number', tree: { kind: 'field', of, name: number }, read }, detail: plain === undefined }
  const text = DETAILED_TEXTS.find((each) => each === name)
  const options = text === 'team' ? { options: { noun: 'team', names: TEAMS } } : {}
  return text && { value: { kind: 'text', tree: { kind: 'field', of, name: text }, read, ...options }, detail: true }
}

/** The built-in fields by their paths, with what each is when left out; and then the rule set's own. */
export function fieldsOf({ fields }: RulesSpec, movementTypes: readonly string[]): Vocabulary['fields'] {
  const listed = (
    builtIn: Readonly<Record<string, FieldRules['initial']>>,
    own: Readonly<Record<string, FieldValue>>,
  ): FieldRules[] =>
    Object.entries({ ...builtIn, ...own }).map(([path, initial]) => ({ path: path.split('.'), initial }))
  const weapons = {
    id: '',
    weaponType: '',
    might: 0,
    hit: 0,
    crit: 0,
    'range.min': 0,
    'range.max': 0,
    maxDurability: 0,
    element: '',
    magical: false,
    tome: false,
    effectiveAgainst: [],
    'forgeBonuses.might': 0,
    'forgeBonuses.hit': 0,
    'forgeBonuses.crit': 0,
    'healing.base': 0,
    twoHanded: false,
    indirect: false,
    manoeuvrePenalty: 1,
    weight: 0,
    rank: '',
    cost: 0,
    category: '',
    specialEffect: '',
  }
  const terrain = {
    id: '',
    defenseBonus: 0,
    evasionBonus: 0,
    heightLevel: 0,
    blocksSight: false,
    cover: 0,
    conceals: false,
    type: '',
    ...Object.fromEntries(movementTypes.map((type) => [`movementCost.${type}`, 1])),
    ...Object.fromEntries(movementTypes.map((type) => [`passable.${type}`, true])),
  }
  return {
    stats: listed({}, fields.stats),
    weapons: listed(weapons, fields.weapons),
    classes: listed({ isPromoted: false }, fields.classes),
    terrain: listed(terrain, fields.terrain),
  }
}

/** The names that plugins have for terrain's fields work too. */
export const TERRAIN_ALIASES: ReadonlyMap<string, string> = new Map([
  ['defense', 'defenseBonus'],
  ['evasion', 'evasionBonus'],
  ['height', 'heightLevel'],
])
