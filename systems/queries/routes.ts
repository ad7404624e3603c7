// One search serves routes, movement ranges and the AI: start it, then take cells from it, cheapest first.

import { MOST_MOVEMENT_TYPES } from '../../components/rules/definitions.ts'
import type { Search } from '../../components/scratch/scratch.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { lowestBit } from '../rules/bits.ts'
import { distance, waysToward } from '../rules/grid.ts'
import { EPSILON } from '../rules/rounding.ts'
import { sees } from './line-of-sight.ts'
import { canMove, hasPatches, leavingCost, liveRate, longestWalk, rateAcross } from './movement.ts'
import { popCell, pushCell } from './search-heap.ts'
import { findStraightRoute } from './straight-route.ts'

/** As `seconds`: however long it takes. */
export const NO_LIMIT = -1

/** Of equally cheap routes, follows one to its end before trying the others. */
const DEPTH_FIRST = 1 + 1e-7
const LAST_STAMP = 2 ** 30

/** From here on the search looks no further than its unit can walk in `seconds`. */
export function limitSearch(world: World, seconds: number): void {
  const { search } = world.scratch
  if (!canMove(world, search.unit)) search.budget = -1
  else search.budget = seconds === NO_LIMIT ? Number.MAX_VALUE : (seconds + EPSILON / 2) * liveRate(world, search.unit)
}

/** Starts a search of where `unit` can walk in `seconds`. Its first cell is the one that the unit stands on. */
export function startSearch(world: World, unit: number, seconds: number): void {
  const { search } = world.scratch
  if (search.current >= LAST_STAMP) {
    search.stamp.fill(0)
    search.current = 0
  }
  const start = world.unit.cell[unit]
  search.current += 2
  search.unit = unit
  search.goal = NO_CELL
  search.last = NO_CELL
  search.greed = DEPTH_FIRST
  search.ghost = false
  search.stepSeconds = 0
  search.dearestStep = Infinity
  limitSearch(world, seconds)
  search.stamp[start] = search.current
  search.cost[start] = 0
  search.entry[start] = 0
  search.heapSize = 1
  search.heapCells[0] = start
  search.heapKeys[0] = 0
}

/** As `startSearch`, for a way that may last several windows: it takes no step that a whole window can't pay for. */
export function startLongSearch(world: World, unit: number, seconds: number): void {
  startSearch(world, unit, seconds)
  const { search } = world.scratch
  search.stepSeconds = longestWalk(world, unit)
  if (search.stepSeconds > 0)
    search.dearestStep = (search.stepSeconds + EPSILON / 2) * rateAcross(world, unit, NO_CELL, NO_CELL)
}

/** The next cell that the unit could stop on, or `NO_CELL` when there is none. Its cost is in `search.cost`. */
export function nextCell(world: World): number {
  const { search } = world.scratch
  const closed = search.current + 1
  for (;;) {
    // Widening from a cell waits until another is asked for: most searches end on an early one.
    if (search.last !== NO_CELL) widen(world, search.last)
    search.last = NO_CELL
    if (search.heapSize === 0) return NO_CELL
    const cell = popCell(search)
    if (search.stamp[cell] === closed) continue
    search.stamp[cell] = closed
    search.last = cell
    const occupant = world.board.occupant[cell]
    if (occupant === NOBODY || occupant === search.unit) return cell
  }
}

/** Lets no route go on from the cell that the search gave last. */
export function goNoFurther(world: World): void {
  world.scratch.search.last = NO_CELL
}

/** 1 if the search has yet to find `cell`, or is not done with it and found it at more than `least`; else 0. */
function mayImprove({ stamp, cost, current }: Search, cell: number, least: number): number {
  return +(stamp[cell] < current) | (+(stamp[cell] === current) & +(cost[cell] > least))
}

