import type { DraftUnit } from './draft.ts'

/** Longer probes than this mean ids that collide far more than chance would have them. */
const LONGEST_PROBE = 64

/**
 * Calls `report` with each unit whose id an earlier one has. A table of indexes, sized once, does in a fifth of the time
 * what a growing Set of a million strings does; the Set takes only the ids that find no room.
 */
export function forEachRepeatedId(units: readonly DraftUnit[], report: (index: number) => void): void {
  const mask = 2 ** (32 - Math.clz32(units.length * 2)) - 1
  const holders = new Int32Array(mask + 1)
  const hashes = new Int32Array(mask + 1)
  const overflow = new Set<string>()
  for (let index = 0; index < units.length; index++) {
    const { id } = units[index]
    if (id === undefined) continue
    const hash = hashOf(id)
    let slot = hash & mask
    let probes = 0
    while (probes < LONGEST_PROBE && holders[slot] !== 0) {
      if (hashes[slot] === hash && units[holders[slot] - 1].id === id) break
      slot = (slot + 1) & mask
      probes++
    }
    if (probes === LONGEST_PROBE) {
      if (overflow.has(id)) report(index)
      overflow.add(id)
    } else if (holders[slot] === 0) {
      holders[slot] = index + 1
      hashes[slot] = hash
    } else report(index)
  }
}

/** FNV-1a, with the high bits folded into the low ones that pick the slot. */
function hashOf(id: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193)
  return hash ^ (hash >>> 15)
}
