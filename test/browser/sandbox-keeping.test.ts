// What the page does with storage, other tabs, the server and a finger. The rules themselves are tested without a browser.
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { folderWith, startWarclock, warclock } from '../cli/warclock.ts'
import type { SandboxPage } from './sandbox-page.ts'
import { begin, field, linkTo, visit } from './sandbox-site.ts'

const ADJACENT = { at: [2, 1] }
const CRIT = 'tuning.critMultiplier'

const shown = (sandbox: SandboxPage, path: string) => () => sandbox.knob(path).locator('input').inputValue()
const chosenScene = (sandbox: SandboxPage) => () => sandbox.region('Scene').locator(':checked').textContent()

async function type(sandbox: SandboxPage, path: string, text: string) {
  await sandbox.region('Search the values').fill(path)
  await sandbox.fill(sandbox.knob(path).locator('input'), text)
}

async function attack(sandbox: SandboxPage) {
  await sandbox.click([1, 1])
  await sandbox.click([2, 1])
  await sandbox.atRest()
}

async function serve(cwd: string, port = '0') {
  const server = startWarclock(['sandbox', 'my.json', '--port', port], { cwd })
  onTestFinished(() => void server.kill())
  const [url] = await once(createInterface(server.stdout), 'line')
  return { server, url, save: (content: unknown) => writeFileSync(join(cwd, 'my.json'), JSON.stringify(content)) }
}

test('R, a typed value and an order are undone and redone, across a reload', async () => {
  const sandbox = await begin(field({ rex: ADJACENT }))
  await attack(sandbox)
  await type(sandbox, 'weapons.blade.hit', '1,000')
  expect(await shown(sandbox, 'weapons.blade.hit')()).toBe('1000')
  await sandbox.keys('r')
  expect([await sandbox.hp('Rex'), await sandbox.text('.notice')()]).toEqual([20, expect.stringContaining('Undo')])
  await sandbox.reload()
  await sandbox.keys('u')
  expect([await sandbox.hp('Rex'), await sandbox.text('.tuning footer')()]).toEqual([
    8,
    expect.stringContaining('1 change'),
  ])
  await sandbox.keys('Control+z', 'u')
  expect([await sandbox.hp('Rex'), await sandbox.text('.tuning footer')()]).toEqual([20, ''])
  await sandbox.press('Redo')
  expect(await sandbox.hp('Rex')).toBe(8)
})

test('a link is the first thing shown, and a reload stays on it even if the browser drops its local storage', async () => {
  const sandbox = await visit()
  const { page } = sandbox
  await page.goto('about:blank')
  await page.addInitScript(`window.titles = new Set()
    new MutationObserver(() => titles.add(document.querySelector('.clock h1')?.textContent))
      .observe(document, { childList: true, characterData: true, subtree: true })`)
  const titles = () => page.evaluate('[...titles].filter(Boolean)')
  await page.goto(linkTo(field()))
  await type(sandbox, CRIT, '7')
  expect(await titles()).toEqual(['Field'])
  await page.addInitScript('localStorage.clear()')
  await sandbox.reload()
  expect([await titles(), await shown(sandbox, CRIT)()]).toEqual([['Field'], '7'])
})

test('Start is what balance gives for the export, and "was" what it gives without the changes', async () => {
  const rex = { ...ADJACENT, currentHp: 1, stats: { skill: 50, speed: 0, luck: 0, strength: 9 } }
  const sandbox = await begin(field({ hit: 50, ada: { currentHp: 1 }, rex }))
  await sandbox.press('New seed')
  await type(sandbox, 'weapons.blade.hit', '80')
  await sandbox.press('Start')
  await sandbox.page.locator('.meter[aria-busy=false]').waitFor()
  const cwd = folderWith({ 'my.json': await sandbox.download('Scenario') })
  const rate = async (...options: string[]) => {
    const { stdout } = await warclock(['balance', 'my.json', '--battles', '1000', '--json', ...options], { cwd })
    return Number(/"victories": (\d+)/.exec(stdout)![1]) / 10
  }
  const [now, was] = [await rate(), await rate('--set', 'weapons.blade.hit=50')]
  expect(await sandbox.text('.rate')()).toBe(`${now}% was ${was}% 1,000 battles`)
})

test('a deleted scenario can be restored, and is forgotten only after a question', async () => {
  const sandbox = await visit(linkTo(field()))
  const choose = async (entry: string | RegExp) => {
    await sandbox.press('New')
    await sandbox.press(entry)
  }
  const forget = async (answer: string) => {
    await choose('Forget Field')
    await sandbox.press(answer, sandbox.page.getByRole('alertdialog'))
  }
  await choose(/^Delete/)
  await forget('Cancel')
  await sandbox.reload()
  expect(await sandbox.region('Scene').textContent()).not.toContain('Field')
  await choose('Restore Field')
  expect(await chosenScene(sandbox)()).toBe('Yours: Field')
  await choose(/^Delete/)
  await forget('Forget it')
  await sandbox.reload()
  expect(await sandbox.page.locator('.top').textContent()).not.toContain('Field')
})

