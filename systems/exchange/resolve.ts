// Once all have committed: show the plans, walk the tenths, then let everyone catch their breath.

import { Cue } from '../../components/definitions/cards.ts'
import { SEATS, TENTHS } from '../../components/definitions/exchange-limits.ts'
import { TriggerBit } from '../../components/rules/rule-set.ts'
import type { Combatant, Resolution } from '../../components/scratch/exchange-resolution.ts'
import { Duty } from '../../components/scratch/plans.ts'
import type { Pending } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { push } from '../effects/perform.ts'
import { fireForBoth } from '../effects/triggers.ts'
import { lowestBit } from '../rules/bits.ts'
import { countEvent, emit } from '../state/emit.ts'
import { concludeFor } from './aftermath.ts'
import { schedule, seatsWith } from './agenda.ts'
import { adoptPlan, combatantAt, findLinks, forgetStaleSeats } from './combatants.ts'
import { contestingSeats, holdContests } from './contests.ts'
import { settleMoves } from './effects.ts'
import { planAt } from './plans.ts'
import { reactToStarts } from './reactions.ts'
import { ATTACKER_SEAT, heldCard, seatOf } from './seats.ts'
import { landStrikes } from './strikes.ts'
import { fighterView, seatedUnits, timelineView } from './views.ts'

function reveal(world: World, seat: number): Combatant {
  const { seats, engagements } = world.exchange
  const combatant = combatantAt(world, seat)
  if (!combatant.planned) adoptPlan(combatant, planAt(world, seat))
  // An aura may go by what has happened to its owner by the time that the fighter is first needed.
  if (world.rules.detailed) combatant.loaded = false
  combatant.held = heldCard(world, seat)
  combatant.lost = combatant.won = 0
  const { given, taken } = combatant
  given.strikes = given.damage = taken.strikes = taken.damage = 0
  given.killed = taken.killed = false
  engagements.lastTarget[combatant.unit] = seats.primary[seat]
  // A reaction's stamina was only set aside: it is paid if the reaction fires.
  if (combatant.held !== null) seats.stamina[seat] += combatant.held.stamina
  if (seat !== ATTACKER_SEAT) findLinks(world, combatant)
  schedule(world, combatant, combatant.plan.first)
  return combatant
}

function revealAll(world: World, resolution: Resolution): void {
  const seated = world.exchange.seats.unit
  forgetStaleSeats(world)
  for (let tenth = 0; tenth <= TENTHS; tenth++) resolution.agenda[tenth] = 0
  resolution.busy = resolution.walkers = 0
  let watched = false
  let starts = 0
  let seat = 0
  for (; seat < SEATS && seated[seat] !== NOBODY; seat++) {
    const { held, plan } = reveal(world, seat)
    watched ||= held !== null && (held.cue & Cue.ByStart) !== 0
    starts |= plan.starts
  }
  resolution.seated = seat
  resolution.read = 0
  resolution.cues = watched ? starts : 0
}

function walkTenths(world: World, resolution: Resolution): void {
  // What is due is read anew at each tenth, since a reaction that fires adds to it.
  for (let ahead = -1; ; ) {
    const due = (resolution.cues | resolution.busy) & ahead
    if (due === 0) return
    const tenth = lowestBit(due)
    ahead = -2 << tenth
    if (resolution.cues & (1 << tenth)) reactToStarts(world, tenth)
    const word = resolution.agenda[tenth]
    // All of a tenth's contests are held before any move takes effect, so the order of the seats can't matter.
    const contesting = contestingSeats(resolution, seatsWith(Duty.Footfall, word))
    if (contesting !== 0) holdContests(world, tenth, contesting)
    for (let rest = seatsWith(Duty.Settle, word); rest !== 0; rest &= rest - 1)
      settleMoves(world, resolution.combatants[lowestBit(rest)], tenth)
    if (seatsWith(Duty.Strike, word) !== 0) landStrikes(world, tenth, seatsWith(Duty.Strike, word))
  }
}

function emitExchangeEnd(world: World): void {
  const { seats, engagements } = world.exchange
  const fighters = seatedUnits(world).map((unit, seat) => {
    seats.primary[seat] = engagements.lastTarget[unit]
    return fighterView(world, seat)
  })
  emit(world, { type: 'exchangeEnd', fighters })
}

function emitReveal(world: World): void {
  emit(world, { type: 'reveal', timelines: seatedUnits(world).map((_, seat) => timelineView(world, seat)) })
}

export function resolveExchange(world: World, { unit, target }: Pending): void {
  const { scratch } = world.exchange
  const { resolution } = scratch
  if (countEvent(world)) emitReveal(world)
  revealAll(world, resolution)
  scratch.resolving = true
  walkTenths(world, resolution)
  scratch.resolving = false
  for (let seat = 0; seat < resolution.seated; seat++) concludeFor(world, resolution.combatants[seat])
  if (countEvent(world)) emitExchangeEnd(world)
  const defender = resolution.combatants[Math.max(seatOf(world, target), ATTACKER_SEAT)]
  world.exchange.table.fill(0)
  while (scratch.pushes.length > 0) push(world, scratch.pushes.splice(0, 1)[0])
  fireForBoth(world, TriggerBit.AfterAttack, unit, target, defender.taken.damage, defender.given.damage)
}
