import type { ItemSpec } from '../../../components/definitions/scenario.ts'
import { Stat, Status } from '../../../components/definitions/vocabulary.ts'
import type { GearRules } from '../../../components/rules/definitions.ts'
import type { World } from '../../../components/world.ts'
import { cappedGain, checkPromotion, statIn } from '../../../systems/queries/career.ts'
import { hpOf, loadTarget, loadUser } from '../../../systems/queries/skill-requests.ts'
import { statOf } from '../../../systems/queries/units.ts'
import { HORIZON, healingWorth, statsWorth } from './effect-worth.ts'
import { type Judge, points } from './judge.ts'
import { isTurned } from './loyalty.ts'
import { Role } from './roles.ts'
import { heldStatusWorth } from './status-worth.ts'

/** A unit that must live is healed early, whoever carries the item. */
const PRECIOUS_DRINKS_AT = 0.55

/** It pays for the rest of a campaign, so it is worth more than any ordinary blow. */
const PROMOTION_HP = 25

/** A lasting gain goes only to one of the user's own team, and as far as the caps let it. */
function growthWorth(world: World, item: ItemSpec, user: number, patient: number): number {
  if (world.unit.team[patient] !== world.unit.team[user] || isTurned(world, user)) return 0
  if (item.effect.type === 'promote') return checkPromotion(world, patient, item, 0) === null ? points(PROMOTION_HP) : 0
  const gains = world.rules.ruleSet.stats.map((name, stat) => [
    name,
    cappedGain(world, patient, stat, statIn(item.effect.statBoost, name) ?? 0),
  ])
  return statsWorth(world, patient, Object.fromEntries(gains), HORIZON, false)
}

/** A user that is charmed loses its new side a fighter by curing that; a turned friend is best left hindered. */
function cureWorth(world: World, { effect }: ItemSpec, user: number, patient: number): number {
  const { statuses } = world.rules
  let worth = 0
  let freed = false
  for (let status = 0; status < statuses.length && world.unit.statuses[patient] !== 0; status++) {
    const { name, bits } = statuses[status]
    if ((effect.cureStatus ?? name) !== name) continue
    const harm = heldStatusWorth(world, patient, status)
    freed ||= (bits & Status.Charm) !== 0
    worth += bits & Status.Charm && patient === user ? -harm : harm
  }
  return patient !== user && !freed && isTurned(world, patient) ? 0 : worth
}

/** Whether `patient` is hurt badly enough for a healing item. */
export function needsDraught(world: World, judge: Judge, patient: number): boolean {
  const share = judge.roles[patient] & Role.Precious ? PRECIOUS_DRINKS_AT : judge.temper.drinksAt
  return world.unit.hp[patient] <= statOf(world, patient, Stat.Hp) * share
}

/** What using an item or a staff on `patient` is worth. Items are few, so they are kept for real need. */
export function itemWorth(world: World, judge: Judge, user: number, gear: GearRules, patient: number): number {
  const { item } = gear
  if (item === null) {
    loadUser(world, user, null)
    loadTarget(world, patient)
    return healingWorth(world, judge, patient, hpOf(world, gear.actions))
  }
  const { type, statBoost, fullHeal, healAmount, permanent } = item.effect
  if (type === 'promote' || (type === 'statBoost' && permanent)) return growthWorth(world, item, user, patient)
  if (type === 'cureStatus') return cureWorth(world, item, user, patient)
  if (type === 'statBoost') {
    const useful = statBoost !== undefined && judge.inContact && patient === user
    return useful ? statsWorth(world, patient, statBoost, HORIZON, false) : 0
  }
  if (!needsDraught(world, judge, patient)) return 0
  return healingWorth(world, judge, patient, fullHeal ? statOf(world, patient, Stat.Hp) : (healAmount ?? 0))
}
