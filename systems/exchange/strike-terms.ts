// What an exchange adds to the strike formula. Previews and resolution both rate strikes here.
import { type CardRules, Flanking, Role, Stakes, type StrikeBonus } from '../../components/definitions/cards.ts'
import { MILLI } from '../../components/definitions/exchange-limits.ts'
import { Stat } from '../../components/definitions/vocabulary.ts'
import type { StrikeTerms } from '../../components/events/events.ts'
import type { Fighter, Situation } from '../../components/rules/fighter.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { Combatant, Move } from '../../components/scratch/exchange-resolution.ts'
import type { World } from '../../components/world.ts'
import { flankingOf, primaryOf } from '../engagements/links.ts'
import { loadEffects } from '../queries/fighters.ts'
import { statOf } from '../queries/units.ts'
import { rateStrike } from '../rules/formulas.ts'
import { fighterOf, linkBetween } from './combatants.ts'
import { judged } from './conditions.ts'
import { usesBothHands, weaponFor } from './hands.ts'
import { MODIFIER_BITS, nextModifier } from './modifiers.ts'
import { isDefender, primaryAt } from './seats.ts'
import { stakesDamage, stakesHit, stakesName } from './stakes.ts'

/** In thousandths. */
export function awarenessOf(world: World, unit: number): number {
  const awareness = Math.round(statOf(world, unit, Stat.Acuity) * world.rules.tuning.awarenessPerAcuity * MILLI)
  return Math.min(MILLI, awareness) | 0
}

// Terms are passed in thousandths because a fraction that crosses a call is boxed, which would be garbage.
function addHit(situation: Situation, terms: StrikeTerms | null, name: string, thousandths: number): void {
  if (thousandths === 0) return
  situation.extraHit += thousandths / MILLI
  if (terms !== null) terms.hit.push({ name, value: thousandths / MILLI })
}

function addCrit(situation: Situation, terms: StrikeTerms | null, name: string, points: number): void {
  if (points === 0) return
  situation.extraCrit += points
  if (terms !== null) terms.crit.push({ name, value: points })
}

/** Returns its pierce, in thousandths. */
function addBonus(situation: Situation, terms: StrikeTerms | null, name: string, bonus: StrikeBonus): number {
  situation.damageScale *= bonus.damage
  addHit(situation, terms, name, bonus.hit * MILLI)
  addCrit(situation, terms, name, bonus.crit)
  return bonus.pierce === 0 ? 0 : Math.round(bonus.pierce * MILLI) | 0
}

/** Whether `other` lends its overlay to the strike `move`. Two copies of one card lend it once. */
export function overlays(other: Move, move: Move): boolean {
  if (other === move || (other.span & move.span) === 0 || other.card.overlay === null) return false
  const { moves } = move.owner
  for (let k = 0; k < other.index; k++) if (moves[k].card === other.card && moves[k].span & move.span) return false
  return true
}

/** The card, its stakes and modifiers, and the plays that overlap it. Returns their pierce, in thousandths. */
function addOwnPlan(
  world: World,
  move: Move,
  link: number,
  range: number,
  plan: Combatant | null,
  terms: StrikeTerms | null,
): number {
  const { situation } = world.scratch
  const { stakes, owner, span } = move
  const card = judged(world, move.card, owner.unit, link, range, plan, span)
  let pierce = addBonus(situation, terms, card.label, card.bonus)
  const versatile = owner.weapon?.versatile
  if (versatile && card.withWeapon && usesBothHands(owner)) addBonus(situation, terms, 'both hands', versatile)
  if (stakes !== Stakes.Guarded) {
    situation.damageScale *= stakesDamage(stakes, situation.tuning)
    addHit(situation, terms, stakesName(stakes), stakesHit(stakes, situation.tuning) * MILLI)
  }
  for (let rest = move.modifiers; rest !== 0; rest >>>= MODIFIER_BITS) {
    const modifier = judged(world, nextModifier(world, rest), owner.unit, link, range, plan, span)
    pierce += addBonus(situation, terms, modifier.label, modifier.bonus)
  }
  if ((owner.overlaid & move.span) === 0) return pierce
  for (let k = 0; k < owner.count; k++) {
    if (!overlays(owner.moves[k], move)) continue
    const { label, overlay } = judged(world, owner.moves[k].card, owner.unit, link, range, plan, span)
    if (overlay !== null) pierce += addBonus(situation, terms, label, overlay)
  }
  return pierce
}

