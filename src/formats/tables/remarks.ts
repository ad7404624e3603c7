// Rows that are not entries: comments and totals.
import { listSome, type Place, quote, warningAt } from '../text/places.ts'
import { BadCell } from './cells.ts'
import { ID, REQUIRED_COLUMNS, type SheetName } from './columns.ts'
import type { Header } from './read-header.ts'
import { placeOfCell, type Row } from './split-rows.ts'

/** Tells remarks from entries. A `#` may start either, as `#1` is a fair id, so each doubtful row is warned of. */
export class Remarks {
  private readonly marked: { word: string; place: Place }[] = []

  constructor(
    private readonly file: string,
    private readonly table: SheetName,
    private readonly header: Header,
    private readonly warn: (text: string) => void,
  ) {}

  has(row: Row): boolean {
    const first = row.cells.findIndex((cell) => cell.trim() !== '')
    const word = row.cells[first].trim()
    if (word.startsWith('#')) return this.isComment(row, first, word)
    if (!/^(?:totals?|sum):?$/i.test(word)) return false
    const isTotals = row.cells.slice(first + 1).every((cell) => /^[-\d\s.,]*$/.test(cell))
    if (isTotals) this.warn(warningAt(placeOfCell(this.file, row, first), `ignored the row of totals, ${quote(word)}`))
    return isTotals
  }

  /** One warning for all the entries that start with `#`. */
  finish(): void {
    if (this.marked.length === 0) return
    const which = listSome(this.marked.map(({ word }) => quote(word)))
    const advice = `to leave a row out, delete it; to keep it without this warning, write ' before the #`
    this.warn(
      warningAt(this.marked[0].place, `kept ${which} among the ${this.table}, as a # can start an id; ${advice}`),
    )
  }

  private isComment(row: Row, first: number, word: string): boolean {
    if (row.cells.every((cell, index) => index <= first || cell.trim() === '')) return true
    const place = placeOfCell(this.file, row, first)
    const isProse = /\s|^#+$/.test(word)
    const values = this.valuesOf(row)
    const isNumbered = first === this.header.indexes.get(ID) && /^#\d+$/.test(word)
    // Any words would fill a row of text cells, so prose needs a number beside it to count.
    const isEntry = isNumbered || (values !== null && (!isProse || values.some((value) => typeof value === 'number')))
    if (isEntry) this.marked.push({ word, place })
    else if (!isProse) this.warn(warningAt(place, `ignored the row of ${quote(word)} as a comment`))
    return !isEntry
  }

  /** The filled cells of a row that would make a whole entry, or null. */
  private valuesOf({ cells }: Row): unknown[] | null {
    if (cells.slice(this.header.row.cells.length).some((cell) => cell.trim() !== '')) return null
    const values: unknown[] = []
    for (const [column, index] of this.header.indexes) {
      const cell = cells[index]?.trim() ?? ''
      if (cell !== '') values.push(column.kind.read(cell, this.header.style))
      else if (REQUIRED_COLUMNS[this.table].includes(column.name)) return null
    }
    return values.some((value) => value instanceof BadCell) ? null : values
  }
}
