// The entry point of each balance worker thread.
import { workerData } from 'node:worker_threads'
import { PluginError } from '../../components/plugins/plugins.ts'
import { BattleFailure } from '../balance/batch/errors.ts'
import type { BatchResult } from '../balance/batch/job.ts'
import { BatchPlayer } from '../balance/batch/player.ts'
import type { Playable } from '../campaign/campaign.ts'
import { parsePlayable } from '../campaign/parse-campaign.ts'
import type { Plugin } from '../plugins/plugin.ts'
import { Cursor, type Task, type TaskAnswer, type WorkerSetup } from './balance-task.ts'
import { forbidExit } from './forbid-exit.ts'
import { blamePlugin, loadPlugins } from './load-plugins.ts'

interface Loaded {
  readonly scenario: Playable
  readonly plugins: Plugin[]
}

// Tinypool puts data of its own first.
const setup: WorkerSetup = workerData[1]
let loaded: Loaded | null = null
let latest: { readonly trial: string; readonly player: BatchPlayer } | null = null

// The pool would wait for ever on a thread that just leaves.
forbidExit()
/** Rejects once something fails outside a task, such as a plugin's timer. */
const crashed: Promise<never> = new Promise((_, reject) => {
  process.on('uncaughtException', (error) => reject(blamePlugin(error)))
})
crashed.catch(() => {})

async function load(): Promise<Loaded> {
  const plugins = await loadPlugins(setup.plugins)
  // A copy has to be validated again; once is enough for all its trials.
  return { plugins, scenario: parsePlayable(setup.scenario, { plugins }) }
}

function play({ trial, from, to, cursor }: Task, { scenario, plugins }: Loaded): BatchResult {
  const key = JSON.stringify(trial)
  if (latest?.trial !== key) latest = { trial: key, player: new BatchPlayer({ scenario, ...trial }, { plugins }) }
  return latest.player.play(from, to, (battle, against) => {
    cursor[Cursor.Battle] = battle
    cursor[Cursor.Against] = Number(against)
  })
}

export default async function playTask(task: Task): Promise<TaskAnswer> {
  try {
    loaded = await Promise.race([crashed, loaded ?? load()])
    return play(task, loaded)
  } catch (error) {
    // The pool names the seed itself, from the cursor, however a task fails.
    const inBattle = error instanceof BattleFailure
    const cause = inBattle ? error.cause : error
    if (cause instanceof PluginError) return { plugin: cause.plugin, fault: cause.fault, inBattle }
    throw cause
  }
}
