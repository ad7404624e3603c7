// What a scenario's events say about its cells and its goals.
import { type Coordinates, type EventSpec, listCells, type Scenario } from '../../../src/index.ts'

const NONE: readonly EventSpec[] = []
const byCell = new WeakMap<readonly EventSpec[], Map<string, EventSpec[]>>()

/** A side's view of a scenario has no events. */
export type Scripted = Pick<Scenario, 'map' | 'events'>

export function eventsAt({ events }: Scripted, at: Coordinates): readonly EventSpec[] {
  if (events === undefined) return NONE
  const cells = byCell.get(events) ?? new Map<string, EventSpec[]>()
  if (!byCell.has(events))
    for (const event of events)
      for (const cell of listCells(event.at)) cells.set(cell.join(), [...(cells.get(cell.join()) ?? []), event])
  byCell.set(events, cells)
  return cells.get(at.join()) ?? NONE
}

/** The names of the events that win, or that lose. */
export function endings({ events = [] }: Scenario, type: 'win' | 'lose'): string[] {
  const deciding = events.filter((event) => event.do.some((action) => action.type === type))
  return [...new Set(deciding.map(({ name }) => name ?? 'an event'))]
}
