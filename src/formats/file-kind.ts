import type { TextFile } from './text/decode-text.ts'
import { extensionOf } from './text/source-files.ts'

/** A `part` is a tileset or a template, which only a map can use. */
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
])

/** For a file picker. A file with another extension is told by its content. */
export const READABLE_EXTENSIONS: readonly string[] = [...KIND_BY_EXTENSION.keys(), '.txt', '.xml']

export function kindOf({ name, text }: TextFile): FileKind {
  const kind = KIND_BY_EXTENSION.get(extensionOf(name)) ?? kindByContent(text)
  // Tiled may save its own files as plain .json.
  if (kind !== 'json' || !/"(?:tilewidth|type"\s*:\s*"template)"\s*[:,}]/.test(text) || /"map"\s*:/.test(text))
    return kind
  return /"layers"\s*:/.test(text) ? 'map' : 'part'
}

function kindByContent(text: string): FileKind {
  if (/^\s*</.test(text)) return /<map\b/.test(text) ? 'map' : 'part'
  if (/^\s*[{[/]/.test(text)) return 'json'
  return /^["']?(?:map|units)["']?:/m.test(text) || !/[,;\t|]/.test(text) ? 'yaml' : 'table'
}
