// Who may be in the party, and with what, as far as the files tell before any battle.

import type { Scenario, UnitSpec } from '../../components/definitions/scenario.ts'
import { namedActionsOf } from '../../systems/rule-set/named-actions.ts'
import { fullUnit } from '../scenario/full-unit.ts'

/** Whom each action that recruits is for. Undefined where only the battle will tell. */
function recruitsOf({ rules, events }: Scenario): (string | undefined)[] {
  return namedActionsOf(rules, events).flatMap(({ spec, event }) => {
    if (spec.type !== 'team' || spec.to !== 'player') return []
    const whom = spec.on ?? (event?.on === 'talk' ? 'foe' : 'self')
    return [spec.unit ?? (whom === 'foe' ? event?.target : whom === 'self' ? event?.unit : undefined)]
  })
}

/** The player's units, and those whom an event recruits by name. */
function mayJoin(chapter: Scenario): UnitSpec[] {
  const recruits = recruitsOf(chapter)
  return chapter.units.filter(({ id, team }) => team === 'player' || recruits.includes(id))
}

/** The party after these chapters if nobody falls and everybody joins, each as first written. */
export function fullestParty(chapters: readonly Scenario[]): UnitSpec[] {
  const members = new Map<string, UnitSpec>()
  for (const chapter of chapters) {
    for (const unit of mayJoin(chapter)) {
      const { weapon, skills, armor } = fullUnit(chapter, unit)
      if (!members.has(unit.id)) members.set(unit.id, { ...unit, weapon, skills, armor, drops: undefined })
    }
  }
  return [...members.values()]
}

/** The ids that the chapter after these may name without having such a unit. */
export function absentAfter(chapters: readonly Scenario[]): string[] | undefined {
  if (chapters.length === 0) return undefined
  const units = chapters.flatMap((chapter) =>
    recruitsOf(chapter).includes(undefined) ? chapter.units : mayJoin(chapter),
  )
  return units.map(({ id }) => id)
}
