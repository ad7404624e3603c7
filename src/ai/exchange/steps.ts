// Turning one step of a pattern into commands.
import { type CardRules, Role, Targeting } from '../../../components/cards.ts'
import type { WeaponRules } from '../../../components/definitions.ts'
import { MILLI, TENTHS } from '../../../components/exchange-scratch.ts'
import { type Intent, Verb } from '../../../components/intent.ts'
import type { World } from '../../../components/world.ts'
import { applyNow } from '../../../systems/actions/immediate.ts'
import { endLink, firstLink } from '../../../systems/engagements/links.ts'
import { unavailable } from '../../../systems/exchange/legality.ts'
import { withModifier } from '../../../systems/exchange/modifiers.ts'
import { cardReaches, projectedRange, weaponReaches } from '../../../systems/exchange/reach.ts'
import { isDefender } from '../../../systems/exchange/seats.ts'
import { busyTenths, channelsWith, firstFit, NO_START, spanOf, tenthsWith } from '../../../systems/exchange/slots.ts'
import { type PatternStep, Timing } from './patterns.ts'
import { cardsFor, Tactic } from './tactics.ts'

const MID_START = 3
const LATE_START = 6
/** Of an enemy that has not fought yet, the AI expects strikes from the start. */
const OPENING_STRIKES = spanOf(0, 6)

/** The best card for the tactic that the unit has and can pay for, keeping `reserve` stamina. */
export function pickCard(world: World, tactic: Tactic, weapon: WeaponRules, reserve: number): CardRules | null {
  const { seats, scratch } = world.exchange
  const { seat } = scratch.outlook
  const cards = cardsFor(world, tactic)
  for (let k = 0; k < cards.length; k++) {
    const card = cards[k]
    if (card.stamina + reserve > seats.stamina[seat] || card.focus > seats.focus[seat]) continue
    if (unavailable(world, seat, card, weapon) === null) return card
  }
  return null
}

function countBits(bits: number): number {
  let count = 0
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++
  return count
}

/** What the timing hint makes of a play over `span`; more is better. It goes by the enemy's last exchange alone. */
function favour(world: World, timing: Timing, span: number): number {
  const { engagements, scratch } = world.exchange
  const { foe } = scratch.outlook
  if (timing === Timing.GapSeeking) return span & engagements.lastDefences[foe] ? 0 : 1
  // Strikes are expected to be of one length, so a span that straddles two of them is worth most.
  const strikes = engagements.lastStrikes[foe] || OPENING_STRIKES
  return countBits(span & strikes) + ((span >> MID_START) & 1 & (span >> (MID_START - 1)) & (strikes >> MID_START))
}

/** Where the card should start: free, in range by its end, and as the hint asks if there is Focus for that. */
function chooseStart(world: World, card: CardRules, weapon: WeaponRules, timing: Timing): number {
  const { seats, scratch } = world.exchange
  const { seat, link } = scratch.outlook
  const tenths = tenthsWith(card, weapon)
  const busy = busyTenths(world, seat, channelsWith(card, weapon))
  const mayWait = seats.focus[seat] - card.focus >= world.rules.tuning.lateStartFocus * MILLI
  const from = !mayWait ? 0 : timing === Timing.Mid ? MID_START : timing === Timing.Late ? LATE_START : 0
  let best = NO_START
  let bestFavour = -1
  for (
    let start = firstFit(busy, tenths, from);
    start !== NO_START;
    start = mayWait ? firstFit(busy, tenths, start + 1) : NO_START
  ) {
    if (!cardReaches(card, weapon, projectedRange(world, seat, link, 0, start + tenths))) continue
    if (timing < Timing.MatchOpponent) return start
    const value = favour(world, timing, spanOf(start, start + tenths))
    if (value <= bestFavour) continue
    best = start
    bestFavour = value
  }
  return best
}

function play(world: World, intent: Intent, card: CardRules, start: number, modifiers: number): boolean {
  const { unit, foe, stakes } = world.exchange.scratch.outlook
  intent.fill(Verb.Play, unit, card.targeting <= Targeting.Focal ? foe : 0, 0, card.index)
  intent.start = start
  intent.modifiers = modifiers
  if (card.roles & Role.Strike) intent.stakes = stakes
  return applyNow(world, intent) === null
}

function foesInReach(world: World, weapon: WeaponRules): number {
  const { engagements, scratch } = world.exchange
  const { seat, unit } = scratch.outlook
  if (isDefender(seat)) return 1
  let foes = 0
  for (let link = firstLink(unit), end = endLink(world, unit); link < end; link++) {
    if (weaponReaches(weapon, engagements.range[link])) foes++
  }
  return foes
}

function measure(range: number, wanted: number, weapon: WeaponRules): Tactic {
  if (range > wanted) return range > weapon.maxReach + 1 ? Tactic.Rush : Tactic.Close
  return range < wanted ? Tactic.Open : Tactic.Angle
}

/** Lays footwork from the earliest free tenth, keeping `reserve` stamina for the play that it goes under. */
function layFootwork(world: World, intent: Intent, overlay: Tactic, weapon: WeaponRules, reserve: number): void {
  const { seat, link, wanted } = world.exchange.scratch.outlook
  const range = projectedRange(world, seat, link, 0, TENTHS)
  const tactic = overlay === Tactic.Measure ? measure(range, wanted, weapon) : overlay
  // With the enemy out of reach, nothing matters more than the footwork.
  const vital = !weaponReaches(weapon, range)
  const keep = vital ? 0 : reserve
  const card =
    pickCard(world, tactic, weapon, keep) ??
    (tactic === Tactic.Rush ? pickCard(world, Tactic.Close, weapon, keep) : null)
  if (card === null) return
  const haste = vital ? pickCard(world, Tactic.Hasten, weapon, card.stamina + reserve) : null
  play(world, intent, card, NO_START, haste === null ? 0 : withModifier(0, haste))
}

export function takeStep(world: World, intent: Intent, step: PatternStep, weapon: WeaponRules): void {
  if (step.tactic === Tactic.Sweep && foesInReach(world, weapon) < 2) return
  let card = pickCard(world, step.tactic, weapon, 0)
  if (step.overlay !== Tactic.None) {
    layFootwork(world, intent, step.overlay, weapon, card?.stamina ?? 0)
    if (card !== null && card.stamina > world.exchange.seats.stamina[world.exchange.scratch.outlook.seat]) card = null
  }
  if (card === null) return
  const start = chooseStart(world, card, weapon, step.timing)
  if (start === NO_START) return
  const modifier = step.modifier === Tactic.None ? null : pickCard(world, step.modifier, weapon, card.stamina)
  if (modifier === null || !play(world, intent, card, start, withModifier(0, modifier)))
    play(world, intent, card, start, 0)
}
