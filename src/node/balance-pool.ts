import { Tinypool } from 'tinypool'
import { BattleFailure } from '../balance/batch/errors.ts'
import { type BatchResult, battleSeed } from '../balance/batch/job.ts'
import { mergeBatches } from '../balance/batch/merge.ts'
import { costOf, type Order, type Runner } from '../balance/study/measure.ts'
import { Cursor, type Task, type WorkerSetup } from './balance-task.ts'

/** Long enough to hide the cost of messages; short enough for a lively progress bar, and to lose little to Ctrl-C. */
const TASK_MILLISECONDS = 150
const SHORTEST_TASK_MILLISECONDS = 10
const MOST_GROWTH = 4

export interface BalanceProgress {
  /** Battles finished. */
  readonly done: number
  /** Battles in all. With `precision` or `solve` it is an estimate, which changes. */
  readonly total: number
}

export interface PoolOptions {
  readonly workers: number
  readonly signal?: AbortSignal | undefined
  readonly onProgress?: ((progress: BalanceProgress) => void) | undefined
}

/** Some orders being handed out, piece by piece. */
interface Round {
  readonly orders: readonly Order[]
  readonly results: (BatchResult | null)[]
  readonly total: number
  /** The order being handed out, and how many of its battle numbers are gone. */
  place: number
  taken: number
  /** Battles not yet handed out. */
  waiting: number
}

/** Plays orders on worker threads. How it cuts them up depends on the clock, which is harmless as results merge exactly. */
export class BalancePool implements Runner {
  private readonly setup: WorkerSetup
  private readonly options: PoolOptions
  private readonly pool: Tinypool
  /** Settles when the caller aborts, or a worker fails between tasks. */
  private readonly halted: Promise<void>
  private readonly closing: AbortController = new AbortController()
  private done: number = 0
  /** Battles a millisecond on one worker, and the size of the task that showed it. */
  private pace: number = 0
  private paceSample: number = 1

  constructor(setup: WorkerSetup, options: PoolOptions) {
    this.setup = setup
    this.options = options
    this.pool = new Tinypool({
      filename: new URL('./balance-worker.js', import.meta.url).href,
      minThreads: options.workers,
      maxThreads: options.workers,
      workerData: setup,
      // Flags meant for the main script, such as --input-type, would keep a worker from starting.
      execArgv: [],
    })
    this.halted = new Promise((resolve, reject) => {
      options.signal?.addEventListener('abort', () => resolve(), { signal: this.closing.signal })
      this.pool.on('error', reject)
    })
    // It is awaited only while a round lasts.
    this.halted.catch(() => {})
  }

  get interrupted(): boolean {
    return this.options.signal?.aborted ?? false
  }

  async run(orders: readonly Order[], later: number): Promise<(BatchResult | null)[]> {
    const waiting = orders.reduce((sum, { trial, from, to }) => sum + costOf(trial) * (to - from), 0)
    const total = this.done + waiting + later
    const round: Round = { orders, results: orders.map(() => null), total, place: 0, taken: 0, waiting }
    const lanes = Array.from({ length: this.options.workers }, () => this.work(round))
    await Promise.race([Promise.all(lanes), this.halted])
    return round.results
  }

  async close(): Promise<void> {
    this.closing.abort()
    // A worker that fails as it is stopped has nothing more to tell.
    await this.pool.destroy().catch(() => {})
  }

  private get stopped(): boolean {
    return this.interrupted || this.closing.signal.aborted
  }

  /** Keeps one worker busy. */
  private async work(round: Round): Promise<void> {
    const cursor = new Float64Array(new SharedArrayBuffer(Cursor.Count * Float64Array.BYTES_PER_ELEMENT))
    while (round.place < round.orders.length && !this.stopped) {
      const { place } = round
      const piece = this.takePiece(round)
      const result = await this.play({ ...piece, cursor })
      if (this.stopped) return
      const earlier = round.results[place]
      round.results[place] = earlier ? mergeBatches([earlier, result]) : result
      this.done += costOf(piece.trial) * result.battles
      this.options.onProgress?.({ done: this.done, total: round.total })
    }
  }

  private takePiece(round: Round): Order {
    const { trial, from: first, to: end } = round.orders[round.place]
    // Pieces shrink towards the end of a round, so that all workers finish together.
    const share = Math.max(round.waiting / (2 * this.options.workers), this.pace * SHORTEST_TASK_MILLISECONDS)
    const battles = Math.min(share, this.pace * TASK_MILLISECONDS, this.paceSample * MOST_GROWTH)
    const from = first + round.taken
    const to = Math.min(end, from + Math.max(1, Math.ceil(battles / costOf(trial))))
    round.waiting -= costOf(trial) * (to - from)
    round.taken = to === end ? 0 : to - first
    if (to === end) round.place++
    return { trial, from, to }
  }

  private async play(task: Task): Promise<BatchResult> {
    const { trial, from, to, cursor } = task
    cursor[Cursor.Battle] = from
    cursor[Cursor.Against] = 0
    const started = performance.now()
    try {
      const result: BatchResult = await this.pool.run(task)
      this.notePace(costOf(trial) * (to - from), performance.now() - started)
      return result
    } catch (cause) {
      const changes = cursor[Cursor.Against] ? trial.against : trial.changes
      throw new BattleFailure(battleSeed(this.setup.scenario.seed, cursor[Cursor.Battle]), changes ?? {}, cause)
    }
  }

  private notePace(battles: number, milliseconds: number): void {
    // The scrap at the end of an order is mostly overhead, and says little unless it was slow.
    if (battles < this.paceSample && milliseconds < TASK_MILLISECONDS) return
    this.pace = battles / Math.max(milliseconds, 0.01)
    this.paceSample = battles
  }
}
