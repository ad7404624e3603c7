// What a side doesn't see: the ground that it remembers or has never seen, and where it last saw its foes.
import type { Coordinates, Visibility } from '../../../src/index.ts'
import { lookOfClass } from '../art/emblems.ts'
import { FOG, PAPER } from '../art/palette.ts'
import type { Match } from '../state/match.ts'
import { markCells } from './draw-marks.ts'
import type { Easel } from './easel.ts'
import { isInside } from './geometry.ts'

export function drawFog(easel: Easel, { battle, viewer }: Match): void {
  if (viewer === 'all' || !easel.isDetailed) return
  const view = battle.viewFor(viewer)
  const { left, top, right, bottom } = easel.visible
  const cells: Record<Visibility, Coordinates[]> = { seen: [], remembered: [], unknown: [] }
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) cells[view.visibility([x, y])].push([x, y])
  markCells(easel, cells.remembered, 'veil', FOG, 0.52)
  markCells(easel, cells.unknown, 'veil', FOG, 0.82)
}

export function drawLastSeen(
  { layer, textures, geometry, visible, isDetailed }: Easel,
  { battle, tableau }: Match,
): void {
  for (const { team, class: id, at } of tableau.lastSeen.values()) {
    if (!isDetailed || !isInside(visible, at)) continue
    const { x, y } = geometry.centre(at)
    layer.put(textures.token(lookOfClass(battle.scenario, id, team)), { x, y }, { alpha: 0.4, scale: 0.85 })
    layer.put(textures.words('?', 18, PAPER), { x: x + 15, y: y - 16 })
  }
}
