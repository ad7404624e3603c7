import { readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { runBatch } from '../../src/balance/batch/player.ts'
import { BalancePool, wantsHelp } from '../../src/node/balance-pool.ts'
import { BalanceThreads } from '../../src/node/balance-threads.ts'
import { parseScenario } from '../../src/scenario/index.ts'

afterEach(() => vi.restoreAllMocks())

test.each([
  ['ample cores, at once', 4, 0, 10, true],
  ['few cores, while this thread is cold and its pace says little', 2, 100, 60_000, false],
  ['few cores and little left', 3, 5000, 1000, false],
  ['few cores and much left', 2, 1500, 3000, true],
])('more threads are started or not, with %s', (_, workers, played, left, wanted) => {
  expect(wantsHelp(workers, played, left)).toBe(wanted)
})

test.each([
  ['short', 1000, false],
  ['long', 1_000_000, true],
])('a %s batch on two cores gives the same result, alone or with help', async (_, microsecondsATask, helped) => {
  const scenario = parseScenario(JSON.parse(readFileSync('scenes/duel.json', 'utf8')))
  const play = vi.spyOn(BalanceThreads.prototype, 'play')
  play.mockImplementation(async (_setup, { from, to }) => runBatch({ scenario, from, to }))
  let user = 0
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => {
    user += microsecondsATask
    return { user, system: 0 }
  })
  const pool = new BalancePool({ scenario, plugins: [] }, { plugins: [], workers: 2, here: true })
  try {
    const [result] = await pool.run([{ trial: {}, from: 0, to: 300 }], 0)
    expect(result).toEqual(runBatch({ scenario, from: 0, to: 300 }))
    expect(play.mock.calls.some(([, { from, to }]) => to > from)).toBe(helped)
  } finally {
    await pool.close()
  }
})
