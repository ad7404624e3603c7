// The straight line between the centres of two cells, in whole numbers.
//
// An offset is `a` steps in one direction of the grid and `b` in the next one clockwise. With `i` and `j` of them taken, the line
// goes on by the first if (2i + 1)b < (2j + 1)a, and by the second if it is greater. On squares that gives every cell that the line
// cuts, and on hexes the nearest one at each distance. Where the two are equal it runs exactly between two cells, which count
// alike. Nothing here favours an end or a side, so the line is the same from both ends and in a mirror.
import type { TerrainRules } from '../../components/rules/definitions.ts'
import type { Board } from '../../components/state/board.ts'
import { directionsOf } from './grid.ts'

/** Beyond any `heightLevel`. */
const SKY: number = 2 ** 29

/** As `Definitions.obstacles`. The border blocks, so that nobody sees round the end of a wall that meets it. */
export function obstaclesOf(terrain: readonly TerrainRules[]): Int32Array {
  return Int32Array.from(terrain, ({ blocksSight, height }, at) => (at === 0 ? SKY : blocksSight ? height : -SKY))
}

/** The first of the two neighbouring directions that an offset lies between, as an index in `directionsOf`. */
function sectorOf(hex: boolean, dq: number, dr: number): number {
  if (!hex) return dr >= 0 ? (dq >= 0 ? 0 : 1) : dq < 0 ? 2 : 3
  if (dr >= 0) return dq >= 0 ? 0 : dq + dr >= 0 ? 1 : 2
  return dq <= 0 ? 3 : dq + dr <= 0 ? 4 : 5
}

/** An offset's steps in one direction of its sector, given the `other`. */
function stepsOf(hex: boolean, other: number, dq: number, dr: number): number {
  const direction = directionsOf(hex)[other]
  return Math.abs(dq * direction[1] - dr * direction[0])
}

/** Whether no obstacle of `height` or more stands between two cells of the map. The two themselves never count. */
export function isLineClear(board: Board, obstacles: Int32Array, height: number, from: number, to: number): boolean {
  const { hex, around, lane, terrain } = board
  const dq = board.q[to] - board.q[from]
  const dr = board.r[to] - board.r[from]
  const first = sectorOf(hex, dq, dr)
  const second = first + 1 === board.sides ? 0 : first + 1
  const a = stepsOf(hex, second, dq, dr)
  const b = stepsOf(hex, first, dq, dr)
  let cell = from
  for (let left = a + b - 1, lean = b - a; left > 0; left--) {
    const ahead = cell + around[lane[cell] + first]
    if (lean < 0 || (lean === 0 && obstacles[terrain[ahead]] < height)) {
      cell = ahead
      lean += 2 * b
    } else {
      cell += around[lane[cell] + second]
      lean -= 2 * a
    }
    if (obstacles[terrain[cell]] >= height) return false
  }
  return true
}

/** The cover of the line's last cell before `to`, or the better of two. Between neighbours there is none. */
export function coverOnLine(board: Board, kinds: readonly TerrainRules[], from: number, to: number): number {
  const { hex, around, lane, terrain } = board
  const dq = board.q[from] - board.q[to]
  const dr = board.r[from] - board.r[to]
  const first = sectorOf(hex, dq, dr)
  const second = first + 1 === board.sides ? 0 : first + 1
  const a = stepsOf(hex, second, dq, dr)
  const b = stepsOf(hex, first, dq, dr)
  if (a + b <= 1) return 0
  const byFirst = a < b ? 0 : kinds[terrain[to + around[lane[to] + first]]].cover
  return a > b ? byFirst : Math.max(byFirst, kinds[terrain[to + around[lane[to] + second]]].cover)
}
