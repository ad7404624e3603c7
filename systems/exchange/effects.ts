// What a move changes as it ends.
import { type CardRules, Flanking, Targeting } from '../../components/definitions/cards.ts'
import { MILLI } from '../../components/definitions/exchange-limits.ts'
import { REACHES } from '../../components/definitions/vocabulary.ts'
import type { WhiffCause } from '../../components/events/exchange-events.ts'
import type { Move } from '../../components/scratch/exchange-resolution.ts'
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
import { aimsAtAll } from './card-kinds.ts'
import { focalFoe, linkBetween } from './combatants.ts'
import { judged } from './conditions.ts'
import { cardReaches, stepsAgainst } from './reach.ts'
import { NO_SEAT, seatOf } from './seats.ts'
import { aboutMove, idOrNull } from './views.ts'

type Axis = 'position' | 'control' | 'balance' | 'stamina'

export function whiff(world: World, move: Move, foe: number, cause: WhiffCause): void {
  if (countEvent(world)) emit(world, { type: 'whiff', ...aboutMove(world, move), target: idOrNull(world, foe), cause })
}

function emitChange(world: World, move: Move, target: number, axis: Axis, from: number, to: number): void {
  if (from === to || !countEvent(world)) return
  const change = { target: idOf(world, target), axis, from: from / MILLI, to: to / MILLI }
  emit(world, { type: 'advantage', ...aboutMove(world, move), ...change })
}

export function moveRange(world: World, move: Move, link: number, steps: number, tenth: number): void {
  const { range, foe } = world.exchange.engagements
  const from = range[link]
  shiftRange(world, move.owner.unit, link, steps)
  if (range[link] === from || !countEvent(world)) return
  const change = { target: idOf(world, foe[link]), from: REACHES[from], to: REACHES[range[link]] }
  emit(world, { type: 'range', ...aboutMove(world, move), tenth, ...change })
}

function gain(world: World, move: Move, link: number, axis: 'position' | 'control', amount: number): void {
  const { engagements } = world.exchange
  const column = axis === 'position' ? engagements.position : engagements.control
  const from = column[link]
  shiftAdvantage(column, link, mirrorOf(world, move.owner.unit, link), amount)
  emitChange(world, move, engagements.foe[link], axis, EVEN + from, EVEN + column[link])
}

function changeBalance(world: World, move: Move, unit: number, amount: number): void {
  const from = balanceOf(world, unit)
  shiftBalance(world, unit, amount)
  emitChange(world, move, unit, 'balance', from, balanceOf(world, unit))
}

