// The strikes that end at one tenth. All are rated before any is rolled, and nobody falls until all have landed.
import { type CardRules, Cue, Role, Targeting } from '../../components/definitions/cards.ts'
import { REACHES } from '../../components/definitions/vocabulary.ts'
import type { WhiffCause } from '../../components/events/exchange-events.ts'
import { Blow } from '../../components/rules/landing.ts'
import { TriggerBit } from '../../components/rules/rule-set.ts'
import {
  type Combatant,
  type Move,
  RatedStrike,
  type Resolution,
} from '../../components/scratch/exchange-resolution.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { meleeWeaponOf, NO_LINK, shiftAdvantage, shiftBalance } from '../engagements/links.ts'
import { idOf } from '../queries/names.ts'
import { isAlive, usesLeft } from '../queries/units.ts'
import { damageOf, rollStrike } from '../rules/attack-sequence.ts'
import { emptyTerms } from '../rules/formulas.ts'
import { countEvent, emit } from '../state/emit.ts'
import { spendUses } from '../state/gear.ts'
import { afterDamage, loseHp } from '../state/health.ts'
import { aimsAtAll } from './card-kinds.ts'
import { fighterOf, focalFoe, linkBetween, reloadCombatants, tallyOf } from './combatants.ts'
import { judged } from './conditions.ts'
import { takeEffect, whiff } from './effects.ts'
import { weaponFor } from './hands.ts'
import { cardReaches } from './reach.ts'
import { reactToLanding } from './reactions.ts'
import { ATTACKER_SEAT } from './seats.ts'
import { rateMove } from './strike-terms.ts'
import { setOffLandedEffects } from './triggers.ts'
import { aboutMove } from './views.ts'

function wears(card: CardRules): boolean {
  return card.withWeapon && !card.offHanded
}

/** Whether the strikes already rated for this tenth will use the weapon up. */
function lastUseClaimed(world: World, owner: Combatant): boolean {
  const { strikes, rated } = world.exchange.scratch.resolution
  let claimed = 0
  for (let k = 0; k < rated; k++) if (strikes[k].move.owner === owner && wears(strikes[k].card)) claimed++
  return claimed > 0 && claimed >= usesLeft(world, owner.unit, world.unit.equipped[owner.unit])
}

/** Rates the strike against one enemy, or says why it comes to nothing. */
function aim(world: World, move: Move, foe: Combatant): WhiffCause | null {
  const { owner } = move
  if (owner.weapon === null) return 'weapon_broken'
  const link = linkBetween(owner, foe)
  if (link === NO_LINK) return 'target_gone'
  const range = world.exchange.engagements.range[link]
  const weapon = weaponFor(world, owner.unit, move.card, owner.weapon)
  if (!cardReaches(move.card, weapon, range)) return 'out_of_range'
  const card = judged(world, move.card, owner.unit, link, range, foe, move.span)
  if ((card.roles & Role.Strike) === 0) return 'condition_unmet'
  if (wears(card) && lastUseClaimed(world, owner)) return 'weapon_broken'

  const { resolution } = world.exchange.scratch
  if (resolution.rated === resolution.strikes.length) resolution.strikes.push(new RatedStrike(move, foe))
  const strike = resolution.strikes[resolution.rated++]
  strike.move = move
  strike.foe = foe
  strike.range = range
  strike.card = card
  strike.weapon = weapon
  strike.terms = world.events === null ? null : emptyTerms()
  strike.defence = rateMove(world, move, link, range, fighterOf(world, foe), foe, strike.terms)
  strike.damage = owner.fighter.damage
  strike.critDamage = owner.fighter.critDamage
  strike.hit = owner.fighter.hit
  strike.crit = owner.fighter.crit
  strike.damageScale = world.scratch.situation.damageScale
  return null
}

function aimAtOne(world: World, move: Move): void {
  const foe = focalFoe(world, move)
  const cause = foe === null ? 'target_gone' : aim(world, move, foe)
  if (cause !== null) whiff(world, move, foe?.unit ?? NOBODY, cause)
}

function aimAtAll(world: World, move: Move): void {
  const { combatants, seated } = world.exchange.scratch.resolution
  let anyInRange = false
  for (let seat = 1; seat < seated; seat++) {
    const cause = aim(world, move, combatants[seat])
    if (cause === 'target_gone' || (cause === 'out_of_range' && move.card.targeting === Targeting.AllInRange)) continue
    anyInRange = true
    if (cause !== null) whiff(world, move, combatants[seat].unit, cause)
  }
  if (!anyInRange) whiff(world, move, NOBODY, 'out_of_range')
}

function emitLanding(world: World, { move, foe, range, defence, terms, damageScale }: RatedStrike): void {
  emit(world, {
    type: 'land',
    ...aboutMove(world, move),
    target: idOf(world, foe.unit),
    range: REACHES[range],
    defence: defence?.card.id ?? null,
    hitTerms: [...(terms?.hit ?? [])],
    damageScale,
  })
}

