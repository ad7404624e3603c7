// Held reactions. One that fires becomes a play on its holder's timeline.
import { CardKind, Cue, REACTION_TRIGGERS, Role, Stakes, Targeting } from '../../components/cards.ts'
import { type RatedStrike, TENTHS } from '../../components/exchange-scratch.ts'
import { NOBODY } from '../../components/unit.ts'
import type { World } from '../../components/world.ts'
import { linkOf, meleeWeaponOf, NO_LINK } from '../engagements/links.ts'
import { idOf } from '../queries/names.ts'
import { emit, heard } from '../state/emit.ts'
import { noteSlot } from './agenda.ts'
import { aimsAtAll, cardReaches, focusOf, hasAdvantage, projectedRange, unmetNeed } from './reach.ts'
import { ATTACKER_SEAT, heldCard } from './seats.ts'
import {
  busyTenths,
  cardAt,
  channelsWith,
  endSlot,
  firstSlot,
  lowestBit,
  placePlay,
  spanOf,
  tenthsWith,
} from './slots.ts'
import { aboutPlay, playView } from './views.ts'

/** Fires the seat's reaction at `start` if it fits there. Footwork that ends before `unsettled` has already happened. */
function fire(world: World, seat: number, foe: number, tenth: number, start: number, unsettled: number): void {
  const { seats, scratch } = world.exchange
  const card = heldCard(world, seat)
  const unit = seats.unit[seat]
  const link = linkOf(world, unit, foe)
  if (card === null || link === NO_LINK) return
  const weapon = meleeWeaponOf(world, unit)
  const end = start + tenthsWith(card, weapon)
  if (end > TENTHS || busyTenths(world, seat, channelsWith(card, weapon)) & spanOf(start, end)) return
  if (unmetNeed(world, unit, card, weapon) !== null || !hasAdvantage(world, unit, card, link)) return
  if (!cardReaches(card, weapon, projectedRange(world, seat, link, unsettled, end))) return

  const { proposal } = scratch
  proposal.card = card.index
  proposal.target = card.targeting <= Targeting.Self ? foe : NOBODY
  proposal.start = start
  proposal.end = end
  proposal.stakes = Stakes.Guarded
  proposal.modifiers = 0
  proposal.stamina = card.stamina
  proposal.focus = card.focus
  // Its Focus was paid when it was held, and placing it charges again.
  seats.focus[seat] += card.focus
  seats.held[seat] = 0
  const slot = placePlay(world, seat, proposal, weapon)
  noteSlot(world, seat, slot)
  if (!heard(world)) return
  emit(world, {
    type: 'heldReaction',
    ...aboutPlay(world, seat, slot, tenth),
    target: idOf(world, foe),
    trigger: REACTION_TRIGGERS[lowestBit(card.cue)],
    play: playView(world, seat, slot),
  })
}

/** Whether a play of the unit in `foeSeat` starts at `tenth` and gives `cue` to `unit`. */
function provokes(world: World, foeSeat: number, unit: number, cue: number, tenth: number): boolean {
  const { seats, timeline, scratch } = world.exchange
  if ((scratch.provokes[foeSeat] & (1 << tenth)) === 0) return false
  for (let slot = firstSlot(foeSeat), end = endSlot(world, foeSeat); slot < end; slot++) {
    const card = cardAt(world, slot)
    if (timeline.start[slot] !== tenth || card.kind === CardKind.Reaction) continue
    const attacks = (card.roles & Role.Strike) !== 0 && meleeWeaponOf(world, seats.unit[foeSeat]) !== null
    if (!(cue === Cue.Attacked ? attacks : card.steps < 0)) continue
    if (aimsAtAll(card) || focusOf(world, foeSeat, slot) === unit) return true
  }
  return false
}

/** Sets off the reactions that answer a play starting at `tenth`. */
export function reactToStarts(world: World, tenth: number): void {
  const { seats, scratch } = world.exchange
  for (let seat = 0; seat < scratch.seated; seat++) {
    const cue = (heldCard(world, seat)?.cue ?? 0) & Cue.ByStart
    if (cue === 0) continue
    const isAttacker = seat === ATTACKER_SEAT
    for (let foeSeat = isAttacker ? 1 : 0, end = isAttacker ? scratch.seated : 1; foeSeat < end; foeSeat++) {
      if (provokes(world, foeSeat, seats.unit[seat], cue, tenth))
        fire(world, seat, seats.unit[foeSeat], tenth, tenth, tenth)
    }
  }
}

/** Sets off a reaction that answers a strike that has just landed. It waits for the defence that met the strike. */
export function reactToLanding(world: World, strike: RatedStrike, tenth: number): void {
  const { seats, timeline } = world.exchange
  const card = heldCard(world, strike.foeSeat)
  if (card === null || (card.cue & strike.cues) === 0 || cardAt(world, strike.slot).kind === CardKind.Reaction) return
  const weapon = meleeWeaponOf(world, seats.unit[strike.foeSeat])
  const waits = strike.defence >= 0 && channelsWith(cardAt(world, strike.defence), weapon) & channelsWith(card, weapon)
  const start = waits ? Math.max(tenth, timeline.end[strike.defence]) : tenth
  fire(world, strike.foeSeat, seats.unit[strike.seat], tenth, start, tenth + 1)
}
