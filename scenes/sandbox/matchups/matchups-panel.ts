import { html, nothing, type TemplateResult } from 'lit-html'
import type { SideName } from '../../../src/index.ts'
import { type Matchup, type NoMatchup, SAMPLES } from '../analysis/matchup.ts'
import { type Heads, type Kind, PAGE, type TablePage } from '../analysis/matchup-table.ts'
import { lookOf } from '../art/emblems.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { amount, count, nameIn, percent } from '../state/words.ts'
import { type Option, segments, type View } from '../widgets/controls.ts'
import type { Panel } from '../widgets/panel.ts'
import { token } from '../widgets/pictures.ts'
import { advisers } from '../workers/crews.ts'
import { type Ground, Matchups, type Shown } from './matchups.ts'
import { MEASURES, type Measure, roundsText, strikeText, tenths } from './measures.ts'

const SIDES: readonly Option<SideName>[] = [
  { value: 'player', label: 'Player attacks' },
  { value: 'enemy', label: 'Enemy attacks' },
]
const GROUNDS: readonly Option<Ground>[] = [
  {
    value: 'open',
    label: 'Open ground',
    hint: 'Every unit as it starts, on plains, at the best range of the weapon in its hand',
  },
  { value: 'board', label: 'Now', hint: 'The units as they stand on the board, each after its approach' },
]
const NO_ATTACK: Readonly<Record<NoMatchup, string>> = {
  unarmed: 'It holds nothing to strike with.',
  forbidden: 'The rules forbid this attack.',
  unreachable: 'It has no way to get within range.',
}

function story({ scenario }: Shown, { unit }: Kind, { unit: foe }: Kind, matchup: Matchup | NoMatchup): string {
  if (typeof matchup === 'string') return `${unit.name} cannot attack ${foe.name}. ${NO_ATTACK[matchup]}`
  const { weapon, distance, damage, strikes, hit, foeHp, dealt, taken, kill, death, rounds, isExchange } = matchup
  const blows = isExchange
    ? 'a bare strike in an exchange does'
    : strikes === 1
      ? 'a strike does'
      : `${strikes} strikes do`
  return [
    `${unit.name} against ${foe.name}, with ${nameIn(scenario.weapons, weapon)} at ${count(distance, 'cell')}:`,
    `${blows} ${amount(damage)}${strikes === 1 || isExchange ? '' : ' each'}, at ${percent(hit)} to hit.`,
    `One attack takes ${tenths(dealt)} of ${foeHp} HP on average, and kills ${percent(kill)} of the time.`,
    Number.isFinite(rounds) ? `Rounds to kill: ${roundsText(matchup)}.` : 'It can never kill.',
    `${unit.name} loses ${tenths(taken)} HP${death > 0 ? `, and falls ${percent(death)} of the time` : ''}.`,
  ].join(' ')
}

function head({ scenario }: Shown, { unit, count: many }: Kind, scope: 'row' | 'col'): TemplateResult {
  const kind = nameIn(scenario.classes, unit.class)
  return html`<th scope=${scope} title="${unit.name}, ${kind}, ${unit.hp} HP${many > 1 ? `, and ${amount(many - 1)} more like it` : ''}">
    <div>${token(lookOf(scenario, unit))}<span><b>${many > 1 && unit.name === unit.id ? kind : unit.name}</b><small>${many > 1 ? `×${amount(many)}` : `${unit.hp} HP`}</small></span></div>
  </th>`
}

