// After commitment: every timeline on one axis, with a playhead.
import { html, nothing, type TemplateResult } from 'lit-html'
import { live } from 'lit-html/directives/live.js'
import { type BattleEvent, CHANNELS, type PlayView, type TimelineView } from '../../../src/index.ts'
import { lookOf } from '../art/emblems.ts'
import { storyOf } from '../prose/story.ts'
import { type Replay, TENTHS } from '../state/replay.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { nameIn } from '../state/words.ts'
import { fieldValue, iconButton } from '../widgets/controls.ts'
import { token } from '../widgets/pictures.ts'
import { emptyLanes, placement, roleOf, ruler, trimmings } from './lanes.ts'

/** The events up to the playhead. One with no tenth belongs with the one before. */
function eventsSoFar({ events, tenth }: Replay): BattleEvent[] {
  const next = events.findIndex((event) => 'tenth' in event && event.tenth > tenth)
  return next < 0 ? events : events.slice(0, next)
}

/** What came of a play: "−6", "miss", "whiff". */
function resultOf(events: readonly BattleEvent[], unit: string, play: PlayView): string {
  const results = events.map((event, position) => {
    if (!('index' in event) || event.unit !== unit || event.index !== play.index) return null
    if (event.type === 'whiff') return event.cause === 'outmanoeuvred' ? 'foiled' : 'whiff'
    if (event.type === 'range') return `→ ${event.to}`
    const strike = event.type === 'land' ? events[position + 1] : undefined
    if (strike?.type !== 'strike') return null
    return strike.hit ? `−${strike.damage}${strike.crit ? '!' : ''}` : 'miss'
  })
  return results.filter(Boolean).join(' · ')
}

function fighterLanes(sandbox: Sandbox, replay: Replay, timeline: TimelineView): TemplateResult {
  const { scenario, match } = sandbox
  const events = eventsSoFar(replay)
  const reactions = events.flatMap((event) =>
    event.type === 'heldReaction' && event.unit === timeline.unit ? [event.play] : [],
  )
  const plays = [...timeline.plays, ...reactions]
  const channels = CHANNELS.filter((channel) => plays.some((play) => play.channels[0] === channel))
  const view = match.tableau.pieces.get(timeline.unit)?.view
  const block = (play: PlayView): TemplateResult => {
    const name = nameIn(scenario.cards, play.card)
    const tense = replay.tenth >= play.end ? 'past' : replay.tenth > play.start ? 'present' : 'future'
    const result = resultOf(events, timeline.unit, play)
    return html`<span
      class="play ${roleOf(scenario.cards[play.card])} ${tense} ${result === 'whiff' || result === 'foiled' ? 'failed' : ''}"
      title="${name} ${trimmings(scenario, play)} ${result}"
      style=${placement(channels.indexOf(play.channels[0]), play.start, play.end)}
    ><span>${name}</span><b>${result}</b></span>`
  }
  return html`<div class="fighter-lanes"><h3>
      ${view ? token(lookOf(scenario, view)) : nothing}<span>${view?.name}</span>
      <small>${timeline.held === null ? '' : `holds ${nameIn(scenario.cards, timeline.held)}`}</small>
    </h3>
    <div class="lanes">${emptyLanes(channels.length > 0 ? channels : ['weapon'])}${plays.map(block)}</div></div>`
}

export function replayPanel(sandbox: Sandbox, replay: Replay): TemplateResult {
  const close = (): void => {
    sandbox.match.closeReplay()
    sandbox.redraw()
  }
  const scrub = (event: Event): void => {
    replay.tenth = Number(fieldValue(event))
    sandbox.match.review = replay
    sandbox.redraw()
  }
  const latest =
    eventsSoFar(replay)
      .flatMap((event) => storyOf(event, sandbox.match.tableau))
      .at(-1) ?? ''
  return html`<section class="float replay" aria-label="Exchange">
    <header>
      <h2>Exchange <small data-tenth>${(Math.floor(replay.tenth) / TENTHS).toFixed(1)} s</small></h2>
      ${
        replay.isOver
          ? html`<input type="range" aria-label="Tenth" min="0" max=${TENTHS} style="--filled:${replay.tenth * 10}%" .value=${live(String(replay.tenth))} @input=${scrub}>
              ${iconButton('close', 'Close the exchange', close)}`
          : nothing
      }
    </header>
    <div class="timeline" style="--tenth:${replay.tenth / TENTHS}">
      ${ruler()}
      ${replay.timelines.map((timeline) => fighterLanes(sandbox, replay, timeline))}
      <i class="playhead"></i>
    </div>
    <p class="note" title=${latest}>${latest}&nbsp;</p>
  </section>`
}