function widen(world: World, from: number): void {
  const { board, rules } = world
  const { search } = world.scratch
  const { unit, goal, current, stamp, cost, budget } = search
  const { around, terrain, patch } = board
  const movementType = world.unit.movementType[unit]
  const leaving = leavingCost(world, unit, from)
  const cheapest = rules.cheapestStep[movementType]
  const patched = hasPatches(world)
  const sofar = cost[from]
  if (sofar + cheapest + (patched ? 0 : leaving) > budget) return
  const leavesPatch = patched && patch[from] !== 0
  const first = board.lane[from]
  const least = sofar + cheapest
  // Gathered without a branch, since no processor can predict which are new, or were found by a dearer way.
  let ways =
    mayImprove(search, from + around[first], least) |
    (mayImprove(search, from + around[first + 1], least) << 1) |
    (mayImprove(search, from + around[first + 2], least) << 2) |
    (mayImprove(search, from + around[first + 3], least) << 3)
  if (board.sides === 6)
    ways |=
      (mayImprove(search, from + around[first + 4], least) << 4) |
      (mayImprove(search, from + around[first + 5], least) << 5)
  const { hex, q, r } = board
  const away = goal === NO_CELL ? 0 : distance(board, from, goal) - search.slack
  // With no cost to spare, only a step that comes nearer can arrive.
  if (away > 0 && least + away * cheapest > budget) ways &= waysToward(hex, q[goal] - q[from], r[goal] - r[from])
  for (; ways !== 0; ways &= ways - 1) {
    const way = first + lowestBit(ways)
    const to = from + around[way]
    const state = stamp[to]
    // As `stepCost`, which is too slow to call here.
    let step = rules.moveCost[terrain[to] * MOST_MOVEMENT_TYPES + movementType] + leaving
    const entersPatch = patched && patch[to] !== 0
    if (entersPatch) step /= rules.patchStep[patch[to]]
    const total = sofar + step
    if (total > budget || (state === current && cost[to] <= total)) continue
    const occupant = board.occupant[to]
    if (occupant !== NOBODY && !mayCross(world, unit, occupant)) continue
    const ahead = goal === NO_CELL ? 0 : Math.max(0, distance(board, to, goal) - search.slack) * cheapest
    if (total + ahead > budget) continue
    if (leavesPatch || entersPatch) {
      const { stepSeconds } = search
      if (stepSeconds > 0 && step > (stepSeconds + EPSILON / 2) * rateAcross(world, unit, from, to)) continue
    } else if (step > search.dearestStep) continue
    stamp[to] = current
    cost[to] = total
    search.entry[to] = way + 1
    search.heapKeys[search.heapSize] = total + ahead * search.greed
    pushCell(search, to)
  }
}

function mayCross(world: World, unit: number, occupant: number): boolean {
  if (world.scratch.search.ghost) return true
  return world.rules.tuning.passThroughFriends && world.unit.side[occupant] === world.unit.side[unit]
}

/** On the way to a cell that the search has given, other than its start. */
export function cellBefore({ board, scratch }: World, cell: number): number {
  return cell - board.around[scratch.search.entry[cell] - 1]
}

/** Puts the way to a cell that the search has given into `scratch.route`. */
export function traceRoute(world: World, end: number): void {
  const { search, route } = world.scratch
  world.inbox.checked = false
  let length = 0
  for (let cell = end; search.entry[cell] !== 0; cell = cellBefore(world, cell)) length++
  route.reserve(length)
  route.length = length
  route.cost = search.cost[end]
  route.patches = 0
  for (let cell = end; length > 0; cell = cellBefore(world, cell)) {
    route.cells[--length] = cell
    if (hasPatches(world)) route.patches |= world.board.patch[cell]
  }
}

/**
 * Carries a started search on to its cheapest cell from `min` to `max` away from `goal`, and traces the route there.
 * If `sighted`, the cell also has a line of sight to `goal`.
 */
export function steerTo(world: World, goal: number, min: number, max: number, sighted: boolean = false): boolean {
  const { search } = world.scratch
  search.goal = goal
  search.slack = max
  for (let cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world)) {
    const away = distance(world.board, cell, goal)
    if (away < min || away > max || (sighted && !sees(world, cell, goal))) continue
    traceRoute(world, cell)
    return true
  }
  return false
}

/** Finds the cheapest route, within `seconds`, to such a cell as `steerTo` looks for. */
export function findRoute(
  world: World,
  unit: number,
  goal: number,
  min: number,
  max: number,
  seconds: number,
  sighted: boolean = false,
): boolean {
  const { search, route } = world.scratch
  if (findStraightRoute(world, unit, goal, max) && (!sighted || sees(world, route.cells[route.length - 1], goal))) {
    search.unit = unit
    limitSearch(world, seconds)
    return route.cost <= search.budget
  }
  startSearch(world, unit, seconds)
  return steerTo(world, goal, min, max, sighted)
}

/** The first unit on the route that `unit` would take to `goal` if it could walk through others, or `NOBODY`. */
export function blockerOf(world: World, unit: number, goal: number): number {
  const { search, route } = world.scratch
  if (world.board.occupant[goal] !== NOBODY) return world.board.occupant[goal]
  startSearch(world, unit, NO_LIMIT)
  search.ghost = true
  if (!steerTo(world, goal, 0, 0)) return NOBODY
  search.ghost = false
  for (let i = 0; i < route.length; i++) {
    const occupant = world.board.occupant[route.cells[i]]
    if (occupant !== NOBODY && !mayCross(world, unit, occupant)) return occupant
  }
  return NOBODY
}
