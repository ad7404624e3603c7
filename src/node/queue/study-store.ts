import type { Redis } from 'ioredis'
import type { BatchResult } from '../../balance/batch/job.ts'
import { checkedResult, outcomeSchema, readJson, type StudyKeys } from './protocol.ts'

const READ_MILLISECONDS = 1000
const MOST_READ = 1000

/** An entry in a study's stream. `outcome` is still JSON, as it may be for another coordinator. */
export interface Answer {
  readonly entry: string
  readonly job: string
  readonly order: string
  readonly outcome: string
}

export async function sendAnswer(
  redis: Redis,
  keys: StudyKeys,
  { job, order, outcome }: Omit<Answer, 'entry'>,
  keep: number,
): Promise<void> {
  await Promise.all([
    redis.xadd(keys.answers, '*', 'job', job, 'order', order, 'outcome', outcome),
    redis.pexpire(keys.answers, keep),
  ])
}

function answerOf([entry, [, job, , order, , outcome]]: [string, string[]]): Answer {
  return { entry, job, order, outcome }
}

/**
 * A coordinator's side of what Redis holds of a study: its setup, the answers, and the total of each order so far.
 * An answer is deleted once it is in a stored total, so what is held does not grow with the battles played.
 */
export class StudyStore {
  private readonly redis: Redis
  /** A blocking read takes a connection to itself. */
  private readonly reader: Redis
  private readonly keys: StudyKeys
  private readonly setup: string
  private readonly keep: number
  private readonly totals: Map<string, BatchResult> = new Map()
  private readonly unsaved: Set<string> = new Set()
  private readonly counted: string[] = []
  /** By order, the answers that earlier coordinators did not live to count. */
  private readonly leftovers: Map<string, BatchResult[]> = new Map()
  private readUpTo: string = '0'

  constructor(redis: Redis, keys: StudyKeys, setup: string, keep: number) {
    this.redis = redis
    this.reader = redis.duplicate().on('error', () => {})
    this.keys = keys
    this.setup = setup
    this.keep = keep
    // Redis may have come back as it was some time ago.
    this.reader.on('ready', () => this.distrust())
  }

  async gatherLeftovers(): Promise<void> {
    for (const { order, outcome } of (await this.redis.xrange(this.keys.answers, '-', '+')).map(answerOf)) {
      const played = readJson(outcomeSchema, outcome)
      if (played && 'result' in played) this.leftovers.set(order, [...(this.leftovers.get(order) ?? []), played.result])
    }
  }

  /** For each order, the parts of it that were played before. They may overlap. */
  async finishedOf(orders: readonly string[]): Promise<BatchResult[][]> {
    const stored = orders.length > 0 ? await this.redis.hmget(this.keys.totals, ...orders) : []
    return orders.map((order, place) =>
      [readJson(checkedResult, stored[place]), ...(this.leftovers.get(order) ?? [])].filter((part) => part !== null),
    )
  }

  /** The answers that have come since the last call. It waits a moment for one. */
  async nextAnswers(): Promise<Answer[]> {
    const from = this.readUpTo
    const read = await this.reader.xread(
      'COUNT',
      MOST_READ,
      'BLOCK',
      READ_MILLISECONDS,
      'STREAMS',
      this.keys.answers,
      from,
    )
    const answers = read?.[0][1].map(answerOf) ?? []
    if (this.readUpTo === from) this.readUpTo = answers.at(-1)?.entry ?? from
    return answers
  }

  /** Notes that an answer is dealt with, and the total of its order if that has changed. */
  count({ entry, order }: Answer, total: BatchResult | null): void {
    this.counted.push(entry)
    if (total === null) return
    this.totals.set(order, total)
    this.unsaved.add(order)
  }

  /** Stores whatever Redis lacks, and keeps it all from expiring. */
  async save(): Promise<void> {
    const { redis, keys, keep } = this
    if ((await redis.pexpire(keys.setup, keep)) === 0) {
      await redis.set(keys.setup, this.setup, 'PX', keep)
      this.distrust()
    }
    const totals = new Map(Array.from(this.unsaved, (order) => [order, JSON.stringify(this.totals.get(order))]))
    const counted = this.counted.splice(0)
    this.unsaved.clear()
    await Promise.all([
      totals.size > 0 && redis.hset(keys.totals, totals),
      counted.length > 0 && redis.call('XDEL', [keys.answers, ...counted]),
      redis.pexpire(keys.totals, keep),
      redis.pexpire(keys.answers, keep),
    ])
  }

  close(): void {
    this.reader.disconnect()
  }

  private distrust(): void {
    this.readUpTo = '0'
    for (const order of this.totals.keys()) this.unsaved.add(order)
  }
}
