import { createRequire } from 'node:module'
import { setImmediate } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { Tinypool } from 'tinypool'
import { PluginError } from '../../components/plugins/plugins.ts'
import { BattleFailure } from '../balance/batch/errors.ts'
import { type BatchResult, battleSeed } from '../balance/batch/job.ts'
import { mergeBatches } from '../balance/batch/merge.ts'
import { costOf, type Runner, type WorkOrder } from '../balance/study/measure.ts'
import { BatchPlayers, Cursor, type Task, type TaskAnswer, type WorkerSetup } from './balance-task.ts'

/** Long enough to hide the cost of messages; short enough for a lively progress bar, and to lose little to Ctrl-C. */
const TASK_MILLISECONDS = 150
/** The last tasks of a round shrink, down to this share of the usual size. */
const SMALLEST_SHARE = 1 / 16
const MOST_GROWTH = 4
const YOUNG_GENERATION_MEGABYTES = 12

export interface BalanceProgress {
  /** Battles finished. */
  readonly done: number
  /** Battles in all. With `precision` or `solve` it is an estimate, which changes. */
  readonly total: number
}

export interface PoolOptions {
  readonly workers: number
  /** Whether this thread is one of them. It then starts at once, but hears of nothing during a task. */
  readonly here?: boolean
  readonly signal?: AbortSignal | undefined
  readonly onProgress?: ((progress: BalanceProgress) => void) | undefined
}

/** Workers inherit no flags: those meant for the main script, such as --input-type, would keep them from starting. */
function workerEntry(): { filename: string; execArgv: string[] } {
  const here = import.meta.url
  if (!here.endsWith('.ts')) return { filename: new URL('./balance-worker.js', here).href, execArgv: [] }
  // In an unbuilt checkout the worker is TypeScript too, and each thread needs a loader of its own.
  const loader = pathToFileURL(
    createRequire(here)
      .resolve('tsx/esm/api')
      .replace(/\.cjs$/, '.mjs'),
  )
  const hook = `import { register } from ${JSON.stringify(loader)}; register()`
  const execArgv = ['--import', `data:text/javascript,${encodeURIComponent(hook)}`]
  return { filename: new URL('./balance-worker.ts', here).href, execArgv }
}

function startThreads(setup: WorkerSetup, threads: number): Tinypool {
  return new Tinypool({
    ...workerEntry(),
    minThreads: threads,
    maxThreads: threads,
    workerData: setup,
    // Left alone, the engine doubles its nursery again and again over a long run, to no purpose.
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MEGABYTES },
  })
}

/** A quick task never lowers the size: it may be the scrap at the end of an order, which is mostly overhead. */
export function nextTaskSize(size: number, battles: number, milliseconds: number): number {
  const fitting = battles * Math.min(MOST_GROWTH, TASK_MILLISECONDS / milliseconds)
  return milliseconds < TASK_MILLISECONDS ? Math.max(size, fitting) : fitting
}

type Worker = (task: Task) => Promise<TaskAnswer>

async function playHere(players: BatchPlayers, task: Task): Promise<TaskAnswer> {
  // Lets signals and the other workers' answers in.
  await setImmediate()
  try {
    return players.play(task)
  } catch (error) {
    throw error instanceof BattleFailure ? error.cause : error
  }
}

/** Some orders being handed out, piece by piece. */
interface Round {
  readonly orders: readonly WorkOrder[]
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
  private readonly pool: Tinypool | null
  private readonly threads: number
  private readonly players: BatchPlayers | null
  /** Settles when the caller aborts, or a worker fails between tasks. */
  private readonly halted: Promise<void>
  private readonly closing: AbortController = new AbortController()
  private done: number = 0
  /** Battles in a task of the usual length, as far as is known. */
  private taskSize: number = 1

  constructor(setup: WorkerSetup, options: PoolOptions) {
    this.setup = setup
    this.options = options
    this.threads = options.workers - Number(options.here === true)
    this.pool = this.threads === 0 ? null : startThreads(setup, this.threads)
    this.players = options.here ? new BatchPlayers(setup.scenario, []) : null
    this.halted = new Promise((resolve, reject) => {
      options.signal?.addEventListener('abort', () => resolve(), { signal: this.closing.signal })
      this.pool?.on('error', reject)
    })
    // It is awaited only while a round lasts.
    this.halted.catch(() => {})
  }

