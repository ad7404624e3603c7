import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { folderWith, startWarclock } from '../cli/warclock.ts'
import { launchChromium } from './chromium.ts'
import { field, visit } from './sandbox-site.ts'

// Rex hits for 7, and Ada for 12: with 5 HP she wins only if the plugin makes her first blow kill.
const FILES = {
  'field.json': field({ ada: { currentHp: 5, effects: [{ type: 'burn', amount: 3 }] }, rex: { at: [2, 1] } }),
  'my plugin.mjs': `export default { name: 'mine',
    formulas: { damage: ({ striker }, base) => (striker.id === 'Ada' ? base + 5 : base) },
    effects: { burn: { afterStrike: (_, { amount }) => ({ type: 'damage', amount }) } } }`,
  'other.mjs': 'export default {}',
}

async function serve(args: string[], files: Record<string, unknown>): Promise<string> {
  const server = startWarclock(['sandbox', '--port', '0', ...args], { cwd: folderWith(files) })
  onTestFinished(() => void server.kill())
  return (await once(createInterface(server.stdout), 'line'))[0]
}

test('the page and its meter play with the plugins given, and the server serves no other file', async () => {
  const url = await serve(['field.json', '--plugin', 'my plugin.mjs'], FILES)
  for (const path of ['other.mjs', 'served/plugins/0/other.mjs', 'served/plugins/1/other.mjs'])
    expect((await fetch(url + path)).status).toBe(404)

  const sandbox = await visit(url)
  await sandbox.press('Start')
  await expect.poll(sandbox.text('[data-win-rate]')).toMatch(/^100/)
  await sandbox.region('Speed').selectOption('Instant')
  await sandbox.press('Watch the AI play')
  await expect.poll(() => sandbox.logLines()).toContain('[Effect] U=Rex effect=burn damage=3 hp=0')
})

test.each([
  ["export default { name: 'broken', formulas: { hit: () => NaN } }", /plugin "broken": formulas\.hit, for Ada/],
  ["import 'node:fs'; export default { name: 'x' }", /plugin "bad\.mjs": cannot be loaded in a browser/],
])('the page names a plugin at fault: %s', async (code, message) => {
  const url = await serve(['field.json', '--plugin', 'bad.mjs'], { 'field.json': field(), 'bad.mjs': code })
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.goto(url)
  const notices = page.locator('body:not(:has(*)), [role=alert], [role=alertdialog], dialog')
  await expect.poll(async () => (await notices.allInnerTexts()).join()).toMatch(message)
})
