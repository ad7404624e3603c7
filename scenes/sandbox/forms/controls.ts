// The control for each kind of plain value.

import { html, nothing, type TemplateResult } from 'lit-html'
import { live } from 'lit-html/directives/live.js'
import { parseAssignment } from '../../../src/index.ts'
import { isCell } from '../state/cells.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { typedNumber } from '../state/typed-number.ts'
import { amount, capital, place as cellName, count } from '../state/words.ts'
import { icon } from '../widgets/pictures.ts'
import { type Choice, choicesFor, nameOf, referenceChoices } from './blanks.ts'
import { expressionField } from './expression-field.ts'
import { itemsOf } from './keys.ts'
import { menu, smallButton, type TextBox, textBox } from './parts.ts'
import { hasProblemsIn, isOf, type Place, put, type Shaped } from './place.ts'
import { typedValue } from './typed.ts'

function box(place: Place, read: (text: string) => unknown, more: Partial<TextBox> = {}): TemplateResult {
  const fallback = place.inherited ?? place.shape.initial
  return textBox({
    label: place.label,
    text: String(place.value ?? ''),
    placeholder: typeof fallback === 'number' ? amount(fallback) : String(fallback ?? ''),
    isInvalid: hasProblemsIn(place),
    change: (text) => put(place, text.trim() === '' ? emptied(place) : read(text)),
    escape: () => place.form.discard(place.keys),
    ...more,
  })
}

/** An entry of a record or a list would be gone without its value. */
function emptied({ parent }: Place): string | undefined {
  return parent?.shape.kind === 'group' ? undefined : ''
}

function numberBox(place: Shaped<'number'>): TemplateResult {
  const { shape, value, inherited } = place
  const now = [value, inherited, shape.initial].find((each) => typeof each === 'number') ?? 0
  const step = (by: number): void =>
    put(place, Math.min(Math.max(Number((now + by * shape.step).toFixed(6)), shape.min), shape.max))
  return box(place, (text) => typedNumber(text) ?? text, { kind: 'figure', step })
}

/** What an event may set is any live path, so the likely ones are only suggested. */
function pathBox(place: Place): TemplateResult {
  const { scenario } = place.form.sandbox
  const units = referenceChoices(scenario, 'units').map(({ value }) => `units.${value}.ai`)
  const paths = ['weather', ...units, ...Object.keys(scenario.tuning).map((name) => `tuning.${name}`)]
  const list = `paths-${place.keys.join('-')}`
  return html`${box(place, (text) => text.trim(), { list })}<datalist id=${list}>${paths.map((path) => html`<option value=${path}></option>`)}</datalist>`
}

function checkbox(place: Place): TemplateResult {
  const { shape, value, inherited } = place
  const isOn = (value ?? inherited ?? shape.initial) === true
  const mayLeaveOut = !shape.required && shape.initial === undefined && !isOn === (inherited ?? false)
  return html`<input type="checkbox" aria-label=${place.label} .checked=${live(isOn)} @change=${(): void => put(place, mayLeaveOut ? undefined : !isOn)}>`
}

/** Pointing opens the map editor, so whoever was elsewhere is taken back. */
export async function pointed<Answer>(sandbox: Sandbox, ask: () => Promise<Answer>): Promise<Answer | null> {
  const { isEditing, document } = sandbox
  const answer = await ask()
  if (!isEditing && sandbox.isEditing) sandbox.setEditing(false)
  return document === sandbox.document ? answer : null
}

function pick(place: Place, ask: () => Promise<unknown>): void {
  void pointed(place.form.sandbox, ask).then((answer) => {
    if (answer !== null) put(place, Array.isArray(answer) && answer.length === 0 ? undefined : answer)
  })
}

function choiceMenu(place: Place): TemplateResult {
  const { form, shape, value, inherited, topic, label } = place
  const { scenario, picker } = form.sandbox
  const names = shape.kind === 'reference' ? shape.names : ''
  const listed = choicesFor(scenario, shape, topic) ?? []
  const labelOf = (each: unknown): string =>
    each === null
      ? 'None'
      : (listed.find((choice) => choice.value === each)?.label ?? nameOf(scenario, names, String(each)))
  const leftOut = /left out, (.*)/i.exec(shape.about)?.[1].replaceAll('`', '') ?? '–'
  const unset = shape.required ? 'Choose…' : inherited === undefined ? leftOut : `${labelOf(inherited)} (class)`
  const choices: Choice[] = [
    ...(value === undefined || !(shape.required || shape.initial !== undefined)
      ? [{ value: undefined, label: capital(unset) }]
      : []),
    ...(shape.nullable ? [{ value: null, label: 'None' }] : []),
    ...listed,
  ]
  if (!choices.some((choice) => choice.value === value)) choices.push({ value, label: labelOf(value) })
  const chosen = choices.findIndex((choice) => choice.value === value)
  const point = (): void => pick(place, () => picker.unit('Click the unit'))
  return html`${menu(label, choices, chosen, (given) => put(place, given))}${names === 'units' ? smallButton('target', `Point at ${label}`, point) : nothing}`
}

function cellButton(place: Place): TemplateResult {
  const { form, shape, value, label } = place
  const { picker } = form.sandbox
  const cells = isCell(value) ? [value] : itemsOf(value).filter(isCell)
  const ask = (): Promise<unknown> =>
    shape.kind === 'cell' ? picker.cell('Click the cell') : picker.cells('Click the cells', cells)
  const text =
    cells.length === 0 ? 'Point at the map' : cells.length === 1 ? cellName(cells[0]) : count(cells.length, 'cell')
  return html`<button class="pointer" aria-label="Point at ${label}" title="Choose on the map" @click=${(): void => pick(place, ask)}>${icon('target')}${text}</button>
    ${cells.length > 0 && !shape.required ? smallButton('close', `Clear ${label}`, () => put(place, undefined)) : nothing}`
}

/** Null for a field that holds others. */
export function controlOf(place: Place): TemplateResult | null {
  const { shape, value } = place
  if (isOf(place, 'number')) return numberBox(place)
  switch (shape.kind) {
    case 'flag':
      return checkbox(place)
    case 'text':
      return place.keys.at(-1) === 'path' ? pathBox(place) : box(place, (text) => text.trim())
    case 'value':
      return box(place, typedValue)
    case 'json':
      return box(place, (text) => parseAssignment(`value=${text}`).value, {
        text: typeof value === 'string' ? value : (JSON.stringify(value) ?? ''),
      })
    case 'expression':
      return expressionField(place)
    case 'choice':
      return shape.options.length === 1 && shape.options[0] === true ? checkbox(place) : choiceMenu(place)
    case 'reference':
      return choiceMenu(place)
    case 'cell':
    case 'cells':
      return cellButton(place)
    default:
      return null
  }
}
