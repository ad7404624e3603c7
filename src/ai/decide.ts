// The AI's three kinds of decision. It only fills commands; the systems check and carry them out as anyone's.

import { Status } from '../../components/definitions/vocabulary.ts'
import { Verb } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { hasPatches } from '../../systems/queries/movement.ts'
import { canAct } from '../../systems/queries/units.ts'
import { actAggressively } from './aggressive.ts'
import { planExchange } from './exchange/plan.ts'
import type { Mind } from './mind.ts'
import { backsOutOfSight } from './scouting/keep-sight.ts'
import { leaderOf, yieldToLeader } from './stalemate/stalemate.ts'
import { act, Verdict } from './tactics/act.ts'
import { isExtraWindow } from './tactics/hazards.ts'
import { keepWatch } from './tactics/keep-watch.ts'
import { followPlan, rememberRest, restsNow } from './tactics/plan.ts'
import { react } from './tactics/react.ts'
import { isIdle, Role } from './worth/roles.ts'

/** Tuning can make actions cost nothing; a window has to end all the same. */
const MOST_ACTIONS = 32

function isPlain(world: World, mind: Mind, unit: number): boolean {
  return ((mind.roles[unit] & Role.Tactical) | world.unit.statuses[unit] | world.ai.choosy[unit]) === 0
}

function obey(world: World, mind: Mind, unit: number, verdict: Verdict): boolean {
  return verdict >= Verdict.FightPlainly ? actAggressively(world, mind, unit, false) : verdict === Verdict.Decided
}

/** For a unit that has just found its best attack futile, and so turned choosy. */
function thinkAgain(world: World, mind: Mind, unit: number): boolean {
  world.inbox.clear()
  world.ai.mark[unit] = NOBODY
  return obey(world, mind, unit, act(world, mind.outlook, unit))
}

function fightPlainly(world: World, mind: Mind, unit: number): boolean {
  const acts = actAggressively(world, mind, unit, false)
  return world.ai.choosy[unit] === 0 ? acts : thinkAgain(world, mind, unit)
}

function closeInPlainly(world: World, mind: Mind, unit: number): boolean {
  const acts = actAggressively(world, mind, unit, true)
  if (world.ai.choosy[unit] !== 0) return thinkAgain(world, mind, unit)
  if (acts && world.inbox.verb === Verb.Move) rememberRest(world, mind.outlook)
  return acts
}

function takeCare(world: World, mind: Mind, unit: number, plain: boolean): boolean {
  const { hazards } = mind.outlook
  if (isIdle(mind.roles[unit]) || restsNow(world, unit)) return false
  if (followPlan(world, unit)) return true
  if (hazards.possible) hazards.gather(world, unit)
  const undisturbed = plain && hazards.count === 0 && !isExtraWindow(world)
  const verdict = undisturbed ? Verdict.FightPlainly : act(world, mind.outlook, unit)
  if (verdict === Verdict.CloseIn) return closeInPlainly(world, mind, unit)
  const unsuspecting = verdict === Verdict.FightPlainly && world.ai.choosy[unit] === 0
  return unsuspecting ? fightPlainly(world, mind, unit) : obey(world, mind, unit, verdict)
}

/** False if the unit has nothing to do. */
function takeAction(world: World, mind: Mind, unit: number): boolean {
  const { hazards, commander } = mind.outlook
  const plain = isPlain(world, mind, unit) && commander === null
  return plain && !hazards.possible ? fightPlainly(world, mind, unit) : takeCare(world, mind, unit, plain)
}

function mayWatch(world: World, mind: Mind, unit: number): boolean {
  return world.rules.watchRange > 0 && !isIdle(mind.roles[unit]) && keepWatch(world, unit)
}

export function decideAction(world: World, mind: Mind, unit: number): void {
  mind.follow(world)
  const leader = leaderOf(world, mind)
  const able = canAct(world, unit) && (world.stack.top?.actions ?? 0) < MOST_ACTIONS
  if (able && world.rules.chapter !== null && mind.chores?.decide(world, world.rules.chapter, unit)) return
  if (!able || !(takeAction(world, mind, unit) || mayWatch(world, mind, unit)))
    world.inbox.fill(Verb.Wait, unit, 0, 0, -1).checked = true
  else if (world.fog !== null && backsOutOfSight(world, unit)) world.inbox.fill(Verb.Wait, unit, 0, 0, -1)
  else if (hasPatches(world)) mind.slowPatches.mendWalk(world, unit)
  if (leader !== NOBODY && able && !mind.outlook.commander?.isWaiting(world))
    yieldToLeader(world, mind.roles, unit, leader)
}

export function decideReaction(world: World, mind: Mind, unit: number): void {
  mind.follow(world)
  // A berserk or charmed unit has no wish to answer for the side that it is offered on.
  const willing = !isIdle(mind.roles[unit]) && (world.unit.statuses[unit] & Status.Possessed) === 0
  if (!willing || !react(world, mind.outlook, unit)) world.inbox.fill(Verb.Pass, unit, 0, 0, -1).checked = true
}

export function decideTimeline(world: World, mind: Mind, unit: number, artless: boolean = false): void {
  planExchange(world, unit, mind.intent, artless)
}
