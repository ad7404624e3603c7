import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { createBattle, loadBattle, parseScenario } from '../../src/index.ts'
import { folderWith, startWarclock, warclock } from '../cli/warclock.ts'
import { LINK_V1 } from './sandbox-link-v1.ts'
import type { SandboxPage } from './sandbox-page.ts'
import { begin, field, linkTo, siteUrl, visit } from './sandbox-site.ts'

const ADJACENT = { at: [2, 1] }

async function setValue(sandbox: SandboxPage, search: string, path: string, value: string) {
  await sandbox.region('Search the values').fill(search)
  await sandbox.fill(sandbox.knob(path).locator('input'), value)
}

async function winRate(sandbox: SandboxPage) {
  await sandbox.drawn()
  await sandbox.page.locator('.meter[aria-busy=false]').waitFor()
  return Number.parseFloat(await sandbox.text('[data-win-rate]')())
}

test('an open forecast follows a slider, and the strike is then as forecast', async () => {
  const sandbox = await begin(field({ hit: 70, rex: { ...ADJACENT, currentHp: 12 } }))
  await sandbox.click([1, 1])
  await sandbox.hover([2, 1])
  expect(await sandbox.text('.forecast summary')()).toBe('12 Damage 7 70% Hit 70% 0% Crit 0%')
  // Ada is hurt only if she misses and Rex hits: 0.3 x 0.7.
  expect(await sandbox.text('.outcomes')()).toBe('21% 33 79% 40 Survives 70% 0 30% 12 Falls 70%')
  await sandbox.page.locator('.forecast summary').first().click()

  await sandbox.press('Weapon')
  await sandbox.slide('weapons.blade.might', 0)
  expect(await sandbox.text('.forecast details[open] table:first-child')()).toMatch(
    /^Strength 10 .*Defense −3 Damage 7$/,
  )
  expect(await sandbox.knob('weapons.blade.might').getAttribute('class')).toContain('changed')
  await sandbox.fill(sandbox.knob('weapons.blade.hit').locator('input'), 'lots')
  expect(await sandbox.text('.notice')()).toMatch(/number/)
  // Past the slider's end.
  await sandbox.fill(sandbox.knob('weapons.blade.hit').locator('input'), '400')
  expect(await sandbox.text('[data-figure=attackerHit]')()).toBe('100%')
  await sandbox.click([2, 1])
  await sandbox.atRest()
  expect(await sandbox.hp('Rex')).toBe(5)

  await sandbox.press('Reset Might')
  expect(await sandbox.knob('weapons.blade.might').locator('input').inputValue()).toBe('5')
  expect(await sandbox.text('.tuning footer')()).toContain('1 change')
})

test('the scrubber goes back and forward, and a second try keeps the changed rules', async () => {
  const sandbox = await begin(field({ rex: ADJACENT }))
  const scrubber = sandbox.region('Rewind')
  await sandbox.click([1, 1])
  await sandbox.click([2, 1])
  await sandbox.atRest()
  await setValue(sandbox, 'blade might', 'weapons.blade.might', '8')
  await sandbox.click([2, 1])
  await sandbox.atRest()
  const log = await sandbox.logLines()
  expect(await sandbox.text('.prompt')()).toContain('Victory')

  // The entries are the phase, the two attacks and the present.
  await sandbox.drag(await sandbox.pointIn(scrubber, 0.99), await sandbox.pointIn(scrubber, 0.34))
  expect(await sandbox.text('.scrubber')()).toBe('Round 1, just before: Ada attacks Rex')
  expect(await sandbox.hp('Rex')).toBe(20)
  expect(await sandbox.text('.log')()).not.toContain('[Combat]')
  await sandbox.keys(']', ']')
  expect(await sandbox.logLines()).toEqual(log)

  await sandbox.keys('[', '[')
  await sandbox.click([1, 1])
  await sandbox.click([2, 1])
  await sandbox.atRest()
  expect(await sandbox.hp('Rex')).toBe(20 - 15)
})

