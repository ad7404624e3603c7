import { DEFAULT_LEGEND } from '../../scenario/index.ts'
import { show } from '../../scenario/wording.ts'
import { foldName, type Names } from '../text/names.ts'
import { type Located, listSome, problemAt, warningAt } from '../text/places.ts'
import type { Reading } from '../text/reading.ts'
import { isFields } from '../text/records.ts'
import { type Area, forEachTile, type TileBlock } from './layers.ts'
import { propertiesOf } from './properties.ts'
import { withoutFlags } from './tile-data.ts'
import { classOf, type Tilesets } from './tilesets.ts'

export interface TerrainSources {
  readonly file: string
  /** The scenario's `map.legend`. */
  readonly legend: Located
  readonly terrain: Names
  readonly tilesets: Tilesets
}

export interface Ground {
  readonly rows: string[]
  readonly legend: Record<string, string>
  /** The tiles of the cells that became plains because nothing names their terrain. */
  readonly unnamedTiles: number[]
}

const NO_TILE = 0
const UNNAMED = 1

/** Gives each cell the terrain of the topmost of its tiles that names one. */
export async function readGround(
  blocks: readonly TileBlock[],
  area: Area,
  sources: TerrainSources,
  reading: Reading,
): Promise<Ground> {
  const used = new Set<number>()
  for (const block of blocks) forEachTile(block, (gid: number): void => void used.add(gid))
  const legend = readLegend(sources, reading)
  // A cell holds an index into these, of which the first two stand for NO_TILE and UNNAMED.
  const kinds = ['void', 'plains', ...sources.terrain.all]
  const kindOf = new Map<number, number>()
  const strangeClasses = new Map<number, string>()
  for (const gid of used) {
    const terrain = legend.get(gid) ?? (await terrainOfTile(gid, sources, reading, strangeClasses))
    if (terrain !== null) kindOf.set(gid, kinds.indexOf(terrain, UNNAMED + 1))
  }
  const cells = new Uint16Array(area.width * area.height)
  const paint = (visit: (gid: number, cell: number) => void): void => {
    const inArea = (gid: number, x: number, y: number): void => {
      if (x < area.x || y < area.y || x >= area.x + area.width || y >= area.y + area.height) return
      visit(gid, (y - area.y) * area.width + x - area.x)
    }
    for (const block of blocks) forEachTile(block, inArea)
  }
  paint((gid: number, cell: number): void => {
    cells[cell] = kindOf.get(gid) ?? (cells[cell] === NO_TILE ? UNNAMED : cells[cell])
  })
  const unnamed = new Set<number>()
  paint((gid: number, cell: number): void => void (cells[cell] === UNNAMED && unnamed.add(gid)))
  const unnamedTiles = [...unnamed].sort((a, b) => a - b)
  if (unnamedTiles.length > 0) {
    const ids = unnamedTiles.map((gid) =>
      strangeClasses.has(gid) ? `${gid} (class ${show(strangeClasses.get(gid))})` : gid,
    )
    const advice = `give them a terrain property in Tiled, or a map.legend such as { "${unnamedTiles[0]}": "forest" }`
    reading.warn(
      warningAt(
        { file: sources.file },
        `these tiles name no terrain, so they are plains: ${listSome(ids, 500)}; ${advice}`,
      ),
    )
  }
  return { ...drawRows(cells, area.width, kinds), unnamedTiles }
}

function readLegend({ legend, terrain }: TerrainSources, reading: Reading): Map<number, string> {
  const byTile = new Map<number, string>()
  const refuse = (keys: string[], message: string, part?: 'key'): void => {
    const whole = ['map', 'legend', ...keys]
    reading.report(problemAt(legend.locate(keys, part), message, { path: whole.join('.'), keys: whole }))
  }
  if (!isFields(legend.value)) {
    if (legend.value != null) refuse([], `must be an object such as { "30": "sand" }, not ${show(legend.value)}`)
    return byTile
  }
  for (const [key, name] of Object.entries(legend.value)) {
    const found = typeof name === 'string' ? terrain.find(name) : null
    if (!/^\s*[1-9]\d{0,9}\s*$/.test(key)) refuse([key], 'with map.tiled, a key is a global tile id, from 1 up', 'key')
    else if (found !== null) byTile.set(withoutFlags(Number(key)), found)
    else if (typeof name === 'string')
      refuse(
        [key],
        reading.hints.unknown('terrain', name, () => terrain.all),
      )
    else refuse([key], `must be the name of a terrain, not ${show(name)}`)
  }
  return byTile
}

/** A `terrain` property is meant for us, so it must be right. A class may be another program's. */
async function terrainOfTile(
  gid: number,
  { tilesets, terrain }: TerrainSources,
  reading: Reading,
  strangeClasses: Map<number, string>,
): Promise<string | null> {
  const { details } = await tilesets.tile(gid)
  if (!details) return null
  const property = propertiesOf(details).find(({ name, text }) => foldName(name) === 'terrain' && text !== '')
  const name = property?.text ?? classOf(details)
  const found = terrain.find(name)
  if (found !== null || name === '') return found
  if (!property) strangeClasses.set(gid, name)
  else
    reading.report(
      problemAt(
        { ...property.place(), landmark: `global tile id ${gid}` },
        reading.hints.unknown('terrain', name, () => terrain.all),
      ),
    )
  return null
}

/** Built-in terrain keeps its usual character, and other terrain takes its initial if that is free. */
function drawRows(cells: Uint16Array, width: number, kinds: readonly string[]): Pick<Ground, 'rows' | 'legend'> {
  const usual = new Map(Object.entries(DEFAULT_LEGEND).map(([character, terrain]) => [terrain, character]))
  const legend: Record<string, string> = {}
  const characters: string[] = []
  let spare = 0x100
  for (const kind of [...new Set(cells)].sort((a, b) => a - b)) {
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
