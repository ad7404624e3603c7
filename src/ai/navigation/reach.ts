import { MOST_MOVEMENT_TYPES } from '../../../components/rules/definitions.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { hasPatches, leavingCost, liveRate, slowPatchAt } from '../../../systems/queries/movement.ts'
import { secondsOnto } from '../../../systems/queries/pace.ts'
import { startSearch } from '../../../systems/queries/routes.ts'
import { lowestBit } from '../../../systems/rules/bits.ts'
import { distance, lengthOf } from '../../../systems/rules/grid.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { COST_PARTS, KnownReaches, UNKNOWN } from './known-reaches.ts'

/** However far a unit can walk, it weighs only this many of the nearest cells. */
const MOST_CELLS = 300
/** A cell is queued again when a cheaper way to it turns up. */
const MOST_VISITS = 3 * MOST_CELLS
const MOST_SIDES = 6
const ROOM = MOST_CELLS + MOST_SIDES

// The flood under way, by the order in which it found each cell. V8 reads a constant array much faster than a field's.
const FOUND = new Int32Array(ROOM)
const COSTS = new Float64Array(ROOM)
const PARENTS = new Int32Array(ROOM)
/** A bit for each direction in which it is worth going on. */
const ONWARD = new Int32Array(ROOM)
const QUEUE = new Int32Array(MOST_VISITS + MOST_SIDES)

export const UNWEIGHED = 0x3fffffff

/** Straight on and to either side. The cell before has been to the other neighbours already, and more cheaply. */
function aheadOf(way: number, sides: number): number {
  const ways = 7 << (way + sides - 1)
  return ((ways >> sides) | (ways >> (2 * sides)) | ways) & ((1 << sides) - 1)
}

/** Takes a kept flood for the one under way, and counts its cells. */
function recall(words: Int32Array, at: number): number {
  const found = FOUND
  const costs = COSTS
  const count = words[at]
  for (let i = 1; i < count; i++) {
    found[i] = words[at + i] & 0xffff
    costs[i] = (words[at + i] >>> 16) * (1 / COST_PARTS)
  }
  return count
}

/**
 * The cells that one unit can walk to, with its own first. They are found once for a decision, and only if it asks.
 * It wants them all and in no order, so a plain queue does, at a fraction of the price of the route search's heap.
 */
export class Reach {
  length: number = 0
  readonly cells: Int32Array = new Int32Array(ROOM)
  /** The seconds of walking to each, before they are rounded up. */
  readonly walks: Float64Array = new Float64Array(ROOM)
  /** By place, what the decision has worked out about standing there, or `UNWEIGHED`. */
  readonly safeties: Int32Array = new Int32Array(ROOM)
  readonly comforts: Int32Array = new Int32Array(ROOM)
  private readonly known: KnownReaches = new KnownReaches()
  /** The search's stamp of a cell is this, and its place. */
  private firstStamp: number = 0
  private unit: number = NOBODY
  private seconds: number = 0
  private home: number = 0
  private leash: number = -1

  /** Begins with the unit's own cell alone. It is to keep within `leash` of `home`, unless that is -1. */
  start(world: World, unit: number, home: number, leash: number): void {
    this.unit = unit
    this.home = home
    this.leash = leash
    this.cells[0] = world.unit.cell[unit]
    this.safeties[0] = this.comforts[0] = UNWEIGHED
    this.length = 1
    this.seconds = 0
  }

  /** Makes sure that it holds all within `seconds`. True if that has renumbered them. */
  cover(world: World, seconds: number): boolean {
    if (seconds <= this.seconds) return false
    this.seconds = seconds
    startSearch(world, this.unit, seconds)
    this.firstStamp = world.scratch.search.current
    world.scratch.search.current += ROOM
    const at = this.known.find(world, this.unit, seconds, this.home, this.leash)
    if (at !== UNKNOWN) this.keepStops(world, recall(this.known.words, at))
    else {
      const count = this.dropBarred(world, this.flood(world))
      this.known.keep(world, FOUND, COSTS, count)
      this.keepStops(world, count)
    }
    return true
  }

  /**
   * Fills `places` with those from `min` to `max` away from `aim` and at most `walk` seconds off, and counts them.
   * No search for a route may have come since `cover`.
   */
  placesAround(world: World, aim: number, min: number, max: number, walk: number, places: Int32Array): number {
    const { board } = world
    let count = 0
    // Counting instead of branching, since no processor can predict which they are.
    if (min === 1 && max === 1) {
      for (let k = board.lane[aim], end = k + board.sides; k < end; k++) {
        const cell = aim + board.around[k]
        const stamped = world.scratch.search.stamp[cell] - this.firstStamp
        const place = stamped & (0 - +(stamped >>> 0 < this.length))
        places[count] = place
        count += +(this.cells[place] === cell) & +(this.walks[place] <= walk)
      }
      return count
    }
    const { hex, q, r } = board
    const { cells, walks, length } = this
    const aimQ = q[aim]
    const aimR = r[aim]
    for (let place = 0; place < length; place++) {
      const cell = cells[place]
      const away = lengthOf(hex, q[cell] - aimQ, r[cell] - aimR)
      places[count] = place
      count += +(away >= min) & +(away <= max) & +(walks[place] <= walk)
    }
    return count
  }

