// The small pieces that every form is made of.

import { html, nothing, type TemplateResult } from 'lit-html'
import { live } from 'lit-html/directives/live.js'
import type { Problem } from '../../../src/index.ts'
import type { IconName } from '../art/icons.ts'
import { capital } from '../state/words.ts'
import { fieldValue, type View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'
import type { Choice } from './blanks.ts'
import { isWithin } from './keys.ts'
import { type Place, problemsAt } from './place.ts'
import { withoutColumn } from './typed.ts'

/** Draws any field, so that a list or a group can draw those inside it. */
export type Draw = (place: Place) => View

const LINK = /\[([^\]]*)\]\([^)]*\)/g
/** How a file writes it is no matter here. */
const SPELLING = /; (null, none|may also be written .*)$/

export function plain(about: string): string {
  return about.replace(LINK, '$1').replaceAll('`', '')
}

/** A description from the schema, which marks names as the manual does. */
export function aboutView(about: string): View {
  if (about === '') return nothing
  const pieces = about.replace(LINK, '$1').replace(SPELLING, '').split('`')
  return html`<small class="about">${pieces.map((piece, at) => (at % 2 === 1 ? html`<code>${piece}</code>` : piece))}</small>`
}

/** Where the engine says what to write in a file. */
const FOR_FORMS: readonly (readonly [RegExp, string])[] = [
  [/^is missing.*/, 'this is needed'],
  [/^has 0 entries.*/, 'add at least one'],
  [/^\w+ needs a lord.*/, "it needs a lord: choose a unit here, or tick Lord in a player unit's form"],
  [/give it "arrives".*/, 'in its own form, make it a reinforcement by an event'],
  [/^needs a "round", or.*/, 'give it a round, or tick By an event'],
  [/^needs "do".*/, 'add an action, to say what then happens'],
  [/^needs "on", to say when/, 'choose when it happens'],
  [/^a heal needs.*/, 'give the amount, or tick Full heal'],
  [/^a boost needs.*/, 'give the stats that it boosts'],
  [/give it or its event a "unit"/, 'choose a unit for it, or for its event'],
]

function sentenceOf(place: Place, { keys, path, message }: Problem): string {
  const text = FOR_FORMS.reduce(
    (said, [fileWords, formWords]) => said.replace(fileWords, formWords),
    withoutColumn(message),
  )
  if (!isWithin(keys, place.keys)) return `This would spoil ${path || 'the scenario'}: ${text}`
  return /^(is|must|has|needs|holds) /.test(text) ? `${place.label} ${text}` : capital(text)
}

const MOST_PROBLEMS = 3

export function problemsView(place: Place, isLeaf: boolean): View {
  const problems = problemsAt(place, isLeaf)
  if (problems.length === 0) return nothing
  const more = problems.length - MOST_PROBLEMS
  return html`<div class="problems" role="alert">
    ${problems.slice(0, MOST_PROBLEMS).map((problem) => html`<p>${sentenceOf(place, problem)}</p>`)}
    ${more > 0 ? html`<p>And ${more} more.</p>` : nothing}
  </div>`
}

export function smallButton(name: IconName, label: string, press: () => void): TemplateResult {
  return html`<button class="bare" aria-label=${label} title=${label} @click=${press}>${icon(name)}</button>`
}

export function addButton(noun: string, press: () => void, label: string = `Add ${noun}`): TemplateResult {
  return html`<button class="add" aria-label=${label} @click=${press}>${icon('plus')}${noun ? `Add ${noun}` : 'Add'}</button>`
}

function optionsView(choices: readonly Choice[], chosen: number): TemplateResult[] {
  const groups = [...new Set(choices.map(({ group }) => group))]
  return groups.map((group) => {
    const options = choices.map((choice, at) =>
      choice.group === group
        ? html`<option value=${at} title=${choice.about ? plain(choice.about) : nothing} .selected=${live(at === chosen)}>${choice.label}</option>`
        : nothing,
    )
    return group === undefined ? html`${options}` : html`<optgroup label=${group}>${options}</optgroup>`
  })
}

export function menu(
  label: string,
  choices: readonly Choice[],
  chosen: number,
  choose: (value: unknown) => void,
): TemplateResult {
  return html`<select
    aria-label=${label}
    class=${choices[chosen]?.value === undefined ? 'unset' : ''}
    @change=${(event: Event): void => choose(choices[Number(fieldValue(event))].value)}
  >${optionsView(choices, chosen)}</select>`
}

/** Looks like a button, and opens a list. */
export function addMenu(noun: string, choices: readonly Choice[], add: (value: unknown) => void): TemplateResult {
  const choose = (event: Event): void => {
    const choice = choices[Number(fieldValue(event))]
    if (event.target instanceof HTMLSelectElement) event.target.selectedIndex = 0
    if (choice) add(choice.value)
  }
  return html`<span class="add">${icon('plus')}Add ${noun}<select aria-label="Add ${noun}" @change=${choose}>
    <option value="-1" hidden .selected=${live(true)}></option>
    ${choices.length === 0 ? html`<option disabled>There is none to add</option>` : optionsView(choices, -1)}
  </select></span>`
}

export interface TextBox {
  readonly label: string
  readonly text: string
  readonly placeholder?: string
  readonly kind?: string
  readonly isInvalid?: boolean
  /** The id of a list of suggestions. */
  readonly list?: string
  change(text: string): void
  escape?(): void
  step?(by: number): void
}

/** Enter, or leaving it, applies what was typed, and Esc drops it. */
export function textBox(box: TextBox): TemplateResult {
  const press = (event: KeyboardEvent): void => {
    const by = event.key === 'ArrowUp' ? 1 : event.key === 'ArrowDown' ? -1 : 0
    if (event.key === 'Escape' && event.target instanceof HTMLInputElement) {
      event.target.value = box.text
      box.escape?.()
    } else if (by !== 0 && box.step) {
      event.preventDefault()
      box.step(by)
    }
  }
  const change = (event: Event): void => {
    const typed = fieldValue(event)
    // Whatever comes of it is drawn next, and may be no different from what was drawn last.
    if (event.target instanceof HTMLInputElement) event.target.value = box.text
    box.change(typed)
  }
  return html`<input
    class=${box.kind ?? ''}
    aria-label=${box.label}
    aria-invalid=${box.isInvalid ?? false}
    placeholder=${box.placeholder ?? nothing}
    list=${box.list ?? nothing}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    .value=${box.text}
    @keydown=${press}
    @change=${change}
  >`
}
