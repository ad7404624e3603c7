import type { Pending } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { nextRemain } from '../queries/fighters.ts'
import { notices } from '../queries/fog.ts'
import { canAct } from '../queries/units.ts'
import { openExtraWindow } from '../state/windows.ts'

/** Gives the next opposing unit its extra window before a sustained action. False once all have had theirs. */
export function openNextExtraWindow(world: World, action: Pending): boolean {
  const opponents = world.roster.sides[1 - world.unit.side[action.unit]]
  while (action.link < opponents.length && canAct(world, action.unit)) {
    const unit = opponents[action.link++]
    if (!canAct(world, unit) || !notices(world, unit, action.unit)) continue
    world.actionId = action.id
    openExtraWindow(world, unit, Math.min(action.seconds, nextRemain(world, unit)))
    world.actionId = 0
    return true
  }
  return false
}
