// A unit's class and its lasting stats, which levels, promotions and permanent boosts change.

import type { ClassSpec, ItemSpec, OffHand } from '../../components/definitions/scenario.ts'
import type { World } from '../../components/world.ts'
import type { Reason } from '../protocol/refusals.ts'
import { promotionOptionsOf, underCap } from '../rules/growth.ts'
import { CHANGE_LIMIT } from '../rules/limits.ts'

export function classIdOf({ scenario, growth, census }: World, unit: number): string {
  const first = scenario.units[unit - 1].class
  return growth.present ? (census.careers?.get(first)?.[growth.promotion[unit]] ?? first) : first
}

export function classOf(world: World, unit: number): ClassSpec {
  return world.scenario.classes[classIdOf(world, unit)]
}

export function offHandOf(world: World, unit: number): OffHand {
  const { offHand } = world.scenario.units[unit - 1]
  return offHand === undefined ? (classOf(world, unit).offHand ?? null) : offHand
}

/** A number from a table by stat, such as a class's growth rates. */
export function statIn(table: object | undefined, name: string): number | undefined {
  const value: unknown = Object.getOwnPropertyDescriptor(table ?? {}, name)?.value
  return typeof value === 'number' ? value : undefined
}

/** A stat with no passive, armor, buff or passing boost. `stat` is an index in `RuleSet.stats`. */
export function lastingStat({ scenario, rules, growth, effects }: World, unit: number, stat: number): number {
  const spec = scenario.units[unit - 1]
  const name = rules.ruleSet.stats[stat]
  const first =
    statIn(spec.stats, name) ??
    statIn(scenario.classes[spec.class].baseStats, name) ??
    statIn(scenario.rules.fields.stats, name)
  const at = unit * rules.ruleSet.stats.length + stat
  return (
    (first ?? 0) + (growth.present ? growth.gains[at] : 0) + (effects.keptBoost.length > 0 ? effects.keptBoost[at] : 0)
  )
}

/** As much of a lasting gain as its class's cap allows. Caps bind only where units can grow. */
export function cappedGain(world: World, unit: number, stat: number, gain: number): number {
  if (!world.growth.present) return gain
  const cap = statIn(classOf(world, unit).statCaps, world.rules.ruleSet.stats[stat]) ?? Infinity
  return underCap(gain, lastingStat(world, unit, stat), Math.min(cap, CHANGE_LIMIT.max))
}

/** The class that an option of the unit's leads to, or undefined. */
export function promotionOf(world: World, unit: number, option: number): string | undefined {
  const id = promotionOptionsOf(classOf(world, unit)).at(option)
  return id !== undefined && Object.hasOwn(world.scenario.classes, id) ? id : undefined
}

export function checkPromotion(world: World, unit: number, item: ItemSpec, option: number): Reason | null {
  const { rules, scenario, board } = world
  const to = promotionOf(world, unit, option)
  if (to === undefined || item.validClasses?.includes(classIdOf(world, unit)) === false) return 'cannot_promote'
  if (world.unit.level[unit] < rules.tuning.promotionLevel) return 'level_too_low'
  const moves = scenario.units[unit - 1].movementType ?? scenario.classes[to].movementType
  return rules.terrain[board.terrain[world.unit.cell[unit]]].spec.passable[moves] ? null : 'no_footing'
}
