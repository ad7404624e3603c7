import { html, nothing } from 'lit-html'
import { live } from 'lit-html/directives/live.js'
import type { Sandbox } from '../state/sandbox.ts'
import { iconButton, type View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'
import type { Hints } from './hints.ts'

export function hintButton(hints: Hints): View {
  if (!hints.isOffered) return nothing
  const press = (): void => (hints.isAsked ? hints.dismiss() : hints.ask())
  return html`<button class="ask-hint" aria-label="Hint" ?disabled=${!hints.mayAsk} aria-pressed=${hints.isAsked} title="Ask what the expert would do (H)" @click=${press}>${icon('bulb')}<span>Hint</span></button>`
}

export function hintPanel(sandbox: Sandbox, hints: Hints): View {
  if (!hints.isAsked && !(hints.keepsOn && hints.isOffered && !sandbox.battle.result)) return nothing
  const { suggestion, task } = hints
  const waiting = hints.isAsked ? 'The expert is thinking…' : 'The next hint comes with your next decision.'
  const toggle = (): void => {
    hints.keepsOn = !hints.keepsOn
    sandbox.redraw()
  }
  return html`<div class="hint" role="status" aria-label="Advice">
    ${icon('bulb')}<p class=${suggestion ? '' : 'note'}>${task.failure ?? suggestion?.reason ?? waiting}</p>
    <label title="Give a hint for every decision"><input type="checkbox" .checked=${live(hints.keepsOn)} @change=${toggle}>Always</label>
    <button class="primary" title="H" ?disabled=${!suggestion} @click=${(): void => hints.take()}>Do it</button>
    ${iconButton('close', 'Close the hint', () => hints.dismiss())}
  </div>`
}
