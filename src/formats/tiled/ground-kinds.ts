// The kinds of ground on a Tiled map: a terrain, with the fields that its tile and those above it set.
import { TILE_COLUMNS } from '../tables/columns.ts'
import type { Fields } from '../text/records.ts'
import type { TileTerrain } from './tile-terrain.ts'

export interface GroundKind {
  readonly terrain: string
  readonly fields: Fields
  /** False if no tile named the terrain. */
  readonly named: boolean
}

const NO_TILE: number = 0
const UNNAMED: number = 1

function suffixOf(fields: Fields): string {
  const marks = TILE_COLUMNS.flatMap(({ name }) => {
    const value = fields[name]
    if (typeof value === 'number') return [`+${name}${String(value).replace('.', '_')}`]
    return value === undefined ? [] : [`${value ? '+' : '-'}${name}`]
  })
  return marks.join('')
}

export class GroundKinds {
  readonly all: GroundKind[] = []
  private readonly byKey: Map<string, number> = new Map()
  /** By the kind beneath: what each tile makes of it. */
  private readonly covered: Map<number, number>[] = []

  constructor(private readonly tiles: TileTerrain) {
    this.indexOf({ terrain: 'void', fields: {}, named: true })
    // A tile that names void is not the lack of one.
    this.byKey.clear()
    this.indexOf({ terrain: 'plains', fields: {}, named: false })
    for (const terrain of tiles.names.all) this.indexOf({ terrain, fields: {}, named: true })
  }

  /** The kind that a cell becomes when a tile is laid on it. */
  under(gid: number, kind: number): number {
    let result = this.covered[kind].get(gid)
    if (result === undefined) {
      const terrain = this.tiles.byTile.get(gid)
      const beneath =
        terrain === undefined ? this.all[kind === NO_TILE ? UNNAMED : kind] : { terrain, fields: {}, named: true }
      result = this.indexOf({ ...beneath, fields: { ...beneath.fields, ...this.tiles.fieldsByTile.get(gid) } })
      this.covered[kind].set(gid, result)
    }
    return result
  }

  /** A terrain keeps its id, unless its cells differ: then those with fields of their own are `forest+conceals`. */
  idsOf(used: readonly number[]): string[] {
    const suffixes = new Map<string, Set<string>>()
    for (const { terrain, fields } of used.map((kind) => this.all[kind]))
      suffixes.set(terrain, (suffixes.get(terrain) ?? new Set<string>()).add(suffixOf(fields)))
    return this.all.map(({ terrain, fields }) => terrain + (suffixes.get(terrain)?.size === 1 ? '' : suffixOf(fields)))
  }

  private indexOf(kind: GroundKind): number {
    const key = JSON.stringify([kind.terrain, kind.named, suffixOf(kind.fields)])
    const known = this.byKey.get(key)
    if (known !== undefined) return known
    this.covered.push(new Map())
    this.byKey.set(key, this.all.length)
    return this.all.push(kind) - 1
  }
}
