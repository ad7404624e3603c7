import { RULE_LIMITS } from '../../components/definitions/rules-spec.ts'
import type { Tuning } from '../../components/definitions/tuning.ts'
import type { StrikeTerms } from '../../components/events/events.ts'
import type { Fighter, Situation } from '../../components/rules/fighter.ts'
import { Blow } from '../../components/rules/landing.ts'
import type { Rulebook } from '../../components/rules/rulebook.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { Dice } from '../../components/state/dice.ts'
import { statusesAllow } from './effects.ts'
import { rateStrike } from './formulas.ts'
import { hpLost } from './health.ts'

/** Told of each strike once its damage is taken. */
export type StrikeListener = (striker: Fighter, target: Fighter, blow: Blow, damage: number) => void

export function reaches(weapon: WeaponRules, distance: number): boolean {
  return distance >= weapon.minRange && distance <= weapon.maxRange
}

export function canCounter(defender: Fighter, { distance, blocked }: Situation): boolean {
  const { weapon, statuses } = defender
  if (weapon === null || !weapon.strikes || !reaches(weapon, distance) || (blocked && !weapon.indirect)) return false
  return statusesAllow(statuses, weapon)
}

function planStrikes(fighter: Fighter, repeats: number): void {
  fighter.strikesInTurn = fighter.burst
  fighter.strikesInRepeat = fighter.strikes * fighter.burst
  fighter.strikesPlanned = Math.min(fighter.strikesInRepeat * repeats, fighter.uses, RULE_LIMITS.strikes)
}

/** Rates both fighters for a classic attack, and sets how many strikes each will throw and who goes first. */
export function planAttack(
  rules: Rulebook,
  attacker: Fighter,
  defender: Fighter,
  situation: Situation,
  attackerTerms: StrikeTerms | null,
  defenderTerms: StrikeTerms | null,
): void {
  attacker.initiating = 1
  defender.initiating = 0
  rateStrike(rules, attacker, defender, situation, attackerTerms)
  const reaches = canCounter(defender, situation) && !defender.unaware
  if (reaches) rateStrike(rules, defender, attacker, situation, defenderTerms)
  const counters = reaches && defender.counters !== 0 && defender.strikes > 0
  const repeats = counters ? Math.max(attacker.repeats, defender.repeats) : attacker.repeats
  planStrikes(attacker, repeats)
  if (counters) planStrikes(defender, repeats)
  else forgoCounter(defender, defenderTerms)
  attacker.goesFirst = !counters || attacker.priority >= defender.priority
}

function forgoCounter(defender: Fighter, terms: StrikeTerms | null): void {
  defender.damage = defender.critDamage = defender.hit = defender.crit = defender.strikesPlanned = 0
  if (terms !== null) terms.damage.length = terms.hit.length = terms.crit.length = 0
}

/** One roll to hit, then one to crit, only on a hit. */
export function rollStrike(dice: Dice, striker: Pick<Fighter, 'hit' | 'crit'>, situation: Situation): Blow {
  if (!dice.chance(trueHit(striker.hit, situation.tuning))) return Blow.Miss
  return dice.chance(striker.crit) ? Blow.Crit : Blow.Hit
}

export function damageOf(blow: Blow, striker: Pick<Fighter, 'damage' | 'critDamage'>): number {
  return blow === Blow.Miss ? 0 : blow === Blow.Hit ? striker.damage : striker.critDamage
}

export function startFight(attacker: Fighter, defender: Fighter): void {
  attacker.strikesThrown = attacker.dealt = defender.strikesThrown = defender.dealt = 0
}

/** More than any one repeat has turns. */
const TURNS_IN_REPEAT: number = 128

/** When its next strike falls: a later repeat, or a later turn within one, gives a higher number. */
function turnOf({ strikesThrown, strikesInRepeat, strikesInTurn }: Fighter): number {
  if (strikesThrown < strikesInRepeat && strikesInTurn === 1) return strikesThrown
  return (
    ((strikesThrown / strikesInRepeat) | 0) * TURNS_IN_REPEAT +
    (((strikesThrown % strikesInRepeat) / strikesInTurn) | 0)
  )
}

/** The two take turns, until one dies or neither has a strike left. Then it is null. */
export function nextStriker(attacker: Fighter, defender: Fighter): Fighter | null {
  if (attacker.hp <= 0 || defender.hp <= 0) return null
  const attackerMay = attacker.strikesThrown < attacker.strikesPlanned
  if (defender.strikesThrown >= defender.strikesPlanned) return attackerMay ? attacker : null
  if (!attackerMay) return defender
  return turnOf(attacker) < turnOf(defender) + (attacker.goesFirst ? 1 : 0) ? attacker : defender
}

/** Counts a strike in both records, and returns the HP that it took. */
export function landStrike(striker: Fighter, target: Fighter, damage: number): number {
  const lost = hpLost(target.hp, damage)
  target.hp -= lost
  striker.dealt += lost
  striker.strikesThrown++
  return lost
}

/** Plays a planned attack out on the two records alone, as the object API does. */
export function fight(
  attacker: Fighter,
  defender: Fighter,
  situation: Situation,
  dice: Dice,
  onStrike: StrikeListener | null,
): void {
  startFight(attacker, defender)
  for (let striker = nextStriker(attacker, defender); striker !== null; striker = nextStriker(attacker, defender)) {
    const target = striker === attacker ? defender : attacker
    const blow = rollStrike(dice, striker, situation)
    const damage = damageOf(blow, striker)
    landStrike(striker, target, damage)
    onStrike?.(striker, target, blow, damage)
  }
}

/** The percent of strikes that land when `shown` is shown. */
export function trueHit(shown: number, tuning: Tuning): number {
  return tuning.hitModel === 'single' ? shown : averagedHit(shown)
}

/** Of the 10,000 pairs of rolls from 0 to 99, the percent whose average is below `shown`. */
function averagedHit(shown: number): number {
  const sums = Math.ceil(shown * 2)
  const pairs = sums <= 100 ? (sums * (sums + 1)) / 2 : 10_000 - ((199 - sums) * (200 - sums)) / 2
  return pairs / 100
}
