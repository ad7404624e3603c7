import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { standoff, WALKOVER } from './scenarios.ts'
import { finished, folderWith, startWarclock, warclock } from './warclock.ts'

function inFolder(files: Record<string, unknown> = {}) {
  const cwd = folderWith(files)
  const cli = (line: string) => warclock(line.split(' '), { cwd })
  return { cwd, cli, json: async (line: string) => JSON.parse((await cli(`${line} --json`)).stdout) }
}

test('stopping and going on from a save, whatever its name, prints the same log as never stopping', async () => {
  const { cli } = inFolder()
  const whole = await cli('run skirmish')
  const first = await cli('run skirmish --rounds 1 --save half.json')
  const second = await cli('run half.json --rounds 1 --save half.json')
  const rest = await cli('run half.json')
  expect(rest.stdout).toContain('[Result]')
  expect(first.stdout + second.stdout + rest.stdout).toBe(whole.stdout)
})

test('--seed and --set change a saved battle from there on', async () => {
  const { cli, json } = inFolder()
  await cli('run skirmish --rounds 1 --save a.save')
  const [plain, reseeded] = await Promise.all([json('run a.save'), json('run a.save --seed other')])
  expect(reseeded.hash).not.toBe(plain.hash)
  expect((await json('run a.save --set tuning.roundLimit=2')).result).toMatchObject({ outcome: 'draw', rounds: 2 })
  expect((await cli('run a.save --rounds 0 --set weather=rain')).stdout).toContain('weather')
  expect(await cli('run a.save --set map.grid=square')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('map.grid'),
  })
})

test('a save of a finished battle says so, and still gives its result', async () => {
  const { cli, json } = inFolder({ 'mine.json': WALKOVER })
  const result = await json('run mine.json --save end.save')
  expect(await json('run end.save')).toEqual(result)
  expect(await cli('run end.save')).toEqual({
    status: 0,
    stdout: '',
    stderr: 'end.save: this battle is already over (victory)\n',
  })
})

test('a record replays, whether it began at a scenario or at a save', async () => {
  const { cli } = inFolder()
  await cli('run skirmish --rounds 2 --save a.save --record first.rec')
  await cli('run a.save --seed 5 --set tuning.critMultiplier=2 --record second.rec')
  expect((await cli('replay first.rec')).status).toBe(0)
  expect((await cli('replay second.rec')).status).toBe(0)
})

test('a damaged file, or one of the wrong kind, is refused by name', async () => {
  const { cwd, cli } = inFolder({ 'mine.json': WALKOVER })
  await cli('run mine.json --save a.save --record a.rec')
  writeFileSync(join(cwd, 'cut.save'), readFileSync(join(cwd, 'a.save')).subarray(0, 100))
  for (const [line, message] of [
    ['run cut.save', /^error: cut\.save: .+\n$/],
    ['run a.rec', /a\.rec: this is a record.*warclock replay/],
    ['check a.save', /a\.save: this is a save.*warclock run/],
  ] as const) {
    expect(await cli(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) })
  }
})

test.each([
  ['--save mine.json', 'already reads or writes'],
  ['--record ./mine.json', 'already reads or writes'],
  ['--save both --record both', 'already reads or writes'],
  ['--save missing/a.save', 'missing/a.save: cannot write: no such file'],
  ['--save .', 'it is a folder'],
  ['--save=', 'name'],
])('%s is refused before the battle, and nothing is written', async (options, cause) => {
  const { cwd, cli } = inFolder({ 'mine.json': WALKOVER })
  expect(await cli(`run mine.json ${options}`)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  })
  expect(readdirSync(cwd)).toEqual(['mine.json'])
  expect(JSON.parse(readFileSync(join(cwd, 'mine.json'), 'utf8'))).toEqual(WALKOVER)
})

test('the save is still written when the reader of the log leaves early', async () => {
  const { cwd, json } = inFolder({ 'mine.json': standoff(200, 50) })
  const child = startWarclock(['run', 'mine.json', '--rounds', '40', '--save', 'a.save'], { cwd })
  child.stdout.once('data', () => child.stdout.destroy())
  expect(await finished(child)).toMatchObject({ status: 0, stderr: '' })
  expect((await json('run a.save --rounds 0')).stats.rounds).toBe(40)
})
