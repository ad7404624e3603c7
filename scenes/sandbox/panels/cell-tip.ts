import { html, nothing } from 'lit-html'
import type { CellView, Coordinates, Scenario } from '../../../src/index.ts'
import type { Board } from '../board/board.ts'
import { margin } from '../board/camera.ts'
import type { Point } from '../board/geometry.ts'
import { centresAround, clearest, type Obstacle } from '../board/placement.ts'
import { prospectOf } from '../play/marks.ts'
import { cellOf, commanded, occupantOf } from '../play/orders.ts'
import { sameCell } from '../state/cells.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { eventsAt, type Scripted } from '../state/scripts.ts'
import { effectsOf, isRead, ownFields } from '../state/traits.ts'
import { count, gearName, nameIn, place, signed } from '../state/words.ts'
import type { View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'
import { forecastLine } from './forecast.ts'

const MOST_EFFECTS = 6
/** In rem. The tip is placed before it is laid out, so its size is reckoned from its text. */
const TIP = { letter: 0.5, row: 1.3, widest: 21 }

function sightFacts(scenario: Scenario, terrain: string): (string | false | undefined)[] {
  const { sight, rules } = scenario
  const { blocksSight, cover, conceals } = scenario.terrain[terrain]
  const isCover =
    !!cover && !Object.hasOwn(rules.fields.terrain, 'cover') && isRead(scenario, `terrain.${terrain}.cover`)
  return [
    sight?.lineOfSight && blocksSight && 'blocks sight',
    isCover && `cover ${cover}`,
    sight?.fog && conceals && 'conceals',
  ]
}

function fogFacts({ match: { battle, viewer, tableau } }: Sandbox, cell: Coordinates): string[] {
  if (viewer === 'all') return []
  const lost = [...tableau.lastSeen.values()].filter(({ at }) => sameCell(at, cell))
  return [
    { seen: '', remembered: 'out of sight', unknown: 'never seen' }[battle.viewFor(viewer).visibility(cell)],
    ...lost.map(({ unit, phase }) => `${unit} was seen here in round ${Math.ceil(phase / 2)}`),
  ]
}

function chapterFacts(
  scenario: Scenario,
  known: Scripted,
  { at, lock, site }: CellView,
): (string | false | undefined)[] {
  const { doors = [], chests = [] } = known.map
  const spec = [...doors, ...chests].find((each) => sameCell(each.at, at))
  const item = chests.find((chest) => chest === spec)?.item
  const key = spec?.key === undefined ? 'a key' : nameIn(scenario.items, spec.key)
  return [
    lock?.open && `open ${lock.kind}`,
    lock?.open === false && item && `chest with ${gearName(scenario, item)}`,
    lock?.open === false && (lock.requiresKey ? `needs ${key}` : 'not locked'),
    site?.visited && 'visited',
    ...eventsAt(known, at).map(
      ({ name, on, do: actions }) => `on ${on}: ${name ?? [...new Set(actions.map(({ type }) => type))].join(', ')}`,
    ),
  ]
}

function describe(scenario: Scenario, known: Scripted, cell: CellView): string {
  const { terrain, defense, evasion, height, patch } = cell
  if (cell.lock?.kind === 'door' && !cell.lock.open)
    return chapterFacts(scenario, known, cell).filter(Boolean).join(' · ')
  const lasting = patch?.turns ? `for ${count(patch.turns, 'phase')}` : 'on this step'
  const counts = (field: string, value: number): boolean =>
    value !== 0 && isRead(scenario, `terrain.${terrain}.${field}`)
  const facts = [
    counts('defenseBonus', defense) && `${signed(defense)} defense`,
    counts('evasionBonus', evasion) && `${signed(evasion)} evasion`,
    height !== 0 && `height ${height}`,
    ...sightFacts(scenario, terrain),
    ...ownFields(scenario, 'terrain', terrain),
    ...effectsOf(scenario, scenario.terrain[terrain]).map(({ name }) => name),
    patch && `move ×${patch.mult} ${lasting}`,
    ...chapterFacts(scenario, known, cell),
  ]
  return facts.filter(Boolean).join(' · ')
}

/** Near the cursor, and off the units and the route; above all, off those that it speaks of. */
function centreOfTip(sandbox: Sandbox, board: Board, cursor: Coordinates, lines: readonly string[]): Point {
  const { rem, top, bottom } = margin()
  const widths = lines.filter(Boolean).map((line) => line.length * TIP.letter)
  const rows = widths.reduce((sum, width) => sum + Math.ceil(width / TIP.widest), 0)
  const size = { x: (Math.min(TIP.widest, Math.max(...widths)) + 1.1) * rem, y: (rows * TIP.row + 0.6) * rem }
  const radius = 26 * board.camera.scale
  const { route, area } = prospectOf(sandbox)
  const { pieces } = sandbox.match.tableau
  const actor = cellOf(sandbox, commanded(sandbox) ?? sandbox.ui.inspected)
  const units = [...pieces.values()].flatMap(({ alive, at }) => (alive && at && board.shows(at) ? [at] : []))
  const weigh = (cells: readonly Coordinates[], weight: number): Obstacle[] =>
    cells.map((at) => ({ ...board.pointOf(at), radius, weight }))
  const obstacles = [
    ...weigh([cursor], 100),
    ...weigh([...route, ...area, ...(actor ? [actor] : [])], 5),
    ...weigh(units, 1),
  ]
  const corner = { x: board.host.clientWidth - rem / 2, y: board.host.clientHeight - bottom }
  const gaps = [1.3, 3, 4.7].map((cells) => cells * radius + 4)
  return clearest(
    centresAround(board.pointOf(cursor), size, gaps, { x: rem / 2, y: top - rem }, corner),
    size,
    obstacles,
  )
}

/** Beside the cursor: what the cell is, and what a click on it would cost or why it would be refused. */
export function cellTip(sandbox: Sandbox, board: Board): View {
  const { cursor, notice } = sandbox.ui
  const cell = cursor && sandbox.match.known.cell(cursor)
  if (!cursor || !cell || notice) return nothing
  const { text, isRefused, effects, warning } = prospectOf(sandbox)
  const touched = effects
    .slice(0, MOST_EFFECTS)
    .map(
      ({ unit, damage, healing }) =>
        `${sandbox.match.tableau.nameOf(unit)}${damage + healing > 0 ? ` ${signed(healing - damage)}` : ''}`,
    )
  const odds = warning || touched.join(', ') || forecastLine(sandbox, occupantOf(sandbox, cursor))
  const { scenario } = sandbox.match.battle
  const [name, facts] = [
    nameIn(scenario.terrain, cell.terrain),
    `${place(cursor)} ${[describe(scenario, sandbox.match.tableau.known.scenario, cell), ...fogFacts(sandbox, cursor)].filter(Boolean).join(' · ')}`,
  ]
  const lines = [text, odds, `${name} ${facts}`]
  const { x, y } = centreOfTip(sandbox, board, cursor, lines)
  return html`<div class="tip" role="status" style="left:${x}px;top:${y}px">
    ${text ? html`<p class=${isRefused ? 'refused' : 'offer'}>${isRefused ? icon('warning') : nothing}${text}</p>` : nothing}
    ${odds ? html`<p class=${warning ? 'refused' : nothing}>${warning ? icon('warning') : nothing}${odds}</p>` : nothing}
    <p><b>${name}</b> <small>${facts}</small></p>
  </div>`
}
