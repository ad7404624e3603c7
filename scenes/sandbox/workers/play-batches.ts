import { type BatchResult, type BatchSetup, mergeBatches } from '../../../src/index.ts'
import type { Crew, RemoteJobs } from './crew.ts'

/** How long a worker should take over one range: other work is then taken up at once. */
const RANGE_MILLISECONDS = 120
const MOST_GROWTH = 4

export interface Batch {
  readonly setup: BatchSetup
  readonly from: number
  readonly to: number
}

export interface Playing {
  /** Ends it at once, with the ranges that were finished, which may have gaps. */
  readonly signal: AbortSignal
  /** Given the workers' time so far. Once it is false, what is under way is finished, so there are no gaps. */
  readonly goesOn?: (milliseconds: number) => boolean
  /** Hears of each range that is finished, with its batch's place in the list and the time that it took. */
  readonly onRange?: (range: BatchResult, place: number, milliseconds: number) => void
}

/** The setup that each worker has built its battle from. */
const held = new WeakMap<RemoteJobs, BatchSetup>()

async function playRange(jobs: RemoteJobs, { setup, from, to }: Batch): ReturnType<RemoteJobs['play']> {
  const isHeld = held.get(jobs) === setup
  held.set(jobs, setup)
  return jobs.play(isHeld ? null : setup, from, to)
}

export function withRange(result: BatchResult | null, range: BatchResult): BatchResult {
  return result ? mergeBatches([result, range]) : range
}

/** One result for each batch, or null where no battle was finished. */
export async function playBatches(
  crew: Crew,
  batches: readonly Batch[],
  { signal, goesOn, onRange }: Playing,
): Promise<(BatchResult | null)[]> {
  const shares = batches.map(({ from }) => ({ next: from, size: 1 }))
  const results: (BatchResult | null)[] = batches.map(() => null)
  const failed = new AbortController()
  const stop = AbortSignal.any([signal, failed.signal])
  let spent = 0
  const lane = async (): Promise<void> => {
    for (const [place, share] of shares.entries()) {
      const { setup, to: end } = batches[place]
      while (share.next < end && (goesOn?.(spent) ?? true)) {
        const range = { setup, from: share.next, to: Math.min(end, share.next + share.size) }
        share.next = range.to
        const { result, milliseconds } = await crew.run((jobs) => playRange(jobs, range), stop)
        stop.throwIfAborted()
        const fitting = result.battles * Math.min(MOST_GROWTH, RANGE_MILLISECONDS / Math.max(1, milliseconds))
        share.size = Math.max(1, Math.round(fitting))
        spent += milliseconds
        results[place] = withRange(results[place], result)
        onRange?.(result, place, milliseconds)
      }
    }
  }
  try {
    await Promise.all(Array.from({ length: crew.size }, lane))
  } catch (error) {
    failed.abort()
    if (!signal.aborted) throw error
  }
  return results
}
