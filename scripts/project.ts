import { mkdirSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT: string = fileURLToPath(new URL('..', import.meta.url))

export interface EntryPoint {
  /** What users import. */
  readonly specifier: string
  readonly source: string
  /** Its file in a build, without `.js`. */
  readonly output: string
}

export const ENTRY_POINTS: readonly EntryPoint[] = [
  { specifier: 'warclock', source: 'src/index.ts', output: 'index' },
  { specifier: 'warclock/combat', source: 'src/combat/index.ts', output: 'combat' },
  { specifier: 'warclock/ecs', source: 'src/ecs/index.ts', output: 'ecs' },
  { specifier: 'warclock/report', source: 'src/balance/report/index.ts', output: 'report' },
  { specifier: 'warclock/node', source: 'src/node/index.ts', output: 'node' },
]

/** A new folder that git ignores. It is inside the project, so that code built there finds its dependencies. */
export function scratchFolder(purpose: string): string {
  mkdirSync(join(ROOT, '.scratch'), { recursive: true })
  return mkdtempSync(join(ROOT, '.scratch', `${purpose}-`))
}
