// The line above the board that says what is going on, and what to do next.

import { html, nothing, type TemplateResult } from 'lit-html'
import { CombatStateType } from '../../../src/combat/index.ts'
import type { BattleResult, Trigger } from '../../../src/index.ts'
import { courseOf } from '../files/chapters.ts'
import type { Library } from '../files/library.ts'
import { rangesOf } from '../play/marks.ts'
import {
  commanded,
  endPhase,
  handState,
  isWaitingToBegin,
  mayEndPhase,
  pressWord,
  takeCommand,
} from '../play/orders.ts'
import { openPanel } from '../state/panels.ts'
import { isWatching, type Sandbox } from '../state/sandbox.ts'
import { isOnlooking } from '../state/viewer.ts'
import { count, nameIn, titleOf } from '../state/words.ts'
import type { View } from '../widgets/controls.ts'
import { icon } from '../widgets/pictures.ts'

const REASONS: Readonly<Record<BattleResult['reason'], string>> = {
  rout: 'The enemy is routed',
  bossKill: 'The boss has fallen',
  survive: 'The player side has held out',
  reachLocation: 'The goal is reached',
  seize: 'The goal is seized',
  lordDies: 'The lord has fallen',
  allUnitsDie: 'Every player unit has fallen',
  protectedUnitDies: 'The protected unit has fallen',
  timerExpires: 'Time has run out',
  mutualDestruction: 'Both sides have fallen',
  roundLimit: 'The round limit is reached',
  event: 'An event has ended the battle',
}

function actionOf({ scenario }: Sandbox, { type, action }: Trigger): string {
  if (type === 'attack') return 'the attack'
  return nameIn(type === 'skill' ? scenario.skills : { ...scenario.weapons, ...scenario.items }, action)
}

function describeTrigger(sandbox: Sandbox, trigger: Trigger): string {
  const { tableau } = sandbox.match
  const target = trigger.target === undefined ? '' : tableau.nameOf(trigger.target)
  if (trigger.type === 'attack') return `${tableau.nameOf(trigger.unit)} is about to attack ${target}`
  return `${tableau.nameOf(trigger.unit)} is about to use ${actionOf(sandbox, trigger)}${target && ` on ${target}`}`
}

function moveAdvice(sandbox: Sandbox): string {
  const { reach, targets } = rangesOf(sandbox)
  const click = pressWord(sandbox)
  if (reach.length > 1)
    return targets.length > 0 ? `${click} a lit cell, or an enemy to attack.` : `${click} a lit cell to move.`
  return targets.length > 0 ? `${click} a marked enemy, or choose below.` : 'Choose an action. Wait ends its turn.'
}

function advice(sandbox: Sandbox): [heading: string, text: string] {
  const { battle, tableau, flow } = sandbox.match
  const unit = commanded(sandbox)
  const name = unit === null ? '' : tableau.nameOf(unit)
  const trigger = sandbox.match.known.waitingFor?.trigger
  const { usesTouch } = sandbox.ui
  const click = pressWord(sandbox)
  const back = usesTouch ? '✕' : 'Esc'
  const pan = usesTouch ? 'Two fingers pan.' : 'The right button pans.'
  if (sandbox.picker.asked) return ['Point', `${sandbox.picker.asked.prompt} ${click} the map.`]
  if (sandbox.isEditing) return ['Editing', `${click} ${sandbox.ui.hand?.hint ?? 'a tool'}. ${pan}`]
  if (sandbox.lacks.length > 0) return ['Unfinished', `${sandbox.lacks.join(' ')} Open Make to go on.`]
  if (!sandbox.match.isBehind && isOnlooking(sandbox.match)) return ['Your turn', 'Change the view to give orders.']
  switch (handState(sandbox)) {
    case CombatStateType.Deploy:
      if (rangesOf(sandbox).deployment.length === 0) return ['Ready', 'Look the armies over, then start the battle.']
      return [
        'Deploy',
        unit === null ? `${click} a unit, then a dashed cell. Or just start.` : `${click} a dashed cell for ${name}.`,
      ]
    case CombatStateType.UnitSelect:
      if (trigger) return ['Extra window', `${describeTrigger(sandbox, trigger)}. ${click} a ringed unit to act first.`]
      return ['Your turn', `${click} a ringed unit.`]
    case CombatStateType.MoveSelect:
      if (!trigger || unit === null) return [name, moveAdvice(sandbox)]
      return [
        'Extra window',
        `${name} has ${battle.unit(unit).remain} s before ${actionOf(sandbox, trigger)}, taken from its next turn.`,
      ]
    case CombatStateType.ActionSelect:
      return [name, flow.provisionalMove ? `Act from here, or confirm. ${back} goes back.` : 'Choose an action.']
    case CombatStateType.TargetSelect:
      return [name, `${click} a marked target. ${back} cancels.`]
    case CombatStateType.Reaction:
      return ['Reaction', trigger ? `${describeTrigger(sandbox, trigger)}.` : '']
    case CombatStateType.Planning:
      return ['Exchange', 'One second of melee. Both sides plan it in secret.']
  }
  if (isWaitingToBegin(sandbox)) return ['Ready', 'Look the armies over, then start the battle.']
  if (!sandbox.isPlaying)
    return [
      'Paused',
      isWatching(sandbox)
        ? `${click} a unit, then ${usesTouch ? 'hold' : 'point at'} an enemy for the odds.`
        : 'Press Play to go on.',
    ]
  if (isWatching(sandbox)) return ['AI against AI', 'Drag a slider to change the fight.']
  return [`${titleOf(tableau.side)} side`, sandbox.control[tableau.side] === 'ai' ? 'The AI is playing.' : '']
}

function outcome(sandbox: Sandbox, library: Library, result: BattleResult): TemplateResult {
  const again = (): void => {
    sandbox.isPlaying = true
    sandbox.restart()
  }
  const course = result.outcome === 'victory' ? courseOf(sandbox) : null
  const goesOn = course !== null && course.index + 1 < course.campaign.chapters.length
  return html`<div class="prompt result ${result.outcome}" role="status" aria-label="Result">
    <b>${titleOf(result.outcome)}</b>
    <span>${REASONS[result.reason]} after ${count(result.rounds, 'round')}.${course && !goesOn ? ' The campaign is won.' : ''}</span>
    <button class="to-review" title="See the chances round by round, and where it turned" @click=${(): void => openPanel(sandbox, 'review')}>${icon('curve')}Review</button>
    <button class=${goesOn ? '' : 'primary'} @click=${again}>${icon('restart')}Play again</button>
    ${goesOn ? html`<button class="primary" @click=${(): unknown => library.openNextChapter().then(() => sandbox.setPlaying(true))}>${icon('flag')}Next chapter</button>` : nothing}
  </div>`
}

export function promptPanel(sandbox: Sandbox, library: Library): View {
  const { match } = sandbox
  if (match.battle.result && !match.isBehind && !sandbox.isEditing)
    return outcome(sandbox, library, match.battle.result)
  const [heading, text] = advice(sandbox)
  return html`<div class="prompt" role="status" aria-label="Prompt">
    <b>${heading}</b><span>${text}</span>
    ${isWatching(sandbox) && !sandbox.isEditing && !isWaitingToBegin(sandbox) ? html`<button @click=${(): void => takeCommand(sandbox)}>${icon('sword')}Take command</button>` : nothing}
    ${mayEndPhase(sandbox) ? html`<button title="Every unit that has still to act waits (E)" @click=${(): void => endPhase(sandbox)}>${icon('flag')}End phase</button>` : nothing}
  </div>`
}
