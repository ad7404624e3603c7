import type { Coordinates } from '../../../components/vocabulary.ts'
import type { Geometry, Point } from './geometry.ts'
import type { Area } from './layers.ts'
import type { TiledObject, TiledTileset } from './tiled-schema.ts'

/** Where an object lies on the map, in pixels. */
export class Outline {
  readonly centre: Point
  /** Its box before it is turned, from its own origin. */
  private readonly low: Point
  private readonly high: Point
  private readonly origin: Point
  private readonly cos: number
  private readonly sin: number

  /** `tileset` is that of a tile object's tile. */
  constructor(
    private readonly object: TiledObject,
    offset: Point,
    tileset?: TiledTileset,
  ) {
    const { width = 0, height = 0, rotation = 0 } = object
    const corner = tileset ? tileCorner(tileset, width, height) : { x: 0, y: 0 }
    const points = object.polygon ?? object.polyline ?? [corner, { x: corner.x + width, y: corner.y + height }]
    this.low = extreme(points, Math.min)
    this.high = extreme(points, Math.max)
    this.origin = { x: object.x + offset.x, y: object.y + offset.y }
    // Rounded, so that a quarter turn is exact and every engine finds the same cell.
    const exact = (value: number): number => Math.round(value * 1e9) / 1e9
    this.cos = exact(Math.cos((rotation * Math.PI) / 180))
    this.sin = exact(Math.sin((rotation * Math.PI) / 180))
    this.centre = this.onMap((this.low.x + this.high.x) / 2, (this.low.y + this.high.y) / 2)
  }

  /** The cells of `area` whose centres it covers. A tile, a point, a line or a small shape has the one under it. */
  cells(geometry: Geometry, area: Area, spend: (work: number) => void): Coordinates[] {
    const cells: Coordinates[] = []
    if (!this.object.gid && !this.object.polyline) {
      const corners = [this.low.x, this.high.x].flatMap((x) => [this.onMap(x, this.low.y), this.onMap(x, this.high.y)])
      const [left, top] = geometry.cellAt(extreme(corners, Math.min))
      const [right, bottom] = geometry.cellAt(extreme(corners, Math.max))
      const [firstX, lastX] = [Math.max(left - 1, area.x), Math.min(right + 1, area.x + area.width - 1)]
      const [firstY, lastY] = [Math.max(top - 1, area.y), Math.min(bottom + 1, area.y + area.height - 1)]
      spend(Math.max(0, lastX - firstX + 1) * Math.max(0, lastY - firstY + 1) * (this.object.polygon?.length ?? 1))
      for (let y = firstY; y <= lastY; y++) {
        for (let x = firstX; x <= lastX; x++) if (this.covers(geometry.centreOf(x, y))) cells.push([x, y])
      }
    }
    return cells.length > 0 ? cells : [geometry.cellAt(this.centre)]
  }

  private onMap(x: number, y: number): Point {
    return { x: this.origin.x + x * this.cos - y * this.sin, y: this.origin.y + x * this.sin + y * this.cos }
  }

  private covers(point: Point): boolean {
    const [across, down] = [point.x - this.origin.x, point.y - this.origin.y]
    const [x, y] = [across * this.cos + down * this.sin, down * this.cos - across * this.sin]
    if (x <= this.low.x || x >= this.high.x || y <= this.low.y || y >= this.high.y) return false
    if (this.object.polygon) return isInside(this.object.polygon, x, y)
    if (!this.object.ellipse) return true
    const u = (2 * (x - this.low.x)) / (this.high.x - this.low.x) - 1
    const v = (2 * (y - this.low.y)) / (this.high.y - this.low.y) - 1
    return u * u + v * v <= 1
  }
}

/** A tile object hangs from its bottom left corner, unless its tileset aligns it otherwise. */
function tileCorner({ objectalignment, tileoffset }: TiledTileset, width: number, height: number): Point {
  const alignment = objectalignment === 'unspecified' ? 'bottomleft' : objectalignment
  const share = (near: string, far: string): number => {
    if (alignment.includes(near)) return 0
    return alignment.includes(far) ? 1 : 0.5
  }
  return { x: tileoffset.x - width * share('left', 'right'), y: tileoffset.y - height * share('top', 'bottom') }
}

function extreme(points: readonly Point[], pick: (a: number, b: number) => number): Point {
  return points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }), points[0] ?? { x: 0, y: 0 })
}

/** A ray from inside a polygon crosses an odd number of its edges. */
function isInside(polygon: readonly Point[], x: number, y: number): boolean {
  let inside = false
  let from = polygon[polygon.length - 1]
  for (const to of polygon) {
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)) inside = !inside
    from = to
  }
  return inside
}
