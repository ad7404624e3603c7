// Ways that lead through friends, who can be asked to step aside.
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { leavingCost, stepCost } from '../../../systems/queries/movement.ts'
import { NO_LIMIT, startSearch, traceRoute } from '../../../systems/queries/routes.ts'
import { popCell, pushCell } from '../../../systems/queries/search-heap.ts'
import { mayEnter } from '../orders.ts'
import { canEverStep, DETOUR_CELLS } from './detour.ts'
import { routeCells } from './legs.ts'

/**
 * The cheapest way for `unit`, by steps that it can pay for and within its orders, to a cell that `isEnd` accepts.
 * `tollOf` is what it costs to pass a unit: Infinity if it won't budge. Empty if it is there already, null if there is none.
 */
export function findWayThrough(
  world: World,
  unit: number,
  isEnd: (cell: number) => boolean,
  tollOf: (other: number) => number,
): number[] | null {
  const { board } = world
  const { search } = world.scratch
  startSearch(world, unit, NO_LIMIT)
  const { current, stamp, cost } = search
  for (let seen = 0; search.heapSize > 0 && seen < DETOUR_CELLS; ) {
    const from = popCell(search)
    if (stamp[from] > current) continue
    stamp[from] = current + 1
    seen++
    if (isEnd(from)) {
      traceRoute(world, from)
      return routeCells(world)
    }
    for (let k = board.lane[from], end = k + board.sides; k < end; k++) {
      const to = from + board.around[k]
      if (stamp[to] > current || !canEverStep(world, unit, from, to) || !mayEnter(world, unit, to)) continue
      const toll = board.occupant[to] === NOBODY ? 0 : tollOf(board.occupant[to])
      const total =
        cost[from] + toll + stepCost(world, world.unit.movementType[unit], to, leavingCost(world, unit, from))
      if (total === Infinity || (stamp[to] === current && cost[to] <= total)) continue
      stamp[to] = current
      cost[to] = search.heapKeys[search.heapSize] = total
      search.entry[to] = k + 1
      pushCell(search, to)
    }
  }
  return null
}
