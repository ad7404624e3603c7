import type { MapSpec } from '../../components/definitions/scenario.ts'
import { type Board, NEAR_RINGS } from '../../components/state/board.ts'
import { axialQ, axialR, cellAt, coordinatesOfAxial, directionsOf, lengthOf } from '../rules/grid.ts'

/** Offset hexes have two sets of neighbours, by the parity of the row or of the column. */
function layNeighbours(board: Board): void {
  const { shape } = board
  for (const parity of [0, 1]) {
    directionsOf(board.hex).forEach(([dq, dr], k) => {
      const [x, y] = coordinatesOfAxial(shape, axialQ(shape, parity, parity) + dq, axialR(shape, parity, parity) + dr)
      board.around[parity * board.sides + k] = (y - parity) * board.stride + x - parity
    })
  }
}

function layRings({ shape, hex, stride, rings }: Board): void {
  const span = Array.from({ length: 2 * NEAR_RINGS + 1 }, (_, at) => at - NEAR_RINGS)
  const offsets = span
    .flatMap((dr) => span.map((dq) => ({ dq, dr, away: lengthOf(hex, dq, dr) })))
    .filter(({ away }) => away <= NEAR_RINGS)
    .sort((a, b) => a.away - b.away)
  for (const parity of [0, 1]) {
    offsets.forEach(({ dq, dr }, k) => {
      const [x, y] = coordinatesOfAxial(shape, axialQ(shape, parity, parity) + dq, axialR(shape, parity, parity) + dr)
      rings[parity * offsets.length + k] = (y - parity) * stride + x - parity
    })
  }
}

function layCells(board: Board): void {
  const { shape, lane, q, r, sides } = board
  const byColumn = shape.layout === 'odd-q' || shape.layout === 'even-q'
  for (let y = 0; y < board.height; y++) {
    for (let x = 0, cell = cellAt(board, 0, y); x < board.width; x++, cell++) {
      lane[cell] = ((byColumn ? x : y) & 1) * sides
      q[cell] = axialQ(shape, x, y)
      r[cell] = axialR(shape, x, y)
    }
  }
}

function layTerrain(board: Board, { rows, legend }: MapSpec, terrainIds: readonly string[]): void {
  const indexOfSymbol = new Map(Object.entries(legend).map(([symbol, id]) => [symbol, terrainIds.indexOf(id) + 1]))
  for (let y = 0; y < board.height; y++) {
    let cell = cellAt(board, 0, y)
    if (rows === undefined) board.terrain.fill(1, cell, cell + board.width)
    else for (const symbol of rows[y]) board.terrain[cell++] = indexOfSymbol.get(symbol) ?? 0
  }
}

/** `terrainIds` are those in use; a cell stores one more than its terrain's place among them. */
export function layBoard(board: Board, map: MapSpec, terrainIds: readonly string[]): void {
  layNeighbours(board)
  layRings(board)
  layCells(board)
  layTerrain(board, map, terrainIds)
  map.patches.forEach(({ at }, index) => {
    board.patch[cellAt(board, at[0], at[1])] = index + 1
  })
}
