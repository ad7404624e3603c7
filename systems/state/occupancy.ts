import type { Board } from '../../components/state/board.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'

/** Spelt out, since a loop this short spends half its time on itself. */
export function changeBeside({ around, lane, sides }: Board, beside: Uint8Array, cell: number, change: number): void {
  const k = lane[cell]
  beside[cell + around[k]] += change
  beside[cell + around[k + 1]] += change
  beside[cell + around[k + 2]] += change
  beside[cell + around[k + 3]] += change
  if (sides === 4) return
  beside[cell + around[k + 4]] += change
  beside[cell + around[k + 5]] += change
}

export function occupy(world: World, unit: number, cell: number): void {
  world.unit.cell[unit] = cell
  world.board.occupant[cell] = unit
  if (world.rules.objectives.goals.length > 0) world.objectivesStale = true
  changeBeside(world.board, world.board.beside, cell, 1 << (world.unit.side[unit] << 2))
  world.fog?.note(unit)
}

export function vacate(world: World, unit: number): void {
  const cell = world.unit.cell[unit]
  world.board.occupant[cell] = NOBODY
  changeBeside(world.board, world.board.beside, cell, -1 << (world.unit.side[unit] << 2))
  world.fog?.note(unit)
}
