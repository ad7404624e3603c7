// The kinds of named entries that a designer can add to, and what each starts as.

import { idsOf, type Scenario } from '../../../src/index.ts'
import { amount, capital, count, lowerTitleOf, titleOf } from '../state/words.ts'
import { nameOf } from './blanks.ts'
import { type Fields, fieldsOf, freeName, isFields, itemsOf, type Keys, valueAt } from './keys.ts'
import { labelOf } from './layouts.ts'
import type { Home } from './references.ts'
import { levelsOf } from './table-grid.ts'

export interface EntryKind {
  readonly home: Home
  readonly title: string
  readonly noun: string
  /** Shown above the list. */
  readonly about?: string
  /** Whether it has a name to show, beside its id. */
  readonly isNamed: boolean
  readonly starter: unknown
  /** A few words for the list. */
  summary(entry: unknown): string
}

function figures(entry: unknown, ...keys: readonly string[]): string {
  return keys
    .flatMap((key) => {
      const value = valueAt(entry, ...key.split('.'))
      const name = lowerTitleOf(key.replace(/^baseStats\.|Bonus$|\.base$/g, ''))
      if (typeof value === 'number') return value === 0 ? [] : `${amount(value)} ${name}`
      return typeof value === 'string' ? titleOf(value).toLowerCase() : []
    })
    .join(' · ')
}

function catalogue(name: string, noun: string, starter: Fields, ...summary: readonly string[]): EntryKind {
  return {
    home: [name],
    title: titleOf(name),
    noun,
    isNamed: true,
    starter,
    summary: (entry) => figures(entry, ...summary),
  }
}

function definitions(name: string, noun: string, about: string): EntryKind {
  const summary = (entry: unknown): string => String(valueAt([entry].flat()[0], 'description') ?? '')
  return { home: ['rules', name], title: titleOf(name), noun, about, isNamed: true, starter: {}, summary }
}

export const STATUSES: EntryKind = definitions(
  'statuses',
  'status',
  'A status lasts for a time. Skills and effects give it.',
)
export const EFFECTS: EntryKind = definitions(
  'effects',
  'effect',
  'An effect is an ability. Write it here, then give it to a weapon, class, unit, skill, terrain or status.',
)

export const CATALOGUES: readonly EntryKind[] = [
  catalogue('classes', 'class', { weapon: 'ironSword' }, 'movementType', 'baseStats.hp', 'baseStats.movement'),
  catalogue('weapons', 'weapon', { weaponType: 'sword', might: 5 }, 'weaponType', 'might', 'hit'),
  catalogue('armor', 'armor', { slot: 'chest', defense: 1 }, 'slot', 'defense', 'resistance'),
  catalogue('items', 'item', { effect: { type: 'heal', healAmount: 10 } }, 'effect.type', 'uses'),
  catalogue('skills', 'skill', { damage: { base: 5 } }, 'type', 'damage.base', 'healing.base'),
  catalogue('cards', 'card', { effects: [{ type: 'strike' }], pool: false }, 'kind', 'tenths', 'stamina'),
  catalogue('terrain', 'terrain', {}, 'defenseBonus', 'evasionBonus'),
  STATUSES,
]

export const VALUES: EntryKind = {
  home: ['rules', 'values'],
  title: 'Values',
  noun: 'value',
  about: 'A value is an expression that every unit has. Formulas read it as `self.name` or `foe.name`.',
  isNamed: false,
  starter: 0,
  summary: String,
}

export const TABLES: EntryKind = {
  home: ['rules', 'tables'],
  title: 'Tables',
  noun: 'table',
  about: 'Formulas read a table as `name[row]`, or with columns as `name[row][column]`.',
  isNamed: false,
  starter: { default: 0 },
  summary: (table) => `${count(Object.keys(table ?? {}).length, 'row')}, ${count(levelsOf(table), 'key')} deep`,
}

export function ownFieldsOf(holder: string, read: string): EntryKind {
  return {
    home: ['rules', 'fields', holder],
    title: titleOf(holder),
    noun: holder === 'stats' ? 'stat' : 'field',
    about: `Formulas read one as \`${read}.name\`. Its default makes it a number, a text, or true or false.`,
    isNamed: false,
    starter: 0,
    summary: (initial) => `by default ${JSON.stringify(initial)}`,
  }
}

export function takenIds(scenario: Scenario, [section, ...rest]: Home): readonly string[] {
  if (section === 'rules') return Object.keys(fieldsOf(valueAt(scenario.rules, ...rest)))
  return idsOf(scenario, ['weapons', 'items', 'armor'].includes(section) ? 'gear' : section)
}

/** "Flame blade" becomes `flameBlade`. */
export function idFor(name: string, taken: readonly string[]): string {
  const words = name.split(/[^\p{L}\p{N}_]+/u).filter(Boolean)
  const spelt = words.map((word, at) => {
    if (at === 0) return word === word.toUpperCase() ? word.toLowerCase() : word[0].toLowerCase() + word.slice(1)
    return capital(word)
  })
  return freeName(spelt.join('') || 'entry', taken)
}

/** An entry under a name of its own. A list of parts goes by its first. */
export function named(entry: unknown, name: string): unknown {
  if (!isFields(entry)) return itemsOf(entry).map((part, at) => (at === 0 ? named(part, name) : part))
  const { id: _id, replace: _replace, displayName: _displayName, ...fields } = entry
  return { ...fields, name }
}

/** The thing that holds a place, in words: "Ada", "the class Knight", "the damage formula". */
export function holderOf(scenario: Scenario, [section, id, name]: Keys): string {
  const kindOf = (home: unknown): string | undefined =>
    [...CATALOGUES, EFFECTS, VALUES, TABLES].find((kind) => kind.home.at(-1) === home)?.noun
  if (section === 'units') return scenario.units[Number(id)].name ?? scenario.units[Number(id)].id
  if (section === 'events') return `event ${Number(id) + 1}`
  if (section === 'map') return id === 'legend' ? 'the map' : `the map's ${id}`
  if (section === 'victory' || section === 'defeat') return `the ${section} conditions`
  if (section !== 'rules') return `the ${kindOf(section)} ${nameOf(scenario, String(section), String(id))}`
  return id === 'formulas' ? `the ${labelOf('', name).toLowerCase()} formula` : `the ${kindOf(id)} ${name}`
}
