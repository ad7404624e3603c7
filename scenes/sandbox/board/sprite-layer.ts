import { Color, Container, Sprite, type Texture } from 'pixi.js'
import { DETAIL } from '../art/canvas.ts'
import type { Point } from './geometry.ts'

export interface Styling {
  readonly tint?: string
  readonly alpha?: number
  readonly scale?: number
  readonly rotation?: number
  /** In board units, in place of the texture's own. */
  readonly width?: number
  readonly height?: number
}

const colours = new Map<string, number>()

/** Pixi would parse the text again for every sprite. */
function numberOf(colour: string): number {
  const known = colours.get(colour) ?? new Color(colour).toNumber()
  colours.set(colour, known)
  return known
}

/** A layer that is drawn afresh each time, out of sprites that it keeps. */
export class SpriteLayer {
  readonly container: Container<Sprite> = new Container<Sprite>({ isRenderGroup: true })
  private used: number = 0

  redraw(draw: () => void): void {
    this.used = 0
    draw()
    const sprites = this.container.children
    for (let index = this.used; index < sprites.length; index++) sprites[index].visible = false
  }

  put(texture: Texture, at: Point, styling: Styling = {}): void {
    const sprite = this.container.children[this.used++] ?? this.container.addChild(new Sprite({ anchor: 0.5 }))
    const scale = (styling.scale ?? 1) / DETAIL
    sprite.visible = true
    sprite.texture = texture
    sprite.position.set(at.x, at.y)
    sprite.scale.set(
      styling.width === undefined ? scale : styling.width / texture.width,
      styling.height === undefined ? scale : styling.height / texture.height,
    )
    sprite.tint = styling.tint === undefined ? 0xffffff : numberOf(styling.tint)
    sprite.alpha = styling.alpha ?? 1
    sprite.rotation = styling.rotation ?? 0
  }

  line(texture: Texture, from: Point, to: Point, styling: Styling): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y]
    const middle = { x: from.x + dx / 2, y: from.y + dy / 2 }
    this.put(texture, middle, { ...styling, width: Math.hypot(dx, dy), rotation: Math.atan2(dy, dx) })
  }
}
