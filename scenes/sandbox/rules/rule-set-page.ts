import { html, nothing, type TemplateResult } from 'lit-html'
import { formatProblem, RULE_SETS } from '../../../src/index.ts'
import type { Form } from '../forms/form.ts'
import { formView } from '../forms/form-view.ts'
import { valueAt } from '../forms/keys.ts'
import { titleOf } from '../state/words.ts'
import { ruleSetOf, withRuleSet } from './rule-sets.ts'

const BUILT_IN = 'Seconds to spend in a turn, a weapon triangle, and melee as an exchange of cards'
const ABOUT: Readonly<Record<string, string>> = {
  emblem: 'Move, then strike once. Weight costs speed, and a lead of 4 doubles',
  wesnoth: 'Several strikes in turn, cover by terrain, resistances, and day and night',
  wars: 'A chart of what each weapon deals, less as a unit is worn down',
  fencing: 'The built-in rules, with a reason to choose between point and edge',
  squad: 'Guns, cover, flanking and overwatch, in fog',
}

export function ruleSetPage(form: Form): TemplateResult {
  const { sandbox } = form
  const draw = (): TemplateResult => {
    const current = ruleSetOf(sandbox.scenario)
    const option = (name: string | null): TemplateResult => {
      const title = name === null ? 'Built in' : titleOf(name)
      const take = (): void => {
        const [problem] = sandbox.edit('the change of rule set', (scenario) => withRuleSet(scenario, name))
        form.note('rule set refused', problem ? title : '')
        form.note('rule set reason', problem ? formatProblem(problem) : '')
      }
      const refusal = html`<div class="problems" role="alert"><p>This battle doesn't fit those rules. ${form.memo('rule set reason')}</p></div>`
      return html`<button class="rule-set" aria-label=${title} aria-pressed=${name === current} @click=${take}>
          <b>${title}</b><small>${name === null ? BUILT_IN : valueAt(ABOUT, name)}</small>
        </button>${form.memo('rule set refused') === title ? refusal : nothing}`
    }
    return html`<small class="about">A rule set replaces the formulas and constants, and brings its weapons, classes and terrain. Your map, your units and what you have made stay, and Undo takes it back.</small>
      ${[null, ...Object.keys(RULE_SETS)].map(option)}
      ${current === undefined ? html`<p class="note">This battle has formulas of its own.</p>` : nothing}`
  }
  return formView(form, ['extends'], draw)
}
