import Papa from 'papaparse'
import { SIDES } from '../../../components/definitions/vocabulary.ts'
import { holdsDelimiter } from '../../formats/tables/text-cells.ts'
import { USAGE_KINDS } from '../batch/job.ts'
import type { ChapterSummary } from '../batch/summary.ts'
import type { AuditedPart } from '../study/audit.ts'
import type { Effect, Findings, Point } from '../study/findings.ts'
import { valueText } from './format.ts'

type Cell = string | number | boolean
type Row = Map<string, Cell>

/** Without it, Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = '\uFEFF'
/** Text that a spreadsheet would run as a formula. It gets a leading apostrophe; numbers never do. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/

/** One table for a spreadsheet: a row for each point or, in a ranking or an audit, for each number or part. */
export function balanceCsv(report: Findings): string {
  const { name, points, ranking, audit } = report
  const paths = [...new Set(points.flatMap(({ set }) => Object.keys(set)))]
  const effects = ranking?.map(effectRow) ?? audit?.parts.map(partRow)
  const rows =
    effects?.map((row) => withTerms(row, report, report)) ??
    points.map((point) => withTerms(pointRow(point, paths, report), point, report))
  const fields = [...new Set(rows.flatMap((row) => [...row.keys()]))]
  const data = rows.map((row) => [name, ...fields.map((field) => row.get(field) ?? '')])
  const table = Papa.unparse([['scenario', ...fields], ...data], { escapeFormulae: FORMULA, quotes: holdsDelimiter })
  return `${BYTE_ORDER_MARK}${table}\r\n`
}

function cellOf(value: unknown): Cell {
  if (value === undefined) return ''
  return typeof value === 'number' || typeof value === 'boolean' ? value : valueText(value)
}

function withTerms(row: Row, { commanders }: Point | Findings, { success }: Findings): Row {
  for (const side of SIDES) row.set(`commanders.${side}`, commanders[side])
  return success === undefined ? row : row.set('success', success)
}

function pointRow(point: Point, paths: readonly string[], report: Findings): Row {
  const { set, battles, victories, defeats, draws, winRate, interval, rounds } = point
  const row: Row = new Map(paths.map((path) => [path, cellOf(set[path])]))
  const add = (prefix: string, cells: Readonly<Record<string, Cell>>): void => {
    for (const [field, cell] of Object.entries(cells)) row.set(prefix + field, cell)
  }
  add('', { battles, victories, defeats, draws, winRate, low: interval[0], high: interval[1] })
  // Points come in pairs: the base, then the change.
  const place = report.points.indexOf(point)
  const comparison = report.comparison ?? report.ladder?.rungs[place >> 1]?.comparison
  if (comparison) {
    const { difference, interval: bounds, significant } = comparison
    const cells = { difference, differenceLow: bounds[0], differenceHigh: bounds[1], significant }
    for (const [field, cell] of Object.entries(cells)) row.set(field, place % 2 === 0 ? '' : cell)
  }
  const target = report.solution?.targets[place]
  if (target)
    add('', {
      target: typeof target.rate === 'number' ? target.rate : target.rate.join(' to '),
      met: target.met,
      status: report.solution?.status ?? '',
    })
  const { histogram: _, ...lengths } = rounds
  add('rounds ', lengths)
  for (const { id, name, survival, damageDealt, damageTaken, kills } of point.units) {
    add(name === id ? `${id} ` : `${id} (${name}) `, { survival, damageDealt, damageTaken, kills })
  }
  for (const kind of USAGE_KINDS) add(`uses of ${kind}.`, point.usage[kind])
  for (const [index, chapter] of point.chapters?.entries() ?? []) add(`chapter ${index + 1} `, chapterCells(chapter))
  add('', { flawless: point.flawless, ...(point.successes !== undefined && { successes: point.successes }) })
  return row
}

function chapterCells({ battles, victories, winRate, interval, party, fallen }: ChapterSummary): Record<string, Cell> {
  const ofMembers = party.members.flatMap(({ id, share, level, stats }) => [
    [`${id} in party`, share],
    ...Object.entries({ level, ...stats }).flatMap(([name, { mean, p10, p90 }]) =>
      Object.entries({ mean, p10, p90 }).map(([figure, value]) => [`${id} ${name} ${figure}`, value]),
    ),
  ])
  return {
    reached: battles,
    won: victories,
    ...(battles > 0 && { winRate, low: interval[0], high: interval[1] }),
    ...Object.fromEntries([...fallen.map(({ id, deaths }) => [`${id} deaths`, deaths]), ...ofMembers]),
  }
}

function partRow({ set: _, chapter, uses, interval: [low, high], significant, ...figures }: AuditedPart): Row {
  return new Map<string, Cell>(
    Object.entries({ ...figures, low, high, significant, uses: uses ?? '', ...(chapter !== undefined && { chapter }) }),
  )
}

function effectRow({ interval: [low, high], significant, ...figures }: Effect): Row {
  return new Map<string, Cell>(Object.entries({ ...figures, low, high, significant }))
}
