import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/** Bytes in use, on the heap and in typed arrays, once the garbage is gone. */
export function memoryInUse(): number {
  setFlagsFromString('--expose-gc')
  // Twice, since a typed array's memory is counted until the collection after the one that freed it.
  runInNewContext('gc(); gc()')
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}
