import { BatchPlayer } from '../../../src/index.ts'
import { importPlugins } from '../state/plugins.ts'
import type { Reply, Request } from './messages.ts'

let player: BatchPlayer | null = null

async function answer({ measurement, setup, plugins, from, to }: Request): Promise<Reply> {
  try {
    if (setup) player = new BatchPlayer(setup, { plugins: await importPlugins(plugins) })
    if (!player) throw new Error('The worker was given no scenario.')
    const started = performance.now()
    return { measurement, result: player.play(from, to), milliseconds: performance.now() - started }
  } catch (error) {
    return { measurement, failure: error instanceof Error ? error.message : String(error) }
  }
}

self.addEventListener('message', async (event: MessageEvent<Request>) => self.postMessage(await answer(event.data)))
