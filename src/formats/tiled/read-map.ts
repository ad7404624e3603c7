import type { MapSpec } from '../../../components/scenario.ts'
import { LIMITS } from '../../scenario/index.ts'
import { count } from '../../scenario/wording.ts'
import type { TextFile } from '../text/decode-text.ts'
import type { Names } from '../text/names.ts'
import { errorAt, type Located, partOf, quote } from '../text/places.ts'
import type { Reading } from '../text/reading.ts'
import { Geometry } from './geometry.ts'
import { type Area, flattenLayers, readTileBlocks, usedArea } from './layers.ts'
import { type MapObjects, ObjectReader } from './objects.ts'
import { parseTiledFile } from './open-tiled.ts'
import { ObjectResolver } from './resolve-object.ts'
import { type Ground, readGround } from './terrain.ts'
import { checkShape, mapSchema } from './tiled-schema.ts'
import { NamedFiles, Tilesets } from './tilesets.ts'

export interface TiledBoard extends Ground, MapObjects, Pick<MapSpec, 'grid' | 'width' | 'height'> {
  readonly layout?: MapSpec['layout']
}

/** Reads a Tiled map, with the tilesets and templates that it names. `legend` is the scenario's `map.legend`. */
export async function readTiledMap(
  file: TextFile,
  legend: Located,
  terrain: Names,
  reading: Reading,
): Promise<TiledBoard> {
  const document = parseTiledFile(file, 'map')
  const { value: map, locate } = checkShape(mapSchema, document, 'map')
  if (map.orientation !== 'orthogonal' && map.orientation !== 'hexagonal') {
    const message = `the orientation ${quote(map.orientation)} is not supported; use an orthogonal or a hexagonal map`
    throw errorAt(locate(['orientation']), message)
  }
  const finite = { x: 0, y: 0, width: map.width, height: map.height }
  if (!map.infinite) checkSize(finite, file)
  const layers = flattenLayers(document, map.layers.length)
  const tileLayers = layers.filter(({ value, visible }) => visible && value.type === 'tilelayer')
  const blocks = await readTileBlocks(map, tileLayers)
  const used = usedArea(blocks)
  if (!used)
    throw errorAt({ file: file.name }, 'no visible layer of this map has a tile, so there is no ground to stand on')
  const area = map.infinite ? checkSize(used, file) : finite

  const files = new NamedFiles(reading)
  const entries = map.tilesets.map((entry, index) => ({ ...entry, written: partOf(document, 'tilesets', index) }))
  const tilesets = new Tilesets(file.name, entries, files)
  const ground = await readGround(blocks, area, { file: file.name, legend, terrain, tilesets }, reading)
  const geometry = new Geometry(map)
  const placement = { geometry, area, groundOffset: tileLayers[0].offset }
  const objects = await new ObjectReader(new ObjectResolver(file.name, tilesets, files), placement, reading).read(
    layers,
  )
  const shape = geometry.isHex
    ? ({ grid: 'hex', layout: geometry.layoutFrom(area) } as const)
    : ({ grid: 'square' } as const)
  return { ...shape, width: area.width, height: area.height, ...ground, ...objects }
}

function checkSize(area: Area, file: TextFile): Area {
  const { width, height } = area
  if (Math.max(width, height) <= LIMITS.mapSide && width * height <= LIMITS.mapCells && width * height > 0) return area
  const limit = `the limit is 1 to ${count(LIMITS.mapSide)} a side and ${count(LIMITS.mapCells)} cells`
  throw errorAt({ file: file.name }, `this map is ${count(width)} by ${count(height)}; ${limit}`)
}
