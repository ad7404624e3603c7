import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadScenario } from '../../src/node/read-scenario.ts'
import { folderWith, warclock } from './warclock.ts'

const FORD = { map: { rows: ['.F'] }, units: [{ id: '=1+1', team: 'player', at: [0, 0], moveRate: 0.5 }] }

test('writes tables and a scenario that read back the same', async () => {
  const cwd = folderWith({ 'ford.json': FORD })
  expect(await warclock(['export', 'ford.json'], { cwd })).toMatchObject({ status: 0, stderr: '' })
  expect(readdirSync(join(cwd, 'ford-tables'))).toEqual(['classes.csv', 'scenario.json', 'units.csv', 'weapons.csv'])
  expect(await loadScenario(join(cwd, 'ford-tables/scenario.json'))).toEqual(await loadScenario(join(cwd, 'ford.json')))
})

test('replaces nothing without --force', async () => {
  const cwd = folderWith({ 'ford.json': FORD, 'weapons.csv': 'mine' })
  const refused = await warclock(['export', 'ford.json', '--out', '.'], { cwd })
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('weapons.csv: already there') })
  expect(readdirSync(cwd)).toEqual(['ford.json', 'weapons.csv'])
  await warclock(['export', 'ford.json', '--out', '.', '--force'], { cwd })
  expect(readFileSync(join(cwd, 'weapons.csv'), 'utf8')).toMatch(/^\ufeffid,weaponType/)
})

test('prints one table', async () => {
  const cwd = folderWith({ 'ford.json': FORD })
  const { stdout } = await warclock(['export', 'ford.json', '--table', 'units', '--delimiter', 'semicolon'], { cwd })
  expect(stdout).toMatch(/^id;team;x;y;class;.*;moveRate\r\n'=1\+1;player;0;0;warrior;1;.*;"0,5"\r\n$/)
})
