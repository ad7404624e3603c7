// Studies whose battles are tosses of a weighted coin, so that the truth is known and millions cost nothing.
import seedrandom from 'seedrandom'
import { type BatchResult, type Changes, NO_TALLY, type Tally } from '../src/balance/batch/job.ts'
import { type Findings, planStudy, runStudy, type StudyOptions, type WorkOrder } from '../src/balance/index.ts'
import { parseScenario } from '../src/scenario/index.ts'

/** It only gives the paths something to name. */
const SCENARIO = parseScenario({
  map: { width: 2, height: 1 },
  units: [
    { id: 'A', team: 'player', at: [0, 0], stats: { hp: 30, strength: 10, skill: 10, speed: 10 } },
    { id: 'B', team: 'enemy', at: [1, 0] },
  ],
})

export interface Coin {
  chance(changes: Changes): number
  /** The share of a pair's seeds on which both halves have the same luck. */
  readonly sharedLuck?: number
}

function tallyOf(battles: number, victories: number): Tally {
  return { ...NO_TALLY, battles, victories, defeats: battles - victories }
}

function toss({ chance, sharedLuck = 0 }: Coin, seed: string, { trial, from, to }: WorkOrder): BatchResult {
  const random = seedrandom.tychei(JSON.stringify([seed, trial, from]))
  const [changed, base] = [trial.changes, trial.against ?? {}].map(chance)
  let [wins, gained, lost] = [0, 0, 0]
  for (let battle = from; battle < to; battle++) {
    const luck = random()
    const won = luck < changed
    wins += Number(won)
    if (!trial.against || won === (random() < sharedLuck ? luck : random()) < base) continue
    if (won) gained++
    else lost++
  }
  const paired = trial.against && { paired: { against: tallyOf(to - from, wins - gained + lost), gained, lost } }
  return { setup: '', seed, ranges: [[from, to]], ...tallyOf(to - from, wins), ...paired }
}

/** The findings of so many studies, each with its own luck. `onOrder` hears of all that is played. */
export async function coinStudies(
  coin: Coin,
  options: StudyOptions,
  count: number,
  onOrder: (order: WorkOrder) => void = () => {},
): Promise<Findings[]> {
  const plan = planStudy(SCENARIO, options)
  const findings: Findings[] = []
  for (let study = 0; study < count; study++) {
    const seed = String(study)
    const run = async (orders: readonly WorkOrder[]): Promise<BatchResult[]> => {
      for (const order of orders) onOrder(order)
      return orders.map((order) => toss(coin, seed, order))
    }
    findings.push(
      await runStudy(options.solve ? planStudy(SCENARIO, { ...options, seed }) : plan, { interrupted: false, run }),
    )
  }
  return findings
}
