import type { Pending } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { idOf } from '../queries/names.ts'
import { loadUser } from '../queries/skill-requests.ts'
import { gearAt } from '../queries/units.ts'
import { skillExp } from '../rules/exp.ts'
import { countEvent, emit } from '../state/emit.ts'
import { earnExp, healingExp } from '../state/experience.ts'
import { spendUses } from '../state/gear.ts'
import { promote } from '../state/growth.ts'
import { applyActions } from './skill.ts'

/** Uses an item or a staff. */
export function resolveItem(world: World, { unit, target, slot, link }: Pending): void {
  const gear = gearAt(world, unit, slot)
  if (gear === null) return
  if (countEvent(world))
    emit(world, { type: 'item', unit: idOf(world, unit), item: gear.id, target: idOf(world, target) })
  loadUser(world, unit, null)
  const hp = world.unit.hp[target]
  applyActions(world, gear.actions, target, gear.id, null)
  if (gear.item?.effect.type === 'promote') promote(world, target, link)
  if (gear.weapon !== null) earnExp(world, unit, skillExp(world.rules.tuning, healingExp(world, unit, target, hp)))
  spendUses(world, unit, slot, 1)
}
