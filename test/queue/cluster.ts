// Coordinators and workers in this process, on a real Redis, with short times. Battles are played without threads.
import { setTimeout } from 'node:timers/promises'
import { Redis } from 'ioredis'
import { onTestFinished } from 'vitest'
import type { StudyOptions } from '../../src/balance/study/options.ts'
import { planStudy } from '../../src/balance/study/plan.ts'
import type { Task } from '../../src/balance/study/round.ts'
import { runStudy } from '../../src/balance/study/run-study.ts'
import { BatchPlayers, openSetup } from '../../src/node/balance-task.ts'
import { parseQueueUrl } from '../../src/node/queue/address.ts'
import type { Identity } from '../../src/node/queue/identity.ts'
import { QueueExecutor, serveQueue } from '../../src/node/queue/index.ts'
import { type QueueTimes, TIMES } from '../../src/node/queue/protocol.ts'
import { startRedis } from './redis.ts'

export const IDENTITY: Identity = { version: '1.0.0', build: 'a', plugins: [] }
const QUICK: QueueTimes = { ...TIMES, tick: 30, patience: 100, wait: 60_000 }

interface WorkerOptions {
  identity?: Identity
  /** The most battles that it plays of a task. */
  most?: number
  /** Awaited before each task. */
  before?: (task: Task) => unknown
  times?: Partial<QueueTimes>
}

export async function startCluster(times: Partial<QueueTimes> = {}, redisOptions: string[] = []) {
  const server = await startRedis(redisOptions)
  const redis = new Redis(server.url, { maxRetriesPerRequest: null }).on('error', () => {})
  const closers: (() => unknown)[] = []
  onTestFinished(async () => {
    await Promise.all(closers.map((close) => close()))
    redis.disconnect()
    await server.stop()
  })
  const common = { address: parseQueueUrl(server.url), times: { ...QUICK, ...times } }

  async function worker({ identity = IDENTITY, most = Number.POSITIVE_INFINITY, before, times }: WorkerOptions = {}) {
    /** The battle numbers that it has played. */
    const played: number[] = []
    const warnings: string[] = []
    const players = new Map<number, BatchPlayers>()
    const { close } = await serveQueue({
      ...common,
      times: { ...common.times, ...times },
      identity,
      threads: 1,
      onWarning: (text) => warnings.push(text),
      play: async (setup, task) => {
        await before?.(task)
        if (!players.has(setup.id)) players.set(setup.id, new BatchPlayers(openSetup(setup), []))
        const cut = { ...task, to: Math.min(task.to, task.from + most) }
        return players.get(setup.id)!.play(cut, (battle) => played.push(battle))
      },
    })
    closers.push(close)
    return { played, warnings, close }
  }

  function coordinator(scenario: unknown, options: StudyOptions) {
    const plan = planStudy(scenario, options)
    const stopper = new AbortController()
    const state = { done: 0, warnings: [] as string[], interrupt: () => stopper.abort() }
    const opening = QueueExecutor.open(
      { scenario: plan.scenario, ...(plan.save && { save: plan.save }), plugins: [] },
      {
        ...common,
        identity: IDENTITY,
        signal: stopper.signal,
        onWarning: (text) => state.warnings.push(text),
        onProgress: ({ done }) => Object.assign(state, { done }),
      },
    )
    const report = opening.then((executor) => runStudy(plan, executor).finally(() => executor.close()))
    closers.push(() => {
      stopper.abort()
      return report.catch(() => {})
    })
    return Object.assign(state, { report })
  }

  return { server, redis, worker, coordinator }
}

/** For a worker's `before`: it lets `tasks` through, and holds the next until it is opened. */
export function gate(tasks: number) {
  let open = () => {}
  const opened = new Promise<void>((resolve) => {
    open = resolve
  })
  let arrive = (_: Task) => {}
  const reached = new Promise<Task>((resolve) => {
    arrive = resolve
  })
  let passed = 0
  const before = (task: Task) => {
    if (passed++ < tasks) return setTimeout(1)
    arrive(task)
    return opened
  }
  onTestFinished(open)
  return { before, reached, open }
}
