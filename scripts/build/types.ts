import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import ts from 'typescript'
import { ENTRY_POINTS, ROOT } from '../project.ts'

/** Writes the declarations that the entry points reach, in `types/` of this folder. */
export function buildTypes(folder: string): void {
  const target = join(folder, 'types')
  const declarations = emitDeclarations()
  rmSync(target, { recursive: true, force: true })
  // A Set's iterator also visits what is added on the way.
  const reached = new Set(ENTRY_POINTS.map(({ source }) => join(ROOT, source)))
  for (const source of reached) {
    const text = declarations.get(source)
    if (text === undefined) throw new Error(`${source} gave no declarations`)
    const imports = ts.preProcessFile(text).importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    for (const { fileName } of imports) reached.add(resolve(dirname(source), fileName))
    const path = join(target, declarationPath(relative(ROOT, source)))
    mkdirSync(dirname(path), { recursive: true })
    // tsc leaves our `.ts` extensions in, which only some of users' settings would resolve.
    writeFileSync(path, text.replace(/((?:from |import |import\()["']\.[^"']*)\.ts(["'])/g, '$1.js$2'))
  }
}

export function declarationPath(source: string): string {
  return source.replace(/\.ts$/, '.d.ts')
}

export function compilerOptions(): ts.CompilerOptions {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile)
  return ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options
}

/** The text of each file's declarations, by the path of its source. Checking types is left to `npm run typecheck`. */
function emitDeclarations(): Map<string, string> {
  const program = ts.createProgram(
    ENTRY_POINTS.map(({ source }) => join(ROOT, source)),
    {
      ...compilerOptions(),
      noEmit: false,
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
    },
  )
  const declarations = new Map<string, string>()
  const { diagnostics } = program.emit(undefined, (path, text) => {
    declarations.set(resolve(path.replace(/\.d\.ts$/, '.ts')), text)
  })
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})))
  return declarations
}
