// Who has to go where, for one unit to get to a cell from which it is of use.

import { Status } from '../../../components/definitions/vocabulary.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { hasLine } from '../../../systems/queries/line-of-sight.ts'
import { canMove } from '../../../systems/queries/movement.ts'
import { unitsWithin } from '../../../systems/queries/nearby.ts'
import { canAct, gearAt, isFoeOf, usesLeft } from '../../../systems/queries/units.ts'
import { silenceForbids } from '../../../systems/rules/effects.ts'
import { searchOf } from '../navigation/search-goals.ts'
import { findWayThrough } from '../navigation/ways.ts'
import { guardsGoal } from '../orders.ts'
import { mayTake } from '../tactics/beacons.ts'
import { isWorthStriking } from '../worth/attack-worth.ts'
import { isIdle, Role } from '../worth/roles.ts'

/** What passing a friend costs, in steps on plains: a free way is better, if it is not much longer. */
const FRIEND_TOLL = 12
/** No more than this many have to make way for one another. */
const LONGEST_CHAIN = 12
/** It looks for a way round this many who can't. */
const MOST_STUCK = 2

export interface Clearance {
  /** The leader, then the friend in its way, then the friend in that one's way, and so on. The last moves now. */
  readonly chain: readonly number[]
  /** The free way of the last. */
  readonly way: readonly number[]
  /** The cells of all their ways, which others keep off. */
  readonly reserved: ReadonlySet<number>
}

/** Whether the unit could do a foe harm from `cell`, with any of its weapons. */
function canHurtFrom(world: World, roles: Uint16Array, unit: number, cell: number): boolean {
  const inRange = world.scratch.affected
  for (let slot = 0; slot < world.unit.slots; slot++) {
    const weapon = gearAt(world, unit, slot)?.weapon
    if (!weapon?.strikes || usesLeft(world, unit, slot) === 0 || silenceForbids(world.unit.statuses[unit], weapon))
      continue
    unitsWithin(world, cell, weapon.minRange, weapon.maxRange, inRange)
    for (let i = 0; i < inRange.length; i++) {
      const other = inRange.ids[i]
      if (!isFoeOf(world, unit, other) || !hasLine(world, weapon, cell, world.unit.cell[other])) continue
      if (isWorthStriking(world, roles, unit, cell, slot, other)) return true
    }
  }
  return false
}

export function isFreeToMove(world: World, roles: Uint16Array, unit: number): boolean {
  if (!canAct(world, unit) || !canMove(world, unit) || world.unit.statuses[unit] & Status.Possessed) return false
  const leashedFast = roles[unit] & Role.Leashed && world.scenario.units[unit - 1].leash === 0
  return !isIdle(roles[unit]) && !leashedFast && !guardsGoal(world, unit)
}

/** The way to a cell that it wins on, or else to one that it can do harm from, or that is still to be searched. */
function wayOfLeader(
  world: World,
  roles: Uint16Array,
  leader: number,
  tollOf: (other: number) => number,
): number[] | null {
  const { goals } = world.rules.objectives
  const wins = (cell: number): boolean =>
    goals.some((goal, index) => goal.cell === cell && mayTake(world, leader, index))
  const toGoal = roles[leader] & Role.Runner ? findWayThrough(world, leader, wins, tollOf) : null
  if (toGoal !== null || (roles[leader] & Role.Armed) === 0) return toGoal
  const unsearched = searchOf(world)
  if (unsearched !== null) return findWayThrough(world, leader, (cell) => unsearched[cell] !== 0, tollOf)
  return findWayThrough(world, leader, (cell) => canHurtFrom(world, roles, leader, cell), tollOf)
}

/**
 * Null if the leader is there already, or can't get there. A friend that could strike from where it stands keeps its
 * place, unless the side is `desperate`: it may only have missed.
 */
export function planClearance(world: World, roles: Uint16Array, leader: number, desperate: boolean): Clearance | null {
  const { occupant } = world.board
  const stuck = new Set<number>()
  const reserved = new Set<number>()
  let chain = [leader]
  const tollOf = (other: number): number => {
    if (world.unit.side[other] !== world.unit.side[leader] || !isFreeToMove(world, roles, other)) return Infinity
    if (stuck.has(other)) return Infinity
    if (!desperate && canHurtFrom(world, roles, other, world.unit.cell[other])) return Infinity
    return chain.includes(other) ? 4 * FRIEND_TOLL : FRIEND_TOLL
  }
  const isAside = (cell: number): boolean => occupant[cell] === NOBODY && !reserved.has(cell)
  let way = wayOfLeader(world, roles, leader, tollOf)
  while (way !== null && way.length > 0 && chain.length <= LONGEST_CHAIN) {
    for (const cell of way) reserved.add(cell)
    const blocked = way.find((cell) => occupant[cell] !== NOBODY)
    if (blocked === undefined) return { chain, way, reserved }
    chain.push(occupant[blocked])
    // In a queue, one in the way of another that is only making way may take the place that that one was going to.
    const place = chain.length > 2 ? way.at(-1) : undefined
    way = findWayThrough(world, occupant[blocked], isAside, tollOf)
    if (place !== undefined) way ??= findWayThrough(world, occupant[blocked], (cell) => cell === place, tollOf)
    if (way !== null || stuck.size === MOST_STUCK) continue
    // That friend has nowhere to go, but there may be a way round it.
    stuck.add(occupant[blocked])
    reserved.clear()
    chain = [leader]
    way = wayOfLeader(world, roles, leader, tollOf)
  }
  return null
}
