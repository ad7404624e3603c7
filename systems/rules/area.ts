import type { AreaPatternName } from '../../components/definitions/vocabulary.ts'
import { directionsOf, lengthOf } from './grid.ts'

/** The grid direction nearest to an offset, as an index in `directionsOf`. Ties go to the first. */
export function facing(hex: boolean, dq: number, dr: number): number {
  // How far the offset goes along the first three directions. The other three are their opposites, as on squares are the last two.
  const first = hex ? 2 * dq + dr : dq
  const second = hex ? dq + 2 * dr : dr
  const third = hex ? dr - dq : 0
  const most = Math.max(Math.abs(first), Math.abs(second), Math.abs(third))
  if (first === most) return 0
  if (second === most) return 1
  if (third === most) return 2
  const opposite = hex ? 3 : 2
  return first + most === 0 ? opposite : second + most === 0 ? opposite + 1 : opposite + 2
}

/** No cell of the pattern is further than this from the cell aimed at. */
export function areaRadius(hex: boolean, pattern: AreaPatternName, size: number): number {
  if (pattern === 'single') return 0
  if (pattern === 'circle' || pattern === 'cross') return size
  return Math.max(0, size - 1) * (pattern === 'cone' && !hex ? 2 : 1)
}

/**
 * Whether a pattern covers the cell at (dq, dr) from the one aimed at, which it always covers.
 * A circle or cross reaches `size` cells out. A line or cone is `size` cells deep, pointing in `direction`, away from the caster.
 */
export function covers(
  hex: boolean,
  pattern: AreaPatternName,
  size: number,
  direction: number,
  dq: number,
  dr: number,
): boolean {
  const length = lengthOf(hex, dq, dr)
  if (length === 0) return true
  const directions = directionsOf(hex)
  const ahead = directions[direction]
  switch (pattern) {
    case 'single':
      return false
    case 'circle':
      return length <= size
    case 'cross':
      return length <= size && (dq === 0 || dr === 0 || (hex && dq === -dr))
    case 'line':
      return length < size && dq === ahead[0] * length && dr === ahead[1] * length
    case 'cone': {
      if (!hex) {
        const depth = dq * ahead[0] + dr * ahead[1]
        return depth < size && length - Math.abs(depth) <= depth
      }
      const left = directions[(direction + 5) % 6]
      const right = directions[(direction + 1) % 6]
      return length < size && left[0] * dr >= left[1] * dq && dq * right[1] >= dr * right[0]
    }
  }
}
