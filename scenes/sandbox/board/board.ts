import { Container, type Renderer } from 'pixi.js'
import type { Coordinates, Scenario } from '../../../src/index.ts'
import { sameKeys } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'
import type { Tableau } from '../state/tableau.ts'
import { Camera } from './camera.ts'
import { drawEffects } from './draw-effects.ts'
import { drawFog } from './draw-fog.ts'
import { drawGround } from './draw-ground.ts'
import { drawMarks } from './draw-marks.ts'
import { drawUnits, standingPieces } from './draw-units.ts'
import type { Easel } from './easel.ts'
import { type CellBlock, Geometry, isInside, type Point } from './geometry.ts'
import { drawOverUnits, drawUnderUnits, type Overlay } from './overlay.ts'
import { Overview } from './overview.ts'
import { SpriteLayer } from './sprite-layer.ts'
import { Textures } from './textures.ts'

/** With more cells than this on the screen, the overview stands in for their art. */
const MOST_CELLS = { few: 3000, crowd: 1200 }
const LABEL = 'Board. The arrow keys move the cursor and Enter clicks.'

type LayerName = 'ground' | 'fog' | 'marks' | 'units' | 'effects'

/** The map and its units. It draws only what is on the screen, and only when asked to. */
export class Board {
  readonly host: HTMLElement = document.createElement('div')
  readonly camera: Camera
  geometry: Geometry
  private readonly renderer: Renderer
  private readonly sandbox: Sandbox
  private readonly stage: Container = new Container()
  private readonly textures: Textures = new Textures()
  private readonly layers: Readonly<Record<LayerName, SpriteLayer>> = {
    ground: new SpriteLayer(),
    fog: new SpriteLayer(),
    marks: new SpriteLayer(),
    units: new SpriteLayer(),
    effects: new SpriteLayer(),
  }
  private readonly overlays: (() => Overlay | null)[] = []
  private overview: Overview | null = null
  /** What the camera was fitted to, what the ground shows, and which cells of it. */
  private outline: string = ''
  private mapped: { readonly scenario: Scenario; readonly look: string } | null = null
  private ground: { readonly tableau: Tableau; readonly edition: number } | null = null
  private groundCells: string = ''
  private fogged: readonly unknown[] = []
  /** Null while the overview is shown. */
  private detailed: CellBlock | null = null

  constructor(renderer: Renderer, sandbox: Sandbox) {
    Object.assign(this.host, { className: 'board', tabIndex: 0, role: 'application', ariaLabel: LABEL })
    this.host.append(renderer.canvas)
    this.renderer = renderer
    this.sandbox = sandbox
    this.geometry = new Geometry(sandbox.scenario.map)
    this.camera = new Camera(renderer, () => sandbox.redraw())
    this.camera.viewport.addChild(...Object.values(this.layers).map((layer) => layer.container))
    this.stage.addChild(this.camera.viewport)
    renderer.canvas.addEventListener('webglcontextrestored', () => sandbox.redraw())
    new ResizeObserver(() => this.resize()).observe(this.host)
  }

  /** It is asked at each drawing, and answers null while it has nothing to show. */
  addOverlay(overlay: () => Overlay | null): void {
    this.overlays.push(overlay)
  }

  /** Whether a cell is on the screen, and large enough to be worth animating. */
  shows(at: Coordinates): boolean {
    return this.detailed !== null && isInside(this.detailed, at)
  }

  /** A cell's centre, in pixels from the board's corner. */
  pointOf(at: Coordinates): Point {
    return this.camera.toScreen(this.geometry.centre(at))
  }

  pagePointOf(at: Coordinates): Point {
    const { left, top } = this.host.getBoundingClientRect()
    const { x, y } = this.pointOf(at)
    return { x: x + left, y: y + top }
  }

  cellUnder({ x, y }: Point): Coordinates | null {
    const { left, top } = this.host.getBoundingClientRect()
    return this.geometry.cellAt(this.camera.toWorld({ x: x - left, y: y - top }))
  }

