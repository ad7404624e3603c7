// A unit remembers an action that it has to walk to, and so need not think again on arriving.

import { SkillKind } from '../../../components/definitions/vocabulary.ts'
import { Plan } from '../../../components/state/ai-memory.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { orderIfAllowed } from '../../../systems/precheck/precheck.ts'
import { hasPatches } from '../../../systems/queries/movement.ts'
import { knownSkill } from '../../../systems/queries/units.ts'
import type { Action } from './counsel.ts'
import type { Choice, Outlook } from './outlook.ts'

/** The walk may set an effect off, or bring a free skill into use. */
function mayChangeItsMind(world: World, { unit, skills }: Outlook): boolean {
  for (let i = 0; i < skills.length; i++)
    if (knownSkill(world, unit, skills.ids[i]).kind === SkillKind.Free) return true
  return world.rules.detailed
}

/** For when the walk is in the inbox. */
export function rememberPlan(world: World, outlook: Outlook, choice: Choice): void {
  if (!mayChangeItsMind(world, outlook)) keepPlan(world, choice.from, choice)
}

const REST: Action = { verb: Verb.Wait, target: NOBODY, aim: NO_CELL, slot: -1 }

/** For a walk in the inbox that it takes for want of any action. It will have none there either, unless it sees more or is hasted. */
export function rememberRest(world: World, outlook: Outlook): void {
  if (!outlook.declined && world.fog === null && !hasPatches(world) && !mayChangeItsMind(world, outlook))
    keepPlan(world, world.inbox.cell, REST)
}

export function keepPlan(world: World, from: number, { verb, target, aim, slot }: Action): void {
  const { plan } = world.ai
  plan[Plan.Walk] = world.clock.lastActionId + 1
  plan[Plan.From] = from
  plan[Plan.Verb] = verb
  plan[Plan.Target] = target
  plan[Plan.Aim] = aim
  plan[Plan.Slot] = slot
}

function hasArrived({ ai: { plan }, clock, unit: { cell } }: World, unit: number): boolean {
  return plan[Plan.Walk] === clock.lastActionId && plan[Plan.From] === cell[unit]
}

export function restsNow(world: World, unit: number): boolean {
  return hasArrived(world, unit) && world.ai.plan[Plan.Verb] === Verb.Wait && (world.stack.top?.actions ?? 0) > 0
}

/** Fills the inbox with the action that the unit has just walked to, if it has arrived and nothing has come between. */
export function followPlan(world: World, unit: number): boolean {
  const { plan } = world.ai
  if (!hasArrived(world, unit)) return false
  const { candidate } = world.scratch
  const { verb } = candidate.fill(plan[Plan.Verb], unit, plan[Plan.Target], plan[Plan.Aim], plan[Plan.Slot])
  plan[Plan.From] = NO_CELL
  return verb >= Verb.Attack && verb <= Verb.Item && orderIfAllowed(world, candidate)
}
