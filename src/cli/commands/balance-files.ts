import { accessSync, constants, readFileSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { ShardSource } from '../../balance/study/shards.ts'
import { describeSystemError } from '../../node/system-error.ts'
import { UsageError } from '../usage-error.ts'

export function readShardFile(name: string): ShardSource {
  let bytes: Buffer
  try {
    bytes = readFileSync(name)
  } catch (error) {
    throw new UsageError(`${name}: cannot read: ${describeSystemError(error)}`)
  }
  try {
    // PowerShell's `>` writes UTF-16.
    return { name, report: JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes)) }
  } catch {
    throw new UsageError(`${name}: it is not a shard, or was cut short: it is not valid JSON`)
  }
}

/** Finds out before a long run, not after it, that a report has nowhere to go or would replace one of the inputs. */
export function checkDestinations(destinations: readonly string[], inputs: readonly string[]): void {
  const taken = inputs.map(identityOf)
  for (const path of destinations) {
    try {
      const found = statSync(path, { throwIfNoEntry: false })
      if (found?.isDirectory()) throw new UsageError(`${path}: cannot write: it is a folder`)
      accessSync(found && !found.isFile() ? path : dirname(path), constants.W_OK)
    } catch (error) {
      throw error instanceof UsageError ? error : new UsageError(`${path}: cannot write: ${describeSystemError(error)}`)
    }
    if (taken.includes(identityOf(path)))
      throw new UsageError(`${path}: this command already reads or writes that file`)
    taken.push(identityOf(path))
  }
}

function identityOf(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false, bigint: true })
  return found?.isFile() ? `${found.dev}:${found.ino}` : resolve(path)
}
