import type { Scenario } from '../../components/definitions/scenario.ts'
import type { Coordinates } from '../../components/definitions/vocabulary.ts'
import type { ObjectiveRules } from '../../components/rules/definitions.ts'
import type { Board } from '../../components/state/board.ts'
import type { UnitIds } from '../../components/state/roster.ts'
import { cellAt } from '../rules/grid.ts'
import { objectiveRules } from '../rules/objectives.ts'

export function compileObjectives(scenario: Scenario, board: Board, byId: UnitIds): ObjectiveRules {
  const { victory, defeat, units } = scenario
  return objectiveRules<Coordinates>([...victory, ...defeat], {
    unitsCalled: (id) => (id === undefined ? [] : [byId.get(id) ?? []].flat()),
    lords: () => units.flatMap((spec, index) => (spec.isLord && spec.team !== 'enemy' ? [index + 1] : [])),
    cellOf: ([x, y]) => cellAt(board, x, y),
  })
}
