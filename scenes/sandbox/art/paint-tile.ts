import type { MapSpec, PatchSpec } from '../../../src/index.ts'
import { fillPath, inBox, type Pen, paintCaption, painting, strokePath } from './canvas.ts'
import { ICONS } from './icons.ts'
import { drawnAs, type Ground, groundOf, PAPER } from './palette.ts'

export type CellShape = 'pointy' | 'flat' | 'square'

/** From a hexagon's centre to a corner, in board units. */
export const HEX_RADIUS = 32
export const SQUARE_SIDE = 58
export const TILE_SIZE = 66
export const TILE_VARIANTS = 4

export function shapeOf(map: Pick<MapSpec, 'grid' | 'layout'>): CellShape {
  if (map.grid === 'square') return 'square'
  return map.layout.endsWith('r') ? 'pointy' : 'flat'
}

/** A cell's outline around the origin, drawn `inset` inside its true edge. */
export function outlineOf(shape: CellShape, inset: number): string {
  const half = SQUARE_SIDE / 2 - inset
  if (shape === 'square') return `M${-half} ${-half}H${half}V${half}H${-half}z`
  const radius = HEX_RADIUS - inset / Math.cos(Math.PI / 6)
  const corners = [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = (Math.PI / 3) * corner + (shape === 'pointy' ? Math.PI / 6 : 0)
    return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`
  })
  return `M${corners.join('L')}z`
}

function paintTree(pen: Pen, x: number, y: number, colour: string): void {
  strokePath(pen, `M${x} ${y}v9`, '#5b4a36', 2.2)
  fillPath(pen, `M${x} ${y - 12}l6 9h-3l5.5 8.5h-17l5.5-8.5h-3z`, colour)
  fillPath(pen, `M${x} ${y - 12}l6 9h-3l5.5 8.5H${x}z`, '#00000024')
}

const TUFTS = ['M-13 9l-1-4M-10 9l1-5M9-8l-1-4M12-8l2-4', 'M6 13l-1-4M9 13l1-5', '', 'M-8-7l-2-4M-5-7l1-5']
const WAVE = 'q3-4 6 0t6 0t6 0'
const BRICKS = 'M-33-15h66M-33 0h66M-33 15h66M0-33v18M-15-15V0M15-15V0M0 0v15M-15 15v18M15 15v18'
const SANDBAGS = 'M-20 13h6M-2 13h4M14 13h6M-13 0h7M7 0h7M-4-13h8'

type Marking = (pen: Pen, ground: Ground, variant: number) => void

function paintMountain(pen: Pen, { mark }: Ground): void {
  fillPath(pen, 'M1 11 11-7l11 18z', '#857a6d')
  fillPath(pen, 'M-21 11-5-18l17 29z', mark)
  fillPath(pen, 'M-5-18l6 10.5-4-2-3 3.5-2-3.5-3 2z', PAPER)
}

function paintWaves(pen: Pen, { mark }: Ground, variant: number): void {
  strokePath(pen, `M${variant - 16}-6${WAVE}M${-2 - variant} 9${WAVE}`, mark, 1.6)
}

export function paintHouse(pen: Pen, x: number, y: number, roof: string): void {
  fillPath(pen, `M${x - 7} ${y}h14v10h-5v-6h-4v6h-5z`, PAPER)
  fillPath(pen, `M${x - 10} ${y}l10-10 10 10z`, roof)
}

const MARKINGS: ReadonlyMap<string, Marking> = new Map<string, Marking>([
  ['plains', (pen, { mark }, variant) => strokePath(pen, TUFTS[variant], mark, 1.4)],
  [
    'forest',
    (pen, { mark }, variant) => {
      paintTree(pen, variant - 2, -9, mark)
      paintTree(pen, -12, 6 + variant, mark)
      paintTree(pen, 11, 8 - variant, mark)
    },
  ],
  ['mountain', paintMountain],
  ['peak', paintMountain],
  ['fortress', (pen, { mark }) => fillPath(pen, 'M-15 12V-15h6v5h6v-5h6v5h6v-5h6V12H5V4a5 5 0 0 0-10 0v8z', mark)],
  [
    'swamp',
    (pen, { mark }) => {
      strokePath(pen, 'M-18 9h13M3 15h11M5-6h12', '#b4c7b4', 2)
      strokePath(pen, 'M-12 7v-14M-8 7l2-10M-16 7l-1-7M9 13V3M12 13l2-7M10-8v-8', mark, 1.8)
    },
  ],
  ['sand', (pen, { mark }) => strokePath(pen, 'M-17-2q8-9 17-2M-2 12q9-9 18-2M9-10h.1M-11 11h.1M14-4h.1', mark, 1.8)],
  [
    'snow',
    (pen, { mark }) => {
      inBox(pen, -8, -7, 14, () => strokePath(pen, ICONS.frozen, mark, 2.4))
      inBox(pen, 9, 9, 11, () => strokePath(pen, ICONS.frozen, mark, 2.8))
    },
  ],
  ['water', paintWaves],
  ['shallows', paintWaves],
  [
    'bridge',
    (pen, { mark }) => {
      fillPath(pen, 'M-33-15h66v30h-66z', mark)
      strokePath(pen, 'M-21-15v30M-14-15v30M-7-15v30M0-15v30M7-15v30M14-15v30M21-15v30', '#966f42', 1)
      strokePath(pen, 'M-33-15h66M-33 15h66', '#6e4f2c', 3)
    },
  ],
  ['hills', (pen, { mark }) => fillPath(pen, 'M-20 2q11-24 22 0zM-4 14q12-25 24 0z', mark)],
  [
    'village',
    (pen, { mark }) => {
      paintHouse(pen, -8, -6, mark)
      paintHouse(pen, 9, 6, mark)
    },
  ],
  [
    'city',
    (pen, { mark }) => {
      fillPath(pen, 'M-17 15V-5h9v20zM-6 15v-32h13v32zM9 15V0h9v15z', mark)
      strokePath(pen, 'M-2-11h5M-2-5h5M-2 1h5M-14 1h3M-14 7h3M12 6h3', PAPER, 1.6)
    },
  ],
  ['road', (pen, { mark }, variant) => strokePath(pen, `M${variant - 14}-9h5M7 ${variant - 3}h6M-7 12h4`, mark, 2)],
  ['lava', (pen, { mark }) => strokePath(pen, 'M-20-4l10 3 6-9 11 3 8-6M-10-1l4 11 12-2 10 7M6 8l1-15', mark, 2.2)],
  ['wall', (pen, { mark }) => strokePath(pen, BRICKS, mark, 1.8)],
  [
    'door',
    (pen, { mark }) => {
      fillPath(pen, 'M-17 24V-6a17 17 0 0 1 34 0v30z', mark)
      strokePath(pen, 'M-17 24V-6a17 17 0 0 1 34 0v30zM-6-22v46M6-22v46M-17 14h34M-17-6h34', '#4d3720', 2)
    },
  ],
  [
    'window',
    (pen, { mark }) => {
      fillPath(pen, 'M-17-17h34v34h-34z', mark)
      strokePath(pen, 'M-17-17h34v34h-34zM0-17v34M-17 0h34', PAPER, 2.4)
    },
  ],
  [
    'crate',
    (pen, { mark }) => {
      fillPath(pen, 'M-17-17h34v34h-34z', mark)
      strokePath(pen, 'M-17-17h34v34h-34zl34 34M17-17l-34 34', '#6e4f2c', 2.2)
    },
  ],
  [
    'sandbags',
    (pen, { mark }) => {
      strokePath(pen, SANDBAGS, '#5f5233', 14)
      strokePath(pen, SANDBAGS, mark, 10.5)
    },
  ],
  [
    'brush',
    (pen, { mark }, variant) => {
      for (const [x, y] of [
        [variant - 2, -10],
        [-12, 8],
        [11, 9 - variant],
      ])
        fillPath(pen, `M${x - 11} ${y + 6}a6 6 0 0 1 3-10a8 8 0 0 1 16 0a6 6 0 0 1 3 10z`, mark)
    },
  ],
  ['floor', (pen, { mark }) => strokePath(pen, 'M-33 0h66M-9-33V0M9 0v33', mark, 1.2)],
  ['roof', (pen, { mark }) => strokePath(pen, 'M-33-18h66M-33-6h66M-33 6h66', mark, 1.6)],
  ['void', (pen, { mark }) => strokePath(pen, 'M-33 4 4-33M-33 33l66-66M-4 33 33-4', mark, 2)],
])

/** Raised ground gets a lit rim, a cliff below, and one pip for each level. */
function paintHeight(pen: Pen, shape: CellShape, height: number): void {
  const levels = Math.min(Math.abs(height), 4)
  const outline = outlineOf(shape, 0.6)
  pen.save()
  pen.translate(0, (height > 0 ? -1 : 1) * (2 + 2 * levels))
  fillPath(pen, `M-50-50H50V50H-50z${outline}`, '#2a211c70')
  strokePath(pen, outline, '#ffffff80', 2.4)
  pen.restore()
  const tip = height > 0 ? -5 : 5
  for (let level = 0; level < levels; level++) {
    fillPath(pen, `M${(level - levels / 2) * 7 + 0.5} ${17.5 - tip / 2}h6l-3 ${tip}z`, '#3b322b')
  }
}

export function paintTile(shape: CellShape, terrain: string, height: number, variant: number): HTMLCanvasElement {
  const ground = groundOf(terrain)
  return painting(TILE_SIZE, TILE_SIZE, (pen) => {
    fillPath(pen, outlineOf(shape, -0.6), ground.fill)
    pen.clip(new Path2D(outlineOf(shape, -0.6)))
    fillPath(pen, outlineOf(shape, 0), ['#ffffff00', '#ffffff0c', '#00000006', '#ffffff06'][variant])
    const marking = MARKINGS.get(drawnAs(terrain))
    if (marking) marking(pen, ground, variant)
    else paintCaption(pen, [...terrain].slice(0, 10).join(''), 0, 13, ground.mark)
    if (height !== 0) paintHeight(pen, shape, height)
    strokePath(pen, outlineOf(shape, 0), '#1418212b', 1.4)
  })
}

/** A patch that leaves a sticky has a solid rim; one that only changes the step has a dashed rim. */
export function paintPatch(shape: CellShape, { mult, turns }: Omit<PatchSpec, 'at'>): HTMLCanvasElement {
  const [wash, line] = mult > 1 ? ['#ffe9a8d0', '#a86a00'] : ['#d9c8f5d0', '#6440a8']
  return painting(TILE_SIZE, TILE_SIZE, (pen) => {
    fillPath(pen, outlineOf(shape, 4), wash)
    if (turns === 0) pen.setLineDash([4, 5])
    strokePath(pen, outlineOf(shape, 4), line, 1.8)
    pen.setLineDash([])
    inBox(pen, 0, -7, 20, () => strokePath(pen, ICONS[mult > 1 ? 'haste' : 'slow'], line, 3))
    paintCaption(pen, `×${mult}`, 10, 12, line)
  })
}
