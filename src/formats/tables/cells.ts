// The kinds of value that a cell or a Tiled property can hold.
import { plainForm } from '../text/names.ts'
import { quote } from '../text/places.ts'
import { childOf, isFields } from '../text/records.ts'
import { changesWhenRead, readText, saysNone, toJson, tryJson, writeText } from './text-cells.ts'

export interface CellStyle {
  /** Spreadsheets that part cells with semicolons write 0,5, and may group thousands as 1.250. */
  readonly decimalComma: boolean
}

/** Why a cell cannot be read. Returned, not thrown: a table may have one in each of 100,000 rows. */
export class BadCell {
  constructor(readonly message: string) {}
}

export interface CellKind {
  /** `cell` is trimmed and not empty. */
  read(cell: string, style: CellStyle): unknown
  write(value: unknown, style: CellStyle): string
}

export const TEXT: CellKind = { read: readText, write: (value: unknown): string => writeText(String(value)) }

const DECIMAL = /^[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?$/i
const MAYBE_THOUSANDS = /^[-+]?[1-9]\d{0,2}([.,])\d{3}$/
const GROUPED = /^([-+]?[1-9]\d{0,2}([ .,'’])\d{3}(?:\2\d{3}){0,6})(?:(?!\2)[.,](\d+))?$/

function readWhole(cell: string, style: CellStyle): number | BadCell {
  if (/^\d{1,15}$/.test(cell)) return Number(cell)
  const mark = MAYBE_THOUSANDS.exec(plainForm(cell))?.[1]
  if (mark !== ',' && !(mark === '.' && style.decimalComma)) return readDecimal(cell)
  return new BadCell(`${quote(cell)} could be thousands or a decimal; write the whole number without ${quote(mark)}`)
}

function readDecimal(cell: string): number | BadCell {
  const text = plainForm(cell).replace(/^[−–]/, '-')
  const grouped = DECIMAL.test(text) ? null : GROUPED.exec(text)
  const plain = grouped ? `${grouped[1].replaceAll(grouped[2], '')}.${grouped[3] ?? 0}` : text
  const value = DECIMAL.test(plain) ? Number(plain.replace(',', '.')) : Number.NaN
  if (Number.isFinite(value)) return value
  if (text.startsWith('#'))
    return new BadCell(`${quote(cell)} is a spreadsheet's error, not a number; mend its formula`)
  if (text.startsWith('=')) return new BadCell(`${quote(cell)} is a formula; save the sheet with its values`)
  return new BadCell(`${quote(cell)} is not a number`)
}

export const WHOLE: CellKind = { read: readWhole, write: (value: unknown): string => String(value) }

/** Rates and multipliers are small, so 1,125 is no thousand. */
export const RATE: CellKind = {
  read: readDecimal,
  write: (value: unknown, style: CellStyle): string => String(value).replace('.', style.decimalComma ? ',' : '.'),
}

/** Percentage points, with or without the sign. */
export const PERCENT: CellKind = {
  read: (cell: string, style: CellStyle): unknown => readWhole(cell.replace(/(?<=\d)\s?%$/, ''), style),
  write: WHOLE.write,
}

/** An own field, which may be a count, a rate or a percentage. 1,125 is written so that it is taken for no thousand. */
export const NUMBER: CellKind = {
  read: PERCENT.read,
  write(value: unknown, style: CellStyle): string {
    const text = RATE.write(value, style)
    return style.decimalComma && MAYBE_THOUSANDS.test(text) ? `${text}0` : text
  },
}

/** A spreadsheet saves TRUE and FALSE in its own language. */
const YES = /^(?:true|yes|y|1|1[.,]0+|x|on|✓|✔|wahr|vrai|verdadero|verdadeiro|vero|waar|sant|prawda|истина)$/
const NO = /^(?:false|no|n|0|0[.,]0+|-|off|falsch|faux|falso|onwaar|falskt|fałsz|ложь)$/

export const FLAG: CellKind = {
  read(cell: string): boolean | BadCell {
    const word = plainForm(cell).toLowerCase()
    return YES.test(word) || (NO.test(word) ? false : new BadCell(`${quote(cell)} is neither true nor false`))
  },
  write: (value: unknown): string => (value ? 'true' : 'false'),
}

/** A value that `none` takes away. */
export function orNone(kind: CellKind): CellKind {
  return {
    read: (cell: string, style: CellStyle): unknown => (saysNone(cell) ? null : kind.read(cell, style)),
    write: (value: unknown, style: CellStyle): string => (value === null ? 'none' : kind.write(value, style)),
  }
}

/** `1` or `1-2`. */
export const SPAN: CellKind = {
  read(cell: string): unknown {
    const span = /^(\d+)(?:\s*(?:-|–|~|\.\.|to)\s*(\d+))?$/.exec(plainForm(cell))
    if (span) return { min: Number(span[1]), max: Number(span[2] ?? span[1]) }
    return new BadCell(
      `${quote(cell)} is not a range such as 1-2; if it became a date, use rangeMin and rangeMax columns`,
    )
  },
  write: (value: unknown): string => writeText(`${childOf(value, 'min')}-${childOf(value, 'max')}`),
}

/** `3`, `event`, or `3 or event`. */
export const ARRIVAL: CellKind = {
  read(cell: string, style: CellStyle): unknown {
    const [, round, event] = /^(.*?)(?:(?:^|\s+or\s+)(event))?$/is.exec(cell) ?? []
    const number = round ? readWhole(round, style) : undefined
    if (number instanceof BadCell) return new BadCell(`${number.message}; write a round, or "event"`)
    return { ...(number !== undefined && { round: number }), ...(event && { event: true }) }
  },
  write: (value: unknown): string =>
    [childOf(value, 'round'), childOf(value, 'event') && 'event'].filter(Boolean).join(' or '),
}

/** Whatever has no column of its own. */
export const FIELDS: CellKind = {
  read(cell: string): unknown {
    const value = tryJson(cell)
    return isFields(value) ? value : new BadCell(`${quote(cell)} is not a JSON object, such as {"cost": 500}`)
  },
  write: (value: unknown): string => toJson(value),
}

const SEPARATORS = /[;,|\n；，、]/

/** Items parted by semicolons, commas or bars; or a JSON list, for items that hold one of those. */
function listOf(readItem: (item: string) => unknown, writeItem: (item: unknown) => string): CellKind {
  return {
    read(cell: string): unknown {
      if (saysNone(cell)) return []
      const json = cell.startsWith('[') ? tryJson(cell) : undefined
      if (Array.isArray(json) && json.every((item) => typeof item === 'string')) return json.map(readItem)
      const items = readText(cell).split(SEPARATORS)
      return items.flatMap((item) => (item.trim() === '' ? [] : [readItem(item.trim())]))
    },
    write(value: unknown): string {
      const items = Array.isArray(value) ? value.map(writeItem) : []
      if (items.length === 0) return 'none'
      const isAwkward = (item: string): boolean =>
        SEPARATORS.test(item) || item.startsWith('[') || changesWhenRead(item)
      return items.some(isAwkward) ? toJson(items) : writeText(items.join('; '))
    },
  }
}

export const NAMES: CellKind = listOf(String, String)

/** Gear, with the uses left of any that isn't new: `healingDraught:2; javelin`. */
export const CARRIED: CellKind = listOf(
  (item: string): unknown => {
    const [, id, uses] = /^(.*): ?(\d{0,9})$/s.exec(item) ?? [item, item]
    return uses ? { id, uses: Number(uses) } : id
  },
  (item: unknown): string => {
    const [id, uses] = [String(childOf(item, 'id') ?? item), childOf(item, 'uses')]
    // An id that itself ends as a count does takes a bare colon.
    return uses !== undefined || /: ?\d*$/.test(id) ? `${id}:${uses ?? ''}` : id
  },
)

/** Names that each have a number: `poison:4; blind:2`. */
export function numberedNames(nameKey: string, numberKey: string, unnumbered?: number): CellKind {
  return listOf(
    (item: string): unknown => {
      const numbered = /[: ] ?(\d{1,9})$/.exec(item)
      if (numbered) return { [nameKey]: item.slice(0, numbered.index), [numberKey]: Number(numbered[1]) }
      return unnumbered === undefined ? { [nameKey]: item } : { [nameKey]: item, [numberKey]: unnumbered }
    },
    (item: unknown): string => `${childOf(item, nameKey)}:${childOf(item, numberKey)}`,
  )
}