test('the win rate follows the sliders, from the start or from now, and its seeds replay', async () => {
  // Ada's one attack wins if it hits; if not, Rex's certain counter ends her.
  const rex = { ...ADJACENT, currentHp: 1, stats: { skill: 50, speed: 0, luck: 0, strength: 9 } }
  const scenario = field({ hit: 50, ada: { currentHp: 1 }, rex })
  const sandbox = await begin(scenario)
  await sandbox.press('Start')
  // Five standard errors of 1,000 battles.
  expect(Math.abs((await winRate(sandbox)) - 50)).toBeLessThan(8)
  await setValue(sandbox, 'blade hit', 'weapons.blade.hit', '100')
  expect(await winRate(sandbox)).toBe(100)
  expect(await sandbox.text('.rate')()).toMatch(/was \d.*1,000 battles/)

  await sandbox.press('Reset all')
  await winRate(sandbox)
  await sandbox.press('a loss')
  await expect.poll(sandbox.text('.prompt')).toContain('Defeat')
  const seed = await sandbox.page.locator('.seed input').inputValue()
  const again = createBattle(scenario, { seed })
  again.run()
  expect(again.result?.outcome).toBe('defeat')
  await sandbox.press('Now')
  expect(await winRate(sandbox)).toBe(0)

  // For someone who has chosen nothing, it is on.
  await sandbox.page.evaluate("localStorage['warclock.meter'] = ''")
  await sandbox.reload()
  expect(Math.abs((await winRate(sandbox)) - 50)).toBeLessThan(8)
})

test('a typed seed gives the log that the command line prints', async () => {
  const scenario = field({ hit: 60, rex: { ai: 'aggressive' } })
  const sandbox = await visit(linkTo(scenario, {}))
  await sandbox.region('Speed').selectOption('Instant')
  await sandbox.fill(sandbox.page.locator('.seed input'), '1-17')
  await sandbox.press('Watch the AI play')
  await sandbox.atRest()
  const cwd = folderWith({ 'field.json': scenario })
  expect(String(await sandbox.download('Log'))).toBe(
    (await warclock(['run', 'field.json', '--seed', '1-17'], { cwd })).stdout,
  )
})

test('edits and changes survive a reload, a share link and an export that the command line runs', async () => {
  const sandbox = await visit(linkTo(field()))
  const { page } = sandbox
  await setValue(sandbox, 'crit multiplier', 'tuning.critMultiplier', '4.5')
  await sandbox.fill(page.locator('.seed input'), 'dusk')
  await sandbox.openPanel('Make')
  await sandbox.press('Water')
  await sandbox.drag(await sandbox.pointOf([0, 3]), await sandbox.pointOf([3, 3]), 1)
  await sandbox.click([1, 1])
  expect(await sandbox.text('.notice')()).toMatch(/water/)
  await sandbox.press('Patch')
  await sandbox.click([2, 0])
  await sandbox.press('Units')
  await sandbox.press('Enemy')
  await sandbox.press('Archer')
  await sandbox.click([6, 0])
  await sandbox.click([6, 2])
  await sandbox.press('Remove')
  await sandbox.click([6, 0])
  await sandbox.click([2, 0])
  await sandbox.press('Undo edit')
  await sandbox.press('Select')
  await sandbox.drag(await sandbox.pointOf([4, 1]), await sandbox.pointOf([5, 0]))

  await page.reload()
  await sandbox.press('Share')
  const friend = await visit(await sandbox.region('Share link').inputValue())
  const exported = await friend.download('Scenario')
  const { map, units, tuning, seed } = parseScenario(JSON.parse(String(exported)))
  expect([...map.rows![3]].map((cell) => map.legend[cell])).toEqual([
    ...Array(4).fill('water'),
    ...Array(3).fill('plains'),
  ])
  expect(map.patches).toEqual([{ at: [2, 0], mult: 0.5, turns: 2 }])
  expect(units.map((unit) => `${unit.team} ${unit.class} ${unit.at}`)).toEqual([
    'player warrior 1,1',
    'enemy warrior 5,0',
    'enemy archer 6,2',
  ])
  expect([tuning.critMultiplier, seed]).toEqual([4.5, 'dusk'])
  expect(await friend.text('.tuning footer')()).toContain('1 change')
  const run = await warclock(['run', 'edited.json'], { cwd: folderWith({ 'edited.json': exported }) })
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('[Result]') })
})

