// What a panel draws on the board: a heat map, a hint, a selection.
import type { Coordinates } from '../../../src/index.ts'
import type { IconName } from '../art/icons.ts'
import { PAPER } from '../art/palette.ts'
import { drawRoute, markCells } from './draw-marks.ts'
import type { Easel } from './easel.ts'
import { isInside } from './geometry.ts'
import type { MarkName } from './textures.ts'

export interface Overlay {
  /** Under the units. A cell is filled unless it names another mark. */
  readonly cells?: readonly {
    readonly at: Coordinates
    readonly colour: string
    readonly alpha?: number
    readonly mark?: MarkName
  }[]
  readonly arrows?: readonly { readonly path: readonly Coordinates[]; readonly colour: string }[]
  readonly badges?: readonly { readonly at: Coordinates; readonly icon: IconName; readonly colour: string }[]
  readonly labels?: readonly { readonly at: Coordinates; readonly text: string; readonly colour?: string }[]
}

export function drawUnderUnits(easel: Easel, { cells = [], arrows = [] }: Overlay): void {
  for (const { at, colour, alpha, mark = 'veil' } of cells) markCells(easel, [at], mark, colour, alpha)
  for (const { path, colour } of arrows) drawRoute(easel, path, colour)
}

export function drawOverUnits(easel: Easel, { badges = [], labels = [] }: Overlay): void {
  const { layer, textures, geometry, visible } = easel
  for (const { at, icon, colour } of badges) {
    const { x, y } = geometry.centre(at)
    if (isInside(visible, at)) layer.put(textures.badge(icon, colour), { x: x - 18, y: y - 19 }, { scale: 1.25 })
  }
  if (!easel.isDetailed) return
  for (const { at, text, colour = PAPER } of labels)
    if (isInside(visible, at)) layer.put(textures.words(text, 18, colour), geometry.centre(at))
}
