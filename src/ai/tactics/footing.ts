// What it is worth to stand on a cell: its safety, which may outweigh an action, and its comfort, which only settles ties.

import { Side } from '../../../components/definitions/vocabulary.ts'
import type { World } from '../../../components/world.ts'
import { findRoute } from '../../../systems/queries/routes.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { clamp } from '../../../systems/rules/rounding.ts'
import type { FlowField } from '../navigation/flow-field.ts'
import { REACH, UNWEIGHED } from '../navigation/reach.ts'
import { groundWorth } from '../worth/ground-worth.ts'
import { MOST_POINTS, POINTS_PER_HP, points } from '../worth/judge.ts'
import { mayTake } from './beacons.ts'
import type { Outlook } from './outlook.ts'
import { THREATS, weighThreats } from './threats.ts'

/** Damage that is sure to land counts for more than a chance to deal it. */
const HAZARD = 2
/** What a second of walking costs, in points for each of its attack power: enough to settle a tie. */
const WALKING = 0.5
/** Steps nearer the goal count up to here, which keeps scores in range when a field leaps round a crowd. */
const MOST_STEPS = 40

export function isWithinLeash({ board }: World, { home, leash }: Outlook, cell: number): boolean {
  return leash < 0 || distance(board, home, cell) <= leash
}

/** Whether the route that a move to `cell` will take keeps within the leash. A slow patch could stop it anywhere. */
export function keepsToLeash(world: World, outlook: Outlook, cell: number): boolean {
  if (outlook.leash < 0) return true
  const { route } = world.scratch
  if (!findRoute(world, outlook.unit, cell, 0, 0, outlook.seconds)) return false
  for (let i = 0; i < route.length; i++) if (!isWithinLeash(world, outlook, route.cells[i])) return false
  return true
}

/** What facing `threat` points of damage costs. It climbs steeply from half its HP. */
export function fearOf(world: World, outlook: Outlook, threat: number): number {
  const hp = world.unit.hp[outlook.unit] * POINTS_PER_HP
  if (outlook.life === 0 || threat * 2 <= hp) return 0
  const share = threat / hp
  return points(outlook.life * outlook.attackPower * (share < 1 ? share * 2 - 1 : 1 + clamp(share - 1, 0, 4) * 0.25))
}

/** Winning outweighs everything, and standing where another has to stand is never worth it. */
function goalWorth(world: World, { unit }: Outlook, cell: number): number {
  const { goals } = world.rules.objectives
  let worth = 0
  for (let index = 0; index < goals.length && world.unit.side[unit] === Side.Player; index++) {
    if (goals[index].cell !== cell) continue
    if (mayTake(world, unit, index)) return 4 * MOST_POINTS
    worth = -MOST_POINTS
  }
  return worth
}

/** How much lower in the field `cell` is than `level`. Lower than `enough` gains nothing. */
export function stepsGained(field: FlowField, level: number, cell: number, enough: number): number {
  return clamp(level - Math.max(field.valueAt(cell), enough), -MOST_STEPS, MOST_STEPS)
}

/** By terrain: what it is worth to stand on in this decision, or `UNWEIGHED`. */
const GROUNDS = new Int32Array(256)

export function forgetGround({ rules }: World): void {
  for (let terrain = 0; terrain < rules.terrain.length; terrain++) GROUNDS[terrain] = UNWEIGHED
}

export function walkingPrice({ attackPower }: Outlook, seconds: number): number {
  return (seconds * attackPower * WALKING) | 0
}

/** Before the price of walking there. */
export function comfortOf(world: World, outlook: Outlook, cell: number): number {
  const { shelter } = outlook
  const terrain = world.board.terrain[cell]
  if (GROUNDS[terrain] === UNWEIGHED) GROUNDS[terrain] = groundWorth(world, outlook, outlook.unit, cell)
  const ground = GROUNDS[terrain]
  return shelter.shooters.length === 0 ? ground : ground + shelter.worthAt(world, outlook, cell)
}

/** What a cell does for the objectives. */
function progressOf(world: World, outlook: Outlook, cell: number): number {
  const { goal } = outlook
  const steps = goal === null ? 0 : stepsGained(goal, outlook.goalLevel, cell, 0)
  return (outlook.haste * steps + (outlook.nearGoal ? goalWorth(world, outlook, cell) : 0)) | 0
}

/** Only a goal takes it above 0. It may use the scratch fighters. */
export function safetyOf(world: World, outlook: Outlook, cell: number): number {
  const { hazards } = outlook
  let danger = 0
  if (outlook.counsel !== null) danger = outlook.counsel.dangerAt(world, cell)
  else if (THREATS.length > 0) {
    const fear = fearOf(world, outlook, weighThreats(world, cell, 0))
    danger = ((THREATS.exposure * outlook.temper.caution) | 0) + fear
  }
  if (hazards.count > 0) danger += Math.min(HAZARD * hazards.harmAt(world, outlook.unit, cell), MOST_POINTS)
  return (progressOf(world, outlook, cell) - Math.min(danger, 2 * MOST_POINTS)) | 0
}

/** What `safetyAt` would be with no danger, which is much quicker to tell. */
export function bestSafetyAt(world: World, outlook: Outlook, place: number): number {
  return outlook.goal === null && !outlook.nearGoal ? 0 : progressOf(world, outlook, REACH.cells[place])
}

/** As `safetyOf`, for a cell by its place in the unit's reach. */
export function safetyAt(world: World, outlook: Outlook, place: number): number {
  if (outlook.carefree) return 0
  if (REACH.safeties[place] === UNWEIGHED) REACH.safeties[place] = safetyOf(world, outlook, REACH.cells[place])
  return REACH.safeties[place]
}

/** Whether no cell could be safer than the one that it stands on. */
export function isSafeHere(world: World, outlook: Outlook): boolean {
  return (
    outlook.goal === null &&
    !outlook.nearGoal &&
    outlook.shelter.shooters.length === 0 &&
    safetyAt(world, outlook, 0) === 0
  )
}

export function comfortAt(world: World, outlook: Outlook, place: number): number {
  const { comforts, cells, walks } = REACH
  if (comforts[place] === UNWEIGHED)
    comforts[place] = comfortOf(world, outlook, cells[place]) - walkingPrice(outlook, walks[place])
  return comforts[place]
}

/** What a place in reach is worth with `bonus`. Its safety is weighed only if it could still come to more than `toBeat`. */
export function scoreAt(world: World, outlook: Outlook, place: number, bonus: number, toBeat: number): number {
  const score = comfortAt(world, outlook, place) + bonus
  return score + bestSafetyAt(world, outlook, place) <= toBeat ? toBeat : score + safetyAt(world, outlook, place)
}
