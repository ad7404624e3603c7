// What a side sees. Without fog it sees everything.
import type { Side } from '../../components/definitions/vocabulary.ts'
import { type Fog, SQUARE_SHIFT, type Total } from '../../components/fog.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { distance } from '../rules/grid.ts'
import { Disc } from './disc.ts'
import { couldSpot, sees } from './line-of-sight.ts'

/** Asking each of this many is quicker than looking through the cells in sight. */
export const FEW_UNITS: number = 24
/** In a crowd, someone this near nearly always sees a cell, which spares looking further. */
const NEAR_CELLS: number = 2

const disc: Disc = new Disc()

/** The fog, unless the world as it stands holds only what one side knows. */
export function fogOver({ fog }: World): Fog | null {
  return fog?.hides ? fog : null
}

/** Whether the world is a private copy that may lack some of `side`, as the other knows nothing of them. */
export function mayLack({ fog }: World, side: Side): boolean {
  return fog !== null && fog.lifted[0] === 2 - side
}

/** Whether fog hides `unit` from `side`. It hides none of a side's own, nor a foe that it saw fall. */
export function isHiddenFrom(world: World, side: Side, unit: number): boolean {
  const { fog } = world
  if (fog === null || world.unit.side[unit] === side) return false
  return (fog.lifted[0] === 0 ? fog.sides[side] : world.unit).life[unit] === Life.Waiting
}

/** Whether `side` knows of `unit`: it is its own, or has arrived and is not hidden. */
export function isKnownTo(world: World, side: Side, unit: number): boolean {
  if (world.unit.side[unit] === side) return true
  return world.fog === null ? world.unit.life[unit] !== Life.Waiting : !isHiddenFrom(world, side, unit)
}

/** As `isHiddenFrom`, for the side of `viewer`, and only where the world holds the truth. */
export function isUnseenBy(world: World, viewer: number, unit: number): boolean {
  return world.fog?.hides === true && isHiddenFrom(world, world.unit.side[viewer], unit)
}

/** Whether `unit` sees `foe` itself, as it must to answer it. Were a friend's eyes enough, its answer would give that friend away. */
export function notices(world: World, unit: number, foe: number): boolean {
  const { cell } = world.unit
  return world.fog === null || couldSpot(world, cell[unit], world.fog.sight[unit], cell[foe])
}

/** The unit that a command of `commanded`'s names. One that its side can't see is as unknown as one that doesn't exist. */
export function unitNamed(world: World, commanded: number, id: string): number {
  const unit = world.roster.byId.get(id) ?? NOBODY
  return unit !== NOBODY && isHiddenFrom(world, world.unit.side[commanded], unit) ? NOBODY : unit
}

/** How much of one of the battle's totals `side` knows nothing of. */
export function missedBy({ fog }: World, side: Side, total: Total): number {
  return fog === null ? 0 : fog.sides[side].missed[total]
}

export function squareOf({ board }: World, fog: Fog, cell: number): number {
  const row = (cell / board.stride) | 0
  return (row >> SQUARE_SHIFT) * fog.squaresInRow + ((cell - row * board.stride) >> SQUARE_SHIFT)
}

/** No fewer than the units of `side` within `radius` of `cell`. With `hidden`, only those that their foes don't see. */
export function countNear(world: World, fog: Fog, side: Side, cell: number, radius: number, hidden: boolean): number {
  const { stride, width, height } = world.board
  const all = fog.sides[side].crowd
  const seen = fog.sides[1 - side].crowd
  const y = (cell / stride) | 0
  const x = cell - y * stride
  const left = Math.max(0, x - radius) >> SQUARE_SHIFT
  const right = Math.min(width, x + radius) >> SQUARE_SHIFT
  const bottom = Math.min(height, y + radius) >> SQUARE_SHIFT
  let count = 0
  for (let row = Math.max(0, y - radius) >> SQUARE_SHIFT; row <= bottom; row++) {
    const first = row * fog.squaresInRow
    for (let at = (first + left) * 2 + side, last = (first + right) * 2 + side; at <= last; at += 2)
      count += hidden ? all[at] - seen[at] : all[at]
  }
  return count
}

/** Whether `unit` would see a foe that stood on `cell`. */
export function spots(world: World, fog: Fog, unit: number, cell: number): boolean {
  return fog.cell[unit] !== NO_CELL && couldSpot(world, fog.cell[unit], fog.sight[unit], cell)
}

function watches(world: World, fog: Fog, unit: number, cell: number): boolean {
  const from = fog.cell[unit]
  return from !== NO_CELL && distance(world.board, from, cell) <= fog.sight[unit] && sees(world, from, cell)
}

function watcherWithin(world: World, fog: Fog, side: Side, centre: number, radius: number): number {
  const { occupant } = fog.sides[side]
  for (disc.start(world.board, centre, radius); disc.next(world.board); ) {
    for (let cell = disc.first; cell <= disc.last; cell += disc.step) {
      const unit = occupant[cell]
      if (unit !== NOBODY && world.unit.side[unit] === side && watches(world, fog, unit, centre)) return unit
    }
  }
  return NOBODY
}

function neighbourOf({ board, unit }: World, fog: Fog, side: Side, cell: number): number {
  const { occupant, beside } = fog.sides[side]
  if (((beside[cell] >> (side << 2)) & 15) === 0) return NOBODY
  for (let k = board.lane[cell], end = k + board.sides; k < end; k++) {
    const other = occupant[cell + board.around[k]]
    if (other !== NOBODY && unit.side[other] === side) return other
  }
  return NOBODY
}

/** A unit of `side` that sees the ground of `cell`, or `NOBODY`. */
export function watcherOf(world: World, fog: Fog, side: Side, cell: number): number {
  const members = world.roster.sides[side]
  if (members.length <= FEW_UNITS) {
    for (let i = 0; i < members.length; i++) if (watches(world, fog, members[i], cell)) return members[i]
    return NOBODY
  }
  const longest = fog.sides[side].longestSight[0]
  if (countNear(world, fog, side, cell, longest, false) === 0) return NOBODY
  return watcherWithin(world, fog, side, cell, NEAR_CELLS) || watcherWithin(world, fog, side, cell, longest)
}

/** A unit of `side` that would see a foe on `cell`, or `NOBODY`. */
export function spotterOf(world: World, fog: Fog, side: Side, cell: number): number {
  const neighbour = neighbourOf(world, fog, side, cell)
  if (neighbour !== NOBODY || world.rules.terrain[world.board.terrain[cell]].conceals) return neighbour
  return watcherOf(world, fog, side, cell)
}
