import type { Scenario } from '../../components/definitions/scenario.ts'
import { Stat } from '../../components/definitions/vocabulary.ts'
import type { Definitions } from '../../components/rules/definitions.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { lookAgain } from '../fog/update.ts'
import { statOf } from '../queries/units.ts'
import { countEvent, emit } from '../state/emit.ts'
import { deriveTraits } from './derive.ts'
import { variantInForce, variantOf } from './variants.ts'

/** Swaps the definitions and leaves every column alone. The scenario must differ in live paths only. */
export function adoptRules(world: World, scenario: Scenario, rules: Definitions): void {
  world.scenario = scenario
  world.rules = rules
  world.scratch.situation.adopt(rules)
  world.scratch.spare.situation.adopt(rules)
  world.revision++
  world.objectivesStale = true
}

/** As `adoptRules`, with what events have set laid over it, and brings the derived columns in line. */
export function adoptScenario(world: World, written: Scenario): void {
  world.written = written
  const { scenario, rules } = variantInForce(world)
  adoptRules(world, scenario, rules)
  deriveTraits(world)
}

/**
 * What was full stays full, and nothing stays above its max. What is full only because its max was cut goes back to
 * where it was, and no further, so that lowering a max and raising it again heals nobody.
 */
function follow(world: World, slot: number, value: number, oldMax: number, max: number): number {
  if (max === oldMax) return value
  const { beforeCut } = world.unit
  const wasFull = value >= oldMax
  if (wasFull && beforeCut[slot] === 0) return max
  const uncut = wasFull ? Math.max(value, beforeCut[slot] - 1) : value
  beforeCut[slot] = uncut >= max && !world.forgetsCuts ? uncut + 1 : 0
  return Math.min(uncut, max)
}

/** A live change: swaps the definitions, and brings the units' resources in line with them. */
export function retune(world: World, scenario: Scenario): void {
  const { hp, energy, sp, life } = world.unit
  const old = world.rules.tuning
  const oldHp = hp.slice()
  const oldMaxHp = hp.map((_, unit) => statOf(world, unit, Stat.Hp))
  adoptScenario(world, scenario)
  const { tuning, timeline } = world.rules
  for (let unit = 1; unit <= world.roster.count; unit++) {
    if (life[unit] === Life.Dead) continue
    hp[unit] = follow(world, unit * 3, oldHp[unit], oldMaxHp[unit], statOf(world, unit, Stat.Hp))
    energy[unit] = follow(world, unit * 3 + 1, energy[unit], old.maxEnergy, tuning.maxEnergy)
    sp[unit] = follow(world, unit * 3 + 2, sp[unit], old.maxSp, tuning.maxSp)
    if (timeline && life[unit] === Life.Alive) syncEngagements(world, unit)
  }
  if (world.rules.statsVary) deriveTraits(world)
  lookAgain(world)
}

/** Makes the sets that events have asked for: all of them, or none if they would leave a bad scenario. */
export function applySets(world: World): void {
  const { sets, nextSets } = world.chapter
  if (sets.every((action, path) => action === nextSets[path])) return
  const made = variantOf(world, nextSets) !== null
  nextSets.forEach((action, at) => {
    if (action === 0 || action === sets[at] || !countEvent(world)) return
    const { path = '', value } = world.rules.chapter?.actions[action - 1].spec ?? {}
    emit(world, { type: 'eventSet', path, value, made })
  })
  if (made) {
    sets.set(nextSets)
    retune(world, world.written)
  } else nextSets.set(sets)
}
