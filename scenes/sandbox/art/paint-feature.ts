// What stands on a cell besides its terrain: a chest, a lock, an open doorway, a place to visit.
import type { CellView } from '../../../src/index.ts'
import { fillPath, type Pen, paintBadge, painting, strokePath } from './canvas.ts'
import { paintHouse, TILE_SIZE } from './paint-tile.ts'
import { BRASS, drawnAs, INK } from './palette.ts'

const WOOD = '#a9763f'
const DARK_WOOD = '#4d3720'

function paintChest(pen: Pen, isOpen: boolean): void {
  const lid = isOpen ? 'M-15-2l-3-14h36l-3 14z' : 'M-15-2v-4a7 7 0 0 1 7-7h16a7 7 0 0 1 7 7v4z'
  fillPath(pen, 'M-15-2h30v15h-30z', isOpen ? '#8d7a63' : WOOD)
  fillPath(pen, lid, isOpen ? '#5f5142' : WOOD)
  strokePath(pen, `M-15-2h30v15h-30z${lid}`, DARK_WOOD, 2)
  if (!isOpen) fillPath(pen, 'M-3-5h6v8h-6z', BRASS)
}

const FEATURES = {
  chest: (pen: Pen): void => paintChest(pen, false),
  emptyChest: (pen: Pen): void => paintChest(pen, true),
  doorway: (pen: Pen): void => strokePath(pen, 'M-19 24V-6a19 19 0 0 1 38 0v30', `${DARK_WOOD}a0`, 3.5),
  house: (pen: Pen): void => {
    pen.scale(1.7, 1.7)
    paintHouse(pen, 0, 0, '#9c5a43')
    strokePath(pen, 'M-7 0v10h14V0', DARK_WOOD, 0.8)
  },
  /** The corner marks stay in view when a unit stands there. */
  locked: (pen: Pen): void => paintBadge(pen, 'key', -17, 17, 8, [BRASS, INK]),
  unvisited: (pen: Pen): void => paintBadge(pen, 'house', -17, 17, 8, [BRASS, INK]),
  scripted: (pen: Pen): void => paintBadge(pen, 'spark', -17, 17, 6.5, ['#e3c2ff', INK]),
}

export type FeatureName = keyof typeof FEATURES

export function featuresOf({ lock, site, terrain }: CellView): FeatureName[] {
  if (lock?.open) return [lock.kind === 'door' ? 'doorway' : 'emptyChest']
  const built = ['village', 'city', 'fortress'].includes(drawnAs(terrain))
  const shown: (FeatureName | false | undefined)[] = [
    lock?.kind === 'chest' && 'chest',
    lock?.requiresKey && 'locked',
    site && !built && 'house',
    site && !site.visited && 'unvisited',
  ]
  return shown.filter((name) => typeof name === 'string')
}

export function paintFeature(name: FeatureName): HTMLCanvasElement {
  return painting(TILE_SIZE, TILE_SIZE, FEATURES[name])
}
