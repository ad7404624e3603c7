import { describeBytes, FILE_LIMITS } from '../text/limits.ts'
import { errorAt, type Located, type Place, partOf } from '../text/places.ts'
import type { Point } from './geometry.ts'
import { decodeTiles } from './tile-data.ts'
import { checkShape, layerSchema, type TiledChunk, type TiledLayer, type TiledMap } from './tiled-schema.ts'

/** A layer with what its groups add: it is hidden if any of them is, and moved by them all. */
export interface FlatLayer extends Located<TiledLayer> {
  readonly visible: boolean
  readonly offset: Point
}

/** A rectangle of cells. */
export interface Area {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

export interface TileBlock extends Area {
  readonly tiles: Uint32Array
}

/** The tile and object layers under a map or a group, from the bottom to the top. */
export function flattenLayers(parent: Located, count: number, group?: FlatLayer): FlatLayer[] {
  return Array.from({ length: count }, (_, index) => partOf(parent, 'layers', index)).flatMap((written) => {
    const { value, locate } = checkShape(layerSchema, written, 'layer')
    const offset = { x: (group?.offset.x ?? 0) + value.offsetx, y: (group?.offset.y ?? 0) + value.offsety }
    const layer = { value, locate, offset, visible: value.visible && (group?.visible ?? true) }
    return value.type === 'group' ? flattenLayers(written, value.layers.length, layer) : [layer]
  })
}

/** The tiles of these layers, in their order. A finite layer is one block, and an infinite one a block a chunk. */
export async function readTileBlocks(map: TiledMap, layers: readonly FlatLayer[]): Promise<TileBlock[]> {
  const chunks = layers.flatMap((layer) => chunksOf(map, layer))
  let bytes = 0
  for (const { chunk, place } of chunks) {
    bytes += chunk.width * chunk.height * 4
    if (bytes <= FILE_LIMITS.tileBytes) continue
    throw errorAt(
      place(),
      `the layers would unpack to over ${describeBytes(FILE_LIMITS.tileBytes)}, which is the limit`,
    )
  }
  const blocks: TileBlock[] = []
  for (const { chunk, layer, place } of chunks) {
    const { x, y, width, height } = chunk
    blocks.push({ x, y, width, height, tiles: await decodeTiles(chunk, layer, place) })
  }
  return blocks
}

function chunksOf(map: TiledMap, flat: FlatLayer): { chunk: TiledChunk; layer: TiledLayer; place(): Place }[] {
  const { value: layer, locate } = flat
  if (layer.chunks)
    return layer.chunks.map((chunk, index) => ({ chunk, layer, place: () => locate(['chunks', index]) }))
  const { data = [], width = map.width, height = map.height } = layer
  const isBlank = (typeof data === 'string' ? data.trim() : data).length === 0
  if (map.infinite && isBlank) return []
  return [{ chunk: { x: 0, y: 0, width, height, data }, layer, place: () => locate(['data']) }]
}

export function forEachTile(block: TileBlock, visit: (gid: number, x: number, y: number) => void): void {
  for (let index = 0; index < block.tiles.length; index++) {
    const gid = block.tiles[index]
    if (gid !== 0) visit(gid, block.x + (index % block.width), block.y + Math.floor(index / block.width))
  }
}

/** The smallest rectangle around every tile, or null if there is none. */
export function usedArea(blocks: readonly TileBlock[]): Area | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const block of blocks) {
    forEachTile(block, (_: number, x: number, y: number): void => {
      left = Math.min(left, x)
      right = Math.max(right, x)
      top = Math.min(top, y)
      bottom = Math.max(bottom, y)
    })
  }
  return left > right ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}
