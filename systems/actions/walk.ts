import { type Pending, Work } from '../../components/pending.ts'
import { Family } from '../../components/stickies.ts'
import { NOBODY } from '../../components/unit.ts'
import type { World } from '../../components/world.ts'
import { partEngagements, syncEngagements } from '../engagements/engagements.ts'
import {
  addStepCost,
  familyOf,
  hasPatches,
  heldPatch,
  liveRate,
  stickyPatchAt,
  walkingSeconds,
} from '../queries/movement.ts'
import { coordinatesOfAll, idOf, placeOf } from '../queries/names.ts'
import { coordinatesOf } from '../rules/grid.ts'
import { roundUp } from '../rules/rounding.ts'
import { emit, heard } from '../state/emit.ts'
import { occupy, vacate } from '../state/occupancy.ts'
import { refreshRate, setRate } from '../state/rate.ts'
import { sampleSticky } from '../state/stickies.ts'

function crossesSticky(world: World): boolean {
  const { route } = world.scratch
  if (!hasPatches(world)) return false
  for (let i = 0; i < route.length; i++) if (stickyPatchAt(world, route.cells[i]) !== 0) return true
  return false
}

/** Times the route step by step as its stickies take hold, and cuts it at the last free cell that the unit can pay for. */
function paceRoute(world: World, action: Pending): void {
  const { route } = world.scratch
  const { unit } = action
  const budget = walkingSeconds(
    world,
    world.unit.remain[unit] - action.seconds,
    world.unit.energy[unit] - action.energy,
  )
  let haste = heldPatch(world, unit, Family.Haste)
  let slow = heldPatch(world, unit, Family.Slow)
  let from = world.unit.cell[unit]
  let seconds = 0
  let paidFor = 0
  action.walked = 0
  for (let i = 0; i < route.length; i++) {
    const to = route.cells[i]
    const patch = stickyPatchAt(world, to)
    if (patch !== 0 && familyOf(world, patch) === Family.Haste) haste = patch
    else if (patch !== 0) slow = patch
    if (patch !== 0) setRate(world, unit, haste, slow)
    route.cost = 0
    addStepCost(world, unit, from, to)
    seconds += route.cost / liveRate(world, unit)
    if (roundUp(seconds) > budget) break
    from = to
    if (world.board.occupant[to] !== NOBODY) continue
    paidFor = i + 1
    action.walked = roundUp(seconds)
  }
  route.length = paidFor
  refreshRate(world, unit)
}

function tellWalk(world: World, action: Pending): void {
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

/** Walks the route that the precheck left in scratch. It happens all at once, so no cell stays reserved. */
export function walk(world: World, action: Pending): void {
  const { route } = world.scratch
  const { unit } = action
  const { timeline } = world.rules
  const sticky = crossesSticky(world)
  action.walked = action.quotedWalk
  if (sticky) paceRoute(world, action)
  if (route.length === 0) return
  if (heard(world)) tellWalk(world, action)
  if (sticky || timeline) {
    for (let i = 0; i < route.length; i++) {
      if (sticky) sampleSticky(world, unit, route.cells[i])
      if (timeline) partEngagements(world, unit, route.cells[i])
    }
  }
  vacate(world, unit)
  occupy(world, unit, route.cells[route.length - 1])
  if (timeline) syncEngagements(world, unit)
}
