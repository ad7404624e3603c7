// What an exchange adds to the strike formula. Previews and resolution both rate strikes here.
import { Flanking, Role, STAKES, Stakes, type StrikeBonus } from '../../components/cards.ts'
import type { StrikeTerms } from '../../components/events.ts'
import { MILLI } from '../../components/exchange-scratch.ts'
import type { Fighter, Situation } from '../../components/fighter.ts'
import type { Tuning } from '../../components/tuning.ts'
import { Stat } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { flankingOf, primaryOf } from '../engagements/links.ts'
import { statOf } from '../queries/units.ts'
import { rateStrike } from '../rules/strike.ts'
import { MODIFIER_BITS, nextModifier } from './modifiers.ts'
import { NO_SEAT, primaryAt } from './seats.ts'
import { cardAt, endSlot, firstSlot, NO_SLOT, overlap, spanOf } from './slots.ts'

export function stakesHit(stakes: Stakes, tuning: Tuning): number {
  if (stakes === Stakes.Guarded) return 0
  if (stakes === Stakes.Probing) return tuning.probingHitBonus
  return 0 - (stakes === Stakes.Committed ? tuning.committedHitPenalty : tuning.recklessHitPenalty)
}

export function stakesDamage(stakes: Stakes, tuning: Tuning): number {
  if (stakes === Stakes.Guarded) return 1
  if (stakes === Stakes.Probing) return tuning.probingDamage
  return stakes === Stakes.Committed ? tuning.committedDamage : tuning.recklessDamage
}

/** In thousandths. */
export function awarenessOf(world: World, unit: number): number {
  const awareness = Math.round(statOf(world, unit, Stat.Acuity) * world.rules.tuning.awarenessPerAcuity * MILLI)
  return Math.min(MILLI, awareness) | 0
}

// Terms are passed in thousandths because a fraction that crosses a call is boxed, which would be garbage.
function addHit(situation: Situation, terms: StrikeTerms | null, name: string, thousandths: number): void {
  if (thousandths === 0) return
  situation.extraHit += thousandths / MILLI
  terms?.hit.push({ name, value: thousandths / MILLI })
}

function addCrit(situation: Situation, terms: StrikeTerms | null, name: string, points: number): void {
  if (points === 0) return
  situation.extraCrit += points
  terms?.crit.push({ name, value: points })
}

/** Returns its pierce, in thousandths. */
function addBonus(situation: Situation, terms: StrikeTerms | null, name: string, bonus: StrikeBonus): number {
  situation.damageScale *= bonus.damage
  addHit(situation, terms, name, bonus.hit * MILLI)
  addCrit(situation, terms, name, bonus.crit)
  return Math.round(bonus.pierce * MILLI) | 0
}

/** Whether `other` lends its overlay to the strike in `slot`. Two copies of one card lend it once. */
export function overlays(world: World, seat: number, other: number, slot: number): boolean {
  if (other === slot || !overlap(world, slot, other) || cardAt(world, other).overlay === null) return false
  const { card } = world.exchange.timeline
  for (let earlier = firstSlot(seat); earlier < other; earlier++) {
    if (card[earlier] === card[other] && overlap(world, slot, earlier)) return false
  }
  return true
}

/** The card, its stakes and modifiers, and the plays that overlap it. Returns their pierce, in thousandths. */
function addOwnPlan(world: World, seat: number, slot: number, terms: StrikeTerms | null): number {
  const { situation } = world.scratch
  const { timeline } = world.exchange
  const card = cardAt(world, slot)
  let pierce = addBonus(situation, terms, card.id, card.bonus)
  const stakes = timeline.stakes[slot]
  if (stakes !== Stakes.Guarded) {
    situation.damageScale *= stakesDamage(stakes, situation.tuning)
    addHit(situation, terms, STAKES[stakes + 1], stakesHit(stakes, situation.tuning) * MILLI)
  }
  for (let rest = timeline.modifiers[slot]; rest !== 0; rest >>>= MODIFIER_BITS) {
    const modifier = nextModifier(world, rest)
    pierce += addBonus(situation, terms, modifier.id, modifier.bonus)
  }
  for (let other = firstSlot(seat), end = endSlot(world, seat); other < end; other++) {
    const { id, overlay } = cardAt(world, other)
    if (overlay !== null && overlays(world, seat, other, slot)) pierce += addBonus(situation, terms, id, overlay)
  }
  return pierce
}

