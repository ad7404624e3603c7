import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { folderWith, startWarclock } from '../cli/warclock.ts'
import { begin, field, visit } from './sandbox-site.ts'

/** Ada kills Rex at a blow, for 60 EXP and then 57, and so gains a level in each chapter. */
const tuning = { levelUps: true, expPerLevel: 50 }
const one = field({ name: 'One', tuning, rex: { currentHp: 1 } })
const two = (name = 'Two') => ({ ...one, name, units: [one.units[1]] })
const FILES = { 'road.json': { name: 'Road', chapters: ['one.json', 'two.json'] }, 'one.json': one, 'two.json': two() }

test('a served campaign goes on with the party, is kept over a reload, and follows its files', async () => {
  const cwd = folderWith(FILES)
  const server = startWarclock(['sandbox', 'road.json', '--port', '0'], { cwd })
  onTestFinished(() => void server.kill())
  const [url] = await once(createInterface(server.stdout), 'line')
  const sandbox = await visit(url)
  const chapter = () => sandbox.region('Chapter').locator(':checked').textContent()
  await sandbox.region('Speed').selectOption('Instant')
  await sandbox.press('Watch the AI play')
  await sandbox.press('Next chapter')
  await expect.poll(sandbox.text('.prompt')).toContain('The campaign is won')
  expect((await sandbox.logLines()).join('\n')).toContain('[LevelUp] U=Ada level=3')
  await sandbox.reload()
  expect(await chapter()).toBe('2. Two')
  await sandbox.region('Speed').selectOption('Instant')
  writeFileSync(join(cwd, 'two.json'), JSON.stringify({ ...two('Other'), tuning: { ...tuning, expPerLevel: 30 } }))
  await expect.poll(chapter).toBe('2. Other')
  await expect.poll(async () => (await sandbox.logLines()).join('\n')).toContain('[LevelUp] U=Ada level=4')
})

test('the AI brings a party to a later chapter of a dropped campaign', async () => {
  const sandbox = await visit()
  await sandbox.drop(
    Object.fromEntries(Object.entries(FILES).map(([name, content]) => [name, JSON.stringify(content)])),
  )
  await sandbox.region('Chapter').selectOption('2. Two')
  await sandbox.region('Speed').selectOption('Instant')
  await sandbox.press('Watch the AI play')
  await expect.poll(async () => (await sandbox.logLines()).join('\n')).toContain('[LevelUp] U=Ada level=3')
  await sandbox.reload()
  expect(await sandbox.region('Scene').locator(':checked').textContent()).toBe('Yours: Road')
  expect(await sandbox.region('Chapter').locator(':checked').textContent()).toBe('2. Two')
})

test('a seal offers each promotion, and the card shows the one taken', async () => {
  const sandbox = await begin(field({ tuning, ada: { class: 'knight', level: 15, exp: 7, inventory: ['laurelSeal'] } }))
  await sandbox.click([1, 1])
  await sandbox.press(/Laurel Seal: Paladin/)
  await sandbox.click([1, 1])
  await expect.poll(sandbox.text('.unit-card')).toMatch(/Paladin 15.*EXP 7\/50/)
})
