// Where each kind of unit goes when it has nothing to do within reach.

import { Side, Stat, Status, Team } from '../../../components/definitions/vocabulary.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { canHit, needsLine, sees } from '../../../systems/queries/line-of-sight.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import { allegianceOf, gearAt, skillAt, statOf, usesLeft, weaponOf } from '../../../systems/queries/units.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { type FlowField, UNREACHED } from '../navigation/flow-field.ts'
import { marchFar } from '../navigation/long-march.ts'
import { isWorthStriking } from '../worth/attack-worth.ts'
import { isSoft, MENACE_CELLS } from '../worth/judge.ts'
import { spares } from '../worth/loyalty.ts'
import { isFighter, Role } from '../worth/roles.ts'
import { TEMPERAMENTS } from '../worth/temperaments.ts'
import { Beacon } from './beacons.ts'
import { isSafeHere } from './footing.ts'
import { makeWay } from './make-way.ts'
import type { Outlook } from './outlook.ts'
import { canTakeAnyRoute, descend, findWay, followWay, settle } from './travel.ts'

/** As a destination: close on the nearest foe as a plain unit would. */
export const CLOSE_IN = -1
/** How near a supporter keeps to a fighter, and an escort gets to the goal. */
const FOLLOW_CELLS = 2
/** A foe this near can be reached and struck in the next window. */
const NEAR_CELLS = 4
/** Of the foes worth striking, it looks for a way to this many. */
const MOST_HUNTED = 3

/** The distance that the unit fights at: its weapon's, or else its longest harmful skill's. */
function fightingRange(world: World, unit: number): number {
  const weapon = weaponOf(world, unit)
  if (weapon?.strikes) return weapon.maxRange
  let range = 1
  for (let slot = 0; slot < world.cooldowns.slots; slot++) {
    const skill = skillAt(world, unit, slot)
    if (skill?.harms) range = Math.max(range, skill.maxRange)
  }
  return range
}

function shootsStraight(world: World, unit: number): boolean {
  return world.rules.lineOfSight && needsLine(world, weaponOf(world, unit) ?? {})
}

/** How near it goes: to its range, or as near as it must while a wall or fog hides the nearest foe. */
function closingRange(world: World, { unit, here, foes }: Outlook): number {
  if (world.fog !== null && foes.length === 0) return 1
  const hidden = foes.length > 0 && shootsStraight(world, unit) && !sees(world, here, world.unit.cell[foes.ids[0]])
  return hidden ? 1 : fightingRange(world, unit)
}

function awayFrom(world: World, { here }: Outlook, other: number): number {
  return distance(world.board, here, world.unit.cell[other])
}

function isInWeaponRange(world: World, outlook: Outlook, foe: number): boolean {
  const weapon = weaponOf(world, outlook.unit)
  return weapon?.strikes === true && canHit(world, weapon, outlook.here, world.unit.cell[foe])
}

function hasFoeInRange(world: World, outlook: Outlook): boolean {
  const weapon = weaponOf(world, outlook.unit)
  if (weapon === null || !weapon.strikes) return false
  const foes = outlook.foes.look(world, weapon.maxRange)
  for (let i = 0; i < foes.length; i++)
    if (canHit(world, weapon, outlook.here, world.unit.cell[foes.ids[i]])) return true
  return false
}

function stay(world: World, outlook: Outlook): number {
  const { here } = outlook
  const watchful = outlook.hazards.count + outlook.shelter.shooters.length > 0 || outlook.wary
  return watchful && !isSafeHere(world, outlook) ? settle(world, outlook, here, 0) : here
}

export function findWayTo(world: World, outlook: Outlook, foe: number): boolean {
  const min = weaponOf(world, outlook.unit)?.minRange ?? 1
  const max = fightingRange(world, outlook.unit)
  return findWay(world, outlook, world.unit.cell[foe], Math.min(min, max), max, shootsStraight(world, outlook.unit))
}

/** `NO_CELL` if there is no short way to it. */
function hunt(world: World, outlook: Outlook, foe: number): number {
  return foe !== NOBODY && findWayTo(world, outlook, foe) ? followWay(world, outlook) : NO_CELL
}

function follow(world: World, outlook: Outlook, field: FlowField | null, enough: number): number {
  const lost = field === null || field.valueAt(outlook.here) >= UNREACHED
  return lost ? NO_CELL : descend(world, outlook, field, enough)
}

/** Whether any weapon of its own is of use against `foe`. */
function isWorthFighting(world: World, { unit, here, roles }: Outlook, foe: number): boolean {
  for (let slot = 0; slot < world.unit.slots; slot++) {
    const usable = gearAt(world, unit, slot)?.weapon?.strikes && usesLeft(world, unit, slot) > 0
    if (usable && isWorthStriking(world, roles, unit, here, slot, foe)) return true
  }
  return false
}

