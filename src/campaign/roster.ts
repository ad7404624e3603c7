// Who may be in the party, and with what, as far as the files tell before any battle.
import type { Scenario, UnitSpec } from '../../components/definitions/scenario.ts'
import { fullUnit } from '../scenario/full-unit.ts'

function mayJoin({ units }: Scenario): UnitSpec[] {
  return units.filter(({ team }) => team === 'player')
}

/** The party after these chapters if nobody falls and everybody joins, each as first written. */
export function fullestParty(chapters: readonly Scenario[]): UnitSpec[] {
  const members = new Map<string, UnitSpec>()
  for (const chapter of chapters) {
    for (const unit of mayJoin(chapter)) {
      const { weapon, skills } = fullUnit(chapter, unit)
      if (!members.has(unit.id)) members.set(unit.id, { ...unit, weapon, skills })
    }
  }
  return [...members.values()]
}

/** The ids that the chapter after these may name without having such a unit. */
export function absentAfter(chapters: readonly Scenario[]): string[] | undefined {
  return chapters.length === 0 ? undefined : fullestParty(chapters).map(({ id }) => id)
}
