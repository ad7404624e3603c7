// Lists, and entries by name.
import { html, nothing, type TemplateResult } from 'lit-html'
import type { Shape } from '../../../src/index.ts'
import { isSame } from '../state/differences.ts'
import { repathed } from '../state/renumber.ts'
import type { View } from '../widgets/controls.ts'
import { blankOf, type Choice, choicesFor, referenceChoices } from './blanks.ts'
import { controlOf, pointed } from './controls.ts'
import { fieldsOf, freeName, itemsOf, valueAt, withKey, withValue } from './keys.ts'
import { labelOf, nounOf } from './layouts.ts'
import { addButton, addMenu, type Draw, problemsView, smallButton, textBox } from './parts.ts'
import { childOf, latest, type Place, put, type Shaped } from './place.ts'

/** Draws an item that holds fields, with the buttons that its list gives it. */
export type DrawCard = (place: Place, buttons: View) => View

/** A deck and an inventory may hold a thing twice. */
const REPEATS = /^units\.(deck|drops|inventory)$/

function itemsShown({ value, inherited }: Place): readonly unknown[] {
  return itemsOf(value ?? inherited)
}

function latestItems(place: Place): readonly unknown[] {
  return itemsOf(latest(place) ?? place.inherited)
}

/** An empty list would often mean "nobody", where none at all means "anyone". */
function putItems(place: Place, items: readonly unknown[]): void {
  const { shape, inherited } = place
  const isNeeded = shape.required || shape.initial !== undefined || itemsOf(inherited).length > 0
  put(place, items.length > 0 || isNeeded ? items : undefined)
}

/** With the same items, or fewer, in any order. The paths that events set follow them. */
export function rearrange(place: Place, order: readonly number[]): void {
  const { form, keys, label } = place
  const items = order.map((was) => latestItems(place)[was])
  const events = itemsOf(valueAt(withValue(form.shown, keys, items), 'events'))
  const changes = events.flatMap((event, index) =>
    itemsOf(valueAt(event, 'do')).flatMap((action, at) => {
      const path = valueAt(action, 'path')
      const value = typeof path === 'string' ? repathed(path, keys.join('.'), (was) => order.indexOf(was)) : path
      return value === path ? [] : { keys: ['events', index, 'do', at, 'path'], value }
    }),
  )
  if (changes.length === 0) putItems(place, items)
  else form.put([{ keys, value: items }, ...changes], `the change to ${label.toLowerCase()}`)
}

function withEarlier<Item>(items: readonly Item[], at: number): Item[] {
  return items.toSpliced(at - 1, 2, items[at], items[at - 1])
}

function adder(place: Shaped<'list'>): View {
  const { form, shape, topic, keys } = place
  const { sandbox } = form
  const items = itemsShown(place)
  const noun = topic.startsWith('rules.effects') && keys.length === 3 ? 'part' : nounOf(topic)
  const add = (item: unknown): void => {
    form.note(`open ${[...keys, items.length]}`, 'yes')
    putItems(place, [...latestItems(place), item])
  }
  if (items.length >= shape.max) return nothing
  if (shape.item.kind === 'cell')
    return addButton(
      noun,
      () => void pointed(sandbox, () => sandbox.picker.cell('Click the cell')).then((at) => at && add(at)),
    )
  const choices = choicesFor(sandbox.scenario, shape.item, topic)
  const isFree = ({ value }: Choice): boolean =>
    typeof value === 'object' || REPEATS.test(topic) || !items.includes(value)
  return choices
    ? addMenu(noun, choices.filter(isFree), add)
    : addButton(noun, () => add(blankOf(sandbox.scenario, shape.item) ?? ''))
}

