import { battleSeed, type Ending, type OutcomeName } from './job.ts'

/** One battle of a batch. Playing its seed gives it again. */
export interface Example {
  readonly seed: string
  readonly outcome: OutcomeName
  readonly reason: string
  readonly rounds: number
  readonly playerDeaths: number
  readonly enemyDeaths: number
}

/** Each is null when the batch had no such battle. */
export interface Examples {
  readonly typicalWin: Example | null
  readonly typicalLoss: Example | null
  readonly oddest: Example | null
}

type Trait = (ending: Ending) => number

const COURSE: readonly Trait[] = [
  (ending) => ending.rounds,
  (ending) => ending.playerDeaths,
  (ending) => ending.enemyDeaths,
]
const COURSE_AND_OUTCOME: readonly Trait[] = [
  ...COURSE,
  (ending) => Number(ending.outcome === 'victory'),
  (ending) => Number(ending.outcome === 'defeat'),
  (ending) => Number(ending.outcome === 'draw'),
]

/** A typical battle is the nearest to the average of those with its outcome; the oddest, the furthest from that of all. */
export function pickExamples(endings: readonly Ending[], seed: string): Examples {
  const exampleOf = (ending: Ending | undefined): Example | null => {
    if (!ending) return null
    const { outcome, reason, rounds, playerDeaths, enemyDeaths } = ending
    return { seed: battleSeed(seed, ending.first), outcome, reason, rounds, playerDeaths, enemyDeaths }
  }
  const typical = (outcome: OutcomeName): Example | null => {
    const alike = endings.filter((ending) => ending.outcome === outcome)
    return exampleOf(byOddness(alike, COURSE).at(0))
  }
  return {
    typicalWin: typical('victory'),
    typicalLoss: typical('defeat'),
    oddest: exampleOf(byOddness(endings, COURSE_AND_OUTCOME).at(-1)),
  }
}

/** Sorts by distance from the average, with each trait measured in its own standard deviations. */
function byOddness(endings: readonly Ending[], traits: readonly Trait[]): Ending[] {
  const battles = endings.reduce((sum, { count }) => sum + count, 0)
  const average = (trait: Trait): number =>
    endings.reduce((sum, ending) => sum + trait(ending) * ending.count, 0) / battles
  const distances = traits.map((trait): Trait => {
    const mean = average(trait)
    const squaredGap: Trait = (ending) => (trait(ending) - mean) * (trait(ending) - mean)
    const variance = average(squaredGap)
    return (ending) => (variance > 0 ? squaredGap(ending) / variance : 0)
  })
  return endings
    .map((ending) => ({ ending, oddness: distances.reduce((sum, distance) => sum + distance(ending), 0) }))
    .sort((a, b) => a.oddness - b.oddness || a.ending.first - b.ending.first)
    .map(({ ending }) => ending)
}
