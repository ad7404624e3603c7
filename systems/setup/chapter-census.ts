import { listCells } from '../../components/definitions/chapter.ts'
import type { Scenario } from '../../components/definitions/scenario.ts'
import type { Coordinates } from '../../components/definitions/vocabulary.ts'
import type { ChapterCensus } from '../../components/state/chapter.ts'
import { flagsOf, type NamedAction, namedActionsOf } from '../rule-set/named-actions.ts'

/** The cells whose terrain can change, each once. */
export function changingCells({ map }: Scenario, actions: readonly NamedAction[]): Coordinates[] {
  const cells = [
    ...(map.doors ?? []).map(({ at }) => at),
    ...actions.flatMap(({ spec, event }) => (spec.type === 'terrain' ? listCells(spec.at ?? event?.at) : [])),
  ]
  return [...new Map(cells.map((at) => [at.join(), at])).values()]
}

/** Null for a scenario that uses none of it. */
export function takeChapterCensus(scenario: Scenario): ChapterCensus | null {
  const { events = [], tuning } = scenario
  const { doors = [], chests = [] } = scenario.map
  const actions = namedActionsOf(scenario.rules, events)
  const drops = new Set<string>()
  let awaited = false
  for (const unit of scenario.units) {
    if (unit.drops !== undefined) for (const id of unit.drops) drops.add(id)
    if (unit.arrives?.event) awaited = true
  }
  const size = events.length + actions.length + doors.length + chests.length + drops.size
  if (size === 0 && !awaited && !tuning.trade && !tuning.rescue) return null
  const named = (type: string, field: 'item' | 'to' | 'path'): string[] => [
    ...new Set(actions.flatMap(({ spec }) => (spec.type === type ? (spec[field] ?? []) : []))),
  ]
  const gear = [...drops, ...chests.map(({ item }) => item), ...named('give', 'item')]
  return {
    events: events.length,
    flags: flagsOf(actions),
    paths: named('set', 'path').sort((a, b) => a.length - b.length),
    cells: changingCells(scenario, actions).length,
    chests: chests.length,
    gear,
    terrain: [...doors.map(({ to }) => to ?? 'plains'), ...named('terrain', 'to')],
    inventories: gear.length + doors.length > 0 || tuning.trade,
    teams: named('team', 'to').length > 0,
  }
}
