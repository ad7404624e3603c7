// How long the sandbox's own thread is kept busy at a time, with ten thousand units. Run `npm run build` first.
// The times are the thread's CPU time in Chromium's trace, so a busy machine or drawing in software counts for little.
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { z } from 'zod'
import { launchChromium } from '../test/browser/chromium.ts'
import { NEWCOMER, SandboxPage } from '../test/browser/sandbox-page.ts'

const LIMIT = 50
const ROUNDS: number = Number(process.argv[2] ?? 4)

const traceSchema = z.object({
  traceEvents: z.array(
    z.object({
      name: z.string(),
      pid: z.number(),
      tid: z.number(),
      tdur: z.number().optional(),
      args: z.object({ name: z.unknown().optional() }).optional(),
    }),
  ),
})

/** In milliseconds, the longest first. */
function tasksIn(trace: Buffer): number[] {
  const { traceEvents: events } = traceSchema.parse(JSON.parse(trace.toString()))
  const threads = new Set(
    events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ pid, tid }) => `${pid} ${tid}`),
  )
  return events
    .filter(({ name, pid, tid }) => name === 'RunTask' && threads.has(`${pid} ${tid}`))
    .map(({ tdur = 0 }) => tdur / 1000)
    .sort((a, b) => b - a)
}

const browser = await launchChromium()
try {
  const url = pathToFileURL(resolve('dist/sandbox/index.html')).href
  const sandbox = await SandboxPage.open(browser, url, undefined, false, NEWCOMER)
  const { page } = sandbox
  page.setDefaultTimeout(600_000)
  const measure = async (what: string, work: () => Promise<unknown>): Promise<void> => {
    await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] })
    await work()
    await sandbox.drawn()
    const tasks = tasksIn(await browser.stopTracing())
    const [longest, total] = [tasks[0], tasks.reduce((sum, task) => sum + task, 0)].map(Math.round)
    console.log(`| ${what} | ${longest} ms | ${tasks.filter((task) => task > LIMIT).length} | ${total} ms |`)
  }
  // Playwright's own selectors would work on the page's thread.
  const untilRound = (round: number): Promise<unknown> =>
    page.waitForFunction(`document.querySelector('[data-round]').textContent.slice(6) >= ${round}`, null, {
      polling: 200,
    })
  const frames = (count: number): Promise<unknown> =>
    page.evaluate(`(async () => { for (let at = 0; at < ${count}; at++) await new Promise(requestAnimationFrame) })()`)

  console.log(`| the crowd | longest task | tasks over ${LIMIT} ms | in all |\n|---|--:|--:|--:|`)
  await measure('opening', () =>
    page
      .selectOption('[aria-label=Scene]', 'Crowd')
      .then(() => page.waitForSelector('.more'))
      .then(() => sandbox.atRest()),
  )
  await page.evaluate('document.activeElement.blur()')
  await measure(`${ROUNDS} rounds, all in view`, () => sandbox.keys(' ').then(() => untilRound(ROUNDS + 1)))
  await measure('as many more, at Instant', () =>
    page.selectOption('[aria-label=Speed]', 'Instant').then(() => untilRound(2 * ROUNDS + 1)),
  )
  await page.selectOption('[aria-label=Speed]', '1')
  await measure('zooming in', async () => {
    await sandbox.hover([80, 60])
    for (let notch = 0; notch < 6; notch++) await page.mouse.wheel(0, -250).then(() => sandbox.drawn())
  })
  await measure('60 frames, zoomed in', () => frames(60))
  await measure('pausing and pointing', async () => {
    await page.click('.transport .toggle')
    for (const x of [79, 80, 81]) await sandbox.hover([x, 60])
  })
  await measure('changing a constant', () => sandbox.slide('tuning.critMultiplier', 0.5))
  await measure('restarting', () => page.click('[aria-label=Restart]').then(() => sandbox.atRest()))
  await page.click('[data-panel=make]')
  await page.waitForSelector('.editing')
  // An edit is stored a moment after it is drawn.
  const edit = (act: () => Promise<unknown>) => (): Promise<unknown> =>
    act()
      .then(() => sandbox.atRest())
      .then(() => page.waitForTimeout(1000))
  await measure(
    'painting a cell',
    edit(() => sandbox.click([79, 60])),
  )
  await page.click('.editing .segments button:nth-child(2)')
  await measure(
    'adding a unit',
    edit(() => sandbox.click([80, 61])),
  )
  await measure(
    'undoing that',
    edit(() => sandbox.keys('u')),
  )
} finally {
  await browser.close()
}
