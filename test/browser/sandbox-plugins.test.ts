import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { folderWith, startWarclock } from '../cli/warclock.ts'
import { field, visit } from './sandbox-site.ts'

// Rex hits for 7, and Ada for 12: with 5 HP she wins only if the plugin makes her first blow kill.
const FILES = {
  'field.json': field({ ada: { currentHp: 5, effects: [{ type: 'burn', amount: 3 }] }, rex: { at: [2, 1] } }),
  'my plugin.mjs': `export default { name: 'mine',
    formulas: { damage: ({ striker }, base) => (striker.id === 'Ada' ? base + 5 : base) },
    effects: { burn: { afterStrike: (_, { amount }) => ({ type: 'damage', amount }) } } }`,
  'other.mjs': 'export default {}',
}

test('the page and its meter play with the plugins given, and the server serves no other file', async () => {
  const server = startWarclock(['sandbox', 'field.json', '--port', '0', '--plugin', 'my plugin.mjs'], {
    cwd: folderWith(FILES),
  })
  onTestFinished(() => void server.kill())
  const [url] = await once(createInterface(server.stdout), 'line')
  for (const path of ['other.mjs', 'served/plugins/0/other.mjs', 'served/plugins/1/other.mjs'])
    expect((await fetch(url + path)).status).toBe(404)

  const sandbox = await visit(url)
  await expect.poll(sandbox.text('[data-win-rate]')).toMatch(/^100/)
  await sandbox.region('Speed').selectOption('Instant')
  await expect.poll(() => sandbox.logLines()).toContain('[Effect] U=Rex effect=burn damage=3 hp=0')
})
