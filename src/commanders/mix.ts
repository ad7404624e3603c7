import type { World } from '../../components/world.ts'
import { idOf } from '../../systems/queries/names.ts'

/** Stirs `value` into a 32-bit hash. */
export function mix(hash: number, value: number): number {
  let mixed = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value
  mixed = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39)
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)
  return mixed ^ (mixed >>> 16)
}

/** A unit's number, to stir in. Under fog it comes from its id, since its place in the list counts unseen foes. */
export function numberOf(world: World, unit: number): number {
  if (world.fog === null) return unit
  const id = idOf(world, unit)
  let hash = 0
  for (let at = 0; at < id.length; at++) hash = mix(hash, id.charCodeAt(at))
  return hash
}
