import type { HexLayoutName } from '../definitions/vocabulary.ts'
import type { Registry } from './registry.ts'

export interface GridShape {
  readonly grid: 'hex' | 'square'
  readonly layout: HexLayoutName
}

/** Cells are numbered row by row inside a border one cell wide, so 0 is never on the map. */
export const NO_CELL = 0

export const NEAR_RINGS = 6

/** On a map with no edge. */
export function cellsWithin(sides: number, radius: number): number {
  return radius < 0 ? 0 : 1 + ((sides * radius * (radius + 1)) >> 1)
}

/** The map, and who stands where. Nothing in it is saved: it follows from the scenario, its events and the units' cells. */
export class Board {
  readonly shape: GridShape
  readonly hex: boolean
  readonly width: number
  readonly height: number
  readonly stride: number
  readonly size: number
  /** Neighbours of each cell: 6 or 4. */
  readonly sides: number
  /** The neighbours of `cell` are `cell + around[k]`, for `sides` values of k from `lane[cell]`. */
  readonly around: Int32Array
  readonly lane: Uint8Array
  /** Likewise the cells within `NEAR_RINGS`, nearest first, as far as they are on the map. The second half is for the other lane. */
  readonly rings: Int32Array
  /** Axial coordinates on hexes; column and row on squares. */
  readonly q: Int16Array
  readonly r: Int16Array
  /** Index in `Definitions.terrain`. The border is impassable, which spares bounds checks. */
  readonly terrain: Uint8Array
  /** Patch numbers, from 1. Empty when the map has none. */
  readonly patch: Int32Array
  occupant: Int32Array
  /** Living units next to each cell: the player side's in the low four bits, the enemy's in the high four. */
  beside: Uint8Array

  constructor(registry: Registry, shape: GridShape, width: number, height: number, patched: boolean, changes: boolean) {
    this.shape = { grid: shape.grid, layout: shape.layout }
    this.hex = shape.grid === 'hex'
    this.width = width
    this.height = height
    this.stride = width + 2
    this.size = this.stride * (height + 2)
    this.sides = this.hex ? 6 : 4
    this.around = new Int32Array(this.sides * 2)
    this.rings = new Int32Array(2 * cellsWithin(this.sides, NEAR_RINGS))
    this.lane = new Uint8Array(this.size)
    this.q = new Int16Array(this.size)
    this.r = new Int16Array(this.size)
    this.terrain = changes
      ? registry.column('board.terrain', Uint8Array, this.size, { kind: 'derived', per: 'cell' })
      : new Uint8Array(this.size)
    this.patch = new Int32Array(patched ? this.size : 0)
    this.occupant = registry.column('board.occupant', Int32Array, this.size, { kind: 'derived', per: 'cell' })
    this.beside = registry.column('board.beside', Uint8Array, this.size, { kind: 'derived', per: 'cell' })
  }
}
