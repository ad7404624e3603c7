import { FRACTION } from '../../../components/definitions/fraction.ts'
import type { Tuning } from '../../../components/definitions/tuning.ts'
import { Status } from '../../../components/definitions/vocabulary.ts'
import type { Fighter } from '../../../components/rules/fighter.ts'
import type { World } from '../../../components/world.ts'
import { planKeptAttack } from '../../../systems/queries/kept-plans.ts'
import { trueHit } from '../../../systems/rules/attack-sequence.ts'
import { clamp } from '../../../systems/rules/rounding.ts'
import { importanceOf, type Judge, points, woundWorth } from './judge.ts'
import { spares } from './loyalty.ts'
import { allowForRules } from './trigger-worth.ts'

/** Of `tries` that each succeed with chance `p`. */
function chanceOfAtLeast(needed: number, tries: number, p: number): number {
  if (needed > tries || p >= 1) return needed > tries ? 0 : 1
  // The chance that the last success needed comes at each try in turn.
  let atThisTry = 1
  for (let success = 0; success < needed; success++) atThisTry *= p
  let total = atThisTry
  for (let at = needed; at < tries; at++) {
    atThisTry *= ((1 - p) * at) / (at - needed + 1)
    total += atThisTry
  }
  return total
}

/** What one side of an attack should do to the other. */
class Expectation {
  damage: number = FRACTION
  kill: number = FRACTION
  /** The chance that the first strike kills, which spares the striker any answer. */
  firstKill: number = FRACTION

  weigh(striker: Fighter, hp: number, tuning: Tuning): void {
    const { damage, critDamage, strikesPlanned } = striker
    if (strikesPlanned === 0) {
      this.damage = this.kill = this.firstKill = 0
      return
    }
    const hit = trueHit(striker.hit, tuning) / 100
    const crit = striker.crit / 100
    const each = hit * ((1 - crit) * Math.min(damage | 0, hp | 0) + crit * Math.min(critDamage | 0, hp | 0))
    const first = hit * ((damage >= hp ? 1 - crit : 0) + (critDamage >= hp ? crit : 0))
    this.firstKill = first
    this.damage = clamp(each * strikesPlanned, 0, hp)
    if (strikesPlanned < 2) this.kill = first
    else if (strikesPlanned === 2) this.kill = clamp(first * (2 - first), damage * 2 >= hp ? hit * hit : 0, 1)
    else this.kill = Math.max(first, chanceOfAtLeast(Math.ceil(hp / damage), strikesPlanned, hit))
  }
}

/** Whether the attack planned in the scratch fighters can do no harm. */
export function isHarmless({ scratch: { attacker } }: World): boolean {
  return attacker.damage === 0 || attacker.hit === 0 || attacker.strikesPlanned === 0
}

/** Whether attacking `foe` from `cell`, with the weapon in `slot`, does the unit's side any good. */
export function isWorthStriking(
  world: World,
  roles: Uint16Array,
  unit: number,
  cell: number,
  slot: number,
  foe: number,
): boolean {
  if (spares(world, roles, unit, foe)) return false
  planKeptAttack(world, unit, cell, slot, foe)
  allowForRules(world)
  return !isHarmless(world)
}

/** An attack's forecast, in points. An exchange is judged by the classic forecast, which it comes near on average. */
export class AttackWorth {
  gain: number = 0
  /** What the counter should cost. */
  loss: number = 0
  /** The HP of a counter that lands, as points. */
  counterDamage: number = 0
  killPercent: number = 0
  /** The HP that the target should lose, as points. */
  damage: number = 0
  private readonly dealt: Expectation = new Expectation()
  private readonly taken: Expectation = new Expectation()

  weigh(world: World, judge: Judge, unit: number, cell: number, slot: number, target: number): void {
    const { attacker, defender } = world.scratch
    const { dealt, taken } = this
    planKeptAttack(world, unit, cell, slot, target)
    allowForRules(world)
    dealt.weigh(attacker, defender.hp, world.rules.tuning)
    taken.weigh(defender, attacker.hp, world.rules.tuning)
    const answered = attacker.goesFirst ? 1 - dealt.firstKill : 1
    const thrown = attacker.goesFirst ? 1 : 1 - taken.firstKill
    // A sleeper is best left for last, since a wound wakes it.
    const weight = importanceOf(world, judge, target) / (defender.statuses & Status.EndsOnDamage ? 200 : 100)
    this.gain = (woundWorth(judge, dealt.damage * thrown, defender.hp, dealt.kill * thrown) * weight) | 0
    this.loss = woundWorth(judge, taken.damage * answered, attacker.hp, taken.kill * answered)
    this.counterDamage = defender.hit > 0 ? points(defender.damage * defender.strikesPlanned * answered) : 0
    this.damage = points(dealt.damage * thrown)
    this.killPercent = (dealt.kill * thrown * 100) | 0
  }
}
