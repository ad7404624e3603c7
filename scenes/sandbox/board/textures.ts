import { CanvasSource, Texture } from 'pixi.js'
import type { PatchSpec } from '../../../src/index.ts'
import { circlePath, fillPath, type Pen, paintBadge, painting, strokePath } from '../art/canvas.ts'
import type { Look } from '../art/emblems.ts'
import type { IconName } from '../art/icons.ts'
import { type FeatureName, paintFeature } from '../art/paint-feature.ts'
import { type CellShape, outlineOf, paintPatch, paintTile, TILE_SIZE } from '../art/paint-tile.ts'
import { paintToken, paintWords } from '../art/paint-token.ts'
import { INK } from '../art/palette.ts'

const WHITE = '#ffffff'
const LONGEST_LABEL = 24

function paintStripes(pen: Pen, shape: CellShape): void {
  pen.clip(new Path2D(outlineOf(shape, 0)))
  fillPath(pen, outlineOf(shape, 0), '#ffffff14')
  for (let x = -70; x < 40; x += 17) strokePath(pen, `M${x} 35l70-70`, '#ffffffa8', 2.6)
}

/** Cell-sized marks, painted white so that a sprite can tint them. */
const MARKS = {
  wash: (pen: Pen, shape: CellShape): void => {
    fillPath(pen, outlineOf(shape, 2), '#ffffff66')
    strokePath(pen, outlineOf(shape, 2.5), '#ffffffe0', 1.4)
  },
  veil: (pen: Pen, shape: CellShape): void => fillPath(pen, outlineOf(shape, 0), WHITE),
  rim: (pen: Pen, shape: CellShape): void => strokePath(pen, outlineOf(shape, 1.6), WHITE, 1.4),
  ring: (pen: Pen, shape: CellShape): void => {
    strokePath(pen, outlineOf(shape, 1.8), '#000000a0', 5)
    strokePath(pen, outlineOf(shape, 1.8), WHITE, 3)
  },
  dashes: (pen: Pen, shape: CellShape): void => {
    fillPath(pen, outlineOf(shape, 4), '#ffffff38')
    pen.setLineDash([5, 5.2])
    strokePath(pen, outlineOf(shape, 4), '#00000090', 4)
    strokePath(pen, outlineOf(shape, 4), WHITE, 2.2)
  },
  hatch: paintStripes,
  lattice: (pen: Pen, shape: CellShape): void => {
    paintStripes(pen, shape)
    pen.scale(-1, 1)
    paintStripes(pen, shape)
  },
  burst: (pen: Pen): void => {
    for (let ray = 0; ray < 8; ray++) {
      pen.rotate(Math.PI / 4)
      fillPath(pen, ray % 2 ? 'M10-2.5 24 0 10 2.5z' : 'M10-3.5 32 0 10 3.5z', WHITE)
    }
  },
  dot: (pen: Pen): void => fillPath(pen, circlePath(0, 0, 6), WHITE),
  arrow: (pen: Pen): void => {
    const arrow = 'M-14 0H14M8-4.5 14 0 8 4.5'
    strokePath(pen, arrow, '#000000', 4.5)
    strokePath(pen, arrow, WHITE, 2.2)
  },
}

export type MarkName = keyof typeof MARKS

/** Paints each picture the first time that it is asked for. Baked edges look smooth without the cost of antialiasing. */
export class Textures {
  private readonly baked: Map<string, Texture> = new Map()

  tile(shape: CellShape, terrain: string, height: number, variant: number): Texture {
    return this.bake(`tile ${shape} ${height} ${variant} ${terrain}`, () => paintTile(shape, terrain, height, variant))
  }

  patch(shape: CellShape, patch: PatchSpec): Texture {
    return this.bake(`patch ${shape} ${patch.mult} ${patch.turns > 0}`, () => paintPatch(shape, patch))
  }

  feature(name: FeatureName): Texture {
    return this.bake(`feature ${name}`, () => paintFeature(name))
  }

  mark(shape: CellShape, name: MarkName): Texture {
    return this.bake(`mark ${shape} ${name}`, () => painting(TILE_SIZE, TILE_SIZE, (pen) => MARKS[name](pen, shape)))
  }

  token(look: Look): Texture {
    return this.bake(`token ${Object.values(look).join()}`, () => paintToken(look))
  }

  badge(icon: IconName, colour: string): Texture {
    const paint = (pen: Pen): void => {
      fillPath(pen, circlePath(0, 0, 9.5), INK)
      paintBadge(pen, icon, 0, 0, 8.3, [colour, INK])
    }
    return this.bake(`badge ${icon} ${colour}`, () => painting(20, 20, paint))
  }

  words(text: string, size: number, colour: string): Texture {
    const label = text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text
    return this.bake(`words ${size} ${colour} ${label}`, () => paintWords(label, size, colour))
  }

  /** A white line, half as thick as its texture: the clear margins keep slanted edges smooth. */
  line(): Texture {
    return this.bake('line', () => painting(4, 12, (pen) => fillPath(pen, 'M-2-3h4v6h-4z', WHITE)))
  }

  /** A white band with soft long edges, to stretch into bars. */
  band(): Texture {
    return this.bake('band', () => painting(4, 6, (pen) => fillPath(pen, 'M-2-2.6h4v5.2h-4z', WHITE)))
  }

  private bake(key: string, paint: () => HTMLCanvasElement): Texture {
    let texture = this.baked.get(key)
    if (!texture) {
      texture = new Texture({ source: new CanvasSource({ resource: paint(), autoGenerateMipmaps: true }) })
      this.baked.set(key, texture)
    }
    return texture
  }
}
