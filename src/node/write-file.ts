import { randomBytes } from 'node:crypto'
import type { Stats } from 'node:fs'
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { describeSystemError } from './system-error.ts'

/** A file could not be written. Whatever was at its path is still there. */
export class WriteError extends Error {
  override readonly name: string = 'WriteError'
}

/** Writes a file whole or not at all: the old one is replaced only once the new one is complete and on the disk. */
export async function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  try {
    const existing = await stat(path).catch(() => null)
    // A pipe or a device such as /dev/stdout is written to, never replaced.
    if (existing && !existing.isFile()) await writeFile(path, data)
    else await swapIn(existing ? await realpath(path) : path, data, existing)
  } catch (error) {
    throw new WriteError(`${path}: cannot write: ${describeSystemError(error)}`, { cause: error })
  }
}

async function swapIn(path: string, data: string | Uint8Array, existing: Stats | null): Promise<void> {
  // Beside its target, because a rename is atomic only within one file system.
  const draft = join(dirname(path), `.${basename(path).slice(0, 40)}.${randomBytes(6).toString('hex')}.tmp`)
  const file = await open(draft, 'wx')
  try {
    try {
      if (existing) await file.chmod(existing.mode)
      await file.writeFile(data)
      await file.sync()
    } finally {
      await file.close()
    }
    await rename(draft, path)
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
}
