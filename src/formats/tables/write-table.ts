import Papa from 'papaparse'
import type { Scenario } from '../../../components/definitions/scenario.ts'
import { CATALOGUE_KINDS } from '../../scenario/catalogue-kinds.ts'
import { ownNamesOf } from '../../scenario/own-names.ts'
import { childOf, type Fields, isFields } from '../text/records.ts'
import { SPAN } from './cells.ts'
import { COLUMNS, type Column, columnsWith, ID, MORE_FIELDS, type TableName } from './columns.ts'
import { holdsDelimiter } from './text-cells.ts'

/** With `;`, decimals take a comma, as the spreadsheets that expect that delimiter want. */
export type Delimiter = ',' | ';' | '\t'

/** Written even when no row fills them, to be filled in by hand. Every stat and own field is too. */
const ALWAYS_WRITTEN: readonly string[] = ['id', 'team', 'x', 'y', 'class', 'level', 'weapon', 'skills', 'ai']

/** One table of a scenario as CSV, which reads back as exactly the same entries. */
export function writeTable(scenario: Scenario, table: TableName, delimiter: Delimiter = ','): string {
  const entries: readonly (readonly [string, object])[] =
    table === 'units' ? scenario.units.map((unit) => [unit.id, unit]) : catalogueRows(scenario, table)
  // A spreadsheet would turn the range 1-2 into a date, so it goes in two columns.
  const columns = columnsWith(ownNamesOf(scenario.rules))[table].filter(({ kind }) => kind !== SPAN)
  const fieldColumns = table === 'units' ? columns : columns.filter((column) => column !== ID)
  const style = { decimalComma: delimiter === ';' }
  const rows = entries.map(([id, entry]) =>
    columns.map((column) => {
      let value: unknown = column.keys.reduce(childOf, entry)
      if (column === ID) value = id
      else if (column === MORE_FIELDS) value = fieldsWithoutColumn(entry, fieldColumns)
      return value === undefined ? '' : column.kind.write(value, style)
    }),
  )
  const kept = columns.map(
    (column, index) =>
      ALWAYS_WRITTEN.includes(column.name) ||
      column.keys[0] === 'stats' ||
      !COLUMNS[table].includes(column) ||
      rows.some((row) => row[index] !== ''),
  )
  const lines = [columns.map(({ name }) => name), ...rows].map((row) => row.filter((_, index) => kept[index]))
  return `${Papa.unparse(lines, { delimiter, quotes: holdsDelimiter, newline: '\r\n' })}\r\n`
}

/** A default that depends on other fields, as a sword's reach does, is left out so that it follows an edit to them. */
function catalogueRows(scenario: Scenario, table: Exclude<TableName, 'units'>): [string, object][] {
  const { underive } = CATALOGUE_KINDS[table]
  return Object.entries(scenario[table]).map(([id, entry]) => [id, underive?.({ ...entry }) ?? entry])
}

function fieldsWithoutColumn(entry: object, columns: readonly Column[]): Fields | undefined {
  const rest = Object.entries(entry).flatMap(([key, value]: [string, unknown]) => {
    const own = columns.filter(({ keys }) => keys[0] === key)
    if (own.length === 0) return [[key, value]]
    if (!isFields(value) || own.some(({ keys, kind }) => keys.length === 1 && kind !== SPAN)) return []
    const inner = Object.entries(value).filter(([name]) => !own.some(({ keys }) => keys[1] === name))
    return inner.length > 0 || Object.keys(value).length === 0 ? [[key, Object.fromEntries(inner)]] : []
  })
  return rest.length > 0 ? Object.fromEntries(rest) : undefined
}
