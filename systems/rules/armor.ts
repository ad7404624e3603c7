// What armor does to a fighter, and how much of a formula's result is owed to it.

import type { Tuning } from '../../components/definitions/tuning.ts'
import type { Term } from '../../components/events/events.ts'
import type { ArmorShare } from '../../components/rules/armor.ts'
import type { Evaluator, Fighter, Situation } from '../../components/rules/fighter.ts'

/** The speed lost to armor of this weight in all. */
export function burdenOf(weight: number, strength: number, tuning: Tuning): number {
  return Math.floor(Math.max(0, weight - Math.max(0, strength)) * tuning.speedLostPerArmorWeight)
}

/** Adds a share to the fighter's stats, or with a `sign` of -1 takes it off. */
export function addShare(fighter: Fighter, { defense, resistance, speedPenalty }: ArmorShare, sign: number): void {
  fighter.defense += sign * defense
  fighter.armorDefense += sign * defense
  fighter.resistance += sign * resistance
  fighter.armorResistance += sign * resistance
  fighter.speed -= sign * speedPenalty
}

function sharesOf({ armor, armorCount, burden }: Fighter): ArmorShare[] {
  return [...armor.slice(0, armorCount), { id: 'armor weight', defense: 0, resistance: 0, speedPenalty: burden }]
}

/**
 * Runs `explainBare` with both fighters' armor off, and then puts it on a piece at a time, with a term for what each
 * changes. So any rule set's formula tells armor apart from the wearer's own stats.
 */
export function explainArmor(
  evaluate: Evaluator,
  self: Fighter,
  foe: Fighter,
  situation: Situation,
  terms: Term[],
  explainBare: () => void,
): void {
  const shares = [...new Set([self, foe])].flatMap((wearer) => sharesOf(wearer).map((share) => ({ wearer, share })))
  for (const { wearer, share } of shares) addShare(wearer, share, -1)
  explainBare()
  let before = evaluate(self, foe, situation)
  for (const { wearer, share } of shares) {
    addShare(wearer, share, 1)
    const after = evaluate(self, foe, situation)
    if (after !== before)
      terms.push({ name: wearer === self ? share.id : `target's ${share.id}`, value: after - before })
    before = after
  }
}
