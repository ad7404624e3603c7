import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, extname, join, relative, sep } from 'node:path'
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

function pluginMark(path: string): string {
  return `<meta name="warclock-plugin" content=".${path}">`
}

/** The files given with `--plugin`, by the URL path that each is served at. */
export function placePlugins(files: readonly string[]): ReadonlyMap<string, string> {
  return new Map(files.map((file, index) => [`/served/plugins/${index}/${encodeURIComponent(basename(file))}`, file]))
}

/** Read for each request, so that reloading the page takes up an edit. */
export function readPlugin(file: string): Resource | undefined {
  return existsSync(file) ? { type: CONTENT_TYPES['.js'], body: readFileSync(file) } : undefined
}

/** The built site, by URL path. It is read once, so no part of a request ever becomes a path on the disk. */
export function readSite(hasScenario: boolean, pluginPaths: readonly string[]): ReadonlyMap<string, Resource> {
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
  const marks = [hasScenario ? SERVED_MARK : '', ...pluginPaths.map(pluginMark)].join('')
  const page = { type: CONTENT_TYPES['.html'], body: html.replace('</head>', (end) => marks + end) }
  return site.set('/', page).set('/index.html', page)
}
