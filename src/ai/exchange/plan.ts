// Plans one unit's timeline from what anyone can see. It never reads another seat.

import { type CardRules, Flanking, Stakes } from '../../../components/definitions/cards.ts'
import { MAX_DRAWN, SEATS } from '../../../components/definitions/exchange-limits.ts'
import type { WeaponRules } from '../../../components/rules/weapon.ts'
import type { Combatant } from '../../../components/scratch/exchange-resolution.ts'
import { Trait } from '../../../components/state/exchange.ts'
import type { Intent } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { flankingOf, linkOf, NO_LINK } from '../../../systems/engagements/links.ts'
import { adoptPlan, combatantAt, forgetStaleSeats, takePlan } from '../../../systems/exchange/combatants.ts'
import { offHandWeaponOf } from '../../../systems/exchange/hands.ts'
import { choosePrimary, commitPlan, notPlanning, tryHold } from '../../../systems/exchange/planning.ts'
import { fillSlots } from '../../../systems/exchange/plans.ts'
import { rateAgainst } from '../../../systems/exchange/ratings.ts'
import { weaponReaches } from '../../../systems/exchange/reach.ts'
import { ATTACKER_SEAT, isDefender, mainFoe, NO_SEAT, primaryAt, seatOf } from '../../../systems/exchange/seats.ts'
import { stakesDamage, stakesHit } from '../../../systems/exchange/stakes.ts'
import { traitsOf } from '../../../systems/exchange/traits.ts'
import { canAct } from '../../../systems/queries/units.ts'
import { roundDown } from '../../../systems/rules/rounding.ts'
import { keepTimeline, mayKeep, recallTimeline } from './kept-timelines.ts'
import {
  CLOSING,
  CORNERED,
  KEEPING,
  type Pattern,
  PLAIN,
  PRESSED,
  PRESSING,
  type Style,
  TIRED,
  TRADING,
  TWIN_STRIKE,
  WINDED,
} from './patterns.ts'
import { pickCard, takeStep } from './steps.ts'
import { Tactic, takeRepertoire } from './tactics.ts'

/** What the AI expects an enemy's footwork and defences to take from its hit. */
const EXPECTED_EVASION = 15

/** The range nearest its best at which its own weapon reaches and the enemy's doesn't; failing that, its best. */
function wantedRange(mine: WeaponRules, theirs: WeaponRules | null): number {
  if (theirs === null || !weaponReaches(theirs, mine.bestReach)) return mine.bestReach
  const outside = theirs.maxReach + 1
  const inside = theirs.minReach - 1
  if (!weaponReaches(mine, inside)) return weaponReaches(mine, outside) ? outside : mine.bestReach
  return weaponReaches(mine, outside) && outside - mine.bestReach <= mine.bestReach - inside ? outside : inside
}

/** The stakes with the most expected damage. */
function chooseStakes(world: World, self: Combatant, foe: Combatant, strike: CardRules): Stakes {
  const { situation } = world.scratch
  const attacker = self.fighter
  situation.setDistance(1)
  situation.extraHit = -EXPECTED_EVASION
  rateAgainst(world, self, foe, attacker)
  let best = Stakes.Guarded
  const { tuning } = situation
  const damage = attacker.damage * (strike.conditions === null ? strike : strike.variants[0]).bonus.damage
  let most = attacker.hit * roundDown(damage)
  for (let stakes = Stakes.Probing; stakes <= Stakes.Reckless; stakes++) {
    if (stakes === Stakes.Guarded) continue
    const expected =
      Math.min(100, attacker.hit + stakesHit(stakes, tuning)) * roundDown(damage * stakesDamage(stakes, tuning))
    if (expected <= most) continue
    best = stakes
    most = expected
  }
  return best
}

function chooseStyle(world: World, weapon: WeaponRules, theirs: WeaponRules | null, strike: CardRules | null): Style {
  const { engagements, seats, scratch } = world.exchange
  const { seat, unit, foe, link } = scratch.outlook
  const range = engagements.range[link]
  if (!weaponReaches(weapon, range)) return CLOSING
  const flanked = flankingOf(world, unit) !== Flanking.None
  if (strike === null) return flanked ? CORNERED : TIRED
  if (flanked && seats.stamina[seat] >= 2 * strike.stamina) return PRESSED
  if (!weaponReaches(theirs, range)) return KEEPING
  // What the enemy had before the exchange is no secret.
  const theirStamina = world.rules.milli.maxStamina - engagements.staminaSpent[foe]
  if (theirStamina < strike.stamina || !canAct(world, foe)) return PRESSING
  return seats.stamina[seat] >= 2 * strike.stamina ? TRADING : WINDED
}