function face(world: World, move: Move, foe: number): void {
  if (primaryOf(world, move.owner.unit) === foe) return
  world.exchange.engagements.lastTarget[move.owner.unit] = foe
  if (countEvent(world)) emit(world, { type: 'face', ...aboutMove(world, move), target: idOf(world, foe) })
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

/** The move's card as its conditions fall now, against the enemy on `link`. */
function cardAgainst(world: World, { card, owner, span }: Move, link: number): CardRules {
  if (card.conditions === null) return card
  if (link === NO_LINK) return card.variants[0]
  const { engagements, scratch } = world.exchange
  const seat = seatOf(world, engagements.foe[link])
  const plan = seat === NO_SEAT ? null : scratch.resolution.combatants[seat]
  return judged(world, card, owner.unit, link, engagements.range[link], plan, span)
}

function affectFoe(world: World, move: Move, card: CardRules, link: number, position: number): void {
  const { foe } = world.exchange.engagements
  if (card.steps !== 0) moveRange(world, move, link, card.steps, move.end)
  if (position !== 0) gain(world, move, link, 'position', position)
  if (card.control !== 0) gain(world, move, link, 'control', card.control)
  if (card.unbalance !== 0) changeBalance(world, move, foe[link], -card.unbalance)
  if (card.faces) face(world, move, foe[link])
}

function playedBefore({ owner, card, end }: Move): boolean {
  for (let k = 0; k < owner.count; k++) if (owner.moves[k].card === card && owner.moves[k].end < end) return true
  return false
}

function affectSelf(world: World, move: Move, card: CardRules): void {
  const { stamina } = world.exchange.seats
  const { owner } = move
  if (card.steady !== 0) changeBalance(world, move, owner.unit, card.steady)
  if (card.recover === 0 || playedBefore(move)) return
  const from = stamina[owner.seat]
  stamina[owner.seat] = Math.min(from + card.recover, world.rules.milli.maxStamina)
  emitChange(world, move, owner.unit, 'stamina', from, stamina[owner.seat])
}

function beatenBy(world: World, move: Move, foe: number): boolean {
  if (move.beaten === 0) return false
  const seat = seatOf(world, foe)
  return seat !== NO_SEAT && (move.beaten & (1 << seat)) !== 0
}

/** Moves the range to the unit's enemies other than the one on `focal`, by one step fewer. */
function propagate(world: World, move: Move, card: CardRules, focal: number): void {
  const steps = aimsAtAll(card) ? 0 : stepsAgainst(card, false, 0)
  if (steps === 0) return
  const { foe } = world.exchange.engagements
  for (let link = firstLink(move.owner.unit), end = endLink(world, move.owner.unit); link < end; link++) {
    if (link !== focal && !beatenBy(world, move, foe[link])) moveRange(world, move, link, steps, move.end)
  }
}

/** The card's whole effect, with the enemy on `link` as its target. */
export function takeEffect(world: World, move: Move, card: CardRules, link: number): void {
  affectFoe(world, move, card, link, positionGain(world, move.owner.unit, card))
  if (card.steps !== 0) propagate(world, move, card, link)
  affectSelf(world, move, card)
}

function settleOnAll(world: World, move: Move): void {
  const { foe, range } = world.exchange.engagements
  const { card, owner } = move
  // What it does to its own unit goes by the primary. Gaining position against one must not end being surrounded for the next.
  const own =
    card.conditions === null ? card : cardAgainst(world, move, linkOf(world, owner.unit, primaryOf(world, owner.unit)))
  const surrounded = card.surroundedScale !== 1 && isSurrounded(world, owner.unit)
  for (let link = firstLink(owner.unit), end = endLink(world, owner.unit); link < end; link++) {
    if (card.targeting === Targeting.AllInRange && !cardReaches(card, null, range[link])) continue
    const against = cardAgainst(world, move, link)
    if (beatenBy(world, move, foe[link])) whiff(world, move, foe[link], 'outmanoeuvred')
    else affectFoe(world, move, against, link, scaledPosition(against, surrounded))
  }
  affectSelf(world, move, own)
}

function settleOnOne(world: World, move: Move): void {
  const { card } = move
  const foe = focalFoe(world, move)
  const link = foe === null ? NO_LINK : linkBetween(move.owner, foe)
  if (foe === null || link === NO_LINK) {
    if (card.targeting === Targeting.Self) affectSelf(world, move, cardAgainst(world, move, NO_LINK))
    else whiff(world, move, foe?.unit ?? NOBODY, 'target_gone')
  } else if (move.beaten & (1 << foe.seat)) whiff(world, move, foe.unit, 'outmanoeuvred')
  else if (cardReaches(card, null, world.exchange.engagements.range[link]))
    takeEffect(world, move, cardAgainst(world, move, link), link)
  else whiff(world, move, foe.unit, 'out_of_range')
}

/** Applies the moves that end at `tenth` and do not strike, as far as they have not failed in a contest. */
export function settleMoves(world: World, tenth: number): void {
  for (let move = world.exchange.scratch.resolution.settling.first[tenth]; move !== null; move = move.next) {
    if (!move.owner.alive) continue
    if (aimsAtAll(move.card)) settleOnAll(world, move)
    else settleOnOne(world, move)
  }
}
