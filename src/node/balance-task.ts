// What the balance pool and its workers say to each other.

import type { PluginError } from '../../components/plugins/plugins.ts'
import type { BatchResult } from '../balance/batch/job.ts'
import { BatchPlayer } from '../balance/batch/player.ts'
import type { WorkOrder } from '../balance/study/measure.ts'
import type { Playable } from '../campaign/campaign.ts'
import type { Plugin } from '../plugins/plugin.ts'

/** Sent once, as a worker starts. */
export interface WorkerSetup {
  readonly scenario: Playable
  /** Absolute paths. */
  readonly plugins: readonly string[]
}

/** An error loses its class between threads, so a plugin's fault comes back as an answer. */
export type TaskAnswer = BatchResult | (Pick<PluginError, 'plugin' | 'fault'> & { readonly inBattle: boolean })

export interface Task extends WorkOrder {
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

/** Plays one thread's tasks, keeping the battles of the latest trial. */
export class BatchPlayers {
  private readonly scenario: Playable
  private readonly plugins: Plugin[]
  private latest: { readonly trial: string; readonly player: BatchPlayer } | null = null

  constructor(scenario: Playable, plugins: Plugin[]) {
    this.scenario = scenario
    this.plugins = plugins
  }

  play({ trial, from, to, cursor }: Task): BatchResult {
    const { scenario, plugins } = this
    const key = JSON.stringify(trial)
    if (this.latest?.trial !== key)
      this.latest = { trial: key, player: new BatchPlayer({ scenario, ...trial }, { plugins }) }
    return this.latest.player.play(from, to, (battle, against) => {
      cursor[Cursor.Battle] = battle
      cursor[Cursor.Against] = Number(against)
    })
  }
}
