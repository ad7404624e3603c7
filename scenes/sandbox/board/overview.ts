import { CanvasSource, Color, Container, Sprite, Texture } from 'pixi.js'
import type { Battle, Coordinates, TeamName } from '../../../src/index.ts'
import { blankCanvas, type Pen } from '../art/canvas.ts'
import { groundOf } from '../art/palette.ts'
import type { Tableau } from '../state/tableau.ts'
import type { Geometry, Point } from './geometry.ts'

const WIDEST = 768
/** Too small for shapes, so the teams differ in lightness too. */
const SPECKS: Readonly<Record<TeamName, readonly number[]>> = {
  player: [11, 47, 138],
  ally: [255, 255, 255],
  enemy: [240, 74, 50],
}

const colours = new Map<string, readonly number[]>()

function colourOf(terrain: string): readonly number[] {
  const colour = colours.get(terrain) ?? new Color(groundOf(terrain).fill).toUint8RgbArray<number[]>([])
  colours.set(terrain, colour)
  return colour
}

/** The whole map as one picture with a speck for each unit: what is drawn when cells are too small for their art. */
export class Overview {
  readonly container: Container = new Container()
  private readonly geometry: Geometry
  private readonly pixels: number
  private readonly ground: ImageData
  private readonly frame: ImageData
  private readonly picture: Pen
  private readonly source: CanvasSource
  private drawn: { readonly tableau: Tableau; readonly changes: number } | null = null

  constructor(geometry: Geometry, battle: Battle) {
    const { width, height } = battle.scenario.map
    this.geometry = geometry
    this.pixels = 2 * Math.max(1, Math.min(3, Math.floor(WIDEST / 2 / Math.max(width, height))))
    const across = (geometry.size.x / geometry.step.x) * this.pixels
    const down = (geometry.size.y / geometry.step.y) * this.pixels
    this.picture = blankCanvas(across, down)
    this.ground = this.picture.createImageData(this.picture.canvas.width, this.picture.canvas.height)
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        this.fill(this.ground, [x, y], this.pixels, colourOf(battle.cell([x, y])?.terrain ?? 'void'))
    }
    this.frame = this.picture.createImageData(this.ground)
    this.source = new CanvasSource({ resource: this.picture.canvas })
    const texture = new Texture({ source: this.source })
    this.container.addChild(new Sprite({ texture, width: geometry.size.x, height: geometry.size.y }))
  }

  draw(tableau: Tableau): void {
    if (this.drawn?.tableau === tableau && this.drawn.changes === tableau.changes) return
    this.drawn = { tableau, changes: tableau.changes }
    this.frame.data.set(this.ground.data)
    const side = this.pixels > 2 ? this.pixels - 1 : this.pixels
    for (const { alive, at, team } of tableau.pieces.values())
      if (alive && at) this.fill(this.frame, at, side, SPECKS[team])
    this.picture.putImageData(this.frame, 0, 0)
    this.source.update()
  }

  destroy(): void {
    this.container.destroy({ children: true, texture: true, textureSource: true })
  }

  private cornerOf(at: Coordinates): Point {
    const { x, y } = this.geometry.centre(at)
    const { step } = this.geometry
    return { x: Math.round((x / step.x - 0.5) * this.pixels), y: Math.round((y / step.y - 0.5) * this.pixels) }
  }

  /** Straight into the pixels: a `fillRect` for each cell, or each of a crowd, takes longer than a frame. */
  private fill({ data, width }: ImageData, at: Coordinates, side: number, colour: readonly number[]): void {
    const { x, y } = this.cornerOf(at)
    for (let row = y; row < y + side; row++) {
      for (let index = 4 * (row * width + x), end = index + 4 * side; index < end; index += 4) {
        data[index] = colour[0]
        data[index + 1] = colour[1]
        data[index + 2] = colour[2]
        data[index + 3] = 255
      }
    }
  }
}
