import type { BatchResult, BatchSetup } from '../../../src/index.ts'

/** A range of battles to play. `setup` comes with the first range of each measurement. */
export interface Request {
  readonly measurement: number
  readonly setup?: BatchSetup
  /** Where the page's plugins are served. */
  readonly plugins: readonly string[]
  readonly from: number
  readonly to: number
}

export type Reply = { readonly measurement: number } & (
  | { readonly result: BatchResult; readonly milliseconds: number }
  | { readonly failure: string }
)
