import { html, type TemplateResult } from 'lit-html'
import { EMBLEMS, type EmblemName, type Look } from '../art/emblems.ts'
import type { IconName } from '../art/icons.ts'
import { TEAMS } from '../art/palette.ts'
import { titleOf } from '../state/words.ts'
import { iconButton } from '../widgets/controls.ts'
import { icon, token } from '../widgets/pictures.ts'

const KEYS: readonly (readonly [string, string])[] = [
  ['Arrows Enter', 'Move the cursor; click its cell'],
  ['N', 'Next unit (Shift: the one before)'],
  ['1–9', 'Choose an action'],
  ['W E', 'Wait; end the phase'],
  ['C A', 'Commit a timeline; let the AI plan it'],
  ['Esc', 'Step back (so does the right button)'],
  ['U', 'Undo (Shift: redo)'],
  ['D', 'Danger zone'],
  ['H', 'Ask for a hint, then take it'],
  ['V', 'In fog: the next view'],
  ['Space . R', 'Play or pause; step; restart'],
  ['[ ]', 'An action back or forward'],
  ['+ − 0', 'Zoom; fit the map'],
]
const EMBLEM_NAMES: Readonly<Record<EmblemName, string>> = {
  helm: 'Fighter',
  shield: 'Armored',
  arrow: 'Archer',
  hat: 'Caster',
  cross: 'Healer',
  mask: 'Rogue',
  horse: 'Mounted',
  wing: 'Flier',
  note: 'Dancer',
}
const WEAPONS: readonly IconName[] = [
  'sword',
  'axe',
  'lance',
  'dagger',
  'mace',
  'bow',
  'staff',
  'fireTome',
  'windTome',
  'thunderTome',
  'darkTome',
  'lightTome',
]
const CONDITIONS: readonly IconName[] = [
  'engaged',
  'charging',
  'haste',
  'slow',
  'buff',
  'debuff',
  'poison',
  'sleep',
  'stun',
  'frozen',
  'silence',
  'blind',
  'berserk',
  'charm',
]
const PLAIN: Look = { team: 'player', emblem: 'helm', initials: null, weapon: null, promoted: false, lord: false }

function sample(look: Partial<Look>, label: string): TemplateResult {
  return html`<li>${token({ ...PLAIN, ...look })}${label}</li>`
}

function isEmblem(name: string): name is EmblemName {
  return Object.hasOwn(EMBLEMS, name)
}

export function helpDialog(steps: TemplateResult, close: () => void): TemplateResult {
  const signs = (names: readonly IconName[]): TemplateResult =>
    html`<ul class="chips">${names.map((name) => html`<li>${icon(name)}${titleOf(name)}</li>`)}</ul>`
  return html`<dialog class="float help" aria-label="Help" closedby="any" @close=${close}>
    <header><h2>How it works</h2>${iconButton('close', 'Close the help', close)}</header>
    <p>
      The sides take turns. Each unit has a few seconds to spend on walking and acting. Play by hand or watch, drag any
      slider in mid-fight, and drag the bar under the map to go back and try again. Drop a scenario, a Tiled map, a
      spreadsheet or a save on the page to open it.
    </p>
    ${steps}
    <div class="pair">
      <div>
        <h3>On the board</h3>
        <ul class="legend">
          ${TEAMS.map((team) => sample({ team }, titleOf(team)))}${sample({ lord: true }, 'Lord')}${sample({ promoted: true }, 'Promoted')}
          ${Object.keys(EMBLEMS)
            .filter(isEmblem)
            .map((emblem) => sample({ emblem }, EMBLEM_NAMES[emblem]))}
        </ul>
        ${signs(WEAPONS)}${signs(CONDITIONS)}
        <p><small>▲ marks a level of height. A patch shows what it multiplies move rate by. A flag marks the goal. Red stripes are the danger zone, and a purple lattice is a skill's area.</small></p>
      </div>
      <div>
        <h3>Touch</h3>
        <p>Tap a target for its forecast, and again to act. Drag to pan, and pinch to zoom.</p>
        <h3>Keys</h3>
        <dl class="keys">${KEYS.map(([keys, use]) => html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${use}</dd>`)}</dl>
      </div>
    </div>
  </dialog>`
}
