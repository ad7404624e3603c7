import stringWidth from 'string-width'
import { CONTROL_CODES } from '../../log/printable.ts'
import type { ChapterSummary, Lengths } from '../batch/summary.ts'
import { halfWidth } from '../statistics/intervals.ts'
import type { Audit } from '../study/audit.ts'
import type { Effect, Findings, Point } from '../study/findings.ts'
import type { SweepAxis } from '../study/options.ts'
import type { StudyOrigin } from '../study/shards.ts'
import { auditGroups, auditNotes, auditSentences, auditTable } from './audit-report.ts'
import { chapterTable, chapterTitle, fallenTable, partyTable, SPREAD_NOTE } from './campaign-tables.ts'
import { count, percent, rateTitle, reasonText, valueText } from './format.ts'
import { ladderSentences, ladderTable } from './ladder-report.ts'
import {
  caveats,
  comparisonSentences,
  expectationSentence,
  lengthSentence,
  mainPoint,
  pointTitle,
  rankingSentences,
  rateSentence,
  replayCommand,
  sampleSentence,
  solvedSentences,
  termsSentences,
} from './sentences.ts'
import { changeTable, solutionSentences, targetTable } from './solution-report.ts'
import {
  effectTable,
  exampleTable,
  gridRows,
  outcomeTable,
  pointTable,
  type Table,
  unitTable,
  usageLists,
  usesText,
  variedPaths,
} from './tables.ts'

const WIDTH = 100
const BAR_WIDTH = 16
const SPARK_WIDTH = 40
const SPARKS = '▁▂▃▄▅▆▇█'
const MOST_UNITS = 60
const MOST_NOISY_EFFECTS = 10

type Paragraph = readonly string[]

/** The report for a terminal. `origin` lets it give the exact command that replays a seed. */
export function balanceText(report: Findings, origin?: StudyOrigin): string {
  const { name, points, expect } = report
  const paragraphs = [
    [`${name || 'Scenario'}: ${sampleSentence(report)}`, ...termsSentences(report), ...caveats(report)],
    ...(points.length > 0 ? body(report, origin) : []),
    expect ? wrap(expectationSentence(expect, points)) : [],
  ]
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => masked(line).trimEnd()).join('\n'))
    .join('\n\n')
}

/** A name from a scenario must not move the cursor or start a line of its own. */
function masked(text: string): string {
  return text.replace(CONTROL_CODES, '\uFFFD')
}

function body(report: Findings, origin: StudyOrigin | undefined): Paragraph[] {
  const { points, axes, comparison, ladder, solved, solution, ranking, audit } = report
  const main = mainPoint(report)
  if (ranking) return [[rateLine(points[0])], ...rankingText(ranking, points)]
  if (audit) return [[rateLine(points[0])], ...auditText(audit, points)]
  if (solution) {
    const [headline, ...method] = solutionSentences(solution).map(wrap)
    return [headline, layOut(changeTable(solution)), layOut(targetTable(solution, points)), method.flat()]
  }
  if (solved) return [curve(report), solvedSentences(solved, points).flatMap(wrap)]
  const more = "Each point's units, lengths and seeds to replay are in --json and --html."
  if (ladder) {
    const table = ladderTable(ladder, points)
    const rungs = ladder.rungs[0].comparison ? layOut(table) : withBars(table, points)
    return [rungs, ladderSentences(ladder, points), [more]]
  }
  if (!main) return [axes?.length === 2 ? grid(points, axes) : curve(report), [more]]
  if (!comparison) return [[rateLine(main)], layOut(outcomeTable(main)), ...details(main, origin)]
  const verdict = comparisonSentences(comparison, points).flatMap(wrap)
  return [layOut(pointTable(points, [])), verdict, [`With ${pointTitle(main)}:`], ...details(main, origin, points[0])]
}

function rateLine(point: Point): string {
  return `${rateTitle(point)} ${rateSentence(point)}`
}

function details(point: Point, origin: StudyOrigin | undefined, base?: Point): Paragraph[] {
  const { rounds, chapters } = point
  if (chapters)
    return [layOut(chapterTable(chapters)), ...chapters.flatMap(chapterDetails), [SPREAD_NOTE], seeds(point, origin)]
  const usage = usageLists(point).flatMap(({ title, uses }) => {
    const entries = uses.map(
      ([id, perBattle], place) => `${id} ${usesText(perBattle)}${place < uses.length - 1 ? ',' : ''}`,
    )
    return fill(entries, WIDTH - 11).map((line, row) => `  ${(row === 0 ? title : '').padEnd(9)}${line}`)
  })
  return [
    [`Length: ${lengthSentence(rounds)}`, ...sparkline(rounds)],
    ['Units, on average:', ...firstUnits(unitTable(point, base))],
    usage.length > 0 ? ['Uses per battle:', ...usage] : [],
    seeds(point, origin),
  ]
}

function andMore(hidden: number): string[] {
  return hidden > 0 ? [`  and ${count(hidden)} more, in --json, --csv and --html`] : []
}

function firstUnits(table: Table): string[] {
  return [...layOut({ ...table, rows: table.rows.slice(0, MOST_UNITS) }), ...andMore(table.rows.length - MOST_UNITS)]
}

