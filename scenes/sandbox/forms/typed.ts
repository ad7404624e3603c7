// From what is typed to a value, and from a problem to the characters that it points at.
import { typedNumber } from '../state/typed-number.ts'

const COLUMN = /^column (\d+): /
const TOKEN = /^('[^']*'|"[^"]*"|\w+|.?)/su

/** A number or a flag is kept as one, so that it can be swept and solved for. */
export function typedValue(text: string): number | boolean | string {
  const bare = text.trim()
  return bare === 'true' || bare === 'false' ? bare === 'true' : (typedNumber(bare) ?? text.trimEnd())
}

export function withoutColumn(message: string): string {
  return message.replace(COLUMN, '')
}

/** The word that an engine's message points at. Past the end, it is the last character. */
export function spanOf(text: string, message: string): readonly [from: number, to: number] | null {
  const column = COLUMN.exec(message)
  if (!column || text === '') return null
  const from = Math.min(Number(column[1]), text.length) - 1
  return [from, from + (TOKEN.exec(text.slice(from))?.[0].length ?? 0)]
}
