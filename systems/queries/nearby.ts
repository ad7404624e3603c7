import type { Side } from '../../components/definitions/vocabulary.ts'
import type { IdList } from '../../components/scratch/scratch.ts'
import { type Board, cellsWithin, NEAR_RINGS, NO_CELL } from '../../components/state/board.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { axialQ, axialR, cellAt, cellOfAxial, distance, firstInRow, lengthOf } from '../rules/grid.ts'

/** Living units of `side` next to `cell`. */
export function countBeside(world: World, cell: number, side: Side): number {
  return (world.board.beside[cell] >> (side << 2)) & 15
}

/** Puts whoever stands on `cell` at `count`, and counts them only if they are of `side`: no processor can predict who is. */
function addIfOf({ board, unit }: World, side: Side, cell: number, ids: Int32Array, count: number): number {
  const other = board.occupant[cell]
  ids[count] = other
  return count + (((0 - other) >>> 31) & ~(unit.side[other] ^ side))
}

/** Fills `found` with the living units of `side` next to `cell`. Spelt out, as a loop would take twice as long. */
export function unitsBeside(world: World, cell: number, side: Side, found: IdList): void {
  const { around, lane, sides } = world.board
  const { ids } = found
  const k = lane[cell]
  let count = addIfOf(world, side, cell + around[k], ids, 0)
  count = addIfOf(world, side, cell + around[k + 1], ids, count)
  count = addIfOf(world, side, cell + around[k + 2], ids, count)
  count = addIfOf(world, side, cell + around[k + 3], ids, count)
  if (sides === 6) {
    count = addIfOf(world, side, cell + around[k + 4], ids, count)
    count = addIfOf(world, side, cell + around[k + 5], ids, count)
  }
  found.length = count
}

/** Fills `found` with the living units from `min` to `max` cells away, in no promised order. */
export function unitsWithin(world: World, centre: number, min: number, max: number, found: IdList): void {
  const { board } = world
  found.length = 0
  if (max <= 1) {
    if (min <= 0 && board.occupant[centre] !== NOBODY) found.push(board.occupant[centre])
    if (max < 1 || min > 1) return
    gather(board, centre, board.around, board.lane[centre], board.sides, found)
  } else if (world.roster.count < 3 * max * max) {
    // Fewer units than cells to look at.
    for (let unit = 1; unit <= world.roster.count; unit++) {
      if (world.unit.life[unit] !== Life.Alive) continue
      const away = distance(board, centre, world.unit.cell[unit])
      if (away >= min && away <= max) found.push(unit)
    }
  } else if (max <= NEAR_RINGS && isClearOfEdges(board, centre, max)) {
    scanRings(board, centre, min, max, found)
  } else {
    scanDisc(world, centre, min, max, found)
  }
}

/** Leaves the other side's units out of the list, with no branch for a processor to guess at. */
export function keepSide(world: World, side: Side, units: IdList): void {
  const { ids, length } = units
  const sides = world.unit.side
  let kept = 0
  for (let i = 0; i < length; i++) {
    const unit = ids[i]
    ids[kept] = unit
    kept += 1 ^ sides[unit] ^ side
  }
  units.length = kept
}

/** Whether all within `radius` of `cell` are on the map or its border. */
function isClearOfEdges({ stride, size }: Board, cell: number, radius: number): boolean {
  const column = cell % stride
  return column >= radius && column + radius < stride && cell >= radius * stride && cell + radius * stride < size
}

function scanRings(board: Board, centre: number, min: number, max: number, found: IdList): void {
  const first = board.lane[centre] === 0 ? 0 : board.rings.length >> 1
  const inner = cellsWithin(board.sides, min - 1)
  const outer = cellsWithin(board.sides, max)
  found.reserve(outer)
  gather(board, centre, board.rings, first + inner, outer - inner, found)
}

/** Adds whoever stands at `count` of the offsets. It counts instead of branching, since no processor can predict who does. */
function gather(
  { occupant }: Board,
  centre: number,
  offsets: Int32Array,
  first: number,
  count: number,
  found: IdList,
): void {
  const { ids } = found
  let { length } = found
  for (let k = first, end = first + count; k < end; k++) {
    const unit = occupant[centre + offsets[k]]
    ids[length] = unit
    length += (0 - unit) >>> 31
  }
  found.length = length
}

function scanDisc({ board }: World, centre: number, min: number, max: number, found: IdList): void {
  const { hex, occupant, shape } = board
  const q = board.q[centre]
  const r = board.r[centre]
  // Each line of the disc is a run of cells: along a row, or down a column where it is the columns that are shifted.
  const byColumn = hex && (shape.layout === 'odd-q' || shape.layout === 'even-q')
  const step = byColumn ? board.stride : 1
  const length = byColumn ? board.height : board.width
  for (let across = 0 - max; across <= max; across++) {
    const line = (byColumn ? q : r) + across
    if (line < 0 || line >= (byColumn ? board.width : board.height)) continue
    const origin = byColumn ? r - axialR(shape, line, 0) : q - axialQ(shape, 0, line)
    const first = Math.max(0 - origin, firstInRow(hex, max, across))
    const last = Math.min(length - 1 - origin, 0 - firstInRow(hex, max, 0 - across))
    let cell = byColumn ? cellAt(board, line, origin + first) : cellAt(board, origin + first, line)
    for (let along = first; along <= last; along++, cell += step) {
      if (occupant[cell] !== NOBODY && lengthOf(hex, along, across) >= min) found.push(occupant[cell])
    }
  }
}

/** Visits the cells of the map that are exactly `radius` away. */
export function forEachInRing({ board }: World, centre: number, radius: number, visit: (cell: number) => void): void {
  for (let dr = 0 - radius; dr <= radius; dr++) {
    const first = firstInRow(board.hex, radius, dr)
    const last = 0 - firstInRow(board.hex, radius, 0 - dr)
    const step = Math.abs(dr) === radius ? 1 : last - first
    for (let dq = first; dq <= last; dq += step) {
      const cell = cellOfAxial(board, board.q[centre] + dq, board.r[centre] + dr)
      if (cell !== NO_CELL) visit(cell)
    }
  }
}

/** Visits the cells of the map from `min` to `max` away, nearest first. */
export function forEachWithin(
  world: World,
  centre: number,
  min: number,
  max: number,
  visit: (cell: number) => void,
): void {
  const furthest = Math.min(max, world.board.width + world.board.height)
  for (let radius = min; radius <= furthest; radius++) forEachInRing(world, centre, radius, visit)
}

/** Insertion sort: the lists are short, and a typed array's own sort would need a new view each time. */
export function sortIds({ ids, length }: IdList): void {
  if (length > 32) {
    ids.subarray(0, length).sort()
    return
  }
  for (let i = 1; i < length; i++) {
    const id = ids[i]
    let at = i
    for (; at > 0 && ids[at - 1] > id; at--) ids[at] = ids[at - 1]
    ids[at] = id
  }
}
