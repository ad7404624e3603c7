import { createRequire } from 'node:module'
import { availableParallelism } from 'node:os'
import { pathToFileURL } from 'node:url'
import { Tinypool } from 'tinypool'
import { PluginError } from '../../components/plugins/plugins.ts'
import { BattleFailure } from '../balance/batch/errors.ts'
import { type BatchResult, battleSeed } from '../balance/batch/job.ts'
import type { Task } from '../balance/study/round.ts'
import { Cursor, type SharedSetup, type TaskAnswer, type ThreadTask } from './balance-task.ts'

export const MOST_THREADS: number = 256
const YOUNG_GENERATION_MEGABYTES = 12

export function oneThreadACore(): number {
  return Math.min(availableParallelism(), MOST_THREADS)
}

/** Workers inherit no flags: those meant for the main script, such as --input-type, would keep them from starting. */
export function workerEntry(): { filename: string; execArgv: string[] } {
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

/** Threads that play the tasks of any setup that has these plugins. */
export class BalanceThreads {
  private readonly pool: Tinypool

  /** `plugins` are absolute paths. `onError` hears of a thread that fails between tasks. */
  constructor(plugins: readonly string[], count: number, onError: (error: unknown) => void) {
    this.pool = new Tinypool({
      ...workerEntry(),
      minThreads: count,
      maxThreads: count,
      workerData: plugins,
      // Left alone, the engine doubles its nursery again and again over a long run, to no purpose.
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MEGABYTES },
    })
    this.pool.on('error', onError)
  }

  /** Rejects with a `BattleFailure` or a `PluginError`. */
  async play(setup: SharedSetup, task: Task): Promise<BatchResult> {
    const { trial, from } = task
    const cursor = new Float64Array(new SharedArrayBuffer(Cursor.Count * Float64Array.BYTES_PER_ELEMENT))
    cursor[Cursor.Battle] = from
    const failure = (cause: unknown): BattleFailure => {
      const changes = cursor[Cursor.Against] ? trial.against : trial.changes
      return new BattleFailure(battleSeed(setup.seed, cursor[Cursor.Battle]), changes ?? {}, cause)
    }
    const message: ThreadTask = { ...task, setup, cursor }
    const answer: TaskAnswer = await this.pool.run(message).catch((cause: unknown) => {
      throw failure(cause)
    })
    if (!('fault' in answer)) return answer
    if (answer.inBattle) throw failure(new PluginError(answer.plugin, answer.fault))
    throw new PluginError(answer.plugin, `in a worker thread: ${answer.fault}`)
  }

  async close(): Promise<void> {
    // A worker that fails as it is stopped has nothing more to tell. Tinypool then calls a method that its own
    // workers lack, which would throw where nothing can catch it.
    for (const thread of this.pool.threads) Object.assign(thread, { removeListener: (): void => {} })
    await this.pool.destroy().catch(() => {})
  }
}
