import { expect, test } from 'vitest'
import { begin } from './sandbox-site.ts'

const ALLEY = {
  extends: 'squad',
  map: { grid: 'square', rows: ['....', 'WW..', '.s..', '....'], legend: { W: 'wall', s: 'sandbags' } },
  units: [
    { id: 'Pia', team: 'player', at: [0, 0], class: 'medic' },
    { id: 'Rex', team: 'enemy', at: [2, 3], class: 'medic', ai: 'idle' },
  ],
}

test('a foe in the fog is nowhere on the page until it is seen, or another view is chosen', async () => {
  const sandbox = await begin(ALLEY)
  const page = sandbox.text('.armies, .stage, .log')
  await sandbox.keys('e')
  await sandbox.atRest()
  await sandbox.hover([2, 3])
  expect(await page()).toContain('never seen')
  expect(await page()).not.toContain('Rex')
  await sandbox.keys('v')
  expect(await page()).toMatch(/Rex.*Change the view to give orders/)
  expect(await page()).not.toContain('Pia')
  await sandbox.press('Player')
  for (const cell of [
    [0, 0],
    [2, 0],
  ] as const)
    await sandbox.click(cell)
  expect(await page()).not.toContain('Rex')
  await sandbox.press('Confirm move')
  await sandbox.atRest()
  await sandbox.hover([2, 3])
  expect(await sandbox.text('.forecast')()).toMatch(/Pia.*Rex.*82%/)
})
