// The columns of each table. A Tiled object's properties are the same names.

import type { FieldHolder } from '../../../components/definitions/rules-spec.ts'
import { STATS, type StatName } from '../../../components/definitions/vocabulary.ts'
import { suggest } from '../../scenario/index.ts'
import type { OwnNames } from '../../scenario/own-names.ts'
import { foldName } from '../text/names.ts'
import { type Keys, quote } from '../text/places.ts'
import { type Fields, isFields } from '../text/records.ts'
import {
  ARRIVAL,
  CARRIED,
  type CellKind,
  FIELDS,
  FLAG,
  NAMES,
  NUMBER,
  numberedNames,
  orNone,
  PERCENT,
  RATE,
  SPAN,
  TEXT,
  WHOLE,
} from './cells.ts'
import { ACTION_LIST, assignments, CELLS, LINES } from './event-cells.ts'

export interface Column {
  readonly name: string
  readonly kind: CellKind
  /** Where its value goes in an entry. */
  readonly keys: readonly [string] | readonly [string, string | number]
  readonly aliases: readonly string[]
}

export const TABLE_NAMES = ['units', 'weapons', 'classes', 'armor'] as const
export type TableName = (typeof TABLE_NAMES)[number]

function column(name: string, kind: CellKind, keys: Column['keys'] = [name], ...aliases: string[]): Column {
  return { name, kind, keys, aliases }
}

const STAT_ALIASES: Readonly<Record<StatName, readonly string[]>> = {
  hp: ['maxHp'],
  strength: ['str'],
  magic: ['mag'],
  skill: ['skl'],
  speed: ['spd'],
  luck: ['lck'],
  defense: ['def', 'defence'],
  resistance: ['res'],
  movement: ['mov', 'move'],
  acuity: [],
}

const statColumns = (block: string): Column[] =>
  STATS.map((stat) => column(stat, WHOLE, [block, stat], ...STAT_ALIASES[stat]))

/** Such as `strengthGrowth`, or `strGrowth`. */
const growthColumns = (block: string, suffix: string): Column[] =>
  STATS.map((stat) =>
    column(stat + suffix, NUMBER, [block, stat], ...STAT_ALIASES[stat].map((alias) => alias + suffix)),
  )

export const ID: Column = column('id', TEXT)

/** The fields of an entry that have no column, as JSON. */
export const MORE_FIELDS: Column = column('moreFields', FIELDS)
const INDIRECT = column('indirect', FLAG)
const WORN = column('armor', NAMES, ['armor'], 'armour')
const WIELDED = column('weaponTypes', NAMES)
const DROPS = column('drops', NAMES)
/** These give way to an own field or stat of their name, since older rule sets were free to use it. */
const YIELDING: readonly Column[] = [INDIRECT, WORN, WIELDED, DROPS]
const REPLACE = column('replace', FLAG)

/** Events can be read from a table too, but are exported with the scenario. */
export type SheetName = TableName | 'events'

export type Columns = Readonly<Record<SheetName, readonly Column[]>>

