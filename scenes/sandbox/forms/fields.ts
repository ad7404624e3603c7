// From a shape to its form: a row for a plain value, and a block for what holds others.

import { html, nothing, type TemplateResult } from 'lit-html'
import { repeat } from 'lit-html/directives/repeat.js'
import type { Shape } from '../../../src/index.ts'
import { isSame } from '../state/differences.ts'
import { capital, titleOf } from '../state/words.ts'
import type { View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'
import { blankOf, choicesFor, leadOf } from './blanks.ts'
import { keysOfRecord, listView, recordView } from './collections.ts'
import { controlOf } from './controls.ts'
import { fieldsOf, valueAt } from './keys.ts'
import { applies, firstFields, labelOf, optionLabel } from './layouts.ts'
import { aboutView, addButton, menu, plain, problemsView, smallButton } from './parts.ts'
import { childOf, hasProblemsIn, isOf, latest, type Place, put, type Shaped, settled, unreadReason } from './place.ts'
import { isLong } from './shapes.ts'
import { tableGrid } from './table-grid.ts'

/** A group with no layout and no more fields than this shows them all. */
const FEW_FIELDS = 4

function isSet({ value, shape }: Place): boolean {
  return value !== undefined && !isSame(value, shape.initial) && !isSame(value, [])
}

function isEvery({ shape }: Shaped<'group'>, test: (field: Shape) => boolean): boolean {
  return Object.values(shape.fields).every(test)
}

/** Stats, a range or the costs of a terrain: small enough to stand side by side. */
function isFigures(place: Shaped<'group'>): boolean {
  const isAlike = (kind: string): boolean => isEvery(place, (field) => field.kind === kind || field.own !== undefined)
  return place.shape.initial !== undefined || place.shape.holds === 'stats'
    ? isAlike('number') || (isAlike('flag') && place.keys.length > 1)
    : false
}

function figures(place: Shaped<'group'>): TemplateResult {
  const children = Object.keys(place.shape.fields).map((key) => childOf(place, key))
  const figure = (child: Place): TemplateResult => {
    const unread = unreadReason(child)
    return html`<label data-field=${child.keys.join('.')} data-unread=${unread ?? nothing} title=${[plain(child.shape.about), unread].filter(Boolean).join('; but ')}><span>${child.label}</span>${controlOf(child)}</label>`
  }
  return html`<div class="figures">${children.map(figure)}</div>${children.map((child) => problemsView(child, true))}`
}

/** The common fields and those that are set come first, and the rest are folded. A field stays where it was last seen. */
function groupView(place: Shaped<'group'>, skipped: readonly string[]): TemplateResult {
  const { form, shape, topic, value } = place
  const all = Object.keys(shape.fields).filter((key) => !skipped.includes(key))
  const first = firstFields(topic) ?? (all.length <= FEW_FIELDS || shape.others ? all : [])
  const fold = `fold ${place.keys}`
  const isOpen = form.memo(fold) !== ''
  const children = [...new Set([...first.filter((key) => all.includes(key)), ...all])]
    .map((key) => ({ key, child: childOf(place, key) }))
    .filter(({ key, child }) => child.value !== undefined || applies(topic, key, fieldsOf(value)))
  const isFirst = ({ key, child }: (typeof children)[number]): boolean => {
    const name = `${valueAt(value, 'type')} ${child.keys}`
    if (!isOpen && (isSet(child) || hasProblemsIn(child))) form.seen.add(name)
    return first.includes(key) || child.shape.required || child.shape.own !== undefined || form.seen.has(name)
  }
  const rest = children.filter((each) => !isFirst(each)).map(({ child }) => child)
  const more = html`<button class="more" aria-expanded=${isOpen} aria-label="More of ${place.label}" @click=${(): void => form.note(fold, isOpen ? '' : 'open')}>
    ${icon('up')}<b>${isOpen ? 'Less' : 'More'}</b><span>${isOpen ? '' : rest.map(({ label }) => label).join(', ')}</span>
  </button>`
  return html`${fieldViews(children.filter(isFirst).map(({ child }) => child))}${rest.length > 0 ? more : nothing}${isOpen ? fieldViews(rest) : nothing}`
}

/** Each keeps its elements, and so the cursor, as others come and go. */
function fieldViews(places: readonly Place[]): unknown {
  const views = places.map((place) => [place.keys.at(-1), fieldView(place)] as const)
  return repeat(
    views,
    ([key]) => key,
    ([, view]) => view,
  )
}

/** Another kind keeps the fields that it has too. */
function variantMenu(place: Shaped<'variant'>): TemplateResult {
  const { form, shape, topic, value } = place
  const choices = choicesFor(form.sandbox.scenario, shape, topic) ?? []
  const choose = (blank: unknown): void => {
    const [was, is] = [value, blank].map((each) => valueAt(shape.variants, String(valueAt(each, shape.tag)), 'fields'))
    const isShared = ([key]: [string, unknown]): boolean =>
      key !== shape.tag && ['kind', 'names'].every((note) => valueAt(is, key, note) === valueAt(was, key, note))
    put(place, { ...fieldsOf(blank), ...Object.fromEntries(Object.entries(fieldsOf(latest(place))).filter(isShared)) })
  }
  return menu(place.label, choices, Object.keys(shape.variants).indexOf(String(valueAt(value, shape.tag))), choose)
}

/** Offers the longer way of writing a field: with uses, in terms or in parts. */
function lengthener(place: Place): View {
  const { shape, value } = place
  if (shape.kind !== 'either' || isLong(shape, value)) return nothing
  const { long } = shape
  const lengthen = (label: string, longer: (short: unknown) => unknown): TemplateResult =>
    html`<button class="link" @click=${(): void => put(place, longer(latest(place)))}>${label}</button>`
  if (long.kind === 'list')
    return addButton('part', () => put(place, [latest(place), blankOf(place.form.sandbox.scenario, long.item)]))
  if (long.kind !== 'group') return lengthen('Write it as named terms', (base) => ({ base }))
  const [lead, other] = Object.keys(long.fields)
  return lengthen(titleOf(other), (short) => ({ [lead]: short }))
}

function eventSummary({ value }: Place): string {
  const { name, on, round, do: actions } = fieldsOf(value)
  const when = on === 'round' && round !== undefined ? `Round ${round} begins` : optionLabel('on', on)
  const what = [actions].flat().flatMap((action) => valueAt(action, 'type') ?? [])
  return String(name ?? [when, what.join(', ')].filter(Boolean).join(': '))
}

/** An item of a list. What says its kind is its heading. */
function cardView(place: Place, buttons: View): TemplateResult {
  const { form, shape, keys } = place
  const item = settled(place)
  const control = controlOf(item)
  const card = (heading: unknown, body: unknown): TemplateResult =>
    html`<div class="item" data-field=${keys.join('.')}><header>${heading}<span class="buttons">${buttons}</span></header>${body}</div>`
  if (control) return card(html`${control}${lengthener(place)}`, problemsView(item, true))
  const body = (...skipped: string[]): TemplateResult => html`${problemsView(item, false)}${bodyOf(item, skipped)}`
  if (isOf(place, 'variant'))
    return card(
      variantMenu(place),
      html`${aboutView(item.shape.about)}${problemsView(childOf(item, place.shape.tag), true)}${body(place.shape.tag)}`,
    )
  if (place.topic === 'events') {
    const memo = `open ${keys}`
    const isOpen = form.memo(memo) !== '' || hasProblemsIn(place)
    const toggle = html`<button class="more" aria-expanded=${isOpen} @click=${(): void => form.note(memo, isOpen ? '' : 'yes')}>${icon('up')}<b>${eventSummary(place)}</b></button>`
    return card(toggle, isOpen ? body() : nothing)
  }
  const lead = leadOf(shape.kind === 'either' ? shape.long : shape)
  if (lead === undefined)
    return card(
      html`<b>${place.topic === 'rules.effects' ? `Part ${Number(keys.at(-1)) + 1}` : place.label}</b>`,
      body(),
    )
  const heading = childOf(item, lead)
  // The params of one effect mean nothing to another.
  const { parent } = heading
  const alone = isOf(item, 'group') && item.shape.others && choicesFor(form.sandbox.scenario, shape, place.topic)
  const chosen = alone ? alone.findIndex(({ value }) => valueAt(value, lead) === heading.value) : -1
  return card(
    alone && parent ? menu(place.label, alone, chosen, (use) => put(parent, use)) : controlOf(heading),
    html`${problemsView(heading, true)}${body(lead)}`,
  )
}

/** What is inside a field that holds others. */
export function bodyOf(given: Place, skipped: readonly string[] = []): View {
  const place = settled(given)
  if (isOf(place, 'list')) return listView(place, cardView)
  if (isOf(place, 'record')) return recordView(place, place.shape.entry, keysOfRecord(place), bodyOf)
  if (!isOf(place, 'group')) return place.shape.kind === 'table' ? tableGrid(place) : nothing
  if (isFigures(place)) return figures(place)
  if (!isSparse(place)) return groupView(place, skipped)
  const keys = Object.entries(place.shape.fields).map(([value, { about }]) => ({
    value,
    label: labelOf(place.topic, value),
    about,
  }))
  return recordView(place, Object.values(place.shape.fields)[0], keys, bodyOf)
}

/** The formulas that an effect changes: a few out of many. */
function isSparse(place: Shaped<'group'>): boolean {
  return isEvery(place, ({ kind }) => kind === 'expression')
}

/** Whether giving it at all means something, as `healing` makes a weapon a staff. */
function isSwitch(place: Place): boolean {
  if (!isOf(place, 'group') || place.shape.required || place.shape.initial !== undefined) return false
  return !isFigures(place) && !isSparse(place) && !isEvery(place, ({ kind }) => kind === 'flag')
}

export function fieldView(given: Place): TemplateResult {
  const place = settled(given)
  const { form, shape, value, label, keys } = place
  const isAbsent = isSwitch(place) && value === undefined
  const add = (): void =>
    put(place, place.topic === 'units.arrives' ? { round: 2 } : blankOf(form.sandbox.scenario, shape))
  const control = isAbsent ? addButton('', add, `Add ${label}`) : controlOf(place)
  // A field with a default is never left out here.
  const about = shape.initial === undefined ? shape.about : shape.about.replace(/[.;] left out, .*/i, '')
  // The description of what isn't set yet says more than that it would be idle.
  const unread = control && isSet(place) ? unreadReason(place) : undefined
  const caption = html`<div class="caption"><span>${label}</span>${unread ? html`<small class="about unread">${capital(unread)}</small>` : aboutView(about)}</div>`
  if (control)
    return html`<div class="field ${shape.kind}" data-field=${keys.join('.')} data-unread=${unread ?? nothing}>${caption}<div class="control">${control}</div>${problemsView(place, true)}</div>`
  const remove = isSwitch(place) ? smallButton('close', `Remove ${label}`, () => put(place, undefined)) : nothing
  const isNested = isOf(place, 'group') && !isFigures(place) && !isSparse(place)
  const isEmpty =
    (shape.kind !== 'group' || (isOf(place, 'group') && isSparse(place))) &&
    Object.keys(value ?? place.inherited ?? {}).length === 0
  return html`<div class="block ${isEmpty ? 'vacant' : ''}" role="group" aria-label=${label} data-field=${keys.join('.')}>
    <header>${caption}${remove}</header>
    <div class=${isNested ? 'nested' : ''}>${bodyOf(place)}</div>
    ${shape.kind === 'table' ? nothing : problemsView(place, false)}
  </div>`
}

/** A place as a whole form, under a heading that says what it is. */
export function wholeView(place: Place, skipped: readonly string[] = []): TemplateResult {
  if (isOf(place, 'variant')) return cardView(place, nothing)
  const whole = settled({ ...place, shape: { ...place.shape, required: true } })
  const control = controlOf(whole)
  if (control)
    return html`<div class="entry expression" data-field=${place.keys.join('.')}><div class="control">${control}</div>${problemsView(whole, true)}</div>${lengthener(place)}`
  return html`${whole.shape.kind === 'table' ? nothing : problemsView(whole, false)}${bodyOf(whole, skipped)}${lengthener(place)}`
}
