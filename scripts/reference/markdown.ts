import { isFields, isList } from '../../src/scenario/values.ts'

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [line(headings), `|${'---|'.repeat(headings.length)}`, ...rows.map(line)].join('\n')
}

export function code(text: string): string {
  return `\`${text}\``
}

/** A value on one line, with less punctuation than JSON. */
export function terse(value: unknown): string {
  if (isList(value)) return `[${value.map(terse).join(', ')}]`
  return isFields(value) ? `{ ${terseFields(value)} }` : String(value)
}

export function terseFields(fields: object): string {
  return Object.entries(fields)
    .map(([key, value]) => `${key}: ${terse(value)}`)
    .join(', ')
}
