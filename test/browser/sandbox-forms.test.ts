import { expect, test } from 'vitest'
import { parseScenario } from '../../src/index.ts'
import type { SandboxPage } from './sandbox-page.ts'
import { field, linkTo, visit } from './sandbox-site.ts'

async function make(tab: string) {
  const sandbox = await visit(linkTo(field()))
  await sandbox.openPanel('Make')
  await sandbox.press(tab)
  const choose = async (menu: string, label: string) => {
    await sandbox.page.getByRole('combobox', { name: menu, exact: true }).selectOption({ label })
    await sandbox.drawn()
  }
  return {
    sandbox,
    choose,
    type: (keys: string, text: string) => sandbox.fill(sandbox.field(keys).locator('input'), text),
  }
}

const exported = async (sandbox: SandboxPage) => parseScenario(JSON.parse(String(await sandbox.download('Scenario'))))

test('a weapon is made, given to a unit that is edited in full, renamed and deleted', async () => {
  const { sandbox, choose, type } = await make('Catalogue')
  await sandbox.press('Weapons')
  await sandbox.region('Name of a new weapon').fill('Long <i>pike</i>')
  await sandbox.press('New weapon')
  await type('id', 'pike')
  await type('weapons.pike.might', 'lots')
  expect(await sandbox.text('[data-field="weapons.pike.might"] .problems')()).toMatch(/^Might must be a whole number/)
  expect(await sandbox.region('Might').inputValue()).toBe('lots')
  await type('weapons.pike.might', '11')
  await type('weapons.pike.range.max', '2')

  await sandbox.page.locator('[data-unit=Ada]').first().click()
  await type('units.0.name', 'Adela')
  await type('units.0.stats.speed', '3')
  await choose('Weapon', 'Long <i>pike</i>')
  await choose('Add gear', 'Iron Axe')
  await choose('Add skill', 'Wide Cleave')
  await choose('AI', 'Idle')
  await sandbox.press('More of Unit 1')
  await choose('Add card', 'Thrust')
  await type('id', 'adela')

  await sandbox.press('Catalogue')
  await type('id', 'sarissa')
  const { units, weapons } = await exported(sandbox)
  expect(weapons.sarissa).toMatchObject({ might: 11, range: { min: 1, max: 2 } })
  expect(units[0]).toMatchObject({
    ...{ id: 'adela', name: 'Adela', stats: { speed: 3 }, weapon: 'sarissa', inventory: ['ironAxe'] },
    ...{ skills: ['wideCleave'], ai: 'idle', deck: ['thrust'] },
  })

  await sandbox.press('Delete')
  expect(await sandbox.text('.deleting p')()).toBe('It is used by Adela.')
  await choose('What they get', 'Iron Lance in its place')
  await sandbox.press('Delete anyway')
  expect((await exported(sandbox)).units[0].weapon).toBe('ironLance')
})

test('an objective, a reinforcement and an event are set by pointing at the map, and then happen', async () => {
  const { sandbox, choose, type } = await make('Settings')
  await type('tuning.roundLimit', '9')
  await sandbox.page.locator('[data-unit=Rex]').first().click()
  await sandbox.press('Add Reinforcement')
  await sandbox.region('By an event').check()
  await type('units.1.arrives.round', '')

  await sandbox.press('Goals')
  await choose('Way to win 1', 'Killing a boss')
  expect(await sandbox.text('.unsent')()).toContain('Not applied yet')
  await sandbox.press('Point at Unit')
  await sandbox.click([4, 1])
  await choose('Add event', 'A unit enters a cell')
  await choose('Add action', 'Arrive')
  await sandbox.field('events.0.do.0.unit').getByRole('combobox').selectOption({ label: 'Rex' })
  await sandbox.press('Point at Where')
  await sandbox.click([2, 1])
  await sandbox.press('Use 1 cell')
  await sandbox.press('More of Event 1')
  await sandbox.region('Only if').fill('self.hp > 5')
  await sandbox.press('Done')
  expect(await exported(sandbox)).toMatchObject({
    tuning: { roundLimit: 9 },
    victory: [{ type: 'bossKill', targetUnitId: 'Rex' }],
    events: [{ on: 'enter', at: [[2, 1]], if: 'self.hp > 5', do: [{ type: 'arrive', unit: 'Rex' }] }],
  })

  await sandbox.region('Speed').selectOption('Instant')
  await sandbox.press('Start battle')
  await sandbox.atRest()
  await sandbox.click([1, 1])
  await sandbox.click([2, 1])
  await sandbox.keys('w')
  await sandbox.atRest()
  expect((await sandbox.logLines()).join('\n')).toMatch(/Arriv.*Rex|Rex.*arriv/)
})
