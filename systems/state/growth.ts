// Levels and promotions. Neither heals: a higher max HP leaves a unit's HP where it was.

import type { StatBlock } from '../../components/definitions/vocabulary.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { cappedGain, classIdOf, classOf, promotionOf, statIn } from '../queries/career.ts'
import { idOf } from '../queries/names.ts'
import { statGain } from '../rules/growth.ts'
import { CHANGE_LIMIT } from '../rules/limits.ts'
import { countEvent, emit } from './emit.ts'
import { noteRefit } from './refit.ts'
import { refreshTraits } from './traits.ts'

/** Adds what `gainOf` gives each stat, as far as the caps allow, and returns that. */
function raiseStats(world: World, unit: number, gainOf: (name: string) => number): Partial<StatBlock> {
  const { growth } = world
  const gained: Record<string, number> = {}
  for (const [stat, name] of world.rules.ruleSet.stats.entries()) {
    const gain = cappedGain(world, unit, stat, Math.max(CHANGE_LIMIT.min, Math.trunc(gainOf(name))))
    growth.gains[unit * growth.stats + stat] += gain
    if (gain !== 0) gained[name] = gain
  }
  return gained
}

/** Learns its class's skills of the levels above `from`, up to its own, while it has a slot for them. Returns their ids. */
function learnSkills(world: World, unit: number, from: number, level: number): string[] {
  const { skill, slots } = world.cooldowns
  const known = skill.subarray(unit * slots, (unit + 1) * slots)
  const learnt: string[] = []
  for (const each of classOf(world, unit).skills) {
    const index = world.census.skills.indexOf(each.skillId)
    if (each.level <= from || each.level > level || known.includes(index) || !known.includes(-1)) continue
    known[known.indexOf(-1)] = index
    learnt.push(each.skillId)
  }
  return learnt
}

function afterGrowth(world: World, unit: number): void {
  refreshTraits(world, unit)
  noteRefit(world, unit)
}

function gainLevel(world: World, unit: number): void {
  const { growth, rules, dice } = world
  const spec = world.scenario.units[unit - 1]
  const level = world.unit.level[unit] + 1
  const rates = classOf(world, unit).growthRates
  const rateOf = (name: string): number => statIn(spec.growthRates, name) ?? statIn(rates, name) ?? 0
  growth.levels[unit] = level - spec.level
  const stats = raiseStats(world, unit, (name) => statGain(rateOf(name), level, rules.tuning, dice))
  const skills = learnSkills(world, unit, level - 1, level)
  afterGrowth(world, unit)
  if (countEvent(world)) emit(world, { type: 'levelUp', unit: idOf(world, unit), level, stats, skills })
}

/** Turns EXP into levels. At the highest, there is none to keep. */
export function levelUp(world: World, unit: number): void {
  const { exp, level, life } = world.unit
  const { expPerLevel, maxLevel } = world.rules.tuning
  if (life[unit] === Life.Dead) return
  for (; exp[unit] >= expPerLevel && level[unit] < maxLevel; exp[unit] -= expPerLevel) gainLevel(world, unit)
  if (level[unit] >= maxLevel) exp[unit] = 0
}

/** For a promotion that `checkPromotion` allows. The unit keeps its stats and skills, and adds to them. */
export function promote(world: World, unit: number, option: number): void {
  const { growth, scenario } = world
  const spec = scenario.units[unit - 1]
  const from = classIdOf(world, unit)
  const to = promotionOf(world, unit, option) ?? from
  growth.promotion[unit] = world.census.careers?.get(spec.class)?.indexOf(to) ?? 0
  const restarts = world.rules.tuning.promotionResetsLevel
  if (restarts) {
    growth.levels[unit] = 1 - spec.level
    world.unit.exp[unit] = 0
  }
  const stats = raiseStats(world, unit, (name) => statIn(scenario.classes[to].promotionBonuses, name) ?? 0)
  const skills = learnSkills(world, unit, -1, restarts ? 1 : world.unit.level[unit])
  afterGrowth(world, unit)
  if (countEvent(world)) emit(world, { type: 'promote', unit: idOf(world, unit), from, to, stats, skills })
}