  /** Returns how many cells it has found, whether or not the unit could stop on them. */
  private flood(world: World): number {
    // Named here, since V8 takes a constant for any array if it first meets it inside a loop.
    const cells = FOUND
    const costs = COSTS
    const parents = PARENTS
    const onward = ONWARD
    const queue = QUEUE
    const { unit, firstStamp } = this
    const { around, lane, sides, occupant, terrain, patch, beside } = world.board
    const { moveCost, patchStep, cheapestStep, tuning } = world.rules
    const { stamp, budget } = world.scratch.search
    const { side } = world.unit
    const movementType = world.unit.movementType[unit]
    const cheapest = cheapestStep[movementType]
    const lastStart = budget - cheapest
    const passable = tuning.passThroughFriends ? side[unit] : -1
    const foesBeside = 15 << ((1 - side[unit]) << 2)
    const patched = hasPatches(world)
    const everyWay = (1 << sides) - 1
    let found = 1
    cells[0] = this.cells[0]
    costs[0] = queue[0] = 0
    onward[0] = everyWay
    for (let head = 0, tail = 1; head < tail && tail < MOST_VISITS && found < MOST_CELLS; head++) {
      const parent = queue[head]
      const from = cells[parent]
      if (patched && patch[from] !== 0 && this.isSlowedShortOf(world, parent)) continue
      const sofar = costs[parent]
      const leaving = beside[from] & foesBeside ? leavingCost(world, unit, from) : 0
      const first = lane[from]
      const least = sofar + cheapest
      for (let ways = onward[parent]; ways !== 0; ways &= ways - 1) {
        const way = lowestBit(ways)
        const to = from + around[first + way]
        let at = stamp[to] - firstStamp
        if (at >= 0 && costs[at] <= least) continue
        const step = moveCost[terrain[to] * MOST_MOVEMENT_TYPES + movementType] + leaving
        const total = sofar + (patched && patch[to] !== 0 ? step / patchStep[patch[to]] : step)
        if (at >= 0) {
          if (costs[at] <= total) continue
        } else {
          if (total > budget || (occupant[to] !== NOBODY && side[occupant[to]] !== passable)) continue
          at = found++
          stamp[to] = firstStamp + at
          cells[at] = to
        }
        costs[at] = total
        parents[at] = parent
        // A patch stretches the cost of leaving too, so that a way round may be cheaper.
        onward[at] = patched && leaving > 0 ? everyWay : aheadOf(way, sides)
        queue[tail] = at
        tail += +(total <= lastStart)
      }
    }
    return found
  }

  /** Leaves out the cells that its leash or a slow patch keeps it from, and counts the rest. */
  private dropBarred(world: World, found: number): number {
    const { patch } = world.board
    const patched = hasPatches(world)
    if (this.leash < 0 && !patched) return found
    // They are all judged first, since each is judged by the way to it.
    for (let at = 1; at < found; at++) {
      const slowed = patched && patch[FOUND[at]] !== 0 && this.isSlowedShortOf(world, at)
      QUEUE[at] = slowed || (this.leash >= 0 && this.leavesLeash(world, at)) ? 0 : 1
    }
    let count = 1
    for (let at = 1; at < found; at++) {
      FOUND[count] = FOUND[at]
      COSTS[count] = COSTS[at]
      count += QUEUE[at]
    }
    return count
  }

  private keepStops(world: World, count: number): void {
    const found = FOUND
    const costs = COSTS
    const { cells, walks, safeties, comforts, firstStamp } = this
    const { occupant } = world.board
    const { stamp } = world.scratch.search
    const perCost = 1 / liveRate(world, this.unit)
    let length = 1
    for (let at = 1; at < count; at++) {
      const cell = found[at]
      stamp[cell] = firstStamp + length
      cells[length] = cell
      safeties[length] = comforts[length] = UNWEIGHED
      walks[length] = costs[at] * perCost - EPSILON / 2
      length += +(occupant[cell] === NOBODY)
    }
    this.length = length
  }

  private isSlowedShortOf(world: World, at: number): boolean {
    if (at === 0 || slowPatchAt(world, FOUND[at]) === 0) return false
    const parent = PARENTS[at]
    return secondsOnto(world, this.unit, FOUND[parent], FOUND[at], COSTS[parent], COSTS[at]) > this.seconds
  }

  private leavesLeash({ board }: World, end: number): boolean {
    for (let at = end; at !== 0; at = PARENTS[at]) if (distance(board, this.home, FOUND[at]) > this.leash) return true
    return false
  }
}
