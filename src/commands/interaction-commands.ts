// Trading, rescuing, dropping, visiting and talking: as intents and back, and what to propose for `legal`.

import { NO_CELL } from '../../components/state/board.ts'
import { type Intent, Verb } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import type { InteractionCommand } from '../../systems/protocol/commands.ts'
import { idOf } from '../../systems/queries/names.ts'
import { gearAt } from '../../systems/queries/units.ts'
import { coordinatesOf } from '../../systems/rules/grid.ts'

export function decodeInteraction(
  world: World,
  { verb, unit: actor, target, cell, slot, start }: Intent,
): InteractionCommand {
  const unit = idOf(world, actor)
  if (verb === Verb.Drop) return { type: 'drop', unit, at: coordinatesOf(world.board, cell) }
  if (verb === Verb.Visit)
    return { type: 'visit', unit, ...(cell !== NO_CELL && { at: coordinatesOf(world.board, cell) }) }
  const both = { unit, target: idOf(world, target) }
  if (verb !== Verb.Trade) return { type: verb === Verb.Rescue ? 'rescue' : 'talk', ...both }
  const [give, take] = [gearAt(world, actor, slot)?.id, gearAt(world, target, start)?.id]
  return { type: 'trade', ...both, ...(give && { give }), ...(take && { take }) }
}

/** Offers each that the unit might give from where it stands. `isNameable` tells the slots that an id can mean. */
export function proposeInteractions(
  world: World,
  unit: number,
  isNameable: (world: World, unit: number, slot: number) => boolean,
  offer: (intent: Intent) => void,
): void {
  const { board, scratch, rules } = world
  const { candidate } = scratch
  const here = world.unit.cell[unit]
  const mayName = (holder: number, slot: number): boolean => slot < 0 || isNameable(world, holder, slot)
  offer(candidate.fill(Verb.Visit, unit, NOBODY, here, -1))
  for (let k = board.lane[here], end = k + board.sides; k < end; k++) {
    const cell = here + board.around[k]
    const other = board.occupant[cell]
    if (board.terrain[cell] === 0) continue
    offer(candidate.fill(Verb.Visit, unit, NOBODY, cell, -1))
    offer(candidate.fill(Verb.Drop, unit, NOBODY, cell, -1))
    if (other === NOBODY) continue
    offer(candidate.fill(Verb.Talk, unit, other, NO_CELL, -1))
    offer(candidate.fill(Verb.Rescue, unit, other, NO_CELL, -1))
    for (let give = -1; give < world.unit.slots && rules.tuning.trade; give++) {
      candidate.fill(Verb.Trade, unit, other, NO_CELL, give)
      for (; candidate.start < world.unit.slots && mayName(unit, give); candidate.start++)
        if (mayName(other, candidate.start)) offer(candidate)
    }
  }
}
