// Levels for the object API's units, by the rules that battles use.
import type { Tuning } from '../../../components/definitions/tuning.ts'
import { STATS } from '../../../components/definitions/vocabulary.ts'
import type { Dice } from '../../../components/state/dice.ts'
import { statIn } from '../../../systems/queries/career.ts'
import { statGain, underCap } from '../../../systems/rules/growth.ts'
import { BUILT_IN_CLASSES } from '../../content/classes.ts'
import { own } from '../../scenario/values.ts'
import type { ClassDefinition, CombatResult, LevelUpResult, Stats, Unit } from '../types/index.ts'
import { shiftStats } from './unit-changes.ts'

export interface Growth {
  readonly tuning: Tuning
  readonly dice: Dice
  /** Each stands in for the built-in class of its name. */
  readonly classes: readonly Pick<ClassDefinition, 'name' | 'statCaps' | 'skills'>[]
}

/** A stat without the buffs that are part of it. */
function lastingStat({ currentStats, maxHP, activeBuffs = [] }: Unit, name: string): number {
  const now = name === 'hp' ? maxHP : (statIn(currentStats, name) ?? 0)
  return activeBuffs.reduce((left, { stats }) => left - (statIn(stats, name) ?? 0), now)
}

function gainLevel({ tuning, dice, classes }: Growth, unit: Unit, result: LevelUpResult): void {
  const unitClass = classes.find(({ name }) => name === unit.className) ?? own(BUILT_IN_CLASSES, unit.className)
  const level = ++unit.level
  const gains: Partial<Stats> = {}
  for (const name of STATS) {
    if (name === 'acuity') continue
    const rolled = statGain(statIn(unit.growthRates, name) ?? 0, level, tuning, dice)
    const gain = underCap(rolled, lastingStat(unit, name), statIn(unitClass?.statCaps, name) ?? Infinity)
    if (gain === 0) continue
    gains[name] = gain
    result.statGains[name] = (result.statGains[name] ?? 0) + gain
  }
  shiftStats(unit, gains, 1)
  for (const { skillId, level: learntAt } of unitClass?.skills ?? []) {
    if (learntAt !== level || unit.skills.includes(skillId)) continue
    unit.skills = [...unit.skills, skillId]
    result.newSkills.push(skillId)
  }
  result.newLevel = level
}

/** Returns the EXP that the unit had a use for, and what it came to. Several levels make one result. */
function earn(growth: Growth, unit: Unit, exp: number): [number, LevelUpResult | null] {
  const { maxLevel, expPerLevel, enemiesLevelUp } = growth.tuning
  if (exp === 0 || unit.level >= maxLevel || (unit.team === 'enemy' && !enemiesLevelUp)) return [0, null]
  const before = unit.level
  const result: LevelUpResult = { unitId: unit.id, newLevel: before, statGains: {}, newSkills: [] }
  for (unit.exp += exp; unit.exp >= expPerLevel && unit.level < maxLevel; unit.exp -= expPerLevel)
    gainLevel(growth, unit, result)
  if (unit.level >= maxLevel) unit.exp = 0
  return [exp, unit.level > before ? result : null]
}

/** With `tuning.levelUps`, gives the units the result's EXP, and notes in it the levels that follow. */
export function withLevelUps(growth: Growth, result: CombatResult, attacker: Unit, defender?: Unit): CombatResult {
  if (!growth.tuning.levelUps) return result
  const [attackerExpGained, attackerLevelUp] = earn(growth, attacker, result.attackerExpGained)
  const [defenderExpGained, defenderLevelUp] = defender ? earn(growth, defender, result.defenderExpGained) : [0, null]
  return { ...result, attackerExpGained, attackerLevelUp, defenderExpGained, defenderLevelUp }
}
