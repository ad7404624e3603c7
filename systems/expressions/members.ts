// What `a.b` and `a[b]` mean. Names are only ever looked up in lists and maps of our own, so none can reach a prototype.

import type { FieldHolder } from '../../components/definitions/rules-spec.ts'
import { TUNING_CONSTANTS } from '../../components/definitions/tuning.ts'
import type { FieldRules } from '../../components/rules/rule-set.ts'
import { RuleError } from './expression-error.ts'
import { constant, type FighterList, operation, recast, type Subject, type Tree } from './tree.ts'
import {
  DETAILS,
  type TableShape,
  TERRAIN_ALIASES,
  UNIT_NAMES,
  unitField,
  type Value,
  type Vocabulary,
} from './vocabulary.ts'

/** What a name stands for. Only a `Value` can be calculated with. */
export type Thing =
  | Value
  | { readonly kind: 'unit'; readonly of: Subject }
  /** A weapon, a terrain or a group of their fields, as `range` is. */
  | { readonly kind: 'entry'; readonly of: Subject; readonly holder: FieldHolder; readonly path: readonly string[] }
  | { readonly kind: 'set'; readonly tree: Tree }
  | { readonly kind: 'tuning' }
  | { readonly kind: 'flags' }
  /** Names that a scope brings, such as the units of a finished battle. */
  | { readonly kind: 'group'; readonly noun: string; readonly names: readonly string[]; part(name: string): Thing }
  | {
      readonly kind: 'table'
      readonly name: string
      readonly shape: TableShape
      readonly row: Tree
      readonly level: number
    }

/** One expression's surroundings, and what it has read so far. */
export interface Reading {
  readonly vocabulary: Vocabulary
  readonly hasFoe: boolean
  readonly reads: Set<string>
}

const LISTS: Readonly<Record<FieldHolder, FighterList>> = {
  stats: 'ownStats',
  weapons: 'weaponFields',
  classes: 'classFields',
  terrain: 'terrainFields',
}
const NOUNS: Readonly<Record<FieldHolder, string>> = {
  stats: 'stat',
  weapons: 'field of a weapon',
  classes: 'field of a class',
  terrain: 'field of a terrain',
}
/** An own stat or value of one of these names comes first. */
const ARMOR_NUMBERS = ['armorDefense', 'armorResistance', 'armorWeight'] as const
const TUNING_NAMES: readonly string[] = Object.keys(TUNING_CONSTANTS)

function keysUnder(fields: readonly FieldRules[], path: readonly string[]): string[] {
  const under = fields.filter((field) => path.every((key, at) => field.path[at] === key))
  return [...new Set(under.map((field) => field.path[path.length]))]
}

function entryMember(
  { vocabulary, reads }: Reading,
  of: Subject,
  holder: FieldHolder,
  path: readonly string[],
  name: string,
  at: number,
): Thing {
  const fields = vocabulary.fields[holder]
  const known = keysUnder(fields, path)
  if (holder === 'weapons' && path.length === 0 && name === 'uses' && !known.includes(name))
    return { kind: 'number', tree: { kind: 'field', of, name }, read: 'weapons.maxDurability' }
  const key = known.includes(name)
    ? name
    : holder === 'terrain' && path.length === 0
      ? TERRAIN_ALIASES.get(name)
      : undefined
  if (key === undefined) throw new RuleError({ noun: NOUNS[holder], name, known }, at)
  const full = [...path, key]
  const index = fields.findIndex((field) => field.path.join('.') === full.join('.'))
  if (index < 0) return { kind: 'entry', of, holder, path: full }
  const { initial } = fields[index]
  const tree: Tree = { kind: 'entry', of, list: LISTS[holder], index }
  reads.add(`${holder}.${full.join('.')}`)
  if (holder === 'stats' || holder === 'classes') reads.add(DETAILS)
  if (typeof initial === 'object') return { kind: 'set', tree }
  const options =
    holder === 'weapons' && key === 'weaponType'
      ? { options: { noun: 'weapon type', names: vocabulary.weaponTypes } }
      : {}
  return { kind: typeof initial === 'string' ? 'text' : 'number', tree, ...options }
}

/** A value is written about `self` and `foe`. As the foe's, the two change places. */
function valueMember({ vocabulary, hasFoe, reads }: Reading, of: Subject, name: string, at: number): Value {
  const named = vocabulary.valueNamed(name, at)
  if (named.reads.has('foe') && !hasFoe)
    throw new RuleError(`the value ${name} reads the foe, and here there is none`, at)
  for (const read of [...named.reads, `values.${name}`]) reads.add(read)
  return {
    ...named.value,
    tree: recast(named.value.tree, { self: of, foe: of === 'foe' ? 'self' : 'foe', owner: 'owner' }),
  }
}

function coverMember({ hasFoe, reads }: Reading, of: Subject, at: number): Value {
  if (!hasFoe || of === 'owner') throw new RuleError('cover is what self and foe have against each other', at)
  reads.add('foe').add('terrain.cover')
  return { kind: 'number', tree: { kind: 'field', of, name: 'cover' }, read: 'unit.cover' }
}

