// What each door, chest and place is to a unit.

import { Team } from '../../../components/definitions/vocabulary.ts'
import type { ChapterRules, LockRules } from '../../../components/rules/chapter.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { roomOf } from '../../../systems/queries/inventory.ts'
import { canOpen, keySlotFor, shutLockAt } from '../../../systems/queries/locks.ts'
import { isAlive, usesLeft } from '../../../systems/queries/units.ts'
import { DECISIVE, eventsWorth } from '../worth/event-worth.ts'
import type { Survey } from './doors.ts'

export enum Urge {
  None,
  /** Only when it is near, and safe. */
  Wish,
  /** The battle cannot go on without it. */
  Need,
}

/** It keeps a use of its key for each door that the side has yet to get through. */
function canSpareKey(world: World, unit: number, lock: LockRules, { needed }: Survey): boolean {
  const slot = keySlotFor(world, unit, lock)
  const key = world.unit.gear[unit * world.unit.slots + slot]
  return (
    slot < 0 ||
    usesLeft(world, unit, slot) > [...needed].filter((door) => door !== lock && door.keys?.includes(key)).length
  )
}

function hasRoom(world: World, unit: number, lock: LockRules): boolean {
  const slot = keySlotFor(world, unit, lock)
  const { sides } = world.roster
  if (slot >= 0 && usesLeft(world, unit, slot) === 1) return true
  return sides[world.unit.side[unit]].some((friend) => isAlive(world, friend) && roomOf(world, friend) >= 0)
}

function lockUrge(world: World, unit: number, lock: LockRules, survey: Survey): Urge {
  if (!canOpen(world, unit, lock)) return Urge.None
  if (survey.barring.has(lock)) return Urge.Need
  // Others loot only with a key, which says that the scenario means them to.
  const loots = world.unit.team[unit] === Team.Player || lock.keys !== null
  const pays = lock.kind === 'chest' ? hasRoom(world, unit, lock) : survey.toPrizes.has(lock)
  return loots && pays && canSpareKey(world, unit, lock, survey) ? Urge.Wish : Urge.None
}

export function visitUrge(world: World, rules: ChapterRules, survey: Survey, unit: number, cell: number): Urge {
  const lock = shutLockAt(world, cell)
  if (lock !== null) return lockUrge(world, unit, lock, survey)
  const worth = rules.lockAt.has(cell) ? null : eventsWorth(world, rules.visits.get(cell) ?? [], unit, NOBODY, cell)
  if (worth === null || worth < 0) return Urge.None
  return worth >= DECISIVE / 2 ? Urge.Need : Urge.Wish
}

/** It makes for a cell that wins; or, when its way is barred, for one that changes the ground. Traps it knows nothing of. */
export function entryUrge(world: World, rules: ChapterRules, { barred }: Survey, unit: number, cell: number): Urge {
  const events = rules.entries.get(cell) ?? []
  const does = (...types: string[]): boolean =>
    events.some((index) => rules.events[index].spec.do.some(({ type }) => types.includes(type)))
  const opens = barred && does('terrain')
  const worth =
    cell !== world.unit.cell[unit] && (opens || does('win', 'lose'))
      ? eventsWorth(world, events, unit, NOBODY, cell)
      : null
  return worth !== null && worth >= (opens ? 0 : DECISIVE / 2) ? Urge.Need : Urge.None
}
