// An attack that is more than two fighters' numbers is rehearsed on the world itself, unheard, and then taken back.
import { Outcome } from '../../../components/clock.ts'
import { IdList } from '../../../components/scratch.ts'
import { NOBODY } from '../../../components/unit.ts'
import type { World } from '../../../components/world.ts'
import { partEngagements, syncEngagements } from '../../../systems/engagements/engagements.ts'
import { idOf } from '../../../systems/queries/names.ts'
import { unitsWithin } from '../../../systems/queries/nearby.ts'
import { findRoute, NO_LIMIT } from '../../../systems/queries/routes.ts'
import { coordinatesOf } from '../../../systems/rules/grid.ts'
import { equip } from '../../../systems/state/gear.ts'
import { occupy, vacate } from '../../../systems/state/occupancy.ts'
import type { SupposedAttack } from '../forecast.ts'
import { Bookmark } from './bookmark.ts'

/** Those who fight, and those engaged with any of them: a death or a broken weapon ends their engagements too. */
function unitsTouched(world: World, { unit, target, from }: SupposedAttack): number[] {
  const touched = new Set([unit, target])
  const nearby = new IdList()
  for (const centre of [from, world.unit.cell[unit], world.unit.cell[target]]) {
    unitsWithin(world, centre, 1, 2, nearby)
    for (const id of nearby.ids.subarray(0, nearby.length)) touched.add(id)
  }
  return [...touched]
}

function walkTo(world: World, unit: number, cell: number): void {
  const { route } = world.scratch
  const { timeline } = world.rules
  const occupant = world.board.occupant[cell]
  if (occupant === unit) return
  if (occupant !== NOBODY)
    throw new RangeError(`${idOf(world, occupant)} stands on (${coordinatesOf(world.board, cell).join(',')})`)
  if (timeline && findRoute(world, unit, cell, 0, 0, NO_LIMIT))
    for (const step of route.cells.subarray(0, route.length)) partEngagements(world, unit, step)
  vacate(world, unit)
  occupy(world, unit, cell)
  if (timeline) syncEngagements(world, unit)
}

/**
 * Puts the attacker on `attack.from` with that weapon in hand, and calls `act`, which may change these units as it likes.
 * Whatever happens, the world is afterwards as it was.
 */
export function rehearse<Result>(world: World, attack: SupposedAttack, act: (units: number[]) => Result): Result {
  const { events, journal, dice, registry } = world
  const units = unitsTouched(world, attack)
  const before = new Bookmark(world, units)
  const memory = registry.packed
    .filter(({ name }) => name.startsWith('ai.'))
    .map((state) => [state, state.pack()] as const)
  try {
    world.events = world.journal = null
    world.clock.outcome = Outcome.None
    world.ai.reseed('odds')
    if (attack.slot >= 0) equip(world, attack.unit, attack.slot)
    walkTo(world, attack.unit, attack.from)
    return act(units)
  } finally {
    before.restore()
    for (const [state, values] of memory) state.unpack(values)
    Object.assign(world, { events, journal, dice })
  }
}
