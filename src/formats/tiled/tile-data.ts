import { errorAt, type Place, quote } from '../text/places.ts'
import { decompress } from './decompress.ts'
import type { TiledChunk, TiledLayer } from './tiled-schema.ts'

/** The top four bits flip and rotate a tile: three for any map, and one that turns a hexagon by 120 degrees. */
export function withoutFlags(gid: number): number {
  return gid & 0x0fffffff
}

/** The global tile ids of a chunk, row by row, without their flags. 0 is no tile. */
export async function decodeTiles(chunk: TiledChunk, layer: TiledLayer, place: () => Place): Promise<Uint32Array> {
  const fail = (cause: string): never => {
    throw errorAt(place(), `the layer ${quote(layer.name)} ${cause}`)
  }
  const expected = chunk.width * chunk.height
  let tiles: Uint32Array
  if (typeof chunk.data !== 'string') tiles = fromList(chunk.data, fail)
  else if (layer.encoding === 'base64') tiles = await fromBase64(chunk.data, layer.compression, expected, fail)
  else tiles = fromList(splitCsv(chunk.data, expected + 1), fail)
  if (tiles.length !== expected) {
    const found = tiles.length > expected ? 'more' : tiles.length
    fail(`needs ${expected} cells to fill ${chunk.width} x ${chunk.height}, but has ${found}`)
  }
  return tiles
}

function splitCsv(text: string, most: number): string[] {
  const trimmed = text.trim().replace(/,$/, '')
  return trimmed === '' ? [] : trimmed.split(',', most)
}

function fromList(items: readonly unknown[], fail: (cause: string) => never): Uint32Array {
  const tiles = new Uint32Array(items.length)
  for (let index = 0; index < items.length; index++) {
    const item = items[index]
    const gid = typeof item === 'string' && item.trim() !== '' ? Number(item) : item
    // Some exporters write the flagged ids as signed numbers.
    if (typeof gid === 'number' && (gid >>> 0 === gid || (gid | 0) === gid)) tiles[index] = withoutFlags(gid)
    else
      fail(
        `has ${quote(typeof item === 'string' ? item.trim() : JSON.stringify(item))} as cell ${index + 1}, not a tile id`,
      )
  }
  return tiles
}

async function fromBase64(
  text: string,
  compression: string,
  expected: number,
  fail: (cause: string) => never,
): Promise<Uint32Array> {
  const packed = decodeBase64(text) ?? fail('is not valid Base64')
  const bytes = !compression
    ? packed
    : await decompress(packed, compression, expected * 4).catch((error: Error) =>
        fail(`has damaged ${compression} data: ${error.message}`),
      )
  if (bytes.length % 4 !== 0) fail(`has ${bytes.length} bytes, which is not four for each cell`)
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const tiles = new Uint32Array(bytes.length / 4)
  for (let index = 0; index < tiles.length; index++) tiles[index] = withoutFlags(view.getUint32(index * 4, true))
  return tiles
}

function decodeBase64(text: string): Uint8Array<ArrayBuffer> | null {
  try {
    const binary = atob(text)
    const bytes = new Uint8Array(binary.length)
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at)
    return bytes
  } catch {
    return null
  }
}
