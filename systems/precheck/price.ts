import { Status } from '../../components/definitions/vocabulary.ts'
import type { Work } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import type { Reason } from '../protocol/refusals.ts'
import { openWindowOf } from '../queries/decision.ts'
import { hasPatches, routeSeconds, walkingSeconds } from '../queries/movement.ts'
import { stepsTaken } from '../queries/pace.ts'
import { findRoute, NO_LIMIT } from '../queries/routes.ts'
import { isCharging } from '../queries/units.ts'
import { attackEnergyAfter } from '../rules/time.ts'

/** Starts the quote for an action with no walk. */
export function quoteAction(world: World, work: Work, slot: number, seconds: number, energy: number, sp: number): void {
  const { quote, route } = world.scratch
  world.inbox.checked = false
  quote.work = work
  quote.slot = slot
  quote.seconds = seconds
  quote.energy = energy
  quote.sp = sp
  quote.target = quote.cell = quote.walkSeconds = route.length = 0
}

/** The energy that the next attack, item or staff of the open window costs. */
export function attackEnergy(world: World): number {
  return attackEnergyAfter(openWindowOf(world)?.attacks ?? 0, world.rules.tuning)
}

export function isBarred(world: World, bit: number): boolean {
  return ((openWindowOf(world)?.barred ?? 0) & bit) !== 0
}

export function checkAble(world: World, unit: number): Reason | null {
  if (world.unit.statuses[unit] & Status.Disabled) return 'cannot_act'
  return isCharging(world, unit) ? 'charging' : null
}

/** Whether `unit` can pay the quote, walk included. */
export function checkPrice(world: World, unit: number, secondsLeft: number): Reason | null {
  const { seconds, energy, sp, walkSeconds } = world.scratch.quote
  if (seconds + walkSeconds > secondsLeft) return 'insufficient_time'
  if (energy + walkSeconds * world.rules.tuning.moveEnergyPerSecond > world.unit.energy[unit])
    return 'insufficient_energy'
  return sp > 0 && sp > world.unit.sp[unit] ? 'insufficient_sp' : null
}

/** The seconds of walking that `unit` can pay for, besides the action quoted. */
export function walkBudget(world: World, unit: number): number {
  const { quote } = world.scratch
  return walkingSeconds(world, world.unit.remain[unit] - quote.seconds, world.unit.energy[unit] - quote.energy)
}

/** As `checkPrice`, for a quote with a walk, which a slow patch must not stop before it has got anywhere. */
export function checkWalk(world: World, unit: number): Reason | null {
  const unaffordable = checkPrice(world, unit, world.unit.remain[unit])
  if (unaffordable !== null || !hasPatches(world)) return unaffordable
  return stepsTaken(world, unit, walkBudget(world, unit)) === 0 ? 'slowed' : null
}

/** Adds to the quote the walk that `findRoute` finds. False if there is no way at any price. */
export function quoteWalk(
  world: World,
  unit: number,
  goal: number,
  min: number,
  max: number,
  sighted: boolean = false,
): boolean {
  const { quote } = world.scratch
  const seconds = walkBudget(world, unit)
  // Only a refusal pays for the unbounded search, to tell "too far" from "no way".
  if (
    !findRoute(world, unit, goal, min, max, seconds, sighted) &&
    !findRoute(world, unit, goal, min, max, NO_LIMIT, sighted)
  )
    return false
  quote.walkSeconds = routeSeconds(world, unit)
  return true
}