  draw(): void {
    const { sandbox, camera } = this
    this.followMap()
    this.followGround()
    const corner = { x: this.renderer.screen.width, y: this.renderer.screen.height }
    const visible = this.geometry.cellsBetween(camera.toWorld({ x: 0, y: 0 }), camera.toWorld(corner))
    const cells = (visible.right - visible.left + 1) * (visible.bottom - visible.top + 1)
    this.detailed = cells <= MOST_CELLS[sandbox.match.tableau.isCrowd ? 'crowd' : 'few'] ? visible : null
    const tools = {
      textures: this.textures,
      geometry: this.geometry,
      visible,
      isDetailed: this.detailed !== null,
      scale: camera.scale,
    }
    const paint = (name: LayerName, draw: (easel: Easel) => void): void => {
      const layer = this.layers[name]
      layer.redraw(() => draw({ ...tools, layer }))
    }
    const standing = this.detailed ? standingPieces(tools, sandbox) : []
    const groundCells = JSON.stringify(this.detailed)
    if (groundCells !== this.groundCells)
      paint(
        'ground',
        (easel) => this.detailed && drawGround(easel, sandbox.match.battle, sandbox.match.tableau.known.scenario),
      )
    this.groundCells = groundCells
    // The view is ahead of an action that is being shown, so the fog waits for the tableau.
    const { match } = sandbox
    const fogged = [match.tableau, match.viewer, match.tableau.edition, groundCells]
    if (!sameKeys(fogged, this.fogged)) paint('fog', (easel) => drawFog(easel, match))
    this.fogged = fogged
    this.drawOverview()
    const overlays = this.overlays.flatMap((overlay) => overlay() ?? [])
    paint('marks', (easel) => {
      drawMarks(easel, sandbox, standing)
      for (const overlay of overlays) drawUnderUnits(easel, overlay)
    })
    paint('units', (easel) => drawUnits(easel, sandbox, standing))
    paint('effects', (easel) => {
      drawEffects(easel, sandbox)
      for (const overlay of overlays) drawOverUnits(easel, overlay)
    })
    this.renderer.render(this.stage)
    // Where the first cell is and how far apart cells are, for whatever drives the page from outside.
    const marks: Coordinates[] = [
      [0, 0],
      [1, 0],
      [0, 1],
      [2, 2],
    ]
    this.host.dataset.cells = JSON.stringify(marks.map((at) => this.pointOf(at)))
  }

  private drawOverview(): void {
    if (!this.detailed && !this.overview) {
      this.overview = new Overview(this.geometry, this.sandbox.match.battle)
      this.camera.viewport.addChildAt(this.overview.container, 0)
    }
    if (!this.overview) return
    this.overview.container.visible = !this.detailed
    if (!this.detailed) this.overview.draw(this.sandbox.match.tableau)
  }

  /** Brings the geometry and the camera up to date with the scenario. */
  followMap(): void {
    const { scenario } = this.sandbox.match.battle
    if (scenario === this.mapped?.scenario) return
    const { map, terrain, events } = scenario
    const look = JSON.stringify([map, terrain, events])
    if (look !== this.mapped?.look) this.forgetGround()
    this.mapped = { scenario, look }
    const outline = [this.sandbox.document.key, map.grid, map.layout, map.width, map.height].join()
    if (outline === this.outline) return
    this.outline = outline
    this.geometry = new Geometry(map)
    this.camera.setWorld(this.geometry.size)
  }

  /** Events and keys change it in the course of a battle. */
  private followGround(): void {
    const { tableau } = this.sandbox.match
    const { ground } = this
    const isSame =
      ground?.tableau === tableau
        ? ground.edition === tableau.groundEdition
        : !ground?.edition && !tableau.groundEdition
    if (!isSame) this.forgetGround()
    this.ground = { tableau, edition: tableau.groundEdition }
  }

  private forgetGround(): void {
    this.groundCells = ''
    this.overview?.destroy()
    this.overview = null
  }

  private resize(): void {
    const [width, height] = [Math.max(1, this.host.clientWidth), Math.max(1, this.host.clientHeight)]
    this.renderer.resize(width, height)
    this.camera.resize(width, height)
    // A resized canvas is blank until it is drawn.
    this.draw()
  }
}
