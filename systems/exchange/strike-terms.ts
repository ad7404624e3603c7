// What an exchange adds to the strike formula. Previews and resolution both rate strikes here.
import { type CardRules, Flanking, Role, Stakes, type StrikeBonus } from '../../components/definitions/cards.ts'
import { MILLI } from '../../components/definitions/exchange-limits.ts'
import { Stat } from '../../components/definitions/vocabulary.ts'
import type { StrikeTerms, Term } from '../../components/events/events.ts'
import type { Fighter, Situation } from '../../components/rules/fighter.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { Combatant } from '../../components/scratch/exchange-resolution.ts'
import { type Move, OwnTerm, type Plan } from '../../components/scratch/plans.ts'
import type { World } from '../../components/world.ts'
import { flankingOf, primaryOf } from '../engagements/links.ts'
import { loadEffects } from '../queries/fighters.ts'
import { statOf } from '../queries/units.ts'
import { rateStrike } from '../rules/formulas.ts'
import { fighterOf, linkBetween } from './combatants.ts'
import { judged } from './conditions.ts'
import { offHandWeaponOf, usesBothHands, weaponFor } from './hands.ts'
import { stakesOf } from './plans.ts'
import { primaryAt } from './seats.ts'
import { stakesDamage, stakesHit, stakesName } from './stakes.ts'

/** In thousandths. */
export function awarenessOf(world: World, unit: number): number {
  const awareness = Math.round(statOf(world, unit, Stat.Acuity) * world.rules.tuning.awarenessPerAcuity * MILLI)
  return Math.min(MILLI, awareness) | 0
}

function noteTerm(terms: Term[], name: string, value: number): void {
  terms.push({ name, value })
}

function addHit(situation: Situation, terms: StrikeTerms | null, name: string, thousandths: number): void {
  if (thousandths === 0) return
  situation.extraHit += thousandths / MILLI
  if (terms !== null) noteTerm(terms.hit, name, thousandths / MILLI)
}

function addCrit(situation: Situation, terms: StrikeTerms | null, name: string, points: number): void {
  if (points === 0) return
  situation.extraCrit += points
  if (terms !== null) noteTerm(terms.crit, name, points)
}

/** Returns its pierce, in thousandths. */
function addBonus(situation: Situation, terms: StrikeTerms | null, name: string, bonus: StrikeBonus): number {
  situation.damageScale *= bonus.damage
  addHit(situation, terms, name, bonus.hit * MILLI)
  addCrit(situation, terms, name, bonus.crit)
  return bonus.pierce === 0 ? 0 : Math.round(bonus.pierce * MILLI) | 0
}

/** Whether `other` lends its overlay to the strike `move`. Two copies of one card lend it once. */
export function overlays(plan: Plan, other: Move, move: Move): boolean {
  if (other === move || (other.span & move.span) === 0 || other.card.overlay === null) return false
  for (let before = plan.first; before !== other && before !== null; before = before.next)
    if (before.card === other.card && before.span & move.span) return false
  return true
}

/** The card, the grip, its stakes and modifiers, and the plays that overlap it. Returns their pierce, in thousandths. */
function addOwnPlan(
  world: World,
  owner: Combatant,
  move: Move,
  link: number,
  range: number,
  foe: Combatant | null,
  terms: StrikeTerms | null,
): number {
  const { situation } = world.scratch
  const { unit, plan, weapon } = owner
  const { modifiers, span } = move
  const stakes = stakesOf(world, owner, move)
  const card = judged(world, move.card, unit, link, range, foe, span)
  let pierce = addBonus(situation, terms, card.label, card.bonus)
  if (weapon !== null && weapon.versatile !== null && card.withWeapon && usesBothHands(owner))
    addBonus(situation, terms, 'both hands', weapon.versatile)
  if (stakes !== Stakes.Guarded) {
    situation.damageScale *= stakesDamage(stakes, situation.tuning)
    addHit(situation, terms, terms === null ? '' : stakesName(stakes), stakesHit(stakes, situation.tuning) * MILLI)
  }
  for (let k = 0; k < modifiers.length; k++) {
    const modifier = judged(world, modifiers[k], unit, link, range, foe, span)
    pierce += addBonus(situation, terms, modifier.label, modifier.bonus)
  }
  for (let other = plan.first; other !== null; other = other.next) {
    if (!overlays(plan, other, move)) continue
    const { label, overlay } = judged(world, other.card, unit, link, range, foe, span)
    if (overlay !== null) pierce += addBonus(situation, terms, label, overlay)
  }
  return pierce
}

