import { stampsOf } from '../../plugins/check-plugins.ts'
import type { PluginOptions } from '../../plugins/plugin.ts'
import { type Contest, createContest, type Series } from './contest.ts'
import { BalanceError, BattleFailure } from './errors.ts'
import { type BatchJob, type BatchResult, type BatchSetup, type BattleRange, battleSeed, type Changes } from './job.ts'

interface Variant {
  readonly changes: Changes
  readonly contest: Contest
}

/** Hears of each battle just before it is played; `against` is true for the second playing of a paired seed. */
export type BattleWatcher = (battle: number, against: boolean) => void

/** Plays any ranges of one setup's battles, AI against AI, and builds the battle only once. */
export class BatchPlayer {
  private readonly main: Variant
  private readonly against: Variant | null
  private readonly seed: string
  private readonly brief: boolean
  private readonly digest: string

  constructor(setup: BatchSetup, options: PluginOptions = {}) {
    const variantOf = (changes: Changes): Variant => ({
      changes,
      contest: createContest(setup, changes, options),
    })
    this.main = variantOf(setup.changes ?? {})
    this.against = setup.against ? variantOf(setup.against) : null
    this.seed = setup.seed ?? this.main.contest.subject.seed
    this.brief = setup.brief ?? false
    const scenarios = [this.main, this.against].map((variant) => variant?.contest.subject)
    // In a save, a change may be waiting for an action to end, and so not show in the scenario yet.
    const position = setup.save && [setup.save.join(), setup.changes ?? {}, setup.against]
    const extras = [...stampsOf(options.plugins), ...(setup.success === undefined ? [] : [setup.success])]
    this.digest = digestOf(JSON.stringify([this.seed, this.brief, scenarios, position, ...extras]))
  }

  /** Plays battles `from` up to, but not including, `to`. Throws a `BattleFailure` if one can't be finished. */
  play(from: number, to: number, watcher?: BattleWatcher): BatchResult {
    if (!Number.isSafeInteger(from) || !Number.isSafeInteger(to) || from < 0 || to < from) {
      throw new BalanceError(`Battle numbers must be whole, with 0 <= from <= to, but are ${from} and ${to}.`)
    }
    const { main, against } = this
    const series = main.contest.begin(this.brief)
    const otherSeries = against?.contest.begin(this.brief)
    let gained = 0
    let lost = 0
    for (let battle = from; battle < to; battle++) {
      watcher?.(battle, false)
      const won = this.fight(main, battle, series)
      if (!against || !otherSeries) continue
      watcher?.(battle, true)
      if (won === this.fight(against, battle, otherSeries)) continue
      if (won) gained++
      else lost++
    }
    const ranges: BattleRange[] = from < to ? [[from, to]] : []
    const result = { setup: this.digest, seed: this.seed, ranges, ...series.tally() }
    return otherSeries ? { ...result, paired: { against: otherSeries.tally(), gained, lost } } : result
  }

  private fight({ changes }: Variant, number: number, series: Series): boolean {
    const seed = battleSeed(this.seed, number)
    try {
      return series.play(seed, number)
    } catch (cause) {
      throw new BattleFailure(seed, changes, cause)
    }
  }
}

/** Plays a job's battles on this thread. The result depends on nothing but the job and the plugins. */
export function runBatch(job: BatchJob, options: PluginOptions = {}): BatchResult {
  return new BatchPlayer(job, options).play(job.from, job.to)
}

/** FNV-1a. It guards against mistakes, not against forgery. */
function digestOf(text: string): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (hash >>> 0).toString(16).padStart(8, '0')
}
