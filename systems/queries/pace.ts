// How the route in scratch really goes. Its quote knows nothing of the stickies that a unit picks up on the way.
import { FRACTION } from '../../components/definitions/fraction.ts'
import { Family } from '../../components/state/stickies.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { roundUp } from '../rules/rounding.ts'
import {
  familyOf,
  heldPatch,
  leavingCost,
  liveRate,
  rateAcross,
  rateWith,
  slowPatchAt,
  stepCost,
  stickyPatchAt,
} from './movement.ts'
import { cellBefore } from './routes.ts'

/** The part of a route that gets walked. */
export interface Pace {
  steps: number
  seconds: number
}

/** Reused, so that pacing allocates nothing. */
const pace: Pace = { steps: 0, seconds: 0 }

/** The walk so far. Its fractions stay in fields, since V8 boxes one that is passed to a call that it doesn't inline. */
const walk: { seconds: number; rate: number } = { seconds: FRACTION, rate: FRACTION }

function setRate(world: World, unit: number, haste: number, slow: number): void {
  walk.rate = rateWith(world, unit, haste, slow)
}

function addStep(world: World, unit: number, from: number, to: number): void {
  walk.seconds += stepCost(world, world.unit.movementType[unit], to, leavingCost(world, unit, from)) / walk.rate
}

export function crossesSticky(world: World): boolean {
  return world.scratch.route.patches !== 0 && hasStickyStep(world)
}

function hasStickyStep(world: World): boolean {
  const { route } = world.scratch
  for (let i = 0; i < route.length; i++) if (stickyPatchAt(world, route.cells[i]) !== 0) return true
  return false
}

/**
 * Times the route step by step as its stickies take hold, up to the last free cell that `budget` seconds pay for.
 * The next call overwrites the answer.
 */
export function paceRoute(world: World, unit: number, budget: number): Readonly<Pace> {
  const { route } = world.scratch
  pace.steps = pace.seconds = 0
  let haste = heldPatch(world, unit, Family.Haste)
  let slow = heldPatch(world, unit, Family.Slow)
  let from = world.unit.cell[unit]
  walk.seconds = 0
  for (let i = 0; i < route.length; i++) {
    const to = route.cells[i]
    const patch = stickyPatchAt(world, to)
    if (patch !== 0 && familyOf(world, patch) === Family.Haste) haste = patch
    else if (patch !== 0) slow = patch
    setRate(world, unit, haste, slow)
    addStep(world, unit, from, to)
    const seconds = roundUp(walk.seconds)
    if (seconds > budget) break
    from = to
    if (world.board.occupant[to] !== NOBODY) continue
    pace.steps = i + 1
    pace.seconds = seconds
  }
  return pace
}

/** How many steps the unit gets along a route whose quote it can pay out of `budget` seconds. */
export function stepsTaken(world: World, unit: number, budget: number): number {
  return crossesSticky(world) ? paceRoute(world, unit, budget).steps : world.scratch.route.length
}

/** The seconds of a walk whose last step, from one cost to another, is onto a slow patch. */
export function secondsOnto(
  world: World,
  unit: number,
  from: number,
  to: number,
  before: number,
  after: number,
): number {
  return roundUp(before / liveRate(world, unit) + (after - before) / rateAcross(world, unit, from, to))
}

/** Whether the slow patch on a cell that the search has given makes the step onto it too slow for `budget` seconds. */
export function isSlowedShortOf(world: World, cell: number, budget: number): boolean {
  const { unit, cost } = world.scratch.search
  if (slowPatchAt(world, cell) === 0 || cell === world.unit.cell[unit]) return false
  const from = cellBefore(world, cell)
  return secondsOnto(world, unit, from, cell, cost[from], cost[cell]) > budget
}
