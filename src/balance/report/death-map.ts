import type { MapSpec, Scenario } from '../../../components/definitions/scenario.ts'
import type { Coordinates } from '../../../components/definitions/vocabulary.ts'
import type { CellTally } from '../batch/job.ts'
import type { BatchSummary } from '../batch/summary.ts'
import { count } from './format.ts'
import { html, type Markup } from './markup.ts'
import { LOSS_COLOUR, legend, note, WIN_COLOUR } from './widgets.ts'

/** The distance between neighbouring cells, in the drawing's units. */
const PITCH = 40
const HEX_ROW = (PITCH * Math.sqrt(3)) / 2
const HEX_RADIUS = PITCH / Math.sqrt(3)
const LARGEST_MARK = 18
/** Beyond this, terrain is left out to keep the file small. */
const MOST_CELLS = 20_000
const TERRAIN_COLOURS = new Map(
  Object.entries({
    plains: '#8fae6a30',
    forest: '#3c8a4a78',
    mountain: '#8a76609c',
    fortress: '#7c7f9c9c',
    bridge: '#b08a5470',
    swamp: '#5c7a6678',
    sand: '#dcc06c70',
    snow: '#c4d8e890',
    water: '#4aa0d078',
    lava: '#e0482890',
    void: '#14141cb0',
  }),
)
const OWN_TERRAIN_COLOURS = ['#a070c070', '#d070a070', '#40b0a070', '#c0a03070', '#70707070']

function centreOf({ grid, layout }: MapSpec, [x, y]: Coordinates): Coordinates {
  if (grid === 'square') return [x * PITCH, y * PITCH]
  const shift = (line: number): number => ((line % 2 === 1) === layout.startsWith('odd') ? 0.5 : 0)
  return layout.endsWith('r') ? [(x + shift(y)) * PITCH, y * HEX_ROW] : [x * HEX_ROW, (y + shift(x)) * PITCH]
}

/** A cell's outline as path commands, relative to its centre. */
function outlineOf({ grid, layout }: MapSpec): string {
  if (grid === 'square') return `m${-PITCH / 2} ${-PITCH / 2}h${PITCH}v${PITCH}h${-PITCH}z`
  const [a, b] = [PITCH / 2, Number((HEX_RADIUS / 2).toFixed(2))]
  const steps = [
    [0, -2 * b],
    [a, b],
    [0, 2 * b],
    [-a, b],
    [-a, -b],
    [0, -2 * b],
  ]
  return `m${steps.map((step) => (layout.endsWith('r') ? step : step.toReversed()).join(' ')).join(' ')}z`
}

/** The cells of each terrain, as one path. */
function terrainPaths(map: MapSpec): Map<string, string> {
  const paths = new Map<string, string>()
  if (map.width * map.height > MOST_CELLS) return paths
  const outline = outlineOf(map)
  for (let y = 0; y < map.height; y++) {
    const row = [...(map.rows?.[y] ?? '')]
    for (let x = 0; x < map.width; x++) {
      const terrain = map.rows ? map.legend[row[x]] : 'plains'
      const centre = centreOf(map, [x, y]).map((value) => Number(value.toFixed(1)))
      paths.set(terrain, `${paths.get(terrain) ?? ''}M${centre.join(' ')}${outline}`)
    }
  }
  return paths
}

/** A pie of the two sides, whose area is in proportion to the deaths. */
function mark(map: MapSpec, { at, player, enemy }: CellTally, most: number, battles: number): Markup {
  const [cx, cy] = centreOf(map, at)
  const radius = Math.max(1.2, LARGEST_MARK * Math.sqrt((player + enemy) / most))
  const angle = (2 * Math.PI * player) / (player + enemy)
  const slice = html`<path class="win" d="M${cx} ${cy}v${-radius}A${radius} ${radius} 0 ${Number(angle > Math.PI)} 1 ${cx + radius * Math.sin(angle)} ${cy - radius * Math.cos(angle)}z"/>`
  const nearlyAll = enemy * 200 < player
  return html`<g><title>(${at.join(',')}): ${count(player)} of the player's side and ${count(enemy)} enemies in ${count(battles)} battles</title>
    <circle class="${nearlyAll ? 'win' : 'loss'}" cx="${cx}" cy="${cy}" r="${radius}"/>${player > 0 && !nearlyAll && slice}</g>`
}

export function deathMap({ map, units }: Scenario, { deaths, battles }: BatchSummary): Markup {
  const corners = [0, 1].flatMap((dx) =>
    [0, 1].map((dy) => centreOf(map, [Math.max(0, map.width - 1 - dx), Math.max(0, map.height - 1 - dy)])),
  )
  const [width, height] = [0, 1].map((axis) => Math.max(...corners.map((corner) => corner[axis])) + 2 * HEX_RADIUS + 2)
  const paths = [...terrainPaths(map)]
  const own = paths.map(([terrain]) => terrain).filter((terrain) => !TERRAIN_COLOURS.has(terrain))
  const colourOf = (terrain: string): string =>
    TERRAIN_COLOURS.get(terrain) ?? OWN_TERRAIN_COLOURS[own.indexOf(terrain) % OWN_TERRAIN_COLOURS.length]
  const most = deaths.reduce((largest, { player, enemy }) => Math.max(largest, player + enemy), 0)
  const starts = units.map(({ id, team, at }) => {
    const [cx, cy] = centreOf(map, at)
    return html`<circle class="start" style="--hue:${team === 'enemy' ? LOSS_COLOUR : WIN_COLOUR}" cx="${cx}" cy="${cy}" r="15" stroke-dasharray="2 3.2" opacity=".6"><title>${id} starts here</title></circle>`
  })
  const scale = most > 0 ? `The largest disc is ${(most / battles).toPrecision(2)} deaths a battle.` : 'Nobody died.'
  return html`<svg class="map" style="max-width:${width * 1.6}px;margin:auto" viewBox="${-HEX_RADIUS - 1} ${-HEX_RADIUS - 1} ${width} ${height}" role="img" aria-label="Where units die">
    ${paths.map(([terrain, cells]) => html`<path class="cell" fill="${colourOf(terrain)}" d="${cells}"><title>${terrain}</title></path>`)}
    ${starts}${deaths.map((cell) => mark(map, cell, most, battles))}</svg>
    ${legend([["Player's side", WIN_COLOUR], ['Enemies', LOSS_COLOUR], ...paths.map(([terrain]) => [terrain, colourOf(terrain)] as const)])}
    ${note(`${scale} Dotted rings show where units start.`)}`
}
