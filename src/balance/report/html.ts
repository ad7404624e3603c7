import { join as shellJoin } from 'shlex'
import type { Playable } from '../../campaign/campaign.ts'
import { valueBefore } from '../../campaign/change-campaign.ts'
import { parsePlayable } from '../../campaign/parse-campaign.ts'
import type { BatchSummary } from '../batch/summary.ts'
import type { Audit } from '../study/audit.ts'
import type { WinRateDifference } from '../study/confidence.ts'
import type { Comparison, Effect, Findings, Point } from '../study/findings.ts'
import type { Solution } from '../study/fit.ts'
import type { Ladder } from '../study/ladder.ts'
import type { SweepAxis } from '../study/options.ts'
import type { StudyOrigin } from '../study/shards.ts'
import { auditGroups, auditNotes, auditSentences, auditTable } from './audit-report.ts'
import { curves, heatMap } from './charts.ts'
import { count, percent, rateName, rateTitle, valueText } from './format.ts'
import { ladderSentences, ladderTable } from './ladder-report.ts'
import { type Content, html, type Markup } from './markup.ts'
import { pointHtml, summaryHtml } from './point-html.ts'
import {
  caveats,
  comparisonSentences,
  expectationSentence,
  mainPoint,
  pointTitle,
  rankingSentences,
  sampleSentence,
  solvedSentences,
  termsSentences,
} from './sentences.ts'
import { changeTable, solutionSentences, targetTable } from './solution-report.ts'
import { STYLE } from './style.ts'
import { effectTable, gridRows, pointTable, variedPaths } from './tables.ts'
import { card, DRAW_COLOUR, errorBar, LOSS_COLOUR, note, table, WIN_COLOUR } from './widgets.ts'

/** Sweeps of more points than this give the details of one. */
const MOST_DETAILED = 30
const MOST_SERIES = 12
const NOISY_EFFECTS_SHOWN = 8

/**
 * The report as one HTML page, with no script and nothing to fetch. `scenario` is the one that was studied, for its
 * map; if it needs plugins, pass it as `parseScenario` gave it. For a save, pass the battle's `scenario`.
 * `origin` gives the command that made the report.
 */
