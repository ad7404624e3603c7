import type { Intent } from '../../components/state/intent.ts'
import { Barred, Work } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import type { Reason } from '../protocol/refusals.ts'
import { checkPromotion } from '../queries/career.ts'
import { hasLine } from '../queries/line-of-sight.ts'
import { gearAt, isFriendOf, usesLeft } from '../queries/units.ts'
import { reaches } from '../rules/attack-sequence.ts'
import { silenceForbids } from '../rules/effects.ts'
import { distance } from '../rules/grid.ts'
import { checkTargetPresent } from './attack.ts'
import { attackEnergy, checkPrice, isBarred, quoteAction } from './price.ts'

export function precheckEquip(world: World, { unit, slot }: Intent): Reason | null {
  const gear = gearAt(world, unit, slot)
  if (gear === null) return 'not_carried'
  if (gear.barred) return 'cannot_wield'
  if (gear.item !== null) return 'not_a_weapon'
  quoteAction(world, Work.Window, slot, 0, 0, 0)
  return usesLeft(world, unit, slot) === 0 ? 'weapon_broken' : null
}

/** Whether what is in `slot` can be used on `target` from where both stand. It is asked again when the action resolves. `option` is a promotion's. */
export function checkItemUse(
  world: World,
  unit: number,
  slot: number,
  target: number,
  option: number = 0,
): Reason | null {
  const gear = gearAt(world, unit, slot)
  if (gear === null) return 'not_carried'
  const { weapon: staff, item } = gear
  if (gear.barred) return 'cannot_wield'
  if (item === null ? staff === null || staff.healing < 0 : item.effect.type === 'key') return 'not_usable'
  if (usesLeft(world, unit, slot) === 0) return 'used_up'
  if (staff !== null && silenceForbids(world.unit.statuses[unit], staff)) return 'silenced'
  const absent = checkTargetPresent(world, target)
  if (absent !== null) return absent
  if (!isFriendOf(world, unit, target)) return 'invalid_target'
  const away = distance(world.board, world.unit.cell[unit], world.unit.cell[target])
  const inRange =
    staff !== null ? reaches(staff, away) : item !== null && away >= item.range.min && away <= item.range.max
  if (!inRange) return 'out_of_range'
  if (!hasLine(world, gear, world.unit.cell[unit], world.unit.cell[target])) return 'no_line_of_sight'
  return item?.effect.type === 'promote' ? checkPromotion(world, target, item, option) : null
}

export function precheckItem(world: World, intent: Intent): Reason | null {
  const { unit, slot } = intent
  const target = intent.target === NOBODY ? unit : intent.target
  const unusable = checkItemUse(world, unit, slot, target, Math.max(0, intent.start))
  if (unusable !== null) return unusable
  if (isBarred(world, Barred.Item)) return 'cancelled_this_window'
  quoteAction(world, Work.Item, slot, world.rules.tuning.attackSeconds, attackEnergy(world), 0)
  world.scratch.quote.target = target
  return checkPrice(world, unit, world.unit.remain[unit])
}