function emitStrike(world: World, strike: RatedStrike): void {
  const { blow, rolledDamage: damage } = strike
  emit(world, {
    type: 'strike',
    unit: idOf(world, strike.move.owner.unit),
    target: idOf(world, strike.foe.unit),
    weapon: strike.weapon?.id ?? '',
    hit: blow !== Blow.Miss,
    crit: blow === Blow.Crit,
    damage,
    hp: world.unit.hp[strike.foe.unit],
    shown: { damage: strike.damage, hit: strike.hit, crit: strike.crit },
    terms: strike.terms ?? emptyTerms(),
  })
}

/** What a strike does to control and balance, and on a hit the rest of its card. */
function shiftAdvantageAfter(world: World, strike: RatedStrike, hit: boolean): void {
  const { milli } = world.rules
  const { move, foe } = strike
  const link = linkBetween(move.owner, foe)
  const parried = strike.defence !== null
  strike.cues = hit ? Cue.Struck : parried ? Cue.Missed | Cue.Parried : Cue.Missed
  const swing = hit ? milli.hitControlGain : parried ? milli.parriedControlLoss : milli.missControlLoss
  shiftAdvantage(world.exchange.engagements.control, link, linkBetween(foe, move.owner), hit ? swing : 0 - swing)
  shiftBalance(
    world,
    foe.unit,
    0 - (foe.footwork === 0 ? milli.standingStillBalanceLoss : 0) - (hit ? milli.hitBalanceLoss : 0),
  )
  if (hit && strike.card.lasting) takeEffect(world, move, strike.card, link)
}

function wearWeapon(world: World, owner: Combatant): void {
  spendUses(world, owner.unit, world.unit.equipped[owner.unit], 1)
  if (world.unit.weapon[owner.unit] >= 0) return
  owner.weapon = meleeWeaponOf(world, owner.unit)
  owner.loaded = false
}

/** On its own, so that the compiler has room to inline the dice: a chance that crosses a call is boxed. */
function rollAll(world: World, { strikes, rated }: Resolution): void {
  const { situation } = world.scratch
  for (let k = 0; k < rated; k++) {
    const strike = strikes[k]
    const { fighter } = strike.move.owner
    fighter.damage = strike.damage
    fighter.critDamage = strike.critDamage
    fighter.hit = strike.hit
    fighter.crit = strike.crit
    strike.blow = rollStrike(world.dice, fighter, situation)
    strike.rolledDamage = damageOf(strike.blow, fighter)
  }
}

function deliver(world: World, strike: RatedStrike): void {
  const { move, foe } = strike
  const { owner } = move
  strike.taken = loseHp(world, foe.unit, strike.rolledDamage, owner.unit)
  strike.killed = strike.taken > 0 && world.unit.hp[foe.unit] === 0
  world.clock.strikes++
  const tally = tallyOf(strike)
  tally.strikes++
  tally.damage += strike.taken
  tally.killed ||= strike.killed
  if (countEvent(world)) emitLanding(world, strike)
  if (countEvent(world)) emitStrike(world, strike)
  shiftAdvantageAfter(world, strike, strike.blow !== Blow.Miss)
  if (wears(strike.card)) wearWeapon(world, owner)
}

/** The kill goes to the strike that took the last HP. */
function afterStrikeDamage(world: World, strike: RatedStrike): void {
  const { move, foe, taken, killed } = strike
  if (!killed && (taken === 0 || world.unit.hp[foe.unit] === 0)) return
  afterDamage(world, foe.unit, move.owner.unit, taken)
  if (killed && isAlive(world, foe.unit)) strike.killed = tallyOf(strike).killed = false
  if (killed) reloadCombatants(world)
  // Its stats may go by its HP, and it may have woken.
  else if (world.rules.statsVary || foe.fighter.statuses !== 0) foe.loaded = false
}

export function landStrikes(world: World, tenth: number): void {
  const { resolution } = world.exchange.scratch
  resolution.rated = 0
  for (let move = resolution.landing.first[tenth]; move !== null; move = move.next) {
    if (!move.owner.alive) continue
    if (move.owner.seat === ATTACKER_SEAT && aimsAtAll(move.card)) aimAtAll(world, move)
    else aimAtOne(world, move)
  }
  const { strikes, rated } = resolution
  rollAll(world, resolution)
  for (let k = 0; k < rated; k++) deliver(world, strikes[k])
  for (let k = 0; k < rated; k++) afterStrikeDamage(world, strikes[k])
  if (world.rules.triggers & ~TriggerBit.PhaseBegin) setOffLandedEffects(world, tenth)
  for (let k = 0; k < rated; k++) reactToLanding(world, strikes[k])
}
