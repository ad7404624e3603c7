import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { COLUMNS } from '../../src/formats/tables/columns.ts'
import { read, withRoster } from './reading.ts'

const MANUAL = readFileSync('docs/files.md', 'utf8')

test('the manual names every column', () => {
  const words = new Set(MANUAL.match(/`[\w ]+`/g)?.flatMap((code) => code.slice(1, -1).split(' ')))
  // Of the columns for each stat's growth, it names those of HP.
  const asOfHp = (name) => name.replace(/^[a-z]+(?=Growth$|Cap$|(?<!crit)Bonus$)/, 'hp')
  const names = Object.values(COLUMNS).flatMap((columns) => columns.map(({ name }) => asOfHp(name)))
  expect(names.filter((name) => !words.has(name))).toEqual([])
})

test("the manual's roster reads without a warning", async () => {
  const { scenario, warnings } = await read(withRoster(/```csv\n(.*?)```/s.exec(MANUAL)?.[1]))
  expect(scenario.units).toMatchObject([{ level: 5 }, { skills: ['skewerShot', 'quickJab'] }, { weapon: null }])
  expect(warnings).toEqual([])
})
