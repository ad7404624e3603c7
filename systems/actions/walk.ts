import { type Pending, Work } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { enterRoute } from '../effects/events.ts'
import { stopAtWatch } from '../effects/watch.ts'
import { partEngagements, syncEngagements } from '../engagements/engagements.ts'
import { meetUnseen } from '../fog/ambush.ts'
import { updateAfterWalk } from '../fog/update.ts'
import { hasPatches, walkingSeconds } from '../queries/movement.ts'
import { coordinatesOfAll, idField, idOf, placeOf } from '../queries/names.ts'
import { crossesSticky, paceRoute } from '../queries/pace.ts'
import { coordinatesOf } from '../rules/grid.ts'
import { countEvent, emit } from '../state/emit.ts'
import { occupy, vacate } from '../state/occupancy.ts'
import { sampleSticky } from '../state/stickies.ts'
import { voidedBy } from './cancel.ts'
import { windowUnder } from './steps.ts'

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
  if (world.fog?.hides) updateAfterWalk(world, world.fog, unit)
}

/** An approach that a foe has stopped costs its walk alone, as if the attack had never been ordered. */
function stopForFoe(world: World, action: Pending): void {
  const window = windowUnder(world, action)
  // The AI would take the walk for done, and go no further in this window.
  world.ai.mark[action.unit] = world.ai.walkedAt[action.unit] = 0
  if (action.work === Work.Move || voidedBy(world, action) === null) return
  action.energy = 0
  if (window !== null) window.attacks--
}

/**
 * Pays step by step. Haste on the way saves time, and a slow may stop the unit short of the route's end. That end is
 * `goal`, unless the route has been cut where `foe` stops it.
 */
function walkInSteps(world: World, action: Pending, goal: number, foe: number): void {
  const { route } = world.scratch
  const { unit } = action
  const { remain, energy, cell } = world.unit
  const pace = paceRoute(
    world,
    unit,
    walkingSeconds(world, remain[unit] - action.seconds, energy[unit] - action.energy),
  )
  const by = pace.steps === route.length ? foe : NOBODY
  route.length = pace.steps
  action.walked = pace.seconds
  if (pace.steps > 0) takeSteps(world, action, hasPatches(world))
  if (by !== NOBODY) stopForFoe(world, action)
  if (cell[unit] === goal || !countEvent(world)) return
  emit(world, {
    type: 'cutShort',
    unit: idOf(world, unit),
    at: placeOf(world, unit),
    goal: coordinatesOf(world.board, goal),
    ...idField(world, 'by', by),
  })
}

/** Walks the route that the action's precheck has just found. It happens all at once, so no cell stays reserved. */
export function walk(world: World, action: Pending): void {
  const { route } = world.scratch
  const goal = route.cells[route.length - 1]
  const unseen = world.fog?.hides ? meetUnseen(world, world.fog, action.unit) : NOBODY
  const foe = (world.rules.watchRange > 0 ? stopAtWatch(world, action.unit) : NOBODY) || unseen
  action.walked = action.quotedWalk
  if (foe !== NOBODY || crossesSticky(world)) walkInSteps(world, action, goal, foe)
  else takeSteps(world, action, false)
  if (world.rules.chapter !== null) enterRoute(world, world.rules.chapter, action.unit, world.scratch.route)
}
