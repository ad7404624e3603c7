import { suggest } from '../../scenario/index.ts'
import type { TextFile } from '../text/decode-text.ts'
import { foldName } from '../text/names.ts'
import { errorAt, listSome, type Place, quote, warningAt } from '../text/places.ts'
import type { CellStyle } from './cells.ts'
import {
  COLUMNS,
  type Column,
  ColumnFinder,
  type Columns,
  REQUIRED_COLUMNS,
  type SheetName,
  TABLE_NAMES,
  type TableName,
} from './columns.ts'
import { columnLetters, findHeader, type Row } from './split-rows.ts'

export interface Header {
  readonly delimiter: string
  readonly style: CellStyle
  readonly row: Row
  /** The index of each column that the table has. */
  readonly indexes: ReadonlyMap<Column, number>
}

function bestHeader(file: TextFile, finder: ColumnFinder): { delimiter: string; header: Row; known: number } {
  const score = (cells: readonly string[]): number => new Set(cells.flatMap((cell) => finder.find(cell) ?? [])).size
  const found = findHeader(file, score)
  return { ...found, known: score(found.header.cells) }
}

/** Which table a file is, by its header; null if it looks like none. */
export function guessTable(file: TextFile): TableName | null {
  const [best] = TABLE_NAMES.map((table) => ({ table, ...bestHeader(file, new ColumnFinder(COLUMNS[table])) })).sort(
    (a, b) => b.known - a.known,
  )
  if (best.known < 2) return null
  // Classes share their stats with units, but have no team or cell.
  const isPlaced = best.header.cells.some((cell) => ['team', 'x', 'y'].includes(foldName(cell)))
  return best.table === 'units' && !isPlaced ? 'classes' : best.table
}

export function readHeader(file: TextFile, table: SheetName, columns: Columns, warn: (text: string) => void): Header {
  const finder = new ColumnFinder(columns[table])
  const { delimiter, header: row } = bestHeader(file, finder)
  const placeOf = (index: number): Place => ({ file: file.name, line: row.line, column: index + 1 })
  const indexes = new Map<Column, number>()
  const unknown: number[] = []
  for (const [index, heading] of row.cells.entries()) {
    const column = finder.find(heading)
    const earlier = column && indexes.get(column)
    if (column && earlier !== undefined) {
      const both = `columns ${columnLetters(earlier)} and ${columnLetters(index)}`
      throw errorAt(placeOf(index), `${both} both give ${column.name}; rename or remove one`)
    }
    if (column) indexes.set(column, index)
    else if (heading.trim() !== '') unknown.push(index)
  }
  const header = { delimiter, style: { decimalComma: delimiter === ';' }, row, indexes }
  checkRequired(file, table, header)
  if (unknown.length > 0) {
    const named = unknown.map(
      (index, count) => quote(row.cells[index].trim()) + (count < 20 ? finder.hintFor(row.cells[index]) : ''),
    )
    warn(
      warningAt(placeOf(unknown[0]), `ignored the unknown column${named.length > 1 ? 's' : ''} ${listSome(named, 20)}`),
    )
  }
  return header
}

function checkRequired(file: TextFile, table: SheetName, { row, indexes }: Header): void {
  const present = new Set([...indexes.keys()].map(({ name }) => name))
  const missing = REQUIRED_COLUMNS[table].filter((name) => !present.has(name))
  if (missing.length === 0) return
  const place = { file: file.name, line: row.line }
  const needs = `a table of ${table} needs ${REQUIRED_COLUMNS[table].join(', ')}`
  if (present.size === 0) throw errorAt(place, `found no header row; ${needs} among the names of its columns`)
  const taken = new Set([...indexes].flatMap(([{ name }, index]) => (name === 'name' ? [] : [index])))
  const others = row.cells.slice(0, 100).flatMap((heading, index) => (taken.has(index) ? [] : [heading.trim()]))
  const likely = missing.map((name) => likelyHeading(name, others))
  const named = missing.map((name, index) => {
    const near = likely[index]
    return quote(name) + (near ? ` (is ${quote(near)} meant to be it?)` : '')
  })
  const other = likely.includes(undefined) && !present.has('team') && !present.has('x') ? guessTable(file) : null
  const aside =
    other && other !== table ? `. This looks like a table of ${other}, which a scenario names in "${other}"` : ''
  throw errorAt(place, `the header has no column ${named.join(' or ')}; ${needs}${aside}`)
}

/** What sheets call the required columns, from the likeliest. */
const OTHER_WORDS: Readonly<Record<string, readonly string[]>> = {
  id: ['identifier', 'key', 'name', 'unit', 'character', 'weapon', 'class'],
  team: ['side', 'faction', 'army', 'allegiance'],
  on: ['trigger', 'when', 'event'],
  x: ['column', 'col'],
  y: ['row'],
}

/** The heading that was probably meant for a required column: `tema`, `unit_id`, `posX`, `Faction`. */
function likelyHeading(name: string, headings: readonly string[]): string | undefined {
  const wordsOf = (heading: string): string[] => heading.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/).map(foldName)
  const holding = (word: string): string | undefined => headings.find((heading) => wordsOf(heading).includes(word))
  return holding(name) ?? suggest(name, headings) ?? OTHER_WORDS[name].map(holding).find(Boolean)
}
