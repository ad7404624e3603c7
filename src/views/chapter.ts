import type { World } from '../../components/world.ts'
import { isSpent } from '../../systems/queries/events.ts'
import { shutLockAt } from '../../systems/queries/locks.ts'
import type { CellView } from './views.ts'

export function flagsOf({ census, chapter }: World): Record<string, number> {
  return Object.fromEntries((census.chapter?.flags ?? []).map((name, index) => [name, chapter.flags[index]]))
}

/** What a cell has besides its terrain, for its `CellView`. */
export function featuresAt(world: World, cell: number): Pick<CellView, 'lock' | 'site'> {
  const { chapter: rules } = world.rules
  const lock = rules?.locks[rules.lockAt.get(cell) ?? -1]
  if (lock !== undefined)
    return { lock: { kind: lock.kind, open: shutLockAt(world, cell) === null, requiresKey: lock.keys !== null } }
  const events = rules?.visits.get(cell)
  return events === undefined ? {} : { site: { visited: events.every((index) => isSpent(world, index)) } }
}
