// A table of the rules, as a grid: rows by their first key, and columns by their second.

import { html, nothing, type TemplateResult } from 'lit-html'
import { idsOf, type Scenario } from '../../../src/index.ts'
import { isObject } from '../state/differences.ts'
import { fieldValue, type View } from '../widgets/controls.ts'
import { type Fields, type Keys, valueAt, withValue } from './keys.ts'
import { menu, problemsView, smallButton, textBox } from './parts.ts'
import { latest, type Place, put } from './place.ts'
import { typedValue } from './typed.ts'

const DEFAULT = 'default'
/** The others are found by searching. */
const MOST = { rows: 40, columns: 16 }

/** A value where a row could be stands for the whole row, and a list has the keys 0, 1, 2. */
function rowOf(entry: unknown): Fields {
  return isObject(entry) ? { ...entry } : entry === undefined ? {} : { [DEFAULT]: entry }
}

export function levelsOf(entry: unknown): number {
  return isObject(entry)
    ? 1 + Object.values(entry).reduce<number>((most, child) => Math.max(most, levelsOf(child)), 0)
    : 0
}

function withCell(entry: unknown, keys: Keys, value: unknown): unknown {
  if (keys.length === 0) return value
  const key = String(keys[0])
  const child = withCell(valueAt(rowOf(entry), key), keys.slice(1), value)
  const staysList = Array.isArray(entry) && Object.hasOwn(entry, key) && child !== undefined
  return staysList ? withValue(entry, [Number(key)], child) : withValue(rowOf(entry), [key], child)
}

function keysIn(rows: readonly unknown[]): string[] {
  return [...new Set(rows.flatMap((row) => Object.keys(rowOf(row))))].filter((key) => key !== DEFAULT)
}

function suggestions(scenario: Scenario): string[] {
  const types = [
    ...Object.values(scenario.weapons).map(({ weaponType }) => weaponType),
    ...Object.values(scenario.classes).map(({ movementType }) => movementType),
  ]
  return [...new Set([...types, ...['classes', 'terrain', 'weapons'].flatMap((names) => idsOf(scenario, names))])]
}

/** Past two levels, the first keys are chosen from lists. */
function leadingKeys(place: Place, levels: number): { keys: string[]; menus: TemplateResult[] } {
  const [keys, menus]: [string[], TemplateResult[]] = [[], []]
  for (let entry = place.value; keys.length < levels - 2; entry = valueAt(rowOf(entry), keys[keys.length - 1])) {
    const memo = `key ${place.keys} ${keys.length}`
    const choices = [...keysIn([entry]), DEFAULT].map((value) => ({ value, label: value }))
    const chosen = Math.max(
      0,
      choices.findIndex(({ value }) => value === place.form.memo(memo)),
    )
    menus.push(menu(`Key ${keys.length + 1}`, choices, chosen, (key) => place.form.note(memo, String(key))))
    keys.push(choices[chosen].value)
  }
  return { keys, menus }
}

export function tableGrid(place: Place): TemplateResult {
  const { form, value, label } = place
  const levels = levelsOf(value)
  const { keys: lead, menus } = leadingKeys(place, levels)
  const sheet = rowOf(lead.reduce<unknown>((entry, key) => valueAt(rowOf(entry), key), value))
  const set = (keys: Keys, entry: unknown): void => put(place, withCell(latest(place), [...lead, ...keys], entry))
  const search = `search ${place.keys}`
  const words = form.memo(search).toLowerCase().split(/\s+/).filter(Boolean)
  const found = (keys: readonly string[]): string[] =>
    keys.filter((key) => words.some((word) => key.toLowerCase().includes(word)))
  const shown = (keys: readonly string[], most: number): string[] =>
    (found(keys).length > 0 ? found(keys) : keys).slice(0, most)
  const [allRows, allColumns] = [keysIn([sheet]), levels > 1 ? keysIn(Object.values(sheet)) : []]
  // Where the two have the same keys, they have them in the same order.
  if (allColumns.length <= MOST.columns && allColumns.every((key) => allRows.includes(key)))
    allColumns.sort((a, b) => allRows.indexOf(a) - allRows.indexOf(b))
  const [rows, columns] = [shown(allRows, MOST.rows), shown(allColumns, MOST.columns)]
  const fallback = (row: string, column: string): unknown => {
    const [own, outer] = [row, DEFAULT].map((key) => rowOf(valueAt(sheet, key)))
    return valueAt(own, DEFAULT) ?? valueAt(outer, column) ?? valueAt(outer, DEFAULT) ?? 0
  }
  const cell = (row: string, column: string): TemplateResult => {
    const entry = valueAt(sheet, row)
    const keys = column === DEFAULT && !isObject(entry) ? [row] : [row, column]
    return html`<td>${textBox({
      label: [...lead, row, ...(levels > 1 ? [column] : [])].reduce((name, key) => `${name}[${key}]`, label),
      text: String(valueAt(rowOf(entry), column) ?? ''),
      placeholder: String(fallback(row, column)),
      kind: 'figure',
      change: (text) => set(keys, text.trim() === '' ? undefined : typedValue(text)),
    })}</td>`
  }
  const heading = (key: string, remove: () => void): View =>
    key === DEFAULT
      ? html`<i>${levels > 1 || rows.length > 0 ? 'others' : 'any key'}</i>`
      : html`<span title=${key}>${key}</span>${smallButton('close', `Remove ${key}`, remove)}`
  const withoutColumn = (column: string): Fields =>
    Object.fromEntries(
      Object.entries(sheet).map(([key, row]) => [key, isObject(row) ? withCell(row, [column], undefined) : row]),
    )
  const adder = (noun: string, taken: readonly string[], add: (key: string) => void): TemplateResult =>
    textBox({
      label: `Add ${noun}`,
      text: '',
      placeholder: `Add a ${noun} by its key`,
      list: 'table-keys',
      change: (text) => [...taken, '', DEFAULT].includes(text.trim()) || add(text.trim()),
    })
  const addColumn = (column: string): void => set([rows[0] ?? DEFAULT, column], fallback(rows[0] ?? DEFAULT, column))
  const isCut = allRows.length > MOST.rows || allColumns.length > MOST.columns
  return html`<div class="table-grid">
    ${menus.length > 0 ? html`<div class="row">${menus}</div>` : nothing}
    ${isCut ? html`<input type="search" aria-label="Search the keys" placeholder="Only some are shown: search for keys" .value=${form.memo(search)} @input=${(event: Event): void => form.note(search, fieldValue(event))}>` : nothing}
    <div class="sheet"><table>
      ${levels > 1 ? html`<thead><tr><td></td>${[...columns, DEFAULT].map((column) => html`<th>${heading(column, () => set([], withoutColumn(column)))}</th>`)}</tr></thead>` : nothing}
      <tbody>${[...rows, DEFAULT].map((row) => html`<tr><th>${heading(row, () => set([row], undefined))}</th>${[...columns, DEFAULT].map((column) => cell(row, column))}</tr>`)}</tbody>
    </table></div>
    <div class="row">${adder('row', allRows, (row) => set([row], levels > 1 ? {} : fallback(row, DEFAULT)))}${adder('column', allColumns, addColumn)}</div>
    <datalist id="table-keys">${suggestions(form.sandbox.scenario).map((key) => html`<option value=${key}></option>`)}</datalist>
    ${problemsView(place, true)}
  </div>`
}
