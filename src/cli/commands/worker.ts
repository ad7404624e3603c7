import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Command } from 'commander'
import { PluginError } from '../../../components/plugins/plugins.ts'
import { BalanceThreads, MOST_THREADS, oneThreadACore } from '../../node/balance-threads.ts'
import { loadPlugins, pathOfPlugin } from '../../node/load-plugins.ts'
import { parseQueueUrl } from '../../node/queue/address.ts'
import { identify } from '../../node/queue/identity.ts'
import { loadQueue } from '../../node/queue/load.ts'
import { describeSystemError } from '../../node/system-error.ts'
import { wholeNumber } from '../option-parsers.ts'
import { printMessage } from '../output.ts'
import { QUEUE_SETTING, queueUrlOf } from '../queue-option.ts'
import { withPluginOption } from '../scenario-options.ts'
import { UsageError } from '../usage-error.ts'

const STOP_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM']

interface Options {
  readonly queue?: string | true
  readonly workers?: number
  readonly plugin?: readonly string[]
}

export function registerWorker(program: Command): void {
  const command = program
    .command('worker')
    .description("play battles for other machines' balance --queue, until it is stopped")
    .option('--queue [url]', `the Redis to take jobs from, such as redis://host:6379 (default: $${QUEUE_SETTING})`)
    .option('--workers <n>', 'worker threads (default: one a core)', wholeNumber(1, MOST_THREADS))
  withPluginOption(command).action(work)
}

function warn(text: string): void {
  printMessage(`warning: ${text}`)
}

async function work({ queue = true, workers = oneThreadACore(), plugin = [] }: Options): Promise<void> {
  const address = parseQueueUrl(queueUrlOf(queue))
  const { serveQueue } = await loadQueue()
  const plugins = await loadPlugins(plugin)
  const files = plugin.map((file) => resolve(pathOfPlugin(file)))
  const identity = await identify(plugins, files)
  const threads = new BalanceThreads(files, workers, (error) => warn(`a thread failed: ${describeSystemError(error)}`))

  /** Settles with the fault that ends the worker, or with null at a signal. A second signal ends it at once. */
  let stop: (fault: Error | null) => void = () => {}
  const stopped = new Promise<Error | null>((settle) => {
    stop = settle
  })
  const onSignal = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal)
    stop(null)
  }
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal)

  /** The study hears of a failure too. The worker goes on, unless it would spoil later studies. */
  async function reportFailure(error: unknown): Promise<never> {
    warn(describeSystemError(error))
    // Outside a battle, a plugin's fault is for good.
    if (error instanceof PluginError) stop(error)
    // A thread that died is replaced, and the new one reads the files again.
    else if (!isDeepStrictEqual(await identify(plugins, files).catch(() => null), identity))
      stop(new UsageError("Warclock's or a plugin's files have changed; start this worker again"))
    throw error
  }

  const service = await serveQueue({
    address,
    identity,
    threads: workers,
    play: (setup, task) => threads.play(setup, task).catch(reportFailure),
    onWarning: warn,
  })
  printMessage(`Working for ${address.name} with ${workers} thread${workers === 1 ? '' : 's'}. Ctrl+C stops it.`)
  const fault = await stopped
  await service.close()
  await threads.close()
  if (fault) throw fault
}
