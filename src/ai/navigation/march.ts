import { type Board, NO_CELL } from '../../../components/state/board.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import {
  isControlled,
  leavingCost,
  liveRate,
  secondsTo,
  slowPatchAt,
  stepCost,
} from '../../../systems/queries/movement.ts'
import { cellBefore } from '../../../systems/queries/routes.ts'
import { lesser } from '../../../systems/rules/bits.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { canEverStep, findDetour } from './detour.ts'
import { type FlowField, UNREACHED } from './flow-field.ts'

/** Below 0 if the neighbour in that direction is free and lower than `level`: the lower, the less, and then by direction. */
function rankOfStep(board: Board, values: Int32Array, from: number, first: number, way: number, level: number): number {
  const to = from + board.around[first + way]
  const rise = (values[to] - level) | 0
  return ((rise << 3) | way) & ((rise & (board.occupant[to] - 1)) >> 31)
}

/**
 * The free neighbour that is lowest in the field, if any is lower than `from`. It has no branch for a processor to guess
 * at, and is spelt out since a loop this short spends half its time on itself.
 */
export function stepDown({ board }: World, { values }: FlowField, from: number): number {
  const level = values[from]
  const first = board.lane[from]
  let best = lesser(
    lesser(rankOfStep(board, values, from, first, 0, level), rankOfStep(board, values, from, first, 1, level)),
    lesser(rankOfStep(board, values, from, first, 2, level), rankOfStep(board, values, from, first, 3, level)),
  )
  if (board.sides === 6) {
    best = lesser(best, rankOfStep(board, values, from, first, 4, level))
    best = lesser(best, rankOfStep(board, values, from, first, 5, level))
  }
  return best < 0 ? from + board.around[first + (best & 7)] : NO_CELL
}

/** The furthest cell that `seconds` pay for, on the search's way to `cell`. */
export function towards(world: World, cell: number, seconds: number): number {
  const { entry } = world.scratch.search
  let stop = cell
  while (entry[stop] !== 0) {
    if (world.board.occupant[stop] === NOBODY && secondsTo(world, stop) <= seconds) break
    stop = cellBefore(world, stop)
  }
  return stop
}

/** Goes down the field from `start` for as long as `seconds` last, and notes an obstacle that stops it for good. */
function descendField(
  world: World,
  field: FlowField,
  unit: number,
  start: number,
  step: number,
  seconds: number,
): number {
  const budget = (seconds + EPSILON / 2) * liveRate(world, unit)
  const movementType = world.unit.movementType[unit]
  const isSmooth = field.movementType === movementType && field.dearestStep <= budget
  let cell = start
  let cost = 0
  for (let next = step; next !== NO_CELL; next = stepDown(world, field, cell)) {
    const price = stepCost(world, movementType, next, leavingCost(world, unit, cell))
    if ((price > budget || slowPatchAt(world, next) !== 0) && !canEverStep(world, unit, cell, next)) {
      world.ai.obstacle[unit] = next
      break
    }
    cost += price
    if (cost > budget) break
    cell = next
    // Only an obstacle would be worth looking one step further for.
    const spent = cost + world.rules.cheapestStep[movementType] > budget
    if (spent && isSmooth && !isControlled(world, unit, cell)) break
  }
  return cell
}

function takeDetour(world: World, field: FlowField, unit: number, seconds: number): number {
  const { route } = world.scratch
  const end = route.cells[route.length - 1]
  const left = seconds - secondsTo(world, end)
  return left > 0
    ? descendField(world, field, unit, end, stepDown(world, field, end), left)
    : towards(world, end, seconds)
}

/** As `marchDown`, for a unit that the field reaches, and whose first step down it is known. */
export function marchFrom(world: World, field: FlowField, unit: number, step: number, seconds: number): number {
  const { obstacle } = world.ai
  if (obstacle[unit] !== NO_CELL && findDetour(world, field, unit)) return takeDetour(world, field, unit, seconds)
  const known = obstacle[unit]
  const cell = descendField(world, field, unit, world.unit.cell[unit], step, seconds)
  return obstacle[unit] !== known && findDetour(world, field, unit) ? takeDetour(world, field, unit, seconds) : cell
}

/** The cell that `seconds` of walking down the field bring the unit to; its own if it can't go on. */
export function marchDown(world: World, field: FlowField, unit: number, seconds: number): number {
  const home = world.unit.cell[unit]
  return field.valueAt(home) >= UNREACHED ? home : marchFrom(world, field, unit, stepDown(world, field, home), seconds)
}
