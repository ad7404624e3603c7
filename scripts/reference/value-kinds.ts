// What a field may hold, in a word or two.
import { z } from 'zod'
import { TRIGGERS } from '../../components/definitions/rules-spec.ts'
import { MOVEMENT_TYPES, REACHES, STATS, STATUSES, WEAPON_TYPES } from '../../components/definitions/vocabulary.ts'
import { expectation } from '../../src/scenario/expectation.ts'
import { boundsOf, type Field, fieldOf, optionsOf } from '../../src/scenario/schema-walk.ts'
import { count } from '../../src/scenario/wording.ts'
import { table } from './markdown.ts'

const ID_OF: Readonly<Record<string, string>> = {
  terrain: 'terrain id',
  weapons: 'weapon id',
  offHands: '"shield", weapon id',
  armor: 'armor id',
  items: 'item id',
  gear: 'gear id',
  skills: 'skill id',
  classes: 'class id',
  cards: 'card id',
  units: 'unit id',
  statuses: 'status',
  effects: 'effect name',
  ais: 'AI',
}

/** Sets of names that several fields take, so that each is spelt out once. */
const NAME_SETS: Readonly<Record<string, readonly string[]>> = {
  'weapon type': WEAPON_TYPES,
  'movement type': MOVEMENT_TYPES,
  status: STATUSES,
  stat: STATS,
  reach: REACHES,
  trigger: TRIGGERS,
}

const BRIEFLY: readonly (readonly [long: string, brief: string])[] = [
  ['a cell, as [column, row], or a list of cells', 'cells'],
  ['a cell, as [column, row]', 'cell'],
  ['text on one line', 'line'],
  ['true or false', 'flag'],
]

export function kindsOfValues(): string {
  const rows = [
    [
      '`0–16`, `±1M`',
      'a whole number in that range; k is a thousand and M a million. With a decimal point, as in `0.0–1k`, any number',
    ],
    ['flag', 'true or false'],
    ['line', 'text on one line'],
    ['cell, cells', '[column, row]; one of those or a list of them'],
    ['gear id', 'that of a weapon, an item or a piece of armor'],
    ['[stats](#stats)', 'an object of any of them'],
    ...Object.entries(NAME_SETS).map(([name, options]) => [name, options.join(', ')]),
  ]
  return `${table(['values', 'meaning'], rows)}\n\nThe [rules](#rules) may add weapon types, movement types, statuses and stats.`
}

function brief(bound: number): string {
  if (bound !== 0 && bound % 1e6 === 0) return `${bound / 1e6}M`
  return bound !== 0 && bound % 1000 === 0 ? `${bound / 1000}k` : Number.isInteger(bound) ? count(bound) : String(bound)
}

function rangeOf(schema: z.ZodNumber): string {
  const { min, max, whole } = boundsOf(schema)
  if (!Number.isFinite(min + max)) return expectation(schema)
  const first = (bound: number): string =>
    whole || !Number.isInteger(bound) ? brief(bound) : brief(bound).replace(/\d+/, '$&.0')
  return min === -max ? `±${first(max)}` : `${first(min)}–${brief(max)}`
}

function namesIn(options: readonly string[]): string {
  const [name, set] = Object.entries(NAME_SETS).find(([, names]) => names.every((each) => options.includes(each))) ?? []
  return [...options.filter((option) => !set?.includes(option)), ...(name ? [name] : [])].join(', ')
}

function kindOf({ core, notes }: Field): string {
  if (notes.title === 'stats') return '[stats](#stats)'
  if (notes.title === 'formulas') return 'expressions by [formula](#formulas)'
  if (notes.scalar === 'expression') return 'expression'
  if (notes.names !== undefined) return ID_OF[notes.names] ?? notes.names
  if (core instanceof z.ZodArray) {
    const item = valuesOf(fieldOf(core.element))
    return item.startsWith('an object') || item === 'object' ? 'list' : `list: ${item}`
  }
  if (core instanceof z.ZodObject || core instanceof z.ZodRecord) return 'object'
  if (core instanceof z.ZodNumber) return rangeOf(core)
  if (core instanceof z.ZodEnum) return namesIn(optionsOf(core)?.map(String) ?? [])
  return BRIEFLY.reduce((text, [long, short]) => text.replace(long, short), notes.expected ?? expectation(core))
}

export function valuesOf(field: Field): string {
  return kindOf(field) + (field.nullable ? ' or null' : '')
}
