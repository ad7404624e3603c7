// Where to put a label so that it hides as little as it can.
import type { Point } from './geometry.ts'

/** A thing that should stay in view. */
export interface Obstacle extends Point {
  readonly radius: number
  /** How much it matters. */
  readonly weight: number
}

function overlap(centre: Point, size: Point, { x, y, radius }: Obstacle): number {
  const along = (from: number, length: number, to: number): number =>
    Math.max(0, Math.min(from + length / 2, to + radius) - Math.max(from - length / 2, to - radius)) / (2 * radius)
  return along(centre.x, size.x, x) * along(centre.y, size.y, y)
}

/** Of these centres for a box, the one that covers least; of equals, the first. */
export function clearest(centres: readonly Point[], size: Point, obstacles: readonly Obstacle[]): Point {
  const costs = centres.map((centre) =>
    obstacles.reduce((sum, obstacle) => sum + obstacle.weight * overlap(centre, size, obstacle), 0),
  )
  return centres[costs.indexOf(Math.min(...costs))]
}
