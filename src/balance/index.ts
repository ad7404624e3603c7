// Batches of battles and their statistics. It runs anywhere; `balance` in warclock/node adds the worker threads.
export { BalanceError, BattleFailure } from './batch/errors.ts'
export type { Example, Examples } from './batch/examples.ts'
export {
  type BatchJob,
  type BatchResult,
  type BatchSetup,
  type BattleRange,
  battleSeed,
  type CellTally,
  type Changes,
  type ChapterTally,
  type Ending,
  type OutcomeName,
  type PartyCount,
  type Tally,
  type UnitIdentity,
  type UnitTally,
  USAGE_KINDS,
  type Usage,
} from './batch/job.ts'
export { mergeBatches } from './batch/merge.ts'
export type { Fallen, MemberSummary, PartySummary, Spread } from './batch/party-summary.ts'
export { BatchPlayer, type BattleWatcher, runBatch } from './batch/player.ts'
export {
  type BatchSummary,
  type ChapterSummary,
  type LengthCount,
  type Lengths,
  type ReasonCount,
  summarizeBatch,
  type UnitSummary,
} from './batch/summary.ts'
export { type Interval, pairedInterval, wilsonInterval } from './statistics/intervals.ts'
