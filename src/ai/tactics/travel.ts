// Ways of choosing where to walk when there is nothing to do on arrival. Each returns a cell: the unit's own to stay.
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { secondsTo, terrainCost } from '../../../systems/queries/movement.ts'
import { startLongSearch, steerTo } from '../../../systems/queries/routes.ts'
import { findDetour } from '../navigation/detour.ts'
import { type FlowField, UNREACHED } from '../navigation/flow-field.ts'
import { marchDown } from '../navigation/march.ts'
import { distanceFromPlace, REACH, reachFor } from '../navigation/reach.ts'
import { points } from '../worth/judge.ts'
import {
  comfortAt,
  comfortOf,
  isWithinLeash,
  safetyAt,
  safetyOf,
  scoreAt,
  stepsGained,
  walkingPrice,
} from './footing.ts'
import { HOPELESS, type Outlook } from './outlook.ts'

/** What a step on its way is worth to a unit, in punches. It is more than any cover, so that it doesn't dawdle in a wood. */
const STEP = 0.3
/** What each cell between a unit and its anchor costs, in punches. */
const PULL = 0.04
/** A route to a unit is looked for as far as this many windows of walking. */
const WINDOWS_AHEAD = 3
/** The search takes the way ahead to cost this many times its least. It finds a fair way, in a third of the cells. */
const GREED = 3

/** Whether any cell will do as well as any other, as long as it is on the way. */
export function canTakeAnyRoute(outlook: Outlook): boolean {
  return outlook.leash < 0 && outlook.hazards.count === 0 && !outlook.wary && outlook.shelter.shooters.length === 0
}

/** The best cell to stand on, preferring those within `slack` of `anchor`. */
export function settle(world: World, outlook: Outlook, anchor: number, slack: number): number {
  const pull = points(outlook.attackPower * PULL * (slack > 0 ? 3 : 1))
  const { cells } = REACH
  let best = 0
  let most = HOPELESS
  for (let place = 0, length = reachFor(world, outlook.seconds); place < length; place++) {
    const stray = Math.max(0, distanceFromPlace(world, place, anchor) - slack)
    const score = scoreAt(world, outlook, place, 0 - pull * stray, most)
    if (score <= most) continue
    best = place
    most = score
  }
  return cells[best]
}

/** How high in the field it stands. The field takes one that stood still for a crowd, which it is not to itself. */
function levelOf(world: World, { unit, here }: Outlook, field: FlowField): number {
  const { board } = world
  const step = Math.ceil(terrainCost(world, world.unit.movementType[unit], board.terrain[here]))
  let level = field.valueAt(here)
  for (let k = board.lane[here], end = k + board.sides; k < end; k++)
    level = Math.min(level, field.values[here + board.around[k]] + step)
  return level | 0
}

/** Follows a flow field until it is within `enough` of a source. */
export function descend(world: World, outlook: Outlook, field: FlowField, enough: number): number {
  const { unit, here } = outlook
  if (field.valueAt(here) > enough) {
    const cell = marchDown(world, field, unit, outlook.seconds)
    const far = canTakeAnyRoute(outlook) && field.valueAt(here) > enough + outlook.stride
    if (far && (cell !== here || field.valueAt(here) >= UNREACHED)) return cell
    if (findDetour(world, field, unit)) return followWay(world, outlook)
  }
  const step = points(outlook.attackPower * STEP)
  const level = Math.max(levelOf(world, outlook, field), enough)
  const { cells } = REACH
  let best = 0
  let most = scoreAt(world, outlook, 0, 0, HOPELESS)
  // The furthest first, since the best is likely to be among them, and spares weighing the rest.
  for (let place = reachFor(world, outlook.seconds) - 1; place > 0; place--) {
    const score = scoreAt(world, outlook, place, step * stepsGained(field, level, cells[place], enough), most)
    if (score <= most) continue
    best = place
    most = score
  }
  return cells[best]
}

/** Whether there is a short way to such a cell as `steerTo` looks for. It is left in `scratch.route`. */
export function findWay(
  world: World,
  { unit }: Outlook,
  goal: number,
  min: number,
  max: number,
  sighted: boolean = false,
): boolean {
  startLongSearch(world, unit, WINDOWS_AHEAD * Math.max(1, world.unit.turnTime[unit]))
  world.scratch.search.greed = GREED
  return steerTo(world, goal, min, max, sighted)
}

/** Walks as far as is wise along the way that `findWay` found. */
export function followWay(world: World, outlook: Outlook): number {
  const { route } = world.scratch
  const step = points(outlook.attackPower * STEP)
  let best = outlook.here
  let most = safetyAt(world, outlook, 0) + comfortAt(world, outlook, 0)
  for (let i = 0; i < route.length; i++) {
    const cell = route.cells[i]
    const walk = secondsTo(world, cell)
    if (walk > outlook.seconds || !isWithinLeash(world, outlook, cell)) break
    if (world.board.occupant[cell] !== NOBODY) continue
    const score =
      safetyOf(world, outlook, cell) + comfortOf(world, outlook, cell) - walkingPrice(outlook, walk) + step * (i + 1)
    if (score <= most) continue
    best = cell
    most = score
  }
  // Every cell of the way may lie under a hazard.
  const exposed = outlook.hazards.harmAt(world, outlook.unit, best) > 0
  return exposed ? settle(world, outlook, best, 0) : best
}
