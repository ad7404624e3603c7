// The cells that a tool covers, on squares and on each layout of hexes.
import type { Coordinates, MapSpec } from '../../../src/index.ts'

export type Grid = Pick<MapSpec, 'grid' | 'layout' | 'width' | 'height'>
/** Left to right, top to bottom, or by half a turn. */
export type Symmetry = 'across' | 'down' | 'turn'

export function isOnMap({ width, height }: Grid, [x, y]: Coordinates): boolean {
  return x >= 0 && x < width && y >= 0 && y < height
}

export function hasShiftedColumns({ grid, layout }: Grid): boolean {
  return grid === 'hex' && layout.endsWith('q')
}

/** Shifted columns are worked as shifted rows. It is its own inverse. */
function asRows(map: Grid, [x, y]: Coordinates): Coordinates {
  return hasShiftedColumns(map) ? [y, x] : [x, y]
}

function isShifted({ grid, layout }: Grid, row: number): boolean {
  return grid === 'hex' && (row % 2 === 1) === layout.startsWith('odd')
}

export function neighbours(map: Grid, at: Coordinates): Coordinates[] {
  const [x, y] = asRows(map, at)
  const columns = map.grid === 'hex' ? [x, isShifted(map, y) ? x + 1 : x - 1] : [x]
  const cells: Coordinates[] = [
    [x - 1, y],
    [x + 1, y],
  ]
  for (const column of columns) cells.push([column, y - 1], [column, y + 1])
  return cells.map((cell) => asRows(map, cell)).filter((cell) => isOnMap(map, cell))
}

/** The cells that can be reached through those that `passes`, the nearest first. */
export function* spread(
  map: Grid,
  from: Coordinates,
  passes: (at: Coordinates, steps: number) => boolean,
): Generator<Coordinates> {
  const seen = new Set([from[1] * map.width + from[0]])
  const queue: [Coordinates, number][] = [[from, 0]]
  for (const [at, steps] of queue) {
    yield at
    for (const next of neighbours(map, at)) {
      const index = next[1] * map.width + next[0]
      if (!seen.has(index) && seen.add(index) && passes(next, steps + 1)) queue.push([next, steps + 1])
    }
  }
}

export function rectangle(map: Grid, from: Coordinates, to: Coordinates): Coordinates[] {
  const cells: Coordinates[] = []
  for (let y = Math.min(from[1], to[1]); y <= Math.max(from[1], to[1]); y++)
    for (let x = Math.min(from[0], to[0]); x <= Math.max(from[0], to[0]); x++) cells.push([x, y])
  return cells.filter((at) => isOnMap(map, at))
}

export function brush(map: Grid, [x, y]: Coordinates, radius: number): Coordinates[] {
  if (map.grid === 'square') return rectangle(map, [x - radius, y - radius], [x + radius, y + radius])
  return [...spread(map, [x, y], (_, steps) => steps <= radius)]
}

/** Twins are as far apart as their cells, so along one edge of a hex map some cells have none. */
export function twinOf(map: Grid, at: Coordinates, symmetry: Symmetry): Coordinates | null {
  const [width, height] = asRows(map, [map.width, map.height])
  const [x, y] = asRows(map, at)
  const isUneven = map.grid === 'hex' && height % 2 === 0
  const across = width - 1 - x - Number(isShifted(map, y))
  const down = height - 1 - y - Number(isUneven)
  const turned: Coordinates = isUneven ? [width - 1 - x, height - 1 - y] : [across, down]
  const isAlongRows = (symmetry === 'across') !== hasShiftedColumns(map)
  const twin = asRows(map, symmetry === 'turn' ? turned : isAlongRows ? [across, y] : [x, down])
  return isOnMap(map, twin) ? twin : null
}

export function withTwins(map: Grid, cells: readonly Coordinates[], symmetry: Symmetry | null): readonly Coordinates[] {
  return symmetry ? [...cells, ...cells.map((at) => twinOf(map, at, symmetry)).filter((at) => at !== null)] : cells
}
