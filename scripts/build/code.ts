import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { build } from 'esbuild'
import { ENTRY_POINTS, ROOT } from '../project.ts'
import { enclose, findEngineChunk, reachEngine } from './engine-chunk.ts'
import { inlineHelpers } from './inline.ts'

/** The command line's file in a build. */
export const BIN: string = 'warclock.js'

/** Builds the library, the command line and the balance worker. `extras` are more entry files, by output name. */
export async function buildCode(folder: string, extras: Readonly<Record<string, string>> = {}): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: {
      ...Object.fromEntries(ENTRY_POINTS.map(({ output, source }) => [output, source])),
      [basename(BIN, '.js')]: 'src/cli/main.ts',
      'balance-worker': 'src/node/balance-worker.ts',
      ...extras,
    },
    // Bundling turns enum members into literals, which the hot loops depend on for their speed.
    bundle: true,
    // The entry points share one copy of each class, so `instanceof` holds across them. Every chunk lies directly
    // in the folder, so any of them finds the worker and the sandbox beside itself.
    splitting: true,
    plugins: [reachEngine],
    packages: 'external',
    format: 'esm',
    platform: 'neutral',
    target: 'es2022',
    outdir: folder,
    write: false,
    metafile: true,
    logLevel: 'warning',
  })
  const engine = findEngineChunk(metafile)
  mkdirSync(folder, { recursive: true })
  for (const stale of readdirSync(folder).filter(isChunk)) rmSync(join(folder, stale))
  for (const { path, text } of outputFiles) writeFileSync(path, path === engine ? enclose(inlineHelpers(text)) : text)
  chmodSync(join(folder, BIN), 0o755)
}

function isChunk(file: string): boolean {
  return /-[A-Z0-9]{8}\.js$/.test(file)
}