test('what release 0.1.0 stored opens where it was left', async () => {
  const stored = readFileSync(new URL('../scenes/sandbox/fixtures/storage-0.1.0.json', import.meta.url), 'utf8')
  const { url } = await serve(folderWith({ 'my.json': field({ name: 'Served' }) }))
  const sandbox = await visit(url)
  await sandbox.page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
  )
  await sandbox.page.goto(`${url}blank`)
  await sandbox.page.evaluate(`for (const [name, entries] of Object.entries(${stored})) {
    window[name].clear()
    Object.assign(window[name], entries)
  }`)
  await sandbox.page.goto(url)
  await expect.poll(sandbox.text('.tuning footer')).toContain('1 change')
  await sandbox.region('Scene').selectOption('Yours: Zoë’s Field')
  await expect.poll(() => sandbox.hp('Rex')).toBe(7)
  expect(await sandbox.text('.log')()).toContain('Ada attacks Rex for 13 damage')
})

test('a served file: broken at the start, warned of, left for another scene, and without its server', async () => {
  const cwd = folderWith({
    'my.json': '{ "map": ',
    'roster.csv': 'id,team,x,y,mood\nZoë,player,0,0,glad\nRex,enemy,3,0,\n',
  })
  const { server, url, save } = await serve(cwd)
  const sandbox = await visit(url)
  await sandbox.page.reload()
  await expect.poll(sandbox.text('.report')).toContain('my.json:1')
  save(field({ units: 'roster.csv' }))
  await expect.poll(sandbox.text('.roster .name')).toBe('Zoë Rex')
  expect(await sandbox.text('.report')()).toMatch(/with warnings.*mood/)

  save(field({ weather: 'hail' }))
  await expect.poll(chosenScene(sandbox)).toBe('Your file (broken)')
  await sandbox.page.reload()
  await expect.poll(sandbox.text('.report')).toContain('hail')
  expect(await sandbox.text('.roster .name')()).toBe('Zoë Rex')

  await sandbox.region('Scene').selectOption('Duel')
  save(field())
  await expect.poll(() => sandbox.region('Scene').textContent()).toContain('Your file (live)')
  await sandbox.page.reload()
  expect(await chosenScene(sandbox)()).toBe('Duel')
  await sandbox.region('Scene').selectOption('Your file (live)')
  await expect.poll(sandbox.text('.roster .name')).toBe('Ada Rex')

  server.kill()
  await expect.poll(chosenScene(sandbox)).toBe('Your file (offline)')
  expect(await sandbox.text('.report')()).toContain('The server has stopped')
  save(field({ rex: { id: 'Max' } }))
  await serve(cwd, new URL(url).port)
  await expect.poll(sandbox.text('.roster .name')).toBe('Ada Max')
  expect(await sandbox.page.locator('.report').count()).toBe(0)
  // The second server is stopped before the page is, unless the page goes now.
  await sandbox.page.close()
  // The browser logs each connection that fails.
  expect(sandbox.errors.splice(0).filter((error) => !error.includes('net::'))).toEqual([])
})

test('seven tabs share their work, and follow a served file also when the first has closed', async () => {
  const { url, save } = await serve(folderWith({ 'my.json': field() }))
  const first = await visit(url)
  await first.press('Play', first.region('Who plays'))
  await first.press('Restart')
  const tabs = []
  while (tabs.length < 6) tabs.push(await first.openTab(url))
  const last = tabs[5]
  await type(first, CRIT, '7')
  await expect.poll(shown(last, CRIT)).toBe('7')
  await type(last, 'weapons.blade.might', '9')
  await expect.poll(first.text('.tuning footer')).toContain('2 changes')
  await first.page.close()
  save(field({ rex: { id: 'Max' } }))
  for (const tab of tabs) await expect.poll(tab.text('.roster .name')).toBe('Ada Max')
  expect(await last.region('Scene').textContent()).not.toContain('Yours')
})

test('a finger that scrolls over a slider leaves it alone, and one that goes along it moves it', async () => {
  const sandbox = await visit(linkTo(field()))
  const browser = await sandbox.context.newCDPSession(sandbox.page)
  await browser.send('Emulation.setTouchEmulationEnabled', { enabled: true })
  const stroke = async (dx: number, dy: number) => {
    const { x, y } = await sandbox.pointIn(sandbox.knob(CRIT).locator('.tp-sldv_t'), 0.8)
    for (let step = 0; step <= 6; step++) {
      const touchPoints = [{ x: x + (dx * step) / 6, y: y + (dy * step) / 6 }]
      await browser.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints })
    }
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await sandbox.drawn()
  }
  await stroke(-200, 0)
  const lowest = await shown(sandbox, CRIT)()
  expect(Number(lowest)).toBeLessThan(3)
  await stroke(3, -120)
  await expect
    .poll(() => sandbox.page.locator('.tuning .scroller').evaluate((pane) => pane.scrollTop))
    .toBeGreaterThan(0)
  expect(await shown(sandbox, CRIT)()).toBe(lowest)
  await sandbox.press('Undo')
  expect(await shown(sandbox, CRIT)()).toBe('3')
})
