import { html, type TemplateResult } from 'lit-html'
import { live } from 'lit-html/directives/live.js'
import { CombatStateType } from '../../../src/combat/index.ts'
import { hintButton, hintPanel } from '../advice/hint-panel.ts'
import type { Hints } from '../advice/hints.ts'
import { handState, togglePlay } from '../play/orders.ts'
import { stepAction } from '../state/director.ts'
import { SPEEDS } from '../state/pacing.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { isAtStart, momentsOf, nextStep, redo, travelTo, undo } from '../state/time-travel.ts'
import { dropdown, fieldValue, iconButton } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'

export function transportPanel(sandbox: Sandbox, hints: Hints): TemplateResult {
  const isOver = sandbox.match.isOver
  const isPlaying = sandbox.isPlaying && !isOver && handState(sandbox) !== CombatStateType.Deploy
  const { last, now, label } = momentsOf(sandbox)
  const isEmpty = isAtStart(sandbox)
  const speeds = SPEEDS.map((speed) => ({
    value: String(speed),
    label: Number.isFinite(speed) ? `${speed}× speed` : 'Instant',
  }))
  const setSpeed = (speed: string): void => {
    sandbox.speed = Number(speed)
    sandbox.redraw()
  }
  const stepButton = (
    way: 'undo' | 'redo',
    name: string,
    key: string,
    take: (sandbox: Sandbox) => void,
  ): TemplateResult =>
    html`<button class="square" aria-label=${name} title=${[name, nextStep(sandbox, way), `(${key})`].filter(Boolean).join(' ')} @click=${(): void => take(sandbox)}>${icon(way)}</button>`
  return html`<div class="transport">
    ${hintPanel(sandbox, hints)}
    ${iconButton('restart', 'Restart', () => sandbox.restart(), 'R')}
    <button class="primary toggle" title="Space" ?disabled=${isOver} @click=${(): void => togglePlay(sandbox)}>
      ${icon(isPlaying ? 'pause' : 'play')}${isPlaying ? 'Pause' : 'Play'}
    </button>
    ${iconButton('step', 'Step', () => stepAction(sandbox), 'one action: .')}
    ${stepButton('undo', 'Undo', 'U', undo)}${stepButton('redo', 'Redo', 'Shift+U', redo)}${hintButton(hints)}
    <label class="scrubber" title="Drag to rewind to any action ([ and ])">
      <small>${label}</small>
      <input
        type="range"
        aria-label="Rewind"
        min="0"
        max=${Math.max(1, last)}
        style="--filled:${isEmpty ? 0 : (100 * now) / last}%"
        .value=${live(String(isEmpty ? 0 : now))}
        ?disabled=${isEmpty}
        @pointerdown=${(): void => sandbox.setPlaying(false)}
        @input=${(event: Event): void => travelTo(sandbox, Number(fieldValue(event)))}
      >
    </label>
    ${dropdown('Speed', speeds, String(sandbox.speed), setSpeed)}
  </div>`
}
