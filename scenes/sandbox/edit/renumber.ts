import type { EventSpec } from '../../../src/index.ts'

/**
 * An event's `set` names a thing by its place in a list, which those after a removed one lose. A path to a removed one
 * is given the place -1, which the schema refuses.
 */
export function renumbered(events: readonly EventSpec[], list: string, removed: readonly number[]): EventSpec[] {
  const follow = (action: EventSpec['do'][number]): typeof action => {
    if (!action.path?.startsWith(`${list}.`)) return action
    const [first, ...rest] = action.path.slice(list.length + 1).split('.')
    const was = Number(first)
    const now = removed.includes(was) ? -1 : was - removed.filter((index) => index < was).length
    return { ...action, path: [list, now, ...rest].join('.') }
  }
  return events.map((event) => ({ ...event, do: event.do.map(follow) }))
}
