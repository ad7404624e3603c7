// From a table as it is written to a flat one, in which a key costs two reads.
import { type FieldValue, RULE_LIMITS, type TableSpec } from '../../components/definitions/rules-spec.ts'
import { SMALL_KEYS, type Table } from '../../components/rules/fighter.ts'
import { RuleError } from './expression-error.ts'
import type { Symbols, TableShape, Value } from './vocabulary.ts'

type Entry = FieldValue | TableSpec

const DEFAULT: string = 'default'

function entriesOf(table: TableSpec): [string, Entry][] {
  return Object.entries(table)
}

interface Survey {
  readonly keys: Set<string>
  readonly kinds: Set<Value['kind']>
  levels: number
}

function survey(table: TableSpec, level: number, found: Survey): void {
  if (level > RULE_LIMITS.tableLevels) throw new RuleError(`it nests more than ${RULE_LIMITS.tableLevels} levels deep`)
  found.levels = Math.max(found.levels, level)
  for (const [key, entry] of entriesOf(table)) {
    if (key !== DEFAULT) found.keys.add(key)
    if (typeof entry === 'object') survey(entry, level + 1, found)
    else found.kinds.add(typeof entry === 'string' ? 'text' : 'number')
  }
}

/** A key that is a number or a flag, as that number. */
function numberOfKey(key: string): number {
  return key === 'true' ? 1 : key === 'false' ? 0 : key.trim() === '' ? Number.NaN : Number(key)
}

/**
 * A missing key takes the `default` beside it, or else the nearest one further out, or else 0.
 * A value where a row could be stands for that whole row. `used` is the cells that earlier tables take.
 */
export function compileTable(
  spec: TableSpec,
  index: number,
  used: number,
  symbols: Symbols,
): { table: Table; shape: TableShape } {
  const found: Survey = { keys: new Set(), kinds: new Set(), levels: 0 }
  survey(spec, 1, found)
  if (found.kinds.size > 1) throw new RuleError('it holds both numbers and texts; a table holds one or the other')
  const keys = [...found.keys]
  const width = keys.length + 1
  const columns = new Map(keys.map((key, at) => [key, at + 1]))
  const cells: number[] = []

  /** `outer` is the default that stands beside `entry`. Returns the start of the row, or at the last level the value. */
  const place = (entry: Entry, level: number, outer: Entry): number => {
    if (level === found.levels) return typeof entry === 'object' ? 0 : symbols.numberFor(entry)
    const row = cells.length
    if (used + row + width > RULE_LIMITS.tableCells)
      throw new RuleError(
        `its rows times its ${keys.length} different keys${used > 0 ? ', with the tables before it,' : ''} come to more than ${RULE_LIMITS.tableCells}`,
      )
    const given = new Map(typeof entry === 'object' ? entriesOf(entry) : [[DEFAULT, entry]])
    const inherited = new Map(typeof outer === 'object' ? entriesOf(outer) : [[DEFAULT, outer]])
    const fallback = given.get(DEFAULT) ?? inherited.get(DEFAULT) ?? 0
    const listed = given.has(DEFAULT) ? given : new Map([...inherited, ...given])
    cells.length += width
    cells.fill(place(fallback, level + 1, 0), row, row + width)
    for (const [key, child] of listed)
      if (key !== DEFAULT) cells[row + (columns.get(key) ?? 0)] = place(child, level + 1, fallback)
    return row
  }
  place(spec, 0, 0)

  const bySymbol = keys.map((key) => symbols.of(key))
  const columnOfSymbol = new Int32Array(bySymbol.reduce((most, symbol) => Math.max(most, symbol + 1), 0))
  for (const [at, symbol] of bySymbol.entries()) columnOfSymbol[symbol] = at + 1
  const columnOfNumber = new Map(
    keys.map((key, at) => [numberOfKey(key), at + 1] as const).filter(([key]) => !Number.isNaN(key)),
  )
  return {
    table: {
      cells: (cells.every((cell) => cell === (cell | 0)) ? Int32Array : Float64Array).from(cells),
      columnOfSymbol,
      columnOfNumber,
      columnOfSmall: new Int32Array(SMALL_KEYS).map((_, key) => columnOfNumber.get(key) ?? 0),
    },
    shape: { index, levels: found.levels, holds: found.kinds.has('text') ? 'text' : 'number', keys },
  }
}
