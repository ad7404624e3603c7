import { html, nothing, type TemplateResult } from 'lit-html'
import { scenarioOf } from '../state/draft.ts'
import { verdictsOf } from '../state/open-battle.ts'
import { remember, sameKeys } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { travelTo } from '../state/time-travel.ts'
import { count, percent } from '../state/words.ts'
import type { View } from '../widgets/controls.ts'
import type { Panel } from '../widgets/panel.ts'
import { players } from '../workers/crews.ts'
import { Latest } from '../workers/latest.ts'
import { chanceChart, momentText } from './chance-chart.ts'
import { standIns, type Turn, WinChances } from './win-chances.ts'

/** The same for a fight and for any place that it has been rewound to. */
const endingOf: (sandbox: Sandbox) => string = remember(
  ({ revision }: Sandbox) => [revision],
  ({ document: { fight } }: Sandbox) => (fight.rewound?.whole ?? fight.battle.script()).hash,
)

class ReviewPanel implements Panel {
  private readonly sandbox: Sandbox
  private readonly task: Latest
  private review: { readonly chances: WinChances; readonly keys: readonly unknown[] } | null = null

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
    this.task = new Latest(() => sandbox.redraw())
  }

  view(): TemplateResult {
    this.follow()
    const chances = this.review?.chances
    return html`<div class="panel review" aria-busy=${this.task.isRunning}>
      <h2>The player's chance to win</h2>
      <div class="scroller">${chances ? this.findings(chances) : html`<p class="empty">Once a battle is over, this shows how its chances went, round by round, and where it turned.</p>`}</div>
    </div>`
  }

  private follow(): void {
    const { sandbox, review, task } = this
    const { fight } = sandbox.document
    const { ending, rewound } = fight
    const isOver = ending !== null && (rewound !== null || !sandbox.match.isBehind)
    const keys = [fight, isOver && endingOf(sandbox)]
    if (sameKeys(keys, review?.keys)) return
    task.stop()
    this.review = null
    if (!isOver) return
    const { start, entries, battle } = fight
    const finished = {
      start: 'save' in start ? { save: start.save } : { scenario: scenarioOf(start.draft) },
      script: rewound?.whole ?? battle.script(),
      verdicts: verdictsOf(start),
      entries,
      isWon: ending.outcome === 'victory',
      commanders: sandbox.scenario.commanders,
    }
    const chances = new WinChances(players, finished, () => sandbox.redraw())
    this.review = { chances, keys }
    // A crowd's battles take seconds each, so it is measured only when asked.
    if (!sandbox.match.tableau.isCrowd) this.measure(chances)
  }

  private measure(chances: WinChances): void {
    void this.task.start((signal) => chances.measure(signal))
  }

  private findings(chances: WinChances): TemplateResult {
    const { sandbox, task } = this
    const { curve, turn, fight } = chances
    if (task.failure !== null) return html`<p class="empty" role="alert">${task.failure}</p>`
    const { player, enemy } = standIns(fight.commanders)
    const battles = Math.min(...curve.slice(0, -1).map((chance) => chance.battles))
    const toggle = (): void => {
      if (task.isRunning) task.stop()
      else this.measure(chances)
      sandbox.redraw()
    }
    return html`${curve.length > 0 ? chanceChart(chances, sandbox.document.fight.index, (index) => travelTo(sandbox, index)) : nothing}
      ${
        turn === undefined
          ? html`<p class="verdict"><span class="note">${task.isRunning ? 'Playing on from each moment…' : 'It is not measured in full.'}</span><button @click=${toggle}>${task.isRunning ? 'Stop' : 'Measure it'}</button></p>`
          : this.verdict(turn)
      }
      ${
        curve.length > 0
          ? html`<p class="note">From each point the AI played on ${count(battles, 'time')}, as a ${player} player against a ${enemy} enemy. The band is the 95% interval. Pick a point to go there.</p>`
          : nothing
      }`
  }

  private verdict(turn: Turn | null): View {
    const entry = turn?.before.entry
    if (!turn || !entry) return html`<p class="verdict"><span data-turn>No one moment decided it.</span></p>`
    const isOneAction = entry.kind === 'action' && (turn.after.entry?.index ?? entry.index + 1) === entry.index + 1
    return html`<p class="verdict">
      <span data-turn><b>${momentText(entry)}${isOneAction ? `: ${entry.label}` : ''}.</b> The chance went from ${percent(turn.before.rate)} to ${percent(turn.after.rate)}.</span>
      <button class="primary" @click=${(): void => travelTo(this.sandbox, entry.index)}>Go to the turn</button>
    </p>`
  }
}

export function createPanel(sandbox: Sandbox): Panel {
  return new ReviewPanel(sandbox)
}
