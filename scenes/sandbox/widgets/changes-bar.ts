import { html, nothing } from 'lit-html'
import type { Sandbox } from '../state/sandbox.ts'
import { count } from '../state/words.ts'
import type { View } from './controls.ts'

/** A panel's footer, while anything is on trial. */
export function changesBar(sandbox: Sandbox, list: () => void): View {
  const paths = Object.keys(sandbox.draft.changes)
  if (paths.length === 0) return nothing
  return html`<footer class="changes-bar">
    <button class="link" title="List them" @click=${list}>● ${count(paths.length, 'change')}</button>
    ${sandbox.match.battle.waitingFor?.trigger ? html`<small>New ones wait for this action</small>` : nothing}
    <button title="Make them part of the scenario, and measure the next ones against that" @click=${(): void => sandbox.keepChanges()}>Keep</button>
    <button @click=${(): boolean => sandbox.resetChanges(paths)}>Reset all</button>
  </footer>`
}
