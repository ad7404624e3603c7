import { html, nothing, type TemplateResult } from 'lit-html'
import { type CardOption, type RangeInfo, REACHES } from '../../../src/index.ts'
import { lookOf } from '../art/emblems.ts'
import { amount, titleOf } from '../state/words.ts'
import { token } from '../widgets/pictures.ts'
import type { Planner } from './planner.ts'

/** The reach ladder, nearest first, with the steps that the weapon for the picked card covers. */
function ladder(
  planner: Planner,
  unit: string,
  { current, afterCommitted }: RangeInfo,
  picked?: CardOption,
): TemplateResult {
  const { weapon: main, offHand } = planner.battle.unit(unit)
  const effects = picked ? planner.battle.scenario.cards[picked.card].effects : []
  const isOffHanded =
    offHand !== 'shield' && effects.some((effect) => effect.type === 'strike' && effect.weapon === 'offHand')
  const weapon = isOffHanded ? offHand : main
  const reach = weapon === null ? undefined : planner.battle.scenario.weapons[weapon].reach
  const rung = (name: (typeof REACHES)[number], index: number): TemplateResult => {
    const isCovered = reach && index >= REACHES.indexOf(reach.min) && index <= REACHES.indexOf(reach.max)
    const about = name === reach?.optimal ? ": the weapon's best" : isCovered ? ": in the weapon's reach" : ''
    return html`<i class="${isCovered ? 'covered' : ''} ${name === reach?.optimal ? 'best' : ''}" title="${titleOf(name)}${about}"
      >${name === current ? '●' : name === afterCommitted ? '○' : ''}</i>`
  }
  return html`<span class="ladder">${REACHES.map(rung)}</span>`
}

export function editorOpponents(planner: Planner, unit: string, picked: CardOption | undefined): TemplateResult {
  const { battle } = planner
  const { primary, opponents, engagements } = battle.exchange(unit)
  const opponent = (range: RangeInfo): TemplateResult => {
    const enemy = battle.unit(range.target)
    const engagement = engagements.find(({ target }) => target === enemy.id)
    const footing = engagement ? `Position ${amount(engagement.position)} · control ${amount(engagement.control)}` : ''
    const isPrimary = enemy.id === primary
    const fault = !opponents.includes(enemy.id)
      ? 'not in this exchange'
      : (range.weaponEffective && range.techniqueValid) || range.afterCommitted !== range.current
        ? ''
        : 'out of reach'
    return html`<div class="opponent">
      <button class="target" title=${footing} aria-label="Target ${enemy.name}" aria-pressed=${enemy.id === planner.targetOf(unit)} @click=${(): void => planner.update({ aimedAt: enemy.id })}>
        <span class="who">${token(lookOf(battle.scenario, enemy))}<b>${enemy.name}</b><small>${enemy.hp} HP</small>${isPrimary ? html`<small class="primary-mark">Primary</small>` : nothing}</span>
        ${ladder(planner, unit, range, picked)}
        <small data-range>${titleOf(range.current)} range now${range.afterCommitted === range.current ? nothing : html` → <b>${range.afterCommitted}</b> after`}${fault ? html` · <em>${fault}</em>` : nothing}</small>
        ${engagements.length < 3 ? html`<small>${footing}</small>` : nothing}
      </button>
      <button
        class="star"
        aria-label="Make ${enemy.name} the primary"
        aria-pressed=${isPrimary}
        title="The primary has the unit's attention; others are harder to hit and to guard against"
        @click=${(): void => planner.face(unit, enemy.id)}
      >${isPrimary ? '★' : '☆'}</button>
    </div>`
  }
  return html`<div class="opponents">${battle.getRangeInfo(unit, picked?.card).map(opponent)}</div>`
}
