// What a move changes as it ends.
import { type CardRules, Flanking, Targeting } from '../../components/definitions/cards.ts'
import { MILLI } from '../../components/definitions/exchange-limits.ts'
import { REACHES } from '../../components/definitions/vocabulary.ts'
import type { WhiffCause } from '../../components/events/exchange-events.ts'
import type { Combatant } from '../../components/scratch/exchange-resolution.ts'
import type { Move } from '../../components/scratch/plans.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import {
  balanceOf,
  EVEN,
  endLink,
  firstLink,
  flankingOf,
  linkOf,
  mirrorOf,
  NO_LINK,
  primaryOf,
  shiftAdvantage,
  shiftBalance,
  shiftRange,
} from '../engagements/links.ts'
import { idOf } from '../queries/names.ts'
import { countEvent, emit } from '../state/emit.ts'
import { endingAt } from './agenda.ts'
import { aimsAtAll } from './card-kinds.ts'
import { attackerOf, focalFoe, isBeaten, linkBetween } from './combatants.ts'
import { judged } from './conditions.ts'
import { cardReaches, stepsAgainst } from './reach.ts'
import { isDefender, NO_SEAT, seatOf } from './seats.ts'
import { aboutMove, idOrNull } from './views.ts'

type Axis = 'position' | 'control' | 'balance' | 'stamina'

function emitWhiff(world: World, owner: Combatant, move: Move, foe: number, cause: WhiffCause): void {
  emit(world, { type: 'whiff', ...aboutMove(world, owner, move), target: idOrNull(world, foe), cause })
}

export function whiff(world: World, owner: Combatant, move: Move, foe: number, cause: WhiffCause): void {
  if (countEvent(world)) emitWhiff(world, owner, move, foe, cause)
}

function emitChange(
  world: World,
  owner: Combatant,
  move: Move,
  unit: number,
  axis: Axis,
  from: number,
  to: number,
): void {
  const change = { target: idOf(world, unit), axis, from: from / MILLI, to: to / MILLI }
  emit(world, { type: 'advantage', ...aboutMove(world, owner, move), ...change })
}

function emitRange(world: World, owner: Combatant, move: Move, link: number, from: number, tenth: number): void {
  const { range, foe } = world.exchange.engagements
  const change = { target: idOf(world, foe[link]), from: REACHES[from], to: REACHES[range[link]] }
  emit(world, { type: 'range', ...aboutMove(world, owner, move), tenth, ...change })
}

export function moveRange(
  world: World,
  owner: Combatant,
  move: Move,
  link: number,
  mirror: number,
  steps: number,
  tenth: number,
): void {
  const { range } = world.exchange.engagements
  const from = range[link]
  shiftRange(world, link, mirror, steps)
  if (range[link] !== from && countEvent(world)) emitRange(world, owner, move, link, from, tenth)
}

function gain(
  world: World,
  owner: Combatant,
  move: Move,
  link: number,
  mirror: number,
  axis: 'position' | 'control',
  amount: number,
): void {
  const { engagements } = world.exchange
  const column = axis === 'position' ? engagements.position : engagements.control
  const from = column[link]
  shiftAdvantage(column, link, mirror, amount)
  if (column[link] !== from && countEvent(world))
    emitChange(world, owner, move, engagements.foe[link], axis, EVEN + from, EVEN + column[link])
}

function changeBalance(world: World, owner: Combatant, move: Move, unit: number, amount: number): void {
  const from = balanceOf(world, unit)
  shiftBalance(world, unit, amount)
  const to = balanceOf(world, unit)
  if (to !== from && countEvent(world)) emitChange(world, owner, move, unit, 'balance', from, to)
}

function face(world: World, owner: Combatant, move: Move, foe: number): void {
  if (primaryOf(world, owner.unit) === foe) return
  world.exchange.engagements.lastTarget[owner.unit] = foe
  if (countEvent(world)) emit(world, { type: 'face', ...aboutMove(world, owner, move), target: idOf(world, foe) })
}

function isSurrounded(world: World, unit: number): boolean {
  return flankingOf(world, unit) === Flanking.Surrounded
}

function scaledPosition(card: CardRules, surrounded: boolean): number {
  return surrounded ? Math.round(card.position * card.surroundedScale) | 0 : card.position
}

/** In thousandths. */
export function positionGain(world: World, unit: number, card: CardRules): number {
  return scaledPosition(card, card.surroundedScale !== 1 && isSurrounded(world, unit))
}

function seatedOn(world: World, link: number): Combatant | null {
  const { engagements, scratch } = world.exchange
  const seat = seatOf(world, engagements.foe[link])
  return seat === NO_SEAT ? null : scratch.resolution.combatants[seat]
}

/** The move's card as its conditions fall now, against the enemy on `link`. */
function cardAgainst(world: World, owner: Combatant, { card, span }: Move, link: number): CardRules {
  if (card.conditions === null) return card
  if (link === NO_LINK) return card.variants[0]
  return judged(world, card, owner.unit, link, world.exchange.engagements.range[link], seatedOn(world, link), span)
}

