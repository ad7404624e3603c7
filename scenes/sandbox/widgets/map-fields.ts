// A map's size and grid, as New and the editor both ask for them.
import type { MapSpec } from '../../../src/index.ts'
import type { Option } from './controls.ts'

export type Tiling = Pick<MapSpec, 'grid' | 'layout'>

/** A file may have more, but the browser's storage has no room for its history. */
export const LONGEST_SIDE = 500

export const TILINGS: readonly (Option<string> & Tiling)[] = [
  { value: 'square', label: 'Squares', grid: 'square', layout: 'odd-r' },
  { value: 'odd-r', label: 'Hexes in rows, odd ones shifted', grid: 'hex', layout: 'odd-r' },
  { value: 'even-r', label: 'Hexes in rows, even ones shifted', grid: 'hex', layout: 'even-r' },
  { value: 'odd-q', label: 'Hexes in columns, odd ones shifted', grid: 'hex', layout: 'odd-q' },
  { value: 'even-q', label: 'Hexes in columns, even ones shifted', grid: 'hex', layout: 'even-q' },
]

export function tilingOf(value: string): Tiling {
  const { grid, layout } = TILINGS.find((tiling) => tiling.value === value) ?? TILINGS[0]
  return { grid, layout }
}
