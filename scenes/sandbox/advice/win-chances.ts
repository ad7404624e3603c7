// The chance of a win at moments of a finished fight, and the step between two of them that decided most.
import {
  type BatchResult,
  type Changes,
  type HistoryEntry,
  type Interval,
  type Scenario,
  type TaskResult,
  wilsonInterval,
} from '../../../src/index.ts'
import type { PlayedFight } from '../analysis/past-positions.ts'
import type { Crew } from '../workers/crew.ts'
import { playBatches, withRange } from '../workers/play-batches.ts'

const MOST_MOMENTS = 40
/** Battles from each moment after each pass, so that a rough curve comes first. */
const PASSES = [10, 50, 200]
/** No pass is begun that would take the workers longer than this. */
const PASS_MILLISECONDS = 20_000

export interface Chance {
  /** Null for the end of the fight. */
  readonly entry: HistoryEntry | null
  readonly battles: number
  readonly rate: number
  readonly interval: Interval
}

export interface Turn {
  readonly before: Chance
  readonly after: Chance
}

export interface FinishedFight extends PlayedFight {
  readonly entries: readonly HistoryEntry[]
  readonly isWon: boolean
  readonly commanders: Scenario['commanders']
}

/** The largest step toward the outcome, of those that are beyond the noise. */
export function turnOf(chances: readonly Chance[], isWon: boolean): Turn | null {
  const steps = chances.slice(1).map((after, at): Turn => ({ before: chances[at], after }))
  const sizeOf = ({ before, after }: Turn): number => Math.abs(after.rate - before.rate)
  const isClear = ({ before, after }: Turn): boolean =>
    isWon ? after.interval[0] > before.interval[1] : after.interval[1] < before.interval[0]
  return steps.filter(isClear).toSorted((a, b) => sizeOf(b) - sizeOf(a))[0] ?? null
}

/** Who plays on from each moment. Thousands of an expert's battles would take an hour. */
export function standIns({ player, enemy }: Scenario['commanders']): Scenario['commanders'] {
  return { player: player === 'expert' ? 'veteran' : player, enemy: enemy === 'expert' ? 'veteran' : enemy }
}

function evenlySpaced(entries: readonly HistoryEntry[]): HistoryEntry[] {
  const stride = Math.ceil(entries.length / MOST_MOMENTS)
  return entries.filter((_, at) => at % stride === 0)
}

export class WinChances {
  readonly fight: FinishedFight
  /** At the start of each phase, and at the end. */
  curve: readonly Chance[] = []
  /** Undefined until it is known, and null if nothing stands out. */
  turn: Turn | null | undefined
  private readonly crew: Crew
  private readonly onProgress: () => void

  constructor(crew: Crew, fight: FinishedFight, onProgress: () => void) {
    this.crew = crew
    this.fight = fight
    this.onProgress = onProgress
  }

  /** Finds the phase in which it turned, and then the action. */
  async measure(signal: AbortSignal): Promise<void> {
    const { entries, isWon } = this.fight
    const rate = Number(isWon)
    const end: Chance = { entry: null, battles: 0, rate, interval: [rate, rate] }
    await this.chancesAt(evenlySpaced(entries.filter(({ kind }) => kind === 'phase')), signal, (chances) => {
      this.curve = [...chances, end]
      this.onProgress()
    })
    const phase = turnOf(this.curve, isWon)
    const within = phase ? entries.slice((phase.before.entry?.index ?? 0) + 1, phase.after.entry?.index) : []
    const actions = await this.chancesAt(evenlySpaced(within), signal, () => {})
    this.turn = phase && (turnOf([phase.before, ...actions, phase.after], isWon) ?? phase)
  }

  private async chancesAt(
    entries: readonly HistoryEntry[],
    signal: AbortSignal,
    show: (chances: readonly Chance[]) => void,
  ): Promise<Chance[]> {
    if (entries.length === 0) return []
    const { start, script, verdicts, commanders } = this.fight
    const indexes = entries.map(({ index }) => index)
    const saves = await this.crew.run((jobs) => jobs.positions({ start, script, verdicts }, indexes), signal)
    const { player, enemy } = standIns(commanders)
    const changes: Changes = { 'commanders.player': player, 'commanders.enemy': enemy }
    const results: (BatchResult | null)[] = saves.map(() => null)
    const chances = (): Chance[] =>
      results.flatMap((result, at) => {
        if (!result) return []
        const { victories, battles } = result
        return { entry: entries[at], battles, rate: victories / battles, interval: wilsonInterval(victories, battles) }
      })
    let spent = 0
    const onResult = ({ result, milliseconds }: TaskResult, at: number): void => {
      spent += milliseconds
      results[at] = withRange(results[at], result)
      show(chances())
    }
    for (const [pass, to] of PASSES.entries()) {
      const from = PASSES[pass - 1] ?? 0
      if (spent * (to - from) > PASS_MILLISECONDS * from) break
      const batches = saves.map((save) => ({ start: { save }, trial: { changes, brief: true }, from, to }))
      await playBatches(this.crew, batches, { signal, onResult })
      signal.throwIfAborted()
    }
    return chances()
  }
}
