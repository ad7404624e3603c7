import { expect, test } from 'vitest'
import { folderWith, warclock } from './warclock.ts'

const MIGHTY = ['hp=900', 'strength=90', 'skill=90'].flatMap((stat) => ['--set', `units.Maren.stats.${stat}`])

test('check prints a campaign that stands alone, and run plays the same run from it', async () => {
  const cwd = folderWith({
    'whole.json': JSON.parse((await warclock(['check', 'campaign', '--json', ...MIGHTY])).stdout),
  })
  const [text, json] = await Promise.all([
    warclock(['run', 'campaign', ...MIGHTY]),
    warclock(['run', 'whole.json', '--json'], { cwd }),
  ])
  const { result, chapters, party } = JSON.parse(json.stdout)
  expect(result).toEqual({ outcome: 'victory', chapter: 3 })
  expect(chapters.map(({ seed }) => seed)).toEqual(['1', '1/2', '1/3'])
  const lines = text.stdout.trimEnd().split('\n')
  expect(lines.filter((line) => line.startsWith('[Chapter]'))).toHaveLength(3)
  expect(lines.slice(-party.length - 1)).toEqual([
    ...party.map((each) => `[Party] U=${each.id} ${each.class} level=${each.level} exp=${each.exp}`),
    '[Campaign] victory in chapter 3/3',
  ])
})

test('balance gives one report on any number of threads', async () => {
  const asked = ['balance', 'campaign', '--battles', '6', '--set', 'commanders.enemy=novice', '--json', '--workers']
  const [one, two] = await Promise.all(['1', '2'].map((workers) => warclock([...asked, workers])))
  expect(JSON.parse(one.stdout).points[0].chapters[0].battles).toBe(6)
  expect(two.stdout).toBe(one.stdout)
})
