// Sets off the events that no trigger of a rule set does: those of a round, a cell or a talk.

import { SIDES } from '../../components/definitions/vocabulary.ts'
import type { ChapterRules } from '../../components/rules/chapter.ts'
import type { Firing } from '../../components/rules/rulebook.ts'
import type { Route } from '../../components/scratch/scratch.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { isEventFor } from '../queries/events.ts'
import { isAlive } from '../queries/units.ts'
import { roundOfPhase, sideOfPhase } from '../rules/time.ts'
import { firingOf } from './requests.ts'
import { carryOut, loadSpare } from './triggers.ts'

/** What the event would ask for, if it is for these units on this cell and its `if` holds. It changes only scratch. */
export function askEvent(world: World, index: number, unit: number, other: number, cell: number): Firing | null {
  const use = world.rules.chapter?.events[index].use
  if (use === undefined || !isEventFor(world, index, unit, other, cell)) return null
  const { self, foe, situation } = world.scratch.spare
  loadSpare(world, unit, other)
  situation.damage = situation.killed = situation.critical = 0
  if (use.part.condition !== null && !use.part.condition(self, foe, situation)) return null
  return firingOf(world, use, unit, self, foe, situation, cell)
}

/** One after another, so that each sees what those before it did. */
export function fireEvents(world: World, events: readonly number[], unit: number, other: number, cell: number): void {
  for (const index of events) {
    const firing = unit === NOBODY || isAlive(world, unit) ? askEvent(world, index, unit, other, cell) : null
    if (firing !== null) carryOut(world, [firing], unit, other)
  }
}

export function fireRoundEvents(world: World, { rounds, events }: ChapterRules): void {
  const { phase } = world.clock
  for (const index of rounds) {
    const { spec, unit } = events[index]
    const { round = roundOfPhase(phase), side = 'player' } = spec
    if (round !== roundOfPhase(phase) || side !== SIDES[sideOfPhase(phase)] || unit < NOBODY) continue
    fireEvents(world, [index], unit, NOBODY, unit === NOBODY ? NO_CELL : world.unit.cell[unit])
  }
}

export function enterCell(world: World, unit: number): void {
  const cell = world.unit.cell[unit]
  fireEvents(world, world.rules.chapter?.entries.get(cell) ?? [], unit, NOBODY, cell)
}

/** Once a walk is over: each event that it has crossed, once, in the order crossed. */
export function enterRoute(world: World, { entries }: ChapterRules, unit: number, { cells, length }: Route): void {
  if (entries.size === 0) return
  const crossed = new Map<number, number>()
  for (let step = 0; step < length; step++)
    for (const index of entries.get(cells[step]) ?? []) if (!crossed.has(index)) crossed.set(index, cells[step])
  for (const [index, cell] of crossed) fireEvents(world, [index], unit, NOBODY, cell)
}
