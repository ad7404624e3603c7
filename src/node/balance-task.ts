// What the balance pool and its workers say to each other.
import type { Scenario } from '../../components/scenario.ts'
import type { Order } from '../balance/study/measure.ts'

/** Sent once, as a worker starts. */
export interface WorkerSetup {
  readonly scenario: Scenario
}

export interface Task extends Order {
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