  get interrupted(): boolean {
    return this.options.signal?.aborted ?? false
  }

  async run(orders: readonly WorkOrder[], later: number): Promise<(BatchResult | null)[]> {
    const waiting = orders.reduce((sum, { trial, from, to }) => sum + costOf(trial) * (to - from), 0)
    const total = this.done + waiting + later
    const round: Round = { orders, results: orders.map(() => null), total, place: 0, taken: 0, waiting }
    const { players, pool } = this
    const own = players && this.work(round, (task) => playHere(players, task))
    const lanes = pool === null ? [] : Array.from({ length: this.threads }, () => this.keepBusy(pool, round, own))
    await Promise.race([Promise.all([own, ...lanes]), this.halted])
    return round.results
  }

  async close(): Promise<void> {
    this.closing.abort()
    if (this.pool === null) return
    // A worker that fails as it is stopped has nothing more to tell. Tinypool then calls a method that its own
    // workers lack, which would throw where nothing can catch it.
    for (const thread of this.pool.threads) Object.assign(thread, { removeListener: (): void => {} })
    await this.pool.destroy().catch(() => {})
  }

  private get stopped(): boolean {
    return this.interrupted || this.closing.signal.aborted
  }

  /** With this thread at work too, a short batch may be over before a worker has loaded, and doesn't wait for it. */
  private async keepBusy(pool: Tinypool, round: Round, own: Promise<void> | null): Promise<void> {
    if (own !== null && round.orders.length > 0) {
      const nothing: Task = { trial: round.orders[0].trial, from: 0, to: 0, cursor: new Float64Array(Cursor.Count) }
      // If it fails, so will its first real task, which names a seed.
      await Promise.race([own, pool.run(nothing).catch(() => {})])
    }
    await this.work(round, (task) => pool.run(task))
  }

  private async work(round: Round, worker: Worker): Promise<void> {
    const cursor = new Float64Array(new SharedArrayBuffer(Cursor.Count * Float64Array.BYTES_PER_ELEMENT))
    while (round.place < round.orders.length && !this.stopped) {
      const { place } = round
      const piece = this.takePiece(round)
      const result = await this.play({ ...piece, cursor }, worker)
      if (this.stopped) return
      const earlier = round.results[place]
      round.results[place] = earlier ? mergeBatches([earlier, result]) : result
      this.done += costOf(piece.trial) * result.battles
      this.options.onProgress?.({ done: this.done, total: round.total })
    }
  }

  private takePiece(round: Round): WorkOrder {
    const { trial, from: first, to: end } = round.orders[round.place]
    // Pieces shrink towards the end of a round, so that all workers finish together.
    const share = Math.max(round.waiting / (2 * this.options.workers), this.taskSize * SMALLEST_SHARE)
    const battles = Math.min(share, this.taskSize)
    const from = first + round.taken
    const to = Math.min(end, from + Math.max(1, Math.ceil(battles / costOf(trial))))
    round.waiting -= costOf(trial) * (to - from)
    round.taken = to === end ? 0 : to - first
    if (to === end) round.place++
    return { trial, from, to }
  }

  private async play(task: Task, worker: Worker): Promise<BatchResult> {
    const { trial, from, to, cursor } = task
    cursor[Cursor.Battle] = from
    cursor[Cursor.Against] = 0
    const failure = (cause: unknown): BattleFailure => {
      const changes = cursor[Cursor.Against] ? trial.against : trial.changes
      return new BattleFailure(battleSeed(this.setup.scenario.seed, cursor[Cursor.Battle]), changes ?? {}, cause)
    }
    const started = performance.now()
    const answer = await worker(task).catch((cause: unknown) => {
      throw failure(cause)
    })
    if ('fault' in answer) {
      if (answer.inBattle) throw failure(new PluginError(answer.plugin, answer.fault))
      throw new PluginError(answer.plugin, `in a worker thread: ${answer.fault}`)
    }
    this.taskSize = nextTaskSize(this.taskSize, costOf(trial) * (to - from), performance.now() - started)
    return answer
  }
}
