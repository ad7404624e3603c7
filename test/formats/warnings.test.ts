import { expect, test } from 'vitest'
import { readDroppedFiles } from '../../src/formats/index.ts'
import { refusal, withRoster } from './reading.ts'

const ROSTER = 'id,team,x,y,movmentType\n1P,plyer,0,0,flying\n'
const WARNINGS = [expect.stringContaining('"movmentType"')]

test('an error keeps the warnings of the reading that it ended', async () => {
  expect((await refusal(withRoster(ROSTER))).warnings).toEqual(WARNINGS)
})

test.each([
  ['a roster alone', []],
  ['a scenario and its roster', [new File(['{"map":{"width":2,"height":2},"units":"r.csv"}'], 's.json')]],
])('so does one from dropping %s', async (_, others) => {
  await expect(readDroppedFiles([new File([ROSTER], 'r.csv'), ...others])).rejects.toMatchObject({ warnings: WARNINGS })
})
