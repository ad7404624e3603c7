import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { createBattle, loadBattle } from '../../src/index.ts'
import { loadScenario } from '../../src/node/read-scenario.ts'
import { finish, transcript } from '../support/transcript.ts'
import { launchFirefox } from './firefox.ts'
import { hostSite } from './sandbox-site.ts'

test('Firefox plays a battle to the hash that Node gets, runs the workers and opens every panel', async () => {
  const [{ url }, browser] = await Promise.all([hostSite(), launchFirefox()])
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const errors: unknown[] = []
  page.setDefaultTimeout(120_000)
  page.on('pageerror', (error) => errors.push(error))
  const press = (text: string) => page.locator(`button::-p-text(${text})`).click()

  await page.goto(`${url}#scene=duel&seed=7`)
  await page.waitForSelector('[data-win-rate]')
  await page.locator('.meter button::-p-text(Off)').click()
  await page.select('[aria-label=Speed]', 'Infinity')
  await press('Watch the AI play')
  await page.waitForSelector('.prompt.result')
  await page.evaluate('HTMLAnchorElement.prototype.click = function () { window.exported = fetch(this.href) }')
  await press('Export')
  await page.locator('#export b::-p-text(Save)').click()
  const save = await page.evaluate(
    'exported.then((file) => file.arrayBuffer()).then((bytes) => new Uint8Array(bytes).join())',
  )
  const duel = { ...(await loadScenario('scenes/duel.json')), seed: '7' }
  expect(loadBattle(Uint8Array.from(String(save).split(','), Number)).hash()).toBe(finish(createBattle(duel)).hash)

  for (const tab of await page.$$('[data-panel]')) {
    await tab.click()
    await page.waitForFunction((clicked) => clicked.getAttribute('aria-selected') === 'true', {}, tab)
    await page.waitForSelector('[data-loading]', { hidden: true })
    expect(await page.evaluate('document.querySelector(".workshop").innerText')).not.toContain('could not be opened')
  }

  const entryPoints = ['test/support/transcript.ts']
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: 'inPage' })
  await page.addScriptTag({ content: outputFiles[0].text })
  const skirmish = await loadScenario('scenes/skirmish.json')
  const there = await page.evaluate(`JSON.stringify(inPage.transcript(${JSON.stringify(skirmish)}))`)
  expect(JSON.parse(String(there))).toEqual(transcript(skirmish))
  expect(errors).toEqual([])
})
