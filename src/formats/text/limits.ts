const MIB = 1024 * 1024

/** The most that is read. A file past any of these is refused with a `ScenarioError`. */
export const FILE_LIMITS = {
  /** Bytes in one file. */
  fileBytes: 64 * MIB,
  /** Bytes in a YAML file, which takes far more memory to parse. */
  yamlBytes: 32 * MIB,
  /** Levels of nesting in JSON, YAML and XML. */
  nesting: 200,
  /** Values in a JSON file. */
  values: 10_000_000,
  /** Values in a YAML file, told by the marks that introduce them: commas, colons, dashes and opening brackets. */
  yamlValues: 3_000_000,
  /** Keys in one object of a JSON or YAML file. */
  keys: 200_000,
  /** Cells in a table, the empty ones too. */
  tableCells: 20_000_000,
  /** Values that YAML aliases may repeat, all together. */
  aliasedValues: 2_000_000,
  /** Elements in an XML file. */
  xmlElements: 2_500_000,
  /** Bytes of tile data in all the layers of a map, once decompressed. A cell takes four. */
  tileBytes: 256 * MIB,
  /** Cells that the areas drawn on a map cover, all together. A polygon counts each cell once for each corner. */
  coveredCells: 2_000_000,
  /** Tilesets and templates that one map may name. */
  namedFiles: 1000,
} as const

/** Whether lines and separators part `text` into more than `most` pieces: a quick test before a costly parse. */
export function hasMorePieces(text: string, separator: string, most: number): boolean {
  if (text.length <= most) return false
  const [edge, lineEnd] = [separator.charCodeAt(0), '\n'.charCodeAt(0)]
  let pieces = 0
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === edge || text.charCodeAt(at) === lineEnd) pieces++
  return pieces > most
}

export function describeBytes(bytes: number): string {
  return `${Math.ceil((bytes / MIB) * 10) / 10} MiB`
}
