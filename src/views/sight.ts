// The ground that a side sees and remembers.
import type { Coordinates, Side, TeamName } from '../../components/definitions/vocabulary.ts'
import { NO_CELL } from '../../components/state/board.ts'
import type { World } from '../../components/world.ts'
import { Disc } from '../../systems/queries/disc.ts'
import { sees } from '../../systems/queries/line-of-sight.ts'
import { coordinatesOf } from '../../systems/rules/grid.ts'

export type Visibility = 'seen' | 'remembered' | 'unknown'

/** A foe that a side has lost sight of. */
export interface LastSeen {
  readonly unit: string
  readonly team: TeamName
  readonly class: string
  readonly at: Coordinates
  /** The phase in which it was last seen. */
  readonly phase: number
}

/** By cell, 1 where `side` sees the ground; or null if it sees it all. */
export function visibleMaskOf(world: World, side: Side): Uint8Array | null {
  const { fog, board } = world
  if (fog === null) return null
  const visible = new Uint8Array(board.size)
  const disc = new Disc()
  for (const unit of world.roster.sides[side]) {
    const from = fog.cell[unit]
    if (from === NO_CELL) continue
    for (disc.start(board, from, fog.sight[unit]); disc.next(board); )
      for (let cell = disc.first; cell <= disc.last; cell += disc.step)
        if (visible[cell] === 0 && sees(world, from, cell)) visible[cell] = 1
  }
  return visible
}

function cellsOf({ board }: World, mask: Uint8Array | null): Coordinates[] {
  const cells: Coordinates[] = []
  for (let cell = 0; cell < board.size; cell++)
    if (board.terrain[cell] !== 0 && (mask === null || mask[cell] !== 0)) cells.push(coordinatesOf(board, cell))
  return cells
}

export function visibleCellsOf(world: World, side: Side): Coordinates[] {
  return cellsOf(world, visibleMaskOf(world, side))
}

export function exploredCellsOf(world: World, side: Side): Coordinates[] {
  return cellsOf(world, world.fog?.sides[side].explored ?? null)
}

/** A text for each row of the map, with a character a cell: `.` if it is seen, `-` if remembered, `#` if unknown. */
export function fogRowsOf(world: World, side: Side): string[] {
  const { width, height, stride } = world.board
  const visible = visibleMaskOf(world, side)
  const explored = world.fog?.sides[side].explored
  const symbolOf = (cell: number): string => (visible === null || visible[cell] ? '.' : explored?.[cell] ? '-' : '#')
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolOf((y + 1) * stride + x + 1)).join(''),
  )
}
