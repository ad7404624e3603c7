import { createReadStream } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { checkFileSize } from '../formats/text/source-files.ts'
import { suggest } from '../scenario/index.ts'
import { describeSystemError, systemErrorCode } from './system-error.ts'

/**
 * Reads a file within the size limit, or rejects with the bare cause. A pipe or a device could wait or pour for ever, so
 * one is read only with `mayStream`: when the user, and not some file, named it.
 */
export async function readLimited(path: string, mayStream: boolean = false): Promise<Uint8Array> {
  try {
    const found = await stat(path)
    if (found.isDirectory()) throw new Error('it is a folder')
    if (!found.isFile() && !mayStream) throw new Error('it is not a regular file')
    checkFileSize(found.size)
    const pieces: Buffer[] = []
    let size = 0
    for await (const piece of createReadStream(path, { highWaterMark: 1 << 20 })) {
      size += piece.length
      checkFileSize(size)
      pieces.push(piece)
    }
    return Buffer.concat(pieces)
  } catch (error) {
    if (systemErrorCode(error) !== 'ENOENT') throw new Error(describeSystemError(error), { cause: error })
    const [wanted, names] = [basename(path), await readdir(dirname(path)).catch(() => [])]
    // A name that came from macOS may have its accents apart, while the text that names it has them composed.
    const decomposed = names.find((name) => name !== wanted && name.normalize() === wanted)
    if (decomposed) return readLimited(`${dirname(path)}/${decomposed}`)
    const near = suggest(
      wanted,
      names.filter((name) => name !== wanted),
    )
    throw new Error(`no such file${near ? `; did you mean "${near}"?` : ''}`, { cause: error })
  }
}
