// Matchups, balance studies and advice, as a designer uses them.
import { readFile } from 'node:fs/promises'
import { split } from 'shlex'
import { expect, test } from 'vitest'
import { folderWith, warclock } from '../cli/warclock.ts'
import { coinToss, fighter, yard } from '../scenes/sandbox/skirmishers.ts'
import type { SandboxPage } from './sandbox-page.ts'
import { begin, field } from './sandbox-site.ts'

async function run(sandbox: SandboxPage) {
  await sandbox.press('Run')
  await sandbox.page.locator('.balance[aria-busy=false] .study').waitFor()
}

async function saved(sandbox: SandboxPage, button: string) {
  const findings = sandbox.region('Findings')
  const [download] = await Promise.all([sandbox.page.waitForEvent('download'), sandbox.press(button, findings)])
  return readFile(await download.path())
}

/** The page's command, run on the page's file, writes the very spreadsheet that the page gives. */
async function expectSameOnCommandLine(sandbox: SandboxPage) {
  const [, ...words] = split(await sandbox.page.locator('[data-command]').innerText())
  const cwd = folderWith({ [words[1]]: await saved(sandbox, words[1]) })
  await warclock([...words, '--workers', '1', '--csv', 'out.csv'], { cwd })
  expect(String(await saved(sandbox, 'Spreadsheet'))).toBe(await readFile(`${cwd}/out.csv`, 'utf8'))
}

test('the matchups follow a changed weapon, and Undo', async () => {
  const sandbox = await begin(field({ hit: 50 }))
  await sandbox.region('Search the values').fill('blade might')
  await sandbox.fill(sandbox.knob('weapons.blade.might').locator('input'), '13')
  await sandbox.openPanel('Matchups')
  // Rex has 20 HP: one hit of 20, or two of 12.
  await expect.poll(sandbox.text('[data-matchup="Ada Rex"]')).toBe('2 20 · 50%')
  await sandbox.press('Undo')
  await expect.poll(sandbox.text('[data-matchup="Ada Rex"]')).toBe('4 12 · 50%')
  await sandbox.press('Enemy attacks')
  await sandbox.page.locator('[data-matchup="Rex Ada"]').click()
  await expect
    .poll(sandbox.text('[data-story]'))
    .toContain('takes 3.5 of 40 HP on average, and kills 0% of the time. Rounds to kill: 12.')
})

test('a formula that loses a term is compared with the start, as on the command line, and reset', async () => {
  const sandbox = await begin(field())
  await sandbox.openPanel('Rules')
  await sandbox.press('Add term')
  await sandbox.page.locator('.cm-focused').waitFor()
  await sandbox.page.keyboard.type('(2)')
  await expect.poll(sandbox.text('.trial [data-figure=attackerDamage]')).toBe('14')
  await sandbox.press('Remove strength')
  await sandbox.openPanel('Balance')
  await sandbox.press('Compare')
  await sandbox.page.getByLabel('Battles', { exact: true }).fill('4')
  await run(sandbox)
  await sandbox.page.getByText(/^(The effect of )?rules.formulas.damage = \{…\} (is|lowers)/).waitFor()
  await expectSameOnCommandLine(sandbox)
  await sandbox.press('Rank')
  expect(await sandbox.region('Findings').count()).toBe(0)

  await sandbox.openPanel('Rules')
  await sandbox.press('● 1 change')
  expect(await sandbox.text('.expression-knob code')()).toMatch(/^magic, berserk, might/)
  await sandbox.press('Reset all')
  await sandbox.openPanel('Rules')
  expect(await sandbox.text('.trial [data-figure=attackerDamage]')()).toBe('12')
})

test('a number is swept from its row, a battle watched and a target solved for, as on the command line', async () => {
  const sandbox = await begin({ ...coinToss(), name: '<b>Yard</b>' })
  const { page } = sandbox
  await sandbox.region('Search the values').fill('Ada hp')
  await sandbox
    .knob('units.Ada.stats.hp')
    .getByRole('button', { name: /^Sweep or solve/ })
    .click()
  await page.getByLabel('Battles', { exact: true }).fill('1000000')
  await sandbox.press('Run')
  await page.locator('[data-progress]').waitFor()
  await sandbox.press('Cancel')
  await page.getByText('Interrupted: this covers only').waitFor()

  await page.getByLabel('Battles', { exact: true }).fill('40')
  await run(sandbox)
  expect(await page.locator('svg.chart .dot').count()).toBe(11)
  await expectSameOnCommandLine(sandbox)
  await sandbox.region('Version').selectOption({ index: 10 })
  await sandbox.press('A loss')
  await expect.poll(sandbox.text('.prompt')).toContain('Defeat')
  expect(await sandbox.text('.outdated')()).toContain('before your latest changes')
  await sandbox.press('Undo')

  // From 11 HP on it takes a second blow to fell Ada, who then wins far more.
  await sandbox.press('Solve')
  await page.getByLabel('From', { exact: true }).fill('10')
  await page.getByLabel('To', { exact: true }).fill('11')
  await page.getByLabel('should win').fill('89')
  await page.getByLabel('Battles', { exact: true }).fill('200')
  await run(sandbox)
  await expectSameOnCommandLine(sandbox)
  await sandbox.press(/^Apply .*units.Ada.stats.hp = 11$/)
  expect([await sandbox.button(/^Applied: /).isDisabled(), await sandbox.text('.outdated')()]).toEqual([true, ''])
  await sandbox.press('Compare')
  await run(sandbox)
  await page.getByText('units.Ada.stats.hp = 11 raises the win rate').waitFor()
  await expectSameOnCommandLine(sandbox)

  await sandbox.press('Report', sandbox.region('Question'))
  await page.getByLabel('From now').check()
  await run(sandbox)
  await expectSameOnCommandLine(sandbox)
})

test('a hint is taken with a click, an expert plays the other side, and the review goes to the turn', async () => {
  // Ada's blow wins if it hits; if not, Rex's certain counter ends her.
  const units = [fighter('Ada', 'player', [1, 1], 4), fighter('Rex', 'enemy', [2, 1], 10, { weapon: 'sling' })]
  const sandbox = await begin(yard(units, { tuning: { expertBudget: 20 } }))
  await sandbox.region('Units').getByLabel('Enemy commander').selectOption('Expert')
  await sandbox.press('Hint')
  await expect.poll(sandbox.text('.hint p')).toMatch(/^Ada should attack Rex/)
  await sandbox.press('Do it')
  await sandbox.atRest()
  await sandbox.press('Review', sandbox.region('Result'))
  await expect.poll(sandbox.text('[data-turn]')).toMatch(/^Round 1, player phase.* from [3-6]\d(\.\d)?% to (100|0)%\.$/)
  await sandbox.press('Go to the turn')
  expect([await sandbox.hp('Ada'), await sandbox.hp('Rex')]).toEqual([4, 10])
  expect(await sandbox.page.locator('.chance-chart button').count()).toBe(2)
})

test('the meter has a rung for each commander, and the expert waits to be asked', async () => {
  const sandbox = await begin(field({ tuning: { expertBudget: 5 } }))
  await sandbox.press('Start', sandbox.region('Measure from'))
  await sandbox.button('Play more').waitFor()
  // Wilson's lower bound for n of n is n / (n + 3.84).
  expect(await sandbox.text('[data-rung=standard], [data-rung=expert]')()).toBe('Standard 99–100% 100% Expert – –')
  await sandbox.press('Play more')
  await expect.poll(sandbox.text('[data-rung=expert]')).toBe('Expert 92–100% 100%')
})
