// Batches of battles, their statistics, and the studies made of them. It runs anywhere; `balance` in warclock/node adds the worker threads.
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
export { balanceCommand } from './report/command.ts'
export { type Interval, pairedInterval, wilsonInterval } from './statistics/intervals.ts'
export type { Audit, AuditedPart } from './study/audit.ts'
export type { ExpectationVerdict, WinRateDifference } from './study/confidence.ts'
export type { Comparison, Effect, Expectation, Findings, Point } from './study/findings.ts'
export type { Solution, TargetCheck } from './study/fit.ts'
export type { Ladder, Rung } from './study/ladder.ts'
export type { Runner, WorkOrder } from './study/measure.ts'
export type { Nudge } from './study/nudges.ts'
export type { PathRange, ShardNumber, StudyOptions, SweepAxis, Target } from './study/options.ts'
export type { Part, PartKind, PartName, SkippedPart } from './study/parts.ts'
export { planStudy, type StudyPlan, type Trial } from './study/plan.ts'
export { playInTime, type Task, type TaskResult } from './study/round.ts'
export { type BalanceReport, runStudy } from './study/run-study.ts'
export type { Shard, StudyOrigin } from './study/shards.ts'
export { type Sharing, shareOut } from './study/share-out.ts'
export type { Solved } from './study/solve.ts'
export { type Commanders, type StudyStart, startOf } from './study/start.ts'
