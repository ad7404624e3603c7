import { DEFAULT_LEGEND } from '../../scenario/index.ts'
import { show } from '../../scenario/wording.ts'
import { listSome, warningAt } from '../text/places.ts'
import { type GroundKind, GroundKinds } from './ground-kinds.ts'
import { type Area, contains, forEachTile, type TileLayer } from './layers.ts'
import type { TileTerrain } from './tile-terrain.ts'

export interface Ground {
  readonly rows: string[]
  readonly legend: Record<string, string>
  /** The tiles of the cells that became plains because nothing names their terrain. */
  readonly unnamedTiles: number[]
  /** By id: the terrain that tiles set fields of. */
  readonly changed: ReadonlyMap<string, GroundKind>
}

/** Gives each cell the terrain of the topmost of its tiles that names one. */
export function readGround(
  file: string,
  layers: readonly TileLayer[],
  area: Area,
  terrain: TileTerrain,
  warn: (text: string) => void,
): Ground {
  const { strangeClasses } = terrain
  const blocks = layers.flatMap((layer) => layer.blocks)
  const kinds = new GroundKinds(terrain)
  const cells = new Uint32Array(area.width * area.height)
  const paint = (visit: (gid: number, cell: number) => void): void => {
    const inArea = (gid: number, x: number, y: number): void => {
      if (contains(area, x, y)) visit(gid, (y - area.y) * area.width + x - area.x)
    }
    for (const block of blocks) forEachTile(block, inArea)
  }
  paint((gid: number, cell: number): void => {
    cells[cell] = kinds.under(gid, cells[cell])
  })
  const unnamed = new Set<number>()
  paint((gid: number, cell: number): void => void (!kinds.all[cells[cell]].named && unnamed.add(gid)))
  const unnamedTiles = [...unnamed].sort((a, b) => a - b)
  if (unnamedTiles.length > 0) {
    const ids = unnamedTiles.map((gid) =>
      strangeClasses.has(gid) ? `${gid} (class ${show(strangeClasses.get(gid))})` : gid,
    )
    const advice = `give them a terrain property in Tiled, or a map.legend such as { "${unnamedTiles[0]}": "forest" }`
    warn(warningAt({ file }, `these tiles name no terrain, so they are plains: ${listSome(ids, 500)}; ${advice}`))
  }
  const used = [...new Set(cells)].sort((a, b) => a - b)
  const ids = kinds.idsOf(used)
  const marked = used.filter((kind) => Object.keys(kinds.all[kind].fields).length > 0)
  const changed = new Map(marked.map((kind) => [ids[kind], kinds.all[kind]]))
  return { ...drawRows(cells, area.width, used, ids), unnamedTiles, changed }
}

/** Built-in terrain keeps its usual character, and other terrain takes its initial if that is free. */
function drawRows(
  cells: Uint32Array,
  width: number,
  used: readonly number[],
  kinds: readonly string[],
): Pick<Ground, 'rows' | 'legend'> {
  const usual = new Map(Object.entries(DEFAULT_LEGEND).map(([character, terrain]) => [terrain, character]))
  const legend: Record<string, string> = {}
  const characters: string[] = []
  let spare = 0x100
  for (const kind of used) {
    const initial = /^[a-z]/i.exec(kinds[kind])?.[0] ?? 'x'
    const isFree = (character: string): boolean => !(character in legend || character in DEFAULT_LEGEND)
    characters[kind] =
      usual.get(kinds[kind]) ?? [initial, initial.toUpperCase()].find(isFree) ?? String.fromCharCode(spare++)
    legend[characters[kind]] = kinds[kind]
  }
  const rows: string[] = []
  for (let start = 0; start < cells.length; start += width) {
    rows.push(Array.from(cells.subarray(start, start + width), (kind) => characters[kind]).join(''))
  }
  return { rows, legend }
}
