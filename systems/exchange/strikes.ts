// The strikes that end at one tenth. All are rated before any is rolled, and nobody falls until all have landed.
import { Cue, Targeting } from '../../components/cards.ts'
import { RatedStrike, SEATS } from '../../components/exchange-scratch.ts'
import type { Fighter } from '../../components/fighter.ts'
import { REACHES } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { linkOf, meleeWeaponOf, NO_LINK, shiftAdvantage, shiftBalance, toMilli } from '../engagements/links.ts'
import { loadFighter } from '../queries/fighters.ts'
import { idOf } from '../queries/names.ts'
import { isAlive, usesLeft } from '../queries/units.ts'
import { Blow, damageOf, rollStrike } from '../rules/attack-sequence.ts'
import { emptyTerms } from '../rules/strike.ts'
import { emit, heard } from '../state/emit.ts'
import { spendUses } from '../state/gear.ts'
import { afterDamage, loseHp } from '../state/health.ts'
import { momentOf } from './agenda.ts'
import { affectFoe, affectSelf, positionGain, propagate, whiff } from './effects.ts'
import { aimsAtAll, cardReaches } from './reach.ts'
import { reactToLanding } from './reactions.ts'
import { ATTACKER_SEAT, seatOf } from './seats.ts'
import { cardAt, firstSlot, lowestBit, NO_SLOT } from './slots.ts'
import { ratePlay } from './strike-terms.ts'
import { aboutPlay } from './views.ts'

/** The uses left in the seat's weapon once the strikes already rated for this tenth have been thrown. */
function usesToSpare(world: World, seat: number): number {
  const { seats, scratch } = world.exchange
  let uses = usesLeft(world, seats.unit[seat], world.unit.equipped[seats.unit[seat]])
  for (let k = 0; k < scratch.rated; k++) {
    if (scratch.strikes[k].seat === seat && cardAt(world, scratch.strikes[k].slot).withWeapon) uses--
  }
  return uses
}

function fighterAt(world: World, seat: number): Fighter {
  const { scratch, seats } = world.exchange
  if ((scratch.loaded & (1 << seat)) === 0) loadFighter(world, scratch.fighters[seat], seats.unit[seat])
  scratch.loaded |= 1 << seat
  return scratch.fighters[seat]
}

function rate(world: World, seat: number, slot: number, foeSeat: number, link: number): void {
  const { scratch, engagements, seats } = world.exchange
  const { situation } = world.scratch
  const attacker = fighterAt(world, seat)
  if (scratch.rated === scratch.strikes.length) scratch.strikes.push(new RatedStrike())
  const strike = scratch.strikes[scratch.rated++]
  strike.seat = seat
  strike.slot = slot
  strike.foeSeat = foeSeat
  strike.range = engagements.range[link]
  strike.weapon = world.unit.weapon[seats.unit[seat]]
  strike.terms = world.events === null ? null : emptyTerms()
  strike.defence = ratePlay(
    world,
    seat,
    slot,
    link,
    strike.range,
    foeSeat,
    attacker,
    fighterAt(world, foeSeat),
    strike.terms,
  )
  strike.damage = attacker.damage
  strike.hit = attacker.hit
  strike.crit = attacker.crit
  strike.damageScale = situation.damageScale
}

/** Rates the strike against one enemy, or says why it comes to nothing. */
function aim(
  world: World,
  seat: number,
  slot: number,
  foeSeat: number,
): 'target_gone' | 'out_of_range' | 'weapon_broken' | null {
  const { seats, engagements, scratch } = world.exchange
  const card = cardAt(world, slot)
  const weapon = meleeWeaponOf(world, seats.unit[seat])
  if (weapon === null) return 'weapon_broken'
  const link = linkOf(world, seats.unit[seat], seats.unit[foeSeat])
  if (link === NO_LINK) return 'target_gone'
  if (!cardReaches(card, weapon, engagements.range[link])) return 'out_of_range'
  // The strikes of one seat are rated in a row, so only then can an earlier one have claimed the last use.
  const follows = scratch.rated > 0 && scratch.strikes[scratch.rated - 1].seat === seat
  if (follows && card.withWeapon && usesToSpare(world, seat) <= 0) return 'weapon_broken'
  rate(world, seat, slot, foeSeat, link)
  return null
}

function aimPlay(world: World, seat: number, slot: number): void {
  const { seats, timeline, scratch } = world.exchange
  const card = cardAt(world, slot)
  if (seat !== ATTACKER_SEAT || !aimsAtAll(card)) {
    const foeSeat = seat === ATTACKER_SEAT ? seatOf(world, timeline.target[slot]) : ATTACKER_SEAT
    const cause = aim(world, seat, slot, foeSeat)
    if (cause !== null) whiff(world, seat, slot, seats.unit[foeSeat], cause)
    return
  }
  let anyInRange = false
  for (let foeSeat = 1; foeSeat < scratch.seated; foeSeat++) {
    const cause = aim(world, seat, slot, foeSeat)
    if (cause === 'target_gone' || (cause === 'out_of_range' && card.targeting === Targeting.AllInRange)) continue
    anyInRange = true
    if (cause !== null) whiff(world, seat, slot, seats.unit[foeSeat], cause)
  }
  if (!anyInRange) whiff(world, seat, slot, 0, 'out_of_range')
}

