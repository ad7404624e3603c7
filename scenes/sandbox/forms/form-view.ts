import { html, nothing, type TemplateResult } from 'lit-html'
import { guard } from 'lit-html/directives/guard.js'
import { keyed } from 'lit-html/directives/keyed.js'
import { icon } from '../widgets/pictures.ts'
import type { Form, Unsent } from './form.ts'
import type { Keys } from './keys.ts'
import { type Place, placeAt } from './place.ts'

function showProblem({ target }: Event): void {
  if (target instanceof Element)
    target.closest('.form')?.querySelector('.problems')?.scrollIntoView({ block: 'center' })
}

function unsentBar(form: Form, unsent: Unsent): TemplateResult {
  const discard = (): void => {
    for (const { keys } of unsent.entries) form.discard(keys)
  }
  return html`<div class="unsent" role="status">
    ${icon('warning')}<span>Not applied yet</span>
    ${unsent.problems.length === 0 ? html`<button class="link" @click=${(): void => form.retry(unsent)}>Apply</button>` : nothing}
    ${unsent.problems.length > 0 ? html`<button class="link" @click=${showProblem}>Why</button>` : nothing}
    <button class="link" @click=${discard}>Discard</button>
  </div>`
}

/** The form for a place. It is drawn again only when the scenario, the form or one of `reads` has changed. */
export function formView(
  form: Form,
  keys: Keys,
  draw: (place: Place) => unknown,
  reads: readonly unknown[] = [],
): TemplateResult {
  const { scenario, document } = form.sandbox
  const whole = (): TemplateResult =>
    html`<div class="form">${draw(placeAt(form, keys))}${form.unsentAt(keys).map((unsent) => unsentBar(form, unsent))}</div>`
  const name = JSON.stringify([document.key, keys])
  return html`${keyed(name, html`${guard([form, scenario, form.edition, ...reads], whole)}`)}`
}