function unitMember(reading: Reading, of: Subject, name: string, at: number): Thing {
  const { vocabulary } = reading
  if (name === 'weapon' || name === 'terrain')
    return { kind: 'entry', of, holder: name === 'weapon' ? 'weapons' : name, path: [] }
  const field = unitField(vocabulary, of, name)
  if (field?.detail) reading.reads.add(DETAILS)
  if (field !== undefined) return field.value
  if (vocabulary.valueNames.includes(name)) return valueMember(reading, of, name, at)
  const [stats, ofClass] = [vocabulary.fields.stats, vocabulary.fields.classes].map((fields) => keysUnder(fields, []))
  if (stats.includes(name) || ofClass.includes(name))
    return entryMember(reading, of, stats.includes(name) ? 'stats' : 'classes', [], name, at)
  // Last, since a rule set may have a stat or a value of its own by this name.
  if (name === 'cover') return coverMember(reading, of, at)
  const ofArmor = ARMOR_NUMBERS.find((each) => each === name)
  if (ofArmor !== undefined) return { kind: 'number', tree: { kind: 'field', of, name: ofArmor }, read: `unit.${name}` }
  throw new RuleError(
    {
      noun: 'stat or value',
      name,
      known: [...UNIT_NAMES, ...ARMOR_NUMBERS, 'cover', ...stats, ...ofClass, ...vocabulary.valueNames],
    },
    at,
  )
}

function tuningMember(name: string, at: number): Value {
  const index = TUNING_NAMES.indexOf(name)
  if (index < 0) throw new RuleError({ noun: 'constant', name, known: TUNING_NAMES }, at)
  const definition = Object.values(TUNING_CONSTANTS)[index]
  const value = { tree: { kind: 'constant', list: 'tuningValues', index }, read: `tuning.${name}` } as const
  return definition.kind === 'choice'
    ? { ...value, kind: 'text', options: { noun: name, names: definition.options } }
    : { ...value, kind: 'number' }
}

function flagMember({ flags, knowsFlags }: Vocabulary, name: string, at: number): Value {
  const index = flags.indexOf(name)
  if (index < 0 && knowsFlags) throw new RuleError({ noun: 'flag', name, known: flags }, at)
  return { kind: 'number', tree: index < 0 ? constant(0) : { kind: 'flag', index }, read: 'flags' }
}

/** `holder[key]`. */
export function indexed(reading: Reading, holder: Thing, key: Value, at: number): Thing {
  if (holder.kind === 'set' && key.kind === 'text')
    return { kind: 'number', tree: operation('includes', holder.tree, key.tree) }
  if (holder.kind !== 'table') {
    if (key.literal !== undefined) return member(reading, holder, key.literal, at)
    throw new RuleError('only a table takes a key that is worked out', at)
  }
  const { shape, row, level } = holder
  const tree: Tree = { kind: 'cell', table: shape.index, by: key.kind, args: [row, key.tree] }
  return level + 1 < shape.levels ? { ...holder, row: tree, level: level + 1 } : { kind: shape.holds, tree }
}

export function textValue({ symbols }: Vocabulary, literal: string): Value {
  return { kind: 'text', tree: constant(symbols.of(literal)), literal }
}

/** `holder.name`. */
export function member(reading: Reading, holder: Thing, name: string, at: number): Thing {
  switch (holder.kind) {
    case 'unit':
      return unitMember(reading, holder.of, name, at)
    case 'entry':
      return entryMember(reading, holder.of, holder.holder, holder.path, name, at)
    case 'tuning':
      return tuningMember(name, at)
    case 'flags':
      return flagMember(reading.vocabulary, name, at)
    case 'group':
      if (!holder.names.includes(name)) throw new RuleError({ noun: holder.noun, name, known: holder.names }, at)
      return holder.part(name)
    case 'table':
    case 'set': {
      const known = holder.kind === 'set' ? reading.vocabulary.movementTypes : holder.shape.keys
      if (!known.includes(name)) throw new RuleError({ noun: 'key', name, known }, at)
      return indexed(reading, holder, textValue(reading.vocabulary, name), at)
    }
    default:
      if (holder.tree.kind === 'field' && holder.tree.name === 'class')
        return entryMember(reading, holder.tree.of, 'classes', [], name, at)
      throw new RuleError(`a ${holder.kind} has no part ${JSON.stringify(name)}`, at)
  }
}

export function isValue(thing: Thing): thing is Value {
  return thing.kind === 'number' || thing.kind === 'text'
}

/** Why a thing cannot be calculated with. */
export function whyNoValue(thing: Exclude<Thing, Value>): string {
  if (thing.kind === 'table')
    return `the table ${thing.name} takes ${thing.shape.levels} ${thing.shape.levels === 1 ? 'key' : 'keys'}, as in ${thing.name}${'[key]'.repeat(thing.shape.levels)}`
  if (thing.kind === 'set') return 'this is a list; ask it about one, as in effectiveAgainst[foe.movementType]'
  if (thing.kind === 'flags') return 'name one of the flags, as in flags.alarm'
  if (thing.kind === 'group')
    return `this is no number or text; name a ${thing.noun}, as in .${thing.names[0] ?? 'name'}`
  const example =
    thing.kind === 'unit' ? `${thing.of}.strength` : thing.kind === 'tuning' ? 'tuning.critMultiplier' : '.id'
  return `this is no number or text; name a part of it, such as ${example}`
}