export const COLUMNS: Columns = {
  events: [
    ...['on', 'name', 'side', 'unit', 'target', 'if', 'chance'].map((name) => column(name, TEXT)),
    column('round', WHOLE),
    column('at', CELLS),
    ...['once', 'win', 'lose'].map((name) => column(name, FLAG)),
    column('say', LINES),
    column('flag', assignments(false)),
    column('set', assignments(true)),
    ...['give', 'arrive'].map((name) => column(name, NAMES)),
    ...['team', 'terrain'].map((name) => column(name, TEXT)),
    column('do', ACTION_LIST),
  ],
  units: [
    ID,
    column('team', TEXT),
    column('x', WHOLE, ['at', 0]),
    column('y', WHOLE, ['at', 1]),
    column('class', TEXT),
    column('level', WHOLE, ['level'], 'lv', 'lvl'),
    column('weapon', orNone(TEXT)),
    column('skills', NAMES),
    column('ai', TEXT),
    ...statColumns('stats'),
    column('name', TEXT),
    column('movementType', TEXT),
    column('moveRate', RATE),
    column('weaponUses', WHOLE),
    column('inventory', CARRIED),
    column('offHand', orNone(TEXT)),
    WORN,
    column('deck', NAMES),
    column('isLord', FLAG, ['isLord'], 'lord'),
    column('currentHp', WHOLE),
    column('statuses', numberedNames('type', 'turns')),
    column('arrives', ARRIVAL, ['arrives'], 'arrivesRound'),
    DROPS,
    column('leash', WHOLE),
    column('exp', WHOLE, ['exp'], 'xp', 'experience'),
    ...growthColumns('growthRates', 'Growth'),
    MORE_FIELDS,
  ],
  weapons: [
    ID,
    column('weaponType', TEXT, ['weaponType'], 'type'),
    column('might', WHOLE, ['might'], 'mt'),
    column('hit', PERCENT),
    column('crit', PERCENT),
    column('rangeMin', WHOLE, ['range', 'min'], 'minRange'),
    column('rangeMax', WHOLE, ['range', 'max'], 'maxRange'),
    column('range', SPAN),
    column('maxDurability', orNone(WHOLE), ['maxDurability'], 'durability', 'uses'),
    column('element', orNone(TEXT)),
    column('effectiveAgainst', NAMES),
    column('healing', WHOLE, ['healing', 'base']),
    column('reachMin', TEXT, ['reach', 'min'], 'minReach'),
    column('reachMax', TEXT, ['reach', 'max'], 'maxReach'),
    column('reachOptimal', TEXT, ['reach', 'optimal'], 'optimalReach'),
    column('twoHanded', FLAG),
    column('versatileDamage', RATE, ['versatile', 'damage']),
    column('versatileHit', PERCENT, ['versatile', 'hit']),
    INDIRECT,
    column('manoeuvrePenalty', RATE, ['manoeuvrePenalty'], 'maneuverPenalty'),
    column('forgeMight', WHOLE, ['forgeBonuses', 'might']),
    column('forgeHit', PERCENT, ['forgeBonuses', 'hit']),
    column('forgeCrit', PERCENT, ['forgeBonuses', 'crit']),
    column('name', TEXT),
    column('description', TEXT),
    REPLACE,
    MORE_FIELDS,
  ],
  classes: [
    ID,
    ...statColumns('baseStats'),
    column('movementType', TEXT),
    column('critBonus', PERCENT),
    column('weapon', orNone(TEXT)),
    column('offHand', orNone(TEXT)),
    WORN,
    WIELDED,
    column('skills', numberedNames('skillId', 'level', 1)),
    column('isPromoted', FLAG, ['isPromoted'], 'promoted'),
    ...growthColumns('growthRates', 'Growth'),
    ...growthColumns('statCaps', 'Cap'),
    column('promotionOptions', NAMES, ['promotionOptions'], 'promotesTo'),
    ...growthColumns('promotionBonuses', 'Bonus'),
    column('name', TEXT),
    column('description', TEXT),
    REPLACE,
    MORE_FIELDS,
  ],
  armor: [
    ID,
    column('slot', TEXT),
    column('defense', WHOLE, ['defense'], ...STAT_ALIASES.defense),
    column('resistance', WHOLE, ['resistance'], ...STAT_ALIASES.resistance),
    column('weight', WHOLE, ['weight'], 'wt'),
    column('speedPenalty', WHOLE),
    column('name', TEXT),
    column('description', TEXT),
    REPLACE,
    MORE_FIELDS,
  ],
}

const OWN_KINDS: Readonly<Record<string, CellKind>> = { number: NUMBER, string: TEXT, boolean: FLAG }

