// The tables that the terminal and the HTML report share, as plain text cells.

import { TEAMS } from '../../../components/definitions/vocabulary.ts'
import { USAGE_KINDS } from '../batch/job.ts'
import type { BatchSummary, UnitSummary } from '../batch/summary.ts'
import type { Effect, Findings, Point } from '../study/findings.ts'
import type { SweepAxis } from '../study/options.ts'
import {
  capitalized,
  count,
  percent,
  percentRange,
  rateTitle,
  reasonText,
  signed,
  signedRange,
  valueText,
} from './format.ts'
import { exampleSentence, pointTitle } from './sentences.ts'

export interface Table {
  /** Empty for a table that needs none. */
  readonly titles: readonly string[]
  /** One letter a column: `l` for words, `r` for numbers. */
  readonly align: string
  readonly rows: readonly (readonly string[])[]
}

const OUTCOME_ROWS = [
  ['Victories', 'victories', 'victory'],
  ['Defeats', 'defeats', 'defeat'],
  ['Draws', 'draws', 'draw'],
] as const

export function outcomeTable(point: BatchSummary): Table {
  const rows = OUTCOME_ROWS.map(([title, field, outcome]) => {
    const reasons = point.reasons.filter((reason) => reason.outcome === outcome)
    const why = reasons.map(({ reason, battles }) =>
      reasons.length > 1 ? `${reasonText(reason)} ${count(battles)}` : reasonText(reason),
    )
    return [title, count(point[field]), percent(point[field] / point.battles), why.join(', ')]
  })
  const flawless = ['Flawless', count(point.flawless), percent(point.flawless / point.battles), 'won with nobody lost']
  return { titles: [], align: 'lrrl', rows: [...rows, flawless] }
}

const UNIT_FIGURES: readonly ((unit: UnitSummary) => string)[] = [
  (unit) => percent(unit.survival),
  (unit) => unit.damageDealt.toFixed(1),
  (unit) => unit.damageTaken.toFixed(1),
  (unit) => unit.kills.toFixed(2),
]

/** In the order of the unit table. */
export function unitsByTeam({ units }: BatchSummary): UnitSummary[] {
  return TEAMS.flatMap((team) => units.filter((unit) => unit.team === team))
}

/** With a base, each figure reads "before -> after". */
export function unitTable(point: BatchSummary, base?: BatchSummary): Table {
  const units = unitsByTeam(point)
  const before = new Map(base?.units.map((unit) => [unit.id, unit]))
  const columns = UNIT_FIGURES.map((figure) => {
    const width = units.reduce((most, unit) => Math.max(most, figure(unit).length), 0)
    return units.map((unit) => {
      const earlier = before.get(unit.id)
      return earlier ? `${figure(earlier)} → ${figure(unit).padStart(width)}` : figure(unit)
    })
  })
  return {
    titles: ['Unit', 'Class', 'Team', 'Survives', 'Dealt', 'Taken', 'Kills'],
    align: 'lllrrrr',
    rows: units.map((unit, row) => [
      unit.name === unit.id ? unit.id : `${unit.id} (${unit.name})`,
      unit.class,
      unit.team,
      ...columns.map((column) => column[row]),
    ]),
  }
}

/** For each kind that the scenario has, what was used most first. */
export function usageLists({ usage }: BatchSummary): { readonly title: string; readonly uses: [string, number][] }[] {
  return USAGE_KINDS.map((kind) => ({
    title: capitalized(kind),
    uses: Object.entries(usage[kind]).sort((a, b) => b[1] - a[1]),
  })).filter(({ uses }) => uses.length > 0)
}

export function usesText(uses: number): string {
  if (uses === 0) return 'never'
  return uses < 0.005 ? '<0.01' : uses.toFixed(2)
}

export function exampleTable({ examples }: BatchSummary): Table {
  const named = [
    ['Typical win', examples.typicalWin],
    ['Typical loss', examples.typicalLoss],
    ['Oddest', examples.oddest],
  ] as const
  const rows = named.flatMap(([title, example]) => (example ? [[title, example.seed, exampleSentence(example)]] : []))
  return { titles: [], align: 'lll', rows }
}

/** One row a point. With no paths, each is named by its changes. */
export function pointTable(points: readonly Point[], paths: readonly string[]): Table {
  const namesOf = (point: Point): string[] =>
    paths.length > 0 ? paths.map((path) => valueText(point.set[path])) : [pointTitle(point)]
  const heads = paths.length > 0 ? paths : ['']
  const chapters = (points.at(0)?.chapters ?? []).map((_, index) => `Ch. ${index + 1}`)
  return {
    titles: [
      ...heads,
      rateTitle(points[0]),
      '95% interval',
      'Victories',
      'Defeats',
      'Draws',
      'Rounds',
      'Flawless',
      ...chapters,
    ],
    align: `${'l'.repeat(heads.length)}rrrrrrr${'r'.repeat(chapters.length)}`,
    rows: points.map((point) => [
      ...namesOf(point),
      percent(point.winRate),
      percentRange(point.interval),
      ...[point.victories, point.defeats, point.draws].map(count),
      point.rounds.mean.toFixed(1),
      count(point.flawless),
      ...(point.chapters ?? []).map(({ battles, winRate }) => (battles > 0 ? percent(winRate) : '-')),
    ]),
  }
}

export function effectTable(effects: readonly Effect[]): Table {
  return {
    titles: ['Number', 'Now', 'Nudge', 'Effect', 'Interval'],
    align: 'lrrrr',
    rows: effects.map(({ path, value, from, to, difference, interval }) => [
      path,
      String(value),
      `${from} → ${to}`,
      signed(difference),
      signedRange(interval),
    ]),
  }
}

/** The paths that tell a study's points apart. */
export function variedPaths({ axes, solved }: Pick<Findings, 'axes' | 'solved'>): string[] {
  return solved ? [solved.path] : (axes ?? []).map(({ path }) => path)
}

/** A grid's points by the first path's value, then the second's; undefined where none was finished. */
export function gridRows(points: readonly Point[], [first, second]: readonly SweepAxis[]): (Point | undefined)[][] {
  const byValues = new Map(
    points.map((point) => [JSON.stringify([point.set[first.path], point.set[second.path]]), point]),
  )
  return first.values.map((a) => second.values.map((b) => byValues.get(JSON.stringify([a, b]))))
}
