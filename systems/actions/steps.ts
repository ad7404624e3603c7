// Which steps an action has to go through.

import { SkillKind } from '../../components/definitions/vocabulary.ts'
import { type Pending, Step, Work } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { triggerOf, usesSkill } from '../queries/decision.ts'
import { knownSkill } from '../queries/units.ts'
import { countEvent, emit } from '../state/emit.ts'

export function kindOf(world: World, action: Pending): SkillKind {
  return usesSkill(action) ? knownSkill(world, action.unit, action.slot).kind : SkillKind.Standard
}

/** The window that the action on top of the stack was taken in. Null for a reaction, and in the Begin and End nodes. */
export function windowUnder({ stack }: World, action: Pending): Pending | null {
  return action.work !== Work.Reaction && stack.depth > 1 ? stack.records[stack.depth - 2] : null
}

/** Sends on an attack, item or skill whose actor is where it will act from. */
export function declare(world: World, action: Pending): void {
  const kind = kindOf(world, action)
  const provokes =
    world.rules.reactionRange >= 0 &&
    action.work < Work.Trade &&
    kind !== SkillKind.Free &&
    windowUnder(world, action)?.work === Work.Window
  if (provokes || kind === SkillKind.Sustained) {
    action.step = provokes ? Step.Offer : Step.Windows
    if (countEvent(world)) emit(world, { type: 'declare', action: triggerOf(world, action) })
  } else {
    action.step = action.work === Work.Exchange ? Step.Windows : Step.Immediate
  }
}
