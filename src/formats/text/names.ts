/** What is left of a name without its letter case, spaces, hyphens, dots and underscores. */
export function foldName(name: string): string {
  return foldCase(name).replace(/[\s_.-]+/g, '')
}

function foldCase(name: string): string {
  return plainForm(name).trim().toLowerCase()
}

/** Full-width letters and digits and special spaces as plain ones. No name or number is long, and long text is slow. */
export function plainForm(text: string): string {
  return text.length > 200 ? text : text.normalize('NFKC')
}

const FOLDS: readonly ((name: string) => string)[] = [(name: string): string => name.trim(), foldCase, foldName]

/** A set of names, for finding the one that somebody meant by ` Iron Sword `. */
export class Names {
  private readonly exact: ReadonlySet<string>
  /** By each fold, from the strictest. Null marks a spelling that could mean several names. */
  private folded: Map<string, string | null>[] | undefined

  constructor(readonly all: readonly string[]) {
    this.exact = new Set(all)
  }

  /** The one name that `written` can mean, or null. An exact match wins, so `Pike` and `pike` can both exist. */
  find(written: string): string | null {
    if (this.exact.has(written)) return written
    this.folded ??= FOLDS.map((fold) => {
      const names = new Map<string, string | null>()
      for (const name of this.exact) names.set(fold(name), names.has(fold(name)) ? null : name)
      return names
    })
    for (const [index, names] of this.folded.entries()) {
      const name = names.get(FOLDS[index](written))
      if (name !== undefined) return name
    }
    return null
  }
}
