// All the code that runs in a frame goes into one chunk, inside one function. V8 assumes that a name at the top of a
// module may be reassigned, and reads it afresh on every use; inside a function it sees that none is, and folds them.
// That is a tenth of the engine's speed.
import { readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { Plugin } from 'esbuild'
import { ROOT } from '../project.ts'

const ENGINE_ROOTS: readonly string[] = ['src/battle/driver.ts', 'systems/schedule.ts', 'systems/setup/create-world.ts']
const INNER_FOLDERS = /^(components|systems|src[\\/](ai|battle))[\\/]/
const IMPORT = /^import [^;]*;\n/gm
const EXPORTS = /\nexport \{([\w$,\s]*)\};\n$/

/** The bundler groups files by which entry points reach them, so this makes every entry reach the whole engine. */
export const reachEngine: Plugin = {
  name: 'reach-engine',
  setup(bundler): void {
    const imports = ENGINE_ROOTS.map((file) => `\nimport ${JSON.stringify(join(ROOT, file))}`).join('')
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
      INNER_FOLDERS.test(relative(ROOT, path))
        ? null
        : { contents: readFileSync(path, 'utf8') + imports, loader: 'ts' },
    )
  },
}

/** Moves the engine chunk's body into a function, and leaves any other chunk as it is. */
export function encloseEngine(chunk: string): string {
  if (!chunk.includes('\n// systems/schedule.ts\n')) return chunk
  const exports = EXPORTS.exec(chunk)
  if (exports === null) throw new Error('The engine chunk does not end with a list of exports')
  const imports = chunk.match(IMPORT)?.join('') ?? ''
  const body = chunk.slice(0, exports.index).replace(IMPORT, '')
  const names = exports[1].replace(/ as [\w$]+/g, '')
  return `${imports}const {${names}} = (() => {\n${body}\nreturn {${names}};\n})();${exports[0]}`
}
