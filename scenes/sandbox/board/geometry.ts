import type { Coordinates, MapSpec } from '../../../src/index.ts'
import { type CellShape, HEX_RADIUS, SQUARE_SIDE, shapeOf } from '../art/paint-tile.ts'
import { sameCell } from '../state/cells.ts'

export interface Point {
  readonly x: number
  readonly y: number
}

/** A block of cells, edges included. */
export interface CellBlock {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

type Grid = Pick<MapSpec, 'grid' | 'layout' | 'width' | 'height'>

const ACROSS = HEX_RADIUS * Math.sqrt(3)
const STEPS: Readonly<Record<CellShape, Point>> = {
  pointy: { x: ACROSS, y: HEX_RADIUS * 1.5 },
  flat: { x: HEX_RADIUS * 1.5, y: ACROSS },
  square: { x: SQUARE_SIDE, y: SQUARE_SIDE },
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}

export function isInside(block: CellBlock, [x, y]: Coordinates): boolean {
  return x >= block.left && x <= block.right && y >= block.top && y <= block.bottom
}

/** Where a map's cells are drawn, in board units. */
export class Geometry {
  readonly shape: CellShape
  /** From one column to the next, and from one row to the next. */
  readonly step: Point
  readonly size: Point
  private readonly map: Grid
  private readonly shiftedParity: number

  constructor(map: Grid) {
    this.map = map
    this.shape = shapeOf(map)
    this.step = STEPS[this.shape]
    this.shiftedParity = map.layout.startsWith('odd') ? 1 : 0
    this.size = {
      x: this.step.x * (map.width + (this.shape === 'pointy' ? 0.5 : 0)),
      y: this.step.y * (map.height + (this.shape === 'flat' ? 0.5 : 0)),
    }
  }

  centre([x, y]: Coordinates): Point {
    const right = this.shape === 'pointy' && (y & 1) === this.shiftedParity ? 1 : 0.5
    const down = this.shape === 'flat' && (x & 1) === this.shiftedParity ? 1 : 0.5
    return { x: (x + right) * this.step.x, y: (y + down) * this.step.y }
  }

  /** The cell under a point, which is the one with the nearest centre; null off the map. */
  cellAt(point: Point): Coordinates | null {
    const column = Math.floor(point.x / this.step.x)
    const row = Math.floor(point.y / this.step.y)
    let nearest: Coordinates = [column, row]
    let least = Number.POSITIVE_INFINITY
    for (let y = row - 1; y <= row + 1; y++) {
      for (let x = column - 1; x <= column + 1; x++) {
        const centre = this.centre([x, y])
        const distance = Math.hypot(centre.x - point.x, centre.y - point.y)
        if (distance >= least) continue
        least = distance
        nearest = [x, y]
      }
    }
    return sameCell(nearest, this.clamp(nearest)) ? nearest : null
  }

  clamp([x, y]: Coordinates): Coordinates {
    return [Math.max(0, Math.min(this.map.width - 1, x)), Math.max(0, Math.min(this.map.height - 1, y))]
  }

  /** Every cell that could show between two corners. */
  cellsBetween(from: Point, to: Point): CellBlock {
    const [left, top] = this.clamp([Math.floor(from.x / this.step.x) - 1, Math.floor(from.y / this.step.y) - 1])
    const [right, bottom] = this.clamp([Math.floor(to.x / this.step.x) + 1, Math.floor(to.y / this.step.y) + 1])
    return { left, top, right, bottom }
  }
}
