// What a field holds when it is first added, and the choices that there are for it.
import { idsOf, type Scenario, type Shape } from '../../../src/index.ts'
import { gearName, nameIn, titleOf } from '../state/words.ts'
import { fieldsOf, valueAt } from './keys.ts'
import { optionLabel } from './layouts.ts'

export interface Choice {
  readonly value: unknown
  readonly label: string
  readonly about?: string
  /** The heading that it goes under. */
  readonly group?: string
}

/** A crowd's other units are picked on the map. */
const MOST_UNITS = 200
const GEAR = ['weapons', 'items', 'armor'] as const

/** With only what is required. A cell, a unit or a text is left for the user to give. */
export function blankOf(scenario: Scenario, shape: Shape): unknown {
  if (shape.initial !== undefined) return shape.initial
  switch (shape.kind) {
    case 'number':
      return Math.min(Math.max(shape.step < 1 ? 0.5 : 1, shape.min), shape.max)
    case 'expression':
    case 'value':
      return 1
    case 'flag':
      return true
    case 'choice':
      return shape.options[0]
    case 'reference':
      return shape.names === 'units' ? undefined : idsOf(scenario, shape.names)[0]
    case 'list':
      return []
    case 'record':
      return {}
    case 'table':
      return { default: 0 }
    case 'either':
      return blankOf(scenario, shape.short)
    case 'variant':
      return blankOf(scenario, Object.values(shape.variants)[0])
    case 'group': {
      const required = Object.entries(shape.fields).filter(([, field]) => field.required)
      const filled = required.map(([key, field]) => [key, blankOf(scenario, field)])
      return Object.fromEntries(filled.filter(([, value]) => value !== undefined))
    }
    default:
      return undefined
  }
}

export function nameOf(scenario: Scenario, names: string, id: string): string {
  if (names === 'units') return scenario.units.find((unit) => unit.id === id)?.name ?? id
  if (names === 'gear' || names === 'offHands') return gearName(scenario, id)
  const entry = valueAt(scenario, names, id) ?? valueAt(scenario.rules, names, id)
  return typeof entry === 'object' && entry !== null ? nameIn({ [id]: [entry].flat()[0] ?? {} }, id) : titleOf(id)
}

export function referenceChoices(scenario: Scenario, names: string): Choice[] {
  if (names === 'gear')
    return GEAR.flatMap((group) =>
      referenceChoices(scenario, group).map((each) => ({ ...each, group: titleOf(group) })),
    )
  const ids = idsOf(scenario, names)
  const choices = (names === 'units' ? ids.slice(0, MOST_UNITS) : ids).map((id) => {
    const about = valueAt(valueAt(scenario, names, id) ?? valueAt(scenario.rules, names, id), 'description')
    return { value: id, label: nameOf(scenario, names, id), ...(typeof about === 'string' && { about }) }
  })
  const isOrdered = names === 'units' || names === 'stats' || names === 'ais'
  return isOrdered ? choices : choices.sort((a, b) => a.label.localeCompare(b.label))
}

/** What a field of this shape can be made by one choice from a list; or null, if there is no such list. */
export function choicesFor(scenario: Scenario, shape: Shape, topic: string): Choice[] | null {
  switch (shape.kind) {
    case 'choice':
      return shape.options.map((value) => ({ value, label: optionLabel(topic, value) }))
    case 'reference':
      return referenceChoices(scenario, shape.names)
    case 'either':
      return choicesFor(scenario, shape.short, topic)
    case 'variant':
      return Object.entries(shape.variants).map(([tag, variant]) => ({
        value: blankOf(scenario, variant),
        label: optionLabel(topic, tag),
        about: variant.about,
      }))
    case 'group': {
      const lead = leadOf(shape)
      const blank = fieldsOf(blankOf(scenario, shape))
      const choices = lead === undefined ? null : choicesFor(scenario, shape.fields[lead], `${topic}.${lead}`)
      return choices?.map((choice) => ({ ...choice, value: { ...blank, [String(lead)]: choice.value } })) ?? null
    }
    default:
      return null
  }
}

/** The field that says what a group is, as a skill's id does beside its level. */
export function leadOf(shape: Shape): string | undefined {
  if (shape.kind !== 'group') return undefined
  const lead = Object.keys(shape.fields).find((key) => shape.fields[key].required)
  return lead && ['reference', 'choice'].includes(shape.fields[lead].kind) ? lead : undefined
}
