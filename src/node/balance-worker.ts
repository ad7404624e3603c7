// The entry point of each balance worker thread.
import { workerData } from 'node:worker_threads'
import { PluginError } from '../../components/plugins.ts'
import { BattleFailure } from '../balance/batch/errors.ts'
import { BatchPlayer } from '../balance/batch/player.ts'
import type { Plugin } from '../battle/plugins/plugin.ts'
import { parseScenario, type Scenario } from '../scenario/index.ts'
import { Cursor, type Task, type TaskAnswer, type WorkerSetup } from './balance-task.ts'
import { loadPlugins } from './load-plugins.ts'

// Tinypool puts data of its own first.
const setup: WorkerSetup = workerData[1]
const plugins: Plugin[] = await loadPlugins(setup.plugins)
// A copy has to be validated again; once is enough for all its trials.
const scenario: Scenario = parseScenario(setup.scenario, { plugins })
let latest: { readonly trial: string; readonly player: BatchPlayer } | null = null

// The pool would wait for ever on a thread that just leaves.
process.exit = (code): never => {
  throw new Error(`process.exit(${code ?? ''}) was called`)
}

export default function playTask({ trial, from, to, cursor }: Task): TaskAnswer {
  const key = JSON.stringify(trial)
  if (latest?.trial !== key) latest = { trial: key, player: new BatchPlayer({ scenario, ...trial }, { plugins }) }
  try {
    return latest.player.play(from, to, (battle, against) => {
      cursor[Cursor.Battle] = battle
      cursor[Cursor.Against] = Number(against)
    })
  } catch (error) {
    // The pool names the seed itself, from the cursor, however a task fails.
    const cause = error instanceof BattleFailure ? error.cause : error
    if (cause instanceof PluginError) return { plugin: cause.plugin, fault: cause.fault }
    throw cause
  }
}
