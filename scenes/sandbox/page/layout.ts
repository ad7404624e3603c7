import { html, nothing, render, type TemplateResult } from 'lit-html'
import { timelineEditor } from '../exchange/editor.ts'
import { replayPanel } from '../exchange/replay-panel.ts'
import { scenarioDialog } from '../files/scenarios-menu.ts'
import { meterPanel } from '../meter/meter-panel.ts'
import { actionBar } from '../panels/action-bar.ts'
import { actionCard } from '../panels/action-card.ts'
import { cellTip } from '../panels/cell-tip.ts'
import { clockPanel } from '../panels/clock.ts'
import { forecastPanel } from '../panels/forecast.ts'
import { promptPanel } from '../panels/prompt.ts'
import { rosterPanel } from '../panels/roster.ts'
import { speechPanel } from '../panels/speech.ts'
import { transportPanel } from '../panels/transport.ts'
import { unitCard } from '../panels/unit-card.ts'
import { cellOf, toggleDanger } from '../play/orders.ts'
import type { Viewer } from '../state/tableau.ts'
import { iconButton, type Option, segments, type View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'
import { helpDialog } from './help.ts'
import { reportPanel } from './notices.ts'
import { rail, shownPane } from './panes.ts'
import type { Parts } from './parts.ts'
import { topBar } from './top-bar.ts'
import { firstSteps, welcomePanel } from './welcome.ts'

export const ZOOM_STEP = 1.4

const VIEWERS: readonly Option<Viewer>[] = [
  { value: 'player', label: 'Player', hint: 'Show only what the player side knows (V)' },
  { value: 'enemy', label: 'Enemy', hint: 'Show only what the enemy side knows (V)' },
  { value: 'all', label: 'All', hint: 'Show everything (V)' },
]

/** An exchange between AIs plays beside the log. */
function watchedExchange({ sandbox }: Parts): View {
  const { replay, review, tableau } = sandbox.match
  if (!replay || replay.isKept || review || tableau.isCrowd || sandbox.speed > 2) return nothing
  return html`<div class="watched">${replayPanel(sandbox, replay)}</div>`
}

/** In place of the log: the timeline being planned, or the user's own exchange playing out. */
function dock({ sandbox, planner }: Parts): View {
  const { review, replay } = sandbox.match
  const exchange = review ?? (replay?.isKept ? replay : null)
  if (planner.unit !== null) return timelineEditor(planner, planner.unit)
  return exchange ? replayPanel(sandbox, exchange) : nothing
}

function details({ sandbox }: Parts): View {
  const action = actionCard(sandbox)
  const forecast = action === nothing ? forecastPanel(sandbox) : action
  return forecast === nothing ? unitCard(sandbox) : forecast
}

function boardTools({ sandbox, board: { camera } }: Parts): TemplateResult {
  const { hasFog, viewer } = sandbox.match
  return html`<div class="board-tools">
    ${hasFog && !sandbox.isEditing ? segments('View', VIEWERS, viewer, (chosen) => sandbox.setViewer(chosen)) : nothing}
    <button aria-label="Danger" aria-pressed=${sandbox.ui.showsDanger} title="The cells that the other side can attack (D)" @click=${(): void => toggleDanger(sandbox)}>
      ${icon('warning')}<span>Danger</span>
    </button>
    ${iconButton('minus', 'Zoom out', () => camera.zoomBy(1 / ZOOM_STEP), '−')}
    ${iconButton('plus', 'Zoom in', () => camera.zoomBy(ZOOM_STEP), '+')}
    ${iconButton('fit', 'Fit the map', () => camera.fit(), '0')}
  </div>`
}

function workshop({ sandbox, meter, studio }: Parts): View {
  if (!studio.shown) return nothing
  return html`<aside class="workshop" aria-label="${studio.shown.label} panel">${meterPanel(sandbox, meter)}${studio.view()}</aside>`
}

export function drawPage(parts: Parts): void {
  const { sandbox, board, planner, library, log, notices, studio } = parts
  const { unit } = planner
  const reveal = (id: string): void => {
    const at = cellOf(sandbox, id)
    if (at) board.camera.reveal(board.geometry.centre(at))
  }
  const closeHelp = (): void => {
    sandbox.ui.showsHelp = false
    sandbox.redraw()
  }
  const page = html`<div class="page ${unit === null ? '' : 'planning'} ${sandbox.isEditing ? 'drawing' : ''}" data-shown=${shownPane(parts)} data-width=${studio.shown?.width ?? 'none'}>
      ${topBar(sandbox, library)}
      <aside class="armies">${clockPanel(sandbox)}${rosterPanel(sandbox, reveal)}${unit === null ? details(parts) : nothing}</aside>
      <main class="stage">
        <div class="above">${promptPanel(sandbox, library)}${boardTools(parts)}</div>
        ${reportPanel(sandbox)}${speechPanel(sandbox)}${board.host}
        <div class="below">${cellTip(sandbox)}${actionBar(sandbox)}</div>
      </main>
      ${transportPanel(sandbox, parts.hints)}
      ${rail(parts)}
      ${log.view()}
      ${welcomePanel(parts)}${watchedExchange(parts)}${dock(parts)}
      ${workshop(parts)}
    </div>
    ${sandbox.ui.showsHelp ? helpDialog(firstSteps(parts, closeHelp), closeHelp) : nothing}
    ${scenarioDialog(sandbox, library)}
    ${notices.view()}`
  render(page, document.body)
  document.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal()
}
