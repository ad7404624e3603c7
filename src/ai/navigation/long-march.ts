// A flow field costs the area between two armies. For a few units far apart, a route each costs only its length.
import { NO_CELL } from '../../../components/state/board.ts'
import type { World } from '../../../components/world.ts'
import { NO_LIMIT, nextCell, startLongSearch } from '../../../systems/queries/routes.ts'
import { allegianceOf, isAlive } from '../../../systems/queries/units.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { towards } from './march.ts'

/** The nearest foe is far from this many cells, and from this many for each unit in the battle. */
const FAR_CELLS = 128
const CELLS_PER_UNIT = 8
/** The search takes the way ahead to cost this many times its least, or rough ground would spread it as wide as a field. */
const GREED = 3
/** For each cell of the distance, it looks through this many before it leaves the way to the field. */
const PATIENCE = 32

function nearestFoeCell(world: World, unit: number): number {
  const { board, unit: units } = world
  const here = units.cell[unit]
  let nearest = NO_CELL
  for (const foe of world.roster.sides[1 - allegianceOf(world, unit)]) {
    if (!isAlive(world, foe) || foe === unit) continue
    if (nearest === NO_CELL || distance(board, here, units.cell[foe]) < distance(board, here, nearest))
      nearest = units.cell[foe]
  }
  return nearest
}

/** Whether the map has room for any two units to be far apart. */
export function mayMarchFar({ board, roster }: World): boolean {
  return board.width + board.height > Math.max(FAR_CELLS, CELLS_PER_UNIT * roster.count)
}

/** Where `seconds` of walking toward a foe bring the unit. `NO_CELL` unless all are far and the way is plain enough. */
export function marchFar(world: World, unit: number, seconds: number): number {
  const { board } = world
  const far = Math.max(FAR_CELLS, CELLS_PER_UNIT * world.roster.count)
  const goal = mayMarchFar(world) ? nearestFoeCell(world, unit) : NO_CELL
  const away = goal === NO_CELL ? 0 : distance(board, world.unit.cell[unit], goal)
  if (away < far) return NO_CELL
  const { search } = world.scratch
  startLongSearch(world, unit, NO_LIMIT)
  search.goal = goal
  search.slack = 0
  search.greed = GREED
  for (let left = PATIENCE * away, cell = nextCell(world); left > 0 && cell !== NO_CELL; left--, cell = nextCell(world))
    if (distance(board, cell, goal) <= 1) return towards(world, cell, seconds)
  return NO_CELL
}
