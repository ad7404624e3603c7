import { expect, test } from 'vitest'
import { NEWCOMER } from './sandbox-page.ts'
import { field, hostSite, linkTo, visit } from './sandbox-site.ts'

const ADA = { id: 'P1', name: 'Ada', currentHp: 20, inventory: ['healingDraught'], skills: ['heavyBlow'] }

test('a newcomer is waited for, told what each action does, and reads the log by name', async () => {
  const sandbox = await visit(linkTo(field({ ada: ADA, rex: { at: [2, 1] } }), {}), undefined, NEWCOMER)
  const { page } = sandbox
  await sandbox.atRest()
  expect([await sandbox.text('.prompt b')(), await sandbox.logLines()]).toEqual(['Ready', []])
  await sandbox.region('Speed').selectOption('Instant')
  await sandbox.press(/^Play this battle/)
  await sandbox.press('Start battle')
  await sandbox.atRest()
  const board = await page.locator('.board').boundingBox()

  await sandbox.click([1, 1])
  await sandbox.button('Healing Draught').hover()
  await expect.poll(sandbox.text('.action-card')).toMatch(/Heals 15 HP\..*Ada 20 → 35/)
  await sandbox.press('Heavy Blow')
  await sandbox.hover([2, 1])
  expect(await sandbox.text('.action-card')()).toMatch(/deals 10 \+ strength damage, less defense.*Rex 20 → 3/)
  // The map has kept its place, and the tip and the actions lie under it.
  expect(await page.locator('.board').boundingBox()).toEqual(board)
  for (const part of ['.tip', '.actions'])
    expect((await page.locator(part).boundingBox())!.y).toBeGreaterThanOrEqual(board!.y + board!.height)

  await sandbox.click([2, 1])
  await sandbox.atRest()
  expect(await sandbox.logLines()).toEqual([
    'Round 1 · Player side',
    'Ada uses Heavy Blow',
    'Ada attacks Rex for 17 damage',
  ])
  await sandbox.press('Bookkeeping')
  expect(await sandbox.logLines()).toContain('[Combat] P1 attacks Rex for 17 damage')
})

test('from any folder of a host, a panel is fetched when first opened, and again if that fails', async () => {
  const host = await hostSite()
  const sandbox = await visit(host.url)
  const atFirst = host.asked.length
  host.isDown = true
  await sandbox.openPanel('Rules')
  expect(await sandbox.text('.panel')()).toContain('Rules could not be opened')
  expect(sandbox.errors.splice(0).join()).toContain('503')
  host.isDown = false
  await sandbox.press('Try again')
  await sandbox.page.locator('.cm-editor').first().waitFor()
  expect(host.asked.slice(0, atFirst).join()).not.toContain('rules-panel')
  expect(host.asked.slice(atFirst).join()).toContain('rules-panel')
})
