import type { World } from '../../components/world.ts'

/** After one unit's gear, level or class has changed: tells every cache. */
export function noteRefit(world: World, unit: number): void {
  world.refits.add(unit, world.revision++)
}
