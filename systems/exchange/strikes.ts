// The strikes that end at one tenth. All are rated before any is rolled, and nobody falls until all have landed.
import { type CardRules, Cue, Role, Targeting } from '../../components/definitions/cards.ts'
import { REACHES } from '../../components/definitions/vocabulary.ts'
import type { WhiffCause } from '../../components/events/exchange-events.ts'
import { Blow } from '../../components/rules/landing.ts'
import { TriggerBit } from '../../components/rules/rule-set.ts'
import { type Combatant, RatedStrike, type Resolution } from '../../components/scratch/exchange-resolution.ts'
import type { Move } from '../../components/scratch/plans.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { meleeWeaponOf, NO_LINK, shiftAdvantage, shiftBalance } from '../engagements/links.ts'
import { idOf } from '../queries/names.ts'
import { isAlive, usesLeft } from '../queries/units.ts'
import { damageOf, rollStrike } from '../rules/attack-sequence.ts'
import { lowestBit } from '../rules/bits.ts'
import { emptyTerms } from '../rules/formulas.ts'
import { countEvent, emit } from '../state/emit.ts'
import { spendUses } from '../state/gear.ts'
import { afterDamage, loseHp } from '../state/health.ts'
import { endingAt } from './agenda.ts'
import { aimsAtAll } from './card-kinds.ts'
import { fighterOf, focalFoe, linkBetween, reloadCombatants, tallyOf } from './combatants.ts'
import { judged } from './conditions.ts'
import { takeEffect, whiff } from './effects.ts'
import { weaponFor } from './hands.ts'
import { copyFigures, critDamageOf, rateAgainst } from './ratings.ts'
import { cardReaches } from './reach.ts'
import { reactToLanding } from './reactions.ts'
import { ATTACKER_SEAT } from './seats.ts'
import { addTerms, rateMove } from './strike-terms.ts'
import { setOffLandedEffects } from './triggers.ts'
import { aboutMove } from './views.ts'

function wears(card: CardRules): boolean {
  return card.withWeapon && !card.offHanded
}

/** Whether the strikes already rated for this tenth will use the weapon up. */
function lastUseClaimed(world: World, owner: Combatant): boolean {
  const { strikes, rated } = world.exchange.scratch.resolution
  let claimed = 0
  for (let k = 0; k < rated; k++) if (strikes[k].owner === owner && wears(strikes[k].card)) claimed++
  return claimed > 0 && claimed >= usesLeft(world, owner.unit, world.unit.equipped[owner.unit])
}

/** Rates the strike against one enemy, or says why it comes to nothing. */
function aim(world: World, owner: Combatant, move: Move, foe: Combatant): WhiffCause | null {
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
  if (resolution.rated === resolution.strikes.length) resolution.strikes.push(new RatedStrike(owner, move, foe))
  const strike = resolution.strikes[resolution.rated++]
  strike.owner = owner
  strike.move = move
  strike.foe = foe
  strike.range = range
  strike.card = card
  strike.weapon = weapon
  strike.terms = world.events === null ? null : emptyTerms()
  strike.defence = addTerms(world, owner, move, link, range, foe, strike.terms)
  if (strike.terms === null && !card.offHanded) rateAgainst(world, owner, foe, strike)
  else copyFigures(strike, rateMove(world, owner, move, fighterOf(world, foe), strike.terms))
  strike.damageScale = world.scratch.situation.damageScale
  return null
}

function aimAtOne(world: World, owner: Combatant, move: Move): void {
  const foe = focalFoe(world, owner, move)
  const cause = foe === null ? 'target_gone' : aim(world, owner, move, foe)
  if (cause !== null) whiff(world, owner, move, foe?.unit ?? NOBODY, cause)
}

function aimAtAll(world: World, owner: Combatant, move: Move): void {
  const { combatants, seated } = world.exchange.scratch.resolution
  let anyInRange = false
  for (let seat = 1; seat < seated; seat++) {
    const cause = aim(world, owner, move, combatants[seat])
    if (cause === 'target_gone' || (cause === 'out_of_range' && move.card.targeting === Targeting.AllInRange)) continue
    anyInRange = true
    if (cause !== null) whiff(world, owner, move, combatants[seat].unit, cause)
  }
  if (!anyInRange) whiff(world, owner, move, NOBODY, 'out_of_range')
}

function emitLanding(world: World, { owner, move, foe, range, defence, terms, damageScale }: RatedStrike): void {
  emit(world, {
    type: 'land',
    ...aboutMove(world, owner, move),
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
    unit: idOf(world, strike.owner.unit),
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
  const { owner, move, foe } = strike
  const link = linkBetween(owner, foe)
  const parried = strike.defence !== null
  strike.cues = hit ? Cue.Struck : parried ? Cue.Missed | Cue.Parried : Cue.Missed
  const swing = hit ? milli.hitControlGain : parried ? milli.parriedControlLoss : milli.missControlLoss
  shiftAdvantage(world.exchange.engagements.control, link, linkBetween(foe, owner), hit ? swing : 0 - swing)
  shiftBalance(
    world,
    foe.unit,
    0 - (foe.plan.footwork === 0 ? milli.standingStillBalanceLoss : 0) - (hit ? milli.hitBalanceLoss : 0),
  )
  if (hit && strike.card.lasting) takeEffect(world, owner, move, strike.card, foe)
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
    strike.blow = rollStrike(world.dice, strike, situation)
    if (strike.blow === Blow.Crit) strike.critDamage = critDamageOf(world, strike)
    strike.rolledDamage = damageOf(strike.blow, strike)
  }
}

function deliver(world: World, strike: RatedStrike): void {
  const { owner, foe } = strike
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
  const { owner, foe, taken, killed } = strike
  if (!killed && (taken === 0 || world.unit.hp[foe.unit] === 0)) return
  afterDamage(world, foe.unit, owner.unit, taken)
  if (killed && isAlive(world, foe.unit)) strike.killed = tallyOf(strike).killed = false
  if (killed) reloadCombatants(world)
  // Its stats may go by its HP, and it may have woken.
  else if (world.rules.statsVary || foe.fighter.statuses !== 0) foe.loaded = false
}

/** `seats` has a bit for each seat with such a strike. */
export function landStrikes(world: World, tenth: number, seats: number): void {
  const { resolution } = world.exchange.scratch
  resolution.rated = 0
  for (let rest = seats; rest !== 0; rest &= rest - 1) {
    const owner = resolution.combatants[lowestBit(rest)]
    for (let move = endingAt(owner.plan.firstStrike, tenth); move !== null; move = move.twin) {
      if (aimsAtAll(move.card) && owner.seat === ATTACKER_SEAT) aimAtAll(world, owner, move)
      else aimAtOne(world, owner, move)
    }
  }
  const { strikes, rated } = resolution
  if (rated === 0 && world.rules.triggers === 0) return
  rollAll(world, resolution)
  for (let k = 0; k < rated; k++) deliver(world, strikes[k])
  for (let k = 0; k < rated; k++) afterStrikeDamage(world, strikes[k])
  if (world.rules.triggers & ~TriggerBit.PhaseBegin) setOffLandedEffects(world)
  for (let k = 0; k < rated; k++) reactToLanding(world, strikes[k])
}
