// Runs in Node and, bundled, in a browser.
import { type Battle, createBattle, loadBattle, replayRecord } from '../../src/index.ts'

export function finish(battle: Battle) {
  const log: string[] = []
  battle.on('log', (line) => log.push(line))
  battle.run()
  return { log: log.join('\n'), hash: battle.hash() }
}

/** Bytes are plain arrays, which cross to a page and back. */
export function transcript(scenario: unknown) {
  const battle = createBattle(scenario)
  const ids = battle.units().flatMap(({ id, alive }) => (alive ? [id] : []))
  const odds = ids.length < 2 ? null : battle.odds(ids[0], ids[ids.length - 1], { samples: 20 })
  const halfway = battle.clone()
  halfway.run({ rounds: 2 })
  return { ...finish(battle), odds, save: halfway.save().join(), record: battle.record().join() }
}

export function reopen({ save, record }: { save: string; record: string }) {
  const bytes = (joined: string) => Uint8Array.from(joined.split(','), Number)
  return { hash: finish(loadBattle(bytes(save))).hash, difference: replayRecord(bytes(record)).difference }
}
