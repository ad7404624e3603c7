// Tables of the built-in catalogues.
import type { Range, Scenario } from '../../components/definitions/scenario.ts'
import { MOVEMENT_TYPES } from '../../components/definitions/vocabulary.ts'
import { cardSchema } from '../../src/scenario/card-schema.ts'
import { DEFAULT_LEGEND } from '../../src/scenario/index.ts'
import { isList } from '../../src/scenario/values.ts'
import { withoutDefaults } from '../../src/scenario/write-scenario.ts'
import { code, table, terse, terseFields } from './markdown.ts'

function span({ min, max }: Range): string {
  return min === max ? String(min) : `${min}–${max}`
}

/** The named fields that are set. */
function notable<Entry extends object>(entry: Entry, names: readonly (keyof Entry)[]): string {
  const set = names.filter((name) => entry[name] && !(isList(entry[name]) && entry[name].length === 0))
  return terseFields(Object.fromEntries(set.map((name) => [name, entry[name]])))
}

function entryTable<Entry>(
  catalogue: Readonly<Record<string, Entry>>,
  headings: readonly string[],
  cells: (entry: Entry, id: string) => readonly (string | number)[],
): string {
  const rows = Object.entries(catalogue).map(([id, entry]) => [code(id), ...cells(entry, id).map(String)])
  return table(['id', ...headings], rows)
}

export function terrainTable({ terrain }: Scenario): string {
  return entryTable(terrain, ['default legend', ...MOVEMENT_TYPES, 'defense', 'evasion', 'height'], (entry, id) => [
    Object.keys(DEFAULT_LEGEND)
      .filter((character) => DEFAULT_LEGEND[character] === id)
      .map(code)
      .join(' '),
    ...MOVEMENT_TYPES.map((type) => (entry.passable[type] ? entry.movementCost[type] : 'no')),
    entry.defenseBonus,
    entry.evasionBonus,
    entry.heightLevel,
  ])
}

/** The ids of a catalogue, by kind. */
export function idTable<Entry>(
  catalogue: Readonly<Record<string, Entry>>,
  heading: string,
  kindOf: (entry: Entry) => string,
): string {
  const ids = Object.keys(catalogue)
  const kinds = [...new Set(Object.values(catalogue).map(kindOf))]
  const rows = kinds.map((kind) => [
    kind,
    ids
      .filter((id) => kindOf(catalogue[id]) === kind)
      .map(code)
      .join(', '),
  ])
  return table([heading, 'ids'], rows)
}

export function itemTable({ items }: Scenario): string {
  return entryTable(items, ['uses', 'effect'], (item) => [item.uses, terse(item.effect)])
}

export function skillTable({ skills }: Scenario): string {
  return entryTable(skills, ['kind', 'range', 'effects'], (skill) => {
    const effects = notable(skill, [
      'damage',
      'healing',
      'buff',
      'debuff',
      'statusEffect',
      'dot',
      'hot',
      'passiveEffect',
      'cancels',
      'friendlyFire',
    ])
    if (skill.type === 'passive') return ['passive', '', effects]
    const area = skill.aoePattern === 'single' ? '' : `, ${skill.aoePattern} ${skill.aoeSize}`
    return [skill.kind, span(skill.range) + area, effects]
  })
}

const USUAL_TARGETING = { technique: 'single', manoeuvre: 'focal', reaction: 'single', modifier: 'self' }

export function cardTable({ cards }: Scenario): string {
  return entryTable(cards, ['kind', 'tenths', 'stamina', 'channels', 'effects', 'other'], (card) => [
    card.pool ? card.kind : `${card.kind}, from a deck`,
    card.tenths,
    card.stamina,
    card.channels.join(', '),
    card.effects.map((effect) => terse(withoutDefaults(cardSchema.shape.effects.element, { ...effect }))).join(', '),
    notable({ ...card, ...(USUAL_TARGETING[card.kind] === card.targeting && { targeting: undefined }) }, [
      'focus',
      'targeting',
      'reach',
      'contest',
      'trigger',
      'modifies',
      'requires',
    ]),
  ])
}
