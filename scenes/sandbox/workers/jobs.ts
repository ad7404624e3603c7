// All that a worker can be asked to do.
import {
  BatchPlayer,
  type BatchSetup,
  type Control,
  type Findings,
  type PluginOptions,
  playInTime,
  type Scenario,
  type StudyOptions,
  type Suggestion,
  type Task,
  type TaskResult,
} from '../../../src/index.ts'
import { hintFor } from '../analysis/hint.ts'
import { type Armies, type MatchupTable, matchupTable, type TablePage } from '../analysis/matchup-table.ts'
import { type PlayedFight, pastPositions } from '../analysis/past-positions.ts'
import { conductStudy, type PlayOrders } from '../analysis/study.ts'
import { importPlugins } from '../state/plugins.ts'

export class Jobs {
  private options: PluginOptions = {}
  private player: BatchPlayer | null = null

  async loadPlugins(addresses: readonly string[]): Promise<void> {
    this.options = { plugins: await importPlugins(addresses) }
  }

  /** Without a setup, it goes on with the last one. */
  play(setup: BatchSetup | null, task: Task): TaskResult {
    if (setup) this.player = new BatchPlayer(setup, this.options)
    if (!this.player) throw new Error('The worker was given no scenario.')
    const started = performance.now()
    return { result: playInTime(this.player, task), milliseconds: performance.now() - started }
  }

  study(subject: Scenario | Uint8Array, options: StudyOptions, play: PlayOrders): Promise<Findings> {
    return conductStudy(subject, options, play, this.options)
  }

  matchups(armies: Armies, page: TablePage): MatchupTable {
    return matchupTable(armies, page, this.options)
  }

  hint(save: Uint8Array, control: Control): Suggestion | null {
    return hintFor(save, control, this.options)
  }

  positions(fight: PlayedFight, entries: readonly number[]): Uint8Array[] {
    return pastPositions(fight, entries, this.options)
  }
}
