// All the code that runs in a frame goes into one chunk, inside one function. V8 assumes that a name at the top of a
// module may be reassigned, and reads it afresh on every use; inside a function it sees that none is, and folds them.
// That is a tenth of the engine's speed.
import { readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { parse } from 'acorn'
import type { Metafile, Plugin } from 'esbuild'
import { ROOT } from '../project.ts'

const ENGINE_ROOTS: readonly string[] = [
  'src/history/driver.ts',
  'systems/schedule.ts',
  'systems/setup/create-world.ts',
]
const INNER_FOLDERS =
  /^(components|systems|src[\\/](ai|battle|commands|history|odds|plugins|questions|saves|state|views))[\\/]/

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

/** The output that holds the engine. It throws if the bundler has scattered it, which would only show as lost speed. */
export function findEngineChunk({ outputs }: Metafile): string {
  const chunks = Object.keys(outputs).filter((chunk) => ENGINE_ROOTS.some((root) => root in outputs[chunk].inputs))
  const missing = ENGINE_ROOTS.filter((root) => !chunks.some((chunk) => root in outputs[chunk].inputs))
  if (missing.length > 0) throw new Error(`The build holds no ${missing.join(', ')}: update ENGINE_ROOTS`)
  if (chunks.length > 1) throw new Error(`The engine is in ${chunks.length} chunks, not one: ${chunks.join(', ')}`)
  return join(ROOT, chunks[0])
}

/** Moves a module's statements into a function. It throws on an export that it would not keep. */
export function enclose(chunk: string): string {
  const parts: Record<'imports' | 'body' | 'exports', string[]> = { imports: [], body: [], exports: [] }
  const names = new Set<string>()
  for (const statement of parse(chunk, { ecmaVersion: 'latest', sourceType: 'module' }).body) {
    const text = chunk.slice(statement.start, statement.end)
    if (statement.type === 'ImportDeclaration') parts.imports.push(text)
    else if (!statement.type.startsWith('Export')) parts.body.push(text)
    else if (statement.type === 'ExportNamedDeclaration' && !statement.declaration && !statement.source) {
      parts.exports.push(text)
      for (const { local } of statement.specifiers) names.add(chunk.slice(local.start, local.end))
    } else throw new Error(`The engine's chunk has an export that cannot be enclosed: ${text.slice(0, 80)}`)
  }
  const list = `{ ${[...names].join(', ')} }`
  return [
    ...parts.imports,
    `const ${list} = (() => {`,
    // A global on a path that has yet to run is looked up by a call, after which V8 forgets all that it knew.
    'const { Math, Number, Infinity } = globalThis;',
    ...parts.body,
    `return ${list};`,
    '})();',
    ...parts.exports,
    '',
  ].join('\n')
}
