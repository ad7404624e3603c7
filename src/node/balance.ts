// The balance lab's part of warclock/node.
export { balanceCsv } from '../balance/report/csv.ts'
export { balanceHtml } from '../balance/report/html.ts'
export { balanceText } from '../balance/report/text.ts'
export type { ExpectationVerdict, WinRateDifference } from '../balance/study/confidence.ts'
export type {
  Comparison,
  Effect,
  Expectation,
  Findings,
  Point,
} from '../balance/study/findings.ts'
export type { Nudge } from '../balance/study/nudges.ts'
export type { PathRange, ShardNumber, StudyOptions, SweepAxis } from '../balance/study/options.ts'
export type { BalanceProgress } from '../balance/study/round.ts'
export type { BalanceReport } from '../balance/study/run-study.ts'
export type { Shard, StudyOrigin } from '../balance/study/shards.ts'
export type { Solved } from '../balance/study/solve.ts'
export { type BalanceOptions, balance, mergeShards } from './balance-lab.ts'
