// The same two rate each other several times in an exchange: as they plan, and for each strike. Where no effect has a
// say, the formulas are worked out once for the pair, and each strike only adds its own terms.
import type { Fighter } from '../../components/rules/fighter.ts'
import { FormulaId } from '../../components/rules/rule-set.ts'
import type { BareRating, Combatant, RatedStrike } from '../../components/scratch/exchange-resolution.ts'
import type { World } from '../../components/world.ts'
import { applyFormula, changeable, rateStrike } from '../rules/formulas.ts'
import { FORMULA_LIMITS, limited } from '../rules/limits.ts'
import { fighterOf, reloadFighter } from './combatants.ts'
import { ATTACKER_SEAT } from './seats.ts'

const STRIKE_BITS = (2 << FormulaId.CritDamage) - 1
const DAMAGE = FORMULA_LIMITS[FormulaId.Damage]
const PERCENT = FORMULA_LIMITS[FormulaId.Hit]
/** A crit's damage, until one is rolled. */
const UNRATED = -1

type Figures = Pick<Fighter, 'damage' | 'hit' | 'crit' | 'critDamage'>

/** False if it can't be kept. */
function rateBare(world: World, owner: Combatant, foe: Combatant, rating: BareRating, bit: number): boolean {
  const { situation } = world.scratch
  const striker = fighterOf(world, owner)
  const target = fighterOf(world, foe)
  if (!world.rules.steadyStrikes || striker.weapon === null || changeable(striker, target, situation) & STRIKE_BITS)
    return false
  world.rules.ruleSet.rateBare(striker, target, situation)
  rating.damage = striker.damage
  rating.hit = striker.hit
  rating.crit = striker.crit
  world.exchange.scratch.resolution.ratings |= bit
  return true
}

export function copyFigures(to: Figures, from: Figures): void {
  to.damage = from.damage
  to.critDamage = from.critDamage
  to.hit = from.hit
  to.crit = from.crit
}

/** As `rateStrike` with the main weapon and no terms, into `figures`. One of the two is the attacker. */
export function rateAgainst(world: World, owner: Combatant, foe: Combatant, figures: Figures): void {
  const { situation } = world.scratch
  if (!owner.loaded) reloadFighter(world, owner)
  if (!foe.loaded) reloadFighter(world, foe)
  const attacks = owner.seat === ATTACKER_SEAT
  const rating = attacks ? foe.taking : owner.giving
  const bit = attacks ? 2 << (2 * foe.seat) : 1 << (2 * owner.seat)
  if (world.exchange.scratch.resolution.ratings & bit || rateBare(world, owner, foe, rating, bit)) {
    figures.damage = limited(rating.damage * situation.damageScale, DAMAGE) | 0
    figures.hit = limited(rating.hit + situation.extraHit, PERCENT)
    figures.crit = limited(rating.crit + situation.extraCrit, PERCENT)
    figures.critDamage = UNRATED
  } else {
    rateStrike(world.rules, owner.fighter, foe.fighter, situation, null)
    copyFigures(figures, owner.fighter)
  }
}

/** Before any strike of the tenth has landed. */
export function critDamageOf(world: World, { owner, foe, damage, critDamage }: RatedStrike): number {
  if (critDamage !== UNRATED) return critDamage
  const striker = fighterOf(world, owner)
  striker.damage = damage
  return applyFormula(world.rules, FormulaId.CritDamage, striker, fighterOf(world, foe), world.scratch.situation)
}
