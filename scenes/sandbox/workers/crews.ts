// The page's Web Workers.
import { wrap } from 'comlink'
import { pluginAddresses } from '../state/plugins.ts'
import { Crew, type Hand } from './crew.ts'
import type { Jobs } from './jobs.ts'
import SandboxWorker from './worker.ts?worker&inline'

const MOST_WORKERS = 8

function hire(): Hand {
  const worker = new SandboxWorker()
  const jobs = wrap<Jobs>(worker)
  const lost = new Promise<never>((_, reject) =>
    worker.addEventListener('error', ({ message }: ErrorEvent) =>
      reject(new Error(message || 'A worker could not start.')),
    ),
  )
  return { jobs, ready: jobs.loadPlugins(pluginAddresses()), lost, dismiss: () => worker.terminate() }
}

/** Plays battles, on all cores but the page's own. */
export const players: Crew = new Crew(Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1)), hire)

/** Answers what the user is waiting for, which must not queue behind battles. */
export const advisers: Crew = new Crew(1, hire)

/** Runs a study, and waits most of the time for the players. */
export const planners: Crew = new Crew(1, hire)
