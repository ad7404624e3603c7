import { NO_CELL } from '../../../components/state/board.ts'
import type { World } from '../../../components/world.ts'
import { hasPatches, terrainCost } from '../../../systems/queries/movement.ts'
import { lowestBit } from '../../../systems/rules/bits.ts'
import { waysBelow } from '../../../systems/rules/grid.ts'
import { clamp } from '../../../systems/rules/rounding.ts'

/** Values from here up are not distances. */
export const UNREACHED = 0x3ffffff0
const DEFERRED = UNREACHED + 1
const UNSEEN = UNREACHED + 2
const UNSEEN_CROWD = UNREACHED + 3
const BUCKETS = 64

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
  /** Cells wait in lists threaded through `next`, one list for each of the next `BUCKETS` values: no heap is needed. */
  private readonly next: Int32Array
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
    this.next = new Int32Array(world.board.size)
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
    this.first = size
    this.last = 0
    this.buckets.fill(NO_CELL)
    this.deferred = NO_CELL
    this.waiting = this.level = 0
  }

  addSource(cell: number): void {
    if (this.values[cell] === 0) return
    this.include(cell)
    this.values[cell] = 0
    this.next[cell] = this.buckets[0]
    this.buckets[0] = cell
    this.waiting++
  }

  addCrowd(cell: number): void {
    this.include(cell)
    if (this.values[cell] === UNSEEN) this.values[cell] = UNSEEN_CROWD
  }

  /** The value at `cell`, after which every lower value is in `values` too. `UNREACHED` or more if no source can be reached. */
  valueAt(cell: number): number {
    if (this.values[cell] > this.level && (this.waiting > 0 || this.deferred !== NO_CELL)) this.spreadTo(cell)
    return this.values[cell]
  }

  private spreadTo(cell: number): void {
    while (this.values[cell] > this.level) {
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
    const { values, next, buckets, costs, level } = this
    const { board } = this.world
    const { around, lane, terrain } = board
    const everyWay = (1 << board.sides) - 1
    let { waiting } = this
    for (let from = buckets[level & (BUCKETS - 1)]; from !== NO_CELL; from = next[from]) {
      waiting--
      const first = lane[from]
      for (let unseen = everyWay ^ waysBelow(board, values, from, UNSEEN); unseen !== 0; unseen &= unseen - 1) {
        const to = from + around[first + lowestBit(unseen)]
        const state = values[to]
        const cost = costs[terrain[to]]
        if (cost === 0) {
          values[to] = UNREACHED
        } else if (state === UNSEEN_CROWD) {
          values[to] = DEFERRED
          next[to] = this.deferred
          this.deferred = to
        } else {
          const bucket = (level + cost) & (BUCKETS - 1)
          values[to] = level + cost
          next[to] = buckets[bucket]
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
    for (let cell = this.deferred; cell !== NO_CELL; cell = this.next[cell]) {
      this.values[cell] = this.level
      this.waiting++
    }
    this.buckets[this.level & (BUCKETS - 1)] = this.deferred
    this.deferred = NO_CELL
  }
}
