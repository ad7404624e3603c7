import { proxy } from 'comlink'
import type { Findings, TaskResult } from '../../../src/index.ts'
import type { PlayOrders } from '../analysis/study.ts'
import { scenarioOf } from '../state/draft.ts'
import type { Crew } from '../workers/crew.ts'
import { playBatches, withRange } from '../workers/play-batches.ts'
import type { Asked } from './question.ts'
import { type Trialled, type Variant, variantsOf } from './variants.ts'

export interface Study extends Asked {
  readonly report: Findings
  readonly variants: readonly Variant[]
}

export interface Progress {
  readonly done: number
  /** A search's is an estimate, which changes. */
  readonly total: number
  /** At the pace of the latest battles. */
  readonly secondsLeft: number
}

export interface Crews {
  readonly planners: Crew
  readonly players: Crew
}

/** How much of the pace is the latest task's. */
const RECENCY = 0.15

/** Once `signal` aborts, it gives what was finished; or rejects, if no battle was begun. */
export async function carryOut(
  asked: Asked,
  { planners, players }: Crews,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Study> {
  const { origin, options } = asked
  const trialled = new Map<string, Trialled>()
  const planning = new AbortController()
  const stopPlanning = (): void => planning.abort()
  const pace = { battles: 0, milliseconds: 0 }
  let done = 0
  const play: PlayOrders = async (start, orders, later) => {
    signal.removeEventListener('abort', stopPlanning)
    const costs = orders.map(({ trial }) => (trial.against ? 2 : 1))
    const total = orders.reduce((sum, { from, to }, place) => sum + costs[place] * (to - from), done + later)
    const onResult = ({ result, milliseconds }: TaskResult, place: number): void => {
      done += costs[place] * result.battles
      pace.battles += RECENCY * (costs[place] * result.battles - pace.battles)
      pace.milliseconds += RECENCY * (milliseconds - pace.milliseconds)
      onProgress({
        done,
        total,
        secondsLeft: ((total - done) * pace.milliseconds) / pace.battles / players.size / 1000,
      })
    }
    const batches = orders.map((order) => ({ ...order, start }))
    const results = await playBatches(players, batches, { signal, onResult })
    for (const [place, result] of results.entries()) {
      if (!result) continue
      const { trial } = orders[place]
      const key = JSON.stringify(trial)
      const earlier = trialled.get(key)?.result
      const goesOn = earlier?.setup === result.setup && earlier.ranges.at(-1)?.[1] === orders[place].from
      trialled.set(key, { trial, result: withRange(goesOn ? earlier : null, result) })
    }
    return { results, interrupted: signal.aborted }
  }
  signal.addEventListener('abort', stopPlanning)
  const subject = origin.save ?? scenarioOf(origin.draft)
  const report = await planners.run((jobs) => jobs.study(subject, options, proxy(play)), planning.signal)
  return { ...asked, report, variants: variantsOf([...trialled.values()], report) }
}
