import { setImmediate } from 'node:timers/promises'
import type { BatchResult } from '../balance/batch/job.ts'
import type { WorkOrder } from '../balance/study/measure.ts'
import { type BalanceProgress, Pace, Round, type Task, timed } from '../balance/study/round.ts'
import type { Executor, ExecutorOptions } from './balance-executor.ts'
import { BatchPlayers, type SharedSetup, shareSetup, type WorkerSetup } from './balance-task.ts'
import { BalanceThreads } from './balance-threads.ts'

/** Long enough to hide the cost of messages; short enough for a lively progress bar, and to lose little to Ctrl-C. */
const TASK_MILLISECONDS = 150
/**
 * Each thread loads and compiles the engine afresh, which takes over a second of a core. With fewer cores than this,
 * that slows the thread already at work, so help waits until that one is warm and is seen to have much left. The times
 * are the processor's, which a busy machine doesn't stretch.
 */
const AMPLE_CORES = 4
const WARM_MILLISECONDS = 1200
const WORTHWHILE_MILLISECONDS = 2000

export interface PoolOptions extends ExecutorOptions {
  /** Absolute paths. */
  readonly plugins: readonly string[]
  readonly workers: number
  /** Whether this thread is one of them. It then starts at once, but hears of nothing during a task. */
  readonly here?: boolean
}

async function playHere(players: BatchPlayers, task: Task): Promise<BatchResult> {
  // Lets signals and the other workers' answers in.
  await setImmediate()
  return players.play(task)
}

/** Whether to start more threads, by the time that this one has played and the time that it would still need. */
export function wantsHelp(workers: number, played: number, left: number): boolean {
  return workers >= AMPLE_CORES || (played >= WARM_MILLISECONDS && left >= WORTHWHILE_MILLISECONDS)
}

/** Plays orders on this machine's threads. */
export class BalancePool implements Executor {
  private readonly setup: SharedSetup
  private readonly options: PoolOptions
  private readonly pace: Pace
  private readonly threadCount: number
  private threads: BalanceThreads | null = null
  /** Settles once the threads have been started. */
  private readonly hired: Promise<BalanceThreads>
  private onHired: (threads: BalanceThreads) => void = () => {}
  private onFault: (error: unknown) => void = () => {}
  private readonly started: NodeJS.CpuUsage = process.cpuUsage()
  private latest: { readonly done: number; readonly played: number } = { done: 0, played: 0 }
  private readonly players: BatchPlayers | null
  /** Settles when the caller aborts, or a worker fails between tasks. */
  private readonly halted: Promise<void>
  private readonly closing: AbortController = new AbortController()

  constructor(setup: WorkerSetup, options: PoolOptions) {
    this.setup = shareSetup(setup)
    this.options = options
    this.pace = new Pace(TASK_MILLISECONDS, (progress) => this.follow(progress))
    this.threadCount = options.workers - Number(options.here === true)
    this.players = options.here ? new BatchPlayers(setup, []) : null
    this.halted = new Promise((resolve, reject) => {
      options.signal?.addEventListener('abort', () => resolve(), { signal: this.closing.signal })
      this.onFault = reject
    })
    // It is awaited only while a round lasts.
    this.halted.catch(() => {})
    this.hired = new Promise((resolve) => {
      this.onHired = resolve
    })
    if (!options.here || wantsHelp(options.workers, 0, Infinity)) this.hire()
  }

  get interrupted(): boolean {
    return this.options.signal?.aborted ?? false
  }

  async run(orders: readonly WorkOrder[], later: number): Promise<(BatchResult | null)[]> {
    const { players, setup } = this
    const round = new Round(orders, later, this.pace)
    const work = (play: (task: Task) => Promise<BatchResult>): Promise<void> =>
      round.work(
        this.options.workers,
        (task) => timed(() => play(task)),
        () => this.interrupted || this.closing.signal.aborted,
      )
    const own = players && work((task) => playHere(players, task))
    const lanes = Array.from({ length: this.threadCount }, async () => {
      const threads = await (own === null ? this.hired : Promise.race([this.hired, own]))
      if (threads === undefined) return
      // With this thread at work too, a short batch may be over before a worker has loaded, and doesn't wait for it.
      if (own !== null && orders.length > 0) {
        const nothing: Task = { trial: orders[0].trial, from: 0, to: 0, milliseconds: 0 }
        // If it fails, so will its first real task, which names a seed.
        await Promise.race([own, threads.play(setup, nothing).catch(() => {})])
      }
      await work((task) => threads.play(setup, task))
    })
    await Promise.race([Promise.all([own, ...lanes]), this.halted])
    return round.results
  }

  async close(): Promise<void> {
    this.closing.abort()
    await this.threads?.close()
  }

  private follow(progress: BalanceProgress): void {
    const { done, total } = progress
    const { user, system } = process.cpuUsage(this.started)
    const played = (user + system) / 1000
    const left = ((total - done) * (played - this.latest.played)) / (done - this.latest.done)
    this.latest = { done, played }
    if (wantsHelp(this.options.workers, played, left)) this.hire()
    this.options.onProgress?.(progress)
  }

  private hire(): void {
    if (this.threads !== null || this.threadCount === 0) return
    this.threads = new BalanceThreads(this.options.plugins, this.threadCount, this.onFault)
    this.onHired(this.threads)
  }
}
