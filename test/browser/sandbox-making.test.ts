import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createBattle, parseScenario, readDroppedFiles } from '../../src/index.ts'
import { NEWCOMER, type SandboxPage } from './sandbox-page.ts'
import { siteUrl, visit } from './sandbox-site.ts'

const MANUAL = readFileSync(new URL('../../docs/first-scenario.md', import.meta.url), 'utf8')
const YAML = /```yaml\n(.*?)```/s.exec(MANUAL)![1]
const { scenario: BRIDGE } = await readDroppedFiles([new File([YAML], 'bridge.yaml')])

const exported = async (sandbox: SandboxPage) => parseScenario(JSON.parse(String(await sandbox.download('Scenario'))))

test('the manual’s first scenario is made from a blank page, played, reloaded and shared', async () => {
  const sandbox = await visit(siteUrl(), undefined, NEWCOMER)
  const { page } = sandbox
  const put = async (what: string, ...cells: [number, number][]) => {
    await sandbox.press(what, page.locator('.editing'))
    for (const cell of cells) await sandbox.click(cell)
  }
  const choose = (menu: string, label: string) =>
    page.getByRole('combobox', { name: menu, exact: true }).selectOption({ label })
  const type = (keys: string, text: string) => sandbox.fill(sandbox.field(keys).locator('input'), text)

  await sandbox.press(/^Make your own/)
  for (const [label, text] of Object.entries({ Name: 'Hold the bridge', Columns: '8', Rows: '4' }))
    await page.getByRole('dialog').getByLabel(label, { exact: true }).fill(text)
  await sandbox.press('Create')
  await sandbox.press('Water')
  await sandbox.drag(await sandbox.pointOf([3, 0]), await sandbox.pointOf([3, 3]))
  await put('Bridge', [3, 1])
  await put('Fortress', [0, 1])

  await sandbox.reload()
  await expect.poll(sandbox.text('.lacks span')).toBe('It needs a player unit. It needs an enemy.')
  await choose('What stays put', 'Keep the right')
  await sandbox.fill(sandbox.region('Columns'), '9')
  await put('Forest', [2, 0], [8, 0], [6, 2], [1, 3])
  await sandbox.press('Add one')
  await put('Knight', [1, 1])
  await put('Archer', [0, 0])
  await sandbox.drag(await sandbox.pointOf([0, 0]), await sandbox.pointOf([0, 2]))
  await put('Enemy')
  await put('Warrior', [7, 1])
  await put('Thief', [8, 2], [8, 3], [8, 3])
  await sandbox.keys('Delete')
  await put('Catalogue')
  await put('Weapons')
  await sandbox.region('Name of a new weapon').fill('Maul')
  await put('New weapon')
  await sandbox.field('weapons.maul.weaponType').locator('select').selectOption({ label: 'Axe' })
  await type('weapons.maul.might', '11')
  await type('weapons.maul.hit', '65')
  await sandbox.click([7, 1])
  await choose('Weapon', 'Maul')
  await put('Goals')
  await put('Protect', [1, 1])
  await put('Done')
  expect(await exported(sandbox)).toEqual(BRIDGE)

  await sandbox.region('Speed').selectOption('Instant')
  await sandbox.press('Watch the AI play')
  await sandbox.region('Result').waitFor()
  const battle = createBattle(BRIDGE)
  battle.run()
  await sandbox.reload()
  expect(await sandbox.text('.result')()).toMatch(
    new RegExp(`^${battle.result?.outcome} .* after ${battle.result?.rounds} rounds`, 'i'),
  )

  await sandbox.press('Share')
  const friend = await visit(await sandbox.region('Share link').inputValue())
  expect(await exported(friend)).toEqual(BRIDGE)
})
