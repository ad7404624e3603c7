import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseScenario } from '../../src/index.ts'
import { sees } from '../../systems/queries/line-of-sight.ts'
import { cellAt } from '../../systems/rules/grid.ts'
import { coverOnLine } from '../../systems/rules/sight-line.ts'
import { createWorld } from '../../systems/setup/create-world.ts'

type Cell = readonly [number, number]
const SHAPES = ['square', 'odd-r', 'even-r', 'odd-q', 'even-q']
const KINDS: Record<string, { blocksSight: boolean; heightLevel: number; cover: number }> = {
  '.': { blocksSight: false, heightLevel: 0, cover: 0 },
  h: { blocksSight: false, heightLevel: 1, cover: 1 },
  w: { blocksSight: true, heightLevel: 0, cover: 2 },
  T: { blocksSight: true, heightLevel: 1, cover: 3 },
}

function field(shape: string, rows: string[]) {
  const grid = shape === 'square' ? { grid: 'square' } : { layout: shape }
  const legend = Object.fromEntries(Object.keys(KINDS).map((key) => [key, `kind${key}`]))
  const terrain = Object.fromEntries(Object.keys(KINDS).map((key) => [`kind${key}`, KINDS[key]]))
  const units = [{ id: 'a', team: 'player', at: [0, 0] }]
  const scenario = { sight: { lineOfSight: true }, map: { ...grid, rows, legend }, terrain, units, victory: [] }
  const world = createWorld(parseScenario(scenario), '1')
  const cell = ([x, y]: Cell) => cellAt(world.board, x, y)
  return (a: Cell, b: Cell) => [
    sees(world, cell(a), cell(b)),
    coverOnLine(world.board, world.rules.terrain, cell(a), cell(b)),
  ]
}

const cellsOf = (width: number, height: number, from = 0): Cell[] =>
  Array.from({ length: width * height }, (_, at) => [(at % width) + from, Math.floor(at / width) + from])

const maps = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 })).chain(([width, height]) =>
  fc.array(fc.string({ unit: fc.constantFrom(...'......hwwT'), minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  }),
)

function table(shape: string, rows: string[], ask: (a: Cell, b: Cell) => unknown = field(shape, rows)) {
  const cells = cellsOf(rows[0].length, rows.length)
  return cells.flatMap((a) => cells.map((b) => `${a}>${b}:${ask(a, b)}`)).join(' ')
}

/** A cell's centre in the plane, where neighbours are 1 apart. */
function centre(shape: string, [x, y]: Cell): Cell {
  const shift = (line: number) => (line & 1) * (shape.startsWith('odd') ? 0.5 : -0.5)
  if (shape === 'square') return [x, y]
  return shape.endsWith('r') ? [x + shift(y), y * Math.sqrt(0.75)] : [x * Math.sqrt(0.75), y + shift(x)]
}

/** The cells between two, by plane geometry. Each entry has one cell, or the two that the line runs between. */
function between(shape: string, a: Cell, b: Cell): Cell[][] {
  const [[ax, ay], [bx, by]] = [centre(shape, a), centre(shape, b)]
  if (shape === 'square') {
    const [sx, sy, dx, dy] = [Math.sign(bx - ax), Math.sign(by - ay), Math.abs(bx - ax), Math.abs(by - ay)]
    const crossings = (count: number) => Array.from({ length: count }, (_, at) => (at + 0.5) / count)
    let [x, y] = a
    const times = [...new Set([...crossings(dx), ...crossings(dy)])].sort()
    const cut = times.flatMap((time): Cell[][] => {
      const [across, down] = [crossings(dx).includes(time), crossings(dy).includes(time)]
      const corner: Cell[] = [
        [x + sx, y],
        [x, y + sy],
      ]
      if (across) x += sx
      if (down) y += sy
      return across && down ? [corner, [[x, y]]] : [[[x, y]]]
    })
    return cut.slice(0, -1)
  }
  const along = [0, 1, 2].map((turn) => (turn / 3 + (shape.endsWith('r') ? 0.5 : 0)) * Math.PI)
  const lanes = along.map((angle) => Math.abs((bx - ax) * Math.cos(angle) + (by - ay) * Math.sin(angle)))
  const steps = Math.round(Math.max(...lanes) / Math.sqrt(0.75))
  return Array.from({ length: Math.max(0, steps - 1) }, (_, at) => {
    const [x, y] = [ax + ((bx - ax) * (at + 1)) / steps, ay + ((by - ay) * (at + 1)) / steps]
    const gaps = NEARBY.map((cell) => centre(shape, cell)).map(([cx, cy]) => Math.hypot(cx - x, cy - y))
    const least = Math.min(...gaps)
    return NEARBY.filter((_, index) => gaps[index] < least + 1e-9)
  })
}
const NEARBY = cellsOf(9, 9, -1)

describe.each(SHAPES)('a line on %s', (shape) => {
  test('is blocked, and gives cover, as plane geometry says', () => {
    const lines = new Map<string, Cell[][]>()
    fc.assert(
      fc.property(maps, (rows) => {
        const kind = ([x, y]: Cell) => KINDS[rows[y]?.[x]]
        const expected = (a: Cell, b: Cell) => {
          const line = lines.get(`${a},${b}`) ?? between(shape, a, b)
          lines.set(`${a},${b}`, line)
          const height = Math.max(kind(a).heightLevel, kind(b).heightLevel)
          const blocks = (cell: Cell) => !kind(cell) || (kind(cell).blocksSight && kind(cell).heightLevel >= height)
          const cover = Math.max(0, ...(line.at(-1) ?? []).map((cell) => kind(cell)?.cover ?? 0))
          return [!line.some((cells) => cells.every(blocks)), cover]
        }
        expect(table(shape, rows)).toBe(table(shape, rows, expected))
      }),
      { numRuns: 20 },
    )
  })

  test('is the same from both ends, and in either mirror', () => {
    fc.assert(
      fc.property(maps, (rows) => {
        const ask = field(shape, rows)
        expect(table(shape, rows, (a, b) => ask(b, a)[0])).toBe(table(shape, rows, (a, b) => ask(a, b)[0]))
        const [width, height] = [rows[0].length, rows.length]
        // A mirror reverses the shift of the lines that it runs across, and renumbers those that it runs along.
        const other = shape.replace(/odd|even/, (parity) => (parity === 'odd' ? 'even' : 'odd'))
        const flipped = rows.map((row) => [...row].reverse().join(''))
        const across = field(shape.endsWith('r') || width % 2 === 0 ? other : shape, flipped)
        const down = field(shape.endsWith('q') || height % 2 === 0 ? other : shape, rows.toReversed())
        const plain = table(shape, rows, ask)
        expect(table(shape, rows, ([x, y], [u, v]) => across([width - 1 - x, y], [width - 1 - u, v]))).toBe(plain)
        expect(table(shape, rows, ([x, y], [u, v]) => down([x, height - 1 - y], [u, height - 1 - v]))).toBe(plain)
      }),
      { numRuns: 20 },
    )
  })
})
