import type { Board } from '../../components/board.ts'
import type { ObjectiveRules } from '../../components/definitions.ts'
import type { Scenario } from '../../components/scenario.ts'
import { cellAt } from '../rules/grid.ts'

export function compileObjectives(scenario: Scenario, board: Board, byId: ReadonlyMap<string, number>): ObjectiveRules {
  const { victory, defeat, units } = scenario
  const named = (id: string): number[] => [byId.get(id) ?? 0]
  const lords = (): number[] =>
    units.flatMap((spec, index) => (spec.isLord && spec.team !== 'enemy' ? [index + 1] : []))
  return {
    rout: victory.some(({ type }) => type === 'rout'),
    bosses: victory.flatMap((each) => (each.type === 'bossKill' ? named(each.targetUnitId) : [])),
    surviveRounds: Math.min(...victory.map((each) => (each.type === 'survive' ? each.surviveTurns : Infinity))),
    goals: victory.flatMap((each) => {
      if (each.type !== 'reachLocation' && each.type !== 'seize') return []
      const seizers =
        each.type === 'reachLocation' ? null : each.targetUnitId === undefined ? lords() : named(each.targetUnitId)
      return [{ cell: cellAt(board, ...each.targetPosition), units: seizers }]
    }),
    guarded: victory.flatMap((each) => (each.type === 'protectTarget' ? named(each.targetUnitId) : [])),
    allUnitsDie: defeat.some(({ type }) => type === 'allUnitsDie'),
    lords: defeat.flatMap((each) => {
      if (each.type !== 'lordDies') return []
      return each.protectedUnitId === undefined ? lords() : [...lords(), ...named(each.protectedUnitId)]
    }),
    protectedUnits: defeat.flatMap((each) => (each.type === 'protectedUnitDies' ? named(each.protectedUnitId) : [])),
    timerRounds: Math.min(...defeat.map((each) => (each.type === 'timerExpires' ? each.turnLimit : Infinity))),
  }
}
