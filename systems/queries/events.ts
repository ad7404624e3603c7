import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'

/** Whether an event can still happen, and is for these units on this cell. Its `if` is not asked. */
export function isEventFor(world: World, index: number, self: number, foe: number, cell: number): boolean {
  const event = world.rules.chapter?.events[index]
  if (event === undefined || isSpent(world, index)) return false
  const { unit, target, cells } = event
  return (unit === NOBODY || unit === self) && (target === NOBODY || target === foe) && (cells?.has(cell) ?? true)
}

export function isSpent({ chapter, rules }: World, index: number): boolean {
  return chapter.happened[index] !== 0 && rules.chapter?.events[index].spec.once === true
}
