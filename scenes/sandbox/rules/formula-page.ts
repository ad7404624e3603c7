// One formula: its terms with what each comes to, and the constants and values that it reads.

import { html, nothing, type TemplateResult } from 'lit-html'
import { FORMULAS, type FormulaName, type Term } from '../../../src/index.ts'
import { type EntryKind, TABLES, VALUES } from '../forms/entries.ts'
import { fieldView, wholeView } from '../forms/fields.ts'
import type { Form } from '../forms/form.ts'
import { formView } from '../forms/form-view.ts'
import { isFields, valueAt } from '../forms/keys.ts'
import { aboutView, menu } from '../forms/parts.ts'
import { childOf, type Place, placeAt, put } from '../forms/place.ts'
import { builtIn } from '../state/built-in.ts'
import { isSame } from '../state/differences.ts'
import { signed, titleOf } from '../state/words.ts'
import type { View } from '../widgets/controls.ts'
import type { Reading } from './pair.ts'

const MEASURES = { damage: 'Damage', hit: 'Hit', crit: 'Crit' } as const

/** The attacker's and the defender's, where a forecast has them. */
function termsOf(reading: Reading | null, formula: FormulaName): (readonly Term[])[] {
  if (!reading || (formula !== 'damage' && formula !== 'hit' && formula !== 'crit')) return []
  return (['attacker', 'defender'] as const).map((side) => reading.forecast.terms[`${side}${MEASURES[formula]}`])
}

function worth(reading: Reading | null, terms: readonly (readonly Term[])[], name: unknown): View {
  if (!reading) return nothing
  return html`${terms.map((ofSide, at) => {
    const { team, name: whose } = at === 0 ? reading.attacker : reading.defender
    const value = ofSide.find((term) => term.name === name)?.value ?? 0
    return html`<output class=${value === 0 ? 'zero' : ''} style="--side: var(--${team})" title="For ${whose}">${signed(value)}</output>`
  })}`
}

/** What the forecast has besides the named terms: the parts of a sum, effects and limits. */
function otherTerms({ value }: Place, reading: Reading | null, terms: readonly (readonly Term[])[]): View {
  const names = [...new Set(terms.flat().map(({ name }) => name))].filter(
    (name) => !isFields(value) || !Object.hasOwn(value, name),
  )
  if (names.length === 0) return nothing
  return html`<h3>${isFields(value) ? 'And then' : 'It comes to'}</h3>
    <ul class="other-terms">${names.map((name) => html`<li><span>${name}</span>${worth(reading, terms, name)}</li>`)}</ul>`
}

function readsView({ form, value }: Place, open: (kind: EntryKind, id: string) => void): TemplateResult {
  const { scenario } = form.sandbox
  const words = new Set(
    Object.values(isFields(value) ? value : { value })
      .join(' ')
      .match(/(?:tuning\.)?\w+/g),
  )
  const tuning = placeAt(form, ['tuning'])
  const constants = Object.keys(scenario.tuning).filter((name) => words.has(`tuning.${name}`))
  const links = [VALUES, TABLES].flatMap((kind) =>
    [...words]
      .filter((id) => valueAt(scenario, ...kind.home, id) !== undefined)
      .map(
        (id) =>
          html`<button class="link" title="Open this ${kind.noun}" @click=${(): void => open(kind, id)}><code>${id}</code></button>`,
      ),
  )
  return html`${links.length + constants.length > 0 ? html`<h3>It reads</h3>` : nothing}
    ${links.length > 0 ? html`<div class="tags">${links}</div>` : nothing}
    ${constants.map((name) => fieldView(childOf(tuning, name)))}`
}

export function formulaPage(
  form: Form,
  reading: Reading | null,
  open: (kind: EntryKind, id: string) => void,
): TemplateResult {
  const formula = FORMULAS.find((name) => name === form.memo('formula')) ?? FORMULAS[0]
  const { scenario, draft } = form.sandbox
  const [ours, opened, usual] = [scenario, draft.base, builtIn()].map(({ rules }) => rules.formulas)
  const terms = termsOf(reading, formula)
  const choices = FORMULAS.map((value) => ({
    value,
    label: `${titleOf(value)}${isSame(ours[value], opened[value]) ? '' : ' (changed)'}`,
  }))
  const draw = (given: Place): TemplateResult => {
    const place = { ...given, aside: ({ keys }: Place): View => worth(reading, terms, keys.at(-1)) }
    const backTo = (label: string, hint: string, earlier: unknown): View =>
      JSON.stringify(place.value) === JSON.stringify(earlier)
        ? nothing
        : html`<button title=${hint} @click=${(): void => put(place, earlier)}>${label}</button>`
    return html`<div class="row">
        ${menu('Formula', choices, FORMULAS.indexOf(formula), (name) => form.note('formula', String(name)))}
        ${backTo('Reset', 'Back to the formula without your changes', opened[formula])}
        ${isSame(opened[formula], usual[formula]) ? nothing : backTo('Built-in', 'Take the built-in formula', usual[formula])}
      </div>
      ${aboutView(`${place.shape.about}.${isFields(place.value) ? ' Its terms add up, in order.' : ''}`)}
      ${wholeView(place)}${otherTerms(place, reading, terms)}${readsView(place, open)}`
  }
  return formView(form, ['rules', 'formulas', formula], draw, [
    JSON.stringify([terms, reading?.attacker.id, reading?.defender.id]),
  ])
}
