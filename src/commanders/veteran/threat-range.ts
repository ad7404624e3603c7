// Where a foe could stand in its next window, by the real cost of the ground and round the units in its way.

import { FRACTION } from '../../../components/definitions/fraction.ts'
import { MOST_MOVEMENT_TYPES } from '../../../components/rules/definitions.ts'
import { IdList } from '../../../components/scratch/scratch.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { liveRate } from '../../../systems/queries/movement.ts'
import { distance, lengthOf } from '../../../systems/rules/grid.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { mayEnter } from '../../ai/orders.ts'

/** A foe is taken to walk no further than this, and to shoot no further than `RADIUS`. */
export const LONGEST_WALK: number = 13
/** Cells are kept in a square round the foe, with each row as the bits of one number. */
const RADIUS: number = 15
const WIDTH: number = 2 * RADIUS + 1
const MOST_VISITS: number = 1200

const RINGS: Map<number, Int32Array> = new Map()

/** The cells from `min` to `max` away from the middle of a square, by row. */
export function ringOf(hex: boolean, min: number, max: number): Int32Array {
  const radius = Math.min(max, RADIUS)
  const key = ((Math.min(min, WIDTH) * 32 + radius) << 1) | (hex ? 1 : 0)
  const known = RINGS.get(key)
  if (known !== undefined) return known
  const rows = new Int32Array(2 * radius + 1)
  for (let r = -radius; r <= radius; r++) {
    for (let q = -radius; q <= radius; q++) {
      const away = lengthOf(hex, q, r)
      if (away >= min && away <= radius) rows[r + radius] |= 1 << (q + RADIUS)
    }
  }
  RINGS.set(key, rows)
  return rows
}

/** Working memory of one flood. */
const costs: Float64Array = new Float64Array(32 * WIDTH)
const queue: Int32Array = new Int32Array(MOST_VISITS)
const blocked: Int32Array = new Int32Array(WIDTH)
const controlled: Int32Array = new Int32Array(WIDTH)

/** One foe's range. It is kept for as long as all that it was made from stays the same, so it outlasts a restore. */
export class ThreatRange {
  readonly stands: IdList = new IdList()
  private readonly rows: Int32Array = new Int32Array(WIDTH)
  private readonly blockers: IdList = new IdList()
  private rules: World['rules'] | null = null
  private layout: number = 0
  private foe: number = NOBODY
  private movementType: number = 0
  private from: number = NO_CELL
  private budget: number = FRACTION
  private q: number = 0
  private r: number = 0
  private steps: number = 0

  /** Only the units on `cells` stand in its way: its own friends will have moved. */
  cover(world: World, foe: number, seconds: number, leashed: boolean, cells: IdList): void {
    const { board, rules } = world
    const from = world.unit.cell[foe]
    const movementType = world.unit.movementType[foe]
    const cheapest = rules.cheapestStep[movementType]
    const budget = seconds > 0 ? Math.min((seconds + EPSILON / 2) * liveRate(world, foe), LONGEST_WALK * cheapest) : 0
    const steps = budget > 0 ? Math.min(LONGEST_WALK, budget / cheapest + EPSILON) | 0 : 0
    const { blockers } = this
    const layout = world.chapter.layout[0] | 0
    let same = foe === this.foe && from === this.from && budget === this.budget && movementType === this.movementType
    same &&= rules === this.rules && layout === this.layout
    let count = 0
    for (let i = 0; i < cells.length && same; i++) {
      if (distance(board, from, cells.ids[i]) > steps) continue
      same = blockers.includes(cells.ids[i])
      count++
    }
    if (same && count === blockers.length) return
    blockers.length = 0
    for (let i = 0; i < cells.length; i++) if (distance(board, from, cells.ids[i]) <= steps) blockers.push(cells.ids[i])
    this.foe = foe
    this.from = from
    this.budget = budget
    this.movementType = movementType
    this.rules = rules
    this.layout = layout
    this.q = board.q[from]
    this.r = board.r[from]
    this.steps = steps
    this.markBlockers(world)
    this.flood(world, leashed)
  }

  /** Whether it could stand on some cell of `ring`, laid round `cell`. */
  touches({ board }: World, ring: Int32Array, cell: number): boolean {
    const { rows, steps } = this
    const radius = ring.length >> 1
    const q = board.q[cell] - this.q
    const r = board.r[cell] - this.r
    if (q > steps + radius || q < -steps - radius) return false
    for (let row = Math.max(-steps, r - radius), last = Math.min(steps, r + radius); row <= last; row++) {
      const bits = ring[row - r + radius]
      if (rows[row + RADIUS] & (q < 0 ? bits >>> -q : bits << q)) return true
    }
    return false
  }

  private markBlockers({ board }: World): void {
    const { blockers } = this
    for (let row = 0; row < WIDTH; row++) blocked[row] = controlled[row] = this.rows[row] = 0
    for (let i = 0; i < blockers.length; i++) {
      const cell = blockers.ids[i]
      const row = board.r[cell] - this.r + RADIUS
      const bit = 1 << (board.q[cell] - this.q + RADIUS)
      blocked[row] |= bit
      controlled[row] |= (bit << 1) | (bit >>> 1)
      controlled[row - 1] |= board.hex ? bit | (bit << 1) : bit
      controlled[row + 1] |= board.hex ? bit | (bit >>> 1) : bit
    }
  }

  private flood(world: World, leashed: boolean): void {
    const { q, r, around, lane, sides, terrain } = world.board
    const { moveCost, cheapestStep, tuning } = world.rules
    const { rows, stands, foe, from, budget, movementType } = this
    const left = this.q - RADIUS
    const top = this.r - RADIUS
    const lastStart = budget - cheapestStep[movementType]
    rows[RADIUS] = 1 << RADIUS
    costs[RADIUS * 32 + RADIUS] = stands.length = 0
    stands.push(from)
    queue[0] = from
    for (let head = 0, tail = this.steps > 0 ? 1 : 0; head < tail && tail + sides < MOST_VISITS; head++) {
      const cell = queue[head]
      const held = (controlled[r[cell] - top] >>> (q[cell] - left)) & 1
      if (held && tuning.zoneOfControlStops && cell !== from) continue
      const sofar = costs[(r[cell] - top) * 32 + q[cell] - left] + (held ? tuning.zoneOfControlExtraCost : 0)
      if (sofar > lastStart) continue
      for (let k = lane[cell], end = k + sides; k < end; k++) {
        const to = cell + around[k]
        const total = sofar + moveCost[terrain[to] * MOST_MOVEMENT_TYPES + movementType]
        if (total > budget) continue
        const row = r[to] - top
        const column = q[to] - left
        if (rows[row] & (1 << column)) {
          if (costs[row * 32 + column] <= total) continue
        } else {
          if (blocked[row] & (1 << column) || (leashed && !mayEnter(world, foe, to))) continue
          rows[row] |= 1 << column
          stands.push(to)
        }
        costs[row * 32 + column] = total
        if (total <= lastStart) queue[tail++] = to
      }
    }
  }
}