/** As `addOwnPlan`, which is done once for each of the stakes where nothing else has a say. */
function addOwnTerms(
  world: World,
  owner: Combatant,
  move: Move,
  link: number,
  range: number,
  foe: Combatant | null,
  terms: StrikeTerms | null,
): number {
  const { situation } = world.scratch
  const kept = move.ownTerms
  if (kept === null || terms !== null || owner.weapon === null || owner.weapon.versatile !== null)
    return addOwnPlan(world, owner, move, link, range, foe, terms)
  const at = (stakesOf(world, owner, move) - Stakes.Probing) * OwnTerm.Count
  if (Number.isNaN(kept[at + OwnTerm.Pierce])) {
    kept[at + OwnTerm.Pierce] = addOwnPlan(world, owner, move, link, range, foe, null)
    kept[at + OwnTerm.DamageScale] = situation.damageScale
    kept[at + OwnTerm.Hit] = situation.extraHit
    kept[at + OwnTerm.Crit] = situation.extraCrit
  }
  situation.damageScale = kept[at + OwnTerm.DamageScale]
  situation.extraHit = kept[at + OwnTerm.Hit]
  situation.extraCrit = kept[at + OwnTerm.Crit]
  return kept[at + OwnTerm.Pierce] | 0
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
function against(world: World, card: CardRules, foe: Combatant, striker: Combatant, { span }: Move): CardRules {
  if (card.conditions === null) return card
  const link = linkBetween(foe, striker)
  return judged(world, card, foe.unit, link, world.exchange.engagements.range[link], striker, span)
}

/** The target's best defence and its best evasion during the strike. Returns the defence. */
function addGuard(
  world: World,
  foe: Combatant,
  striker: Combatant,
  strike: Move,
  pierce: number,
  terms: StrikeTerms | null,
): Move | null {
  const { situation } = world.scratch
  let defence: Move | null = null
  let defended = 0
  let label = ''
  let evasion: CardRules | null = null
  for (let move = foe.plan.first; move !== null; move = move.next) {
    if ((move.span & strike.span) === 0) continue
    const card = against(world, move.card, foe, striker, strike)
    if (card.evade > (evasion?.evade ?? 0)) evasion = card
    if ((card.roles & Role.Defence) === 0) continue
    let added = 0
    for (let k = 0; k < move.modifiers.length; k++)
      added += against(world, move.modifiers[k], foe, striker, strike).defend
    const strength = card.defend + added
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
 * Puts into the situation all that is added to a strike at the enemy on `link`. `foe` is that enemy, with what it
 * planned; a preview passes null. Returns the defence that the strike meets.
 */
export function addTerms(
  world: World,
  owner: Combatant,
  move: Move,
  link: number,
  range: number,
  foe: Combatant | null,
  terms: StrikeTerms | null,
): Move | null {
  const { situation } = world.scratch
  const { card, span } = move
  situation.setDistance(1)
  const pierce = addOwnTerms(world, owner, move, link, range, foe, terms)
  const weapon = weaponFor(world, owner.unit, card, owner.weapon)
  const best = card.bestReach < 0 && card.withWeapon && weapon !== null ? weapon.bestReach : card.bestReach
  if (best >= 0 && best !== range) {
    addHit(situation, terms, 'reach', (0 - Math.abs(range - best) * situation.tuning.reachStepHitPenalty) * MILLI)
  }
  addGround(world, owner, link, terms)
  const defence = foe !== null && foe.guarded & span ? addGuard(world, foe, owner, move, pierce, terms) : null
  if (foe !== null && foe.plan.footwork === 0)
    addHit(situation, terms, 'target stands still', situation.tuning.standingStillHitBonus * MILLI)
  return defence
}

/** After `addTerms`, rates the strike into its owner's fighter. */
export function rateMove(
  world: World,
  owner: Combatant,
  { card }: Move,
  target: Fighter,
  terms: StrikeTerms | null,
): Fighter {
  const weapon = card.offHanded ? offHandWeaponOf(world, owner.unit) : null
  const striker = weapon === null ? fighterOf(world, owner) : offHanded(world, owner, weapon)
  rateStrike(world.rules, striker, target, world.scratch.situation, terms)
  return striker
}
