// Units decide alone, so a side can jam: each waits for a friend, or keeps to a foe that it can't hurt. A side that has
// done no harm for a while therefore picks a leader, which finds a way of its own, and the others clear that way.

import { Side } from '../../../components/definitions/vocabulary.ts'
import { Progress } from '../../../components/state/ai-memory.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { gearAt, isAlive } from '../../../systems/queries/units.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { sideOfPhase } from '../../../systems/rules/time.ts'
import type { Mind } from '../mind.ts'
import { UNREACHED } from '../navigation/flow-field.ts'
import type { FlowFields } from '../navigation/flow-fields.ts'
import { walkAlong } from '../navigation/legs.ts'
import { searchOf } from '../navigation/search-goals.ts'
import { isExtraWindow } from '../tactics/hazards.ts'
import { isPlayingForTime, temperamentOf } from '../tactics/prepare.ts'
import { isWorthStriking } from '../worth/attack-worth.ts'
import { DESPERATE, fruitlessRounds } from '../worth/progress.ts'
import { Role } from '../worth/roles.ts'
import { isFreeToMove, planClearance } from './clearance.ts'

/** Rounds without harm done before a unit that stands still may lead. One that minds its life may once `DESPERATE`. */
const STALLED = 2
/** By now even units that keep moving are taken to be going in circles. */
const CIRCLING = 16
/** How many rounds a leader gets. */
const TERM = 24
/** Looking for a leader is dear, so it tries only a few, and once desperate only now and then. */
const MOST_CANDIDATES = 8
const RETRY_ROUNDS = 3
/** A larger army than this always has a queue somewhere, so all of it must be still; and only those near the leader heed it. */
const SMALL_ARMY = 64
const NEAR_CELLS = 8

function mayLead(world: World, roles: Uint16Array, unit: number, rounds: number): boolean {
  const role = roles[unit]
  if ((role & (Role.Armed | Role.Runner)) === 0 || !isFreeToMove(world, roles, unit)) return false
  const { holds, caution, life } = temperamentOf(world, role, unit)
  if ((holds || role & Role.Ward) && (role & Role.Runner) === 0) return false
  return rounds >= DESPERATE || (caution + life === 0 && (role & Role.Precious) === 0)
}

/** A side that is still on the march is not jammed, however long it is since it struck a blow. */
function isAtStandstill(world: World, units: readonly number[] | Int32Array, rounds: number): boolean {
  const { stood } = world.ai
  for (let i = 0; i < units.length && rounds < CIRCLING; i++) if (stood[units[i]] === 0) return false
  return true
}

/** Whether the ground alone keeps it from every foe that it must stand beside, or from all that its side has yet to search. */
function isCutOff(world: World, roles: Uint16Array, fields: FlowFields, unit: number): boolean {
  if (roles[unit] & Role.Runner) return false
  for (let slot = 0; slot < world.unit.slots && searchOf(world) === null; slot++)
    if ((gearAt(world, unit, slot)?.weapon?.maxRange ?? 0) > 1) return false
  const { side, movementType, cell } = world.unit
  return fields.toward(1 - side[unit], movementType[unit]).valueAt(cell[unit]) >= UNREACHED
}

/** Candidates take turns, so that one whose way leads nowhere is not picked for ever. */
function chooseLeader(world: World, { roles, fields }: Mind, side: Side, rounds: number): number {
  const { progress } = world.ai
  const next = side * Progress.Count + Progress.NextPlace
  const order = world.roster.turnOrder[side]
  const heading = side === Side.Player && world.rules.objectives.goals.length > 0
  const runners = heading ? Array.from(order).filter((unit) => roles[unit] & Role.Runner && isAlive(world, unit)) : []
  if (!isAtStandstill(world, order.length > SMALL_ARMY ? order : runners, rounds)) return NOBODY
  for (let left = order.length, tried = 0; left > 0 && tried < MOST_CANDIDATES; left--) {
    const place = (progress[next] >>> 0) % order.length
    const unit = order[place]
    progress[next] = place + 1
    if ((rounds < CIRCLING && world.ai.stood[unit] === 0) || !mayLead(world, roles, unit, rounds)) continue
    tried++
    if (isCutOff(world, roles, fields, unit)) continue
    const plan = planClearance(world, roles, unit, rounds >= DESPERATE)
    if (plan !== null && isAtStandstill(world, plan.chain, rounds)) return unit
  }
  return NOBODY
}

