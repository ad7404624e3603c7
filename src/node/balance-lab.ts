import { resolve } from 'node:path'
import { BalanceError } from '../balance/batch/errors.ts'
import type { Interval } from '../balance/statistics/intervals.ts'
import type { StudyOptions } from '../balance/study/options.ts'
import { planStudy } from '../balance/study/plan.ts'
import type { BalanceProgress } from '../balance/study/round.ts'
import { type BalanceReport, runStudy } from '../balance/study/run-study.ts'
import { joinShards } from '../balance/study/shards.ts'
import { stampsOf } from '../plugins/check-plugins.ts'
import type { PluginOptions } from '../plugins/plugin.ts'
import type { Executor } from './balance-executor.ts'
import { BalancePool } from './balance-pool.ts'
import { MOST_THREADS, oneThreadACore } from './balance-threads.ts'
import { loadPlugins, type PluginFile, pathOfPlugin } from './load-plugins.ts'
import { parseQueueUrl } from './queue/address.ts'
import { identify } from './queue/identity.ts'
import { loadQueue } from './queue/load.ts'

export interface BalanceOptions extends StudyOptions {
  /** Plugins' modules, as paths or `file:` URLs. Each worker loads them for itself. */
  readonly plugins?: readonly PluginFile[]
  /** Worker threads; one a core by default. The report is the same for any number. */
  readonly workers?: number
  /** A Redis URL. The battles are then played by each `warclock worker` there, and the report is the same. */
  readonly queue?: string
  /** Hears why a queue is waiting, as when it has no worker. By default that is a process warning. */
  readonly onWarning?: (text: string) => void
  /** Stops the study. The report then holds what was finished, and is marked `interrupted`. */
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: BalanceProgress) => void
}

/**
 * Plays many battles of a scenario or on from the bytes of a save, or runs through a campaign, AI against AI, on worker threads.
 *
 * Rejects with a `ScenarioError`, `BalanceError` or `PluginError` before any battle if what it is given is bad,
 * and with a `BattleFailure` that names the seed if a battle or its worker fails.
 *
 * @example
 * const { points } = await balance(scenario, { vary: [{ path: 'weapons.pike.might', from: 5, to: 9 }] })
 */
export function balance(scenario: unknown, options: BalanceOptions = {}): Promise<BalanceReport> {
  return balanceOn(scenario, options, false)
}

function warn(text: string): void {
  process.emitWarning(text)
}

/** As `balance`. With `here`, which takes no plugins, this thread is one of the workers. */
export async function balanceOn(scenario: unknown, options: BalanceOptions, here: boolean): Promise<BalanceReport> {
  const { workers = oneThreadACore(), queue, onWarning = warn, signal, onProgress, plugins = [], ...study } = options
  if (!Number.isInteger(workers) || workers < 1 || workers > MOST_THREADS) {
    throw new BalanceError(`workers: must be a whole number from 1 to ${MOST_THREADS}`)
  }
  const loaded = await loadPlugins(plugins)
  const plan = planStudy(scenario, study, loaded)
  const files = plugins.map((file) => resolve(pathOfPlugin(file)))
  const setup = { scenario: plan.scenario, ...(plan.save && { save: plan.save }), plugins: stampsOf(plan.plugins) }
  let executor: Executor
  if (queue === undefined) {
    executor = new BalancePool(setup, { plugins: files, workers, here, signal, onProgress })
  } else {
    const [address, identity] = [parseQueueUrl(queue), await identify(loaded, files)]
    executor = await (await loadQueue()).QueueExecutor.open(setup, { address, identity, onWarning, signal, onProgress })
  }
  try {
    return await runStudy(plan, executor)
  } finally {
    await executor.close()
  }
}

/**
 * Joins the reports of all the shards of a study, in any order, into the report of the whole.
 * Throws a `BalanceError` if one is missing, repeated, unfinished or from another study.
 */
export function mergeShards(
  reports: readonly unknown[],
  options: PluginOptions & { readonly expect?: Interval } = {},
): BalanceReport {
  const sources = reports.map((report, index) => ({ name: `report ${index + 1}`, report }))
  return joinShards(sources, options.expect, options.plugins).findings
}
