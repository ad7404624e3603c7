import { type BatchResult, winsIn } from '../batch/job.ts'
import { type Interval, wilsonInterval } from '../statistics/intervals.ts'
import { type Findings, gatherFindings, type Measured } from './findings.ts'
import { findFit } from './fit.ts'
import { measure, type Runner } from './measure.ts'
import { counting, type StudyPlan } from './plan.ts'
import { packShard, type Shard } from './shards.ts'
import { concludeSearch, nextIndexes, type Probe } from './solve.ts'
import { type SteppedRange, valueAt } from './stepped-range.ts'

/** About how many probes follow a search's first scan. */
const USUAL_PROBES = 6

export interface BalanceReport extends Findings {
  /** With the `shard` option: what `mergeShards` needs. */
  readonly shard?: Shard
}

/** Carries out a plan. Unless the runner is interrupted, the report depends on the plan alone. */
export async function runStudy(plan: StudyPlan, runner: Runner): Promise<BalanceReport> {
  const { question, trials, options } = plan
  if (question.kind === 'solve') return search(plan, question.range, question.target, runner)
  if (question.kind === 'fit') {
    const found = await findFit(plan, question.goal, runner)
    return gatherFindings(plan, found?.measured ?? [], runner.interrupted, found ? { solution: found.solution } : {})
  }
  const results = await measure(plan, trials, runner)
  const measured = trials.map((trial, index) => ({ trial, result: results[index] }))
  const findings = gatherFindings(plan, measured, runner.interrupted)
  return options.shard ? { ...findings, shard: packShard(plan, options.shard, results) } : findings
}

function rateOf(result: BatchResult): { winRate: number; interval: Interval } {
  return { winRate: winsIn(result) / result.battles, interval: wilsonInterval(winsIn(result), result.battles) }
}

async function search(plan: StudyPlan, range: SteppedRange, target: number, runner: Runner): Promise<Findings> {
  const tried: (Measured & Probe)[] = []
  let probesLater = USUAL_PROBES
  let indexes = nextIndexes(tried, range, target)
  while (indexes.length > 0 && !runner.interrupted) {
    const trials = indexes.map((index) => counting(plan.options, { changes: { [range.path]: valueAt(range, index) } }))
    if (tried.length > 0) probesLater = Math.max(1, probesLater - indexes.length)
    const results = await measure(plan, trials, runner, probesLater)
    for (const [place, result] of results.entries()) {
      if (!result) continue
      tried.push({ trial: trials[place], result, index: indexes[place], ...rateOf(result) })
    }
    tried.sort((a, b) => a.index - b.index)
    indexes = nextIndexes(tried, range, target)
  }
  if (tried.length === 0) return gatherFindings(plan, tried, runner.interrupted)
  const solved = concludeSearch(tried, range, target, !runner.interrupted)
  const answer = tried.find(({ index }) => valueAt(range, index) === solved.value)
  const from = Math.max(...tried.map(({ result }) => result?.battles ?? 0))
  const [fresh] = answer?.result
    ? await runner.run([{ trial: answer.trial, from, to: from + answer.result.battles }], 0)
    : []
  const check = fresh && { check: { battles: fresh.battles, ...rateOf(fresh) } }
  return gatherFindings(plan, tried, runner.interrupted, { solved: { ...solved, ...check } })
}
