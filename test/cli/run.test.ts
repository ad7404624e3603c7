import { once } from 'node:events'
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { standoff, WALKOVER } from './scenarios.ts'
import { finished, folderWith, startWarclock, warclock } from './warclock.ts'

const fixture = (name: string) => new URL(`fixtures/${name}`, import.meta.url)

test('one round of the cadence example prints its log byte for byte', async () => {
  const cwd = folderWith()
  copyFileSync(fixture('cadence.json'), join(cwd, 'cadence.json'))
  expect(await warclock(['run', 'cadence.json', '--rounds', '1'], { cwd })).toEqual({
    status: 0,
    stdout: readFileSync(fixture('cadence.log'), 'utf8'),
    stderr: '',
  })
})

test('--json prints only the result, stats, hash and units', async () => {
  const { stdout } = await warclock(['run', 'mine.json', '--json'], { cwd: folderWith({ 'mine.json': WALKOVER }) })
  const summary = JSON.parse(stdout)
  expect(Object.keys(summary)).toEqual(['result', 'stats', 'hash', 'units'])
  expect(summary).toMatchObject({
    result: { outcome: 'victory' },
    units: [
      { id: 'hero', alive: true },
      { id: 'dummy', alive: false, hp: 0 },
    ],
  })
})

test.each([0, 3])('--rounds %i stops there, with no result', async (rounds) => {
  const cwd = folderWith({ 'mine.json': standoff(2, 10) })
  const { stdout } = await warclock(['run', 'mine.json', '--json', '--rounds', `${rounds}`], { cwd })
  expect(JSON.parse(stdout)).toMatchObject({ result: null, stats: { rounds, unitTurns: 4 * rounds } })
})

test('a seed repeats its battle, and another seed gives another', async () => {
  const [first, again, other] = await Promise.all(
    ['a', 'a', 'b'].map((seed) => warclock(['run', 'skirmish', '--seed', seed])),
  )
  expect(first.stdout).toContain('[Result]')
  expect(again.stdout).toBe(first.stdout)
  expect(other.stdout).not.toBe(first.stdout)
})

test('a slow reader gets all of a log far larger than the pipe', async () => {
  const child = startWarclock(['run', 'mine.json'], { cwd: folderWith({ 'mine.json': standoff(200, 30) }) })
  await once(child.stdout, 'readable')
  await sleep(300)
  const { status, stdout } = await finished(child)
  expect(status).toBe(0)
  // One for each living unit in each round.
  expect(stdout.match(/\[Buff\] {2}Refresh/g)).toHaveLength(400 * 30)
  expect(stdout).toMatch(/\[Result\].*\n$/)
})

test('a closed pipe ends it quietly', async () => {
  const child = startWarclock(['run', 'mine.json'], { cwd: folderWith({ 'mine.json': standoff(200, 100) }) })
  child.stdout.once('data', () => child.stdout.destroy())
  expect(await finished(child)).toMatchObject({ status: 0, stderr: '' })
})