function tellStrike(world: World, strike: RatedStrike, blow: Blow, damage: number, tenth: number): void {
  const { seats } = world.exchange
  const foe = seats.unit[strike.foeSeat]
  if (heard(world)) {
    emit(world, {
      type: 'land',
      ...aboutPlay(world, strike.seat, strike.slot, tenth),
      target: idOf(world, foe),
      range: REACHES[strike.range],
      defence: strike.defence === NO_SLOT ? null : cardAt(world, strike.defence).id,
      hitTerms: [...(strike.terms?.hit ?? [])],
      damageScale: strike.damageScale,
    })
  }
  if (!heard(world)) return
  emit(world, {
    type: 'strike',
    unit: idOf(world, seats.unit[strike.seat]),
    target: idOf(world, foe),
    weapon: world.rules.gear[strike.weapon].id,
    hit: blow !== Blow.Miss,
    crit: blow === Blow.Crit,
    damage,
    hp: world.unit.hp[foe],
    shown: { damage: strike.damage, hit: strike.hit, crit: strike.crit },
    terms: strike.terms ?? emptyTerms(),
  })
}

/** What a strike does to control and balance, and on a hit the rest of its card. */
function press(world: World, strike: RatedStrike, hit: boolean): void {
  const { seats, engagements, scratch } = world.exchange
  const { tuning } = world.rules
  const { seat, slot, foeSeat } = strike
  const unit = seats.unit[seat]
  const foe = seats.unit[foeSeat]
  const link = linkOf(world, unit, foe)
  const parried = strike.defence !== NO_SLOT
  if (scratch.footwork[foeSeat] === 0) shiftBalance(world, foe, 0 - toMilli(tuning.standingStillBalanceLoss))
  if (!hit) {
    const loss = parried ? toMilli(tuning.parriedControlLoss) : toMilli(tuning.missControlLoss)
    shiftAdvantage(world, engagements.control, unit, link, 0 - loss)
    strike.cues = parried ? Cue.Missed | Cue.Parried : Cue.Missed
    return
  }
  shiftAdvantage(world, engagements.control, unit, link, toMilli(tuning.hitControlGain))
  shiftBalance(world, foe, 0 - toMilli(tuning.hitBalanceLoss))
  strike.cues = Cue.Struck
  const card = cardAt(world, slot)
  if (!card.lasting) return
  affectFoe(world, seat, slot, link, positionGain(world, unit, card))
  propagate(world, seat, slot, link)
  affectSelf(world, seat, slot)
}

function throwStrike(world: World, strike: RatedStrike, tenth: number): void {
  const { seats, scratch } = world.exchange
  const { attacker, situation } = world.scratch
  const unit = seats.unit[strike.seat]
  const foe = seats.unit[strike.foeSeat]
  attacker.damage = strike.damage
  attacker.hit = strike.hit
  attacker.crit = strike.crit
  const blow = rollStrike(world.dice, attacker, situation)
  const damage = damageOf(blow, attacker, situation)
  strike.taken = loseHp(world, foe, damage, unit)
  strike.killed = strike.taken > 0 && world.unit.hp[foe] === 0
  world.clock.strikes++
  const pair = strike.seat * SEATS + strike.foeSeat
  if ((scratch.struck[strike.seat] & (1 << strike.foeSeat)) === 0) scratch.dealt[pair] = scratch.killed[pair] = 0
  scratch.struck[strike.seat] |= 1 << strike.foeSeat
  scratch.dealt[pair] += strike.taken
  if (strike.killed) scratch.killed[pair] = 1
  tellStrike(world, strike, blow, damage, tenth)
  press(world, strike, blow !== Blow.Miss)
  if (cardAt(world, strike.slot).withWeapon) spendUses(world, unit, world.unit.equipped[unit], 1)
  // What changes the numbers of later strikes: a friend's fall, a broken weapon, or a passive that goes by HP.
  if (strike.killed || world.unit.weapon[unit] < 0 || world.rules.hpPassives) scratch.loaded = 0
}

export function landStrikes(world: World, tenth: number): void {
  const { seats, scratch } = world.exchange
  scratch.rated = 0
  for (let landing = scratch.landing[tenth]; landing !== 0; landing &= landing - 1) {
    const seat = lowestBit(landing)
    if (!isAlive(world, seats.unit[seat])) continue
    for (let plays = scratch.strikesEnding[momentOf(seat, tenth)]; plays !== 0; plays &= plays - 1) {
      aimPlay(world, seat, firstSlot(seat) + lowestBit(plays))
    }
  }
  const { strikes, rated } = scratch
  for (let k = 0; k < rated; k++) throwStrike(world, strikes[k], tenth)
  for (let k = 0; k < rated; k++) {
    const { seat, foeSeat, taken, killed } = strikes[k]
    const foe = seats.unit[foeSeat]
    // The kill goes to the strike that took the last HP.
    if (killed || (taken > 0 && world.unit.hp[foe] > 0)) afterDamage(world, foe, seats.unit[seat])
  }
  for (let k = 0; k < rated; k++) reactToLanding(world, strikes[k], tenth)
}
