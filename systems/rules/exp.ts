import type { Tuning } from '../../components/definitions/tuning.ts'
import type { Fighter, Situation } from '../../components/rules/fighter.ts'
import { FormulaId } from '../../components/rules/rule-set.ts'
import type { Rulebook } from '../../components/rules/rulebook.ts'
import { applyFormula } from './formulas.ts'

/** EXP for a skill or a staff, from the sum over those that it hurt or healed. With nobody, it earns the least. */
export function skillExp(tuning: Tuning, sum: number): number {
  return Math.min(Math.max(sum, tuning.minExpGain), tuning.maxExpGain)
}

/** EXP for one action against one target, from which it took `damage` HP. */
export function expGain(
  rules: Rulebook,
  earner: Fighter,
  target: Fighter,
  situation: Situation,
  damage: number,
  killed: boolean,
): number {
  situation.damage = damage
  situation.killed = killed ? 1 : 0
  return applyFormula(rules, FormulaId.Exp, earner, target, situation)
}
