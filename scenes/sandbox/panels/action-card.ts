// What the skill or item being considered does, and its forecast.
import { html, nothing, type TemplateResult } from 'lit-html'
import type { ActionChoice } from '../../../src/combat/index.ts'
import type { Scenario } from '../../../src/index.ts'
import { lookOf } from '../art/emblems.ts'
import { type Effect, effectsOfAction, prospectOf } from '../play/marks.ts'
import { menuOf } from '../play/menu.ts'
import { commanded } from '../play/orders.ts'
import { itemWords, skillPrice, skillWords } from '../prose/skills.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { amount, gearName, nameIn } from '../state/words.ts'
import type { View } from '../widgets/controls.ts'
import { token } from '../widgets/pictures.ts'

const MOST_ROWS = 8

/** Empty for what is neither a skill nor an item. */
export function actionWords(scenario: Scenario, choice: ActionChoice): string {
  if (choice.type === 'skill') return skillWords(scenario, choice.skill)
  return choice.type === 'item' ? itemWords(scenario, choice.item) : ''
}

function effectRow({ match }: Sandbox, { unit: id, damage, healing }: Effect): TemplateResult {
  const unit = match.view.unit(id)
  const after = Math.min(unit.maxHp, Math.max(0, unit.hp - damage) + healing)
  const share = (hp: number): string => `width:${(100 * hp) / unit.maxHp}%`
  return html`<li>
    ${token(lookOf(match.battle.scenario, unit))}<span>${unit.name}</span>
    <span class="bar"><i class="health" style=${share(Math.min(unit.hp, after))}></i><i class=${after < unit.hp ? 'lost' : 'gained'} style=${share(Math.abs(after - unit.hp))}></i></span>
    <b class="figure">${unit.hp} → ${after === 0 ? 'falls' : after}</b>
  </li>`
}

export function actionCard(sandbox: Sandbox): View {
  const { match, ui, scenario } = sandbox
  const choice = menuOf(sandbox)[ui.pointedAction ?? -1]?.choice ?? match.flow.aim
  if (commanded(sandbox) === null || (choice?.type !== 'skill' && choice?.type !== 'item')) return nothing
  const aimed = prospectOf(sandbox).effects
  const effects = (aimed.length > 0 ? aimed : effectsOfAction(sandbox, choice)).filter(
    ({ damage, healing }) => damage + healing > 0,
  )
  const heading =
    choice.type === 'skill'
      ? html`${nameIn(scenario.skills, choice.skill)} <small>${skillPrice(scenario, choice.skill)}</small>`
      : gearName(scenario, choice.item)
  return html`<section class="forecast action-card" aria-label="Action">
    <header><h2>${heading}</h2></header>
    <p>${actionWords(scenario, choice)}</p>
    ${effects.length > 0 ? html`<h3>Forecast <small>${aimed.length > 0 ? 'HP, if aimed here' : 'HP of each possible target'}</small></h3>` : nothing}
    <ul>${effects.slice(0, MOST_ROWS).map((effect) => effectRow(sandbox, effect))}</ul>
    ${effects.length > MOST_ROWS ? html`<p class="note">and ${amount(effects.length - MOST_ROWS)} more</p>` : nothing}
  </section>`
}
