import { BUILT_IN_CATALOGUES } from '../../scenario/resolve-catalogue.ts'
import { overlay } from '../../scenario/values.ts'
import type { TextFile } from '../text/decode-text.ts'
import { Names } from '../text/names.ts'
import { type Keys, type Located, locateUnder, type Place, problemAt, quote } from '../text/places.ts'
import type { Reading } from '../text/reading.ts'
import { type Fields, isFields, setField } from '../text/records.ts'
import type { Columns, SheetName, TableName } from './columns.ts'
import { eventOfRow } from './event-cells.ts'
import { readTable } from './read-table.ts'

/** Reads a table as the section of a scenario that it stands for: a list of units or events, or entries by id. */
export function readTableSection(file: TextFile, table: SheetName, columns: Columns, reading: Reading): Located {
  const rows = readTable(file, table, columns, reading)
  if (table === 'units') return { value: rows.value.map(withMoreFields), locate: rows.locate }
  if (table === 'events') {
    const events = rows.value.map((value, index) => eventOfRow({ value, locate: locateUnder(rows.locate, index) }))
    const locate = ([index, ...keys]: Keys): Place => events[Number(index)]?.locate(keys) ?? rows.locate([])
    return { value: events.map(({ value }) => value), locate }
  }
  const catalogue: Fields = {}
  const rowOf = new Map<string, number>()
  const respell = respeller(table, rows.value)
  for (const [index, { id: written, ...entry }] of rows.value.entries()) {
    if (typeof written !== 'string') continue
    const id = respell(written)
    const earlier = rowOf.get(id)
    if (earlier === undefined) {
      rowOf.set(id, index)
      setField(catalogue, id, withMoreFields(entry))
    } else {
      const message = `the id ${quote(id)} is already used in ${rows.locate([earlier]).landmark}`
      reading.report(problemAt(rows.locate([index, 'id']), message))
    }
  }
  const locate = ([id, ...keys]: Keys): Place => {
    const index = rowOf.get(String(id))
    return rows.locate(index === undefined ? [] : [index, ...keys])
  }
  return { value: catalogue, locate }
}

function withMoreFields(row: Fields): Fields {
  if (!isFields(row.moreFields)) return row
  const { moreFields, ...entry } = row
  return {
    ...overlay(moreFields, entry),
    ...Object.fromEntries(Object.entries(entry).filter(([, value]) => value === null)),
  }
}

/** A row for `Warrior` changes the built-in `warrior`, unless another row could be meant to. */
function respeller(table: TableName, rows: readonly Fields[]): (id: string) => string {
  const builtIn = new Names(Object.keys(BUILT_IN_CATALOGUES[table]))
  const claims = new Map<string | null, number>()
  for (const id of new Set(rows.map((row) => row.id))) {
    const meant = typeof id === 'string' ? builtIn.find(id) : null
    claims.set(meant, (claims.get(meant) ?? 0) + 1)
  }
  return (id: string): string => {
    const meant = builtIn.find(id)
    return meant !== null && claims.get(meant) === 1 ? meant : id
  }
}
