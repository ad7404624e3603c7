import { html, nothing, type TemplateResult } from 'lit-html'
import { type CardOption, PLAY_WARNINGS, type PlayPreview } from '../../../src/index.ts'
import { cardWords, gainWords } from '../prose/cards.ts'
import { TENTHS } from '../state/replay.ts'
import { amount, nameIn, sentences, signed, titleOf } from '../state/words.ts'
import { icon } from '../widgets/pictures.ts'
import { conditionLines } from './conditions.ts'
import { planForecast, strikeWords } from './plan-forecast.ts'
import type { Planner } from './planner.ts'

function costs(stamina: number, focus: number): string {
  return [`${amount(stamina)} stamina`, focus > 0 && `${amount(focus)} Focus`].filter(Boolean).join(' · ')
}

function caution(text: string, kind: 'refused' | 'warning'): TemplateResult {
  return html`<p class=${kind}>${icon('warning')}<span>${text}</span></p>`
}

function consequences({ sandbox }: Planner, preview: PlayPreview): string[] {
  const { scenario } = sandbox
  const { tableau } = sandbox.match
  const synergies = preview.synergies.map(
    (synergy) =>
      `${nameIn(scenario.cards, synergy.card)} + ${nameIn(scenario.cards, synergy.strike)}: ${gainWords(synergy).join(', ')}`,
  )
  return [
    ...preview.strikes.map(
      (strike) => `${strikeWords(sandbox, strike)}${strike.grip ? ` (${titleOf(strike.grip).toLowerCase()})` : ''}`,
    ),
    ...preview.rangeChanges.map(({ target, from, to }) => `${tableau.nameOf(target)}: range ${from} → ${to}`),
    ...(preview.positionChange ? [`Position ${signed(preview.positionChange)}`] : []),
    ...synergies,
  ]
}

function cardPreview(planner: Planner, unit: string, option: CardOption): TemplateResult {
  const about = html`<p class="about">${sentences([option.description, cardWords(planner.sandbox.scenario.cards[option.card])])}</p>`
  if (option.kind === 'modifier' || option.kind === 'reaction') {
    return html`<h3>${option.name} <small>${costs(option.stamina, option.focus)}</small></h3>
      ${about}
      ${conditionLines(planner.sandbox.scenario.cards[option.card], [])}
      ${option.ok ? (option.trigger ? nothing : html`<p>Pick it, then a play on the timeline.</p>`) : caution(option.message, 'refused')}`
  }
  const preview = planner.battle.previewPlay(unit, planner.proposal(unit, option, planner.start))
  const span = `${(preview.start / TENTHS).toFixed(1)}–${(preview.end / TENTHS).toFixed(1)} s`
  return html`<h3>${option.name} <small>${span} · ${costs(preview.staminaCost, preview.focusCost)}</small></h3>
    ${preview.ok ? nothing : caution(preview.message, 'refused')}
    ${consequences(planner, preview).map((line) => html`<p class="effect">${line}</p>`)}
    ${conditionLines(planner.sandbox.scenario.cards[option.card], preview.conditions)}
    ${preview.warnings.map((warning) => caution(PLAY_WARNINGS[warning], 'warning'))}
    ${about}`
}

export function editorPreview(planner: Planner, unit: string, option: CardOption | undefined): TemplateResult {
  const strikes = planner.battle.handOptions(unit).filter((card) => card.strikes && card.kind === 'technique')
  const isStranded = strikes.every((card) => !card.ok) && strikes.some((card) => card.reason === 'out_of_range')
  const guide = html`<h3>Plan one second</h3>
    <p class="about">Drag a card onto its lane, or pick it and then a slot. Cards in different lanes happen together.</p>
    <p class="about">A card costs stamina (st) and takes effect as it ends. A late start (◆) costs Focus.</p>
    ${isStranded ? caution('The weapon does not reach at this range. Play footwork first, then strike.', 'warning') : nothing}`
  return html`<div class="preview" role="status" aria-label="Preview">${option ? cardPreview(planner, unit, option) : planner.battle.exchange(unit).plays.length > 0 ? planForecast(planner, unit) : guide}</div>`
}
