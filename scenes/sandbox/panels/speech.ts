import { html, nothing } from 'lit-html'
import { lookOf } from '../art/emblems.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { iconButton, type View } from '../widgets/controls.ts'
import { token } from '../widgets/pictures.ts'

/** What events have just said. */
export function speechPanel(sandbox: Sandbox): View {
  const { tableau, battle } = sandbox.match
  if (tableau.speech.length === 0) return nothing
  const close = (): void => {
    tableau.speech = []
    sandbox.redraw()
  }
  const lines = tableau.speech.map(({ speaker, text }) => {
    const view = tableau.pieces.get(speaker ?? '')?.view
    return view
      ? html`<p>${token(lookOf(battle.scenario, view))}<span><b>${view.name}</b> ${text}</span></p>`
      : html`<p><i>${text}</i></p>`
  })
  return html`<section class="speech" role="log" aria-label="Speech"><div>${lines}</div>${iconButton('close', 'Close the speech', close)}</section>`
}
