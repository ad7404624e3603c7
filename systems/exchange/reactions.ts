// Held reactions. One that fires becomes a play on its holder's timeline.

import { CardKind, type CardRules, Cue, REACTION_TRIGGERS, Stakes } from '../../components/definitions/cards.ts'
import { TENTHS } from '../../components/definitions/exchange-limits.ts'
import type { Combatant, RatedStrike } from '../../components/scratch/exchange-resolution.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { NO_LINK } from '../engagements/links.ts'
import { idOf } from '../queries/names.ts'
import { lowestBit } from '../rules/bits.ts'
import { countEvent, emit } from '../state/emit.ts'
import { scheduleReaction } from './agenda.ts'
import { aimsAtAll } from './card-kinds.ts'
import { adoptPlan, attackerOf, focalFoe, linkBetween } from './combatants.ts'
import { weaponFor } from './hands.ts'
import { hasAdvantage, unmetNeed } from './needs.ts'
import { fillSlots, planAt } from './plans.ts'
import { cardReaches, projectedRange } from './reach.ts'
import { busyTenths, channelsWith, firstSlot, placePlay, spanOf, tenthsWith } from './slots.ts'
import { aboutMove, playView } from './views.ts'

function place(world: World, holder: Combatant, card: CardRules, foe: Combatant, start: number, end: number): void {
  const { seats, scratch } = world.exchange
  const { proposal } = scratch
  proposal.card = card.index
  proposal.target = aimsAtAll(card) ? NOBODY : foe.unit
  proposal.start = start
  proposal.end = end
  proposal.stakes = Stakes.Guarded
  proposal.modifiers = 0
  proposal.stamina = card.stamina
  proposal.focus = card.focus
  // Its Focus was paid when it was held, and placing it charges again.
  seats.focus[holder.seat] += card.focus
  holder.held = null
  placePlay(world, holder.seat, proposal, holder.weapon)
  adoptPlan(holder, planAt(world, holder.seat))
}

/** Fires the reaction held, at `start`, if it fits there. Footwork that ends before `unsettled` has already happened. */
function fire(world: World, holder: Combatant, foe: Combatant, tenth: number, start: number, unsettled: number): void {
  const { held: card, seat, unit, weapon } = holder
  const link = linkBetween(holder, foe)
  if (card === null || link === NO_LINK) return
  fillSlots(world, holder)
  const end = start + tenthsWith(card, weapon)
  if (end > TENTHS || busyTenths(world, seat, channelsWith(card, weapon)) & spanOf(start, end)) return
  if (unmetNeed(world, unit, card, weapon) !== null || !hasAdvantage(world, unit, card, link)) return
  if (!cardReaches(card, weaponFor(world, unit, card, weapon), projectedRange(world, seat, link, unsettled, end)))
    return
  place(world, holder, card, foe, start, end)
  const move = scheduleReaction(world, holder)
  if (move === null || !countEvent(world)) return
  emit(world, {
    type: 'heldReaction',
    ...aboutMove(world, holder, move),
    tenth,
    target: idOf(world, foe.unit),
    trigger: REACTION_TRIGGERS[lowestBit(card.cue)],
    play: playView(world, seat, firstSlot(seat) + move.index),
  })
}

function answerStarts(world: World, holder: Combatant, foe: Combatant, tenth: number): void {
  if (holder.held === null || (holder.held.cue & Cue.ByStart) === 0 || (foe.plan.starts & (1 << tenth)) === 0) return
  const { cue } = holder.held
  for (let move = foe.plan.first; move !== null; move = move.next) {
    const { card } = move
    if (move.start !== tenth || (card.gives & cue) === 0 || (cue === Cue.Attacked && foe.weapon === null)) continue
    // A defence is up against everyone, whomever its unit faces.
    const concernsHolder = cue === Cue.Defended || aimsAtAll(card) || focalFoe(world, foe, move) === holder
    if (concernsHolder) fire(world, holder, foe, tenth, tenth, tenth)
  }
}

/** Sets off the reactions that answer a play starting at `tenth`. */
export function reactToStarts(world: World, tenth: number): void {
  const { combatants, seated } = world.exchange.scratch.resolution
  const attacker = attackerOf(world)
  for (let seat = 1; seat < seated; seat++) answerStarts(world, attacker, combatants[seat], tenth)
  for (let seat = 1; seat < seated; seat++) answerStarts(world, combatants[seat], attacker, tenth)
}

/** Sets off a reaction that answers a strike that has just landed. It waits for the defence that met the strike. */
export function reactToLanding(world: World, { owner, move, foe, defence, cues }: RatedStrike): void {
  const { held, weapon } = foe
  if (held === null || (held.cue & cues) === 0 || move.card.kind === CardKind.Reaction) return
  const waits = defence !== null && (channelsWith(defence.card, weapon) & channelsWith(held, weapon)) !== 0
  fire(world, foe, owner, move.end, waits ? Math.max(move.end, defence.end) : move.end, move.end + 1)
}
