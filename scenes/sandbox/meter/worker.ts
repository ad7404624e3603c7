import { BatchPlayer } from '../../../src/index.ts'
import type { Reply, Request } from './messages.ts'

let player: BatchPlayer | null = null

function answer({ measurement, setup, from, to }: Request): Reply {
  try {
    if (setup) player = new BatchPlayer(setup)
    if (!player) throw new Error('The worker was given no scenario.')
    const started = performance.now()
    return { measurement, result: player.play(from, to), milliseconds: performance.now() - started }
  } catch (error) {
    return { measurement, failure: error instanceof Error ? error.message : String(error) }
  }
}

self.addEventListener('message', (event: MessageEvent<Request>) => self.postMessage(answer(event.data)))
