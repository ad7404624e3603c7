// An escort with nothing to do gets off the goal, and out of the doorway that a runner has to pass.

import { Side } from '../../../components/definitions/vocabulary.ts'
import type { IdList } from '../../../components/scratch/scratch.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import type { World } from '../../../components/world.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import type { FlowField } from '../navigation/flow-field.ts'
import { REACH, reachFor } from '../navigation/reach.ts'
import { isOnGoal } from '../worth/judge.ts'
import { Role } from '../worth/roles.ts'
import { scoreAt } from './footing.ts'
import { HOPELESS, type Outlook } from './outlook.ts'
import { settle } from './travel.ts'

/** How much of a runner's way is kept clear. */
const MOST_STEPS = 24

/** Fills `way` with the cells that lead down the field from `start`, whoever stands on them. */
function traceWay({ board }: World, field: FlowField, start: number, way: IdList): void {
  way.length = 0
  for (let cell = start; way.length < MOST_STEPS; way.push(cell)) {
    let next = NO_CELL
    let lowest = field.valueAt(cell)
    for (let k = board.lane[cell], end = k + board.sides; k < end; k++) {
      const value = field.values[cell + board.around[k]]
      if (value >= lowest) continue
      next = cell + board.around[k]
      lowest = value
    }
    if (next === NO_CELL) return
    cell = next
  }
}

function placeOn(way: IdList, cell: number): number {
  for (let i = 0; i < way.length; i++) if (way.ids[i] === cell) return i
  return -1
}

/** A cell off the way if there is one, and otherwise the furthest along it. */
function stepAside(world: World, outlook: Outlook, way: IdList): number {
  let best = outlook.here
  let most = HOPELESS
  for (let place = 0, length = reachFor(world, outlook.seconds); place < length; place++) {
    const cell = REACH.cells[place]
    const along = placeOn(way, cell)
    // In a dead end the goal itself is no use: its safety rules it out.
    const score = scoreAt(world, outlook, place, (along < 0 ? MOST_STEPS : along) * outlook.attackPower * 10, most)
    if (score <= most) continue
    best = cell
    most = score
  }
  return best
}

export function makeWay(world: World, outlook: Outlook): number {
  const { roles, here, aims: way } = outlook
  if (isOnGoal(world, outlook.unit)) return settle(world, outlook, here, 0)
  if (world.rules.tuning.passThroughFriends || countBeside(world, here, Side.Enemy) > 0) return here
  const friends = outlook.friends.look(world)
  for (let i = 0; i < friends.length; i++) {
    const runner = friends.ids[i]
    const field = roles[runner] & Role.Runner ? outlook.beacons.goalOf(runner, false) : null
    if (field === null) continue
    traceWay(world, field, world.unit.cell[runner], way)
    if (placeOn(way, here) >= 0) return stepAside(world, outlook, way)
  }
  return here
}
