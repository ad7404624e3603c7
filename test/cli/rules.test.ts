import { expect, test } from 'vitest'
import { RULE_SETS } from '../../src/content/rule-sets/index.ts'
import { BUILT_IN_RULES } from '../../src/content/rules.ts'
import { HOUSE } from '../scenario/fixtures.ts'
import { WALKOVER } from './scenarios.ts'
import { folderWith, warclock } from './warclock.ts'

async function resolved(files) {
  const { stdout, status } = await warclock(['check', 's.json', '--json'], { cwd: folderWith(files) })
  expect(status).toBe(0)
  return stdout
}

test('with no scenario, it prints the built-in rules', async () => {
  expect(JSON.parse((await warclock(['rules'])).stdout)).toEqual({ rules: BUILT_IN_RULES })
})

test("extending a scenario's rules gives the same battle", async () => {
  const cwd = folderWith({ 's.json': { ...HOUSE, tuning: { critMultiplier: 2 } } })
  const { stdout } = await warclock(['rules', 's.json'], { cwd })
  const files = { 's.json': { extends: 'r.json', map: { rows: HOUSE.map.rows }, units: HOUSE.units }, 'r.json': stdout }
  const [original, copy] = await Promise.all(
    [cwd, folderWith(files)].map((cwd) => warclock(['run', 's.json'], { cwd })),
  )
  expect(original.stdout).toContain('[Result]')
  expect(copy).toEqual(original)
})

test('extending a printed rule set is extending the one that ships', async () => {
  for (const name of Object.keys(RULE_SETS)) {
    const { stdout } = await warclock(['rules', name], { cwd: folderWith() })
    const battle = { map: { width: 2, height: 2 }, units: [] }
    const printed = await resolved({ 's.json': { extends: 'r.json', ...battle }, 'r.json': stdout })
    expect(JSON.parse(printed)).toEqual(JSON.parse(await resolved({ 's.json': { extends: name, ...battle } })))
  }
  expect((await warclock(['rules', 'nothing'], { cwd: folderWith() })).status).toBe(2)
})

test('check and balance warn of what no rule reads', async () => {
  const cwd = folderWith({ 's.json': { ...WALKOVER, weather: 'fog' } })
  const given = 'warning: weather: only the sight formula tells fog from clear weather, and sight.fog is off\n'
  expect(await warclock(['check', 's.json'], { cwd })).toMatchObject({ status: 0, stderr: given })
  const args = ['balance', 's.json', '--battles', '4', '--workers', '1', '--compare', 'weapons.javelin.weight=30']
  expect(await warclock(args, { cwd })).toMatchObject({
    status: 0,
    stderr: `warning: weapons.javelin.weight is varied in vain: no rule reads it\n${given}`,
  })
})

test("a sweep goes over a table's entry that only a default covers", async () => {
  const cwd = folderWith({ 's.json': HOUSE })
  const path = 'rules.tables.resist.tank.fire'
  const args = ['balance', 's.json', '--battles', '20', '--json', '--set', 'weapons.gun.harm=fire']
  const { stdout, stderr } = await warclock([...args, '--vary', `${path}=-900:100:1000`], { cwd })
  // At -900 a hit takes 199 HP from a foe with no weapon; at 100 it takes none.
  expect(JSON.parse(stdout).points.map(({ winRate }) => winRate)).toEqual([1, 0])
  expect(stderr).not.toContain('in vain')
})

test('a sweep goes over expressions that hold commas', async () => {
  const args = [
    'balance',
    's.json',
    '--battles',
    '20',
    '--json',
    '--vary',
    'rules.formulas.damage=min(0, 9),max(0, 99)',
  ]
  const { stdout } = await warclock(args, { cwd: folderWith({ 's.json': HOUSE }) })
  expect(JSON.parse(stdout).points.map(({ set }) => set['rules.formulas.damage'])).toEqual(['min(0, 9)', 'max(0, 99)'])
})
