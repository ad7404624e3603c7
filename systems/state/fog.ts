// What the rest of the engine tells the fog. Without fog, each of these is one comparison.
import type { Fog, Total } from '../../components/fog.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'

/** For a change in a unit that the `sight` formula may read. */
export function noteSight({ fog, rules }: World, unit: number): void {
  if (fog !== null && rules.sightVaries && unit !== NOBODY) fog.note(unit)
}

/** For something counted in the battle's `total` that only these two had a part in. */
export function countAmong(world: World, total: Total, unit: number, other: number, count: number = 1): void {
  if (world.fog !== null) countMissed(world, world.fog, total, unit, other, count)
}

function countMissed(
  { unit: { side } }: World,
  fog: Fog,
  total: Total,
  unit: number,
  other: number,
  count: number,
): void {
  if (side[unit] === side[other]) fog.sides[1 - side[unit]].missed[total] += count
}
