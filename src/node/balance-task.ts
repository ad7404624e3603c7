// What the balance pool and its workers say to each other.

import type { PluginError } from '../../components/plugins/plugins.ts'
import type { BatchResult } from '../balance/batch/job.ts'
import type { WorkOrder } from '../balance/study/measure.ts'
import type { Playable } from '../campaign/campaign.ts'

/** Sent once, as a worker starts. */
export interface WorkerSetup {
  readonly scenario: Playable
  /** Absolute paths. */
  readonly plugins: readonly string[]
}

/** An error loses its class between threads, so a plugin's fault comes back as an answer. */
export type TaskAnswer = BatchResult | (Pick<PluginError, 'plugin' | 'fault'> & { readonly inBattle: boolean })

export interface Task extends WorkOrder {
  /**
   * Shared memory, by `Cursor`, in which the worker notes the battle that it is playing. It outlives a worker that
   * dies without a word, as one out of memory does.
   */
  readonly cursor: Float64Array
}

export enum Cursor {
  Battle,
  /** 1 during the `against` half of a pair. */
  Against,
  Count,
}
