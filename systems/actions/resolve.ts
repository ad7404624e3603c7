import { SkillKind } from '../../components/definitions/vocabulary.ts'
import { TriggerBit } from '../../components/rules/rule-set.ts'
import { type Pending, Step, Work } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { afterWalk } from '../effects/triggers.ts'
import { resolveExchange } from '../exchange/resolve.ts'
import { knownSkill } from '../queries/units.ts'
import { beginCharge } from '../state/charges.ts'
import { resolveAttack } from './attack.ts'
import { cancel, voidedBy } from './cancel.ts'
import { resolveInteraction } from './interactions.ts'
import { resolveItem } from './item.ts'
import { settle } from './settle.ts'
import { resolveSkill } from './skill.ts'
import { declare, kindOf } from './steps.ts'

function resolveReaction(world: World, reaction: Pending): void {
  resolveSkill(world, reaction)
  const answered = world.stack.records[reaction.link]
  if (knownSkill(world, reaction.unit, reaction.slot).spec.cancels && kindOf(world, answered) === SkillKind.Standard) {
    answered.stopped = 1
  }
}

function takeOtherEffect(world: World, action: Pending): void {
  switch (action.work) {
    case Work.Exchange:
      world.clock.exchanges++
      resolveExchange(world, action)
      break
    case Work.Item:
      resolveItem(world, action)
      break
    case Work.Reaction:
      resolveReaction(world, action)
      break
    default:
      if (action.work >= Work.Trade) resolveInteraction(world, action)
      else if (action.work === Work.Skill && kindOf(world, action) === SkillKind.FullRound) beginCharge(world, action)
      else resolveSkill(world, action)
  }
}

/** After its walk, ends a move or sends an attack on. True if that ended the action. */
function endWalk(world: World, action: Pending): boolean {
  if (world.rules.triggers & (TriggerBit.Moved | TriggerBit.FoeMoves) && world.unit.moved[action.unit] > 0)
    afterWalk(world, action.unit)
  if (action.work === Work.Move) settle(world, action, false)
  // An approach that a slow patch cut short provokes nothing.
  else if (voidedBy(world, action) === null) declare(world, action)
  else action.step = Step.Resolve
  return action.work === Work.Move
}

/** Takes the action on top of the stack as far as it can go in this frame. True if that ended it. */
export function advanceAction(world: World, action: Pending): boolean {
  if (action.step === Step.Walk && endWalk(world, action)) return true
  if (action.step < Step.Resolve) return false
  const cause = action.step === Step.Immediate ? null : voidedBy(world, action)
  if (cause !== null) {
    cancel(world, action, cause)
    return true
  }
  if (action.work === Work.Attack) resolveAttack(world, action)
  else takeOtherEffect(world, action)
  if (action.work === Work.DueSkill) world.stack.pop()
  else settle(world, action, false)
  return true
}
