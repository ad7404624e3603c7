// One decision of a unit that has more to think about than one weapon: the best action in reach, or else where to go.

import { SkillKind } from '../../../components/definitions/vocabulary.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { precheck } from '../../../systems/precheck/precheck.ts'
import { couldSpot } from '../../../systems/queries/line-of-sight.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import { gearAt, knownSkill, usesLeft, weaponOf } from '../../../systems/queries/units.ts'
import { marchDown } from '../navigation/march.ts'
import { REACH, reachFor } from '../navigation/reach.ts'
import { isSoft } from '../worth/judge.ts'
import { Role } from '../worth/roles.ts'
import { TEMPERAMENTS } from '../worth/temperaments.ts'
import { weighSkills } from './aiming.ts'
import { CLOSE_IN, destinationOf, findWayTo, huntTargetOf } from './errands.ts'
import { bestSafetyAt, keepsToLeash, safetyAt } from './footing.ts'
import { weighGear } from './options.ts'
import type { Choice, Outlook } from './outlook.ts'
import { rememberPlan, rememberRest } from './plan.ts'
import { listOptions, prepare } from './prepare.ts'
import { longestWalkToAct } from './stands.ts'
import { followWay } from './travel.ts'

export enum Verdict {
  /** The command is in the inbox. */
  Decided,
  Wait,
  /** Only its weapon is of use now, so it does as a plain unit would. */
  FightPlainly,
  /** The same, knowing that no attack is in reach. */
  CloseIn,
}

/** `Presence` tells for sure only of foes this near. */
const SURE_CELLS = 4

function command(world: World, unit: number, verb: Verb, target: number, cell: number, slot: number): Verdict {
  world.ai.mark[unit] = NOBODY
  world.inbox.fill(verb, unit, target, cell, slot)
  return Verdict.Decided
}

function walkTo(world: World, outlook: Outlook, cell: number): Verdict {
  const { unit, here } = outlook
  if (cell === here || !keepsToLeash(world, outlook, cell)) return Verdict.Wait
  world.ai.walkedAt[unit] = (world.stack.top?.actions ?? 0) + 1
  return command(world, unit, Verb.Move, NOBODY, cell, -1)
}

/** A free skill goes first, since the action may end the window; but a fullRound skill has to be the first itself. */
function chosen(world: World, { unit, best, free }: Outlook): Choice {
  if (best.verb === Verb.None) return free
  if (free.verb === Verb.None) return best
  return best.verb === Verb.Skill && knownSkill(world, unit, best.slot).kind === SkillKind.FullRound ? best : free
}

/** Whether it has to attack with an approach, which keeps the target in sight, since after a move it might not see it. */
function losesSight(world: World, outlook: Outlook, { from, verb, target, slot }: Choice): boolean {
  const { fog, scratch } = world
  const { unit } = outlook
  if (fog === null || verb !== Verb.Attack || outlook.leash >= 0) return false
  if (couldSpot(world, from, fog.sight[unit], world.unit.cell[target])) return false
  return precheck(world, scratch.candidate.fill(verb, unit, target, NO_CELL, slot)) === null
}

function carryOut(world: World, outlook: Outlook, choice: Choice): Verdict {
  const { from, verb, target, aim, slot } = choice
  if (from === outlook.here) return command(world, outlook.unit, verb, target, aim, slot)
  if (losesSight(world, outlook, choice)) return command(world, outlook.unit, verb, target, aim, slot)
  const verdict = walkTo(world, outlook, from)
  if (verdict === Verdict.Decided) rememberPlan(world, outlook, choice)
  return verdict
}

/** Whether doing nothing on some cell in reach is worth as much as this. */
function hasRefuge(world: World, outlook: Outlook, merit: number): boolean {
  if (merit > 0 && outlook.goal === null) return false
  // It looks no further than it did for an action, unless harm is sure to fall.
  const length = reachFor(world, (outlook.hazards.count === 0 && REACH.seconds) || outlook.roam)
  for (let place = 0; place < length; place++)
    if (bestSafetyAt(world, outlook, place) >= merit && safetyAt(world, outlook, place) >= merit) return true
  return false
}

