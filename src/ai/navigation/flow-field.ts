import { type Board, NO_CELL } from '../../../components/state/board.ts'
import type { World } from '../../../components/world.ts'
import { hasPatches, terrainCost } from '../../../systems/queries/movement.ts'
import { lowestBit } from '../../../systems/rules/bits.ts'
import { clamp } from '../../../systems/rules/rounding.ts'

/** Values from here up are not distances. */
export const UNREACHED = 0x3e000000
const UNSEEN = UNREACHED + 2
const UNSEEN_CROWD = UNREACHED + 3
/** A cell that waits in a list holds this, plus the next cell of the list. */
const WAITING = UNREACHED + 4
const BUCKETS = 64

/** Bits of a cell's mark. Three rows of marks, each shifted by one more than the last, must not overlap. */
const OPEN = 1
const CROWDED = 8

/** A bit for each neighbour of a cell in `lane`, among the marks of the three by three cells round it. */
function neighbourBits({ around, sides, stride }: Board, lane: number): number {
  let bits = 0
  for (const offset of around.subarray(lane, lane + sides)) {
    const down = Math.round(offset / stride)
    bits |= OPEN << (8 * (offset - down * stride + 1) + down + 1)
  }
  return bits
}

/**
 * The cost of walking from each cell to the nearest source, for one movement type. It spreads only as far as it is asked.
 * A crowded cell counts as dearer than any detour, so units go round friends who stand still, and queue when they can't.
 */
export class FlowField {
  readonly values: Int32Array
  /** The most that a step can cost its movement type, outside a zone of control. Infinity among patches. */
  dearestStep: number = Infinity
  private readonly world: World
  readonly movementType: number
  /** Whole costs by terrain; 0 where impassable. */
  private readonly costs: Uint8Array
  /** A byte for each cell, so that one read takes in a row of neighbours. */
  private readonly marks: Uint8Array
  private readonly rows: DataView
  private readonly neighbours: readonly [number, number]
  /** Cells wait in one list for each of the next `BUCKETS` values: no heap is needed. */
  private readonly buckets: Int32Array = new Int32Array(BUCKETS)
  private deferred: number = NO_CELL
  private waiting: number = 0
  private level: number = 0
  /** The lowest and the highest of the cells that it was given. */
  private first: number = 0
  private last: number

  constructor(world: World, movementType: number) {
    this.world = world
    this.movementType = movementType
    this.last = world.board.size
    this.values = new Int32Array(world.board.size)
    this.marks = new Uint8Array(world.board.size + 1)
    this.rows = new DataView(this.marks.buffer)
    this.neighbours = [neighbourBits(world.board, 0), neighbourBits(world.board, world.board.sides)]
    this.costs = new Uint8Array(world.rules.terrain.length)
  }

  clear(): void {
    this.dearestStep = hasPatches(this.world) ? Infinity : 0
    for (let terrain = 0; terrain < this.costs.length; terrain++) {
      const cost = terrainCost(this.world, this.movementType, terrain)
      if (cost < Infinity) this.dearestStep = Math.max(this.dearestStep, cost)
      this.costs[terrain] = cost === Infinity ? 0 : clamp(Math.ceil(cost), 1, BUCKETS - 1)
    }
    // It spreads a row at most for each level, so on a large map most rows are still clear.
    const { size, stride } = this.world.board
    const spread = Math.min(size, (this.level + 1) * (stride + 1))
    this.values.fill(UNSEEN, Math.max(0, this.first - spread), this.last + spread)
    this.marks.fill(OPEN, Math.max(0, this.first - spread), this.last + spread)
    this.first = size
    this.last = 0
    this.buckets.fill(NO_CELL)
    this.deferred = NO_CELL
    this.waiting = this.level = 0
  }

  addSource(cell: number): void {
    if (this.marks[cell] === 0) return
    this.include(cell)
    this.marks[cell] = 0
    this.values[cell] = WAITING + this.buckets[0]
    this.buckets[0] = cell
    this.waiting++
  }

  addCrowd(cell: number): void {
    this.include(cell)
    if (this.marks[cell] !== OPEN) return
    this.values[cell] = UNSEEN_CROWD
    this.marks[cell] = OPEN | CROWDED
  }

  /** The value at `cell`, after which every lower value is in `values` too. `UNREACHED` or more if no source can be reached. */
  valueAt(cell: number): number {
    if (this.values[cell] >= UNREACHED && (this.waiting > 0 || this.deferred !== NO_CELL)) this.spreadTo(cell)
    return this.values[cell]
  }

  private spreadTo(cell: number): void {
    while (this.values[cell] >= UNREACHED) {
      if (this.waiting > 0) this.spread()
      else if (this.deferred !== NO_CELL) this.enterCrowds()
      else break
    }
  }

  private include(cell: number): void {
    this.first = Math.min(this.first, cell)
    this.last = Math.max(this.last, cell)
  }

  /** A cost belongs to the cell entered, so the first way found to a cell is the cheapest. */
  private spread(): void {
    const { values, buckets, costs, level, marks, rows } = this
    const { lane, terrain, stride } = this.world.board
    const even = this.neighbours[0]
    const odd = this.neighbours[1] ^ even
    let { waiting } = this
    for (let next = buckets[level & (BUCKETS - 1)]; next !== NO_CELL; waiting--) {
      const from = next
      next = values[from] - WAITING
      values[from] = level
      const corner = from - stride - 1
      const near =
        rows.getInt32(corner, true) |
        (rows.getInt32(from - 1, true) << 1) |
        (rows.getInt32(from + stride - 1, true) << 2)
      for (let unseen = near & (even ^ (odd & ((0 - lane[from]) >> 31))); unseen !== 0; unseen &= unseen - 1) {
        const bit = lowestBit(unseen)
        const to = (corner + Math.imul(bit & 7, stride) + (bit >> 3)) | 0
        const cost = costs[terrain[to]]
        marks[to] = 0
        if (cost === 0) {
          values[to] = UNREACHED
        } else if (((near >> bit) & CROWDED) !== 0) {
          values[to] = WAITING + this.deferred
          this.deferred = to
        } else {
          const bucket = (level + cost) & (BUCKETS - 1)
          values[to] = WAITING + buckets[bucket]
          buckets[bucket] = to
          waiting++
        }
      }
    }
    buckets[level & (BUCKETS - 1)] = NO_CELL
    this.waiting = waiting
    this.level++
  }

  private enterCrowds(): void {
    this.level++
    for (let cell = this.deferred; cell !== NO_CELL; cell = this.values[cell] - WAITING) this.waiting++
    this.buckets[this.level & (BUCKETS - 1)] = this.deferred
    this.deferred = NO_CELL
  }
}