function affectFoe(
  world: World,
  owner: Combatant,
  move: Move,
  card: CardRules,
  link: number,
  mirror: number,
  position: number,
): void {
  const { foe } = world.exchange.engagements
  if (card.steps !== 0) moveRange(world, owner, move, link, mirror, card.steps, move.end)
  if (position !== 0) gain(world, owner, move, link, mirror, 'position', position)
  if (card.control !== 0) gain(world, owner, move, link, mirror, 'control', card.control)
  if (card.unbalance !== 0) changeBalance(world, owner, move, foe[link], -card.unbalance)
  if (card.faces) face(world, owner, move, foe[link])
}

function recoverStamina(world: World, owner: Combatant, move: Move, amount: number): void {
  for (let other = owner.plan.first; other !== null; other = other.next)
    if (other.card === move.card && other.end < move.end) return
  const { stamina } = world.exchange.seats
  const from = stamina[owner.seat]
  stamina[owner.seat] = Math.min(from + amount, world.rules.milli.maxStamina)
  if (stamina[owner.seat] !== from && countEvent(world))
    emitChange(world, owner, move, owner.unit, 'stamina', from, stamina[owner.seat])
}

function affectSelf(world: World, owner: Combatant, move: Move, card: CardRules): void {
  if (card.steady !== 0) changeBalance(world, owner, move, owner.unit, card.steady)
  if (card.recover !== 0) recoverStamina(world, owner, move, card.recover)
}

/** A defender contests with the attacker alone. */
function beatenOn(world: World, owner: Combatant, move: Move, link: number): boolean {
  if (isDefender(owner.seat)) return link === owner.inward && isBeaten(owner, move, attackerOf(world))
  const foe = seatedOn(world, link)
  return foe !== null && isBeaten(owner, move, foe)
}

/** Moves the range to the unit's enemies other than the one on `focal`, by one step fewer. */
function propagate(world: World, owner: Combatant, move: Move, card: CardRules, focal: number): void {
  const steps = aimsAtAll(card) ? 0 : stepsAgainst(card, false, 0)
  if (steps === 0) return
  for (let link = firstLink(owner.unit), end = endLink(world, owner.unit); link < end; link++) {
    if (link === focal || beatenOn(world, owner, move, link)) continue
    moveRange(world, owner, move, link, mirrorOf(world, owner.unit, link), steps, move.end)
  }
}

/** The card's whole effect, with `foe` as its target. */
export function takeEffect(world: World, owner: Combatant, move: Move, card: CardRules, foe: Combatant): void {
  const link = linkBetween(owner, foe)
  affectFoe(world, owner, move, card, link, linkBetween(foe, owner), positionGain(world, owner.unit, card))
  if (card.steps !== 0 && card.propagates) propagate(world, owner, move, card, link)
  affectSelf(world, owner, move, card)
}

function settleOnAll(world: World, owner: Combatant, move: Move): void {
  const { foe, range } = world.exchange.engagements
  const { card } = move
  const { unit } = owner
  // What it does to its own unit goes by the primary. Gaining position against one must not end being surrounded for the next.
  const own =
    card.conditions === null ? card : cardAgainst(world, owner, move, linkOf(world, unit, primaryOf(world, unit)))
  const surrounded = card.surroundedScale !== 1 && isSurrounded(world, unit)
  for (let link = firstLink(unit), end = endLink(world, unit); link < end; link++) {
    if (card.targeting === Targeting.AllInRange && !cardReaches(card, null, range[link])) continue
    const against = cardAgainst(world, owner, move, link)
    if (beatenOn(world, owner, move, link)) whiff(world, owner, move, foe[link], 'outmanoeuvred')
    else affectFoe(world, owner, move, against, link, mirrorOf(world, unit, link), scaledPosition(against, surrounded))
  }
  affectSelf(world, owner, move, own)
}

function settleOnOne(world: World, owner: Combatant, move: Move): void {
  const { card } = move
  const foe = focalFoe(world, owner, move)
  const link = foe === null ? NO_LINK : linkBetween(owner, foe)
  if (foe === null || link === NO_LINK) {
    if (card.targeting === Targeting.Self) affectSelf(world, owner, move, cardAgainst(world, owner, move, NO_LINK))
    else whiff(world, owner, move, foe?.unit ?? NOBODY, 'target_gone')
  } else if (isBeaten(owner, move, foe)) whiff(world, owner, move, foe.unit, 'outmanoeuvred')
  else if (cardReaches(card, null, world.exchange.engagements.range[link]))
    takeEffect(world, owner, move, cardAgainst(world, owner, move, link), foe)
  else whiff(world, owner, move, foe.unit, 'out_of_range')
}

/** Applies its moves that end at `tenth` and do not strike, as far as they have not failed in a contest. */
export function settleMoves(world: World, owner: Combatant, tenth: number): void {
  for (let move = endingAt(owner.plan.firstSettling, tenth); move !== null; move = move.twin) {
    if (aimsAtAll(move.card)) settleOnAll(world, owner, move)
    else settleOnOne(world, owner, move)
  }
}
