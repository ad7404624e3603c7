import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadScenario } from '../../src/node/read-scenario.ts'
import { layer, tmx } from '../formats/tiled-maps.ts'
import { folderWith, warclock } from './warclock.ts'

test('writes the same commented battle as JSON and as YAML', async () => {
  const cwd = folderWith()
  expect(await warclock(['init'], { cwd })).toMatchObject({ status: 0, stderr: '' })
  expect(await warclock(['init', 'new/my.yaml'], { cwd })).toMatchObject({ status: 0, stderr: '' })
  const scenario = await loadScenario(join(cwd, 'scenario.jsonc'))
  expect(scenario.units.map(({ team }) => team)).toEqual(['player', 'player', 'enemy', 'enemy'])
  expect(await loadScenario(join(cwd, 'new/my.yaml'))).toEqual(scenario)
  const text = readFileSync(join(cwd, 'scenario.jsonc'), 'utf8')
  expect(text).toContain('\n  // ')
  expect(readFileSync(join(cwd, /"\$schema": "(.*)"/.exec(text)?.[1] ?? ''), 'utf8')).toContain('json-schema.org')
})

test('overwrites nothing', async () => {
  const cwd = folderWith({ 'scenario.jsonc': 'mine' })
  expect(await warclock(['init'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already exists'),
  })
  expect(readFileSync(join(cwd, 'scenario.jsonc'), 'utf8')).toBe('mine')
})

test("names the user's files, and lists the tiles that have no terrain", async () => {
  const cwd = folderWith({ 'm.tmx': tmx(layer('3,5,1,1,1,0')), 'r.csv': 'id,team,x,y\nA,player,1,0' })
  await warclock(['init', 'new/s.json', '--map', 'm.tmx', '--units', 'r.csv'], { cwd })
  expect(await loadScenario(join(cwd, 'new/s.json'))).toMatchObject({
    map: { rows: ['~..', '..#'] },
    units: [{ id: 'A' }],
  })
  expect(readFileSync(join(cwd, 'new/s.json'), 'utf8')).toContain('// "5": "forest",')
})

test('puts two units on a map that has none, where they can stand', async () => {
  const cwd = folderWith({ 'm.tmx': tmx(layer('3,5,1,1,1,0')), 'w.csv': 'id,might\nironAxe,1' })
  await warclock(['init', 's.yaml', '--map', 'm.tmx', '--weapons', 'w.csv'], { cwd })
  expect((await loadScenario(join(cwd, 's.yaml'))).units).toMatchObject([{ at: [1, 0] }, { at: [1, 1] }])
})

test('writes nothing when a file is missing', async () => {
  const cwd = folderWith()
  expect(await warclock(['init', '--units', 'r.csv'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('r.csv'),
  })
  expect(readdirSync(cwd)).toEqual([])
})
