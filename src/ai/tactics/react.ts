// Whether to answer a foe's action, and with what.

import { SkillKind } from '../../../components/definitions/vocabulary.ts'
import type { SkillRules } from '../../../components/rules/definitions.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Verb } from '../../../components/state/intent.ts'
import { type Pending, Work } from '../../../components/state/pending.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { kindOf } from '../../../systems/actions/steps.ts'
import { checkAim, checkReaction, isInSkillRange } from '../../../systems/precheck/skill.ts'
import { aimOf, answeredAction } from '../../../systems/queries/decision.ts'
import { loadFighter } from '../../../systems/queries/fighters.ts'
import { allegianceOf, gearAt, isFriendOf, knownSkill, skillAt } from '../../../systems/queries/units.ts'
import { itemWorth } from '../worth/item-worth.ts'
import { points } from '../worth/judge.ts'
import { priceOf, skillWorth } from '../worth/skill-worth.ts'
import type { Outlook } from './outlook.ts'
import { temperamentOf } from './prepare.ts'

/** What each second of a cancel's cooldown costs, in punches: a worse blow may come while it recovers. */
const WAIT_COST = 0.004
/** A reaction's energy would mostly have overflowed, so it is cheaper than an action's. */
const SPARE_ENERGY = 20

function isCancelledAlready(world: World): boolean {
  const { records, depth } = world.stack
  for (let i = world.clock.offering; i < depth; i++)
    if (knownSkill(world, records[i].unit, records[i].slot).spec.cancels) return true
  return false
}

/** What the action is worth to its actor, which is what a cancel takes from it. */
function cancelWorth(world: World, outlook: Outlook, action: Pending): number {
  const { unit: actor, slot, target } = action
  const from = world.unit.cell[actor]
  if (kindOf(world, action) !== SkillKind.Standard || isCancelledAlready(world)) return 0
  // A charmed foe is acting for this side.
  if (allegianceOf(world, actor) === allegianceOf(world, outlook.unit)) return 0
  if (action.work === Work.Skill) {
    loadFighter(world, world.scratch.attacker, actor)
    const index = world.cooldowns.skill[actor * world.cooldowns.slots + slot]
    return skillWorth(world, outlook, actor, index, from, aimOf(world, action))
  }
  const gear = gearAt(world, actor, slot)
  if (action.work === Work.Item) return gear === null ? 0 : itemWorth(world, outlook, actor, gear, target)
  if (!isFriendOf(world, outlook.unit, target)) return 0
  outlook.attack.weigh(world, outlook, actor, from, slot, target)
  return outlook.attack.gain
}

function weighAnswer(world: World, outlook: Outlook, slot: number, target: number, bonus: number): void {
  const { unit, here, best } = outlook
  const index = world.cooldowns.skill[unit * world.cooldowns.slots + slot]
  const worth = bonus + skillWorth(world, outlook, unit, index, here, world.unit.cell[target])
  if (worth <= best.score) return
  best.score = worth
  best.verb = Verb.Skill
  best.slot = slot
  best.target = target
}

function weighReaction(world: World, outlook: Outlook, slot: number, skill: SkillRules, action: Pending): void {
  const { unit } = outlook
  let bonus = 0 - priceOf(outlook, skill, SPARE_ENERGY)
  if (skill.spec.cancels) {
    const gain = cancelWorth(world, outlook, action)
    bonus += Math.max(0, gain) - points(skill.cooldown * WAIT_COST * outlook.attackPower * outlook.temper.thrift)
  }
  loadFighter(world, world.scratch.attacker, unit)
  if (skill.harms || !skill.helps) {
    weighAnswer(world, outlook, slot, action.unit, bonus)
    return
  }
  // A guard is for whoever is about to be struck, and a cancel that also guards needs no such excuse.
  const victim = action.target
  const shields = victim !== NOBODY && isFriendOf(world, unit, victim)
  if (shields && isInSkillRange(world, unit, skill, world.unit.cell[victim]))
    weighAnswer(world, outlook, slot, victim, bonus)
  if (!shields || skill.spec.cancels || skill.spec.buff === undefined) weighAnswer(world, outlook, slot, unit, bonus)
}

/** Answers the action on offer with the reaction that is worth most, if any is worth its price. */
export function react(world: World, outlook: Outlook, unit: number): boolean {
  const action = answeredAction(world)
  const { best } = outlook
  outlook.unit = unit
  outlook.here = world.unit.cell[unit]
  outlook.adopt(world, unit, temperamentOf(world, outlook.roles[unit], unit))
  outlook.inContact = true
  best.verb = Verb.None
  best.score = 0
  for (let slot = 0; slot < world.cooldowns.slots; slot++) {
    const skill = skillAt(world, unit, slot)
    if (skill?.kind === SkillKind.Reaction && checkReaction(world, unit, slot, skill, action) === null)
      weighReaction(world, outlook, slot, skill, action)
  }
  if (best.verb === Verb.None) return false
  const { inbox, scratch } = world
  inbox.fill(Verb.Skill, unit, best.target, NO_CELL, best.slot)
  if (scratch.quote.work === Work.Reaction && scratch.quote.slot === best.slot)
    inbox.checked = checkAim(world, inbox, knownSkill(world, unit, best.slot)) === null
  return true
}
