import { html, nothing, svg, type TemplateResult } from 'lit-html'
import type { HistoryEntry } from '../../../src/index.ts'
import { percent } from '../state/words.ts'
import type { Chance, WinChances } from './win-chances.ts'

const BOX = { width: 400, height: 230, left: 36, right: 388, top: 10, bottom: 196 }
const MOST_TICKS = 12

export function momentText(entry: HistoryEntry | null): string {
  return entry ? `Round ${entry.round}, ${entry.side} phase` : 'The end'
}

/** The win chance over a fight, with its interval as a band. `now` is the entry that the board shows. */
export function chanceChart(
  { curve, turn, fight }: WinChances,
  now: number,
  jump: (index: number) => void,
): TemplateResult {
  const { width, height, left, right, top, bottom } = BOX
  const { entries } = fight
  const phases = entries.filter(({ kind }) => kind === 'phase')
  const indexOf = ({ entry }: Chance): number => entry?.index ?? entries.length
  // Every phase has the same width, and its actions share it.
  const x = (index: number): number => {
    const at = Math.max(
      0,
      phases.findLastIndex((phase) => phase.index <= index),
    )
    const [first, next] = [phases[at].index, phases[at + 1]?.index ?? entries.length]
    return left + ((right - left) * (at + Math.max(0, index - first) / (next - first))) / phases.length
  }
  const y = (rate: number): number => bottom - rate * (bottom - top)
  const trace = (rateOf: (chance: Chance) => number): string[] =>
    curve.map((chance) => `${x(indexOf(chance))},${y(rateOf(chance))}`)
  const band = [...trace(({ interval }) => interval[1]), ...trace(({ interval }) => interval[0]).reverse()]
  const rounds = phases.filter(({ round }, at) => round !== phases[at - 1]?.round)
  const ticks = rounds.filter((_, at) => at % Math.ceil(rounds.length / MOST_TICKS) === 0)
  const dot = (chance: Chance): TemplateResult => {
    const label = `${momentText(chance.entry)}: ${percent(chance.rate)}`
    const place = `left:${(100 * x(indexOf(chance))) / width}%;top:${(100 * y(chance.rate)) / height}%`
    return html`<button style=${place} aria-label=${label} title=${label} @click=${(): void => jump(indexOf(chance))}></button>`
  }
  const [from, to] = turn ? [turn.before, turn.after].map((chance) => x(indexOf(chance))) : []
  return html`<figure class="chance-chart" aria-label="The player's chance to win, by round">
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
      ${[0, 0.25, 0.5, 0.75, 1].map(
        (rate) => svg`<line class="rule" x1=${left} x2=${right} y1=${y(rate)} y2=${y(rate)}></line>
          <text x=${left - 6} y=${y(rate) + 4} text-anchor="end">${percent(rate)}</text>`,
      )}
      ${ticks.map(
        ({ index, round }) => svg`<line class="rule" x1=${x(index)} x2=${x(index)} y1=${top} y2=${bottom}></line>
          <text x=${x(index)} y=${bottom + 16} text-anchor="middle">${round}</text>`,
      )}
      <text x=${(left + right) / 2} y=${height - 3} text-anchor="middle">round</text>
      ${turn ? svg`<rect class="turn" x=${from} width=${to - from} y=${top} height=${bottom - top}></rect>` : nothing}
      <polygon class="band" points=${band.join(' ')}></polygon>
      <polyline class="trend" points=${trace(({ rate }) => rate).join(' ')}></polyline>
      <line class="now" x1=${x(now)} x2=${x(now)} y1=${top} y2=${bottom}></line>
    </svg>
    ${curve.map(dot)}
  </figure>`
}
