// What worker threads are told, and what they answer.

import { deserialize, serialize } from 'node:v8'
import type { PluginError } from '../../components/plugins/plugins.ts'
import type { BatchResult, BatchSetup } from '../balance/batch/job.ts'
import { BatchPlayer, type BattleWatcher } from '../balance/batch/player.ts'
import { playInTime, type Task } from '../balance/study/round.ts'
import { startOf } from '../balance/study/start.ts'
import type { Playable } from '../campaign/campaign.ts'
import type { PluginStamp } from '../plugins/check-plugins.ts'
import type { Plugin } from '../plugins/plugin.ts'

/** What all the battles of a study have in common. It is plain JSON, as it may travel to other machines. */
export interface WorkerSetup {
  readonly scenario: Playable
  /** A position of that scenario, to play on from. */
  readonly save?: readonly number[]
  /** In the order in which they apply. */
  readonly plugins: readonly PluginStamp[]
}

/** A setup in shared memory, which goes with every task at no cost. */
export interface SharedSetup {
  readonly id: number
  readonly seed: string
  readonly bytes: Uint8Array
}

let setupsShared: number = 0

export function shareSetup(setup: WorkerSetup): SharedSetup {
  const serialized = serialize(setup)
  const bytes = new Uint8Array(new SharedArrayBuffer(serialized.length))
  bytes.set(serialized)
  return { id: setupsShared++, seed: setup.scenario.seed, bytes }
}

export function openSetup({ bytes }: SharedSetup): WorkerSetup {
  return deserialize(bytes)
}

/** An error loses its class between threads, so a plugin's fault comes back as an answer. */
export type TaskAnswer = BatchResult | (Pick<PluginError, 'plugin' | 'fault'> & { readonly inBattle: boolean })

export interface ThreadTask extends Task {
  readonly setup: SharedSetup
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

/** Plays one thread's tasks of one setup, keeping the battles of the latest trial. */
export class BatchPlayers {
  private readonly start: BatchSetup
  private readonly plugins: Plugin[]
  private latest: { readonly trial: string; readonly player: BatchPlayer } | null = null

  constructor(setup: WorkerSetup, plugins: Plugin[]) {
    this.start = startOf(setup)
    this.plugins = plugins
  }

  play(task: Task, watcher?: BattleWatcher): BatchResult {
    const { start, plugins } = this
    const key = JSON.stringify(task.trial)
    if (this.latest?.trial !== key)
      this.latest = { trial: key, player: new BatchPlayer({ ...start, ...task.trial }, { plugins }) }
    return playInTime(this.latest.player, task, watcher)
  }
}
