// Where a foe could stand and strike in its next window, by the real cost of the ground and round the units in its way.

import { FRACTION } from '../../../components/definitions/fraction.ts'
import { MOST_MOVEMENT_TYPES } from '../../../components/rules/definitions.ts'
import { IdList } from '../../../components/scratch/scratch.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import type { Ranged } from '../../../systems/queries/line-of-sight.ts'
import { canHit } from '../../../systems/queries/line-of-sight.ts'
import { liveRate } from '../../../systems/queries/movement.ts'
import { distance, lengthOf } from '../../../systems/rules/grid.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { mayEnter } from '../../ai/orders.ts'
import type { Sighting } from '../../ai/tactics/sighting.ts'

/** A foe is taken to walk no further than this. */
export const LONGEST_WALK: number = 13
/** Cells are kept in a square round the foe, which holds its walk and two cells more. */
const RADIUS: number = LONGEST_WALK + 2
const WIDTH: number = 2 * RADIUS + 1
const MOST_STANDS: number = 400

export enum Band {
  Adjacent = 1,
  Distant = 2,
}

enum Mark {
  Seen = 4,
  Blocked = 8,
  Controlled = 16,
}

function ring(hex: boolean, away: number): Int32Array {
  const offsets: number[] = []
  for (let r = -away; r <= away; r++)
    for (let q = -away; q <= away; q++) if (lengthOf(hex, q, r) === away) offsets.push(r * WIDTH + q)
  return Int32Array.from(offsets)
}

/** On squares, then on hexes: the offsets of the cells one and two away. */
const RINGS: readonly (readonly Int32Array[])[] = [false, true].map((hex) => [ring(hex, 1), ring(hex, 2)])
/** Working memory of one flood. */
const costs: Float64Array = new Float64Array(WIDTH * WIDTH)
const queue: Int32Array = new Int32Array(3 * MOST_STANDS)

/** One foe's range. It is kept for as long as all that it was made from stays the same, so it outlasts a restore. */
export class ThreatRange {
  /** The furthest from its cell that it can stand. */
  walk: number = 0
  private readonly marks: Uint8Array = new Uint8Array(WIDTH * WIDTH)
  private readonly stands: IdList = new IdList()
  private readonly blockers: IdList = new IdList()
  private rules: World['rules'] | null = null
  private foe: number = NOBODY
  private from: number = NO_CELL
  private budget: number = FRACTION
  private q: number = 0
  private r: number = 0
  private radius: number = 0

  /** Only `others` stand in its way: its own friends will have moved. */
  cover(world: World, foe: number, seconds: number, leashed: boolean, others: Sighting): void {
    const { board, rules, unit: units } = world
    const from = units.cell[foe]
    const budget = seconds > 0 ? (seconds + EPSILON / 2) * liveRate(world, foe) : 0
    const steps = Math.min(LONGEST_WALK, budget / rules.cheapestStep[units.movementType[foe]]) | 0
    const { blockers } = this
    let same = foe === this.foe && from === this.from && budget === this.budget && rules === this.rules
    let count = 0
    for (let i = 0; i < others.length && same; i++) {
      const cell = units.cell[others.ids[i]]
      if (distance(board, from, cell) > steps) continue
      same = blockers.includes(cell)
      count++
    }
    if (same && count === blockers.length) return
    blockers.length = 0
    for (let i = 0; i < others.length; i++)
      if (distance(board, from, units.cell[others.ids[i]]) <= steps) blockers.push(units.cell[others.ids[i]])
    this.foe = foe
    this.from = from
    this.budget = budget
    this.rules = rules
    this.q = board.q[from]
    this.r = board.r[from]
    this.radius = steps + 2
    this.flood(world, steps, leashed)
  }

  /** The `Band`s from which it could strike `cell`: from beside it, and from two cells off. */
  bandsAt({ board }: World, cell: number): number {
    const q = board.q[cell] - this.q
    const r = board.r[cell] - this.r
    const { radius } = this
    if (q > radius || q < -radius || r > radius || r < -radius) return 0
    return this.marks[(r + RADIUS) * WIDTH + q + RADIUS] & (Band.Adjacent | Band.Distant)
  }

  /** For what `bandsAt` can't tell: a longer range, or one that needs a line of sight. */
  hits(world: World, ranged: Ranged, cell: number): boolean {
    if (distance(world.board, this.from, cell) > this.walk + ranged.maxRange) return false
    const { ids, length } = this.stands
    for (let i = length - 1; i >= 0; i--) if (canHit(world, ranged, ids[i], cell)) return true
    return false
  }

  private placeOf({ board }: World, cell: number): number {
    return (board.r[cell] - this.r + RADIUS) * WIDTH + board.q[cell] - this.q + RADIUS
  }

  private mark(place: number, offsets: Int32Array, bit: number): void {
    const { marks } = this
    for (let i = 0; i < offsets.length; i++) marks[place + offsets[i]] |= bit
  }

  private flood(world: World, steps: number, leashed: boolean): void {
    const { board, rules } = world
    const { marks, stands, blockers, foe, from, budget, radius } = this
    const [adjacent, distant] = RINGS[board.hex ? 1 : 0]
    const movementType = world.unit.movementType[foe]
    const { zoneOfControlExtraCost, zoneOfControlStops } = rules.tuning
    marks.fill(0, (RADIUS - radius) * WIDTH, (RADIUS + radius + 1) * WIDTH)
    for (let i = 0; i < blockers.length; i++) {
      const place = this.placeOf(world, blockers.ids[i])
      marks[place] |= Mark.Blocked
      this.mark(place, adjacent, Mark.Controlled)
    }
    marks[RADIUS * WIDTH + RADIUS] |= Mark.Seen
    costs[RADIUS * WIDTH + RADIUS] = this.walk = stands.length = 0
    stands.push(from)
    queue[0] = from
    for (let head = 0, tail = steps > 0 ? 1 : 0; head < tail && tail + board.sides < queue.length; head++) {
      const cell = queue[head]
      const place = this.placeOf(world, cell)
      const controlled = (marks[place] & Mark.Controlled) !== 0
      if (controlled && zoneOfControlStops && cell !== from) continue
      const sofar = costs[place] + (controlled ? zoneOfControlExtraCost : 0)
      for (let k = board.lane[cell], end = k + board.sides; k < end; k++) {
        const to = cell + board.around[k]
        const total = sofar + rules.moveCost[board.terrain[to] * MOST_MOVEMENT_TYPES + movementType]
        if (total > budget) continue
        const next = this.placeOf(world, to)
        const seen = (marks[next] & Mark.Seen) !== 0
        if (marks[next] & Mark.Blocked || (seen && costs[next] <= total)) continue
        if (!seen && leashed && !mayEnter(world, foe, to)) continue
        const away = distance(board, from, to)
        marks[next] |= Mark.Seen
        costs[next] = total
        if (!seen) stands.push(to)
        if (away > this.walk) this.walk = away
        if (away < steps) queue[tail++] = to
      }
    }
    for (let i = 0; i < stands.length; i++) {
      const place = this.placeOf(world, stands.ids[i])
      this.mark(place, adjacent, Band.Adjacent)
      this.mark(place, distant, Band.Distant)
    }
  }
}
