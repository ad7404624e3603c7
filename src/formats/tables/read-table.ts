import type { TextFile } from '../text/decode-text.ts'
import { type Keys, type Located, type Place, problemAt, quote, warningAt } from '../text/places.ts'
import type { Reading } from '../text/reading.ts'
import type { Fields } from '../text/records.ts'
import { BadCell, type CellStyle } from './cells.ts'
import { holds, ID, putValue, REQUIRED_COLUMNS, type TableName } from './columns.ts'
import { type Header, readHeader } from './read-header.ts'
import { columnLetters, forEachRow, type Row } from './split-rows.ts'

type RowPlace = Pick<Row, 'number' | 'line'>

/** Reads a table as a list of entries, each with its `id`. Cells that cannot be read are reported to `reading`. */
export function readTable(file: TextFile, table: TableName, reading: Reading): Located<Fields[]> {
  const header = readHeader(file, table, reading.warn)
  const reader = new RowReader(file.name, table, header, reading)
  forEachRow(file, header.delimiter, (row: Row): void => {
    if (row.number > header.row.number) reader.read(row)
  })
  return { value: reader.entries, locate: (keys: Keys): Place => reader.locate(keys) }
}

class RowReader {
  readonly entries: Fields[] = []
  private readonly rows: RowPlace[] = []
  private readonly style: CellStyle
  /** Columns without a heading, until a value in one has been warned of. */
  private readonly unnamed: Set<number>
  private hasFullRow = false

  constructor(
    private readonly file: string,
    private readonly table: TableName,
    private readonly header: Header,
    private readonly reading: Reading,
  ) {
    this.style = { decimalComma: header.delimiter === ';' }
    this.unnamed = new Set(header.row.cells.flatMap((heading, index) => (heading.trim() === '' ? [index] : [])))
  }

  read(row: Row): void {
    if (this.isRemark(row) || !this.fitsHeader(row)) return
    const entry: Fields = {}
    for (const [column, index] of this.header.indexes) {
      const cell = row.cells[index]?.trim() ?? ''
      const value = cell === '' ? undefined : column.kind.read(cell, this.style)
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
    for (const [column, index] of this.header.indexes) if (holds(column, keys)) return this.placeOf(row, index)
    return { ...this.placeOf(row, this.header.indexes.get(ID) ?? 0), landmark: `row ${row.number}` }
  }

  /** A lone `# comment`, or a row of totals. */
  private isRemark(row: Row): boolean {
    const first = row.cells.findIndex((cell) => cell.trim() !== '')
    const word = row.cells[first].trim()
    if (word.startsWith('#')) return row.cells.every((cell, index) => index <= first || cell.trim() === '')
    if (!/^(?:totals?|sum):?$/i.test(word)) return false
    const isTotals = row.cells.slice(first + 1).every((cell) => /^[-\d\s.,]*$/.test(cell))
    if (isTotals) this.reading.warn(warningAt(this.placeOf(row, first), `ignored the row of totals, ${quote(word)}`))
    return isTotals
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
      this.reading.warn(warningAt(this.placeOf(row, width), `this row has more cells than those above it; ${cause}`))
    }
    this.hasFullRow = row.cells.length === width
    for (let index = 0; this.unnamed.size > 0 && index < row.cells.length; index++) {
      if (row.cells[index].trim() === '' || !this.unnamed.delete(index)) continue
      this.reading.warn(
        warningAt(this.placeOf(row, index), `ignored a column without a name, which holds ${quote(row.cells[index])}`),
      )
    }
    return true
  }

  private refuse(row: Row, index: number, message: string): void {
    this.reading.report(problemAt(this.placeOf(row, index), message))
  }

  private placeOf(row: RowPlace, index: number): Place {
    const landmark = `row ${row.number}, column ${columnLetters(index)}`
    return { file: this.file, line: row.line, column: index + 1, landmark }
  }
}