function chips(place: Shaped<'list'>): TemplateResult {
  const { form, shape, topic, value, inherited } = place
  const items = itemsShown(place)
  const choices = choicesFor(form.sandbox.scenario, shape.item, topic) ?? []
  const chip = (item: unknown, at: number): TemplateResult => {
    const { label = String(item), about } = choices.find((choice) => choice.value === item) ?? {}
    return html`<li title=${about ?? nothing}>${label}${smallButton('close', `Remove ${label}`, () => putItems(place, items.toSpliced(at, 1)))}</li>`
  }
  const mayFollow = value !== undefined && inherited !== undefined && !isSame(value, inherited)
  return html`<ul class="tags ${value === undefined ? 'unset' : ''}">
    ${items.map(chip)}${adder(place)}
    ${mayFollow ? html`<button class="link" @click=${(): void => put(place, undefined)}>As its class</button>` : nothing}
  </ul>${items.map((_, at) => problemsView(childOf(place, at), true))}`
}

export function isChipList({ item }: Extract<Shape, { kind: 'list' }>): boolean {
  return item.kind === 'reference' || item.kind === 'choice'
}

export function listView(place: Shaped<'list'>, drawCard: DrawCard): TemplateResult {
  if (isChipList(place.shape)) return chips(place)
  const items = itemsShown(place)
  const card = (_: unknown, at: number): View => {
    const item = childOf(place, at)
    const earlier =
      at > 0
        ? smallButton('up', `Move ${item.label} up`, () => rearrange(place, withEarlier([...items.keys()], at)))
        : nothing
    return drawCard(
      item,
      html`${earlier}${smallButton('close', `Remove ${item.label}`, () => rearrange(place, [...items.keys()].toSpliced(at, 1)))}`,
    )
  }
  return html`<div class="items">${items.map(card)}${adder(place)}</div>`
}

function nameBox(place: Place, name: string): TemplateResult {
  const change = (typed: string): void => {
    const to = typed.trim()
    if (to === '' || to === name) return
    if (valueAt(latest(place), to) === undefined) put(place, withKey(latest(place), name, to))
    else place.form.sandbox.tell(`There is already a ${nounOf(place.topic)} called ${to}.`)
  }
  return textBox({ label: `Name of ${name}`, text: name, kind: 'name', change })
}

/** `keys` are the names that it may have, if those are a closed set. */
export function recordView(place: Place, entry: Shape, keys: readonly Choice[] | null, draw: Draw): TemplateResult {
  const { form, topic, value } = place
  const entries = Object.entries(fieldsOf(value))
  const noun = nounOf(topic)
  const add = (name: string): void => {
    form.wanted = [...place.keys, name]
    const start = noun === 'formula' ? 'base' : noun === 'term' ? 0 : blankOf(form.sandbox.scenario, entry)
    put(place, withValue(latest(place), [name], start))
  }
  const row = ([name]: [string, unknown], at: number): TemplateResult => {
    const held = childOf(place, name)
    const child = { ...held, shape: { ...held.shape, required: true } }
    const remove = (): void =>
      put(place, entries.length > 1 || place.shape.required ? withValue(latest(place), [name], undefined) : undefined)
    const raise = (): void => put(place, Object.fromEntries(withEarlier(Object.entries(fieldsOf(latest(place))), at)))
    const control = controlOf(child)
    return html`<div class="entry ${child.shape.kind}" data-field=${child.keys.join('.')}>
      ${keys ? html`<b title=${child.shape.about}>${labelOf(topic, name)}</b>` : nameBox(place, name)}
      <span class="buttons">${place.aside?.(child)}${noun === 'term' && at > 0 ? smallButton('up', `Move ${name} up`, raise) : nothing}${smallButton('close', `Remove ${name}`, remove)}</span>
      <div class="control">${control ?? draw(child)}</div>
      ${control ? problemsView(child, true) : nothing}
    </div>`
  }
  const free = keys?.filter((key) => valueAt(value, String(key.value)) === undefined)
  const names = entries.map(([name]) => name)
  return html`<div class="items">
    ${entries.map(row)}
    ${free ? addMenu(noun, free, (name) => add(String(name))) : addButton(noun, () => add(freeName(noun, names)))}
  </div>`
}

export function keysOfRecord({ form, shape }: Shaped<'record'>): Choice[] | null {
  return shape.keys === undefined ? null : referenceChoices(form.sandbox.scenario, shape.keys)
}
