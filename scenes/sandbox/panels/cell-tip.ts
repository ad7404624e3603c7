import { html, nothing } from 'lit-html'
import type { CellView, Coordinates, Scenario } from '../../../src/index.ts'
import { prospectOf } from '../play/marks.ts'
import { occupantOf } from '../play/orders.ts'
import { sameCell } from '../state/cells.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { eventsAt, type Scripted } from '../state/scripts.ts'
import { effectsOf, isRead, ownFields } from '../state/traits.ts'
import { count, gearName, nameIn, place, signed } from '../state/words.ts'
import type { View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'
import { forecastLine } from './forecast.ts'

const MOST_EFFECTS = 6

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
    ...lost.map(({ unit, phase }) => `${tableau.nameOf(unit)} was seen here in round ${Math.ceil(phase / 2)}`),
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

/** Under the map: what the cursor's cell is, and what a click on it would cost or why it would be refused. */
export function cellTip(sandbox: Sandbox): View {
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
  return html`<div class="tip" role="status">
    ${text ? html`<p class=${isRefused ? 'refused' : 'offer'}>${isRefused ? icon('warning') : nothing}${text}</p>` : nothing}
    ${odds ? html`<p class=${warning ? 'refused' : nothing}>${warning ? icon('warning') : nothing}${odds}</p>` : nothing}
    <p><b>${name}</b> <small>${facts}</small></p>
  </div>`
}
