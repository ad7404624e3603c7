// The exact distribution of an attack's outcomes, as a chart.
import { html, type TemplateResult } from 'lit-html'
import { percent } from '../state/words.ts'

interface Outcome {
  readonly attackerHp: number
  readonly defenderHp: number
  readonly p: number
}

/** With more bars than this, only the likeliest and the ends are labelled. */
const MOST_LABELS = 4

/** The chance of each number of HP that one of the two is left with, the lowest first. */
export function hpLeft(outcomes: readonly Outcome[], who: 'attackerHp' | 'defenderHp'): [hp: number, p: number][] {
  const chances = new Map<number, number>()
  for (const outcome of outcomes) chances.set(outcome[who], (chances.get(outcome[who]) ?? 0) + outcome.p)
  return [...chances].sort(([a], [b]) => a - b)
}

export function outcomeChart(name: string, team: string, chances: readonly [number, number][]): TemplateResult {
  const tallest = Math.max(...chances.map(([, p]) => p))
  const death = chances.find(([hp]) => hp === 0)?.[1] ?? 0
  const column = ([hp, p]: [number, number], index: number): TemplateResult => {
    const isLabelled = chances.length <= MOST_LABELS || p === tallest
    const hasTick = isLabelled || chances.length <= 2 * MOST_LABELS || index === 0 || index === chances.length - 1
    return html`<li class=${hp === 0 ? 'dead' : ''} title="${hp} HP left: ${percent(p)}">
      <small>${isLabelled ? percent(p) : ''}</small><i style="--share:${p / tallest}"></i><b>${hasTick ? hp : ''}</b>
    </li>`
  }
  return html`<figure class="outcomes ${team}" aria-label="HP that ${name} is left with">
    <ol>${chances.map(column)}</ol>
    <figcaption class=${death > 0 ? 'mortal' : ''}>${death > 0 ? `Falls ${percent(death)}` : 'Survives'}</figcaption>
  </figure>`
}