/** Whether it is in a fight worth staying for. One that isn't makes it choosy. */
function isUsefullyEngaged(world: World, outlook: Outlook): boolean {
  const { unit, foes } = outlook
  if (!hasFoeInRange(world, outlook)) return false
  if ((world.stack.top?.attacks ?? 0) > 0) return true
  for (let i = 0; i < foes.length; i++) {
    if (!isInWeaponRange(world, outlook, foes.ids[i])) continue
    if (isWorthFighting(world, outlook, foes.ids[i])) return true
  }
  world.ai.choosy[unit] = 1
  return false
}

/** With no strike left in this window and a foe in next window's reach, walking on would only give the foe more to hit it with. */
function isSpentNearFoe(world: World, { weapons, foes }: Outlook): boolean {
  const spent = weapons.length === 0 && (world.stack.top?.actions ?? 0) > 0
  return spent && foes.look(world, NEAR_CELLS).length > 0 && foes.aways[0] <= NEAR_CELLS
}

/** A choosy unit passes by the foes that it can't hurt, or would rather not, for the nearest in sight that it can. */
function huntWorthyFoe(world: World, outlook: Outlook): number {
  const { unit } = outlook
  const foes = outlook.foes.look(world)
  const worthy = Array.from(foes.ids.subarray(0, foes.length)).filter((foe) => isWorthFighting(world, outlook, foe))
  if (worthy.length === foes.length) {
    world.ai.choosy[unit] = 0
    return NO_CELL
  }
  for (const foe of worthy.slice(0, MOST_HUNTED)) {
    const cell = hunt(world, outlook, foe)
    if (cell !== NO_CELL) return cell
  }
  return NO_CELL
}

function sparesAnyone(world: World, { unit, foes, roles }: Outlook): boolean {
  for (let i = 0; i < foes.length; i++) if (spares(world, roles, unit, foes.ids[i])) return true
  return false
}

function advance(world: World, outlook: Outlook): number {
  const { unit } = outlook
  const foes = outlook.foes.look(world)
  if (canTakeAnyRoute(outlook) && weaponOf(world, unit)?.strikes && !sparesAnyone(world, outlook)) return CLOSE_IN
  const onward = canTakeAnyRoute(outlook) ? marchFar(world, unit, outlook.seconds) : NO_CELL
  if (onward !== NO_CELL) return onward
  // The field leads only nearer, and a bow may have to back away.
  const tooNear = foes.length > 0 && awayFrom(world, outlook, foes.ids[0]) < (weaponOf(world, unit)?.minRange ?? 0)
  const backed = tooNear ? hunt(world, outlook, foes.ids[0]) : NO_CELL
  const field = outlook.fields.toward(1 - allegianceOf(world, unit), world.unit.movementType[unit])
  return backed || follow(world, outlook, field, closingRange(world, outlook)) || stay(world, outlook)
}

/** The nearest healer, archer or mage in sight. */
export function huntTargetOf(world: World, outlook: Outlook): number {
  const foes = outlook.foes.look(world)
  for (let i = 0; i < foes.length; i++) if (isSoft(world, foes.ids[i])) return foes.ids[i]
  return NOBODY
}

/** It keeps its post, and the best cover near it, unless it is being hit from where it can't hit back. */
function hold(world: World, outlook: Outlook): number {
  const { unit, foes } = outlook
  if (hasFoeInRange(world, outlook)) return stay(world, outlook)
  const provoked = world.unit.damageTaken[unit] > 0 && (outlook.role & (Role.Armed | Role.Ward)) === Role.Armed
  if (provoked) foes.look(world)
  for (let i = 0; i < foes.length && provoked; i++) {
    const weapon = weaponOf(world, foes.ids[i])
    if (weapon === null || !canHit(world, weapon, world.unit.cell[foes.ids[i]], outlook.here)) continue
    const cell = hunt(world, outlook, foes.ids[i])
    if (cell !== NO_CELL) return cell
  }
  const posted = outlook.here === outlook.home && world.ai.stood[unit] !== 0
  return posted && outlook.carefree ? outlook.here : settle(world, outlook, outlook.home, 0)
}

/** The worst hurt friend in sight, if it can help; or else the nearest who fights. */
function companionOf(world: World, { friends, roles, role }: Outlook): number {
  let companion = NOBODY
  let lowest = 0.75
  friends.look(world)
  for (let i = 0; i < friends.length; i++) {
    const friend = friends.ids[i]
    const health = world.unit.hp[friend] / statOf(world, friend, Stat.Hp)
    if (role & Role.Helper && health < lowest) {
      companion = friend
      lowest = health
    } else if (companion === NOBODY && isFighter(roles[friend])) {
      companion = friend
    }
  }
  return companion
}

function attend(world: World, outlook: Outlook): number {
  const companion = companionOf(world, outlook)
  if (companion === NOBODY) return NO_CELL
  const cell = world.unit.cell[companion]
  const away = awayFrom(world, outlook, companion)
  if (away <= FOLLOW_CELLS && isSafeHere(world, outlook)) return outlook.here
  const far = away > outlook.stride + FOLLOW_CELLS
  if (far && findWay(world, outlook, cell, 1, FOLLOW_CELLS)) return followWay(world, outlook)
  return settle(world, outlook, cell, FOLLOW_CELLS)
}

