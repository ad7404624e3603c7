import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { oneAttack, toTheDeath } from '../balance/duels.ts'
import { folderWith, warclock } from './warclock.ts'

const hit = 'weapons.mine.hit'

function lab() {
  const cwd = folderWith({ 'duel.json': toTheDeath, 'one.json': oneAttack })
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8')
  return { cwd, read, run: (line: string) => warclock(line.split(' '), { cwd }) }
}

test('--json gives the points of a sweep, both ends included, and nothing goes to a piped stderr', async () => {
  const { status, stdout, stderr } = await lab().run(`balance one.json --vary ${hit}=0:100:100 --battles 50 --json`)
  expect([status, stderr]).toEqual([0, ''])
  expect(JSON.parse(stdout).points).toMatchObject([
    { set: { [hit]: 0 }, battles: 50, victories: 0, winRate: 0, interval: [0, expect.closeTo(0.0713, 4)] },
    { set: { [hit]: 100 }, victories: 50, defeats: 0, draws: 0, winRate: 1, interval: [expect.closeTo(0.9287, 4), 1] },
  ])
})

test.each(['--precision 0.02', `--solve ${hit}=0:100 --battles 200`])(
  'the output is the same for any number of workers: %s',
  async (question) => {
    const { run, read } = lab()
    const [one, three] = await Promise.all(
      [1, 3].map((workers) => run(`balance duel.json ${question} --workers ${workers} --json --html ${workers}.html`)),
    )
    expect(one.status).toBe(0)
    expect(three).toEqual(one)
    expect(read('3.html')).toBe(read('1.html'))
  },
)

test('the command that it suggests replays the battle that it describes', async () => {
  const { run } = lab()
  const { stdout } = await run(`balance duel.json --seed s --set units.B.stats.hp=30 --compare ${hit}=90 --battles 200`)
  expect(stdout).toContain(`${hit} = 90 raises the win rate`)
  const [, rounds] = /Typical win +s-\d+ +victory in round (\d+)/.exec(stdout) ?? []
  const [, command] = /For example: warclock (.*)/.exec(stdout) ?? []
  const replay = await run(`${command} --json`)
  expect(JSON.parse(replay.stdout).result).toMatchObject({ outcome: 'victory', rounds: Number(rounds) })
})

test.each([
  ['0.2:0.4', 0, 'inside'],
  ['0.55:0.70', 1, 'outside'],
  ['0.3:0.6', 1, 'inconclusive'],
])('--expect %s exits with %i and says "%s"', async (bounds, status, word) => {
  const result = await lab().run(`balance one.json --battles 500 --expect ${bounds}`)
  expect(result.status).toBe(status)
  expect(result.stdout.match(/inside|outside|inconclusive/g)).toEqual([word])
})

test('merged shards print and write what the unsharded run does', async () => {
  const { cwd, run, read } = lab()
  const study = `balance duel.json --set weapons.theirs.hit=40 --vary ${hit}=20,40 --battles 101 --expect 0:0.1`
  for (const index of [1, 2]) {
    const { status, stdout } = await run(`${study} --shard ${index}/2`)
    expect(status).toBe(0)
    writeFileSync(join(cwd, `${index}.json`), stdout)
  }
  const whole = await run(`${study} --csv whole.csv --html whole.html`)
  expect(whole.status).toBe(1)
  expect(await run('balance --merge 2.json 1.json --csv merged.csv --html merged.html')).toEqual(whole)
  expect([read('merged.csv'), read('merged.html')]).toEqual([read('whole.csv'), read('whole.html')])
  expect(read('whole.html')).toContain(`warclock ${study}`)
  expect(await run('balance --merge 2.json')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'error: shard 1/2 is missing\n',
  })
})

describe('bad input is refused before any battle', () => {
  // So many battles that a test which played them would time out.
  const endless = 'balance one.json --battles 999999999999'

  test.each([
    [`${endless} --vary weapons.mine.hti=1:2:1`, 'weapons.mine.hti'],
    [`${endless} --vary ${hit}=1-5`, 'path=from:to:step'],
    [`${endless} --vary ${hit}=5:1:1`, 'must rise'],
    [`${endless} --expect 55:70`, 'from 0 to 1'],
    [`${endless} --shard 0/2`, 'at least 1'],
    [`${endless} --csv nowhere/x.csv`, 'nowhere/x.csv: cannot write'],
    [`${endless} --html one.json`, 'already reads or writes'],
    ['balance', 'name a scenario'],
    ['balance --merge one.json', 'one.json: it is not a shard'],
    ['balance --merge one.json --battles 5', 'leave out --battles'],
  ])('%s', async (line, message) => {
    const { cwd, run } = lab()
    const { status, stdout, stderr } = await run(line)
    expect([status, stdout, existsSync(join(cwd, 'nowhere'))]).toEqual([2, '', false])
    expect(stderr).toContain(message)
    expect(stderr).not.toMatch(/^\s+at /m)
  })
})

test('a light batch, in which the command’s own thread joins, reports what workers alone do', async () => {
  const args = ['balance', 'duel', '--battles', '3000', '--json']
  const [joined, apart] = await Promise.all([warclock(args), warclock([...args, '--workers', '1'])])
  expect([joined.status, JSON.parse(joined.stdout).points[0].battles]).toEqual([0, 3000])
  expect(joined.stdout).toBe(apart.stdout)
})
