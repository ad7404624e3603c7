// Code never travels, so a worker plays only for coordinators whose code is the same as its own.
import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { z } from 'zod'
import manifest from '../../../package.json' with { type: 'json' }
import { describeStamps, type PluginStamp, stampsOf } from '../../plugins/check-plugins.ts'
import type { Plugin } from '../../plugins/plugin.ts'
import { workerEntry } from '../balance-threads.ts'

export interface Identity {
  readonly version: string
  /** Tells two builds of one version apart. */
  readonly build: string
  /** By name, each with the hash of its file. */
  readonly plugins: readonly (PluginStamp & { readonly code: string })[]
}

export const identitySchema: z.ZodType<Identity> = z.object({
  version: z.string(),
  build: z.string(),
  plugins: z.array(z.object({ name: z.string(), version: z.union([z.number(), z.string()]), code: z.string() })),
})

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32)
}

/** Git may have changed the line ends. */
async function hashOfFile(file: string | URL): Promise<string> {
  return hashOf((await readFile(file, 'utf8')).replaceAll('\r\n', '\n'))
}

/** `files` are the paths that the plugins came from. */
export async function identify(plugins: readonly Plugin[], files: readonly string[]): Promise<Identity> {
  const codes = await Promise.all(files.map(hashOfFile))
  return {
    version: manifest.version,
    // The threads' entry file names each chunk of the engine by a hash of its content.
    build: await hashOfFile(new URL(workerEntry().filename)),
    plugins: stampsOf(plugins)
      .map((stamp, place) => ({ ...stamp, code: codes[place] }))
      .sort((a, b) => (a.name < b.name ? -1 : 1)),
  }
}

/** How a worker differs from a study, or null if it doesn't. */
export function describeMismatch(worker: Identity, study: Identity): string | null {
  if (worker.version !== study.version) return `Warclock ${worker.version}, where this study has ${study.version}`
  if (worker.build !== study.build) return `another build of Warclock ${study.version}`
  const [theirs, ours] = [worker, study].map(({ plugins }) => describeStamps(plugins) || 'no plugin')
  if (theirs !== ours) return `${theirs}, where this study has ${ours}; give both the same --plugin`
  const edited = worker.plugins.filter(({ code }, place) => code !== study.plugins[place].code)
  return edited.length > 0 ? `other code in the plugin ${describeStamps(edited)}` : null
}
