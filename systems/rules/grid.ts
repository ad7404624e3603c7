import type { Coordinates } from '../../components/definitions/vocabulary.ts'
import { type Board, type GridShape, NO_CELL } from '../../components/state/board.ts'

/** A step as (q, r): axial coordinates on hexes, column and row on squares. */
export type Offset = readonly [q: number, r: number]

// Both run clockwise, so that a direction's neighbours in the list are its neighbours on the grid.
const HEX_DIRECTIONS: readonly Offset[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
]
const SQUARE_DIRECTIONS: readonly Offset[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
]

export function directionsOf(hex: boolean): readonly Offset[] {
  return hex ? HEX_DIRECTIONS : SQUARE_DIRECTIONS
}

/** How far row `y` is shifted against the axial q. */
function rowShift({ grid, layout }: GridShape, y: number): number {
  if (grid !== 'hex') return 0
  return layout === 'odd-r' ? y >> 1 : layout === 'even-r' ? (y + 1) >> 1 : 0
}

function columnShift({ grid, layout }: GridShape, x: number): number {
  if (grid !== 'hex') return 0
  return layout === 'odd-q' ? x >> 1 : layout === 'even-q' ? (x + 1) >> 1 : 0
}

export function axialQ(shape: GridShape, x: number, y: number): number {
  return x - rowShift(shape, y)
}

export function axialR(shape: GridShape, x: number, y: number): number {
  return y - columnShift(shape, x)
}

export function coordinatesOfAxial(shape: GridShape, q: number, r: number): Coordinates {
  return [q + rowShift(shape, r), r + columnShift(shape, q)]
}

/** The number of steps in an offset. */
export function lengthOf(hex: boolean, dq: number, dr: number): number {
  const straight = Math.abs(dq) + Math.abs(dr)
  // V8 tests a field against true in one step, and for being truthy in five.
  return hex === true ? (straight + Math.abs(dq + dr)) >> 1 : straight
}

/** A bit for each of `directionsOf` in which a step shortens the offset. */
export function waysToward(hex: boolean, dq: number, dr: number): number {
  const moreQ = (0 - dq) >>> 31
  const lessQ = dq >>> 31
  const moreR = (0 - dr) >>> 31
  const lessR = dr >>> 31
  if (hex === false) return moreQ | (moreR << 1) | (lessQ << 2) | (lessR << 3)
  const more = (0 - dq - dr) >>> 31
  const less = (dq + dr) >>> 31
  return (
    (moreQ & more) |
    ((moreR & more) << 1) |
    ((lessQ & moreR) << 2) |
    ((lessQ & less) << 3) |
    ((lessR & less) << 4) |
    ((moreQ & lessR) << 5)
  )
}

export function gridDistance(shape: GridShape, [ax, ay]: Coordinates, [bx, by]: Coordinates): number {
  const dq = axialQ(shape, bx, by) - axialQ(shape, ax, ay)
  return lengthOf(shape.grid === 'hex', dq, axialR(shape, bx, by) - axialR(shape, ax, ay))
}

export function distance(board: Board, from: number, to: number): number {
  return lengthOf(board.hex, board.q[to] - board.q[from], board.r[to] - board.r[from])
}

/** `NO_CELL` when it is off the map. */
export function cellAt(board: Board, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < board.width && y < board.height ? (y + 1) * board.stride + x + 1 : NO_CELL
}

export function cellOfAxial(board: Board, q: number, r: number): number {
  return cellAt(board, q + rowShift(board.shape, r), r + columnShift(board.shape, q))
}

export function columnOf(board: Board, cell: number): number {
  return (cell % board.stride) - 1
}

export function rowOf(board: Board, cell: number): number {
  return ((cell / board.stride) | 0) - 1
}

export function coordinatesOf(board: Board, cell: number): Coordinates {
  return [columnOf(board, cell), rowOf(board, cell)]
}

/** The least dq, in the row at `dr`, of the cells within `radius` of a centre. The greatest is `-firstInRow(hex, radius, -dr)`. */
export function firstInRow(hex: boolean, radius: number, dr: number): number {
  return hex ? Math.max(-radius, -radius - dr) : Math.abs(dr) - radius
}

/** Adds `change` to the counts of the cells next to `cell`. Spelt out, since a loop this short spends half its time on itself. */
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
