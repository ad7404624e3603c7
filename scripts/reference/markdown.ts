import { isFields, isList } from '../../src/scenario/values.ts'

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [line(headings), `|${'---|'.repeat(headings.length)}`, ...rows.map(line)].join('\n')
}

export function code(text: string): string {
  return `\`${text}\``
}

/** A value on one line, with less punctuation than JSON: `strike(damage 0.6)`. A flag that is set is only named. */
export function terse(value: unknown): string {
  if (isList(value)) return `[${value.map(terse).join(', ')}]`
  if (!isFields(value)) return String(value)
  const { type = '', ...rest } = value
  return Object.keys(rest).length === 0 ? String(type) : `${type}(${terseFields(rest)})`
}

export function terseFields(fields: object): string {
  return Object.entries(fields)
    .map(([key, value]) =>
      value === true ? key : isFields(value) && !('type' in value) ? `${key}${terse(value)}` : `${key} ${terse(value)}`,
    )
    .join(', ')
}
