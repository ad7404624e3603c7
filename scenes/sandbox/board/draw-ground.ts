import type { Texture } from 'pixi.js'
import type { Battle } from '../../../src/index.ts'
import { featuresOf } from '../art/paint-feature.ts'
import { TILE_VARIANTS } from '../art/paint-tile.ts'
import { eventsAt, type Scripted } from '../state/scripts.ts'
import type { Easel } from './easel.ts'
import type { Point } from './geometry.ts'

type Pile = [Texture, Point][]

export function drawGround({ layer, textures, geometry, visible }: Easel, battle: Battle, known: Scripted): void {
  const tiles: Pile = []
  const patches: Pile = []
  for (let y = visible.top; y <= visible.bottom; y++) {
    for (let x = visible.left; x <= visible.right; x++) {
      const cell = battle.cell([x, y])
      if (!cell) continue
      const point = geometry.centre(cell.at)
      // Scattered, so that a plain doesn't look like wallpaper.
      const variant = (Math.imul(x * 73 + y * 151 + x * y, 0x9e3779b1) >>> 20) % TILE_VARIANTS
      tiles.push([textures.tile(geometry.shape, cell.terrain, cell.height, variant), point])
      if (cell.patch) patches.push([textures.patch(geometry.shape, cell.patch), point])
      for (const name of featuresOf(cell)) patches.push([textures.feature(name), point])
      if (eventsAt(known, cell.at).some(({ on }) => on !== 'visit')) patches.push([textures.feature('scripted'), point])
    }
  }
  // Sprites that share a texture are drawn in one go if they come together.
  tiles.sort(([a], [b]) => a.uid - b.uid)
  for (const [texture, point] of [...tiles, ...patches]) layer.put(texture, point)
}
