import { NO_CELL } from '../../../components/state/board.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { leavingCost, liveRate, secondsTo, slowPatchAt, stepCost } from '../../../systems/queries/movement.ts'
import { lowestBit } from '../../../systems/rules/bits.ts'
import { waysBelow } from '../../../systems/rules/grid.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { canEverStep, findDetour } from './detour.ts'
import { type FlowField, UNREACHED } from './flow-field.ts'

/** The free neighbour that is lowest in the field, if any is lower than `from`. */
export function stepDown({ board }: World, { values }: FlowField, from: number): number {
  let best = NO_CELL
  let lowest = values[from]
  const first = board.lane[from]
  for (let lower = waysBelow(board, values, from, lowest); lower !== 0; lower &= lower - 1) {
    const to = from + board.around[first + lowestBit(lower)]
    if (values[to] >= lowest || board.occupant[to] !== NOBODY) continue
    best = to
    lowest = values[to]
  }
  return best
}

/** The furthest cell that `seconds` pay for, on the search's way to `cell`. */
export function towards(world: World, cell: number, seconds: number): number {
  const { previous } = world.scratch.search
  let stop = cell
  while (previous[stop] !== NO_CELL) {
    if (world.board.occupant[stop] === NOBODY && secondsTo(world, stop) <= seconds) break
    stop = previous[stop]
  }
  return stop
}

/** Goes down the field from `start` for as long as `seconds` last, and notes an obstacle that stops it for good. */
function descendField(world: World, field: FlowField, unit: number, start: number, seconds: number): number {
  const budget = (seconds + EPSILON / 2) * liveRate(world, unit)
  const movementType = world.unit.movementType[unit]
  let cell = start
  let cost = 0
  for (let next = stepDown(world, field, cell); next !== NO_CELL; next = stepDown(world, field, cell)) {
    const step = stepCost(world, movementType, next, leavingCost(world, unit, cell))
    if ((step > budget || slowPatchAt(world, next) !== 0) && !canEverStep(world, unit, cell, next)) {
      world.ai.obstacle[unit] = next
      break
    }
    cost += step
    if (cost > budget) break
    cell = next
  }
  return cell
}

function takeDetour(world: World, field: FlowField, unit: number, seconds: number): number {
  const { route } = world.scratch
  const end = route.cells[route.length - 1]
  const left = seconds - secondsTo(world, end)
  return left > 0 ? descendField(world, field, unit, end, left) : towards(world, end, seconds)
}

/** The cell that `seconds` of walking down the field bring the unit to; its own if it can't go on. */
export function marchDown(world: World, field: FlowField, unit: number, seconds: number): number {
  const home = world.unit.cell[unit]
  if (field.valueAt(home) >= UNREACHED) return home
  if (findDetour(world, field, unit)) return takeDetour(world, field, unit, seconds)
  const known = world.ai.obstacle[unit]
  const cell = descendField(world, field, unit, home, seconds)
  const isNew = world.ai.obstacle[unit] !== known
  return isNew && findDetour(world, field, unit) ? takeDetour(world, field, unit, seconds) : cell
}
