// The entry point of each balance worker thread.
import { workerData } from 'node:worker_threads'
import { BattleFailure } from '../balance/batch/errors.ts'
import type { BatchResult } from '../balance/batch/job.ts'
import { BatchPlayer } from '../balance/batch/player.ts'
import { parseScenario, type Scenario } from '../scenario/index.ts'
import { Cursor, type Task, type WorkerSetup } from './balance-task.ts'

// Tinypool puts data of its own first.
const setup: WorkerSetup = workerData[1]
// A copy has to be validated again; once is enough for all its trials.
const scenario: Scenario = parseScenario(setup.scenario)
let latest: { readonly trial: string; readonly player: BatchPlayer } | null = null

// The pool would wait for ever on a thread that just leaves.
process.exit = (code): never => {
  throw new Error(`process.exit(${code ?? ''}) was called`)
}

export default function playTask({ trial, from, to, cursor }: Task): BatchResult {
  const key = JSON.stringify(trial)
  if (latest?.trial !== key) latest = { trial: key, player: new BatchPlayer({ scenario, ...trial }) }
  try {
    return latest.player.play(from, to, (battle, against) => {
      cursor[Cursor.Battle] = battle
      cursor[Cursor.Against] = Number(against)
    })
  } catch (error) {
    // The pool names the seed itself, from the cursor, however a task fails.
    throw error instanceof BattleFailure ? error.cause : error
  }
}
