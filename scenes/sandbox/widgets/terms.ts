import { html, type TemplateResult } from 'lit-html'
import type { StrikeTerms, Term } from '../../../src/index.ts'
import { amount, signed, titleOf } from '../state/words.ts'

/** A number as the sum of its terms. */
export function termList(title: string, terms: readonly Term[], total: string): TemplateResult {
  const row = ({ name, value }: Term, index: number): TemplateResult =>
    html`<tr><td>${titleOf(name)}</td><td>${index === 0 ? amount(value) : signed(value)}</td></tr>`
  return html`<table class="terms" aria-label="${title} terms">
    <tbody>${terms.map(row)}</tbody>
    <tfoot><tr><td>${title}</td><td>${total}</td></tr></tfoot>
  </table>`
}

export function strikeTerms(terms: StrikeTerms, shown: Readonly<Record<keyof StrikeTerms, number>>): TemplateResult {
  return html`<div class="strike-terms">
    ${termList('Damage', terms.damage, amount(shown.damage))}
    ${termList('Hit', terms.hit, `${amount(shown.hit)}%`)}
    ${termList('Crit', terms.crit, `${amount(shown.crit)}%`)}
  </div>`
}