/** Position, flanking and attention. */
function addGround(world: World, { seat, unit }: Combatant, link: number, terms: StrikeTerms | null): void {
  const { situation } = world.scratch
  const { tuning } = situation
  const { engagements } = world.exchange
  const foe = engagements.foe[link]
  addHit(situation, terms, 'position', engagements.position[link] * tuning.positionHit)
  const flanking = flankingOf(world, foe)
  if (flanking !== Flanking.None) {
    const surrounded = flanking === Flanking.Surrounded
    const name = surrounded ? 'target surrounded' : 'target flanked'
    addHit(situation, terms, name, (surrounded ? tuning.surroundedHitBonus : tuning.flankedHitBonus) * MILLI)
    addCrit(situation, terms, name, surrounded ? tuning.surroundedCritBonus : tuning.flankedCritBonus)
  }
  if (primaryAt(world, seat) !== foe) {
    addHit(situation, terms, 'not the primary', tuning.offPrimaryHitPenalty * (awarenessOf(world, unit) - MILLI))
  }
  if (primaryOf(world, foe) !== unit) {
    addHit(situation, terms, 'target looks away', tuning.unwatchedHitBonus * (MILLI - awarenessOf(world, foe)))
  }
}

/** One of the target's cards or modifiers, as its conditions fall against that strike. */
function against(world: World, card: CardRules, foe: Combatant, { owner, span }: Move): CardRules {
  if (card.conditions === null) return card
  const link = linkBetween(foe, owner)
  return judged(world, card, foe.unit, link, world.exchange.engagements.range[link], owner, span)
}

function addedToDefence(world: World, { owner, modifiers }: Move, strike: Move): number {
  let points = 0
  for (let rest = modifiers; rest !== 0; rest >>>= MODIFIER_BITS)
    points += against(world, nextModifier(world, rest), owner, strike).defend
  return points
}

/** The target's best defence and its best evasion during the strike. Returns the defence. */
function addGuard(world: World, foe: Combatant, strike: Move, pierce: number, terms: StrikeTerms | null): Move | null {
  const { situation } = world.scratch
  let defence: Move | null = null
  let defended = 0
  let label = ''
  let evasion: CardRules | null = null
  for (let k = 0; k < foe.count; k++) {
    const move = foe.moves[k]
    if ((move.span & strike.span) === 0) continue
    const card = against(world, move.card, foe, strike)
    if (card.evade > (evasion?.evade ?? 0)) evasion = card
    if ((card.roles & Role.Defence) === 0) continue
    const strength = card.defend + addedToDefence(world, move, strike)
    if (defence !== null && strength <= defended) continue
    defence = move
    defended = strength
    label = card.label
  }
  if (defence !== null) {
    addHit(situation, terms, terms === null ? '' : `target's ${label}`, (0 - defended) * MILLI)
    addHit(situation, terms, 'defence pierced', defended * Math.min(pierce, MILLI))
  }
  if (evasion !== null)
    addHit(situation, terms, terms === null ? '' : `target's ${evasion.label}`, -evasion.evade * MILLI)
  return defence
}

/** Its fighter as if the off hand's weapon were the main one, until it is next asked for. */
function offHanded(world: World, owner: Combatant, weapon: WeaponRules): Fighter {
  const fighter = fighterOf(world, owner)
  fighter.weapon = weapon
  fighter.weaponFields = weapon.fields
  if (world.rules.detailed) loadEffects(world, fighter)
  owner.loaded = false
  return fighter
}

/**
 * Rates a strike at `target`, the enemy on `link`, into its owner's fighter. `plan` is what the enemy planned;
 * a preview passes null. Returns the defence that the strike meets.
 */
export function rateMove(
  world: World,
  move: Move,
  link: number,
  range: number,
  target: Fighter,
  plan: Combatant | null,
  terms: StrikeTerms | null,
): Move | null {
  const { situation } = world.scratch
  const { card, owner, span } = move
  situation.setDistance(1)
  const pierce = addOwnPlan(world, move, link, range, plan, terms)
  const weapon = weaponFor(world, owner.unit, card, owner.weapon)
  const best = card.bestReach < 0 && card.withWeapon && weapon !== null ? weapon.bestReach : card.bestReach
  if (best >= 0 && best !== range) {
    addHit(situation, terms, 'reach', (0 - Math.abs(range - best) * situation.tuning.reachStepHitPenalty) * MILLI)
  }
  addGround(world, owner, link, terms)
  const defence = plan !== null && plan.guarded & span ? addGuard(world, plan, move, pierce, terms) : null
  if (plan?.footwork === 0)
    addHit(situation, terms, 'target stands still', situation.tuning.standingStillHitBonus * MILLI)
  target.initiating = isDefender(owner.seat) ? 1 : 0
  rateStrike(
    world.rules,
    card.offHanded && weapon ? offHanded(world, owner, weapon) : fighterOf(world, owner),
    target,
    situation,
    terms,
  )
  return defence
}
