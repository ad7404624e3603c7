import { html, nothing, type TemplateResult } from 'lit-html'
import { type CardOption, CHANNELS, type PlayView, type SlotOption } from '../../../src/index.ts'
import { TENTHS } from '../state/replay.ts'
import { nameIn } from '../state/words.ts'
import { icon } from '../widgets/pictures.ts'
import { emptyLanes, placement, roleOf, ruler, trimmings } from './lanes.ts'
import { plannedStrikes } from './plan-forecast.ts'
import type { Planner } from './planner.ts'

function playBlocks(planner: Planner, unit: string, play: PlayView, picked: CardOption | undefined): TemplateResult[] {
  const { scenario, match } = planner.sandbox
  const name = nameIn(scenario.cards, play.card)
  const modifier = picked?.kind === 'modifier' ? picked : null
  const takesIt =
    modifier && planner.battle.validPlaysFor(unit, modifier.card).some((one) => one.index === play.index && one.ok)
  const press = (): boolean =>
    planner.send(
      modifier
        ? { type: 'play', unit, card: modifier.card, index: play.index }
        : { type: 'withdraw', unit, index: play.index },
    )
  const about = `${name}${play.target ? ` at ${match.tableau.nameOf(play.target)}` : ''}`
  const [strike] = plannedStrikes(planner).get(play.index) ?? []
  const forecast = strike ? html`<b class="outcome">${strike.damage} HP · ${Math.round(strike.hit)}%</b>` : nothing
  const hasChoice = planner.battle.exchange(unit).opponents.length > 1
  return play.channels.map(
    (channel) => html`<button
      class="play ${roleOf(scenario.cards[play.card])} ${takesIt ? 'inviting' : ''}"
      style=${placement(CHANNELS.indexOf(channel), play.start, play.end)}
      ?data-drop=${modifier !== null}
      aria-label="${modifier ? 'Modify' : 'Withdraw'} ${name}"
      title="${about}. Click to ${modifier ? `add ${modifier.name}` : 'withdraw it'}."
      @click=${press}
    ><span>${hasChoice ? about : name} <small>${trimmings(scenario, play)}</small>${forecast}</span>${icon(modifier ? 'plus' : 'close')}</button>`,
  )
}

function slotButtons(planner: Planner, unit: string, picked: CardOption, slot: SlotOption): TemplateResult[] {
  const over = (start: number | null) => (): void => planner.update({ start })
  const isLate = slot.focusCost > picked.focus
  return picked.channels.map(
    (channel, lane) => html`<button
      class="slot ${slot.ok ? 'valid' : ''}"
      style=${placement(CHANNELS.indexOf(channel), slot.start, slot.start + 1)}
      data-drop
      tabindex=${slot.ok && lane === 0 ? 0 : -1}
      aria-label="Start at ${(slot.start / TENTHS).toFixed(1)} s"
      @pointerenter=${over(slot.start)}
      @pointerleave=${over(null)}
      @focus=${over(slot.start)}
      @click=${(): void => planner.place(unit, picked, slot.start)}
    >${slot.ok ? (isLate ? html`<span title="A late start costs Focus">◆</span>` : icon('plus')) : nothing}</button>`,
  )
}

export function editorLanes(planner: Planner, unit: string, picked: CardOption | undefined): TemplateResult {
  const { battle, start } = planner
  const placing = picked && picked.kind !== 'modifier' ? picked : null
  const slots = placing ? battle.availableSlots(unit, placing.card, planner.proposal(unit, placing, null).target) : []
  const hovered = slots.find((slot) => slot.start === start)
  const ghost = (option: CardOption, slot: SlotOption): TemplateResult[] =>
    option.channels.map(
      (channel) =>
        html`<span class="play ghost ${slot.ok ? '' : 'refused'}" style=${placement(CHANNELS.indexOf(channel), slot.start, slot.end)}>${option.name}</span>`,
    )
  return html`<div class="timeline">
    ${ruler()}
    <div class="lanes" role="group" aria-label="Timeline">
      ${emptyLanes(CHANNELS)}
      ${battle.exchange(unit).plays.map((play) => playBlocks(planner, unit, play, picked))}
      ${placing ? slots.map((slot) => slotButtons(planner, unit, placing, slot)) : nothing}
      ${placing && hovered ? ghost(placing, hovered) : nothing}
    </div>
  </div>`
}
