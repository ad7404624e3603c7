import { type Renderer, Ticker } from 'pixi.js'
import { Viewport } from 'pixi-viewport'
import type { Point } from './geometry.ts'

interface Subject {
  readonly centre: Point
  readonly size: Point
}

const CLOSEST = 3
const CLOSEST_FIT = 1.7
/** Room around a fitted map, in pixels. */
const MARGIN = 6

/** Pan and zoom. Until the user moves it, it keeps its subject fitted to the screen. */
export class Camera {
  readonly viewport: Viewport
  private subject: Subject | null = null
  private before: { readonly subject: Subject | null; readonly centre: Point; readonly scale: number } | null = null
  private world: Point = { x: 1, y: 1 }
  private readonly onMove: () => void

  constructor(renderer: Renderer, onMove: () => void) {
    this.onMove = onMove
    // Nothing here eases, so its ticker is never started and an idle page does no work.
    this.viewport = new Viewport({ events: renderer.events, ticker: new Ticker(), passiveWheel: false, threshold: 6 })
    this.viewport.interactiveChildren = false
    // Its ticker would keep this in step with the screen; a drag may start anywhere.
    this.viewport.hitArea = { contains: (): boolean => true }
    this.viewport.drag({ wheel: false }).pinch().wheel()
    this.viewport.on('moved', () => this.moveFreely())
  }

  get scale(): number {
    return this.viewport.scale.x
  }

  /** While a tool paints with the left button, the others pan; while it paints with one finger, two do. */
  panWithLeftButton(allowed: boolean): void {
    this.viewport.drag({ wheel: false, mouseButtons: allowed ? 'all' : 'middle-right', disableOneFingerDrag: !allowed })
  }

  resize(width: number, height: number): void {
    const { x, y } = this.viewport.center
    this.viewport.resize(width, height)
    this.viewport.moveCenter(x, y)
    this.frame()
  }

  setWorld(size: Point): void {
    this.world = size
    this.before = null
    this.fit()
  }

  fit(): void {
    this.subject = { centre: { x: this.world.x / 2, y: this.world.y / 2 }, size: this.world }
    this.frame()
  }

  /** Frames a part of the map until `backOut`. Meanwhile it does nothing more, so the user is free to move. */
  closeIn(centre: Point, size: Point): void {
    if (this.before) return
    this.before = { subject: this.subject, centre: this.viewport.center, scale: this.scale }
    this.subject = { centre, size }
    this.frame()
  }

  backOut(): void {
    const { before } = this
    if (!before) return
    this.before = null
    this.subject = before.subject
    this.viewport.setZoom(before.scale).moveCenter(before.centre)
    this.frame()
  }

  zoomBy(factor: number): void {
    this.viewport.setZoom(this.scale * factor, true)
    this.moveFreely()
  }

  /** Pans to a point that is off the screen or at its edge. */
  reveal(point: Point): void {
    const { x, y } = this.toScreen(point)
    const { screenWidth, screenHeight } = this.viewport
    if (x > MARGIN && x < screenWidth - MARGIN && y > MARGIN && y < screenHeight - MARGIN) return
    this.viewport.moveCenter(point.x, point.y)
    this.moveFreely()
  }

  toScreen(point: Point): Point {
    return { x: point.x * this.scale + this.viewport.x, y: point.y * this.scale + this.viewport.y }
  }

  toWorld(point: Point): Point {
    return { x: (point.x - this.viewport.x) / this.scale, y: (point.y - this.viewport.y) / this.scale }
  }

  /** The map can't be pushed wholly off the screen. */
  private moveFreely(): void {
    this.subject = null
    const { x, y } = this.viewport.center
    this.viewport.moveCenter(Math.max(0, Math.min(this.world.x, x)), Math.max(0, Math.min(this.world.y, y)))
    this.onMove()
  }

  private scaleToFit(size: Point): number {
    const width = this.viewport.screenWidth - 2 * MARGIN
    const height = this.viewport.screenHeight - 2 * MARGIN
    return Math.min(CLOSEST_FIT, Math.max(width, 50) / size.x, Math.max(height, 50) / size.y)
  }

  private frame(): void {
    this.viewport.clampZoom({ minScale: Math.min(0.5, this.scaleToFit(this.world) / 2), maxScale: CLOSEST })
    if (this.subject) {
      const { centre, size } = this.subject
      this.viewport.setZoom(this.scaleToFit(size))
      this.viewport.moveCenter(centre.x, centre.y)
    }
    this.onMove()
  }
}
