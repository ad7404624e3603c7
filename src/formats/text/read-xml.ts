import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { count } from '../../scenario/wording.ts'
import type { TextFile } from './decode-text.ts'
import { FILE_LIMITS } from './limits.ts'
import { errorAt, placesIn } from './places.ts'
import { TOO_DEEP } from './tree-builder.ts'

/** Reads the root element. The parser skips a DOCTYPE and knows only XML's five entities: it fetches and expands none. */
export function readXml(file: TextFile): XmlElement {
  checkElementCount(file)
  const root = parseRoot(file)
  const checkDepth = (element: XmlElement, depth: number): void => {
    if (depth > FILE_LIMITS.nesting) throw errorAt(placesIn(file.name, file.text)(element.start), TOO_DEEP)
    for (const child of element.children) if (child instanceof XmlElement) checkDepth(child, depth + 1)
  }
  checkDepth(root, 1)
  return root
}

export function childElements(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  if (!parent) return []
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  )
}

function checkElementCount({ name, text }: TextFile): void {
  let elements = 0
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (text[at + 1] === '/' || ++elements <= FILE_LIMITS.xmlElements) continue
    const limit = count(FILE_LIMITS.xmlElements)
    throw errorAt({ file: name }, `this file has over ${limit} elements, the limit; save its layers as CSV or Base64`)
  }
}

function parseRoot({ name, text }: TextFile): XmlElement {
  // The declaration may only come first, and the text is already decoded. Blanks keep the offsets true.
  const body = text.replace(/^\s*<\?xml\s[^>]*>/, (declaration: string): string => declaration.replace(/[^\n]/g, ' '))
  try {
    const { root } = parseXml(body, { includeOffsets: true })
    if (root) return root
  } catch (error) {
    // The parser recurses, so nesting far past the limit ends as a stack overflow.
    if (!(error instanceof XmlError)) throw error instanceof RangeError ? errorAt({ file: name }, TOO_DEEP) : error
    const cause = error.message.split(/ \(line \d+/)[0].slice(0, 200)
    const advice = cause.includes('entity') ? ' (entities are never expanded)' : ''
    throw errorAt({ file: name, line: error.line, column: error.column }, `not valid XML: ${cause}${advice}`)
  }
  throw errorAt({ file: name }, 'not valid XML: there is no root element')
}
