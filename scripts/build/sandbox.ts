import { join } from 'node:path'
import { ROOT } from '../project.ts'

/** Builds the sandbox's static site, in `sandbox/` of this folder. */
export async function buildSandbox(folder: string): Promise<void> {
  const { build } = await import('vite')
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    logLevel: 'warn',
    build: { outDir: join(folder, 'sandbox'), emptyOutDir: true },
  })
}
