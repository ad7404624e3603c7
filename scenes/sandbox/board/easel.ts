import type { Coordinates } from '../../../src/index.ts'
import type { Piece } from '../state/tableau.ts'
import type { CellBlock, Geometry, Point } from './geometry.ts'
import type { SpriteLayer } from './sprite-layer.ts'
import type { Textures } from './textures.ts'

/** What each part of the board is drawn with. */
export interface Easel {
  readonly layer: SpriteLayer
  readonly textures: Textures
  readonly geometry: Geometry
  /** The cells on the screen. */
  readonly visible: CellBlock
  /** False while the overview stands in for their art. */
  readonly isDetailed: boolean
  /** Pixels for each board unit. */
  readonly scale: number
}

/** A piece that is on the screen, and where. */
export interface Standing {
  readonly piece: Piece
  readonly at: Coordinates
  readonly point: Point
}
