import { html, nothing, type TemplateResult } from 'lit-html'
import { formatProblem } from '../../../src/index.ts'
import { GAMES, type Game } from '../files/blank.ts'
import type { Form } from '../forms/form.ts'
import { formView } from '../forms/form-view.ts'
import { ruleSetOf, withRuleSet } from './rule-sets.ts'

export function ruleSetPage(form: Form): TemplateResult {
  const { sandbox } = form
  const draw = (): TemplateResult => {
    const current = ruleSetOf(sandbox.scenario)
    const option = (game: Game): TemplateResult => {
      const title = game.label
      const take = (): void => {
        const [problem] = sandbox.edit('the change of rule set', (scenario) => withRuleSet(scenario, game))
        form.note('rule set refused', problem ? title : '')
        form.note('rule set reason', problem ? formatProblem(problem) : '')
      }
      const refusal = html`<div class="problems" role="alert"><p>This battle doesn't fit those rules. ${form.memo('rule set reason')}</p></div>`
      return html`<button class="rule-set" aria-label=${title} aria-pressed=${game === current} @click=${take}>
          <b>${title}</b><small>${game.about}</small>
        </button>${form.memo('rule set refused') === title ? refusal : nothing}`
    }
    return html`<small class="about">A rule set replaces the formulas and constants, and brings its weapons, classes and terrain. Your map, your units and what you have made stay, and Undo takes it back.</small>
      ${GAMES.map(option)}
      ${current === undefined ? html`<p class="note">This battle has formulas of its own.</p>` : nothing}`
  }
  return formView(form, ['extends'], draw)
}
