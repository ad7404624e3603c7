import type { Jobs } from './jobs.ts'

/** How long a job that nobody waits for any more may keep its worker, which is costly to replace. */
const PATIENCE_MILLISECONDS = 500

export type RemoteJobs = {
  readonly [Name in keyof Jobs]: (...given: Parameters<Jobs[Name]>) => Promise<Awaited<ReturnType<Jobs[Name]>>>
}

export interface Hand {
  readonly jobs: RemoteJobs
  /** Resolves once it can take jobs. */
  readonly ready: Promise<void>
  /** Rejects if it dies. */
  readonly lost: Promise<never>
  dismiss(): void
}

/** Up to `size` workers, started when first needed, which take jobs in the order asked. */
export class Crew {
  readonly size: number
  private readonly hire: () => Hand
  private readonly idle: Hand[] = []
  private readonly waiting: (() => Promise<void>)[] = []
  private busy: number = 0

  constructor(size: number, hire: () => Hand) {
    this.size = size
    this.hire = hire
  }

  /** Rejects with the signal's reason as soon as that aborts. */
  run<Result>(job: (jobs: RemoteJobs) => Promise<Result>, signal: AbortSignal): Promise<Result> {
    const over = new AbortController()
    return new Promise<Result>((resolve, reject) => {
      signal.throwIfAborted()
      signal.addEventListener('abort', () => reject(signal.reason), { signal: over.signal })
      this.waiting.push(() => this.employ(job, signal).then(resolve, reject))
      this.handOut()
    }).finally(() => over.abort())
  }

  private handOut(): void {
    const next = this.busy < this.size && this.waiting.shift()
    if (!next) return
    this.busy++
    void next().then(() => {
      this.busy--
      this.handOut()
    })
  }

  private async employ<Result>(job: (jobs: RemoteJobs) => Promise<Result>, signal: AbortSignal): Promise<Result> {
    signal.throwIfAborted()
    const hand = this.idle.pop() ?? this.hire()
    const over = new AbortController()
    try {
      // A worker that is still starting would only be replaced by another that has to.
      await Promise.race([hand.ready, hand.lost])
      const overdue = new Promise<never>((_, reject) => {
        const giveUp = (): unknown => setTimeout(reject, PATIENCE_MILLISECONDS, signal.reason)
        signal.addEventListener('abort', giveUp, { signal: over.signal })
      })
      if (!signal.aborted) {
        const result = await Promise.race([job(hand.jobs), hand.lost, overdue])
        this.idle.push(hand)
        return result
      }
    } catch (error) {
      hand.dismiss()
      throw error
    } finally {
      over.abort()
    }
    this.idle.push(hand)
    throw signal.reason
  }
}
