// Whether a unit would want an event to happen.

import { Side, Team } from '../../../components/definitions/vocabulary.ts'
import { ActionType } from '../../../components/rules/rule-set.ts'
import type { ActionRequest } from '../../../components/rules/rulebook.ts'
import { Life, NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { askEvent } from '../../../systems/effects/events.ts'
import { canMove } from '../../../systems/queries/movement.ts'
import { sideOfTeam } from '../../../systems/state/teams.ts'
import { fruitlessRounds } from './progress.ts'
import { isIdle, Role, styleOf } from './roles.ts'

/** On a scale on which an item is 1. */
export const DECISIVE: number = 1000
const UNIT: number = 4
/** What it does to whom it falls on. */
const GOODS: Readonly<Partial<Record<ActionType, number>>> = {
  [ActionType.Damage]: -0.5,
  [ActionType.Status]: -0.5,
  [ActionType.Strike]: -0.5,
  [ActionType.Heal]: 0.5,
  [ActionType.Cure]: 0.5,
  [ActionType.Buff]: 0.5,
  [ActionType.Refresh]: 0.5,
}
/** A side that has done no harm for this many rounds stops waiting for a talk that may never come. */
const PATIENCE: number = 16

function requestWorth(world: World, side: Side, { type, unit, named, amount }: ActionRequest): number {
  const ours = unit === NOBODY ? 0 : world.unit.side[unit] === side ? 1 : -1
  if (type === ActionType.Damage && amount >= world.unit.hp[unit]) return -UNIT * ours
  if (type !== ActionType.Chapter) return (GOODS[type] ?? 0) * ours
  const action = world.rules.chapter?.actions[named]
  switch (action?.spec.type) {
    case 'give':
      return ours
    case 'arrive':
      return world.unit.life[unit] === Life.Waiting ? ours / 2 : 0
    case 'team':
      return (UNIT * ((sideOfTeam(action.index) === side ? 1 : -1) - ours)) / 2
    case 'win':
    case 'lose':
      return (action.spec.type === 'win') === (side === Side.Player) ? DECISIVE : -2 * DECISIVE
    default:
      return 0
  }
}

/** The player's units take what is open to all. Others take only what names them, or asks who they are. */
function isMeantFor(world: World, index: number, unit: number): boolean {
  const { reads } = world.rules.ruleSet.events[index]
  if (world.unit.team[unit] === Team.Player || world.rules.chapter?.events[index].unit === unit) return true
  return reads.has('unit.team') || reads.has('unit.class') || reads.has('unit.id')
}

/** What those of these events that have never happened would be worth; null if none would happen, or none is the unit's. */
export function eventsWorth(
  world: World,
  events: readonly number[],
  unit: number,
  other: number,
  cell: number,
): number | null {
  let [worth, wanted] = [0, false]
  for (const index of events) {
    const firing = askEvent(world, index, unit, other, cell)
    if (firing === null) continue
    wanted ||= world.chapter.happened[index] === 0 && isMeantFor(world, index, unit)
    for (const request of firing.requests) worth += requestWorth(world, world.unit.side[unit], request)
  }
  return wanted ? worth : null
}

export function talkWorth(world: World, unit: number, target: number): number | null {
  return eventsWorth(world, world.rules.chapter?.talks ?? [], unit, target, world.unit.cell[unit])
}

/** Whether it leaves its place for an errand. */
export function roams(world: World, role: number, unit: number): boolean {
  const style = styleOf(role)
  return !isIdle(role) && style !== 'defensive' && style !== 'boss' && !(role & Role.Leashed) && canMove(world, unit)
}

export function isRecruiting(worth: number | null): boolean {
  return worth !== null && worth >= UNIT
}

/** Whether `side` has someone on the way to talk `foe` over, and so should leave it alive. */
export function isWooed(world: World, roles: Uint16Array, side: Side, foe: number): boolean {
  const { chapter } = world.rules
  if (chapter === null || fruitlessRounds(world, side) >= PATIENCE) return false
  const woos = (unit: number): boolean =>
    world.unit.life[unit] === Life.Alive && roams(world, roles[unit], unit) && isRecruiting(talkWorth(world, unit, foe))
  return chapter.talks.some((index) => chapter.events[index].target === foe) && world.roster.sides[side].some(woos)
}
