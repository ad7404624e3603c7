import type { Redis } from 'ioredis'
import { BalanceError } from '../../balance/batch/errors.ts'
import type { BatchResult } from '../../balance/batch/job.ts'
import type { WorkOrder } from '../../balance/study/measure.ts'
import { Pace, type Piece, Round } from '../../balance/study/round.ts'
import type { Executor, ExecutorOptions } from '../balance-executor.ts'
import type { WorkerSetup } from '../balance-task.ts'
import type { QueueAddress } from './address.ts'
import { connect, describeRedisError, isPassing, pause, within } from './connection.ts'
import { Crew } from './crew.ts'
import { hashOf, type Identity } from './identity.ts'
import { JobBoard } from './job-board.ts'
import { keysOf, outcomeSchema, type QueueTimes, queueNameOf, readJson, TIMES, unpackFailure } from './protocol.ts'
import { readRoster } from './roster.ts'
import { type Answer, StudyStore } from './study-store.ts'

/** One being played and one waiting. Offering no more lets studies take turns, and leaves little to withdraw. */
const JOBS_A_THREAD = 2

export interface CoordinatorOptions extends ExecutorOptions {
  readonly address: QueueAddress
  readonly identity: Identity
  readonly onWarning: (text: string) => void
  readonly times?: QueueTimes
}

interface Current {
  readonly round: Round
  /** The hash of each of its orders. */
  readonly orders: readonly string[]
  readonly finish: () => void
}

/** Plays orders on the workers of a queue. */
export class QueueExecutor implements Executor {
  private readonly redis: Redis
  private readonly options: CoordinatorOptions
  private readonly times: QueueTimes
  private readonly study: string
  private readonly store: StudyStore
  private readonly board: JobBoard
  private readonly crew: Crew
  private readonly pace: Pace
  private readonly closing: AbortController = new AbortController()
  private fail: (error: unknown) => void = () => {}
  /** Settles when the caller aborts, or the study cannot go on. */
  private readonly halted: Promise<void>
  private readonly started: Promise<unknown>
  private current: Current | null = null

  static async open(setup: WorkerSetup, options: CoordinatorOptions): Promise<QueueExecutor> {
    const { address, onWarning, times = TIMES } = options
    return new QueueExecutor(await connect(address, times.wait, onWarning), JSON.stringify(setup), options, times)
  }

  private constructor(redis: Redis, setup: string, options: CoordinatorOptions, times: QueueTimes) {
    const queueName = queueNameOf(options.identity)
    this.redis = redis
    this.options = options
    this.times = times
    this.study = hashOf(setup)
    this.store = new StudyStore(redis, keysOf(queueName, this.study), setup, times.keep)
    this.board = new JobBoard(redis, queueName, times)
    this.crew = new Crew(options.identity, options.address.name, options.onWarning)
    this.pace = new Pace(times.job, options.onProgress)
    this.halted = new Promise((resolve, reject) => {
      if (this.interrupted) resolve()
      options.signal?.addEventListener('abort', () => resolve(), { signal: this.closing.signal })
      this.fail = reject
    })
    // It is awaited only while a round lasts.
    this.halted.catch(() => {})
    this.started = this.attempt(this.store.gatherLeftovers())
    this.repeat(() => this.tend())
    this.repeat(() => this.listen())
  }

  get interrupted(): boolean {
    return this.options.signal?.aborted ?? false
  }

  async run(orders: readonly WorkOrder[], later: number): Promise<(BatchResult | null)[]> {
    const hashes = orders.map(({ trial, from, to }) => hashOf(JSON.stringify([trial, from, to])))
    const recalled = this.started.then(() => this.attempt(this.store.finishedOf(hashes)))
    const round = new Round(orders, later, this.pace, (await Promise.race([this.halted, recalled])) ?? [])
    const finished = new Promise<void>((finish) => {
      this.current = { round, orders: hashes, finish }
    })
    this.advance()
    try {
      await Promise.race([this.halted, finished])
    } finally {
      this.current = null
    }
    return round.results
  }

  async close(): Promise<void> {
    const { redis, board, store } = this
    this.closing.abort()
    if (redis.status === 'ready') await within(this.times.wait, Promise.allSettled([board.withdraw(), store.save()]))
    store.close()
    redis.disconnect()
    await within(this.times.wait, board.close())
  }

  /** Null if it fails. Whatever is left undone by a passing fault is made up for at a later tick. */
  private async attempt<Value>(work: Promise<Value>): Promise<Value | null> {
    try {
      return await work
    } catch (error) {
      const { address } = this.options
      if (!isPassing(error))
        this.fail(new BalanceError(`Redis at ${address.name}: ${describeRedisError(error, address)}`))
      await pause(this.times.tick, this.closing.signal)
      return null
    }
  }

  private async repeat(step: () => Promise<void>): Promise<void> {
    while (!this.closing.signal.aborted) await step().catch(this.fail)
  }

  private async tend(): Promise<void> {
    const { signal } = this.closing
    await this.attempt(this.store.save())
    const members = await this.attempt(readRoster(this.redis))
    if (signal.aborted) return
    if (members) this.crew.update(members, this.times.patience)
    this.advance()
    await this.attempt(this.board.renew())
    await pause(this.times.tick, signal)
  }

  private async listen(): Promise<void> {
    for (const answer of (await this.attempt(this.store.nextAnswers())) ?? []) {
      if (this.current && !this.interrupted && this.board.owns(answer.job)) this.count(answer, this.current.round)
    }
    this.advance()
  }

  private count(answer: Answer, round: Round): void {
    const piece = this.board.settle(answer.job)
    if (piece) {
      const outcome = readJson(outcomeSchema, answer.outcome)
      if (outcome === null) throw new BalanceError(`Redis at ${this.options.address.name} holds a damaged answer`)
      if ('failure' in outcome) throw unpackFailure(outcome.failure)
      round.accept(piece, outcome.result, outcome.milliseconds)
    }
    this.store.count(answer, piece && round.results[piece.place])
  }

  /** Ends the round, or offers as many jobs as the workers can use. */
  private advance(): void {
    if (this.current === null || this.interrupted) return
    const { round, orders, finish } = this.current
    if (round.isOver) finish()
    const lanes = JOBS_A_THREAD * this.crew.threads
    const pieces: Piece[] = []
    while (this.board.size + pieces.length < lanes) {
      const piece = round.take(lanes)
      if (piece === null) break
      pieces.push(piece)
    }
    const jobs = pieces.map((piece) => {
      const { place, ...task } = piece
      return { piece, data: { study: this.study, order: orders[place], task } }
    })
    this.attempt(this.board.add(jobs))
  }
}
