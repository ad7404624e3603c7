// A binary heap of cells, cheapest first, over the search's own typed arrays.
import type { Search } from '../../components/scratch.ts'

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
    if (heapKeys[parent] <= key) break
    heapKeys[at] = heapKeys[parent]
    heapCells[at] = heapCells[parent]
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
  let at = 0
  for (let child = 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size && heapKeys[child + 1] < heapKeys[child]) child++
    if (heapKeys[child] >= key) break
    heapKeys[at] = heapKeys[child]
    heapCells[at] = heapCells[child]
    at = child
  }
  heapKeys[at] = key
  heapCells[at] = heapCells[size]
  return cheapest
}
