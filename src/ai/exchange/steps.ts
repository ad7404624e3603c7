// Turning one step of a pattern into commands.

import { type CardRules, Channel, Role } from '../../../components/definitions/cards.ts'
import { TENTHS } from '../../../components/definitions/exchange-limits.ts'
import type { WeaponRules } from '../../../components/rules/weapon.ts'
import { type Intent, Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { endLink, firstLink } from '../../../systems/engagements/links.ts'
import { aimsAtOne } from '../../../systems/exchange/card-kinds.ts'
import { unavailable } from '../../../systems/exchange/legality.ts'
import { withModifier } from '../../../systems/exchange/modifiers.ts'
import { tryPlay } from '../../../systems/exchange/planning.ts'
import { projectedRange, weaponReaches } from '../../../systems/exchange/reach.ts'
import { isDefender } from '../../../systems/exchange/seats.ts'
import { busyTenths, firstFit, NO_START, tenthsWith } from '../../../systems/exchange/slots.ts'
import { bestStrikeAt } from './best-strike.ts'
import type { PatternStep } from './patterns.ts'
import { Tactic } from './tactics.ts'
import { chooseStart, mayStartLate } from './timing.ts'

/** Modifiers that the AI stacks on footwork that has to win its contest. */
const MOST_HASTE = 2

/** The best card for the tactic that the unit has and can pay for, keeping `reserve` stamina. */
export function pickCard(world: World, tactic: Tactic, weapon: WeaponRules, reserve: number): CardRules | null {
  const { seats, scratch } = world.exchange
  const { seat, repertoire, unhindered } = scratch.outlook
  const cards = repertoire[tactic]
  const stamina = seats.stamina[seat] - reserve
  const focus = seats.focus[seat]
  for (let k = 0; k < cards.length; k++) {
    const card = cards[k]
    if (card.stamina > stamina || card.focus > focus) continue
    if ((unhindered && card.pool && card.anyGrip) || unavailable(world, seat, card, weapon) === null) return card
  }
  return null
}

/** Plays the card with `copies` of the modifier or, if that is refused, bare. */
function playModified(
  world: World,
  intent: Intent,
  card: CardRules,
  start: number,
  modifier: CardRules | null,
  copies: number,
): void {
  const { seat, unit, foe, stakes } = world.exchange.scratch.outlook
  intent.fill(Verb.Play, unit, aimsAtOne(card) ? foe : NOBODY, 0, card.index)
  intent.start = start
  if (card.roles & Role.Strike) intent.stakes = stakes
  for (let k = 0; modifier !== null && k < copies; k++) intent.modifiers = withModifier(intent.modifiers, modifier)
  if (tryPlay(world, seat, card, intent) || intent.modifiers === 0) return
  intent.modifiers = 0
  tryPlay(world, seat, card, intent)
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

function measure(range: number, wanted: number): Tactic {
  if (range === wanted) return Tactic.Angle
  return range < wanted ? Tactic.Open : Tactic.Close
}

/** With the enemy out of reach nothing matters more than footwork, so it gets all but `reserve` of the stamina. */
function getInReach(world: World, intent: Intent, weapon: WeaponRules, range: number, reserve: number): void {
  const { seats, scratch } = world.exchange
  const { seat, wanted } = scratch.outlook
  const rush = range - wanted > 1 ? pickCard(world, Tactic.Rush, weapon, 0) : null
  const card = rush ?? pickCard(world, measure(range, wanted), weapon, 0)
  if (card === null) return
  const haste = pickCard(world, Tactic.Hasten, weapon, card.stamina + reserve)
  const spare = seats.stamina[seat] - card.stamina - reserve
  const copies = haste !== null && spare >= MOST_HASTE * haste.stamina ? MOST_HASTE : 1
  playModified(world, intent, card, NO_START, haste, copies)
}

/** Lays footwork that overlaps the tenths from `start` to `end`, if there is room and stamina for it. */
function addOverlappingFootwork(
  world: World,
  intent: Intent,
  tactic: Tactic,
  weapon: WeaponRules,
  start: number,
  end: number,
): void {
  const card = pickCard(world, tactic, weapon, 0)
  if (card === null) return
  const tenths = tenthsWith(card, weapon)
  const busy = busyTenths(world, world.exchange.scratch.outlook.seat, Channel.Footwork)
  const earliest = firstFit(busy, tenths, 0)
  const at = earliest + tenths > start || !mayStartLate(world, card) ? earliest : firstFit(busy, tenths, start)
  if (at !== NO_START && at < end) playModified(world, intent, card, at, null, 0)
}

export function takeStep(world: World, intent: Intent, step: PatternStep, weapon: WeaponRules): void {
  const { seats, scratch } = world.exchange
  const { seat, link, wanted } = scratch.outlook
  if (step.tactic === Tactic.Sweep && foesInReach(world, weapon) < 2) return
  const card = pickCard(world, step.tactic, weapon, 0)
  const measured = step.overlay === Tactic.Measure
  const range = measured ? projectedRange(world, seat, link, 0, TENTHS) : wanted
  const stranded = measured && !weaponReaches(weapon, range)
  if (stranded) getInReach(world, intent, weapon, range, card?.stamina ?? 0)
  if (card === null || card.stamina > seats.stamina[seat]) return
  const start = chooseStart(world, card, weapon, step.timing)
  if (start === NO_START) return
  const chosen =
    world.rules.cardsVary && card.roles & Role.Strike ? bestStrikeAt(world, step.tactic, weapon, start) : card
  if (chosen === null) return
  const modifier = step.modifier === Tactic.None ? null : pickCard(world, step.modifier, weapon, chosen.stamina)
  playModified(world, intent, chosen, start, modifier, 1)
  if (stranded || step.overlay === Tactic.None) return
  const footwork = measured ? measure(range, wanted) : step.overlay
  addOverlappingFootwork(world, intent, footwork, weapon, start, start + tenthsWith(chosen, weapon))
}
