import type { Tuning } from '../../components/definitions/tuning.ts'
import type { Fighter, Situation } from '../../components/rules/fighter.ts'
import { FormulaId } from '../../components/rules/rule-set.ts'
import type { Rulebook } from '../../components/rules/rulebook.ts'
import { applyFormula, changeable } from './formulas.ts'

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
  // A call of its own has one function to call, which V8 can then inline.
  if ((changeable(earner, target, situation) & (1 << FormulaId.Exp)) === 0)
    return rules.ruleSet.formulas[FormulaId.Exp].evaluateWithin(earner, target, situation) | 0
  return applyFormula(rules, FormulaId.Exp, earner, target, situation)
}
