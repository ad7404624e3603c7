import { Trait } from '../../components/state/exchange.ts'
import type { World } from '../../components/world.ts'
import { classOf, offHandOf } from '../queries/career.ts'
import { clamp } from '../rules/rounding.ts'
import { refreshWeapon } from './gear.ts'
import { refreshStats } from './stats.ts'
import { refreshStatuses } from './statuses.ts'

function exchangeTraitsOf(world: World, unit: number): number {
  const spec = world.scenario.units[unit - 1]
  const offHand = offHandOf(world, unit)
  const held = offHand === null ? 0 : offHand === 'shield' ? Trait.Shield : Trait.OffHandWeapon
  return held | (spec.deck?.length ? Trait.Deck : 0) | (spec.ai === 'idle' ? Trait.Idle : 0)
}

/** Works out all that follows from a unit's class and level, and from what a live change can alter. */
export function refreshTraits(world: World, unit: number): void {
  const { unit: units, rules, growth } = world
  const spec = world.scenario.units[unit - 1]
  const { movementType, critBonus } = classOf(world, unit)
  units.level[unit] = growth.present ? clamp(spec.level + growth.levels[unit], 1, rules.tuning.maxLevel) : spec.level
  units.movementType[unit] = rules.ruleSet.movementTypes.indexOf(spec.movementType ?? movementType)
  units.critBonus[unit] = critBonus
  if (rules.timeline) world.exchange.engagements.traits[unit] = exchangeTraitsOf(world, unit)
  if (world.effects.present) refreshStatuses(world, unit)
  refreshStats(world, unit)
  refreshWeapon(world, unit)
}
