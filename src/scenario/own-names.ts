// The names that a scenario's rules add to those that the rest of it may use.
import { type FieldHolder, type FieldValue, RULE_LIMITS } from '../../components/definitions/rules-spec.ts'
import {
  MOVEMENT_TYPES,
  SHARED_WEAPON_TYPES,
  STATS,
  STATUSES,
  WEAPON_TYPES,
} from '../../components/definitions/vocabulary.ts'
import { classSchema, terrainSchema, weaponSchema } from './entry-schemas.ts'
import { type FieldNotes, ID_PATTERN } from './fields.ts'
import { fieldOf, type Schema } from './schema-walk.ts'
import { childOf, isFields, isList, isScalar, valueAt } from './values.ts'
import { show } from './wording.ts'

export interface OwnNames {
  readonly weaponTypes: readonly string[]
  readonly movementTypes: readonly string[]
  readonly statuses: readonly string[]
  /** Each with a value of its type. */
  readonly fields: Readonly<Record<FieldHolder, readonly (readonly [name: string, initial: FieldValue])[]>>
}

/** Built-in fields that an own one may take the place of, since older rule sets were free to use these names. */
const SHARED: readonly string[] = ['indirect', 'blocksSight', 'cover', 'conceals', 'armor', 'weaponTypes', 'versatile']

function meaningful({ shape }: { readonly shape: Readonly<Record<string, Schema>> }, ...more: string[]): string[] {
  const isFree = ({ unread, growth }: FieldNotes): boolean => unread === true || growth === true
  return [
    ...Object.keys(shape).filter((key) => !isFree(fieldOf(shape[key]).notes) && !SHARED.includes(key)),
    'id',
    'replace',
    ...more,
  ]
}

/** A field that is only accepted, such as `weight`, may be made an own one. */
const TAKEN: Readonly<Record<FieldHolder, readonly string[]>> = {
  stats: STATS,
  weapons: meaningful(weaponSchema, 'magical', 'tome', 'moreFields'),
  classes: meaningful(classSchema, 'stats', 'moreFields'),
  terrain: meaningful(terrainSchema),
}

/** Why a rule set cannot give something this name, if it cannot. Any object seems to have `constructor` and its kin. */
export function nameFault(name: string): string | undefined {
  if (!ID_PATTERN.test(name)) return 'a name must be text on one line'
  return name in Object.prototype ? `the name ${show(name)} is taken` : undefined
}

export function fieldNameFault(holder: FieldHolder, name: string): string | undefined {
  return TAKEN[holder].includes(name) ? `${show(name)} is built in; an own field needs another name` : nameFault(name)
}

/** The rules need not have been checked: what is at fault is passed over. */
export function ownNamesOf(rules: unknown): OwnNames {
  const listed = (names: unknown, builtIn: readonly string[]): string[] =>
    [...new Set(isList(names) ? names.slice(0, RULE_LIMITS.definitions) : [])].flatMap((name) =>
      typeof name === 'string' && !builtIn.includes(name) && nameFault(name) === undefined ? [name] : [],
    )
  const fields = (holder: FieldHolder): [string, FieldValue][] => {
    const given = valueAt(rules, ['fields', holder])
    return Object.entries(isFields(given) ? given : {})
      .slice(0, RULE_LIMITS.definitions)
      .flatMap(([name, initial]) => (isScalar(initial) && !fieldNameFault(holder, name) ? [[name, initial]] : []))
  }
  const statuses = childOf(rules, 'statuses')
  return {
    weaponTypes: listed(
      childOf(rules, 'weaponTypes'),
      WEAPON_TYPES.filter((type) => !SHARED_WEAPON_TYPES.includes(type)),
    ),
    movementTypes: listed(childOf(rules, 'movementTypes'), MOVEMENT_TYPES),
    statuses: listed(isFields(statuses) ? Object.keys(statuses) : [], STATUSES),
    fields: {
      stats: fields('stats'),
      weapons: fields('weapons'),
      classes: fields('classes'),
      terrain: fields('terrain'),
    },
  }
}
