import type { Fog } from '../../components/fog.ts'
import { FormulaId } from '../../components/rules/rule-set.ts'
import type { World } from '../../components/world.ts'
import { loadFighter } from '../queries/fighters.ts'
import { applyFormula } from '../rules/formulas.ts'

function workOutSight(world: World, unit: number): number {
  const { self, situation } = world.scratch.spare
  loadFighter(world, self, unit)
  const sight = applyFormula(world.rules, FormulaId.Sight, self, self, situation)
  return Math.min(sight, world.board.width + world.board.height)
}

/** By the rules' formula, as the unit is now; but no further than the map goes. */
export function sightOf(world: World, { common }: Fog, unit: number): number {
  if (world.rules.sightVaries) return workOutSight(world, unit)
  if (common.rules !== world.rules) common.sight = workOutSight(world, unit)
  common.rules = world.rules
  return common.sight
}
