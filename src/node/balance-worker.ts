// The entry point of each balance worker thread.
import { workerData } from 'node:worker_threads'
import { PluginError } from '../../components/plugins/plugins.ts'
import { BattleFailure } from '../balance/batch/errors.ts'
import { parsePlayable } from '../campaign/parse-campaign.ts'
import { inOrderOf } from '../plugins/check-plugins.ts'
import type { Plugin } from '../plugins/plugin.ts'
import { BatchPlayers, Cursor, openSetup, type SharedSetup, type TaskAnswer, type ThreadTask } from './balance-task.ts'
import { forbidExit } from './forbid-exit.ts'
import { blamePlugin, loadPlugins } from './load-plugins.ts'
import { Recent } from './recent.ts'

/** A queue's worker may serve several studies by turns. */
const SETUPS_KEPT = 4

// Tinypool puts data of its own first.
const files: readonly string[] = workerData[1]
const players: Recent<number, BatchPlayers> = new Recent(SETUPS_KEPT)

// The pool would wait for ever on a thread that just leaves.
forbidExit()
/** Rejects once something fails outside a task, such as a plugin's timer. */
const crashed: Promise<never> = new Promise((_, reject) => {
  process.on('uncaughtException', (error) => reject(blamePlugin(error)))
})
const loaded: Promise<Plugin[]> = loadPlugins(files)
// Loaded now, as the files may have changed by the first task. That task reports a failure.
await Promise.race([crashed, loaded]).catch(() => {})

function open(shared: SharedSetup, given: readonly Plugin[]): BatchPlayers {
  const setup = openSetup(shared)
  const plugins = inOrderOf(setup.plugins, given)
  // A copy has to be validated again; once is enough for all its trials.
  return new BatchPlayers({ ...setup, scenario: parsePlayable(setup.scenario, { plugins }) }, plugins)
}

export default async function playTask({ setup, cursor, ...task }: ThreadTask): Promise<TaskAnswer> {
  try {
    const plugins = await Promise.race([crashed, loaded])
    return players
      .get(setup.id, () => open(setup, plugins))
      .play(task, (battle, against) => {
        cursor[Cursor.Battle] = battle
        cursor[Cursor.Against] = Number(against)
      })
  } catch (error) {
    // The pool names the seed itself, from the cursor, however a task fails.
    const inBattle = error instanceof BattleFailure
    const cause = inBattle ? error.cause : error
    if (cause instanceof PluginError) return { plugin: cause.plugin, fault: cause.fault, inBattle }
    throw cause
  }
}
