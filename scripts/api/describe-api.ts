import { join, resolve } from 'node:path'
import ts from 'typescript'
import { compilerOptions, declarationPath } from '../build/types.ts'
import { ENTRY_POINTS } from '../project.ts'

/** Each entry point's exports, then the types that those mention, in an order that moving a file doesn't change. */
export function describeApi(typesFolder: string): string {
  const entryFiles = ENTRY_POINTS.map(({ source }) => join(typesFolder, declarationPath(source)))
  const program = ts.createProgram(entryFiles, compilerOptions())
  const checker = program.getTypeChecker()
  const listed = new Map<ts.Symbol, string>()

  const sections = ENTRY_POINTS.map(({ specifier }, index) => {
    const file = program.getSourceFile(entryFiles[index])
    const module = file && checker.getSymbolAtLocation(file)
    if (!module) throw new Error(`${specifier} exports nothing`)
    const entries = byName(checker.getExportsOfModule(module)).map((exported) => {
      const symbol = original(checker, exported)
      const earlier = listed.get(symbol)
      if (earlier) return `// ${exported.name}: the ${earlier}`
      listed.set(symbol, `${exported.name} of '${specifier}'`)
      return (exported.name === symbol.name ? '' : `// exported as ${exported.name}:\n`) + print(symbol)
    })
    return section(`import from '${specifier}'`, entries)
  })

  const mentioned = mentionedBy(checker, [...listed.keys()], resolve(typesFolder)).filter((type) => !listed.has(type))
  return [...sections, section('mentioned above, but not exported', byName(mentioned).map(print))].join('\n')
}

/** Our own top-level declarations that these reach, themselves included. */
function mentionedBy(checker: ts.TypeChecker, roots: readonly ts.Symbol[], typesFolder: string): ts.Symbol[] {
  const reached = new Set(roots)
  const isOurs = (declaration: ts.Declaration): boolean =>
    resolve(declaration.getSourceFile().fileName).startsWith(typesFolder) &&
    statementOf(declaration).parent === declaration.getSourceFile()
  const visit = (node: ts.Node): void => {
    const found = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined
    const symbol = found && original(checker, found)
    if (symbol?.declarations?.some(isOurs)) reached.add(symbol)
    node.forEachChild(visit)
  }
  // A Set's iterator also visits what is added on the way.
  for (const symbol of reached) symbol.declarations?.forEach(visit)
  return [...reached]
}

function print(symbol: ts.Symbol): string {
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed })
  return (symbol.declarations ?? [])
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, statementOf(node), node.getSourceFile()))
    .join('\n')
    .replace(/^(export )?(declare )?/gm, '')
    .replace(/^\s*(private .*|#private;)\n/gm, '')
    .replace(/import\(["']\.[^"']*["']\)\./g, '')
}

function statementOf(declaration: ts.Declaration): ts.Node {
  return ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration
}

function original(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
}

function byName(symbols: readonly ts.Symbol[]): ts.Symbol[] {
  return symbols.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
}

function section(title: string, entries: readonly string[]): string {
  return `// ======== ${title} ========\n\n${entries.join('\n\n')}\n`
}
