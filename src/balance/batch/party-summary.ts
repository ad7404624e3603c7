// How the party spreads over many runs through a chapter.
import { type Coordinates, STATS } from '../../../components/definitions/vocabulary.ts'
import type { ChapterTally, PartyCount } from './job.ts'

/** Percentiles are values that occurred (nearest rank). */
export interface Spread {
  readonly mean: number
  readonly min: number
  readonly p10: number
  readonly median: number
  readonly p90: number
  readonly max: number
}

/** A unit as it comes out of a chapter, over the runs in which it does. */
export interface MemberSummary {
  readonly id: string
  readonly name: string
  /** Of the runs that win the chapter, the share that have it in the party. */
  readonly share: number
  /** The share of each class that it then has, the commonest first. */
  readonly classes: readonly { readonly class: string; readonly share: number }[]
  readonly level: Spread
  readonly stats: Readonly<Record<string, Spread>>
}

export interface PartySummary {
  readonly size: Spread
  readonly members: readonly MemberSummary[]
}

export interface Fallen {
  readonly id: string
  /** The runs that had it in the chapter, and those in which it died there. */
  readonly fielded: number
  readonly deaths: number
  /** The commonest first. */
  readonly cells: readonly { readonly at: Coordinates; readonly deaths: number }[]
}

/** `counts` are in rising order of their values. */
export function spreadOf(counts: readonly { readonly value: number; readonly count: number }[]): Spread {
  const all = counts.reduce((sum, { count }) => sum + count, 0)
  const percentile = (percent: number): number => {
    let seen = 0
    for (const { value, count } of counts) {
      seen += count
      if (seen * 100 >= percent * all) return value
    }
    return 0
  }
  const mean = all === 0 ? 0 : counts.reduce((sum, { value, count }) => sum + value * count, 0) / all
  return {
    mean,
    min: percentile(0),
    p10: percentile(10),
    median: percentile(50),
    p90: percentile(90),
    max: percentile(100),
  }
}

function rankOf(stat: string): number {
  const builtIn: readonly string[] = STATS
  return builtIn.includes(stat) ? builtIn.indexOf(stat) : builtIn.length
}

function groupByUnit(counts: readonly PartyCount[]): Map<string, PartyCount[]> {
  const groups = new Map(counts.map(({ unit }): [string, PartyCount[]] => [unit, []]))
  for (const entry of counts) groups.get(entry.unit)?.push(entry)
  return groups
}

export function fallenIn({ party, units }: ChapterTally): Fallen[] {
  const byUnit = groupByUnit(party.filter(({ figure }) => figure === 'diedAt'))
  const fallen = units.flatMap(({ id, fielded = 0 }): Fallen[] => {
    const cells = (byUnit.get(id) ?? []).map(({ value, count }): Fallen['cells'][number] => {
      const [x, y] = String(value).split(',').map(Number)
      return { at: [x, y], deaths: count }
    })
    const deaths = cells.reduce((sum, cell) => sum + cell.deaths, 0)
    return deaths === 0 ? [] : [{ id, fielded, deaths, cells: cells.sort((a, b) => b.deaths - a.deaths) }]
  })
  return fallen.sort((a, b) => b.deaths / b.fielded - a.deaths / a.fielded)
}

export function summarizeParty({ party, units, victories }: ChapterTally): PartySummary {
  const byUnit = groupByUnit(party)
  const countsOf = (id: string, figure: string): PartyCount[] =>
    byUnit.get(id)?.filter((each) => each.figure === figure) ?? []
  const spread = (id: string, figure: string): Spread =>
    spreadOf(countsOf(id, figure).map(({ value, count }) => ({ value: Number(value), count })))
  const members = units.flatMap(({ id, name }): MemberSummary[] => {
    const classes = countsOf(id, 'class').sort((a, b) => b.count - a.count)
    const runs = classes.reduce((sum, { count }) => sum + count, 0)
    if (runs === 0) return []
    const stats = [...new Set(byUnit.get(id)?.flatMap(({ figure }) => /^stats\.(.*)/s.exec(figure)?.[1] ?? []))]
    return [
      {
        id,
        name,
        share: runs / victories,
        classes: classes.map(({ value, count }) => ({ class: String(value), share: count / runs })),
        level: spread(id, 'level'),
        stats: Object.fromEntries(
          stats.sort((a, b) => rankOf(a) - rankOf(b)).map((stat) => [stat, spread(id, `stats.${stat}`)]),
        ),
      },
    ]
  })
  return { size: spread('', 'size'), members }
}