function takeSteps(world: World, intent: Intent, { steps }: Pattern, weapon: WeaponRules): void {
  const { engagements, scratch } = world.exchange
  const offHand = offHandWeaponOf(world, scratch.outlook.unit)
  const range = engagements.range[scratch.outlook.link]
  // Where only the off hand reaches, it strikes first. One that is nearly as strong gets what stamina is left, too.
  if (weaponReaches(offHand, range) && !weaponReaches(weapon, range)) takeStep(world, intent, TWIN_STRIKE, weapon)
  for (let k = 0; k < steps.length; k++) takeStep(world, intent, steps[k], weapon)
  if (offHand !== null && 3 * offHand.might >= 2 * weapon.might) takeStep(world, intent, TWIN_STRIKE, weapon)
}

function fillTimeline(world: World, seat: number, unit: number, intent: Intent, artless: boolean): void {
  const { outlook } = world.exchange.scratch
  const self = combatantAt(world, seat)
  const { weapon } = self
  outlook.unit = unit
  outlook.seat = seat
  outlook.foe = mainFoe(world, outlook.seat)
  outlook.link = linkOf(world, unit, outlook.foe)
  const foeSeat = isDefender(seat) ? ATTACKER_SEAT : seatOf(world, outlook.foe)
  if (weapon === null || outlook.link === NO_LINK || foeSeat === NO_SEAT) return
  const foe = combatantAt(world, foeSeat)
  const theirs = foe.weapon
  const idle = artless || (traitsOf(world, unit) & Trait.Idle) !== 0
  takeRepertoire(world, world.clock.exchanges + seat, world.exchange.seats.drawn[seat * MAX_DRAWN] !== 0)
  outlook.unhindered = world.unit.statuses[unit] === 0
  outlook.wanted = wantedRange(weapon, theirs)
  const strike = pickCard(world, Tactic.Strike, weapon, 0)
  outlook.stakes = idle || strike === null ? Stakes.Guarded : chooseStakes(world, self, foe, strike)
  if (!idle && primaryAt(world, outlook.seat) !== outlook.foe) choosePrimary(world, seat, outlook.foe, intent)

  const reaches = weaponReaches(weapon, world.exchange.engagements.range[outlook.link])
  const { patterns, weights } = idle && reaches ? PLAIN : chooseStyle(world, weapon, theirs, strike)
  const pattern = patterns[patterns.length === 1 ? 0 : world.ai.dice.pick(weights, patterns.length)]
  const reaction = pattern.held === Tactic.None ? null : pickCard(world, pattern.held, weapon, 0)
  if (reaction !== null) tryHold(world, seat, reaction, intent)
  const keeps = mayKeep(world)
  const kept = keeps ? recallTimeline(world, pattern) : null
  if (kept !== null) takePlan(world, self, kept, outlook.foe, outlook.stakes)
  else takeSteps(world, intent, pattern, weapon)
  if (keeps && kept === null) adoptPlan(self, keepTimeline(world))
}

/** Builds the unit's whole timeline through a player's prechecks, or recalls it, and commits it. An `artless` one only strikes. */
export function planExchange(world: World, unit: number, intent: Intent, artless: boolean = false): void {
  const seat = seatOf(world, unit)
  if (notPlanning(world, seat) !== null) return
  forgetStaleSeats(world)
  fillTimeline(world, seat, unit, intent, artless)
  fillSlots(world, combatantAt(world, seat))
  commitPlan(world, seat, intent)
}

/** As `planExchange`, for all who have yet to commit. The frame must follow at once, with no fog or plugin: their slots may stay blank. */
export function planAllSeats(world: World, intent: Intent): void {
  const { unit, committed } = world.exchange.seats
  forgetStaleSeats(world)
  for (let seat = 0; seat < SEATS && unit[seat] !== NOBODY; seat++) {
    if (committed[seat] !== 0) continue
    fillTimeline(world, seat, unit[seat], intent, false)
    if (world.events !== null) fillSlots(world, combatantAt(world, seat))
    commitPlan(world, seat, intent)
  }
}
