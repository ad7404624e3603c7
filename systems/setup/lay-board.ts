import type { MapSpec } from '../../components/definitions/scenario.ts'
import { type Board, NEAR_RINGS } from '../../components/state/board.ts'
import { axialQ, axialR, cellAt, coordinatesOfAxial, directionsOf } from '../rules/grid.ts'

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

function layRings({ shape, hex, sides, stride, rings }: Board): void {
  const directions = directionsOf(hex)
  let at = 0
  for (const parity of [0, 1]) {
    const [q, r] = [axialQ(shape, parity, parity), axialR(shape, parity, parity)]
    rings[at++] = 0
    for (let radius = 1; radius <= NEAR_RINGS; radius++) {
      // From each corner of the ring toward the next.
      for (let k = 0; k < sides * radius; k++) {
        const [corner, along] = [Math.floor(k / radius), k % radius]
        const [from, to] = [directions[corner], directions[(corner + 1) % sides]]
        const [x, y] = coordinatesOfAxial(
          shape,
          q + from[0] * (radius - along) + to[0] * along,
          r + from[1] * (radius - along) + to[1] * along,
        )
        rings[at++] = (y - parity) * stride + x - parity
      }
    }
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
