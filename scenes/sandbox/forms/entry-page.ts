// One entry: its form, and copying, renaming and deleting it.

import { html, nothing, type TemplateResult } from 'lit-html'
import { formatProblem, type Problem, type Scenario } from '../../../src/index.ts'
import { cardWords } from '../prose/cards.ts'
import { itemWords, skillWords } from '../prose/skills.ts'
import { builtIn } from '../state/built-in.ts'
import { isSame } from '../state/differences.ts'
import { listed } from '../state/words.ts'
import type { View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'
import { nameOf, referenceChoices } from './blanks.ts'
import { type EntryKind, holderOf, idFor, named, takenIds } from './entries.ts'
import { fieldView, wholeView } from './fields.ts'
import type { Form } from './form.ts'
import { formView } from './form-view.ts'
import { fieldsOf, isAt, type Keys, valueAt } from './keys.ts'
import { menu, textBox } from './parts.ts'
import { type Place, put } from './place.ts'
import { deleted, type Home, renamed, usesOf } from './references.ts'

const MOST_NAMED = 6

export function chosenIn(form: Form, { home }: EntryKind): string {
  return form.memo(`chosen ${home}`)
}

export function choose(form: Form, { home }: EntryKind, id: string): void {
  form.note('asked', '')
  form.note('refusal', '')
  form.note(`chosen ${home}`, id)
}

/** Returns whether there was no problem. */
function noteRefusal(form: Form, about: string, typed: string, problems: readonly Pick<Problem, 'message'>[]): boolean {
  form.note('refusal', problems.length > 0 ? about : '')
  form.note('refused', typed)
  form.note('reason', problems[0]?.message ?? '')
  return problems.length === 0
}

/** With its path, unless that is the entry's own. */
function spelt(problems: readonly Problem[], own: Keys = []): { message: string }[] {
  return problems.map((problem) => ({ message: isAt(problem.keys, own) ? problem.message : formatProblem(problem) }))
}

export function refusalView(form: Form, about: string): View {
  return form.memo('refusal') === about
    ? html`<div class="problems" role="alert"><p>${form.memo('reason')}</p></div>`
    : nothing
}

/** Adds an entry, and opens it. */
export function addEntry(form: Form, kind: EntryKind, name: string, start: unknown): void {
  const { sandbox } = form
  const id = idFor(name, takenIds(sandbox.scenario, kind.home))
  const entries = {
    ...fieldsOf(valueAt(sandbox.scenario, ...kind.home)),
    [id]: kind.isNamed ? named(start, name) : start,
  }
  const problems = sandbox.edit(`the new ${kind.noun}`, { [kind.home.join('.')]: entries })
  if (noteRefusal(form, `new ${kind.home}`, name, spelt(problems, [...kind.home, id]))) choose(form, kind, id)
}

/** The field that renames an entry or a unit, wherever it is named. */
export function idField(form: Form, home: Home, id: string, label: string, done: (id: string) => void): TemplateResult {
  const about = `id ${home} ${id}`
  const isRefused = form.memo('refusal') === about
  const change = (typed: string): void => {
    const { sandbox } = form
    const to = typed.trim()
    const isTaken = to !== id && takenIds(sandbox.scenario, home).includes(to)
    const rename = (scenario: Scenario): Scenario =>
      to === id || to === '' ? scenario : renamed(scenario, home, id, to)
    const problems = isTaken
      ? [{ message: `Something else is already called ${to}.` }]
      : spelt(sandbox.edit('the new id', rename), [...home, to])
    if (noteRefusal(form, about, typed, problems) && to !== '') done(to)
  }
  const box = textBox({
    label,
    text: isRefused ? form.memo('refused') : id,
    kind: 'id',
    isInvalid: isRefused,
    change,
    escape: () => form.note('refusal', ''),
  })
  return html`<div class="field" data-field="id">
    <div class="caption"><span>${label}</span><small class="about">A change is made wherever it is named</small></div>
    <div class="control">${box}</div>${refusalView(form, about)}
  </div>`
}

function usersOf(scenario: Scenario, kind: EntryKind, id: string): string {
  const users = [...new Set(usesOf(scenario, kind.home, id).map((keys) => holderOf(scenario, keys)))]
  return listed(users, MOST_NAMED)
}

function remove(form: Form, kind: EntryKind, id: string, heir?: string): void {
  const problems = form.sandbox.edit(`the deletion of ${id}`, (scenario) => deleted(scenario, kind.home, id, heir))
  const reasons = spelt(problems).map(({ message }) => ({ message: `It can't go until this is changed. ${message}` }))
  if (!noteRefusal(form, `delete ${id}`, '', reasons)) return
  choose(form, kind, '')
  form.sandbox.tell(`Deleted ${id}. Undo (U) brings it back.`, 'done')
}

function deleteQuestion(form: Form, kind: EntryKind, id: string): TemplateResult {
  const { scenario } = form.sandbox
  const names = kind.home[kind.home.length - 1]
  const others = kind.isNamed ? referenceChoices(scenario, names).filter(({ value }) => value !== id) : []
  // A unit must have a class, and a cell a terrain.
  const heirs = [
    ...(names === 'classes' || names === 'terrain' ? [] : [{ value: undefined, label: 'Nothing in its place' }]),
    ...others.map((other) => ({ ...other, label: `${other.label} in its place` })),
  ]
  const usual = ['plains', 'warrior'].filter(() => heirs[0].value !== undefined)
  const [chosen = 0] = [form.memo('heir'), ...usual]
    .map((each) => heirs.findIndex(({ value }) => value === each))
    .filter((at) => at >= 0)
  const heir = heirs[chosen].value
  return html`<div class="deleting" role="group" aria-label="Delete it?">
    <p>It is used by ${usersOf(scenario, kind, id)}.</p>
    ${heirs.length > 1 ? menu('What they get', heirs, chosen, (value) => form.note('heir', String(value))) : nothing}
    ${refusalView(form, `delete ${id}`)}
    <div class="row">
      <button class="danger" @click=${(): void => remove(form, kind, id, typeof heir === 'string' ? heir : undefined)}>Delete anyway</button>
      <button @click=${(): void => choose(form, kind, id)}>Keep it</button>
    </div>
  </div>`
}

function heading(place: Place, kind: EntryKind, id: string, original: unknown): TemplateResult {
  const { form, value } = place
  const { scenario } = form.sandbox
  const title = kind.isNamed ? nameOf(scenario, kind.home[kind.home.length - 1], id) : id
  const saved = valueAt(scenario, ...place.keys)
  const ask = (): void => {
    form.note('heir', '')
    if (usesOf(scenario, kind.home, id).length > 0) form.note('asked', id)
    else remove(form, kind, id)
  }
  const reset = html`<button ?disabled=${isSame(value, original)} title="Back to the built-in one" @click=${(): void => put(place, original)}>Reset</button>`
  return html`<header class="entry-heading">
    <button class="square back" aria-label="All ${kind.title.toLowerCase()}" title="All ${kind.title.toLowerCase()}" @click=${(): void => choose(form, kind, '')}>${icon('up')}</button>
    <h2><span>${title}</span><small>${original === undefined ? `This scenario's own ${kind.noun}` : kind.isNamed ? `Built in, as ${id}` : 'Built in'}</small></h2>
    <button title="Make a ${kind.noun} of your own from this one" @click=${(): void => addEntry(form, kind, `${title} copy`, saved)}>Copy</button>
    ${original === undefined ? html`<button @click=${ask}>Delete</button>` : reset}
  </header>`
}

/** What it does, as the page tells a player. */
function inWords(scenario: Scenario, [section]: Home, id: string): string {
  if (section === 'skills') return skillWords(scenario, id)
  if (section === 'cards') return cardWords(scenario.cards[id])
  return section === 'items' ? itemWords(scenario, id) : ''
}

export function entryPage(form: Form, kind: EntryKind, id: string): TemplateResult {
  const original = valueAt(builtIn(), ...kind.home, id)
  const words = inWords(form.sandbox.scenario, kind.home, id)
  const isAsked = form.memo('asked') === id
  const isField = kind.home[1] === 'fields'
  const draw = (place: Place): TemplateResult => html`${heading(place, kind, id, original)}
    ${words ? html`<p class="in-words">${words}</p>` : nothing}
    ${isAsked ? deleteQuestion(form, kind, id) : refusalView(form, `delete ${id}`)}${refusalView(form, `new ${kind.home}`)}
    ${original === undefined ? idField(form, kind.home, id, kind.isNamed ? 'Id' : 'Name', (to) => choose(form, kind, to)) : nothing}
    ${isField ? fieldView({ ...place, label: 'Default' }) : wholeView(place, ['id'])}`
  return formView(form, [...kind.home, id], draw)
}
