import { html, nothing, type TemplateResult } from 'lit-html'
import { type BatchSummary, COMMANDERS, type CommanderName, type Example, summarizeBatch } from '../../../src/index.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { amount, count, percent, titleOf } from '../state/words.ts'
import { type Option, segments, type View } from '../widgets/controls.ts'
import type { Ladder } from './ladder.ts'
import type { Meter } from './meter.ts'
import type { Source } from './source.ts'
import { watch } from './watch.ts'

const SOURCES: readonly Option<Source>[] = [
  { value: 'start', label: 'Start', hint: 'The AI plays both sides from the start of the scenario' },
  { value: 'position', label: 'Now', hint: 'The AI plays both sides on from the current position' },
  { value: 'off', label: 'Off' },
]

/** Rounded outward, so that it never claims more than is known. */
function intervalText({ interval: [low, high] }: BatchSummary): string {
  return `${Math.floor(low * 100)}–${Math.ceil(high * 100)}%`
}

function replayLink(sandbox: Sandbox, label: string, example: Example | null): View {
  if (!example) return nothing
  const open = (): void => watch(sandbox, { draft: sandbox.draft }, {}, example.seed)
  return html`<button class="link" title="Seed ${example.seed}: ${count(example.rounds, 'round')}" @click=${open}>${label}</button>`
}

function split({ interval, victories, draws, defeats, flawless }: BatchSummary): TemplateResult {
  const [low, high] = interval.map((end) => end * 100)
  const tally = `${amount(victories)} won (${amount(flawless)} with nobody lost), ${amount(draws)} drawn, ${amount(defeats)} lost`
  return html`<div class="split" role="img" aria-label=${tally} title=${tally}>
    <i class="flawless" style="flex:${flawless}"></i><i class="won" style="flex:${victories - flawless}"></i>
    <i class="drawn" style="flex:${draws}"></i><i class="lost" style="flex:${defeats}"></i>
    <span class="interval" style="left:${low}%;width:${high - low}%"></span>
  </div>`
}

function rung(sandbox: Sandbox, { results, own }: Ladder, commander: CommanderName): TemplateResult {
  const result = results.get(commander)
  const summary = result && summarizeBatch(result)
  const whole = (wins: number, battles: number): string => `${Math.round((100 * wins) / battles)}%`
  const about = summary
    ? `${percent(summary.winRate)} of ${count(summary.battles, 'battle')}, if the player side is played by the ${commander}`
    : 'Not played yet. An expert takes up to a second a battle, so it waits for "Play more"'
  return html`<tr data-rung=${commander} aria-current=${commander === own} title=${about}>
    <th scope="row"><button class="link" title="Have the ${commander} play the player side" @click=${(): boolean => sandbox.change('commanders.player', commander)}>${titleOf(commander)}</button></th>
    <td>${summary ? split(summary) : html`<div class="split"></div>`}</td>
    <td class="figure">${summary ? intervalText(summary) : '–'}</td>
    <td class="figure">${summary ? whole(summary.flawless, summary.battles) : '–'}</td>
  </tr>`
}

function moreLink(meter: Meter, ladder: Ladder): View {
  if (meter.isStale || ladder.isComplete) return nothing
  return meter.task.isRunning
    ? html`<button class="link" @click=${(): void => meter.halt()}>Stop</button>`
    : html`<button class="link" title="Narrow the intervals, and have the expert play" @click=${(): void => meter.playMore()}>Play more</button>`
}

function figures(sandbox: Sandbox, meter: Meter, ladder: Ladder, summary: BatchSummary): TemplateResult {
  const { winRate, battles, rounds, examples } = summary
  const before = meter.rateBefore
  return html`<div class="figures ${meter.isStale ? 'stale' : ''}">
    <p class="rate">
      <b data-win-rate>${percent(winRate)}</b>
      <small>${before === null ? '' : `was ${percent(before)}`}</small>
      <small data-battles>${count(battles, 'battle')}</small>
    </p>
    <table class="rungs" aria-label="By the player's commander">
      <colgroup><col><col><col><col></colgroup>
      <thead><tr>
        <td colspan="2">${moreLink(meter, ladder)}</td>
        <th scope="col" title="The 95% interval of the win rate">Wins</th>
        <th scope="col" title="The share of battles that are won with nobody lost">None lost</th>
      </tr></thead>
      <tbody>${COMMANDERS.map((commander) => rung(sandbox, ladder, commander))}</tbody>
    </table>
    <p class="examples">
      <small title="The median length">${count(rounds.median, 'round')}</small>
      ${
        meter.source === 'start'
          ? html`<small>Watch</small>${replayLink(sandbox, 'a win', examples.typicalWin)}${replayLink(sandbox, 'a loss', examples.typicalLoss)}${replayLink(sandbox, 'the oddest', examples.oddest)}`
          : html`<small>from the current position</small>`
      }
    </p>
  </div>`
}

function body(sandbox: Sandbox, meter: Meter): TemplateResult {
  const { ladder, source, task } = meter
  if (source === 'off') return html`<p class="empty">Choose Start or Now to have the AI play it many times.</p>`
  if (sandbox.lacks.length > 0) return html`<p class="empty">${sandbox.lacks.join(' ')}</p>`
  if (task.failure !== null) return html`<p class="empty" role="alert">${task.failure}</p>`
  const result = ladder?.results.get(ladder.own)
  return ladder && result
    ? figures(sandbox, meter, ladder, summarizeBatch(result))
    : html`<p class="empty">Playing battles…</p>`
}

export function meterPanel(sandbox: Sandbox, meter: Meter): TemplateResult {
  const isBusy = meter.source !== 'off' && meter.isBusy
  return html`<section class="meter" aria-label="Win rate" aria-busy=${isBusy} data-source=${meter.source}>
    <header><h2>Player win rate</h2>${segments('Measure from', SOURCES, meter.source, (source) => meter.choose(source))}</header>
    ${body(sandbox, meter)}
  </section>`
}
