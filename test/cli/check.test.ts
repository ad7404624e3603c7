import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { WALKOVER } from './scenarios.ts'
import { folderWith, warclock } from './warclock.ts'

const SCENES = readdirSync('scenes').flatMap((file) => (file.endsWith('.json') ? [file.replace('.json', '')] : []))

test('a good scenario gets a line about itself', async () => {
  expect(await warclock(['check', 'mine.json'], { cwd: folderWith({ 'mine.json': WALKOVER }) })).toEqual({
    status: 0,
    stdout: 'mine.json: ok (4x2 hex map; units: 1 player, 1 enemy; classic melee)\n',
    stderr: '',
  })
})

test.each(SCENES)('%s, resolved by --json, stands alone and plays the same battle', async (scene) => {
  const { stdout } = await warclock(['check', scene, '--json'], { cwd: folderWith() })
  expect(JSON.parse(stdout).map).toMatchObject({ rows: expect.any(Array), legend: expect.any(Object) })
  const cwd = folderWith({ 'resolved.json': stdout })
  const [original, copy] = await Promise.all([scene, 'resolved.json'].map((name) => warclock(['run', name], { cwd })))
  expect(original.stdout).toContain('[Result]')
  expect(copy).toEqual(original)
})

test("a file of the user's wins over a shipped scene of the same name", async () => {
  const { stdout } = await warclock(['check', 'skirmish'], { cwd: folderWith({ skirmish: WALKOVER }) })
  expect(stdout).toContain('4x2')
})

test('--set may be repeated, the last value wins, and a seed stays text', async () => {
  const changes = ['tuning.critMultiplier=4', 'units.hero.stats.speed=9', 'weather=rain', 'tuning.critMultiplier=2']
  const args = ['check', 'mine.json', '--json', '--seed', '007', ...changes.flatMap((change) => ['--set', change])]
  const { stdout } = await warclock(args, { cwd: folderWith({ 'mine.json': WALKOVER }) })
  expect(JSON.parse(stdout)).toMatchObject({
    seed: '007',
    weather: 'rain',
    tuning: { critMultiplier: 2 },
    units: [{ stats: { speed: 9 } }, {}],
  })
})

test.each(['check', 'run', 'sandbox'])('%s lists every problem, with file, line and path', async (command) => {
  const text = [
    '{ "map": { "width": 4, "height": 2 }, "units": [',
    '  { "id": "a", "team": "player", "at": [0, 0], "weapon": "spork" },',
    '  { "id": "b", "team": "enemy", "at": [9, 9] }',
    '] }',
  ].join('\n')
  const { status, stdout, stderr } = await warclock([command, 'bad.json'], { cwd: folderWith({ 'bad.json': text }) })
  expect(stderr).toMatch(/bad\.json:2:\d+.*units\.a\.weapon.*spork/)
  expect(stderr).toMatch(/bad\.json:3:\d+.*units\.b\.at/)
  expect(stderr).not.toMatch(/^\s+at /m)
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
})

test('broken JSON is placed by line', async () => {
  const { status, stderr } = await warclock(['check', 'bad.json'], {
    cwd: folderWith({ 'bad.json': '{\n"map" {}\n}' }),
  })
  expect(stderr).toMatch(/bad\.json:2:\d+/)
  expect(status).toBe(2)
})
