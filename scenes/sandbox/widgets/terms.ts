import { html, type TemplateResult } from 'lit-html'
import type { StrikeTerms, Term } from '../../../src/index.ts'
import { openPanel } from '../state/panels.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { amount, signed, titleOf } from '../state/words.ts'

/** A number as the sum of its terms, each of which leads to the rule that made it. */
export function termList(
  sandbox: Sandbox,
  title: 'Damage' | 'Hit' | 'Crit',
  terms: readonly Term[],
  total: string,
): TemplateResult {
  const row = ({ name, value }: Term, index: number): TemplateResult => {
    const follow = (): void => openPanel(sandbox, 'rules', `formulas.${title.toLowerCase()}.${name}`)
    return html`<tr><td><button class="term" title="Open its formula" @click=${follow}>${titleOf(name)}</button></td><td>${index === 0 ? amount(value) : signed(value)}</td></tr>`
  }
  return html`<table class="terms" aria-label="${title} terms">
    <tbody>${terms.map(row)}</tbody>
    <tfoot><tr><td>${title}</td><td>${total}</td></tr></tfoot>
  </table>`
}

export function strikeTerms(
  sandbox: Sandbox,
  terms: StrikeTerms,
  shown: Readonly<Record<keyof StrikeTerms, number>>,
): TemplateResult {
  return html`<div class="strike-terms">
    ${termList(sandbox, 'Damage', terms.damage, amount(shown.damage))}
    ${termList(sandbox, 'Hit', terms.hit, `${amount(shown.hit)}%`)}
    ${termList(sandbox, 'Crit', terms.crit, `${amount(shown.crit)}%`)}
  </div>`
}
