import { scaleBand, scaleLinear, scalePoint } from 'd3-scale'
import { area, line } from 'd3-shape'
import type { Lengths } from '../batch/summary.ts'
import { halfWidth } from '../statistics/intervals.ts'
import type { Findings, Point } from '../study/findings.ts'
import type { SweepAxis } from '../study/options.ts'
import { count, exactPercent, percent, plural, rateTitle, valueText } from './format.ts'
import { html, type Markup } from './markup.ts'
import { pointTitle, rateSentence } from './sentences.ts'
import { gridRows } from './tables.ts'
import { DRAW_COLOUR, LOSS_COLOUR, legend, WIN_COLOUR } from './widgets.ts'

const CURVE = { width: 1000, height: 380, left: 52, right: 976, top: 12, bottom: 326 }
const HISTOGRAM = { width: 470, height: 190, left: 42, right: 456, top: 8, bottom: 152 }
const MOST_LABELS = 16
const MOST_DOTS = 40
const SERIES_COLOURS = ['#3d6fd1', '#1d9fa8', '#62a83c', '#e09b1a', '#d8503c']
const HEAT_COLOURS = ['#b5431a', '#efa87c', '#f1eee6', '#8db8e8', '#1c56a6']

export interface Series {
  readonly label: string
  readonly points: readonly Point[]
}

interface HorizontalAxis {
  readonly ticks: readonly unknown[]
  at(value: unknown): number
}

/** Numbers go on a true scale; other values are evenly spaced. */
function horizontalAxis(values: readonly unknown[]): HorizontalAxis {
  const range = [CURVE.left + 12, CURVE.right]
  const numbers = values.filter((value) => typeof value === 'number')
  if (numbers.length < values.length) {
    const scale = scalePoint(values.map(valueText), range).padding(0.5)
    return { ticks: values, at: (value) => scale(valueText(value)) ?? 0 }
  }
  const scale = scaleLinear([Math.min(...numbers), Math.max(...numbers)], range)
  const whole = numbers.every(Number.isInteger)
  const ticks = scale.ticks(10).filter((tick) => !whole || Number.isInteger(tick))
  const roomy = numbers.every((a, i) => numbers.every((b, k) => i === k || Math.abs(scale(a) - scale(b)) > 40))
  return { ticks: roomy ? numbers : ticks, at: (value) => scale(Number(value)) }
}

/** Win rate against one path, with the 95% interval as a band. */
export function curves({ path, values }: SweepAxis, series: readonly Series[], { solved, expect }: Findings): Markup {
  const { width, height, left, right, top, bottom } = CURVE
  const x = horizontalAxis(values)
  const y = scaleLinear([0, 1], [bottom, top])
  const palette = colourScale(SERIES_COLOURS, Math.max(1, series.length - 1))
  const colourOf = (place: number): string => (series.length === 1 ? WIN_COLOUR : palette(place))
  const xOf = (point: Point): number => x.at(point.set[path])
  const band = area<Point>(
    xOf,
    ({ interval }) => y(interval[0]),
    ({ interval }) => y(interval[1]),
  ).digits(1)
  const middle = line<Point>(xOf, ({ winRate }) => y(winRate)).digits(1)
  const ordered = values.length > 1 && values.every((value) => typeof value === 'number')
  const dot = (point: Point): Markup =>
    html`<circle class="dot" cx="${xOf(point)}" cy="${y(point.winRate)}" r="${values.length > MOST_DOTS ? 2.5 : 4.5}"><title>${pointTitle(point)}: ${rateSentence(point)}</title></circle>`
  const upright = (point: Point): Markup =>
    html`<rect class="band" x="${xOf(point) - 14}" width="28" y="${y(point.interval[1])}" height="${y(point.interval[0]) - y(point.interval[1])}"/>`
  const drawn = series.map(({ points }, place) => {
    const sorted = points.toSorted((a, b) => xOf(a) - xOf(b))
    const trend = ordered
      ? html`<path class="band" d="${band(sorted)}"/><path class="line" d="${middle(sorted)}"/>`
      : sorted.map(upright)
    return html`<g style="--hue:${colourOf(place)}">${trend}${sorted.map(dot)}</g>`
  })
  const answer = solved?.between?.map(x.at)
  return html`<div class="scroll"><svg class="chart" viewBox="0 0 ${width} ${height}" role="img" aria-label="${rateTitle(series[0]?.points[0])} by ${path}">
    ${[0, 0.25, 0.5, 0.75, 1].map(
      (rate) => html`<line class="rule" x1="${left}" x2="${right}" y1="${y(rate)}" y2="${y(rate)}"/>
        <text class="end" x="${left - 8}" y="${y(rate) + 4}">${exactPercent(rate)}</text>`,
    )}
    ${x.ticks.map((tick) => html`<text class="middle" x="${x.at(tick)}" y="${bottom + 20}">${valueText(tick)}</text>`)}
    <text class="middle axis" x="${(left + right) / 2}" y="${height - 8}">${path}</text>
    ${expect && html`<rect class="expected" x="${left}" width="${right - left}" y="${y(expect.bounds[1])}" height="${y(expect.bounds[0]) - y(expect.bounds[1])}"><title>Expected</title></rect>`}
    ${answer && html`<rect class="answer" x="${answer[0]}" width="${answer[1] - answer[0]}" y="${top}" height="${bottom - top}"><title>The answer lies here</title></rect>`}
    ${solved && html`<line class="mark" x1="${left}" x2="${right}" y1="${y(solved.target)}" y2="${y(solved.target)}"/>`}
    ${drawn}</svg></div>
    ${series.length > 1 && legend(series.map(({ label }, place) => [label, colourOf(place)]))}`
}

