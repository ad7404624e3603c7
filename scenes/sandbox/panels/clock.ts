import { html, nothing, type TemplateResult } from 'lit-html'
import type { DefeatSpec, VictorySpec } from '../../../src/index.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { endings } from '../state/scripts.ts'
import type { ClockNode, Tableau } from '../state/tableau.ts'
import { count, place, titleOf } from '../state/words.ts'

const NODES: Readonly<Record<ClockNode, string>> = {
  begin: 'Arrivals, poison and stickies apply, and move rates refresh',
  idle: 'A pause for free actions; then charged skills go off',
  turns: 'Each unit of the side spends its time',
  end: "Everyone's cooldowns and buffs lose a phase, of which a round has two; the side regains energy and SP",
}
/** How far round its side's half of the dial each node lies. */
const DIAL: Readonly<Record<ClockNode, number>> = { begin: 0.05, idle: 0.2, turns: 0.55, end: 0.92 }

function aimOf(goal: VictorySpec | DefeatSpec, tableau: Tableau): string {
  switch (goal.type) {
    case 'rout':
      return 'rout the enemy'
    case 'bossKill':
      return `defeat ${tableau.nameOf(goal.targetUnitId)}`
    case 'survive':
      return `survive ${count(goal.surviveTurns, 'round')}`
    case 'reachLocation':
      return `reach ${place(goal.targetPosition)}`
    case 'seize':
      return `seize ${place(goal.targetPosition)}`
    case 'protectTarget':
      return `keep ${tableau.nameOf(goal.targetUnitId)} alive`
    case 'lordDies':
      return goal.protectedUnitId ? `${tableau.nameOf(goal.protectedUnitId)} falls` : 'the lord falls'
    case 'allUnitsDie':
      return 'all units fall'
    case 'protectedUnitDies':
      return `${tableau.nameOf(goal.protectedUnitId)} falls`
    case 'timerExpires':
      return `${count(goal.turnLimit, 'round')} pass`
  }
}

export function clockPanel({ scenario, match: { tableau } }: Sandbox): TemplateResult {
  const angle = (tableau.phase - 1 + DIAL[tableau.node]) * 180
  const list = (goals: readonly (VictorySpec | DefeatSpec)[], type: 'win' | 'lose'): string =>
    [...goals.map((goal) => aimOf(goal, tableau)), ...endings(scenario, type)].join(' · ') || 'nothing'
  const flags = Object.entries(tableau.known.flags).map(([name, value]) => `${name} ${value}`)
  const node = ([name, about]: [string, string]): TemplateResult =>
    html`<li title=${about} aria-current=${name === tableau.node ? 'step' : 'false'}>${titleOf(name)}</li>`
  return html`<section class="clock ${tableau.side}" aria-label="Clock">
    <svg class="dial" viewBox="-24 -24 48 48" aria-hidden="true">
      <path class="player" d="M2-20.9a21 21 0 0 1 0 41.8"></path>
      <path class="enemy" d="M-2 20.9a21 21 0 0 1 0-41.8"></path>
      <circle class="hours" r="15.5" pathLength="12"></circle>
      <path class="hand" d="M0 4V-14" transform="rotate(${angle})"></path>
      <circle class="pin" r="2.6"></circle>
    </svg>
    <div class="reading">
      <h1 title=${scenario.name}>${scenario.name || 'Untitled'}</h1>
      <p><b data-round>Round ${tableau.round}</b> <span class="side">${titleOf(tableau.side)} side</span> <small>T${tableau.phase}</small></p>
    </div>
    <ol class="nodes">${Object.entries(NODES).map(node)}</ol>
    <p class="goals"><span><b>Win</b> ${list(scenario.victory, 'win')}</span><span><b>Lose if</b> ${list(scenario.defeat, 'lose')}</span>${flags.length > 0 ? html`<span><b>Flags</b> ${flags.join(' · ')}</span>` : nothing}</p>
  </section>`
}
