import { html, type TemplateResult } from 'lit-html'
import type { IconName } from '../art/icons.ts'
import { isWaitingToBegin } from '../play/orders.ts'
import { closePanel, openPanel, shownPanel } from '../state/panels.ts'
import { PANEL_NAMES, type Pane, type PanelName } from '../state/ui.ts'
import { icon } from '../widgets/pictures.ts'
import type { Parts } from './parts.ts'
import { showsWelcome } from './welcome.ts'

function hasExchange({ sandbox: { match, ui }, planner }: Parts): boolean {
  return planner.unit !== null || (!ui.forecast && (match.review !== null || match.replay?.isKept === true))
}

/** Which pane lies beside the board on a screen that has no room for all of them. */
export function shownPane(parts: Parts): Pane {
  const { ui, isEditing } = parts.sandbox
  if (isEditing) return 'workshop'
  if (hasExchange(parts) && !ui.hasLeftExchange) return 'dock'
  const isIdle = ui.inspected === null && isWaitingToBegin(parts.sandbox)
  return ui.pane ?? (isIdle && showsWelcome(parts.sandbox) ? 'dock' : 'armies')
}

function panelTab({ sandbox, studio }: Parts, name: PanelName): TemplateResult[] {
  const entry = studio.list[name]
  if (!entry) return []
  const choose = (): void => openPanel(sandbox, name)
  return [
    html`<button role="tab" data-panel=${name} aria-selected=${name === shownPanel(sandbox)} title=${entry.hint} @click=${choose}>${icon(entry.icon)}${entry.label}</button>`,
  ]
}

/** The panels' tabs, and on a small screen those of the roster and the log. */
export function rail(parts: Parts): TemplateResult {
  const { sandbox } = parts
  const { ui } = sandbox
  const isInExchange = hasExchange(parts)
  ui.hasLeftExchange &&= isInExchange
  const paneTab = (pane: Pane, picture: IconName, label: string): TemplateResult => {
    const choose = (): void => {
      ui.hasLeftExchange = isInExchange && pane !== 'dock'
      if (!isInExchange || pane !== 'dock') ui.pane = pane
      if (sandbox.isEditing) sandbox.setEditing(false)
      sandbox.redraw()
    }
    return html`<button role="tab" data-pane=${pane} aria-selected=${pane === shownPane(parts)} @click=${choose}>${icon(picture)}${label}</button>`
  }
  return html`<nav class="rail">
    <div role="tablist" aria-label="Panels">
      ${paneTab('armies', 'shield', 'Units')}
      ${isInExchange ? paneTab('dock', 'engaged', 'Exchange') : showsWelcome(sandbox) ? paneTab('dock', 'flag', 'Start') : paneTab('dock', 'clock', 'Log')}
      ${PANEL_NAMES.flatMap((name) => panelTab(parts, name))}
    </div>
    <button class="fold" title="Give the map the panel's room" ?hidden=${shownPanel(sandbox) === null} @click=${(): void => closePanel(sandbox)}>${icon('haste')}Hide</button>
  </nav>`
}
