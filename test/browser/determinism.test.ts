import { readdirSync } from 'node:fs'
import { build } from 'esbuild'
import fc from 'fast-check'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { loadScenario } from '../../src/node/read-scenario.ts'
import { scenario } from '../soak/scenarios.ts'
import * as inNode from '../support/transcript.ts'
import { launchChromium } from './chromium.ts'

declare const inPage: typeof inNode

let browser: Browser
let page: Page

beforeAll(async () => {
  const entryPoints = ['test/support/transcript.ts']
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: 'inPage' })
  browser = await launchChromium()
  page = await browser.newPage()
  await page.addScriptTag({ content: outputFiles[0].text })
})

afterAll(() => browser?.close())

async function expectSameInBoth(input: object) {
  const here = inNode.transcript(input)
  expect(await page.evaluate((given) => inPage.transcript(given), input)).toEqual(here)
  const reopened = await page.evaluate((files) => inPage.reopen(files), { save: here.save, record: here.record })
  expect(reopened).toEqual({ hash: here.hash, difference: null })
}

const SCENES = readdirSync('scenes').filter((name) => name.endsWith('.json'))

test.each(SCENES)('%s gives the same log, hash, odds, save and record in Node and in Chromium', async (name) => {
  const scene = await loadScenario(`scenes/${name}`)
  for (const melee of ['timeline', 'classic']) await expectSameInBoth({ ...scene, melee })
})

test('so do arbitrary scenarios', async () => {
  for (const input of fc.sample(scenario, { seed: 2, numRuns: 25 })) await expectSameInBoth(input)
})
