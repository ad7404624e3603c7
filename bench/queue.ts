// What a queue costs, and how far it scales: `npm run bench -- queue`. It needs two idle cores, and Redis as the tests do.
// `-- queue scale` runs only the sleeping workers.
import { type ChildProcess, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { cpus, loadavg } from 'node:os'
import { setTimeout } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { Redis } from 'ioredis'
import { linearRegression, median } from 'simple-statistics'
import { type BatchResult, runBatch } from '../src/index.ts'
import { type BalanceOptions, balance } from '../src/node/index.ts'
import { parseQueueUrl } from '../src/node/queue/address.ts'
import { identify } from '../src/node/queue/identity.ts'
import { serveQueue } from '../src/node/queue/index.ts'
import { TIMES } from '../src/node/queue/protocol.ts'
import { startRedis } from '../test/queue/redis.ts'
import { EIGHT_A_SIDE } from './eight-a-side.ts'

const REPEATS = 3
const WARM_BATTLES = 6000
const MEASURED_MILLISECONDS = 4000
const WHOLE_STUDY_SECONDS = 3
const SLEEPERS: readonly number[] = [200, 500]
const SLEEP_MILLISECONDS_A_BATTLE = 10
const BIN = fileURLToPath(new URL('./warclock.js', import.meta.url))

/** Workers with a connection each, which sleep through their battles and answer with a result of the real size. */
async function sleep(url: string, count: number): Promise<void> {
  const sample = runBatch({ scenario: EIGHT_A_SIDE, from: 0, to: 50 })
  const common = { address: parseQueueUrl(url), identity: await identify([], []), threads: 1, onWarning: console.log }
  for (let started = 0; started < count; started++) {
    await serveQueue({
      ...common,
      play: async (_, { from, to }): Promise<BatchResult> => {
        await setTimeout((to - from) * SLEEP_MILLISECONDS_A_BATTLE)
        return { ...sample, ranges: [[from, to]], battles: to - from, victories: to - from, defeats: 0, draws: 0 }
      },
    })
  }
  console.error('ready')
}

/** With a new seed, so that no finished work is reused. */
function play(options: BalanceOptions): Promise<unknown> {
  return balance({ ...EIGHT_A_SIDE, seed: randomUUID() }, options)
}

interface Steady {
  /** Battles a second: the slope of the progress, since jobs end in lumps. */
  readonly rate: number
  readonly jobs: number
}

/** Measures after `warmBattles`, and calls `mark` at both ends. */
async function playSteadily(options: BalanceOptions, warmBattles: number, mark?: () => unknown): Promise<Steady> {
  const stopper = new AbortController()
  const points: [number, number][] = []
  const onProgress: BalanceOptions['onProgress'] = ({ done }) => points.push([performance.now() / 1e3, done])
  const playing = play({ ...options, battles: 1e9, signal: stopper.signal, onProgress })
  while ((points.at(-1)?.[1] ?? 0) < warmBattles) await Promise.race([playing, setTimeout(50)])
  await mark?.()
  points.length = 0
  await setTimeout(MEASURED_MILLISECONDS)
  const steady = { rate: linearRegression(points).m, jobs: points.length }
  await mark?.()
  stopper.abort()
  await playing
  // The workers finish the jobs that they had begun.
  await setTimeout(options.queue ? TIMES.job : 0)
  return steady
}

async function secondsOf(options: BalanceOptions): Promise<number> {
  const started = performance.now()
  await play(options)
  return (performance.now() - started) / 1e3
}

const percent = (share: number): string => `${Math.round(share * 100)}%`
const children: ChildProcess[] = []

/** Resolves once it has spoken, which it does when it is ready. */
async function startChild(...args: string[]): Promise<void> {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'inherit', 'pipe'] })
  children.push(child)
  const [said] = await once(child.stderr, 'data')
  if (!/^(Working|ready)/.test(said)) throw new Error(said)
}

async function withRedis(measure: (url: string) => Promise<void>): Promise<void> {
  const server = await startRedis()
  try {
    await measure(server.url)
  } finally {
    await Promise.all(children.splice(0).map((child) => child.kill('SIGKILL') && once(child, 'exit')))
    await server.stop()
  }
}

async function compareWithThreads(queue: string): Promise<void> {
  await Promise.all([1, 2].map(() => startChild(BIN, 'worker', '--queue', queue, '--workers', '1')))
  const rateOf = async (options: BalanceOptions): Promise<number> => (await playSteadily(options, WARM_BATTLES)).rate
  const runs: number[][] = []
  for (let repeat = 0; repeat < REPEATS; repeat++) runs.push([await rateOf({ workers: 2 }), await rateOf({ queue })])
  const [local, queued] = [0, 1].map((place) => Math.round(median(runs.map((run) => run[place]))))
  const shares = runs.map(([threads, workers]) => workers / threads)
  console.log(`Two local threads play ${local} battles a second once warm, and two one-thread workers ${queued}.`)
  console.log(
    `The workers reach ${percent(median(shares))} (target 90%): the median of ${shares.map(percent).join(', ')}.`,
  )
  const battles = local * WHOLE_STUDY_SECONDS
  const [here, there] = [await secondsOf({ battles, workers: 2 }), await secondsOf({ battles, queue })]
  console.log(
    `A whole study of ${battles} battles takes ${here.toFixed(1)} s on new threads, and ${there.toFixed(1)} s on the running workers.`,
  )
}

async function keepSleepersBusy(queue: string): Promise<void> {
  const redis = new Redis(queue)
  let started = 0
  for (const count of SLEEPERS) {
    await startChild(process.argv[1], 'sleep', queue, String(count - started))
    started = count
    // The processor seconds of this process and of Redis.
    const marks: number[][] = []
    const mark = async (): Promise<void> => {
      const used = Array.from((await redis.info('cpu')).matchAll(/^used_cpu_(?:sys|user):(\S+)/gm), ([, time]) => +time)
      const { user, system } = process.cpuUsage()
      marks.push([(user + system) / 1e6, used[0] + used[1]])
    }
    // Two jobs of the usual length for each.
    const { rate, jobs } = await playSteadily({ queue }, (2 * count * TIMES.job) / SLEEP_MILLISECONDS_A_BATTLE, mark)
    const busy = (rate * SLEEP_MILLISECONDS_A_BATTLE) / 1e3 / count
    const [coordinator, server] = marks[1].map((seconds, place) => ((seconds - marks[0][place]) * 1e3) / jobs)
    console.log(
      `${count} sleeping workers are kept ${percent(busy)} busy. A job of ${TIMES.job} ms costs the coordinator ` +
        `${coordinator.toFixed(2)} ms and Redis ${server.toFixed(2)} ms, ` +
        `so a core of theirs is full at ${Math.round(TIMES.job / Math.max(coordinator, server))} threads.`,
    )
  }
  redis.disconnect()
}

const [part, ...given] = process.argv.slice(2)
if (part === 'sleep') await sleep(given[0], Number(given[1]))
else {
  console.log(`${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}; a classic eight-a-side`)
  if (part !== 'scale') await withRedis(compareWithThreads)
  await withRedis(keepSleepersBusy)
}
