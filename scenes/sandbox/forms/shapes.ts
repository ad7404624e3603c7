// Which of the shapes that a field allows a value has.
import type { Scenario, Shape } from '../../../src/index.ts'
import { fieldsOf, isFields, type Key, valueAt } from './keys.ts'

export function isLong(shape: Shape, value: unknown): boolean {
  return shape.kind === 'either' && (shape.long.kind === 'list' ? Array.isArray(value) : isFields(value))
}

export function paramsOf({ rules }: Scenario, effect: unknown): Record<string, unknown> {
  const parts = [valueAt(rules.effects, String(effect))].flat()
  return Object.assign({}, ...parts.map((part) => valueAt(part, 'params')))
}

function paramShape(initial: unknown, others: Shape): Shape {
  const notes = { about: '', required: false, nullable: false }
  if (typeof initial === 'number') return { ...notes, kind: 'number', min: -Infinity, max: Infinity, step: 1 }
  return initial === undefined ? others : { ...notes, kind: typeof initial === 'string' ? 'text' : 'flag' }
}

/** The shape that a value has taken, of those that its field allows. The use of an effect has that effect's params. */
export function shapeFor(scenario: Scenario, shape: Shape, value: unknown): Shape {
  if (shape.kind === 'either') {
    const chosen = isLong(shape, value) ? shape.long : shape.short
    return shapeFor(scenario, { ...chosen, about: shape.about, required: shape.required }, value)
  }
  if (shape.kind === 'variant') {
    const tag = String(valueAt(value, shape.tag))
    return Object.hasOwn(shape.variants, tag) ? shape.variants[tag] : shape
  }
  if (shape.kind !== 'group' || !shape.others) return shape
  const { fields, others } = shape
  const params = paramsOf(scenario, valueAt(value, 'type'))
  const names = Object.keys({ ...params, ...fieldsOf(value) }).filter((name) => !Object.hasOwn(fields, name))
  const added = names.map((name) => [name, paramShape(valueAt(params, name), others)])
  return { ...shape, fields: { ...fields, ...Object.fromEntries(added) } }
}

export function shapeUnder(shape: Shape, key: Key): Shape | undefined {
  if (shape.kind === 'list') return shape.item
  if (shape.kind === 'record') return shape.entry
  return shape.kind === 'group' && Object.hasOwn(shape.fields, key) ? shape.fields[key] : undefined
}
