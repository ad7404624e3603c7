import type { DefeatSpec, VictorySpec } from '../../components/scenario.ts'
import type { Draft } from './draft.ts'
import type { ProblemList } from './problem-list.ts'
import { checkOnMap } from './resolve-map.ts'
import type { Key } from './values.ts'
import { unknownName } from './wording.ts'

export function checkObjectives(draft: Draft, problems: ProblemList): void {
  draft.victory?.forEach((objective, index) => void checkObjective(draft, objective, ['victory', index], problems))
  draft.defeat?.forEach((objective, index) => void checkObjective(draft, objective, ['defeat', index], problems))
}

function checkObjective(
  { map, units }: Draft,
  objective: VictorySpec | DefeatSpec,
  keys: readonly Key[],
  problems: ProblemList,
): void {
  if ('targetPosition' in objective && map !== undefined) {
    checkOnMap(map, objective.targetPosition, [...keys, 'targetPosition'], problems)
  }
  const field = keys[0] === 'victory' ? 'targetUnitId' : 'protectedUnitId'
  const id =
    'targetUnitId' in objective
      ? objective.targetUnitId
      : 'protectedUnitId' in objective
        ? objective.protectedUnitId
        : undefined
  if (id !== undefined) {
    if (units.some((unit) => unit.id === id)) return
    const ids = units.flatMap((unit) => unit.id ?? [])
    problems.add([...keys, field], unknownName('unit', id, [...new Set(ids)]))
  } else if (objective.type === 'seize' || objective.type === 'lordDies') {
    if (units.some((unit) => unit.isLord === true && unit.team !== 'enemy')) return
    problems.add(keys, `${objective.type} needs a lord: give a player unit "isLord": true, or name one in "${field}"`)
  }
}
