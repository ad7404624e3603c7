// What happens when a run is cut short. The build's worker is wrapped, to act as battle 37 begins.
import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, expect, test } from 'vitest'
import { oneAttack } from '../balance/duels.ts'
import { buildFolder, finished, folderWith, startWarclock, warclock } from './warclock.ts'

const WRAPPER = `
import { writeSync } from 'node:fs'
import play from './real-worker.js'
const acts = {
  throw: () => { throw new Error('the dice fell off the table') },
  exit: () => process.exit(0),
  hoard: () => { for (const hoard = []; ; ) hoard.push(new Array(1e4).fill(0.5)) },
  announce: () => writeSync(2, 'under way'),
}
export default (task) => {
  const set = (cursor, key, value) => {
    cursor[key] = value
    if (key === '0' && value === 37) acts[process.env.AT_BATTLE_37]?.()
    return true
  }
  return play({ ...task, cursor: new Proxy(task.cursor, { set }) })
}`

beforeAll(() => {
  renameSync(join(buildFolder(), 'balance-worker.js'), join(buildFolder(), 'real-worker.js'))
  writeFileSync(join(buildFolder(), 'balance-worker.js'), WRAPPER)
})

test.each([
  ['throw', 'the dice fell off the table'],
  ['exit', 'process.exit(0)'],
  ['hoard', 'memory'],
])('a worker that fails (%s) is an error that names the seed', async (act, cause) => {
  const cwd = folderWith({ 'one.json': oneAttack })
  const env = { AT_BATTLE_37: act, NODE_OPTIONS: '--max-old-space-size=128' }
  const args = ['balance', 'one.json', '--seed', 's', '--vary', 'weapons.mine.hit=7:7', '--json']
  const { status, stdout, stderr } = await warclock(args, { cwd, env })
  expect([status, stdout]).toEqual([70, ''])
  expect(stderr).toContain(cause)
  expect(stderr).toContain('warclock run one.json --set weapons.mine.hit=7 --seed s-37')
})

test('Ctrl-C reports what is finished, and never passes a gate', async () => {
  const cwd = folderWith({ 'one.json': oneAttack })
  const args = 'balance one.json --battles 999999999999 --workers 1 --expect 0:1 --json --csv part.csv'.split(' ')
  const child = startWarclock(args, { cwd, env: { AT_BATTLE_37: 'announce' } })
  const result = finished(child)
  await once(child.stderr, 'data')
  child.kill('SIGINT')
  const { status, stdout, stderr } = await result
  const { interrupted, points, expect: gate } = JSON.parse(stdout)
  expect([status, interrupted, gate.verdict]).toEqual([130, true, 'inconclusive'])
  expect(points[0].battles).toBeGreaterThan(0)
  expect(points[0].victories + points[0].defeats + points[0].draws).toBe(points[0].battles)
  expect(stderr).toContain('Interrupted')
  expect(readFileSync(join(cwd, 'part.csv'), 'utf8')).toContain(`One attack,${points[0].battles},`)
})

test('the library reports progress, stops on a signal and leaves no thread behind', () => {
  const program = `
    import { balance } from ${JSON.stringify(pathToFileURL(join(buildFolder(), 'node.js')))}
    const scenario = ${JSON.stringify(oneAttack)}
    let last
    const whole = await balance(scenario, { battles: 300, compare: { melee: 'classic' }, onProgress: (p) => (last = p) })
    const none = await balance(scenario, { signal: AbortSignal.abort() })
    console.log(JSON.stringify([whole.points.map((point) => point.battles), last, none.interrupted, none.points]))`
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
    encoding: 'utf8',
  })
  expect([status, stderr]).toEqual([0, ''])
  expect(JSON.parse(stdout)).toEqual([[300, 300], { done: 600, total: 600 }, true, []])
})