/** Blends colours evenly over 0 to `end`. */
function colourScale(colours: readonly string[], end: number): (value: number) => string {
  return scaleLinear(
    colours.map((_, place) => (place * end) / (colours.length - 1)),
    colours,
  )
}

export function heatMap(points: readonly Point[], axes: readonly SweepAxis[]): Markup {
  const [down, across] = axes
  const colour = colourScale(HEAT_COLOURS, 1)
  const cell = (point: Point | undefined): Markup => {
    if (!point) return html`<td>–</td>`
    const ink = Math.abs(point.winRate - 0.5) > 0.37 ? '#fff' : '#141922'
    return html`<td style="background:${colour(point.winRate)};color:${ink}" title="${pointTitle(point)}: ${rateSentence(point)}">${percent(point.winRate)}<small>±${(halfWidth(point.interval) * 100).toFixed(1)}</small></td>`
  }
  const rows = gridRows(points, axes).map(
    (row, place) => html`<tr><th class="r">${valueText(down.values[place])}</th>${row.map(cell)}</tr>`,
  )
  return html`<div class="scroll"><table class="heat"><thead>
    <tr><th></th><th colspan="${across.values.length}">${across.path} →</th></tr>
    <tr><th class="r">${down.path} ↓</th>${across.values.map((value) => html`<th>${valueText(value)}</th>`)}</tr>
    </thead><tbody>${rows}</tbody></table></div>`
}

/** The share of battles of each length, stacked by outcome. */
export function lengthChart({ min, max, histogram }: Lengths, battles: number): Markup {
  const { width, height, left, right, top, bottom } = HISTOGRAM
  const lengths = Array.from({ length: max - min + 1 }, (_, offset) => min + offset)
  const x = scaleBand(lengths, [left, right])
    .paddingInner(0.15)
    .paddingOuter(Math.max(0.1, (6 - lengths.length) / 2))
  const tallest = Math.max(...histogram.map(({ victories, defeats, draws }) => victories + defeats + draws))
  const y = scaleLinear([0, tallest / battles], [bottom, top]).nice(4)
  const labelled = lengths.length <= MOST_LABELS ? lengths : scaleLinear([min, max], [0, 1]).ticks(8)
  const bars = histogram.map(({ rounds, victories, defeats, draws }) => {
    const slab = (kind: string, below: number, size: number): Markup | false =>
      size > 0 &&
      html`<rect class="${kind}" x="${x(rounds)}" width="${x.bandwidth()}" y="${y((below + size) / battles)}" height="${bottom - y(size / battles)}"/>`
    return html`<g><title>${plural(rounds, 'round')}: ${count(victories)} won, ${count(defeats)} lost, ${count(draws)} drawn</title>
      ${slab('win', 0, victories)}${slab('loss', victories, defeats)}${slab('draw', victories + defeats, draws)}</g>`
  })
  return html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="Battle lengths">
    ${y.ticks(4).map(
      (share) => html`<line class="rule" x1="${left}" x2="${right}" y1="${y(share)}" y2="${y(share)}"/>
        <text class="end" x="${left - 6}" y="${y(share) + 4}">${exactPercent(share)}</text>`,
    )}
    ${bars}
    ${labelled.map((rounds) => html`<text class="middle" x="${(x(rounds) ?? 0) + x.bandwidth() / 2}" y="${bottom + 16}">${rounds}</text>`)}
    <text class="middle" x="${(left + right) / 2}" y="${height - 3}">rounds</text></svg>
    ${legend([
      ['Victories', WIN_COLOUR],
      ['Defeats', LOSS_COLOUR],
      ['Draws', DRAW_COLOUR],
    ])}`
}
