// Once all have committed: show the plans, walk the tenths, then let everyone catch their breath.

import { Cue } from '../../components/definitions/cards.ts'
import { SEATS } from '../../components/definitions/exchange-limits.ts'
import { TriggerBit } from '../../components/rules/rule-set.ts'
import type { Combatant, Resolution } from '../../components/scratch/exchange-resolution.ts'
import type { Pending } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { push } from '../effects/perform.ts'
import { fireForBoth } from '../effects/triggers.ts'
import { lowestBit } from '../rules/bits.ts'
import { countEvent, emit } from '../state/emit.ts'
import { concludeFor } from './aftermath.ts'
import { schedule } from './agenda.ts'
import { findLinks, loadMove, startCombatant } from './combatants.ts'
import { holdContests } from './contests.ts'
import { settleMoves } from './effects.ts'
import { reactToStarts } from './reactions.ts'
import { ATTACKER_SEAT, seatOf } from './seats.ts'
import { landStrikes } from './strikes.ts'
import { fighterView, seatedUnits, timelineView } from './views.ts'

function reveal(world: World, seat: number): Combatant {
  const { seats, engagements } = world.exchange
  const combatant = startCombatant(world, seat)
  const { given, taken } = combatant
  given.strikes = given.damage = taken.strikes = taken.damage = 0
  given.killed = taken.killed = false
  engagements.lastTarget[combatant.unit] = seats.primary[seat]
  // A reaction's stamina was only set aside: it is paid if the reaction fires.
  if (combatant.held !== null) seats.stamina[seat] += combatant.held.stamina
  if (seat !== ATTACKER_SEAT) findLinks(world, combatant)
  for (let left = seats.plays[seat]; left > 0; left--) schedule(world, loadMove(world, combatant))
  return combatant
}

function revealAll(world: World, resolution: Resolution): void {
  const seated = world.exchange.seats.unit
  resolution.landing.tenths = resolution.settling.tenths = resolution.footfalls = 0
  let watched = false
  let starts = 0
  let seat = 0
  while (seat < SEATS && seated[seat] !== NOBODY) seat++
  resolution.seated = seat
  // From the last, so that each seat's moves go to the front of the agenda's lists.
  while (seat-- > 0) {
    const combatant = reveal(world, seat)
    const { held } = combatant
    watched ||= held !== null && (held.cue & Cue.ByStart) !== 0
    starts |= combatant.starts
  }
  resolution.cues = watched ? starts : 0
}

function walkTenths(world: World, resolution: Resolution): void {
  const { landing, settling } = resolution
  // What is due is read anew at each tenth, since a reaction that fires adds to it.
  for (let ahead = -1; ; ) {
    const due = (resolution.cues | resolution.footfalls | settling.tenths | landing.tenths) & ahead
    if (due === 0) return
    const tenth = lowestBit(due)
    const now = 1 << tenth
    ahead = -2 << tenth
    if (resolution.cues & now) reactToStarts(world, tenth)
    // All of a tenth's contests are held before any move takes effect, so the order of the seats can't matter.
    if (resolution.footfalls & now) holdContests(world, tenth)
    if (settling.tenths & now) settleMoves(world, tenth)
    if (landing.tenths & now) landStrikes(world, tenth)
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