/** One that can't fight and has nobody in sight to look after goes the way that its army went. */
function followArmy(world: World, outlook: Outlook): number {
  const { living } = world.roster
  const army =
    world.unit.side[outlook.unit] === Side.Enemy ? living[Team.Enemy] : living[Team.Player] + living[Team.Ally]
  const leftBehind =
    outlook.role & Role.Helper && outlook.foes.look(world).length === 0 && army > outlook.friends.look(world).length + 1
  if (leftBehind) return advance(world, outlook)
  return outlook.life > 0 || outlook.hazards.count > 0 ? settle(world, outlook, outlook.here, 0) : outlook.here
}

/** The foe in sight that is nearest to a ward, if one is near enough to be after it. */
function nearestThreatTo(world: World, { foes, charges, roles }: Outlook): number {
  const { cell } = world.unit
  let menace = NOBODY
  let least = 2 * MENACE_CELLS + 1
  for (let k = 0; k < charges.length; k++) {
    for (let i = 0; i < foes.length && roles[charges.ids[k]] & Role.Ward; i++) {
      const away = distance(world.board, cell[foes.ids[i]], cell[charges.ids[k]])
      if (away >= least) continue
      menace = foes.ids[i]
      least = away
    }
  }
  return menace
}

function isWardThreatened(world: World, { charges, roles, presence }: Outlook): boolean {
  for (let k = 0; k < charges.length; k++) {
    const ward = charges.ids[k]
    if (roles[ward] & Role.Ward && presence.isNear(world.unit.cell[ward], Side.Enemy)) return true
  }
  return false
}

/** Rescues a ward, marches on a boss, or clears the way to a goal. `NO_CELL` if the objectives ask for none of these. */
function serveObjective(world: World, outlook: Outlook): number {
  const { unit, beacons } = outlook
  const foes = outlook.foes.look(world)
  const { rout, bosses } = world.rules.objectives
  if (isWardThreatened(world, outlook)) {
    const ward = beacons.toward(Beacon.Wards, unit)
    const cell = hunt(world, outlook, nearestThreatTo(world, outlook))
    if (cell !== NO_CELL) return cell
    if (ward.valueAt(outlook.here) > 2 * MENACE_CELLS) return follow(world, outlook, ward, FOLLOW_CELLS)
  }
  if (bosses.length > 0)
    return follow(world, outlook, beacons.toward(Beacon.Bosses, unit), closingRange(world, outlook))
  const goal = rout ? null : beacons.goalOf(unit, true)
  if (goal === null) return NO_CELL
  const arrived = goal.valueAt(outlook.here) <= outlook.stride + FOLLOW_CELLS
  const near = foes.length > 0 && (arrived || awayFrom(world, outlook, foes.ids[0]) <= outlook.stride)
  return (near ? hunt(world, outlook, foes.ids[0]) : NO_CELL) || descend(world, outlook, goal, FOLLOW_CELLS + 1)
}

function chooseDestination(world: World, outlook: Outlook): number {
  const { unit, temper, role, foes, goal } = outlook
  if (world.unit.statuses[unit] & Status.Possessed) {
    if (hasFoeInRange(world, outlook) || (role & Role.Armed) === 0) return stay(world, outlook)
    if (foes.look(world).length === 0) return advance(world, outlook)
    return hunt(world, outlook, foes.ids[0]) || settle(world, outlook, world.unit.cell[foes.ids[0]], 1)
  }
  if (goal !== null) return descend(world, outlook, goal, 0)
  if (outlook.holding) return hold(world, outlook)
  const attended = temper === TEMPERAMENTS.support ? attend(world, outlook) : NO_CELL
  if (attended !== NO_CELL) return attended
  if ((role & Role.Armed) === 0) return followArmy(world, outlook)
  if (isUsefullyEngaged(world, outlook) || isSpentNearFoe(world, outlook)) return stay(world, outlook)
  const hunted = world.ai.choosy[unit] === 0 ? NO_CELL : huntWorthyFoe(world, outlook)
  if (hunted !== NO_CELL) return hunted
  const free = countBeside(world, outlook.here, 1 - world.unit.side[unit]) === 0
  const stalked = temper === TEMPERAMENTS.flanker && free ? hunt(world, outlook, huntTargetOf(world, outlook)) : NO_CELL
  return stalked || (role & Role.Purposeful ? serveObjective(world, outlook) : NO_CELL) || advance(world, outlook)
}

/** The cell that the unit should walk to, its own if none, or `CLOSE_IN`. */
export function destinationOf(world: World, outlook: Outlook): number {
  if (outlook.extra) return stay(world, outlook)
  const cell = chooseDestination(world, outlook)
  const escorts = world.rules.objectives.goals.length > 0 && world.unit.side[outlook.unit] === Side.Player
  return cell === outlook.here && escorts && outlook.goal === null ? makeWay(world, outlook) : cell
}