class MatchupsPanel implements Panel {
  private readonly sandbox: Sandbox
  private readonly matchups: Matchups
  private measure: Measure = MEASURES[0]
  private picked: readonly [attacker: string, defender: string] | null = null

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox
    this.matchups = new Matchups(sandbox, advisers)
  }

  view(): TemplateResult {
    const { matchups, sandbox } = this
    if (sandbox.lacks.length > 0) return html`<div class="panel"><p class="empty">${sandbox.lacks.join(' ')}</p></div>`
    matchups.follow()
    const { shown, task, page, ground } = matchups
    const setMeasure = (value: Measure['value']): void => {
      this.measure = MEASURES.find((measure) => measure.value === value) ?? this.measure
      sandbox.redraw()
    }
    const setGround = (chosen: Ground): void => {
      matchups.ground = chosen
      sandbox.redraw()
    }
    return html`<div class="panel matchups" aria-busy=${task.isRunning}>
      <div class="choices">
        ${segments('Who attacks', SIDES, page.attackers, (attackers) => this.turnTo({ attackers, down: 0, across: 0 }))}
        ${segments('Where', GROUNDS, ground, setGround)}
        ${segments('Figure', MEASURES, this.measure.value, setMeasure)}
      </div>
      ${task.failure === null ? (shown ? this.table(shown) : html`<p class="empty">Working it out…</p>`) : html`<p class="empty" role="alert">${task.failure}</p>`}
    </div>`
  }

  private turnTo(change: Partial<TablePage>): void {
    this.matchups.page = { ...this.matchups.page, ...change }
    this.sandbox.redraw()
  }

  private pager(noun: string, { page, total, kinds }: Heads, size: number, way: 'down' | 'across'): View {
    if (total <= size) return nothing
    const turn = (label: string, sign: string, to: number): TemplateResult =>
      html`<button class="square" aria-label="${label} ${noun}" ?disabled=${to < 0 || to * size >= total} @click=${(): void => this.turnTo({ [way]: to })}>${sign}</button>`
    return html`<span class="pager">
      ${turn('Earlier', '‹', page - 1)}${turn('Later', '›', page + 1)}
      <small>${noun} ${amount(page * size + 1)}–${amount(page * size + kinds.length)} of ${amount(total)}</small>
    </span>`
  }

  private table(shown: Shown): TemplateResult {
    const { rows, columns, cells } = shown.table
    if (rows.total === 0 || columns.total === 0)
      return html`<p class="empty">One side has nobody in sight on the board. Open ground shows everyone.</p>`
    const line = (row: Kind, down: number): TemplateResult =>
      html`<tr>${head(shown, row, 'row')}${columns.kinds.map((column, across) => this.cell(shown, row, column, cells[down][across]))}</tr>`
    const [down, across] = [rows, columns].map(({ kinds }, at) =>
      kinds.findIndex(({ unit }) => unit.id === this.picked?.[at]),
    )
    const isSampled = cells.flat().some((cell) => typeof cell !== 'string' && !cell.isExact)
    return html`<div class="scroller">
        <table class=${shown.attackers} aria-label="Matchups">
          <thead><tr><td></td>${columns.kinds.map((column) => head(shown, column, 'col'))}</tr></thead>
          <tbody>${rows.kinds.map(line)}</tbody>
        </table>
      </div>
      <footer>
        <p data-story class=${down < 0 || across < 0 ? 'note' : ''}>${
          down < 0 || across < 0
            ? `${this.measure.hint}; below it, a strike's damage and hit. Brighter favours the attacker.${isSampled ? ` ~ is an estimate from ${SAMPLES} tries, with the AI planning any exchange.` : ''} Pick a cell for more.`
            : story(shown, rows.kinds[down], columns.kinds[across], cells[down][across])
        }</p>
        ${this.pager('attackers', rows, PAGE.rows, 'down')}${this.pager('foes', columns, PAGE.columns, 'across')}
      </footer>`
  }

  private cell(shown: Shown, row: Kind, column: Kind, matchup: Matchup | NoMatchup): TemplateResult {
    const { measure, picked } = this
    const [attacker, defender] = [row.unit.id, column.unit.id]
    const isPicked = picked?.[0] === attacker && picked[1] === defender
    const pick = (): void => {
      this.picked = isPicked ? null : [attacker, defender]
      this.sandbox.redraw()
    }
    const isAttack = typeof matchup !== 'string'
    const about = isAttack && !matchup.isExact && measure.value !== 'hit' ? '~' : ''
    return html`<td><button
      data-matchup="${attacker} ${defender}"
      aria-pressed=${isPicked}
      style="--strength:${isAttack ? Math.min(1, measure.strength(matchup)).toFixed(3) : 0}"
      title=${story(shown, row, column, matchup)}
      @click=${pick}
    ><b>${isAttack ? about + measure.text(matchup) : '–'}</b> <small>${isAttack ? strikeText(matchup) : matchup}</small></button></td>`
  }
}

export function createPanel(sandbox: Sandbox): Panel {
  return new MatchupsPanel(sandbox)
}
