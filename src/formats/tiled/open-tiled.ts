import type { TextFile } from '../text/decode-text.ts'
import { errorAt, type Located } from '../text/places.ts'
import { readJson } from '../text/read-json.ts'
import { childOf } from '../text/records.ts'
import { readTiledXml, type TiledFileKind } from './from-xml.ts'

/** Reads any of Tiled's files. XML or JSON is told by the content, whatever the extension. */
export function parseTiledFile(file: TextFile, kind: TiledFileKind): Located {
  if (/^\s*</.test(file.text)) return readTiledXml(file, kind)
  if (!/^\s*[{/]/.test(file.text)) throw errorAt({ file: file.name }, `not a Tiled ${kind}: it is neither XML nor JSON`)
  const document = readJson(file)
  const type = childOf(document.value, 'type')
  if (typeof type === 'string' && type.trim().toLowerCase() !== kind) {
    throw errorAt(document.locate(['type']), `not a Tiled ${kind}: its type is ${JSON.stringify(type.slice(0, 40))}`)
  }
  return document
}
