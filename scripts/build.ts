// npm run build [-- --only code,types,sandbox] [-- --out .scratch/mine]
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ROOT } from './project.ts'

// Loaded on demand: TypeScript and Vite take longer to load than the code takes to build.
const PARTS: Readonly<Record<string, (folder: string) => Promise<void>>> = {
  code: async (folder) => (await import('./build/code.ts')).buildCode(folder),
  types: async (folder) => (await import('./build/types.ts')).buildTypes(folder),
  sandbox: async (folder) => (await import('./build/sandbox.ts')).buildSandbox(folder),
}

const { values } = parseArgs({ options: { only: { type: 'string' }, out: { type: 'string' } } })
const folder: string = resolve(ROOT, values.out ?? 'dist')
const parts: string[] = values.only?.split(',') ?? Object.keys(PARTS)

if (!parts.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`--only takes any of ${Object.keys(PARTS).join(',')}`)
  process.exit(2)
}
if (!folder.startsWith(ROOT)) {
  console.error('--out must be inside the project, such as .scratch/mine, or the build would not find its dependencies')
  process.exit(2)
}
for (const part of parts) await PARTS[part](folder)
