import { html, nothing, type TemplateResult } from 'lit-html'
import { type ActionChoice, type ActionOption, CombatStateType } from '../../../src/combat/index.ts'
import type { Scenario } from '../../../src/index.ts'
import type { IconName } from '../art/icons.ts'
import { canTrade, isTrading, menuOf, toggleTrading } from '../play/menu.ts'
import {
  backOut,
  choose,
  commanded,
  handState,
  isWaitingToBegin,
  order,
  orderWithCare,
  takeCommand,
} from '../play/orders.ts'
import { skillPrice, skillWords } from '../prose/skills.ts'
import { isWatching, type Sandbox } from '../state/sandbox.ts'
import { nameIn, place, price } from '../state/words.ts'
import { iconButton, type View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'
import { actionWords } from './action-card.ts'

const PICTURES: Readonly<Record<ActionChoice['type'], IconName>> = {
  attack: 'sword',
  skill: 'spark',
  item: 'flask',
  equip: 'shield',
  trade: 'trade',
  rescue: 'rescue',
  drop: 'drop',
  visit: 'house',
  talk: 'talk',
  wait: 'clock',
  pass: 'close',
}

function aboutOf(scenario: Scenario, choice: ActionChoice): string {
  if (choice.type === 'wait') return "Ends this unit's turn (W)"
  if (choice.type === 'visit' && choice.at) return place(choice.at)
  return actionWords(scenario, choice)
}

/** Shorter than the state machine's own, so that the bar keeps to one row. */
function labelOf({ weapons, armor, items, skills }: Scenario, { choice, label }: ActionOption): string {
  switch (choice.type) {
    case 'attack':
      return choice.weapon === undefined ? 'Attack' : `Attack: ${nameIn(weapons, choice.weapon)}`
    case 'skill':
      return nameIn(skills, choice.skill)
    case 'item':
      if (choice.class !== undefined) return label
      return nameIn({ ...weapons, ...items }, choice.item)
    case 'equip':
      return `Equip ${nameIn({ ...armor, ...weapons }, choice.item)}`
    default:
      return label
  }
}

function actionButton(sandbox: Sandbox, option: ActionOption, index: number): TemplateResult {
  const { choice, answer } = option
  const isReaction = choice.type === 'skill' && sandbox.scenario.skills[choice.skill].kind === 'reaction'
  const cost = isReaction
    ? html`<small aria-hidden="true">${skillPrice(sandbox.scenario, choice.skill)}</small>`
    : nothing
  const isAimed = JSON.stringify(sandbox.match.flow.aim) === JSON.stringify(choice)
  const point = (place: number | null) => (): void => {
    sandbox.ui.pointedAction = place
    sandbox.redraw()
  }
  return html`<button
    class=${answer.ok ? '' : 'refused'}
    aria-pressed=${isAimed}
    title=${[aboutOf(sandbox.scenario, choice), answer.ok ? '' : answer.message].join('\n').trim() || nothing}
    @click=${(): void => choose(sandbox, choice)}
    @pointerenter=${point(index)}
    @pointerleave=${point(null)}
  >${icon(choice.type === 'visit' && option.label !== 'Visit' ? 'key' : PICTURES[choice.type])}${labelOf(sandbox.scenario, option)}${cost}${index < 9 ? html`<kbd aria-hidden="true">${index + 1}</kbd>` : nothing}</button>`
}

/** Between turns, the unit clicked last can still use its free skills. */
function freeActions(sandbox: Sandbox): View {
  const { battle, tableau } = sandbox.match
  const piece = tableau.pieces.get(sandbox.ui.inspected ?? '')
  if (!piece || handState(sandbox) === null) return nothing
  const commands = piece.view.skills.map((skill) => ({ type: 'skill', unit: piece.id, skill }) as const)
  const buttons = commands
    .filter((command) => battle.check(command).ok)
    .map(
      (command) =>
        html`<button title=${skillWords(sandbox.scenario, command.skill)} @click=${(): void => orderWithCare(sandbox, command)}>${icon('spark')}${nameIn(sandbox.scenario.skills, command.skill)}</button>`,
    )
  return buttons.length === 0
    ? nothing
    : html`<div class="actions" role="group" aria-label="Free actions">${buttons}</div>`
}

function openingBar(sandbox: Sandbox): TemplateResult {
  const start = (): void => sandbox.setPlaying(true)
  if (!isWatching(sandbox))
    return html`<div class="actions"><button class="primary" @click=${start}>${icon('play')}Start battle<kbd aria-hidden="true">Space</kbd></button></div>`
  return html`<div class="actions">
    <button class="primary" @click=${(): void => takeCommand(sandbox)}>${icon('sword')}Take command</button>
    <button @click=${start}>${icon('play')}Watch the AI play<kbd aria-hidden="true">Space</kbd></button>
  </div>`
}

export function actionBar(sandbox: Sandbox): View {
  const { flow, tableau } = sandbox.match
  const state = handState(sandbox)
  if (state === CombatStateType.Deploy) {
    const start = (): boolean => order(sandbox, () => flow.confirmDeployment())
    return html`<div class="actions"><button class="primary" @click=${start}>${icon('play')}Start battle<kbd aria-hidden="true">Space</kbd></button></div>`
  }
  if (isWaitingToBegin(sandbox)) return openingBar(sandbox)
  const buttons = menuOf(sandbox).map((option, index) => actionButton(sandbox, option, index))
  if (state === CombatStateType.Reaction) {
    return html`<div class="actions reaction" role="group" aria-label="Reaction">
      <b>Does ${tableau.nameOf(commanded(sandbox) ?? '')} react?</b>
      ${buttons}
    </div>`
  }
  if (buttons.length === 0) return freeActions(sandbox)
  const confirm = (): boolean => order(sandbox, () => flow.confirmMove())
  return html`<div class="actions" role="group" aria-label="Actions">
    ${sandbox.ui.usesTouch ? iconButton('close', 'Step back', () => backOut(sandbox)) : nothing}
    ${flow.provisionalMove && !flow.aim ? html`<button class="primary" title=${price(flow.provisionalMove)} @click=${confirm}>${icon('boot')}Confirm move</button>` : nothing}
    ${buttons}
    ${canTrade(sandbox) ? html`<button @click=${(): void => toggleTrading(sandbox)}>${isTrading(sandbox) ? html`${icon('check')}Done` : html`${icon('trade')}Trade…`}</button>` : nothing}
  </div>`
}
