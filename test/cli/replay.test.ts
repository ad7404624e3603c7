import { expect, test } from 'vitest'
import { recorded } from '../battle/saves/stored-battles.ts'
import { folderWith, warclock } from './warclock.ts'

const battle = recorded()
const FILES = {
  'a.record': battle.record(),
  'cut.record': battle.record().subarray(0, 99),
  'a.save': battle.save(),
  'a.json': {},
}
const replay = (...args: string[]) => warclock(['replay', ...args], { cwd: folderWith(FILES) })

test('plays what run recorded, to the same log', async () => {
  const cwd = folderWith()
  const run = await warclock(['run', 'skirmish', '--rounds', '2', '--record', 'a.record'], { cwd })
  const { status, stdout } = await warclock(['replay', 'a.record', '--log'], { cwd })
  expect([status, stdout.slice(0, run.stdout.length)]).toEqual([0, run.stdout])
  expect(stdout.slice(run.stdout.length)).toMatch(
    /^The replay matches: 4 phases, \d+ commands\. It stops in round 3, with the hash \w{16}\.\n$/,
  )
})

test('--json gives the hash', async () => {
  const { stdout } = await replay('a.record', '--json')
  expect(JSON.parse(stdout)).toEqual({ difference: null, phases: 3, commands: 9, result: null, hash: battle.hash() })
})

test('names the first phase that differs, and exits with 1', async () => {
  const { status, stdout } = await replay('a.record', '--set', 'units.E1.stats.movement=3')
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^T2 Enemy \(round 1\) is the first phase that differs/)])
})

test.each([
  ['cut.record', 'cut.record: the record is truncated: it has 99 of its'],
  ['a.save', 'a.save: this is a Warclock save, not a record'],
  ['a.json', 'a.json: this is not a Warclock record'],
  ['none.record', 'none.record: cannot read this file'],
])('%s is bad input', async (file, cause) => {
  expect(await replay(file)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
})
