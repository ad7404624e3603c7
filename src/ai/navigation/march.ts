import { NO_CELL } from '../../../components/board.ts'
import { NOBODY } from '../../../components/unit.ts'
import type { World } from '../../../components/world.ts'
import { addStepCost, liveRate } from '../../../systems/queries/movement.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { type FlowField, UNREACHED } from './flow-field.ts'

/** The free neighbour that is lowest in the field, if any is lower than `from`. */
export function stepDown({ board }: World, { values }: FlowField, from: number): number {
  let best = NO_CELL
  let lowest = values[from]
  for (let k = board.lane[from], end = k + board.sides; k < end; k++) {
    const to = from + board.around[k]
    if (values[to] >= lowest || board.occupant[to] !== NOBODY) continue
    best = to
    lowest = values[to]
  }
  return best
}

/** The cell that `seconds` of walking down the field bring the unit to; its own if it can't go on. */
export function marchDown(world: World, field: FlowField, unit: number, seconds: number): number {
  let cell = world.unit.cell[unit]
  if (field.valueAt(cell) >= UNREACHED) return cell
  const { route } = world.scratch
  const budget = (seconds + EPSILON / 2) * liveRate(world, unit)
  route.cost = 0
  for (let next = stepDown(world, field, cell); next !== NO_CELL; next = stepDown(world, field, cell)) {
    addStepCost(world, unit, cell, next)
    if (route.cost > budget) break
    cell = next
  }
  return cell
}
