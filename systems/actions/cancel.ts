import type { EventOf } from '../../components/events/events.ts'
import { Barred, type Pending, Work } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { checkItemUse } from '../precheck/item.ts'
import { isInSkillRange, isSilencedFor } from '../precheck/skill.ts'
import { actionName, aimOf, usesSkill } from '../queries/decision.ts'
import { isUnseenBy } from '../queries/fog.ts'
import { canHit } from '../queries/line-of-sight.ts'
import { idOf } from '../queries/names.ts'
import { canAct, isAlive, knownSkill, weaponOf } from '../queries/units.ts'
import { silenceForbids } from '../rules/effects.ts'
import { distance } from '../rules/grid.ts'
import { countEvent, emit } from '../state/emit.ts'
import { settle } from './settle.ts'
import { windowUnder } from './steps.ts'

export type Cause = EventOf<'cancel'>['cause']

/** Why an attack, item or skill can no longer happen, or null if it still can. */
export function voidedBy(world: World, action: Pending): Cause | null {
  const { unit, target } = action
  if (action.stopped !== 0) return 'reaction'
  if (!canAct(world, unit)) return 'disabled'
  if (target !== NOBODY && (!isAlive(world, target) || isUnseenBy(world, unit, target))) return 'lost_target'
  if (usesSkill(action)) {
    const skill = knownSkill(world, unit, action.slot)
    if (isSilencedFor(world, unit, skill)) return 'disabled'
    return isInSkillRange(world, unit, skill, aimOf(world, action)) ? null : 'lost_target'
  }
  if (action.work === Work.Item) {
    const refusal = checkItemUse(world, unit, action.slot, target, action.link)
    return refusal === null ? null : refusal === 'silenced' ? 'disabled' : 'lost_target'
  }
  const weapon = weaponOf(world, unit)
  if (weapon === null || silenceForbids(world.unit.statuses[unit], weapon)) return 'disabled'
  const from = world.unit.cell[unit]
  const to = world.unit.cell[target]
  const pushedApart = world.rules.pushes && action.work === Work.Exchange && distance(world.board, from, to) !== 1
  return canHit(world, weapon, from, to) && !pushedApart ? null : 'lost_target'
}

function barredBit(action: Pending): number {
  return usesSkill(action) ? Barred.Skill << action.slot : action.work === Work.Item ? Barred.Item : Barred.Attack
}

/** Ends the action on top of the stack without its effect. */
export function cancel(world: World, action: Pending, cause: Cause): void {
  if (countEvent(world))
    emit(world, { type: 'cancel', unit: idOf(world, action.unit), action: actionName(world, action), cause })
  if (action.work === Work.DueSkill) {
    world.stack.pop()
    return
  }
  const window = windowUnder(world, action)
  if (cause === 'reaction' && window !== null) window.barred |= barredBit(action)
  settle(world, action, true)
}
