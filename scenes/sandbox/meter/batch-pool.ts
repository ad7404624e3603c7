import { type BatchResult, type BatchSetup, mergeBatches } from '../../../src/index.ts'
import { pluginAddresses } from '../state/plugins.ts'
import type { Reply, Request } from './messages.ts'
import BatchWorker from './worker.ts?worker&inline'

const MOST_WORKERS = 4
/** How long a worker should take over one range, and how long before it is not worth waiting for. */
const RANGE_MILLISECONDS = 120
const PATIENCE_MILLISECONDS = 1500

interface Hand {
  readonly worker: Worker
  /** The measurement whose setup it holds. */
  measurement: number
  busySince: number | null
}

/** Plays one setup's battles in Web Workers, in ranges short enough that a new setup is taken up at once. */
export class BatchPool {
  result: BatchResult | null = null
  failure: string | null = null
  private hands: Hand[] = []
  private setup: BatchSetup | null = null
  private measurement: number = 0
  private wanted: number = 0
  private handedOut: number = 0
  private rangeSize: number = 1
  private readonly onProgress: () => void

  constructor(onProgress: () => void) {
    this.onProgress = onProgress
  }

  get isRunning(): boolean {
    return this.setup !== null && this.failure === null && (this.result?.battles ?? 0) < this.wanted
  }

  start(setup: BatchSetup, battles: number): void {
    this.stop()
    Object.assign(this, { setup, wanted: battles })
    // One core is left to the page.
    const size = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1))
    while (this.hands.length < size) this.hands.push(this.hire())
    for (const hand of this.hands) this.employ(hand)
  }

  stop(): void {
    Object.assign(this, { setup: null, result: null, failure: null, handedOut: 0, rangeSize: 1 })
    this.measurement++
    const isStuck = (hand: Hand): boolean =>
      hand.busySince !== null && performance.now() - hand.busySince > PATIENCE_MILLISECONDS
    const stuck = this.hands.filter(isStuck)
    for (const hand of stuck) hand.worker.terminate()
    this.hands = this.hands.filter((hand) => !stuck.includes(hand))
  }

  private hire(): Hand {
    const hand: Hand = { worker: new BatchWorker(), measurement: 0, busySince: null }
    hand.worker.addEventListener('message', (event: MessageEvent<Reply>) => this.receive(hand, event.data))
    hand.worker.addEventListener('error', (event: ErrorEvent) =>
      this.receive(hand, { measurement: this.measurement, failure: event.message || 'A worker could not start.' }),
    )
    return hand
  }

  private employ(hand: Hand): void {
    const { setup, measurement, handedOut: from } = this
    if (!setup || hand.busySince !== null || this.failure !== null || from >= this.wanted) return
    this.handedOut = Math.min(this.wanted, from + this.rangeSize)
    const request: Request = {
      measurement,
      plugins: pluginAddresses(),
      from,
      to: this.handedOut,
      ...(hand.measurement !== measurement && { setup }),
    }
    Object.assign(hand, { measurement, busySince: performance.now() })
    hand.worker.postMessage(request)
  }

  private receive(hand: Hand, reply: Reply): void {
    hand.busySince = null
    if (reply.measurement === this.measurement) {
      if ('failure' in reply) this.failure = reply.failure
      else {
        this.result = this.result ? mergeBatches([this.result, reply.result]) : reply.result
        const pace = reply.result.battles / Math.max(1, reply.milliseconds)
        this.rangeSize = Math.max(1, Math.min(4 * this.rangeSize, Math.round(pace * RANGE_MILLISECONDS)))
      }
      this.onProgress()
    }
    this.employ(hand)
  }
}