function seeds(point: Point, origin: StudyOrigin | undefined): Paragraph {
  const { typicalWin, typicalLoss, oddest } = point.examples
  const seed = (typicalWin ?? typicalLoss ?? oddest)?.seed ?? ''
  return ['Seeds to replay:', ...layOut(exampleTable(point)), `  For example: ${replayCommand(point, seed, origin)}`]
}

function chapterDetails(chapter: ChapterSummary, index: number): Paragraph[] {
  const title = chapterTitle(chapter, index)
  const losses = chapter.reasons.filter(({ outcome }) => outcome !== 'victory')
  const why = losses.map(({ reason, battles }) => `${reasonText(reason)} ${count(battles)}`).join(', ')
  if (chapter.battles === 0) return [[`${title}: no run reaches it`]]
  return [
    [`${title}: ${why ? `${count(chapter.battles - chapter.victories)} not won (${why})` : 'never lost'}`],
    chapter.fallen.length > 0 ? ['Who dies, and where:', ...firstUnits(fallenTable(chapter))] : [],
    chapter.party.members.length > 0 ? ['The party after it:', ...firstUnits(partyTable(chapter))] : [],
  ]
}

function sparkline({ min, max, histogram }: Lengths): string[] {
  if (min === max) return []
  const span = Math.ceil((max - min + 1) / SPARK_WIDTH)
  const bins = new Array<number>(Math.floor((max - min) / span) + 1).fill(0)
  for (const bar of histogram) bins[Math.floor((bar.rounds - min) / span)] += bar.victories + bar.defeats + bar.draws
  const tallest = Math.max(...bins)
  const sparks = bins.map((battles) =>
    battles === 0 ? ' ' : SPARKS[Math.ceil((battles / tallest) * SPARKS.length) - 1],
  )
  return [`  ${min} ${sparks.map((spark) => spark.repeat(bins.length * 2 <= SPARK_WIDTH ? 2 : 1)).join('')} ${max}`]
}

function curve(report: Findings): Paragraph {
  return withBars(pointTable(report.points, variedPaths(report)), report.points)
}

function withBars({ titles, align, rows }: Table, points: readonly Point[]): Paragraph {
  const bars = points.map(({ winRate }) => '█'.repeat(Math.round(winRate * BAR_WIDTH)).padEnd(BAR_WIDTH, '░'))
  return layOut({ titles: [...titles, ''], align: `${align}l`, rows: rows.map((row, place) => [...row, bars[place]]) })
}

function grid(points: readonly Point[], axes: readonly SweepAxis[]): Paragraph {
  const [down, across] = axes
  const margin = Math.max(...points.map(({ interval }) => halfWidth(interval)))
  const rows = gridRows(points, axes).map((row, place) => [
    valueText(down.values[place]),
    ...row.map((point) => (point ? percent(point.winRate) : '-')),
  ])
  return [
    `${rateTitle(points[0])} by ${down.path} (down) and ${across.path} (across):`,
    '',
    ...layOut({ titles: ['', ...across.values.map(valueText)], align: 'r'.repeat(across.values.length + 1), rows }),
    '',
    `The widest 95% interval is ±${(margin * 100).toFixed(1)} points.`,
  ]
}

function rankingText(ranking: readonly Effect[], points: readonly Point[]): Paragraph[] {
  const clear = ranking.filter(({ significant }) => significant)
  const noisy = ranking.filter(({ significant }) => !significant)
  const shown = noisy.slice(0, MOST_NOISY_EFFECTS)
  const [titles, ...rows] = layOut(effectTable([...clear, ...shown]))
  const [headline, method] = rankingSentences(ranking, points).map(wrap)
  const table = [
    titles,
    ...rows.slice(0, clear.length),
    ...(shown.length > 0 ? ['  -- within the noise --', ...rows.slice(clear.length)] : []),
    ...andMore(noisy.length - shown.length),
  ]
  return ranking.length > 0 ? [headline, table, method] : []
}

function auditText(audit: Audit, points: readonly Point[]): Paragraph[] {
  const tables = auditGroups(audit).map(({ title, parts, isNoise }) => {
    const shown = isNoise ? parts.slice(0, MOST_NOISY_EFFECTS) : parts
    const more = andMore(parts.length - shown.length)
    return parts.length > 0 ? [`${title}:`, ...layOut(auditTable(shown)), ...more] : []
  })
  return [
    auditSentences(audit, points),
    ...tables,
    auditNotes(audit, points).flatMap((text) => fill(text.split(' '), WIDTH)),
  ]
}

function layOut({ titles, align, rows }: Table): string[] {
  const lines = (titles.length > 0 ? [titles, ...rows] : rows).map((cells) => cells.map(masked))
  const widths = [...align].map((_, column) => Math.max(...lines.map((cells) => stringWidth(cells[column]))))
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - stringWidth(cell))
    return align[column] === 'r' ? gap + cell : cell + gap
  }
  return lines.map((cells) => `  ${cells.map(pad).join('  ')}`)
}

/** Breaks lines between sentences where it can, so that a verdict stays whole for the eye and for grep. */
function wrap(text: string): string[] {
  return fill(text.split(/(?<=\.) (?=[A-Z])/), WIDTH)
}

function fill(pieces: readonly string[], width: number): string[] {
  const lines: string[] = []
  for (const piece of pieces) {
    const last = lines.length - 1
    if (last >= 0 && stringWidth(lines[last] + piece) < width) lines[last] += ` ${piece}`
    else lines.push(piece)
  }
  return lines
}