/** With a column for each own field and stat of the rules. One whose name is a built-in column's goes by its path. */
export function columnsWith({ fields }: OwnNames): Columns {
  const widened = (table: TableName, ...groups: (readonly [FieldHolder, block?: string])[]): Column[] => {
    const ownNames = groups.flatMap(([holder]) => fields[holder].map(([name]) => foldName(name)))
    const yields = (each: Column): boolean => YIELDING.includes(each) && ownNames.includes(foldName(each.name))
    const columns = COLUMNS[table].filter((each) => each !== MORE_FIELDS && !yields(each))
    for (const [holder, block] of groups) {
      for (const [name, initial] of fields[holder]) {
        const keys: Column['keys'] = block === undefined ? [name] : [block, name]
        const isFree = (heading: string): boolean => columns.every((each) => foldName(each.name) !== foldName(heading))
        const heading = [name, `${block ?? 'own'}.${name}`].find(isFree)
        if (heading !== undefined) columns.push(column(heading, OWN_KINDS[typeof initial], keys))
      }
    }
    return [...columns, MORE_FIELDS]
  }
  return {
    units: widened('units', ['stats', 'stats']),
    armor: COLUMNS.armor,
    events: COLUMNS.events,
    weapons: widened('weapons', ['weapons']),
    classes: widened('classes', ['stats', 'baseStats'], ['classes']),
  }
}

export const REQUIRED_COLUMNS: Readonly<Record<SheetName, readonly string[]>> = {
  units: ['id', 'team', 'x', 'y'],
  weapons: ['id'],
  classes: ['id'],
  armor: ['id'],
  events: ['on'],
}

export const PATCH_COLUMNS: readonly Column[] = [column('mult', RATE), column('turns', WHOLE)]

const LOCK_COLUMNS: readonly Column[] = [column('requiresKey', FLAG), column('key', TEXT)]
export const DOOR_COLUMNS: readonly Column[] = [...LOCK_COLUMNS, column('to', TEXT)]
export const CHEST_COLUMNS: readonly Column[] = [...LOCK_COLUMNS, column('item', TEXT)]

export const TILE_COLUMNS: readonly Column[] = [
  column('blocksSight', FLAG),
  column('cover', NUMBER),
  column('conceals', FLAG),
  column('heightLevel', WHOLE),
]
export const SIGHT_COLUMNS: readonly Column[] = [
  column('sight.lineOfSight', FLAG, ['sight', 'lineOfSight']),
  column('sight.fog', FLAG, ['sight', 'fog']),
]

/** Finds columns by their name, an alias or their path (`stats.speed`), in any letter case and spacing. */
export class ColumnFinder {
  private readonly byHeading: Map<string, Column> = new Map()

  constructor(private readonly columns: readonly Column[]) {
    for (const found of columns) {
      for (const name of [found.keys.join(''), ...found.aliases]) this.byHeading.set(foldName(name), found)
    }
    // An own field may be called what is another column's alias, as `type` and `res` are.
    for (const found of columns) this.byHeading.set(foldName(found.name), found)
  }

  find(heading: string): Column | undefined {
    // A note in brackets, as in `Hit (%)`, is not part of the name.
    return heading.length > 100 ? undefined : this.byHeading.get(foldName(heading).replace(/\(.*\)$|[%:*]$/, ''))
  }

  /** ` (did you mean "speed"?)`, or nothing. */
  hintFor(heading: string): string {
    const near = suggest(
      heading.trim(),
      this.columns.map(({ name }) => name),
    )
    return near ? ` (did you mean ${quote(near)}?)` : ''
  }
}

export function putValue(entry: Fields, { keys: [key, inner] }: Column, value: unknown): void {
  const group = entry[key]
  if (inner === undefined) entry[key] = isFields(group) && isFields(value) ? { ...value, ...group } : value
  else if (typeof inner === 'string') entry[key] = Object.assign(isFields(group) ? group : {}, { [inner]: value })
  else entry[key] = (Array.isArray(group) ? group : [undefined, undefined]).with(inner, value)
}

/** Whether a column holds the value at `keys` in an entry, a part of it, or the list that it is in. */
export function holds(found: Column, keys: Keys): boolean {
  return keys.length > 0 && found.keys.every((key, depth) => depth >= keys.length || keys[depth] === key)
}
