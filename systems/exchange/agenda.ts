// What ends at each tenth, so that resolution goes straight to it.
import { TENTHS } from '../../components/definitions/exchange-limits.ts'
import type { Combatant } from '../../components/scratch/exchange-resolution.ts'
import { Duty, type Move } from '../../components/scratch/plans.ts'
import type { World } from '../../components/world.ts'

const SEAT_BITS = 0xff

/** A bit for each seat that has the duty, out of a tenth's word of the agenda. */
export function seatsWith(duty: Duty, word: number): number {
  return (word >> (31 - Math.clz32(duty))) & SEAT_BITS
}

/** The first of a list in order of time that ends at `tenth`. The rest are its twins. */
export function endingAt(first: Move | null, tenth: number): Move | null {
  let move = first
  while (move !== null && move.end < tenth) move = move.nextAlike
  return move
}

/** Enters its moves from `first` on, and counts their cards as used. */
export function schedule(world: World, combatant: Combatant, first: Move | null): void {
  const { cardUses, scratch } = world.exchange
  const { resolution } = scratch
  const { agenda } = resolution
  const { seat, plan } = combatant
  let { busy } = resolution
  for (let move = first; move !== null; move = move.next) {
    agenda[move.end] |= move.duties << seat
    busy |= +(move.duties !== 0) << move.end
    cardUses[move.card.index]++
    if (move.packedModifiers === 0) continue
    for (let k = 0; k < move.modifiers.length; k++) cardUses[move.modifiers[k].index]++
  }
  resolution.busy = busy
  resolution.walkers |= +(plan.footwork !== 0) << seat
  combatant.guarded = plan.defences | plan.evasions
}

/** For the last move of its plan, a reaction that has just fired. */
export function scheduleReaction(world: World, holder: Combatant): Move | null {
  let move = holder.plan.first
  while (move?.next) move = move.next
  schedule(world, holder, move)
  return move
}

/** The rest of its moves come to nothing, though its footwork is still contested. */
export function unschedule(world: World, { seat }: Combatant): void {
  const { agenda } = world.exchange.scratch.resolution
  for (let tenth = 0; tenth <= TENTHS; tenth++) agenda[tenth] &= ~((Duty.Settle | Duty.Strike) << seat)
}
