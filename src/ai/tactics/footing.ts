// What it is worth to stand on a cell: its safety, which may outweigh an action, and its comfort, which only settles ties.

import { Side } from '../../../components/definitions/vocabulary.ts'
import { NO_EFFECTS } from '../../../components/rules/rulebook.ts'
import type { World } from '../../../components/world.ts'
import { findRoute } from '../../../systems/queries/routes.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { clamp } from '../../../systems/rules/rounding.ts'
import type { FlowField } from '../navigation/flow-field.ts'
import { UNWEIGHED } from '../navigation/reach.ts'
import { groundWorth, plainCover } from '../worth/ground-worth.ts'
import { MOST_POINTS, POINTS_PER_HP, points } from '../worth/judge.ts'
import { mayTake } from './beacons.ts'
import type { Outlook } from './outlook.ts'

/** Damage that is sure to land counts for more than a chance to deal it. */
const HAZARD = 2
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

/** Of a cell that is `walk` seconds away. */
export function comfortOf(world: World, outlook: Outlook, cell: number, walk: number): number {
  const { shelter } = outlook
  const ground = groundComfort(world, outlook, cell, walk)
  return shelter.shooters.length === 0 ? ground : ground + shelter.worthAt(world, outlook, cell)
}

function groundComfort(world: World, outlook: Outlook, cell: number, walk: number): number {
  const { unit, temper, attackPower } = outlook
  if (outlook.ownStrikes || world.rules.terrain[world.board.terrain[cell]].bearing !== NO_EFFECTS)
    return groundWorth(world, outlook, unit, cell) - points(walk * attackPower * 0.005)
  return points(temper.cover * plainCover(world, attackPower, cell) - walk * attackPower * 0.005)
}

/** Only a goal takes it above 0. It may use the scratch fighters. */
export function safetyOf(world: World, outlook: Outlook, cell: number): number {
  const { threats, hazards, goal } = outlook
  let safety = 0
  if (outlook.counsel !== null) safety -= outlook.counsel.dangerAt(world, cell)
  else if (threats.length > 0) {
    threats.weigh(world, cell)
    safety -= ((threats.exposure * outlook.temper.caution) | 0) + fearOf(world, outlook, threats.total)
  }
  if (hazards.count > 0) safety -= Math.min(HAZARD * hazards.harmAt(world, outlook.unit, cell), MOST_POINTS)
  if (goal !== null) safety += outlook.haste * stepsGained(goal, outlook.goalLevel, cell, 0)
  return (Math.max(safety, -2 * MOST_POINTS) + goalWorth(world, outlook, cell)) | 0
}

/** As `safetyOf`, for a cell by its place in the unit's reach. */
export function safetyAt(world: World, outlook: Outlook, place: number): number {
  if (outlook.carefree) return 0
  const { safeties } = outlook.reach
  if (safeties[place] === UNWEIGHED) safeties[place] = safetyOf(world, outlook, outlook.reach.cells[place])
  return safeties[place]
}

export function comfortAt(world: World, outlook: Outlook, place: number): number {
  const { comforts, cells, walks } = outlook.reach
  if (comforts[place] === UNWEIGHED) comforts[place] = comfortOf(world, outlook, cells[place], walks[place])
  return comforts[place]
}

/** Makes the unit's reach hold all the cells within `seconds`, and returns how many it holds. */
export function reachFor(world: World, { reach }: Outlook, seconds: number): number {
  reach.cover(world, seconds)
  return reach.length
}
