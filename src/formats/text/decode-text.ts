import { errorAt, quote, warningAt } from './places.ts'

/** A file as text, with `\n` for every line end. */
export interface TextFile {
  readonly name: string
  readonly text: string
}

const NOT_TEXT: readonly (readonly [signature: string, what: string])[] = [
  ['PK\x03\x04', 'a workbook or zip archive; save each sheet as CSV'],
  ['\xd0\xcf\x11\xe0', 'an Excel workbook; save each sheet as CSV'],
  ['\x89PNG', 'an image, not text'],
  ['\xff\xfe\0\0', 'in UTF-32; save it as UTF-8'],
  ['{\\rtf', 'rich text; save it as plain text'],
]

/** Decodes a file as people save it: UTF-8 or UTF-16, with a byte-order mark or not, or Windows-1252. */
export function decodeText(name: string, bytes: Uint8Array, warn: (text: string) => void): TextFile {
  const head = String.fromCharCode(...bytes.subarray(0, 200))
  const other = NOT_TEXT.find(([signature]) => head.startsWith(signature))
  if (other) throw errorAt({ file: name }, `this file is ${other[1]}`)
  const wide = utf16Order(head)
  const decoded = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(name, bytes, head, warn)
  const text = withoutFence(decoded.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n'))
  const nul = text.indexOf('\0')
  if (nul >= 0) {
    const line = text.slice(0, nul).split('\n').length
    throw errorAt({ file: name, line }, 'this file holds a NUL character, so it is damaged or is not text')
  }
  if (text.trim() === '') throw errorAt({ file: name }, 'this file is empty')
  // Composed, an accented id is the same whichever system typed it. Sorting endless accents would be quadratic.
  return { name, text: /[\u0300-\uffff]/.test(text) && !/\p{M}{32}/u.test(text) ? text.normalize() : text }
}

/** Without a mark, UTF-16 shows in the zero half of each ASCII character. */
function utf16Order(head: string): string | null {
  if (head.startsWith('\xff\xfe')) return 'utf-16le'
  if (head.startsWith('\xfe\xff')) return 'utf-16be'
  const zeros = [0, 0]
  for (let at = 0; at < head.length; at++) if (head[at] === '\0') zeros[at % 2]++
  const [even, odd] = zeros
  if (odd > head.length / 8 && odd > even * 8) return 'utf-16le'
  return even > head.length / 8 && even > odd * 8 ? 'utf-16be' : null
}

function decodeNarrow(name: string, bytes: Uint8Array, head: string, warn: (text: string) => void): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    const declared = /^<\?xml[^>]*encoding=["']((?!utf)[\w-]+)/i.exec(head)?.[1]
    const text = decodeLegacy(name, bytes.subarray(head.startsWith('\xef\xbb\xbf') ? 3 : 0), declared)
    // Western text seldom has three accents in a row, or the pairs that UTF-8 turns into.
    const garbled = declared ? null : /[^\0-\x7f]{3,12}|[ÂÃ][\xa0-\xbf]/.exec(text)
    if (garbled) {
      const advice = `if ${quote(garbled[0])} looks wrong, save it as UTF-8`
      warn(warningAt({ file: name }, `this file is not UTF-8, so it was read as Windows-1252; ${advice}`))
    }
    return text
  }
}

function decodeLegacy(name: string, bytes: Uint8Array, encoding = 'windows-1252'): string {
  try {
    // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, and loses the euro sign and curly quotes.
    return new TextDecoder(encoding).decode(bytes, { stream: true })
  } catch {
    throw errorAt({ file: name, line: 1 }, `the encoding ${quote(encoding)} is unknown; save the file as UTF-8`)
  }
}

/** Text copied from a README often keeps its code fence. Its line stays, so that the others keep their numbers. */
function withoutFence(text: string): string {
  if (!text.startsWith('```')) return text
  const body = text.slice(Math.max(0, text.indexOf('\n'))).trimEnd()
  return body.endsWith('\n```') ? body.slice(0, -3) : body
}