function stillLeads(world: World, roles: Uint16Array, leader: number, rounds: number): boolean {
  return isFreeToMove(world, roles, leader) && planClearance(world, roles, leader, rounds >= DESPERATE) !== null
}

/** What its foes have suffered; but under fog it knows only what it has dealt. */
export function harmDoneBy({ fog, roster, unit }: World, side: Side): number {
  const units = roster.sides[fog === null ? 1 - side : side]
  const column = fog === null ? unit.damageTaken : unit.damageDealt
  let damage = 0
  for (let i = 0; i < units.length; i++) damage = (damage + column[units[i]]) | 0
  return damage
}

function review(world: World, mind: Mind, side: Side): void {
  const { progress } = world.ai
  const row = side * Progress.Count
  const damage = harmDoneBy(world, side)
  const fruitless = damage === progress[row + Progress.Damage] && progress[row + Progress.Phase] !== 0
  const rounds = fruitless ? progress[row + Progress.Rounds] + 1 : 0
  const leader = progress[row + Progress.Leader]
  progress[row + Progress.Phase] = world.clock.phase
  progress[row + Progress.Damage] = damage
  progress[row + Progress.Rounds] = rounds
  const inTerm = fruitless && leader !== NOBODY && rounds - progress[row + Progress.LeaderSince] < TERM
  if (inTerm && stillLeads(world, mind.roles, leader, rounds)) return
  const due = rounds >= STALLED && (rounds < DESPERATE || rounds % RETRY_ROUNDS === 0)
  const waits = side === Side.Player && isPlayingForTime(world)
  progress[row + Progress.Leader] = due && !waits ? chooseLeader(world, mind, side, rounds) : NOBODY
  progress[row + Progress.LeaderSince] = rounds
}

/** The unit that the acting side makes way for, if it is stalled. It takes stock once in each phase. */
export function leaderOf(world: World, mind: Mind): number {
  const { progress } = world.ai
  const side = sideOfPhase(world.clock.phase)
  if (progress[side * Progress.Count + Progress.Phase] !== world.clock.phase) review(world, mind, side)
  return progress[side * Progress.Count + Progress.Leader]
}

/** Whether the command in the inbox is worth more than helping the leader. */
function isUseful(world: World, roles: Uint16Array, unit: number): boolean {
  const { verb, target, cell, slot } = world.inbox
  if (verb === Verb.Move)
    return (roles[unit] & Role.Runner) !== 0 && world.rules.objectives.goals.some((goal) => goal.cell === cell)
  if (verb !== Verb.Attack) return verb !== Verb.Wait
  return isWorthStriking(world, roles, unit, world.unit.cell[unit], slot < 0 ? world.unit.equipped[unit] : slot, target)
}

/** Overrules the command in the inbox, if the unit has a part in getting `leader` through. */
export function yieldToLeader(world: World, roles: Uint16Array, unit: number, leader: number): void {
  const { inbox } = world
  const { side, cell } = world.unit
  if (isExtraWindow(world) || !isFreeToMove(world, roles, unit) || !isFreeToMove(world, roles, leader)) return
  const far = distance(world.board, cell[unit], cell[leader]) > NEAR_CELLS
  if ((far && world.roster.sides[side[unit]].length > SMALL_ARMY) || isUseful(world, roles, unit)) return
  const plan = planClearance(world, roles, leader, fruitlessRounds(world, side[unit]) >= DESPERATE)
  if (plan === null) return
  const inTheWay = plan.chain.includes(unit) || inbox.verb === Verb.Attack || plan.reserved.has(inbox.cell)
  if (plan.chain.at(-1) === unit) walkAlong(world, unit, plan.way)
  else if (inTheWay) inbox.fill(Verb.Wait, unit, NOBODY, NO_CELL, -1)
}
