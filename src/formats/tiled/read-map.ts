import type { MapSpec } from '../../../components/definitions/scenario.ts'
import { LIMITS } from '../../scenario/index.ts'
import { count } from '../../scenario/wording.ts'
import type { Column } from '../tables/columns.ts'
import type { TextFile } from '../text/decode-text.ts'
import type { Names } from '../text/names.ts'
import { errorAt, type Located, partOf, quote } from '../text/places.ts'
import type { Reading } from '../text/reading.ts'
import type { Fields } from '../text/records.ts'
import { alignLayer, groundOffset, warnOfOverhang } from './align-layers.ts'
import { Geometry } from './geometry.ts'
import { type Area, type FlatLayer, flattenLayers, readTileLayers, usedArea } from './layers.ts'
import { type MapObjects, ObjectReader } from './objects.ts'
import { parseTiledFile } from './open-tiled.ts'
import { findProject, Project } from './project.ts'
import { propertiesOf } from './properties.ts'
import { ObjectResolver } from './resolve-object.ts'
import { SightProperties } from './sight-properties.ts'
import { type Ground, readGround } from './terrain.ts'
import { TileTerrain } from './tile-terrain.ts'
import { checkShape, mapSchema } from './tiled-schema.ts'
import { NamedFiles, Tilesets } from './tilesets.ts'

export interface TiledBoard extends Ground, MapObjects, Pick<MapSpec, 'grid' | 'width' | 'height'> {
  readonly layout?: MapSpec['layout']
  readonly sight: Fields
}

/** What the scenario says of its map. */
export interface MapRequest {
  /** Its `map.legend`. */
  readonly legend: Located
  readonly terrain: Names
  /** Those of a table of units, which a unit's properties are named after. */
  readonly columns: readonly Column[]
  readonly takesObjects: boolean
  readonly hasSight: boolean
  /** The Tiled project that it names. Without one, the nearest is looked for. */
  readonly project: TextFile | undefined
  /** The ids of the units that it lists itself. */
  readonly listedIds: readonly unknown[]
}

/** Reads a Tiled map, with the tilesets and templates that it names. */
export async function readTiledMap(file: TextFile, request: MapRequest, reading: Reading): Promise<TiledBoard> {
  const document = parseTiledFile(file, 'map')
  const { value: map, locate } = checkShape(mapSchema, document, 'map')
  if (map.orientation !== 'orthogonal' && map.orientation !== 'hexagonal') {
    const message = `the orientation ${quote(map.orientation)} is not supported; use an orthogonal or a hexagonal map`
    throw errorAt(locate(['orientation']), message)
  }
  const finite = { x: 0, y: 0, width: map.width, height: map.height }
  if (!map.infinite) checkSize(finite, file)
  const layers = flattenLayers(document, map.layers.length)
  const files = new NamedFiles(reading)
  const entries = map.tilesets.map((entry, index) => ({ ...entry, written: partOf(document, 'tilesets', index) }))
  const tilesets = new Tilesets(file.name, entries, files)
  const project = request.project ? new Project(request.project) : await findProject(file.name, reading)
  const sight = new SightProperties(propertiesOf({ value: map, locate }, project), request.hasSight, reading)
  const terrain = new TileTerrain({ legend: request.legend, names: request.terrain, tilesets, project, sight }, reading)
  const tileLayers = (isVisible: boolean): FlatLayer[] =>
    layers.filter(({ value, visible }) => visible === isVisible && value.type === 'tilelayer')

  const drawn = (await readTileLayers(map, tileLayers(true))).filter(({ blocks }) =>
    blocks.some(({ tiles }) => tiles.some(Boolean)),
  )
  if (drawn.length === 0)
    throw errorAt({ file: file.name }, 'no visible layer of this map has a tile, so there is no ground to stand on')
  await terrain.lookUp(drawn)
  await terrain.warnOfHidden(map, tileLayers(false))
  const geometry = new Geometry(map)
  const offset = groundOffset(drawn, terrain)
  const aligned = drawn.map((layer) => alignLayer(layer, offset, geometry))
  const area = map.infinite ? checkSize(usedArea(aligned), file) : finite
  for (const layer of aligned) warnOfOverhang(layer, area, terrain, reading.warn)
  const ground = readGround(file.name, aligned, area, terrain, reading.warn)

  const resolver = new ObjectResolver(file.name, tilesets, files, project)
  const reader = new ObjectReader(resolver, { geometry, area, groundOffset: offset }, request.columns, reading)
  const objects = await reader.read(request.takesObjects ? layers : [], request.listedIds)
  const shape = geometry.isHex
    ? ({ grid: 'hex', layout: geometry.layoutFrom(area) } as const)
    : ({ grid: 'square' } as const)
  return { ...shape, width: area.width, height: area.height, ...ground, ...objects, sight: sight.settings }
}

function checkSize(area: Area, file: TextFile): Area {
  const { width, height } = area
  if (Math.max(width, height) <= LIMITS.mapSide && width * height <= LIMITS.mapCells && width * height > 0) return area
  const limit = `the limit is 1 to ${count(LIMITS.mapSide)} a side and ${count(LIMITS.mapCells)} cells`
  throw errorAt({ file: file.name }, `this map is ${count(width)} by ${count(height)}; ${limit}`)
}
