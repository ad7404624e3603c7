import { readFileSync } from 'node:fs'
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
