import type { LockRules } from '../../components/rules/chapter.ts'
import type { World } from '../../components/world.ts'
import { slotHolding } from './inventory.ts'

/** The door or chest on a cell, if it is still shut. */
export function shutLockAt({ rules: { chapter: rules }, chapter, board }: World, cell: number): LockRules | null {
  const index = rules?.lockAt.get(cell)
  if (rules === null || index === undefined) return null
  const lock = rules.locks[index]
  return (lock.kind === 'door' ? board.terrain[cell] === rules.door : chapter.opened[index] === 0) ? lock : null
}

/** The slot of the first key that the unit has for a lock, or -1. */
export function keySlotFor(world: World, unit: number, { keys }: LockRules): number {
  let first = -1
  for (const key of keys ?? []) {
    const slot = slotHolding(world, unit, key)
    if (slot >= 0 && (first < 0 || slot < first)) first = slot
  }
  return first
}

export function canOpen(world: World, unit: number, lock: LockRules): boolean {
  return lock.keys === null || keySlotFor(world, unit, lock) >= 0
}

/** Whether this gear opens something that is still shut. */
export function isWantedKey(world: World, gear: number): boolean {
  const locks = world.rules.chapter?.locks ?? []
  return locks.some((lock) => lock.keys?.includes(gear) && shutLockAt(world, lock.cell) !== null)
}
