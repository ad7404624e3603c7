// The forms of the Make panel.
import { html, nothing, type TemplateResult } from 'lit-html'
import { scenarioShape } from '../../../src/index.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { segments, type View } from '../widgets/controls.ts'
import { CATALOGUES } from './entries.ts'
import { entriesView } from './entry-list.ts'
import { choose, idField } from './entry-page.ts'
import { fieldView, wholeView } from './fields.ts'
import { Form } from './form.ts'
import { formView } from './form-view.ts'
import { fieldsOf, type Keys, valueAt } from './keys.ts'
import type { Place } from './place.ts'

/** What has a page of its own, and what only a file needs. Any other field of a scenario is a setting. */
const ELSEWHERE: readonly string[] = [
  ...['name', 'map', 'units', 'victory', 'defeat', 'events', 'tuning', 'rules'],
  ...CATALOGUES.map(({ home }) => home[0]),
  ...['$schema', 'version', 'extends'],
]
const LAST: readonly string[] = ['seed', 'absent']
/** The constants that say how turns go, and what units may do in them. */
const TURNS = [
  'roundLimit',
  'actionEndsWindow',
  'passThroughFriends',
  'zoneOfControlStops',
  'levelUps',
  'trade',
  'rescue',
]

function keysOf({ scenario }: Sandbox, path: string): Keys {
  if (path.startsWith('units.')) return ['units', scenario.units.findIndex(({ id }) => path === `units.${id}`)]
  return path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key))
}

function unitForm(place: Place): TemplateResult {
  const { form, value } = place
  const id = idField(form, ['units'], String(valueAt(value, 'id')), 'Id', (to) => form.sandbox.select(`units.${to}`))
  return html`${wholeView(place, ['id'])}${id}`
}

/** The form for a unit, an objective, an event, a door or a chest, or for a list of them. */
export function formAt(sandbox: Sandbox, path: string): View {
  const keys = keysOf(sandbox, path)
  const form = Form.of(sandbox)
  if (typeof keys.at(-1) !== 'number') return formView(form, keys, wholeView)
  if (valueAt(sandbox.scenario, ...keys) === undefined) return nothing
  return formView(form, keys, keys[0] === 'units' ? unitForm : (place): TemplateResult => wholeView(place))
}

/** Opens an entry by its path, such as `cards.thrust`, if that is one of the catalogue's. */
export function openEntry(sandbox: Sandbox, path: string): boolean {
  const kind = CATALOGUES.find(({ home }) => path.startsWith(`${home.join('.')}.`))
  if (!kind) return false
  Form.of(sandbox).note('catalogue', kind.title)
  choose(Form.of(sandbox), kind, path.slice(kind.home.join('.').length + 1))
  return true
}

export function cataloguePanel(sandbox: Sandbox): View {
  const form = Form.of(sandbox)
  const kind = CATALOGUES.find(({ title }) => title === form.memo('catalogue')) ?? CATALOGUES[0]
  const options = CATALOGUES.map((value) => ({ value, label: value.title }))
  const go = (chosen: typeof kind): void => {
    if (chosen === kind) choose(form, kind, '')
    form.note('catalogue', chosen.title)
  }
  return html`<div class="pages">${segments('Catalogue', options, kind, go)}</div>${entriesView(form, kind)}`
}

export function settingsPanel(sandbox: Sandbox): View {
  const form = Form.of(sandbox)
  const all = Object.keys(fieldsOf(valueAt(scenarioShape(sandbox.scenario), 'fields')))
  const first = all.filter((key) => !ELSEWHERE.includes(key) && !LAST.includes(key))
  const show = (...keys: Keys): TemplateResult => formView(form, keys, fieldView)
  return html`<div class="form">
    ${first.map((key) => show(key))}<h3>Turns</h3>${TURNS.map((key) => show('tuning', key))}<h3>Other</h3>${LAST.map((key) => show(key))}
  </div>`
}
