// An event's `set` names a thing by its place in a list, which changes when another is removed or moved.
import type { EventSpec } from '../../../src/index.ts'

/** A path to one that is gone is to be given the place -1, which the schema refuses. */
export function repathed(path: string, list: string, placeOf: (was: number) => number): string {
  if (!path.startsWith(`${list}.`)) return path
  const [first, ...rest] = path.slice(list.length + 1).split('.')
  return /^\d+$/.test(first) ? [list, placeOf(Number(first)), ...rest].join('.') : path
}

export function renumbered(events: readonly EventSpec[], list: string, removed: readonly number[]): EventSpec[] {
  const placeOf = (was: number): number =>
    removed.includes(was) ? -1 : was - removed.filter((index) => index < was).length
  const follow = (action: EventSpec['do'][number]): typeof action =>
    action.path === undefined ? action : { ...action, path: repathed(action.path, list, placeOf) }
  return events.map((event) => ({ ...event, do: event.do.map(follow) }))
}