/** Position, flanking and attention. */
function addGround(world: World, seat: number, link: number, terms: StrikeTerms | null): void {
  const { situation } = world.scratch
  const { tuning } = situation
  const { seats, engagements } = world.exchange
  const unit = seats.unit[seat]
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

function strengthOfDefence(world: World, slot: number): number {
  let points = cardAt(world, slot).defend
  for (let rest = world.exchange.timeline.modifiers[slot]; rest !== 0; rest >>>= MODIFIER_BITS) {
    points += nextModifier(world, rest).defend
  }
  return points
}

/** The target's best defence and its best evasion. Returns the defence's slot. */
function addGuard(world: World, slot: number, foeSeat: number, pierce: number, terms: StrikeTerms | null): number {
  const { situation } = world.scratch
  let defence = NO_SLOT
  let defended = 0
  let evasion = NO_SLOT
  let evaded = 0
  for (let other = firstSlot(foeSeat), end = endSlot(world, foeSeat); other < end; other++) {
    if (!overlap(world, slot, other)) continue
    const card = cardAt(world, other)
    if (card.evade > evaded) {
      evasion = other
      evaded = card.evade
    }
    if ((card.roles & Role.Defence) === 0) continue
    const strength = strengthOfDefence(world, other)
    if (defence === NO_SLOT || strength > defended) {
      defence = other
      defended = strength
    }
  }
  if (defence !== NO_SLOT) {
    addHit(situation, terms, terms === null ? '' : `target's ${cardAt(world, defence).id}`, (0 - defended) * MILLI)
    addHit(situation, terms, 'defence pierced', defended * Math.min(pierce, MILLI))
  }
  if (evasion !== NO_SLOT) {
    addHit(situation, terms, terms === null ? '' : `target's ${cardAt(world, evasion).id}`, -evaded * MILLI)
  }
  return defence
}

/** What the target planned. Returns the slot of its defence. */
function addTargetsPlan(
  world: World,
  slot: number,
  foeSeat: number,
  pierce: number,
  terms: StrikeTerms | null,
): number {
  const { situation } = world.scratch
  const { scratch, timeline } = world.exchange
  const guarded = scratch.guarded[foeSeat] & spanOf(timeline.start[slot], timeline.end[slot])
  const defence = guarded === 0 ? NO_SLOT : addGuard(world, slot, foeSeat, pierce, terms)
  if (scratch.footwork[foeSeat] === 0) {
    addHit(situation, terms, 'target stands still', situation.tuning.standingStillHitBonus * MILLI)
  }
  return defence
}

/** The formula's terms that act on the sum of the others. */
const FINAL_TERMS: readonly string[] = ['kept within 0 to 100', 'blind']

/** Reads best as the formula's own terms, then the exchange's, then what is done to their sum. */
function rateAndExplain(striker: Fighter, target: Fighter, situation: Situation, terms: StrikeTerms): void {
  const added = { hit: terms.hit.splice(0), crit: terms.crit.splice(0) }
  rateStrike(striker, target, situation, terms)
  for (const key of ['hit', 'crit'] as const) {
    terms[key].splice(terms[key].filter(({ name }) => !FINAL_TERMS.includes(name)).length, 0, ...added[key])
  }
}

/**
 * Rates the strike in `slot` against the enemy on `link`, into `attacker`. With `NO_SEAT` for
 * `foeSeat`, nothing that the enemy planned is read. Returns the slot of the defence that it meets.
 */
export function ratePlay(
  world: World,
  seat: number,
  slot: number,
  link: number,
  range: number,
  foeSeat: number,
  attacker: Fighter,
  defender: Fighter,
  terms: StrikeTerms | null,
): number {
  const { situation } = world.scratch
  situation.distance = 1
  situation.extraHit = situation.extraCrit = 0
  situation.damageScale = 1
  const pierce = addOwnPlan(world, seat, slot, terms)
  const card = cardAt(world, slot)
  const best =
    card.bestReach < 0 && card.withWeapon && attacker.weapon !== null ? attacker.weapon.bestReach : card.bestReach
  if (best >= 0 && best !== range) {
    addHit(situation, terms, 'reach', (0 - Math.abs(range - best) * situation.tuning.reachStepHitPenalty) * MILLI)
  }
  addGround(world, seat, link, terms)
  const defence = foeSeat === NO_SEAT ? NO_SLOT : addTargetsPlan(world, slot, foeSeat, pierce, terms)
  if (terms === null) rateStrike(attacker, defender, situation, null)
  else rateAndExplain(attacker, defender, situation, terms)
  return defence
}
