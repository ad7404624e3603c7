import { type Pending, Work } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { enterRoute } from '../effects/events.ts'
import { stopAtWatch } from '../effects/watch.ts'
import { partEngagements, syncEngagements } from '../engagements/engagements.ts'
import { walkingSeconds } from '../queries/movement.ts'
import { coordinatesOfAll, idOf, placeOf } from '../queries/names.ts'
import { crossesSticky, paceRoute } from '../queries/pace.ts'
import { coordinatesOf } from '../rules/grid.ts'
import { countEvent, emit } from '../state/emit.ts'
import { occupy, vacate } from '../state/occupancy.ts'
import { sampleSticky } from '../state/stickies.ts'

function emitWalk(world: World, action: Pending): void {
  const { route } = world.scratch
  const walk = {
    unit: idOf(world, action.unit),
    from: placeOf(world, action.unit),
    to: coordinatesOf(world.board, route.cells[route.length - 1]),
    path: coordinatesOfAll(world, route.cells, route.length),
    seconds: action.walked,
  }
  if (action.work === Work.Move) emit(world, { type: 'move', ...walk })
  else emit(world, { type: 'approach', ...walk, target: idOf(world, action.target) })
}

function takeSteps(world: World, action: Pending, sticky: boolean): void {
  const { route } = world.scratch
  const { unit } = action
  const { timeline } = world.rules
  if (countEvent(world)) emitWalk(world, action)
  if (sticky || timeline) {
    for (let i = 0; i < route.length; i++) {
      if (sticky) sampleSticky(world, unit, route.cells[i])
      if (timeline) partEngagements(world, unit, route.cells[i])
    }
  }
  world.unit.moved[unit] += route.length
  vacate(world, unit)
  occupy(world, unit, route.cells[route.length - 1])
  if (timeline) syncEngagements(world, unit)
}

/** Haste on the way saves time, and a slow may stop the unit short. `by` has already cut the route short of `goal`, if anyone. */
function walkAtPace(world: World, action: Pending, goal: number, by: number): void {
  const { route } = world.scratch
  const { unit } = action
  const { remain, energy, cell } = world.unit
  const pace = paceRoute(
    world,
    unit,
    walkingSeconds(world, remain[unit] - action.seconds, energy[unit] - action.energy),
  )
  const stopper = pace.steps === route.length ? by : NOBODY
  route.length = pace.steps
  action.walked = pace.seconds
  if (pace.steps > 0) takeSteps(world, action, true)
  if (cell[unit] === goal || !countEvent(world)) return
  emit(world, {
    type: 'cutShort',
    unit: idOf(world, unit),
    at: placeOf(world, unit),
    goal: coordinatesOf(world.board, goal),
    ...(stopper !== NOBODY && { by: idOf(world, stopper) }),
  })
}

/** Walks the route that the action's precheck has just found. It happens all at once, so no cell stays reserved. */
export function walk(world: World, action: Pending): void {
  action.walked = action.quotedWalk
  const { route } = world.scratch
  const goal = route.cells[route.length - 1]
  const by = world.rules.watchRange > 0 ? stopAtWatch(world, action.unit) : NOBODY
  if (by !== NOBODY || crossesSticky(world)) walkAtPace(world, action, goal, by)
  else takeSteps(world, action, false)
  if (world.rules.chapter !== null) enterRoute(world, world.rules.chapter, action.unit, world.scratch.route)
}
