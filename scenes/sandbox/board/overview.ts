import { CanvasSource, Container, Sprite, Texture } from 'pixi.js'
import type { Battle, Coordinates, TeamName } from '../../../src/index.ts'
import { blankCanvas, type Pen } from '../art/canvas.ts'
import { groundOf } from '../art/palette.ts'
import type { Tableau } from '../state/tableau.ts'
import type { Geometry } from './geometry.ts'

const WIDEST = 768
/** Too small for shapes, so the teams differ in lightness too. */
const SPECKS: Readonly<Record<TeamName, string>> = { player: '#0b2f8a', ally: '#ffffff', enemy: '#f04a32' }

/** The whole map as one picture with a speck for each unit: what is drawn when cells are too small for their art. */
export class Overview {
  readonly container: Container = new Container()
  private readonly geometry: Geometry
  private readonly pixels: number
  private readonly ground: Pen
  private readonly picture: Pen
  private readonly source: CanvasSource
  private drawn: { readonly tableau: Tableau; readonly changes: number } | null = null

  constructor(geometry: Geometry, battle: Battle) {
    const { width, height } = battle.scenario.map
    this.geometry = geometry
    this.pixels = 2 * Math.max(1, Math.min(3, Math.floor(WIDEST / 2 / Math.max(width, height))))
    const across = (geometry.size.x / geometry.step.x) * this.pixels
    const down = (geometry.size.y / geometry.step.y) * this.pixels
    this.ground = blankCanvas(across, down)
    this.picture = blankCanvas(across, down)
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        this.paint(this.ground, [x, y], groundOf(battle.cell([x, y])?.terrain ?? 'void').fill)
    }
    this.source = new CanvasSource({ resource: this.picture.canvas })
    const texture = new Texture({ source: this.source })
    this.container.addChild(new Sprite({ texture, width: geometry.size.x, height: geometry.size.y }))
  }

  draw(tableau: Tableau): void {
    if (this.drawn?.tableau === tableau && this.drawn.changes === tableau.changes) return
    this.drawn = { tableau, changes: tableau.changes }
    this.picture.drawImage(this.ground.canvas, 0, 0)
    for (const piece of tableau.pieces.values()) {
      if (piece.alive && piece.at) this.paint(this.picture, piece.at, SPECKS[piece.team], this.pixels > 2 ? 1 : 0)
    }
    this.source.update()
  }

  destroy(): void {
    this.container.destroy({ children: true, texture: true, textureSource: true })
  }

  private paint(pen: Pen, at: Coordinates, colour: string, gap: number = 0): void {
    const { x, y } = this.geometry.centre(at)
    const { step } = this.geometry
    pen.fillStyle = colour
    pen.fillRect(
      Math.round((x / step.x - 0.5) * this.pixels),
      Math.round((y / step.y - 0.5) * this.pixels),
      this.pixels - gap,
      this.pixels - gap,
    )
  }
}
