// One field of a form: its shape, its value and what it would be if left out.
import { getPath, type Problem, type Scenario, type Shape, scenarioShape, whyUnread } from '../../../src/index.ts'
import { ifValid } from '../state/draft.ts'
import type { View } from '../widgets/controls.ts'
import type { Form } from './form.ts'
import { fieldsOf, isAt, isWithin, type Key, type Keys, valueAt, withValue } from './keys.ts'
import { applies, labelOf, nounOf } from './layouts.ts'
import { paramsOf, shapeFor, shapeUnder } from './shapes.ts'

export interface Place {
  readonly form: Form
  readonly keys: Keys
  /** Where the form that shows it begins. */
  readonly root: Keys
  readonly parent: Place | null
  /** The path without its ids and indexes: `events.do`. */
  readonly topic: string
  readonly label: string
  readonly shape: Shape
  readonly value: unknown
  /** What it takes from a class, or from the rules, while it is left out. */
  readonly inherited: unknown
  /** Drawn beside the name of each entry of a record. */
  readonly aside?: (entry: Place) => View
}

export type Shaped<Kind extends Shape['kind']> = Place & { readonly shape: Extract<Shape, { kind: Kind }> }

export function isOf<Kind extends Shape['kind']>(place: Place, kind: Kind): place is Shaped<Kind> {
  return place.shape.kind === kind
}

export function settled(place: Place): Place {
  return { ...place, shape: shapeFor(place.form.sandbox.scenario, place.shape, place.value) }
}

function inheritedBy(holder: Place, key: Key, shape: Shape): unknown {
  const { scenario } = holder.form.sandbox
  if (holder.topic === 'units' && typeof key === 'number') return ofClass(scenario, key)
  if (holder.shape.kind === 'group' && holder.shape.others)
    return valueAt(paramsOf(scenario, valueAt(holder.value, 'type')), key)
  // A movement type of the rule set's own goes as foot does, where a terrain doesn't say.
  if (/^terrain\.(movementCost|passable)$/.test(holder.topic) && shape.initial === undefined)
    return valueAt(holder.value, 'foot')
  return valueAt(holder.inherited, key) ?? (shape.own && valueAt(scenario.rules.fields[shape.own], key))
}

/** The unit as it would be if it gave nothing of its own. */
function ofClass(scenario: Scenario, index: number): unknown {
  const unit = scenario.units.at(index)
  if (!unit) return undefined
  const { baseStats, skills, ...given } = scenario.classes[unit.class]
  const { movementType, weapon, offHand, armor, growthRates } = given
  const [moveRate, currentHp] = ['moveRate', 'currentHp'].map((field) =>
    Object.hasOwn(unit, field) ? undefined : ifValid(() => getPath(scenario, `units.${unit.id}.${field}`)),
  )
  const known = skills.filter(({ level }) => level <= unit.level).map(({ skillId }) => skillId)
  return {
    name: unit.id,
    stats: baseStats,
    skills: known,
    movementType,
    weapon,
    offHand,
    armor,
    growthRates,
    moveRate,
    currentHp,
  }
}

const ANYTHING: Shape = { kind: 'json', about: '', required: false, nullable: false }

export function childOf(place: Place, key: Key): Place {
  const holder = settled(place)
  const shape = shapeUnder(holder.shape, key) ?? ANYTHING
  // A formula is one of a closed set, but is a topic as an effect is: by its kind, not its name.
  const isField = holder.shape.kind === 'group' && holder.topic !== 'rules.formulas'
  const numbered = typeof key === 'number' ? `${nounOf(holder.topic)} ${key + 1}` : key
  return {
    ...holder,
    keys: [...holder.keys, key],
    parent: holder,
    topic: isField ? [holder.topic, key].filter(Boolean).join('.') : holder.topic,
    label: holder.shape.kind === 'record' ? String(key) : labelOf(holder.topic, numbered),
    shape,
    value: valueAt(holder.value, key),
    inherited: inheritedBy(holder, key, shape),
  }
}

export function placeAt(form: Form, keys: Keys): Place {
  const shape = scenarioShape(form.sandbox.scenario)
  const top = { form, keys: [], root: keys, parent: null, topic: '', label: '', shape, inherited: undefined }
  return keys.reduce<Place>(childOf, { ...top, value: form.shown })
}

/** A tap can leave one field and press a button with no drawing between, so a button must not go by what was drawn. */
export function latest({ form, keys }: Place): unknown {
  return valueAt(form.shown, ...keys)
}

/** Emptied, a field goes back to its default. Fields that the new value leaves without meaning go. */
export function put(place: Place, given: unknown, gesture?: object): void {
  const { form, keys, parent, shape } = place
  const value = given === undefined ? shape.initial : given
  const group = fieldsOf(withValue(parent && latest(parent), keys.slice(-1), value))
  const idle =
    parent?.shape.kind === 'group' ? Object.keys(group).filter((key) => !applies(parent.topic, key, group)) : []
  const dropped = idle.map((key) => ({ keys: [...keys.slice(0, -1), key], value: undefined }))
  form.put([...dropped, { keys, value }], `the change to ${place.label.toLowerCase()}`, gesture)
}

/** Why no rule reads it, if none does. */
export function unreadReason({ form, keys }: Place): string | undefined {
  const { scenario } = form.sandbox
  const path = keys[0] === 'units' ? keys.with(1, String(valueAt(scenario, 'units', keys[1], 'id'))) : keys
  return ifValid(() => whyUnread(scenario, path.join('.'))) ?? undefined
}

export function hasProblemsIn({ form, root, keys }: Place): boolean {
  return form.unsentAt(root).some(({ problems }) => problems.some((problem) => isWithin(problem.keys, keys)))
}

/** Those at the place, or with `isLeaf` inside it too; and those outside the form that its latest entry has caused. */
export function problemsAt({ form, root, keys }: Place, isLeaf: boolean): Problem[] {
  return form.unsentAt(root).flatMap(({ entries, problems }) => {
    const latest = entries[entries.length - 1].keys
    const isCause = isAt(isWithin(latest, root) ? latest : root, keys) || (isLeaf && isWithin(latest, keys))
    return problems.filter((problem) =>
      isWithin(problem.keys, root) ? (isLeaf ? isWithin : isAt)(problem.keys, keys) : isCause,
    )
  })
}
