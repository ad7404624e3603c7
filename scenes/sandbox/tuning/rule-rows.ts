// The pane's rows for a rule set: its formulas and values, one effect or status, and the entries of its tables.
import { describePath, type Scenario, type Setting, settingsUnder } from '../../../src/index.ts'
import { ifValid } from '../state/draft.ts'
import { nameIn, titleOf } from '../state/words.ts'
import { hasWords, type Row } from './rows.ts'

/** A table may have a quarter of a million. The others are found by searching. */
export const MOST_ENTRIES = 120

export function formulaRows(scenario: Scenario): Row[] {
  const { formulas, values } = scenario.rules
  const rowsUnder = (path: string, folder: string, labelOf: (rest: string) => string): Row[] =>
    settingsUnder(scenario, path).map((setting) => ({
      setting,
      label: labelOf(setting.path.slice(path.length + 1)),
      folder,
    }))
  const [sums, singles] = [true, false].map((hasTerms) =>
    Object.entries(formulas).flatMap(([name, formula]) => {
      if ((typeof formula === 'object') !== hasTerms) return []
      const title = titleOf(name)
      const path = `rules.formulas.${name}`
      return hasTerms ? rowsUnder(path, `${title}: the sum of`, titleOf) : rowsUnder(path, 'Formulas', () => title)
    }),
  )
  // A value goes by the name that expressions read it by.
  const named = Object.keys(values).flatMap((name) => rowsUnder(`rules.values.${name}`, 'Values', () => name))
  return [...sums, ...singles, ...rowsUnder('rules.rating', 'Formulas', () => 'Rate each'), ...named]
}

/** A rule that is on trial whole has no control of its own, so its row leads to its form, as an expression's does. */
export function changeRow(scenario: Scenario, path: string): Row {
  const setting = ifValid(() => describePath(scenario, path)) ?? {
    ...describePath(scenario, 'rules.rating'),
    path,
    about: '',
    kind: 'text',
    expression: true,
  }
  return { setting, label: path.replaceAll('.', '.\u200b'), folder: 'Changes' }
}

/** The defaults of own fields. */
export function fieldRows(scenario: Scenario): Row[] {
  return settingsUnder(scenario, 'rules.fields').map((setting) => {
    const [, , holder, name] = setting.path.split('.')
    return { setting, label: `${titleOf(name)} (${holder})`, folder: 'Defaults of own fields' }
  })
}

/** Its params first, and then each part as it is written. */
export function definitionRows(scenario: Scenario, group: 'effects' | 'statuses', id: string): Row[] {
  const prefix = `rules.${group}.${id}`
  const name = nameIn(scenario.rules[group], id)
  const rowOf = (setting: Setting): Row & { isParam: boolean } => {
    const [, part, rest = ''] = /^(?:(\d+)\.)?(.*)$/s.exec(setting.path.slice(prefix.length + 1)) ?? []
    if (rest.startsWith('params.')) return { setting, label: rest.slice('params.'.length), folder: name, isParam: true }
    const label = rest
      .replace(/^do\.(\d+)/, (_, at: string) => `action ${Number(at) + 1}`)
      .replace(/^effects\.(\d+)/, (_, at: string) => `effect ${Number(at) + 1}`)
      .replace(/^formulas\./, '')
      .replace(/^foeFormulas\./, "foe's ")
    const folder = `${name}: ${part === undefined ? 'what it does' : `part ${Number(part) + 1}`}`
    return { setting, label: titleOf(label), folder, isParam: false }
  }
  // An action of another type takes other fields, so it can't be changed alone.
  const rows = settingsUnder(scenario, prefix)
    .filter(({ path }) => !/\.do\.\d+\.type$/.test(path))
    .map(rowOf)
  return rows.sort((a, b) => Number(b.isParam) - Number(a.isParam))
}

function* entriesOf(entry: unknown, keys: readonly string[]): Generator<readonly string[]> {
  if (typeof entry !== 'object' || entry === null) yield keys
  else for (const [key, child] of Object.entries(entry)) yield* entriesOf(child, [...keys, key])
}

/** So that the sliders of a table can be compared by eye. */
function onOneScale(rows: readonly Row[]): Row[] {
  const min = Math.min(...rows.map(({ setting }) => setting.min))
  const max = Math.max(...rows.map(({ setting }) => setting.max))
  return rows.map((row) => ({ ...row, setting: { ...row.setting, min, max } }))
}

/** The entries that a search finds, up to one more than are shown. Only those are described, which is the costly part. */
export function tableRows(scenario: Scenario, tables: readonly string[], search: string = ''): Row[] {
  const rows: Row[] = []
  const add = (keys: readonly string[]): void => {
    const setting = ifValid(() => describePath(scenario, `rules.tables.${keys.join('.')}`))
    const [table, ...rest] = keys
    const folder = `${table}${rest
      .slice(0, -1)
      .map((key) => `[${key}]`)
      .join('')}`
    if (setting && !rows.some((row) => row.setting.path === setting.path))
      rows.push({ setting, label: rest.at(-1) ?? table, folder })
  }
  // Its keys in full find an entry that only a default covers so far.
  const spelt = search
    .replace(/^rules\.tables\./, '')
    .split(/[\s.[\]]+/)
    .filter(Boolean)
  if (tables.includes(spelt[0])) add(spelt)
  const isFound = hasWords(search.replace(/[[\]]/g, ' '))
  for (const table of tables) {
    for (const keys of entriesOf(scenario.rules.tables[table], [table])) {
      if (rows.length > MOST_ENTRIES) break
      if (isFound(`rules.tables.${keys.join('.')}`)) add(keys)
    }
  }
  return tables.length === 1 ? onOneScale(rows) : rows
}
