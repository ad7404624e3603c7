import type { DefeatSpec, VictorySpec } from '../../components/definitions/scenario.ts'
import type { Draft } from './draft.ts'
import type { ProblemList } from './problem-list.ts'
import { checkOnMap } from './resolve-map.ts'

type Objective = VictorySpec | DefeatSpec

const UNIT_FIELDS = { victory: 'targetUnitId', defeat: 'protectedUnitId' } as const

export function checkObjectives(draft: Draft, problems: ProblemList): void {
  const { map, units, victory = [], defeat = [] } = draft
  const missing = missingUnits(draft, [victory, defeat].flat())
  const ids = (): string[] => units.flatMap((unit) => unit.id ?? [])
  let hasLord: boolean | undefined
  for (const section of ['victory', 'defeat'] as const) {
    const field = UNIT_FIELDS[section]
    draft[section]?.forEach((objective: Objective, index: number) => {
      const keys = [section, index]
      if ('targetPosition' in objective && map !== undefined) {
        checkOnMap(map, objective.targetPosition, [...keys, 'targetPosition'], problems)
      }
      const id = unitNamedBy(objective)
      if (id !== undefined) {
        if (missing.has(id)) problems.add([...keys, field], problems.hints.unknown('unit', id, ids))
      } else if (objective.type === 'seize' || objective.type === 'lordDies') {
        // The lord may be among those who have yet to join.
        hasLord ??= draft.absent !== undefined || units.some((unit) => unit.isLord === true && unit.team !== 'enemy')
        const remedy = `give a player unit "isLord": true, or name one in "${field}"`
        if (!hasLord) problems.add(keys, `${objective.type} needs a lord: ${remedy}`)
      }
    })
  }
}

function unitNamedBy(objective: Objective): string | undefined {
  if ('targetUnitId' in objective) return objective.targetUnitId
  return 'protectedUnitId' in objective ? objective.protectedUnitId : undefined
}

/** The ids that objectives name and no unit has, in one pass over the roster at most. */
function missingUnits(
  { units, absent = [] }: Draft,
  objectives: readonly Objective[],
): ReadonlySet<string | undefined> {
  const missing = new Set(objectives.map(unitNamedBy).filter((id) => id !== undefined && !absent.includes(id)))
  for (let index = 0; index < units.length && missing.size > 0; index++) missing.delete(units[index].id ?? '')
  return missing
}
