import { Decompress } from 'fzstd'

/** Collects decompressed bytes, and stops as soon as there are more than the layer has room for. */
class Output {
  readonly bytes: Uint8Array
  length = 0

  constructor(size: number) {
    this.bytes = new Uint8Array(size)
  }

  add(piece: Uint8Array): void {
    if (this.length + piece.length > this.bytes.length) throw new Error(TOO_LONG)
    this.bytes.set(piece, this.length)
    this.length += piece.length
  }
}

const TOO_LONG = 'it unpacks to more cells than the layer has'

/** Unpacks at most `size` bytes. Throws an error that gives the cause if there are more, or if they are damaged. */
export async function decompress(packed: Uint8Array<ArrayBuffer>, method: string, size: number): Promise<Uint8Array> {
  const output = new Output(size)
  if (method === 'zstd') unpackZstd(packed, output)
  else await inflate(packed, method === 'gzip' ? 'gzip' : 'deflate', output)
  return output.bytes.subarray(0, output.length)
}

/** Fed in slices, since an engine may unpack all that it is given before the first piece can be looked at. */
const SLICE_BYTES = 16_384

async function inflate(packed: Uint8Array<ArrayBuffer>, format: CompressionFormat, output: Output): Promise<void> {
  const { readable, writable } = new DecompressionStream(format)
  const feed = async (writer: WritableStreamDefaultWriter<BufferSource>): Promise<void> => {
    for (let at = 0; at < packed.length; at += SLICE_BYTES) await writer.write(packed.subarray(at, at + SLICE_BYTES))
    await writer.close()
  }
  // Whatever stops the writer also reaches the reader, which reports it.
  feed(writable.getWriter()).catch(() => {})
  const reader = readable.getReader()
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) output.add(piece.value)
  } finally {
    await reader.cancel().catch(() => {})
  }
}

const ZSTD_MAGIC = 0xfd2fb528
const SINGLE_SEGMENT = 0x20

function unpackZstd(packed: Uint8Array<ArrayBuffer>, output: Output): void {
  new Decompress((piece: Uint8Array): void => output.add(piece)).push(boundedFrame(packed, output.bytes.length), true)
}

/**
 * The first frame, fit to unpack `size` bytes. The decoder allocates whatever window a header asks for and shifts it
 * after every block, so the window and the number of blocks are held to what that size can need.
 */
function boundedFrame(packed: Uint8Array<ArrayBuffer>, size: number): Uint8Array {
  const numberAt = (at: number, length: number): number =>
    packed.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0)
  if (numberAt(0, 4) !== ZSTD_MAGIC) throw new Error('it has no zstd header')
  const flags = packed[4]
  const isSingle = (flags & SINGLE_SEGMENT) !== 0
  const sizeAt = (isSingle ? 5 : 6) + [0, 1, 2, 4][flags & 3]
  const sizeLength = [isSingle ? 1 : 0, 2, 4, 8][flags >> 6]
  if (numberAt(sizeAt, sizeLength) > size) throw new Error(TOO_LONG)
  let end = sizeAt + sizeLength
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (end + 3 > packed.length) throw new Error('it is cut short')
    if (blocks > 64 + size / 4096) throw new Error(TOO_LONG)
    const header = numberAt(end, 3)
    const isRun = ((header >> 1) & 3) === 1
    isLast = (header & 1) === 1
    end += 3 + (isRun ? 1 : header >> 3)
  }
  const frame = packed.slice(0, end + (flags & 4))
  // A window is 2^(10 + the top five bits) bytes, and never needs to be larger than the content.
  if (!isSingle) frame[5] = Math.min(frame[5], Math.max(7, 22 - Math.clz32(size)) << 3)
  return frame
}
