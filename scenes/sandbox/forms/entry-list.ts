// The entries of one kind: a list, or the one that is open.

import { html, nothing, type TemplateResult } from 'lit-html'
import { guard } from 'lit-html/directives/guard.js'
import { keyed } from 'lit-html/directives/keyed.js'
import type { Scenario } from '../../../src/index.ts'
import { lookOfClass } from '../art/emblems.ts'
import { iconFor } from '../art/icons.ts'
import { builtIn } from '../state/built-in.ts'
import { isSame } from '../state/differences.ts'
import { fieldValue, type View } from '../widgets/controls.ts'
import { icon, tile, token } from '../widgets/pictures.ts'
import { nameOf } from './blanks.ts'
import type { EntryKind } from './entries.ts'
import { addEntry, choose, chosenIn, entryPage, refusalView } from './entry-page.ts'
import type { Form } from './form.ts'
import { fieldsOf, valueAt } from './keys.ts'
import { aboutView } from './parts.ts'
import { idsIn } from './references.ts'

/** A crowd is mostly copies, so its first units tell what it uses. */
const MOST_UNITS = 300
const FEWEST_TO_SEARCH = 12
const GROUPS = ["This scenario's own", 'In this battle', 'Built in'] as const

function inBattle(scenario: Scenario): Set<unknown> {
  const units = scenario.units.slice(0, MOST_UNITS)
  const classes = Object.fromEntries(units.map((unit) => [unit.class, scenario.classes[unit.class]]))
  const { rows, legend } = scenario.map
  const ground = rows ? [...new Set(rows.join(''))].map((character) => legend[character]) : ['plains']
  return new Set([...idsIn(scenario, { units, classes }), ...ground])
}

function pictureOf(scenario: Scenario, names: string, id: string): View {
  if (names === 'classes') return token(lookOfClass(scenario, id, 'player'))
  if (names === 'terrain') return tile(scenario.map, id, scenario.terrain[id])
  if (names === 'weapons') return icon(iconFor(scenario.weapons[id].weaponType))
  return names === 'statuses' ? icon(iconFor(id)) : nothing
}

function creator(form: Form, kind: EntryKind): TemplateResult {
  const create = (event: SubmitEvent): void => {
    event.preventDefault()
    const typed = event.target instanceof HTMLFormElement ? new FormData(event.target).get('name') : ''
    addEntry(form, kind, String(typed).trim() || `New ${kind.noun}`, kind.starter)
  }
  return html`<form class="row" @submit=${create}>
    <input name="name" autocomplete="off" aria-label="Name of a new ${kind.noun}" placeholder="Name of a new ${kind.noun}">
    <button>${icon('plus')}New ${kind.noun}</button>
  </form>${refusalView(form, `new ${kind.home}`)}`
}

function entryList(form: Form, kind: EntryKind): TemplateResult {
  const { scenario } = form.sandbox
  const names = kind.isNamed ? kind.home[kind.home.length - 1] : ''
  const search = `search ${kind.home}`
  const used = inBattle(scenario)
  const entries = Object.entries(fieldsOf(valueAt(scenario, ...kind.home))).map(([id, entry]) => {
    const original = valueAt(builtIn(), ...kind.home, id)
    const [name, summary] = [kind.isNamed ? nameOf(scenario, names, id) : id, kind.summary(entry)]
    const group = GROUPS[original === undefined ? 0 : used.has(id) ? 1 : 2]
    return { id, name, summary, group, isChanged: original !== undefined && !isSame(entry, original) }
  })
  const found = entries.filter(({ id, name, summary }) =>
    `${id} ${name} ${summary}`.toLowerCase().includes(form.memo(search).trim().toLowerCase()),
  )
  const row = ({ id, name, summary, isChanged }: (typeof entries)[number]): TemplateResult =>
    html`<li><button aria-label=${name} @click=${(): void => choose(form, kind, id)}>
      ${pictureOf(scenario, names, id)}<b>${name}</b>${isChanged ? html`<em>changed</em>` : nothing}<small>${summary}</small>
    </button></li>`
  const section = (group: string): View => {
    const members = found.filter((entry) => entry.group === group)
    return members.length > 0 ? html`<h3>${group}</h3><ul class="entries">${members.map(row)}</ul>` : nothing
  }
  return html`<div class="form">
    ${aboutView(kind.about ?? '')}${creator(form, kind)}
    ${entries.length >= FEWEST_TO_SEARCH ? html`<input type="search" aria-label="Search the ${kind.title.toLowerCase()}" placeholder="Search" .value=${form.memo(search)} @input=${(event: Event): void => form.note(search, fieldValue(event))}>` : nothing}
    ${GROUPS.map(section)}${found.length === 0 ? html`<p class="empty">${entries.length > 0 ? 'Nothing matches.' : 'There is none yet.'}</p>` : nothing}
  </div>`
}

export function entriesView(form: Form, kind: EntryKind): TemplateResult {
  const { scenario } = form.sandbox
  const id = chosenIn(form, kind)
  if (valueAt(scenario, ...kind.home, id) !== undefined) return entryPage(form, kind, id)
  return html`${keyed(kind.home.join(), html`${guard([form, scenario, form.edition], () => entryList(form, kind))}`)}`
}
