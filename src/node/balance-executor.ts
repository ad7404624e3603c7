import type { Runner } from '../balance/study/measure.ts'
import type { BalanceProgress } from '../balance/study/round.ts'

/** Plays a study's battles: on this machine's threads, or on the workers of a queue. The results are the same. */
export interface Executor extends Runner {
  /** Gives up whatever is unfinished. */
  close(): Promise<void>
}

export interface ExecutorOptions {
  readonly signal?: AbortSignal | undefined
  readonly onProgress?: ((progress: BalanceProgress) => void) | undefined
}
