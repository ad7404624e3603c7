import { type Interval, wilsonInterval } from '../statistics/intervals.ts'
import { type Examples, pickExamples } from './examples.ts'
import type { CellTally, Ending, OutcomeName, Tally, UnitIdentity, Usage } from './job.ts'

/** How many battles lasted so many rounds, by outcome. */
export interface LengthCount {
  readonly rounds: number
  readonly victories: number
  readonly defeats: number
  readonly draws: number
}

/** Battle lengths, in rounds. Percentiles are lengths that occurred (nearest rank). */
export interface Lengths {
  readonly mean: number
  readonly min: number
  readonly p10: number
  readonly median: number
  readonly p90: number
  readonly max: number
  readonly histogram: readonly LengthCount[]
}

/** Averages per battle. */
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
  /** Victories over battles. */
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
}

/** Turns a batch's totals into rates, averages and seeds worth replaying. */
export function summarizeBatch(result: Tally & { readonly seed: string }): BatchSummary {
  const { battles, victories, defeats, draws, endings, usage } = result
  const perBattle = (total: number): number => (battles === 0 ? 0 : total / battles)
  const usesOf = (kind: keyof Usage): Record<string, number> =>
    Object.fromEntries(Object.entries(usage[kind]).map(([id, uses]) => [id, perBattle(uses)]))
  return {
    battles,
    victories,
    defeats,
    draws,
    winRate: perBattle(victories),
    interval: wilsonInterval(victories, battles),
    reasons: countReasons(endings),
    rounds: measureLengths(endings),
    units: result.units.map((unit) => ({
      id: unit.id,
      name: unit.name,
      class: unit.class,
      team: unit.team,
      survival: perBattle(battles - unit.deaths),
      damageDealt: perBattle(unit.damageDealt),
      damageTaken: perBattle(unit.damageTaken),
      kills: perBattle(unit.kills),
    })),
    usage: { weapons: usesOf('weapons'), items: usesOf('items'), skills: usesOf('skills'), cards: usesOf('cards') },
    deaths: result.deaths,
    examples: pickExamples(endings, result.seed),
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
  let battles = 0
  let total = 0
  for (const { rounds, outcome, count } of endings) {
    const bar = histogram.get(rounds) ?? { rounds, victories: 0, defeats: 0, draws: 0 }
    histogram.set(rounds, { ...bar, [COUNT_NAMES[outcome]]: bar[COUNT_NAMES[outcome]] + count })
    battles += count
    total += rounds * count
  }
  const percentile = (percent: number): number => {
    let seen = 0
    for (const { rounds, count } of endings) {
      seen += count
      if (seen * 100 >= percent * battles) return rounds
    }
    return 0
  }
  return {
    mean: battles === 0 ? 0 : total / battles,
    min: percentile(0),
    p10: percentile(10),
    median: percentile(50),
    p90: percentile(90),
    max: percentile(100),
    histogram: [...histogram.values()],
  }
}
