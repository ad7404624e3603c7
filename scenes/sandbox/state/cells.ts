import type { Coordinates } from '../../../src/index.ts'

export function isCell(value: unknown): value is Coordinates {
  return Array.isArray(value) && value.length === 2 && value.every((part) => typeof part === 'number')
}

export function sameCell(a: Coordinates | null | undefined, b: Coordinates | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1]
}

export function cellsOf(positions: readonly { readonly x: number; readonly y: number }[]): Coordinates[] {
  return positions.map(({ x, y }) => [x, y])
}
