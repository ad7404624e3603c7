import { type Interval, wilsonInterval } from '../statistics/intervals.ts'
import { type Examples, pickExamples } from './examples.ts'
import {
  type CellTally,
  type ChapterTally,
  type Ending,
  type OutcomeName,
  type Tally,
  type UnitIdentity,
  type Usage,
  winsIn,
} from './job.ts'
import { type Fallen, fallenIn, type PartySummary, type Spread, spreadOf, summarizeParty } from './party-summary.ts'

/** How many battles lasted so many rounds, by outcome. */
export interface LengthCount {
  readonly rounds: number
  readonly victories: number
  readonly defeats: number
  readonly draws: number
}

/** Battle lengths, in rounds. */
export interface Lengths extends Spread {
  readonly histogram: readonly LengthCount[]
}

/** Averages over the battles that it was in. */
export interface UnitSummary extends UnitIdentity {
  /** The share of battles in which it did not die. */
  readonly survival: number
  readonly damageDealt: number
  readonly damageTaken: number
  readonly kills: number
}

export interface ReasonCount {
  readonly outcome: OutcomeName
  readonly reason: string
  readonly battles: number
}

export interface BatchSummary {
  readonly battles: number
  readonly victories: number
  readonly defeats: number
  readonly draws: number
  /** The victories in which nobody of the player's side died. A `brief` batch doesn't count them. */
  readonly flawless: number
  /** With `success`: the battles in which it held. */
  readonly successes?: number
  /** Victories over battles; with `success`, successes over battles. */
  readonly winRate: number
  /** The 95% Wilson interval of the win rate. */
  readonly interval: Interval
  /** Why battles ended, the commonest first. */
  readonly reasons: readonly ReasonCount[]
  readonly rounds: Lengths
  readonly units: readonly UnitSummary[]
  /** Uses per battle. */
  readonly usage: Usage
  /** Deaths in all the battles together. */
  readonly deaths: readonly CellTally[]
  readonly examples: Examples
  /** For a campaign, where a battle is a whole run. Its units, usage and deaths are then here. */
  readonly chapters?: readonly ChapterSummary[]
}

/** Its `battles` are the runs that reached it, and its `victories` those that won it. Its seeds are those of whole runs. */
export interface ChapterSummary extends Omit<BatchSummary, 'chapters'> {
  readonly name: string
  /** The party as it comes out of a victory. */
  readonly party: PartySummary
  /** Those of the player's side who ever die in it, the likeliest first. */
  readonly fallen: readonly Fallen[]
}

function summarizeChapter(chapter: ChapterTally, seed: string): ChapterSummary {
  return {
    name: chapter.name,
    ...summarizeBatch({ ...chapter, seed }),
    party: summarizeParty(chapter),
    fallen: fallenIn(chapter),
  }
}

/** Turns a batch's totals into rates, averages and seeds worth replaying. */
export function summarizeBatch(result: Tally & { readonly seed: string }): BatchSummary {
  const { battles, victories, defeats, draws, successes, endings, usage } = result
  const perBattle = (total: number): number => (battles === 0 ? 0 : total / battles)
  const usesOf = (kind: keyof Usage): Record<string, number> =>
    Object.fromEntries(Object.entries(usage[kind]).map(([id, uses]) => [id, perBattle(uses)]))
  return {
    battles,
    victories,
    defeats,
    draws,
    flawless: endings
      .filter(({ outcome, playerDeaths }) => outcome === 'victory' && playerDeaths === 0)
      .reduce((sum, { count }) => sum + count, 0),
    ...(successes !== undefined && { successes }),
    winRate: perBattle(winsIn(result)),
    interval: wilsonInterval(winsIn(result), battles),
    reasons: countReasons(endings),
    rounds: measureLengths(endings),
    units: result.units.flatMap(({ fielded, ...unit }) => {
      const average = (total: number): number => (fielded === undefined ? perBattle(total) : total / fielded)
      const summary = {
        id: unit.id,
        name: unit.name,
        class: unit.class,
        team: unit.team,
        survival: average((fielded ?? battles) - unit.deaths),
        damageDealt: average(unit.damageDealt),
        damageTaken: average(unit.damageTaken),
        kills: average(unit.kills),
      }
      return fielded === 0 ? [] : [summary]
    }),
    usage: { weapons: usesOf('weapons'), items: usesOf('items'), skills: usesOf('skills'), cards: usesOf('cards') },
    deaths: result.deaths,
    examples: pickExamples(endings, result.seed),
    ...(result.chapters && { chapters: result.chapters.map((chapter) => summarizeChapter(chapter, result.seed)) }),
  }
}

function countReasons(endings: readonly Ending[]): ReasonCount[] {
  const counts = new Map<string, ReasonCount>()
  for (const { outcome, reason, count } of endings) {
    const key = `${outcome} ${reason}`
    counts.set(key, { outcome, reason, battles: (counts.get(key)?.battles ?? 0) + count })
  }
  return [...counts.values()].sort((a, b) => b.battles - a.battles)
}

const COUNT_NAMES = { victory: 'victories', defeat: 'defeats', draw: 'draws' } as const

/** Endings are in order of their lengths. */
function measureLengths(endings: readonly Ending[]): Lengths {
  const histogram = new Map<number, LengthCount>()
  for (const { rounds, outcome, count } of endings) {
    const bar = histogram.get(rounds) ?? { rounds, victories: 0, defeats: 0, draws: 0 }
    histogram.set(rounds, { ...bar, [COUNT_NAMES[outcome]]: bar[COUNT_NAMES[outcome]] + count })
  }
  return {
    ...spreadOf(endings.map(({ rounds, count }) => ({ value: rounds, count }))),
    histogram: [...histogram.values()],
  }
}