/** The best action within `roam` seconds of walking. */
function choose(world: World, outlook: Outlook, roam: number): Choice {
  const { best } = outlook
  best.clear()
  outlook.free.clear()
  outlook.roam = roam
  outlook.longestWalk = roam === 0 ? 0 : longestWalkToAct(world, outlook)
  weighGear(world, outlook)
  weighSkills(world, outlook)
  if (best.verb !== Verb.None && hasRefuge(world, outlook, best.merit)) {
    outlook.declined = true
    best.clear()
  }
  return chosen(world, outlook)
}

/** A flanker that is not yet in a fight passes the front line by, if there is a way round to someone softer. */
function bypassesFrontLine(world: World, outlook: Outlook, choice: Choice): boolean {
  const { unit, here } = outlook
  if (outlook.temper !== TEMPERAMENTS.flanker || choice.verb !== Verb.Attack || outlook.holding) return false
  if (outlook.stride === 0 || outlook.goal !== null || outlook.extra || isSoft(world, choice.target)) return false
  if ((world.stack.top?.actions ?? 0) > 0 || countBeside(world, here, 1 - world.unit.side[unit]) > 0) return false
  outlook.attack.weigh(world, outlook, unit, choice.from, choice.slot, choice.target)
  const quarry = huntTargetOf(world, outlook)
  if (quarry === NOBODY || outlook.attack.killPercent >= 50 || outlook.roles[choice.target] & Role.Wanted) return false
  return findWayTo(world, outlook, quarry) && world.scratch.route.length <= 2 * outlook.stride
}

/** The slot of a weapon to hold instead of none, a broken one or a staff, so that it can counter; or -1. */
function spareWeapon(world: World, unit: number): number {
  if (weaponOf(world, unit)?.strikes) return -1
  for (let slot = 0; slot < world.unit.slots; slot++)
    if (gearAt(world, unit, slot)?.weapon?.strikes && usesLeft(world, unit, slot) > 0) return slot
  return -1
}

/** Whether a unit that differs from a plain one only by its skills has no use for them now. */
function isAsGoodAsPlain(world: World, outlook: Outlook): boolean {
  const { unit, role } = outlook
  if ((role & Role.Tactical) !== Role.Skilled || world.unit.statuses[unit] !== 0 || world.unit.weapon[unit] < 0)
    return false
  if (outlook.extra || outlook.hazards.count > 0 || world.ai.choosy[unit] !== 0) return false
  if (outlook.skills.length === 0) return true
  return (
    !outlook.helps && outlook.range <= SURE_CELLS && !outlook.presence.isNear(outlook.here, 1 - world.unit.side[unit])
  )
}

function continueTurn(world: World, outlook: Outlook): Verdict {
  const spare = spareWeapon(world, outlook.unit)
  if (spare >= 0) return command(world, outlook.unit, Verb.Equip, NOBODY, NO_CELL, spare)
  if (outlook.stride === 0) return Verdict.Wait
  const cell = outlook.counsel?.destination(world, outlook) || destinationOf(world, outlook)
  if (cell === CLOSE_IN) return world.ai.choosy[outlook.unit] === 0 ? Verdict.CloseIn : Verdict.FightPlainly
  const verdict = walkTo(world, outlook, cell)
  if (verdict === Verdict.Decided) rememberRest(world, outlook)
  return verdict
}

/** Decides for `unit`, whose hazards have been gathered. */
export function act(world: World, outlook: Outlook, unit: number): Verdict {
  listOptions(world, outlook, unit)
  outlook.counsel = null
  if (outlook.commander === null && isAsGoodAsPlain(world, outlook)) return Verdict.FightPlainly
  const spent = outlook.weapons.length + outlook.remedies.length + outlook.skills.length === 0
  if (spent && outlook.stride === 0) return continueTurn(world, outlook)
  prepare(world, outlook)
  const { goal, here, seconds } = outlook
  if (goal !== null && outlook.nearGoal && seconds > 0) {
    const cell = marchDown(world, goal, unit, seconds)
    if (goal.valueAt(cell) === 0 && keepsToLeash(world, outlook, cell)) return walkTo(world, outlook, cell)
  }
  if (spent) return continueTurn(world, outlook)
  let choice = choose(world, outlook, outlook.thorough ? seconds : 0)
  if (choice.verb === Verb.None && outlook.roam < seconds) choice = choose(world, outlook, seconds)
  if (choice.verb === Verb.None) return continueTurn(world, outlook)
  if (bypassesFrontLine(world, outlook, choice)) {
    const cell = followWay(world, outlook)
    if (cell !== here) return walkTo(world, outlook, cell)
  }
  return carryOut(world, outlook, choice)
}
