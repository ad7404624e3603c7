import {
  type BatchResult,
  type BatchSetup,
  mergeBatches,
  type Sharing,
  shareOut,
  type Task,
  type TaskResult,
  type WorkOrder,
} from '../../../src/index.ts'
import type { Crew, RemoteJobs } from './crew.ts'

/** How long a worker should take over one task: other work is then taken up at once. */
const TASK_MILLISECONDS = 120

export interface Batch extends WorkOrder {
  /** What the trial is laid over. */
  readonly start: BatchSetup
}

/** The setup that each worker has built its battle from. */
const held = new WeakMap<RemoteJobs, BatchSetup>()

function playTask(jobs: RemoteJobs, setup: BatchSetup, task: Task): Promise<TaskResult> {
  const isHeld = held.get(jobs) === setup
  held.set(jobs, setup)
  return jobs.play(isHeld ? null : setup, task)
}

export function withRange(result: BatchResult | null, range: BatchResult): BatchResult {
  return result ? mergeBatches([result, range]) : range
}

/** One result for each batch, or null where no battle was finished. */
export function playBatches(
  crew: Crew,
  batches: readonly Batch[],
  options: Pick<Sharing, 'goesOn' | 'onResult'> & { readonly signal: AbortSignal },
): Promise<(BatchResult | null)[]> {
  const setups = batches.map(({ start, trial }) => ({ ...start, ...trial }))
  return shareOut(batches, {
    ...options,
    lanes: crew.size,
    milliseconds: TASK_MILLISECONDS,
    play: (task, place) => crew.run((jobs) => playTask(jobs, setups[place], task), options.signal),
  })
}
