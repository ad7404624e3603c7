// npx tsx scripts/take-screenshots.ts: retakes docs/images/ from a fresh build of the sandbox.
import { spawnSync } from 'node:child_process'
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { loadBattle } from '../src/index.ts'
import { launchChromium } from '../test/browser/chromium.ts'
import { NEWCOMER, SandboxPage } from '../test/browser/sandbox-page.ts'
import { buildSandbox } from './build/sandbox.ts'
import { ROOT, scratchFolder } from './project.ts'

const IMAGES: string = join(ROOT, 'docs/images')

async function shoot(sandbox: SandboxPage, name: string): Promise<void> {
  await sandbox.page.locator('.meter[aria-busy=false]').waitFor()
  const path = join(IMAGES, name)
  await sandbox.page.screenshot({ path })
  if (spawnSync('pngquant', ['--force', '--nofs', '--output', path, path]).error)
    console.warn(`Install pngquant to shrink ${name}.`)
}

/** The skirmish in its third round, taken over by hand, with one rule changed and the forecast of an even fight open. */
async function skirmish(sandbox: SandboxPage): Promise<void> {
  const { page } = sandbox
  await sandbox.region('Speed').selectOption('Instant')
  // With this seed the armies meet on equal terms.
  await sandbox.fill(page.locator('.seed input'), '3')
  await sandbox.press('Start')
  await page.locator('.meter[aria-busy=false]').waitFor()
  while (!/Round 2 Enemy/.test(await sandbox.text('.clock')())) await sandbox.keys('.')
  await sandbox.press('Take command')
  await sandbox.atRest()
  while (!(await sandbox.text('.prompt')()).includes('Your turn')) {
    // Exchanges and reactions on the way are left to the AI.
    await sandbox.press('Pause')
    await sandbox.press('Watch')
    await sandbox.keys('.')
    await sandbox.press('Take command')
    await sandbox.atRest()
  }
  await sandbox.atRest()
  await sandbox.region('Speed').selectOption('1× speed')
  await sandbox.slide('tuning.critMultiplier', 0.45)
  const battle = loadBattle(await sandbox.download('Save'), { control: { player: 'manual' } })
  const units = battle.units().filter((unit) => unit.alive)
  const attacks = units.flatMap((unit) =>
    units.flatMap((target) => {
      const quote = battle.quote({ type: 'attack', unit: unit.id, target: target.id })
      return quote && !quote.exchange && unit.at && target.at
        ? [
            {
              from: unit.at,
              to: target.at,
              interest:
                Math.min(unit.hp, target.hp) +
                5 * battle.odds(unit.id, target.id).outcomes.length +
                2 * quote.path.length,
            },
          ]
        : []
    }),
  )
  const [best] = attacks.sort((a, b) => b.interest - a.interest)
  await sandbox.click(best.from)
  await sandbox.hover(best.to)
  await shoot(sandbox, 'sandbox.png')
}

async function exchange(sandbox: SandboxPage): Promise<void> {
  const { page } = sandbox
  await sandbox.region('Scene').selectOption('Outnumbered')
  await sandbox.press('Start battle')
  await sandbox.atRest()
  await sandbox.keys('n', '1')
  await page.locator('.roster h2.enemy + button').click()
  await sandbox.atRest()
  for (const card of ['Sidestep', 'Sidestep', 'Parry', 'Parry', 'Riposte', 'Card', 'Thrust']) await sandbox.press(card)
  await page.locator('.slot.valid').first().hover()
  await shoot(sandbox, 'timeline-editor.png')
}

const folder: string = scratchFolder('screenshots')
await buildSandbox(folder)
mkdirSync(IMAGES, { recursive: true })
const browser = await launchChromium()
try {
  const url = pathToFileURL(join(folder, 'sandbox/index.html')).href
  const sandbox = await SandboxPage.open(browser, url, { width: 1440, height: 810 }, false, NEWCOMER)
  sandbox.page.setDefaultTimeout(300_000)
  await skirmish(sandbox)
  await exchange(sandbox)
} finally {
  await browser.close()
  rmSync(folder, { recursive: true })
}
