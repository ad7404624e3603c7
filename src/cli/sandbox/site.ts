import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { extname, join, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { UsageError } from '../usage-error.ts'

export interface Resource {
  readonly type: string
  readonly body: Uint8Array | string
}

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.md': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

/** Tells the page to ask the server for its scenario. */
const SERVED_MARK: string = '<meta name="warclock-served" content="1">'

/** The built site, by URL path. It is read once, so no part of a request ever becomes a path on the disk. */
export function readSite(hasScenario: boolean): ReadonlyMap<string, Resource> {
  const folder = fileURLToPath(new URL('./sandbox/', import.meta.url))
  const index = join(folder, 'index.html')
  if (!existsSync(index)) throw new UsageError(`${index}: the sandbox is not built; run "npm run build"`)
  const site = new Map<string, Resource>()
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue
    const path = join(entry.parentPath, entry.name)
    const type = CONTENT_TYPES[extname(path)] ?? 'application/octet-stream'
    site.set(encodeURI(`/${relative(folder, path).replaceAll(sep, '/')}`), { type, body: readFileSync(path) })
  }
  const html = readFileSync(index, 'utf8')
  const page = { type: CONTENT_TYPES['.html'], body: hasScenario ? html.replace('</head>', `${SERVED_MARK}$&`) : html }
  return site.set('/', page).set('/index.html', page)
}
