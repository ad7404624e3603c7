// Once all have committed: show the plans, walk the tenths, then let everyone catch their breath.
import { Cue, Role, Targeting } from '../../components/cards.ts'
import { SEATS } from '../../components/exchange-scratch.ts'
import type { Pending } from '../../components/pending.ts'
import { NOBODY } from '../../components/unit.ts'
import { Stat } from '../../components/vocabulary.ts'
import type { World } from '../../components/world.ts'
import { syncEngagements } from '../engagements/engagements.ts'
import { linkOf, NO_LINK, shiftBalance, toMilli } from '../engagements/links.ts'
import { isAlive, statOf } from '../queries/units.ts'
import { expGain } from '../rules/exp.ts'
import { emit, heard } from '../state/emit.ts'
import { earnExp } from '../state/experience.ts'
import { clearAgenda, momentOf, noteSlot } from './agenda.ts'
import { holdContests } from './contests.ts'
import { settlePlay } from './effects.ts'
import { MODIFIER_BITS, nextModifier } from './modifiers.ts'
import { reactToStarts } from './reactions.ts'
import { heldCard, leaveSeat } from './seats.ts'
import { cardAt, endSlot, firstSlot, lowestBit } from './slots.ts'
import { landStrikes } from './strikes.ts'
import { fighterView, seatedUnits, timelineView } from './views.ts'

function revealSeat(world: World, seat: number): void {
  const { seats, timeline, engagements, scratch, cardUses } = world.exchange
  const unit = seats.unit[seat]
  engagements.lastTarget[unit] = seats.primary[seat]
  engagements.lastStrikes[unit] = engagements.lastDefences[unit] = 0
  scratch.provokes[seat] = scratch.footwork[seat] = scratch.guarded[seat] = scratch.struck[seat] = 0
  const held = heldCard(world, seat)
  if (held !== null) {
    // Its stamina was only set aside: it is paid if the reaction fires.
    seats.stamina[seat] += held.stamina
    if (held.cue & Cue.ByStart) scratch.watchers |= 1 << seat
  }
  for (let slot = firstSlot(seat), end = endSlot(world, seat); slot < end; slot++) {
    noteSlot(world, seat, slot)
    for (let rest = timeline.modifiers[slot]; rest !== 0; rest >>>= MODIFIER_BITS)
      cardUses[nextModifier(world, rest).index]++
  }
}

function settlePlays(world: World, tenth: number): void {
  const { seats, scratch } = world.exchange
  for (let settling = scratch.settling[tenth]; settling !== 0; settling &= settling - 1) {
    const seat = lowestBit(settling)
    if (!isAlive(world, seats.unit[seat])) continue
    for (let plays = scratch.othersEnding[momentOf(seat, tenth)]; plays !== 0; plays &= plays - 1) {
      settlePlay(world, seat, firstSlot(seat) + lowestBit(plays))
    }
  }
}

/** A unit's primary is its last target: that of its last strike, unless it has turned to another since. */
function faceLastTarget(world: World, seat: number): void {
  const { seats, timeline, engagements } = world.exchange
  let latest = 0
  let target = NOBODY
  for (let slot = firstSlot(seat), end = endSlot(world, seat); slot < end; slot++) {
    const card = cardAt(world, slot)
    const strikes = (card.roles & Role.Strike) !== 0 && card.targeting <= Targeting.Focal
    if (timeline.end[slot] < latest || !(strikes || card.faces)) continue
    latest = timeline.end[slot]
    target = strikes ? timeline.target[slot] : NOBODY
  }
  if (target !== NOBODY && linkOf(world, seats.unit[seat], target) !== NO_LINK)
    engagements.lastTarget[seats.unit[seat]] = target
}

/** One award for the whole exchange: the sum of those for each enemy that it hurt. */
function awardExp(world: World, seat: number): void {
  const { seats, scratch } = world.exchange
  const { tuning } = world.rules
  const { level } = world.unit
  const unit = seats.unit[seat]
  let exp = 0
  for (let rest = scratch.struck[seat]; rest !== 0; rest &= rest - 1) {
    const foe = seats.unit[lowestBit(rest)]
    const pair = seat * SEATS + lowestBit(rest)
    const dealt = scratch.dealt[pair]
    if (dealt > 0)
      exp += expGain(tuning, level[foe] - level[unit], dealt, statOf(world, foe, Stat.Hp), scratch.killed[pair] === 1)
  }
  earnExp(world, unit, Math.max(tuning.minExpGain, Math.min(exp, tuning.maxExpGain)))
}

function recover(world: World, seat: number): void {
  const { seats, engagements } = world.exchange
  const { tuning } = world.rules
  const unit = seats.unit[seat]
  const maxStamina = toMilli(tuning.maxStamina)
  const maxFocus = toMilli(tuning.maxFocus)
  seats.stamina[seat] = Math.min(maxStamina, seats.stamina[seat] + toMilli(tuning.staminaRegen))
  seats.focus[seat] = Math.min(maxFocus, seats.focus[seat] + toMilli(tuning.focusRegen))
  engagements.staminaSpent[unit] = maxStamina - seats.stamina[seat]
  engagements.focusSpent[unit] = maxFocus - seats.focus[seat]
  shiftBalance(world, unit, toMilli(tuning.balanceRegen))
}

function closeExchange(world: World): void {
  const { seats, engagements, scratch } = world.exchange
  for (let seat = 0; seat < scratch.seated; seat++) {
    const unit = seats.unit[seat]
    if (world.unit.weapon[unit] < 0) syncEngagements(world, unit)
    faceLastTarget(world, seat)
    recover(world, seat)
    if (scratch.struck[seat] !== 0) awardExp(world, seat)
  }
  if (heard(world)) {
    const fighters = seatedUnits(world).map((unit, seat) => {
      seats.primary[seat] = engagements.lastTarget[unit]
      return fighterView(world, seat)
    })
    emit(world, { type: 'exchangeEnd', fighters })
  }
  for (let seat = 0; seat < scratch.seated; seat++) leaveSeat(world, seat)
}

export function resolveExchange(world: World, _action: Pending): void {
  const { seats, scratch } = world.exchange
  if (heard(world)) {
    emit(world, { type: 'reveal', timelines: seatedUnits(world).map((_, seat) => timelineView(world, seat)) })
  }
  clearAgenda(world)
  for (scratch.seated = 0; scratch.seated < SEATS && seats.unit[scratch.seated] !== NOBODY; scratch.seated++) {
    revealSeat(world, scratch.seated)
  }
  for (let seat = 0; scratch.watchers !== 0 && seat < scratch.seated; seat++) scratch.due |= scratch.provokes[seat]
  scratch.resolving = true
  // A reaction that fires adds to what is due.
  for (let walked = 0; (scratch.due & ~walked) !== 0; ) {
    const tenth = lowestBit(scratch.due & ~walked)
    walked = (2 << tenth) - 1
    if (scratch.watchers !== 0) reactToStarts(world, tenth)
    // All of a tenth's contests are held before any play takes effect, so the order of the seats can't matter.
    if (scratch.footfalls & (1 << tenth)) holdContests(world, tenth)
    if (scratch.settling[tenth] !== 0) settlePlays(world, tenth)
    if (scratch.landing[tenth] !== 0) landStrikes(world, tenth)
  }
  scratch.resolving = false
  closeExchange(world)
}
