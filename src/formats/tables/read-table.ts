import type { TextFile } from '../text/decode-text.ts'
import { type Keys, type Located, type Place, problemAt, quote, warningAt } from '../text/places.ts'
import type { Reading } from '../text/reading.ts'
import type { Fields } from '../text/records.ts'
import { BadCell } from './cells.ts'
import { type Columns, holds, ID, putValue, REQUIRED_COLUMNS, type SheetName } from './columns.ts'
import { type Header, readHeader } from './read-header.ts'
import { Remarks } from './remarks.ts'
import { forEachRow, placeOfCell, type Row, type RowPlace } from './split-rows.ts'

/** Reads a table as a list of entries, each with its `id`. Cells that cannot be read are reported to `reading`. */
export function readTable(file: TextFile, table: SheetName, columns: Columns, reading: Reading): Located<Fields[]> {
  const header = readHeader(file, table, columns, reading.warn)
  const reader = new RowReader(file.name, table, header, reading)
  const remarks = new Remarks(file.name, table, header, reading.warn)
  forEachRow(file, header.delimiter, (row: Row): void => {
    if (row.number > header.row.number && !remarks.has(row)) reader.read(row)
  })
  remarks.finish()
  return { value: reader.entries, locate: (keys: Keys): Place => reader.locate(keys) }
}

class RowReader {
  readonly entries: Fields[] = []
  private readonly rows: RowPlace[] = []
  /** Columns without a heading, until a value in one has been warned of. */
  private readonly unnamed: Set<number>
  private hasFullRow = false

  constructor(
    private readonly file: string,
    private readonly table: SheetName,
    private readonly header: Header,
    private readonly reading: Reading,
  ) {
    this.unnamed = new Set(header.row.cells.flatMap((heading, index) => (heading.trim() === '' ? [index] : [])))
  }

  read(row: Row): void {
    if (!this.fitsHeader(row)) return
    const entry: Fields = {}
    for (const [column, index] of this.header.indexes) {
      const cell = row.cells[index]?.trim() ?? ''
      const value = cell === '' ? undefined : column.kind.read(cell, this.header.style)
      if (value instanceof BadCell) this.refuse(row, index, `${column.name}: ${value.message}`)
      else if (value !== undefined) putValue(entry, column, value)
      else if (REQUIRED_COLUMNS[this.table].includes(column.name)) {
        this.refuse(row, index, `${column.name}: this cell is empty, and every row needs one`)
      }
    }
    this.entries.push(entry)
    this.rows.push({ number: row.number, line: row.line })
  }

  locate([entry, ...keys]: Keys): Place {
    const row = typeof entry === 'number' ? this.rows[entry] : undefined
    if (!row) return { file: this.file, line: this.header.row.line }
    for (const [column, index] of this.header.indexes)
      if (holds(column, keys)) return placeOfCell(this.file, row, index)
    return { ...placeOfCell(this.file, row, this.header.indexes.get(ID) ?? 0), landmark: `row ${row.number}` }
  }

  private fitsHeader(row: Row): boolean {
    const width = this.header.row.cells.length
    const extra = row.cells.findIndex((cell, index) => index >= width && cell.trim() !== '')
    const cause = `a cell that holds ${quote(this.header.delimiter)}, such as a list or a decimal, must be in quotes`
    if (extra >= 0) {
      this.refuse(row, extra, `${quote(row.cells[extra])} is past the last column of the header; ${cause}`)
      return false
    }
    if (row.cells.length > width && this.hasFullRow) {
      this.reading.warn(
        warningAt(placeOfCell(this.file, row, width), `this row has more cells than those above it; ${cause}`),
      )
    }
    this.hasFullRow = row.cells.length === width
    for (let index = 0; this.unnamed.size > 0 && index < row.cells.length; index++) {
      if (row.cells[index].trim() === '' || !this.unnamed.delete(index)) continue
      this.reading.warn(
        warningAt(
          placeOfCell(this.file, row, index),
          `ignored a column without a name, which holds ${quote(row.cells[index])}`,
        ),
      )
    }
    return true
  }

  private refuse(row: Row, index: number, message: string): void {
    this.reading.report(problemAt(placeOfCell(this.file, row, index), message))
  }
}
