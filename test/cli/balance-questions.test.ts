import { split } from 'shlex'
import { expect, test } from 'vitest'
import { balanceCommand, createBattle } from '../../src/index.ts'
import { oneAttack, study, toTheDeath } from '../balance/duels.ts'
import { folderWith, warclock } from './warclock.ts'

const hit = 'weapons.mine.hit'
const battle = createBattle(toTheDeath)
const cwd = () => folderWith({ 'my duel.json': oneAttack, 'now.save': battle.save() })

test.each([
  [
    'my duel.json',
    { ladder: true, compare: { 'weapons.*.hit+': 20 }, untilClear: true, set: { 'tuning.expertBudget': 4 } },
  ],
  ['my duel.json', { audit: true, under: ['weapons'], success: "outcome != 'defeat'" }],
  [
    'now.save',
    {
      seed: 'x',
      set: { 'weapons.theirs.hit-': 10 },
      solve: [
        { path: hit, from: 0, to: 100, step: 25 },
        { path: 'units.@enemy.stats.hp+', from: -1, to: 1 },
      ],
      target: [
        { commander: 'novice', rate: 0.5 },
        { commander: 'veteran', rate: [0.4, 1] },
      ],
    },
  ],
])('the command that repeats a study of %s prints the same on two threads: %j', async (file, question) => {
  const options = { ...question, battles: 30 }
  const words = split(balanceCommand(file, options)).slice(1)
  const { stdout, status } = await warclock([...words, '--json', '--workers', '2'], { cwd: cwd() })
  expect(status).toBe(0)
  expect(JSON.parse(stdout)).toEqual(await study(file === 'now.save' ? battle.save() : oneAttack, options))
})

test('an audit and a success work with a plugin', async () => {
  const plugin =
    "export default { name: 'sure', version: 1, formulas: { hit: () => 100 }, effects: { sure: { afterStrike() {} } } }"
  const [A, B] = oneAttack.units
  const skills = { aim: { type: 'passive', effects: [{ type: 'sure' }] } }
  const folder = folderWith({
    'sure.mjs': plugin,
    'aim.json': { ...oneAttack, skills, units: [{ ...A, skills: ['aim'] }, B] },
  })
  const line =
    'balance aim.json --plugin sure.mjs --audit --under skills --success units.B.dead --battles 30 --workers 1 --json'
  const { points, audit } = JSON.parse((await warclock(line.split(' '), { cwd: folder })).stdout)
  expect([points[0].successes, audit.parts[0].verdict]).toEqual([30, 'idle'])
})

test('each --set applies in its turn', async () => {
  const sets = ['+=5', '=80', '+=5', '+=5', ' += 10'].flatMap((change) => ['--set', hit + change])
  const { stdout } = await warclock(['balance', 'my duel.json', ...sets, '--battles', '100', '--json'], { cwd: cwd() })
  expect(JSON.parse(stdout).points[0]).toMatchObject({ victories: 100, flawless: 100 })
})
