import type { TextFile } from './text/decode-text.ts'
import { childOf } from './text/records.ts'
import { extensionOf } from './text/source-files.ts'

/** A `part` is a tileset, a template or a project, which only a map can use. */
export type FileKind = 'json' | 'yaml' | 'table' | 'map' | 'part'

const KIND_BY_EXTENSION: ReadonlyMap<string, FileKind> = new Map([
  ['.json', 'json'],
  ['.jsonc', 'json'],
  ['.yaml', 'yaml'],
  ['.yml', 'yaml'],
  ['.csv', 'table'],
  ['.tsv', 'table'],
  ['.tab', 'table'],
  ['.tmx', 'map'],
  ['.tmj', 'map'],
  ['.tsx', 'part'],
  ['.tsj', 'part'],
  ['.tx', 'part'],
  ['.tj', 'part'],
  ['.tiled-project', 'part'],
])

/** For a file picker. A file with another extension is told by its content. */
export const READABLE_EXTENSIONS: readonly string[] = [...KIND_BY_EXTENSION.keys(), '.txt', '.xml']

export async function kindOf(file: TextFile): Promise<FileKind> {
  const kind = KIND_BY_EXTENSION.get(extensionOf(file.name)) ?? kindByContent(file.text)
  // Tiled may save its own files as plain .json. A file with none of its words is spared being parsed twice.
  if (kind !== 'json' || !/"tilewidth"|"type"\s*:\s*"\s*(?:map|tileset|template|world)\s*"/i.test(file.text))
    return kind
  const { value } = (await import('./text/read-json.ts')).readJson(file)
  const has = (key: string): boolean => childOf(value, key) !== undefined
  const type = childOf(value, 'type')
  if (typeof type === 'string' && /^\s*(?:map|tileset|template|world)\s*$/i.test(type))
    return /map/i.test(type) ? 'map' : 'part'
  // Other programs that write the format may leave the type out.
  if (has('map') || !has('tilewidth')) return 'json'
  return has('layers') ? 'map' : 'part'
}

function kindByContent(text: string): FileKind {
  if (/^\s*</.test(text)) return /<map\b/.test(text) ? 'map' : 'part'
  if (/^\s*[{[/]/.test(text)) return 'json'
  return /^["']?(?:map|units|extends|rules|chapters)["']?:/m.test(text) || !/[,;\t|]/.test(text) ? 'yaml' : 'table'
}
