import type { GearRules } from '../../../components/definitions.ts'
import type { ItemSpec } from '../../../components/scenario.ts'
import { STATUSES, Stat } from '../../../components/vocabulary.ts'
import type { World } from '../../../components/world.ts'
import { statOf } from '../../../systems/queries/units.ts'
import { HORIZON, hasStatus, healingWorth, statsWorth, statusWorth } from './effect-worth.ts'
import type { Judge } from './judge.ts'
import { Role } from './roles.ts'

/** A unit that must live is healed early, whoever carries the item. */
const PRECIOUS_DRINKS_AT = 0.55

function cureWorth(world: World, { effect }: ItemSpec, patient: number): number {
  let worth = 0
  for (let index = 0; index < STATUSES.length && world.unit.statuses[patient] !== 0; index++) {
    const status = STATUSES[index]
    if ((effect.cureStatus ?? status) !== status || !hasStatus(world, patient, status)) continue
    worth += statusWorth(world, patient, status, world.effects.statusTurns[patient * STATUSES.length + index])
  }
  return worth
}

/** What using an item or a staff on `patient` is worth. Items are few, so they are kept for real need. */
export function itemWorth(world: World, judge: Judge, user: number, gear: GearRules, patient: number): number {
  const { item, weapon: staff } = gear
  if (item === null) return healingWorth(world, judge, patient, (staff?.healing ?? 0) + statOf(world, user, Stat.Magic))
  const { type, statBoost, fullHeal, healAmount } = item.effect
  if (type === 'cureStatus') return cureWorth(world, item, patient)
  if (type === 'statBoost') {
    const useful = statBoost !== undefined && judge.inContact && patient === user
    return useful ? statsWorth(world, patient, statBoost, HORIZON, false) : 0
  }
  const maxHp = statOf(world, patient, Stat.Hp)
  const share = judge.roles[patient] & Role.Precious ? PRECIOUS_DRINKS_AT : judge.temper.drinksAt
  if (world.unit.hp[patient] > maxHp * share) return 0
  return healingWorth(world, judge, patient, fullHeal ? maxHp : (healAmount ?? 0))
}