test('a stored link of version 1 opens when it is pasted, whatever its address', async () => {
  const sandbox = await visit(linkTo(field()))
  await sandbox.page.evaluate((text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text', text)
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }, `Try this: file:///elsewhere/index.html#battle=${LINK_V1}`)
  await expect.poll(sandbox.text('.clock h1')).toBe('Zoë’s Ford')
  expect(await sandbox.page.locator('.seed input').inputValue()).toBe('dusk')
  expect(await sandbox.text('.tuning footer')()).toContain('2 changes')
  expect(await sandbox.hp('Rex')).toBe(31)
})

test('a save is downloaded and opened; a bad file or link leaves the battle as it was', async () => {
  const sandbox = await begin(field({ rex: ADJACENT }))
  await sandbox.click([1, 1])
  await sandbox.click([2, 1])
  await sandbox.atRest()
  const save = await sandbox.download('Save')
  expect(loadBattle(save).unit('Rex').hp).toBe(8)

  await sandbox.drop({ 'bad.json': JSON.stringify(field({ ada: { weapon: 'blad' }, rex: { at: [9, 9] } })) })
  await expect.poll(sandbox.text('.report')).toMatch(/units\.Ada\.weapon.*blade.*units\.Rex\.at.*off the map/)
  await sandbox.drop({ 'cut.save': save.subarray(0, 100) })
  await expect.poll(sandbox.text('.report')).toContain('cut.save could not be opened')
  await sandbox.page.goto(linkTo(field()).slice(0, -40))
  await expect.poll(sandbox.text('.report')).toContain('damaged or cut short')
  await sandbox.page.goto(`${siteUrl()}#scene=nowhere`)
  await expect.poll(sandbox.text('.report')).toContain('no scene "nowhere"')
  expect(await sandbox.hp('Rex')).toBe(8)

  await sandbox.press('Restart')
  expect(await sandbox.hp('Rex')).toBe(20)
  const [chooser] = await Promise.all([sandbox.page.waitForEvent('filechooser'), sandbox.press('Open')])
  await chooser.setFiles({ name: 'field.save', mimeType: 'application/octet-stream', buffer: save })
  await expect.poll(() => sandbox.hp('Rex')).toBe(8)
})

test('a scenario is dropped with its Tiled map, tileset and roster, and its names stay text', async () => {
  const name = '<img src=x onerror=console.error(1)>'
  const sandbox = await visit(linkTo(field()))
  await sandbox.drop({
    'ford.yaml': `name: "${name}"\nmap: { tiled: maps/ford.tmx }\nunits: roster.csv\n`,
    'ford.tmx': `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="../land.tsx"/><layer width="3" height="1"><data encoding="csv">1,2,1</data></layer></map>`,
    'land.tsx': '<tileset name="land" tilecount="2"><tile id="0" type="plains"/><tile id="1" type="forest"/></tileset>',
    'roster.csv': 'id;team;x;y;mood\n<b>Zoë</b>;Player;0;0;glad\nRex;Enemy;2;0;sour\n',
  })
  await expect.poll(sandbox.text('.clock h1')).toBe(name)
  expect(await sandbox.text('.roster .name')()).toBe('<b>Zoë</b> Rex')
  expect(await sandbox.text('.report')()).toMatch(/with warnings.*mood/)
  await sandbox.press('Close the problems')
  await sandbox.hover([1, 0])
  expect(await sandbox.text('.tip')()).toContain('Forest')
})

test('a served file is reloaded when it changes, with the changes made in the page', async () => {
  const cwd = folderWith({ 'my.json': field() })
  const server = startWarclock(['sandbox', 'my.json', '--port', '0'], { cwd })
  onTestFinished(() => void server.kill())
  const [url] = await once(createInterface(server.stdout), 'line')
  const sandbox = await visit(url)
  await setValue(sandbox, 'crit multiplier', 'tuning.critMultiplier', '7')

  writeFileSync(join(cwd, 'my.json'), '{ "map": ')
  await expect.poll(sandbox.text('.report')).toContain('my.json:1')
  expect(await sandbox.text('.roster .name')()).toBe('Ada Rex')
  writeFileSync(join(cwd, 'my.json'), JSON.stringify(field({ rex: { id: 'Max' } })))
  await expect.poll(sandbox.text('.roster .name')).toBe('Ada Max')
  expect(await sandbox.page.locator('.report').count()).toBe(0)
  expect(await sandbox.knob('tuning.critMultiplier').locator('input').inputValue()).toBe('7')
})
