// Batches of battles and their statistics. It runs anywhere; `balance` in warclock/node adds the worker threads.
export { BalanceError, BattleFailure } from './batch/errors.ts'
export type { Example, Examples } from './batch/examples.ts'
export { type BatchJob, type BatchResult, type BatchSetup, battleSeed, type Tally } from './batch/job.ts'
export { mergeBatches } from './batch/merge.ts'
export { BatchPlayer, runBatch } from './batch/player.ts'
export { type BatchSummary, type Lengths, summarizeBatch, type UnitSummary } from './batch/summary.ts'
export { type Interval, pairedInterval, wilsonInterval } from './statistics/intervals.ts'
