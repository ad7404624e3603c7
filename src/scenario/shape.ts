// The schema as plain data, from which an editor can make its forms.
import { z } from 'zod'
import type { FieldHolder } from '../../components/definitions/rules-spec.ts'
import type { Scenario } from '../../components/definitions/scenario.ts'
import { type Dialect, dialectOf } from './dialect.ts'
import type { FieldNotes } from './fields.ts'
import { tableEntrySchema } from './rules-schema.ts'
import { scenarioSchema } from './scenario-schema.ts'
import { boundsOf, branchFor, type Field, fieldOf, optionsOf, type Schema, tagsOf } from './schema-walk.ts'
import { isScalar } from './values.ts'

/** What kind of thing a field holds. */
export type ShapeKind =
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly step: number }
  /** A `value` is a number, a text or a flag, and `json` is anything. `cells` is one cell or a list of them. */
  | { readonly kind: 'flag' | 'text' | 'expression' | 'value' | 'json' | 'cell' | 'cells' | 'table' }
  | { readonly kind: 'choice'; readonly options: readonly (string | number | boolean)[] }
  /** One of the ids that `idsOf` gives for these `names`. */
  | { readonly kind: 'reference'; readonly names: string }
  | { readonly kind: 'list'; readonly item: Shape; readonly min: number; readonly max: number }
  /** Entries by name. With `keys`, the names are those that `idsOf` gives for it. */
  | { readonly kind: 'record'; readonly entry: Shape; readonly keys?: string }
  /** `others` is for any further key. `holds` says which of the rule set's own fields are among its fields. */
  | {
      readonly kind: 'group'
      readonly fields: Readonly<Record<string, Shape>>
      readonly others?: Shape
      readonly holds?: FieldHolder
    }
  /** One of several groups, told apart by the field `tag`. */
  | { readonly kind: 'variant'; readonly tag: string; readonly variants: Readonly<Record<string, Shape>> }
  /** Written as one thing, or as a list, a record or a group that holds it. */
  | { readonly kind: 'either'; readonly short: Shape; readonly long: Shape }

/** One field of a scenario, with all that a form for it needs. */
export type Shape = ShapeKind & {
  readonly about: string
  readonly required: boolean
  /** Whether null, for "none", differs from leaving it out. */
  readonly nullable: boolean
  /** What it counts as when it is left out. */
  readonly initial?: unknown
  /** For an own field of the rules: where it is declared. */
  readonly own?: FieldHolder
}

const HOLDERS: Readonly<Partial<Record<NonNullable<FieldNotes['widens']>, FieldHolder>>> = {
  stats: 'stats',
  statChanges: 'stats',
  statTable: 'stats',
  weapons: 'weapons',
  classes: 'classes',
  terrain: 'terrain',
}

function listKind(list: z.ZodArray): ShapeKind {
  const { minimum, maximum } = list._zod.bag
  return { kind: 'list', item: shapeOf(list.element), min: Number(minimum ?? 0), max: Number(maximum ?? Infinity) }
}

function groupKind({ shape, def }: z.ZodObject, { widens }: FieldNotes): ShapeKind {
  const fields = Object.fromEntries(Object.entries<Schema>(shape).map(([key, field]) => [key, shapeOf(field)]))
  const isOpen = def.catchall !== undefined && !(def.catchall instanceof z.ZodNever)
  const holds = widens && HOLDERS[widens]
  return {
    kind: 'group',
    fields,
    ...(isOpen && def.catchall && { others: shapeOf(def.catchall) }),
    ...(holds && { holds }),
  }
}

function unionKind(union: z.ZodUnion, field: Field): ShapeKind {
  // An option that is turned into another is only a second spelling of it.
  const options = union.options.filter((option) => !(option instanceof z.ZodPipe))
  const cores = options.map((option) => fieldOf(option).core)
  if (cores.length === 1) return kindOf({ ...field, core: cores[0] })
  if (cores.some((core) => core instanceof z.ZodArray && core.element === tableEntrySchema)) return { kind: 'table' }
  if (cores[0] instanceof z.ZodTuple) return { kind: 'cells' }
  const listed = cores.map((core) => (core instanceof z.ZodBoolean ? [true, false] : optionsOf(core)))
  if (listed.every((each) => each !== undefined)) return choiceKind(listed.flat())
  const long = options.findLast((_, at) =>
    [z.ZodArray, z.ZodRecord, z.ZodObject].some((holder) => cores[at] instanceof holder),
  )
  const scalar = { kind: field.notes.scalar ?? 'value' } as const
  if (long === undefined) return scalar
  const short = options.length === 2 ? shapeOf(options[0]) : { ...scalar, about: '', required: true, nullable: false }
  return { kind: 'either', short, long: shapeOf(long) }
}

function choiceKind(options: readonly unknown[]): ShapeKind {
  return { kind: 'choice', options: options.filter(isScalar) }
}

function kindOf(field: Field): ShapeKind {
  const { core, notes } = field
  const names = notes.widens === 'statuses' ? notes.widens : notes.names
  if (names !== undefined) return { kind: 'reference', names }
  if (core instanceof z.ZodNumber) {
    const { min, max, whole } = boundsOf(core)
    return { kind: 'number', min, max, step: notes.step ?? (whole ? 1 : 0.1) }
  }
  if (core instanceof z.ZodBoolean) return { kind: 'flag' }
  if (core instanceof z.ZodString) return { kind: notes.scalar === 'expression' ? notes.scalar : 'text' }
  if (core instanceof z.ZodTuple) return { kind: 'cell' }
  if (core instanceof z.ZodArray) return listKind(core)
  if (core instanceof z.ZodObject) return groupKind(core, notes)
  if (core instanceof z.ZodRecord)
    return { kind: 'record', entry: shapeOf(core.valueType), ...(notes.keys && { keys: notes.keys }) }
  if (core instanceof z.ZodDiscriminatedUnion) {
    const tag = core.def.discriminator
    const variants = tagsOf(core).map((name) => [name, shapeOf(branchFor(core, { [tag]: name }))])
    return { kind: 'variant', tag, variants: Object.fromEntries(variants) }
  }
  if (core instanceof z.ZodUnion) return unionKind(core, field)
  const options = optionsOf(core)
  return options ? choiceKind(options) : { kind: 'json' }
}

function shapeOf(schema: Schema): Shape {
  const field = fieldOf(schema)
  const { notes, optional, nullable, fallback } = field
  const initial = fallback === undefined ? notes.whenUnset : fallback
  return {
    ...kindOf(field),
    about:
      notes.description ?? (notes.unread ? 'Kept for formulas of your own; the built-in rules do not read it' : ''),
    required: !optional && fallback === undefined,
    nullable,
    ...(initial !== undefined && { initial }),
    ...(notes.own && { own: notes.own }),
  }
}

const shapes = new WeakMap<Dialect, Shape>()

/** Every field that a scenario may have under its rules, their own fields and types included. */
export function scenarioShape({ rules }: Scenario): Shape {
  const dialect = dialectOf(rules)
  const shape = shapes.get(dialect) ?? shapeOf(dialect.widen(scenarioSchema))
  shapes.set(dialect, shape)
  return shape
}
