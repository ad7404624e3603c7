// The script time that the built sandbox's thread spends on each kind of edit to a map of 100 by 100, saving included.
// Run `npm run build` first.
import { pathToFileURL } from 'node:url'
import { packLink } from '../scenes/sandbox/files/share-link.ts'
import { parseScenario } from '../src/index.ts'
import { launchChromium } from '../test/browser/chromium.ts'
import { SandboxPage } from '../test/browser/sandbox-page.ts'

const SIDE = 100
const TIMES = 12

const base = parseScenario({
  extends: 'emblem',
  map: {
    grid: 'square',
    rows: Array.from({ length: SIDE }, (_, y) =>
      Array.from({ length: SIDE }, (_, x) => ((x * x + 7 * y * y + x * y) % 11 === 0 ? 'F' : '.')).join(''),
    ),
  },
  units: Array.from({ length: 100 }, (_, id) => ({ id, team: id % 2 ? 'enemy' : 'player', at: [id, id % 2 ? 90 : 9] })),
})
const link = packLink({
  base,
  changes: { 'tuning.critMultiplier': 2 },
  seed: '1',
  control: { player: 'ai', enemy: 'ai' },
})

const browser = await launchChromium()
try {
  const sandbox = await SandboxPage.open(browser, `${pathToFileURL('dist/sandbox/index.html')}#battle=${link}`)
  const { page } = sandbox
  const session = await sandbox.context.newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const scriptTime = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics')
    return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN)
  }
  const time = async (name: string, act: (turn: number) => Promise<unknown>): Promise<void> => {
    const times: number[] = []
    for (let turn = 0; turn < TIMES; turn++) {
      const before = await scriptTime()
      await act(turn)
      times.push((await scriptTime()) - before)
    }
    times.sort((a, b) => a - b)
    console.log(`${name.padEnd(24)} median ${times[TIMES / 2].toFixed(0)} ms, most ${times[TIMES - 1].toFixed(0)} ms`)
  }
  await sandbox.openPanel('Make')
  for (const [view, row] of [
    ['whole map', 44],
    ['close', 52],
  ] as const) {
    if (view === 'close') await sandbox.keys('+', '+', '+', '+', '+')
    await sandbox.press('Map')
    await sandbox.press('Brush')
    await sandbox.press('Sand')
    await sandbox.hover([43, row])
    await page.mouse.down()
    await time(`${view}: stroke`, (turn) => sandbox.hover([44 + turn, row]))
    await page.mouse.up()
    await time(`${view}: dab`, (turn) => sandbox.click([44 + turn, row + 1]))
    await time(`${view}: undo, redo`, (turn) => sandbox.keys(turn % 2 ? 'Shift+U' : 'u'))
    await sandbox.press('Fill')
    await time(`${view}: fill, undo`, (turn) => (turn % 2 ? sandbox.keys('u') : sandbox.click([50, row + 3])))
    await sandbox.press('Units')
    await time(`${view}: new unit`, (turn) => sandbox.click([44 + turn, row + 2]))
  }
} finally {
  await browser.close()
}
