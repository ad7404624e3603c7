import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import type { StudyOptions } from '../../src/balance/study/options.ts'
import { balanceHtml } from '../../src/node/balance.ts'
import { oneAttack, study } from '../balance/duels.ts'
import { launchChromium } from './chromium.ts'

const NAME = '</title><img src=x>"&amp;'
const [a, b] = oneAttack.units
const scenario = {
  ...oneAttack,
  name: NAME,
  seed: NAME,
  map: { grid: 'hex', rows: ['x.'], legend: { x: NAME, '.': 'plains' } },
  terrain: { [NAME]: { defenseBonus: 0 } },
  weapons: { [NAME]: oneAttack.weapons.mine, theirs: oneAttack.weapons.theirs },
  units: [{ ...a, id: NAME, weapon: NAME }, b],
}
const hit = { path: `weapons.${NAME}.hit`, from: 0, to: 100, step: 50 }

let browser: Browser
beforeAll(async () => {
  browser = await launchChromium()
})
afterAll(() => browser.close())

test.each<[StudyOptions, string, number]>([
  [{}, 'svg.map g', 2],
  [{ vary: [hit] }, 'svg.chart circle', 3],
  [{ vary: [{ path: 'name', values: [NAME, 'plain'] }] }, 'svg.chart rect.band', 2],
  [{ vary: [hit, { path: 'weapons.theirs.hit', values: [10, 90] }] }, '.heat td', 6],
  [{ compare: { [hit.path]: 90 } }, 'details', 2],
  [{ solve: hit, target: 0.75 }, 'svg.chart .answer', 1],
  [{ rank: true, under: [hit.path] }, 'td:text("27 → 33")', 1],
])('the page for %j draws %s, stands alone and shows names as text', async (options, selector, count) => {
  const report = await study(scenario, { ...options, battles: 60 })
  const page = await browser.newPage({ viewport: { width: 400, height: 800 } })
  const trouble: string[] = []
  page.on('request', (request) => trouble.push(request.url()))
  page.on('console', (message) => trouble.push(message.text()))
  const source = balanceHtml(report, scenario, { scenario: [NAME], study: ['--battles', '60'] })
  await page.setContent(source)
  expect(source).not.toMatch(/NaN|undefined|Infinity/)
  expect(await page.locator(selector).count()).toBe(count)
  expect(await page.locator('img, script').count()).toBe(0)
  expect(await page.locator('h1').textContent()).toBe(NAME)
  expect(await page.getByRole('cell', { name: NAME, exact: true }).count()).toBeGreaterThan(0)
  expect(await page.locator('.uses').first().textContent()).toContain(NAME)
  expect(await page.locator('pre').last().textContent()).toBe(`warclock balance '${NAME}' --battles 60`)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(400)
  expect(trouble).toEqual([])
  await page.close()
})
