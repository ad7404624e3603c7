// The cells that one unit can walk to, each at a place in the lists, with its own first. They are found once for a
// decision, and only if it asks. All battles share the lists, since V8 reads a constant array in a third of the steps.
import { FRACTION } from '../../../components/definitions/fraction.ts'
import { cellsWithin } from '../../../components/state/board.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { liveRate } from '../../../systems/queries/movement.ts'
import { distance, lengthOf } from '../../../systems/rules/grid.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { FLOOD, flood, LEASHED, PARTS, WAY_BITS } from './flood.ts'

/** However far a unit can walk, it weighs only this many of the nearest cells. */
export const MOST_PLACES = 300

/** Rings this near a cell of the map are on it, on its border, or beyond the board's ends. */
const NEAR = 2

export const UNWEIGHED = 0x3fffffff

class Reach {
  length: number = 0
  readonly cells: Int32Array = new Int32Array(MOST_PLACES)
  /** Their coordinates, as the board has them. */
  readonly q: Int32Array = new Int32Array(MOST_PLACES)
  readonly r: Int32Array = new Int32Array(MOST_PLACES)
  /** The seconds of walking to each, before they are rounded up. */
  readonly walks: Float64Array = new Float64Array(MOST_PLACES)
  /** What the decision has worked out about standing there, or `UNWEIGHED`. */
  readonly safeties: Int32Array = new Int32Array(MOST_PLACES)
  readonly comforts: Int32Array = new Int32Array(MOST_PLACES)
  unit: number = NOBODY
  /** It holds all within this many seconds. */
  seconds: number = 0
  /** The length of the flood's queue, or 0 once all in it have their places. */
  unlisted: number = 0
  /** The seconds that a part of a cost takes. */
  perPart: number = FRACTION
  home: number = 0
  leash: number = -1
}

export const REACH: Reach = new Reach()

function setPlace({ board }: World, place: number, cell: number): void {
  REACH.cells[place] = cell
  REACH.q[place] = board.q[cell]
  REACH.r[place] = board.r[cell]
  REACH.safeties[place] = REACH.comforts[place] = UNWEIGHED
}

/** Begins with the unit's own cell alone. It is to keep within `leash` of `home`, unless that is -1. */
export function startReach(world: World, unit: number, home: number, leash: number): void {
  REACH.unit = unit
  REACH.home = home
  REACH.leash = leash
  REACH.length = 1
  REACH.seconds = REACH.unlisted = 0
  setPlace(world, 0, world.unit.cell[unit])
}

/** Floods afresh, which renumbers the places, unless the last flood went as far and its stamps still stand. */
function cover(world: World, seconds: number): void {
  const { search } = world.scratch
  if (seconds <= REACH.seconds && (REACH.unlisted === 0 || search.current === FLOOD.fresh + MOST_PLACES)) return
  REACH.seconds = Math.max(seconds, REACH.seconds)
  REACH.unlisted = flood(world, REACH.unit, REACH.seconds, REACH.home, REACH.leash)
  REACH.perPart = 1 / (PARTS * liveRate(world, REACH.unit))
  REACH.length = 1
  search.current = FLOOD.fresh + MOST_PLACES
}

/** For a flooded cell with no place yet. Its stamp becomes its place, above `fresh`. Returns that, or -1 if the unit can't stop there. */
function addPlace(world: World, cell: number, left: number): number {
  const { board } = world
  const { leash, length } = REACH
  if (board.occupant[cell] !== NOBODY || length === MOST_PLACES) return -1
  if (leash >= 0 && ((left & LEASHED) === 0 || distance(board, REACH.home, cell) > leash)) return -1
  world.scratch.search.stamp[cell] = FLOOD.fresh + length
  REACH.walks[length] = (FLOOD.fresh - left) * REACH.perPart - EPSILON / 2
  setPlace(world, length, cell)
  return REACH.length++
}

/** Makes sure that it lists all within `seconds`, and returns how many it lists. */
export function reachFor(world: World, seconds: number): number {
  cover(world, seconds)
  const { fresh, queue } = FLOOD
  const { stamp } = world.scratch.search
  for (let at = 2, end = REACH.unlisted; at < end; at++) {
    const cell = queue[at] >> WAY_BITS
    if (stamp[cell] < fresh) addPlace(world, cell, stamp[cell])
  }
  REACH.unlisted = 0
  return REACH.length
}

export function distanceFromPlace({ board }: World, place: number, cell: number): number {
  return lengthOf(board.hex, REACH.q[place] - board.q[cell], REACH.r[place] - board.r[cell])
}

/** Those that `placesAround` found. */
export const PLACES: Int32Array = new Int32Array(MOST_PLACES + 1)

/** As `placesAround`, by looking at the few cells there. The rest of the flood needs no places. */
function placesInRings(world: World, aim: number, min: number, max: number, walk: number): number {
  const { rings, lane, sides, size } = world.board
  const { stamp } = world.scratch.search
  const { spent, fresh } = FLOOD
  const first = lane[aim] === 0 ? 0 : rings.length >> 1
  let count = 0
  for (let k = first + cellsWithin(sides, min - 1), end = first + cellsWithin(sides, max); k < end; k++) {
    const cell = aim + rings[k]
    const left = cell >= 0 && cell < size ? stamp[cell] : 0
    if (left < spent) continue
    const place = left >= fresh ? left - fresh : addPlace(world, cell, left)
    if (place >= 0 && REACH.walks[place] <= walk) PLACES[count++] = place
  }
  return count
}

/** Fills `PLACES` with those from `min` to `max` away from `aim` and at most `walk` seconds off, and counts them. It floods `seconds`. */
export function placesAround(
  world: World,
  aim: number,
  min: number,
  max: number,
  walk: number,
  seconds: number,
): number {
  cover(world, seconds)
  if (max <= NEAR && world.scratch.search.current === FLOOD.fresh + MOST_PLACES)
    return placesInRings(world, aim, min, max, walk)
  const length = reachFor(world, seconds)
  const { board } = world
  const places = PLACES
  const { q, r, walks } = REACH
  const aimQ = board.q[aim]
  const aimR = board.r[aim]
  let count = 0
  for (let place = 0; place < length; place++) {
    const away = lengthOf(board.hex, q[place] - aimQ, r[place] - aimR)
    // Counting instead of branching, since no processor can predict which they are.
    places[count] = place
    count += +(away <= max) & +(away >= min) & +(walks[place] <= walk)
  }
  return count
}
