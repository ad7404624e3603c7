// A binary heap of cells, cheapest first. Ties go to the lower cell, so a route doesn't depend on the search's budget.
import type { Search } from '../../components/scratch/scratch.ts'

function grow(search: Search): void {
  const cells = new Int32Array(search.heapCells.length * 2)
  const keys = new Float64Array(cells.length)
  cells.set(search.heapCells)
  keys.set(search.heapKeys)
  search.heapCells = cells
  search.heapKeys = keys
}

/** Adds `cell`, whose key the caller has put in `heapKeys[heapSize]`: a fraction passed as an argument would be garbage. */
export function pushCell(search: Search, cell: number): void {
  const { heapCells, heapKeys } = search
  let at = search.heapSize++
  const key = heapKeys[at]
  while (at > 0) {
    const parent = (at - 1) >> 1
    const parentKey = heapKeys[parent]
    const parentCell = heapCells[parent]
    if ((+(parentKey < key) | (+(parentKey === key) & +(parentCell < cell))) !== 0) break
    heapKeys[at] = parentKey
    heapCells[at] = parentCell
    at = parent
  }
  heapKeys[at] = key
  heapCells[at] = cell
  if (search.heapSize === heapCells.length) grow(search)
}

export function popCell(search: Search): number {
  const { heapCells, heapKeys } = search
  const cheapest = heapCells[0]
  const size = --search.heapSize
  const key = heapKeys[size]
  const cell = heapCells[size]
  let at = 0
  for (let left = 1; left < size; left = 2 * at + 1) {
    // By arithmetic, since no processor can predict which is less. A right child at `size` is the cell being placed.
    const leftKey = heapKeys[left]
    const rightKey = heapKeys[left + 1]
    const child = left + (+(rightKey < leftKey) | (+(rightKey === leftKey) & +(heapCells[left + 1] < heapCells[left])))
    const childKey = heapKeys[child]
    const childCell = heapCells[child]
    if ((+(childKey < key) | (+(childKey === key) & +(childCell < cell))) === 0) break
    heapKeys[at] = childKey
    heapCells[at] = childCell
    at = child
  }
  heapKeys[at] = key
  heapCells[at] = cell
  return cheapest
}
