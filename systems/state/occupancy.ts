import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { changeBeside } from '../rules/grid.ts'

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
