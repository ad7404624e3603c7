import { randomUUID } from 'node:crypto'
import { type Job, Worker } from 'bullmq'
import { z } from 'zod'
import type { BatchResult } from '../../balance/batch/job.ts'
import { type Task, timed } from '../../balance/study/round.ts'
import type { Playable } from '../../campaign/campaign.ts'
import { stampsSchema } from '../../plugins/check-plugins.ts'
import { type SharedSetup, shareSetup, type WorkerSetup } from '../balance-task.ts'
import { Recent } from '../recent.ts'
import type { QueueAddress } from './address.ts'
import { connect, describeRedisError, isPassing, pause, within } from './connection.ts'
import { hashOf, type Identity } from './identity.ts'
import {
  isObject,
  jobSchema,
  keysOf,
  type Outcome,
  PREFIX,
  packFailure,
  type QueueTimes,
  queueNameOf,
  TIMES,
} from './protocol.ts'
import { leaveRoster, type Member, signRoster } from './roster.ts'
import { sendAnswer } from './study-store.ts'

const SETUPS_KEPT = 16
/** How often a worker shows that it lives, in the time of one lock. */
const BEATS = 4

// The thread that plays it validates the scenario.
const setupSchema: z.ZodType<WorkerSetup> = z.looseObject({
  scenario: z.custom<Playable>(isObject),
  plugins: stampsSchema,
})

export interface ServiceOptions {
  readonly address: QueueAddress
  readonly identity: Identity
  /** How many tasks to play at once. */
  readonly threads: number
  /** It must leave this thread free, or BullMQ cannot renew its locks. */
  readonly play: (setup: SharedSetup, task: Task) => Promise<BatchResult>
  readonly onWarning: (text: string) => void
  readonly times?: QueueTimes
}

export interface Service {
  /** Takes no more jobs, and gives those that it has a moment to finish. Other workers take over the rest. */
  close(): Promise<void>
}

/** Plays the jobs of every study that has this identity, until it is closed. */
export async function serveQueue(options: ServiceOptions): Promise<Service> {
  const { address, identity, threads, play, onWarning, times = TIMES } = options
  const redis = await connect(address, times.wait, onWarning)
  const queueName = queueNameOf(identity)
  const member: Member = { id: randomUUID(), threads, identity }
  const setups = new Recent<string, Promise<SharedSetup | null>>(SETUPS_KEPT)
  const closing = new AbortController()

  let lastComplaint = ''
  function complain(error: unknown): void {
    const text = `Redis at ${address.name}: ${describeRedisError(error, address)}`
    if (isPassing(error) || text === lastComplaint) return
    lastComplaint = text
    onWarning(text)
  }

  async function fetchSetup(study: string): Promise<SharedSetup | null> {
    const text = await redis.get(keysOf(queueName, study).setup)
    return text !== null && hashOf(text) === study ? shareSetup(setupSchema.parse(JSON.parse(text))) : null
  }

  async function answer(job: Job<unknown>): Promise<void> {
    const { study, order, task } = jobSchema.parse(job.data)
    const setup = await setups.get(study, () => fetchSetup(study)).catch(complain)
    // It has expired, or Redis has lost it. A coordinator that still wants the job will put both back.
    if (!setup) return setups.forget(study)
    const played: Outcome = await timed(() => play(setup, task)).catch((error) => ({ failure: packFailure(error) }))
    const outcome = JSON.stringify(played)
    await sendAnswer(redis, keysOf(queueName, study), { job: job.id ?? '', order, outcome }, times.keep)
  }

  async function beat(): Promise<void> {
    while (!closing.signal.aborted) {
      await pause(times.lock / BEATS, closing.signal)
      if (!closing.signal.aborted) await signRoster(redis, member, times.lock).catch(complain)
    }
  }

  const worker = new Worker(queueName, (job) => answer(job).catch(complain), {
    connection: redis,
    prefix: PREFIX,
    skipVersionCheck: true,
    concurrency: threads,
    lockDuration: times.lock,
    stalledInterval: times.lock / BEATS,
    runRetryDelay: times.tick,
    // It is machines that die, not jobs that kill them: a battle can only take down its thread.
    maxStalledCount: Number.MAX_SAFE_INTEGER,
  })
  // BullMQ's own errors are of lost locks and connections, which cost only time.
  worker.on('error', (error) => error.name === 'ReplyError' && complain(error))
  await within(times.wait, signRoster(redis, member, times.lock).catch(complain))
  beat()

  return {
    async close(): Promise<void> {
      closing.abort()
      const isLost = redis.status !== 'ready'
      await within(times.wait, Promise.allSettled([isLost || leaveRoster(redis, member), worker.close(isLost)]))
      redis.disconnect()
    },
  }
}