export function balanceHtml(report: Findings, scenario: unknown, origin?: StudyOrigin): string {
  const { points, expect } = report
  const name = report.name || 'Scenario'
  const base = parsePlayable(scenario)
  const command = origin && shellJoin(['warclock', 'balance', ...origin.scenario, ...origin.study])
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>${name}: balance report</title><style>${STYLE}</style></head>
    <body><main>
    <header><p class="eyebrow">Warclock balance report</p><h1>${name}</h1><p class="soft">${sampleSentence(report)}</p>
    ${termsSentences(report).map((text) => html`<p class="soft">${text}</p>`)}</header>
    ${caveats(report).map((caveat) => html`<section class="banner">${caveat}</section>`)}
    ${expect && html`<section class="banner ${expect.verdict}">${expectationSentence(expect, points)}</section>`}
    ${points.length > 0 && [answer(report), details(report, base, origin)]}
    ${command && card('Made with', html`<pre>${command}</pre>`)}
    </main></body></html>
  `.source
}

/** The report's answer alone, with its styles, for a shadow root in another page. That gives the colours, as variables. */
export function balanceAnswerHtml(report: Findings): string {
  return html`<style>${STYLE}</style>
    <p class="note">${[`${sampleSentence(report)}.`, ...termsSentences(report)].join(' ')}</p>
    ${caveats(report).map((caveat) => html`<section class="banner">${caveat}</section>`)}
    ${report.points.length > 0 && answer(report)}`.source
}

/** Likewise, one point's outcomes, lengths, units and uses. */
export function balancePointHtml(point: BatchSummary): string {
  return html`<style>${STYLE}</style>${summaryHtml(point)}`.source
}

function verdict([headline, ...more]: readonly string[]): Markup {
  return html`<p class="lead">${headline}</p><p class="soft">${more.join(' ')}</p>`
}

function answer(report: Findings): Content {
  const { points, axes, comparison, ladder, ranking, audit, solved, solution } = report
  if (comparison)
    return card('Comparison', verdict(comparisonSentences(comparison, points)), rates(report), gap(comparison))
  if (ladder) return ladderCard(ladder, points)
  if (ranking) return rankingCard(ranking, points)
  if (audit) return auditCards(audit, points)
  if (solution) return solutionCard(solution, points)
  if (solved) {
    const axis = { path: solved.path, values: points.map(({ set }) => set[solved.path]) }
    const chart = curves(axis, [{ label: '', points }], report)
    return [card('Solution', verdict(solvedSentences(solved, points)), chart), card('Values tried', rates(report))]
  }
  return axes && [sweepCards(report, axes), card('Points', rates(report))]
}

function sweepCards(report: Findings, axes: readonly SweepAxis[]): Content {
  const { points } = report
  const [first, second] = axes
  const bands = note('Bands are 95% intervals. Every point plays the same seeds.')
  if (!second) return card(rateTitle(points[0]), curves(first, [{ label: '', points }], report), bands)
  const series = gridRows(points, axes).map((row, place) => ({
    label: `${place === 0 ? `${first.path} = ` : ''}${valueText(first.values[place])}`,
    points: row.filter((point) => point !== undefined),
  }))
  const stride = Math.ceil(series.length / MOST_SERIES)
  const drawn = series.filter((_, place) => place % stride === 0)
  return [
    card(
      rateTitle(points[0]),
      heatMap(points, axes),
      note('The small figure is half the width of the 95% interval, in points.'),
    ),
    card('As curves', curves(second, drawn, report), bands),
  ]
}

function rates(report: Findings): Markup {
  const { points } = report
  const gauges = points.map(({ winRate, interval }) => errorBar(winRate, interval, [0, 1], WIN_COLOUR))
  const rows = table(pointTable(points, variedPaths(report)), gauges)
  return points.length > MOST_DETAILED
    ? html`<details><summary>All ${count(points.length)}</summary>${rows}</details>`
    : rows
}

function colourOf({ significant, difference }: WinRateDifference): string {
  if (!significant) return DRAW_COLOUR
  return difference > 0 ? WIN_COLOUR : LOSS_COLOUR
}

function gaugesOf(differences: readonly WinRateDifference[]): Markup[] {
  const reach = Math.max(...differences.flatMap(({ interval }) => interval.map(Math.abs))) * 1.05
  return differences.map((one) => errorBar(one.difference, one.interval, [-reach, reach], colourOf(one)))
}

function gap(comparison: Comparison): Markup {
  return html`<div style="max-width:520px;width:100%;margin:8px auto 0"><div style="height:14px">${gaugesOf([comparison])}</div>
    <p class="note" style="display:flex;justify-content:space-between;margin-top:6px"><span>← harder</span><span>no effect</span><span>easier →</span></p></div>`
}

function ladderCard(ladder: Ladder, points: readonly Point[]): Markup {
  const differences = ladder.rungs.flatMap(({ comparison }) => comparison ?? [])
  const gauges =
    differences.length > 0
      ? gaugesOf(differences)
      : ladder.rungs.map(({ winRate, interval }) => errorBar(winRate, interval, [0, 1], WIN_COLOUR))
  return card('By skill', verdict(ladderSentences(ladder, points)), table(ladderTable(ladder, points), gauges))
}

function solutionCard(solution: Solution, points: readonly Point[]): Markup {
  const gauges = solution.targets.map(({ winRate, interval, met }) =>
    errorBar(winRate, interval, [0, 1], met ? WIN_COLOUR : LOSS_COLOUR),
  )
  return card(
    'Solution',
    verdict(solutionSentences(solution)),
    table(changeTable(solution)),
    table(targetTable(solution, points), gauges),
  )
}

function auditCards(audit: Audit, points: readonly Point[]): Content {
  const gauges = gaugesOf(audit.parts)
  const groups = auditGroups(audit).map(({ title, parts, isNoise }) => {
    const rows = table(
      auditTable(parts),
      parts.map((part) => gauges[audit.parts.indexOf(part)]),
      4,
    )
    const isFolded = isNoise && parts.length > NOISY_EFFECTS_SHOWN
    return (
      parts.length > 0 &&
      card(title, isFolded ? html`<details><summary>All ${count(parts.length)}</summary>${rows}</details>` : rows)
    )
  })
  return [card('Audit', verdict(auditSentences(audit, points)), auditNotes(audit, points).map(note)), groups]
}

function rankingCard(ranking: readonly Effect[], points: readonly Point[]): Content {
  if (ranking.length === 0) return null
  const clear = ranking.filter(({ significant }) => significant)
  const ordered = [...clear, ...ranking.filter(({ significant }) => !significant)]
  const gauges = gaugesOf(ordered)
  const rows = (from: number, to?: number): Markup =>
    table(effectTable(ordered.slice(from, to)), gauges.slice(from, to))
  const shown = clear.length + NOISY_EFFECTS_SHOWN
  return card(
    `What moves the ${rateName(points[0])}`,
    verdict(rankingSentences(ranking, points).flatMap((text) => text.split(/(?<=\.) /))),
    rows(0, shown),
    ordered.length > shown &&
      html`<details><summary>${count(ordered.length - shown)} more within the noise</summary>${rows(shown)}</details>`,
    note('Grey is within the noise.'),
  )
}

function details(report: Findings, scenario: Playable, origin: StudyOrigin | undefined): Content {
  const { points, question, comparison } = report
  const main = mainPoint(report) ?? nearestToBase(points, scenario)
  if (question === 'rate' || question === 'rank' || question === 'audit') return pointHtml(main, scenario, origin)
  const shown = report.solved || points.length > MOST_DETAILED ? [main] : points
  const folds = shown.map((point) => {
    const base = comparison && point === main ? points[0] : undefined
    return html`<details ${point === main && html`open`}><summary>${pointTitle(point)} <span class="soft">· ${percent(point.winRate)}</span></summary>
      ${pointHtml(point, scenario, origin, base)}</details>`
  })
  return html`<h2 style="margin-top:12px">In detail</h2><div class="folds">${folds}</div>`
}

/** The point that is most like the scenario as it stands. */
function nearestToBase(points: readonly Point[], scenario: Playable): Point {
  const paths = new Set(points.flatMap(({ set }) => Object.keys(set)))
  const before = new Map(Array.from(paths, (path) => [path, valueBefore(scenario, path)]))
  const distanceOf = ({ set }: Point): number =>
    Object.entries(set).reduce((sum, [path, value]) => {
      const own = before.get(path)
      const numeric = typeof own === 'number' && typeof value === 'number'
      return sum + (numeric ? Math.abs(own - value) : Number(JSON.stringify(own) !== JSON.stringify(value)))
    }, 0)
  const distances = points.map(distanceOf)
  return points[distances.indexOf(Math.min(...distances))]
}
