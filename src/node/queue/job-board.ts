import { randomUUID } from 'node:crypto'
import { Queue } from 'bullmq'
import type { Redis } from 'ioredis'
import type { Piece } from '../../balance/study/round.ts'
import { type JobData, PREFIX, type QueueTimes } from './protocol.ts'

interface Offer {
  readonly piece: Piece
  readonly data: JobData
  offeredAt: number
}

/** One coordinator's jobs that have no answer yet. */
export class JobBoard {
  private readonly redis: Redis
  private readonly queue: Queue<JobData>
  private readonly times: QueueTimes
  /** Begins each job's id, in which BullMQ allows no colon. */
  private readonly owner: string = randomUUID()
  private readonly offers: Map<string, Offer> = new Map()
  private readonly sending: Set<Promise<unknown>> = new Set()
  private jobsMade: number = 0

  constructor(redis: Redis, name: string, times: QueueTimes) {
    this.redis = redis
    this.times = times
    this.queue = new Queue(name, {
      connection: redis,
      prefix: PREFIX,
      // The check would print its own warning of an eviction policy, once for each connection.
      skipVersionCheck: true,
      streams: { events: { maxLen: 100 } },
      // A job that fails is gone like one that Redis has lost, and `renew` retries both.
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    })
    this.queue.on('error', () => {})
  }

  get size(): number {
    return this.offers.size
  }

  owns(job: string): boolean {
    return job.startsWith(this.owner)
  }

  add(jobs: readonly Pick<Offer, 'piece' | 'data'>[]): Promise<void> {
    return this.send(jobs.map((job) => [`${this.owner}-${this.jobsMade++}`, { ...job, offeredAt: 0 }]))
  }

  /** The piece that an answer is for, or null if it has had one. */
  settle(job: string): Piece | null {
    const offer = this.offers.get(job)
    this.offers.delete(job)
    return offer?.piece ?? null
  }

  /** Adds the overdue jobs again, which BullMQ ignores for those that it still has, and sets all to expire. */
  async renew(): Promise<void> {
    const now = performance.now()
    await this.send([...this.offers].filter(([, { offeredAt }]) => now - offeredAt > this.times.reoffer))
    await this.expireLater()
  }

  /** A job that is being played cannot be removed, and ends by itself. */
  async withdraw(): Promise<void> {
    await Promise.allSettled(this.sending)
    await Promise.all(Array.from(this.offers.keys(), (job) => this.queue.remove(job)))
    await this.expireLater()
  }

  close(): Promise<void> {
    return this.queue.close()
  }

  private async send(offers: readonly (readonly [string, Offer])[]): Promise<void> {
    if (offers.length === 0) return
    for (const [job, offer] of offers) this.offers.set(job, { ...offer, offeredAt: performance.now() })
    const sent = this.queue.addBulk(offers.map(([jobId, { data }]) => ({ name: 'battles', data, opts: { jobId } })))
    this.sending.add(sent)
    await sent.finally(() => this.sending.delete(sent))
  }

  /** BullMQ would keep for ever the queue of every build, and the jobs of a coordinator that died with no worker left. */
  private async expireLater(): Promise<void> {
    const { queue, times } = this
    const ofQueue = ['meta', 'events', 'id', 'wait', 'active', 'marker', 'stalled'].map((name) => queue.keys[name])
    const keys = [...ofQueue, ...Array.from(this.offers.keys(), (job) => queue.toKey(job))]
    await this.redis.eval(
      "for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, ARGV[1]) end",
      keys.length,
      ...keys,
      times.keep,
    )
  }
}
