import { expect, test } from 'vitest'
import { parseScenario } from '../../src/index.ts'
import { begin, field, linkTo, visit } from './sandbox-site.ts'

const DAMAGE = 'rules.formulas.damage.blow'
const RULES = {
  fields: { stats: { con: 4 }, weapons: { blows: 3 } },
  tables: { hide: { enemy: 1, default: 0 } },
  formulas: {
    damage: { blow: 'self.weapon.might', '<b>hide</b>': '-hide[foe.team]' },
    strikes: 'initiating ? self.weapon.blows : 1',
    priority: '!initiating',
    crit: 0,
  },
  effects: { shove: { params: { cells: 1 }, on: 'afterAttack', do: [{ type: 'push', amount: 'cells' }] } },
}

test('a scenario’s own rules are forecast, edited, played, kept and shared', async () => {
  const sandbox = await begin(field({ rules: RULES, ada: { effects: [{ type: 'shove' }] }, rex: { at: [2, 1] } }))
  const formula = sandbox.field(DAMAGE).getByRole('textbox', { name: 'blow', exact: true })
  const damage = sandbox.text('.trial [data-figure=attackerDamage]')
  await sandbox.click([1, 1])
  expect(await sandbox.text('.unit-card')()).toMatch(/Con 4.*Shove/)
  await sandbox.hover([2, 1])
  expect(await sandbox.text('.forecast')()).toMatch(/4 ×3 Damage 5 .*Rex strikes first/)
  await sandbox.page.locator('.forecast summary').first().click()
  expect(await sandbox.text('.forecast details[open]')()).toContain('Blow 5 <b>hide</b> −1')

  await sandbox.press('Blow', sandbox.page.locator('.forecast .terms').first())
  await sandbox.field(DAMAGE).locator('.cm-focused').waitFor()
  await formula.fill('self.conn + 2')
  await expect.poll(sandbox.text('.code-mistake')).toBe('conn')
  await sandbox.press('Tables')
  await sandbox.press('Formulas')
  expect(await sandbox.text('.problems')()).toBe('Unknown stat or value "conn"; did you mean "con"?')
  expect([await formula.innerText(), await damage()]).toEqual(['self.conn + 2', '4'])
  await formula.press('Escape')
  await expect.poll(sandbox.text('.problems')).toBe('')
  expect(await formula.innerText()).toBe('self.weapon.might')

  await formula.fill('')
  await formula.pressSequentially('3 + self.co')
  await sandbox.page.getByRole('option', { name: /^con An own stat/ }).click()
  await expect.poll(damage).toBe('6')
  expect(await sandbox.text(`[data-field="${DAMAGE}"] output`)()).toBe('+7 +7')
  await formula.blur()
  await sandbox.keys('u')
  expect(await formula.innerText()).toBe('self.weapon.might')
  await sandbox.keys('Shift+U')

  await sandbox.openPanel('Tune')
  await sandbox.press('Weapon')
  await sandbox.region('Entry to tune').selectOption('blade')
  expect(await sandbox.knob('weapons.blade.might').getAttribute('data-unread')).toMatch(/no rule reads it/)
  await sandbox.press('Table')
  await sandbox.region('Entry to tune').selectOption('hide')
  await sandbox.fill(sandbox.knob('rules.tables.hide.enemy').locator('input'), '2')
  await sandbox.press('Unit')
  await sandbox.fill(sandbox.knob('units.Ada.effects.0.cells').locator('input'), '3')

  // Rex's one blow is 4 + 3, and each of Ada's three is 2 less.
  await sandbox.click([1, 1])
  await sandbox.click([2, 1])
  await sandbox.atRest()
  expect(await sandbox.hp('Rex')).toBe(5)
  await sandbox.reload()
  expect([await sandbox.hp('Ada'), await sandbox.hp('Rex')]).toEqual([33, 5])
  expect(await sandbox.logLines()).toContain('[Effect] U=Rex effect=shove pushed=(2,1)->(5,1)')

  await sandbox.press('Share')
  const friend = await visit(await sandbox.region('Share link').inputValue())
  const { rules, units } = parseScenario(JSON.parse(String(await friend.download('Scenario'))))
  expect(rules).toMatchObject({ formulas: { damage: { blow: '3 + self.con' } }, tables: { hide: { enemy: 2 } } })
  expect(units[0].effects).toEqual([{ type: 'shove', cells: 3 }])
})

test('a dropped scenario takes its rules from what it extends', async () => {
  const sandbox = await visit()
  const scenario = field({ extends: 'emblem', rex: { at: [2, 1] }, weather: 'fog' })
  await sandbox.drop({ 'mine.json': JSON.stringify(scenario) })
  await expect.poll(sandbox.text('.unread-list summary')).toBe('No rule reads 1 value of this scenario')
  await sandbox.fill(sandbox.region('Search the values'), 'attackSpeed')
  await sandbox.knob('rules.values.attackSpeed').getByTitle('Edit it').click()
  expect(await sandbox.field('rules.values.attackSpeed').getByRole('textbox').innerText()).toContain('self.con')
})

test('a designer takes a rule set, and adds a stat, a table, a term and an effect to it', async () => {
  const sandbox = await visit(linkTo(field({ rex: { at: [2, 1] } })))
  const damage = sandbox.text('.trial [data-figure=attackerDamage]')
  const create = async (page: string, noun: string, name: string) => {
    await sandbox.press(page)
    await sandbox.region(`Name of a new ${noun}`).fill(name)
    await sandbox.press(`New ${noun}`)
  }
  await sandbox.openPanel('Rules')
  await sandbox.press('Rule set')
  await sandbox.press('Emblem')
  await create('Fields', 'stat', 'fury')
  await sandbox.fill(sandbox.region('Default'), '2')
  await create('Tables', 'table', 'grudge')
  await sandbox.fill(sandbox.region('Add row'), 'enemy')
  await sandbox.fill(sandbox.region('grudge[enemy]'), '4')
  await sandbox.press('Formulas')
  await sandbox.press('Add term')
  await sandbox.region('term').fill('self.fury * grudge[foe.team]')
  await expect.poll(damage).toBe(String(12 + 2 * 4))

  await sandbox.press('Fields')
  await sandbox.fill(sandbox.region('Name'), 'rage')
  await sandbox.press('Delete')
  expect(await sandbox.text('.deleting p')()).toBe('It is used by the damage formula.')
  await create('Effects', 'effect', 'Heavy hand')
  await sandbox.region('Add formula').selectOption({ label: 'Damage' })
  await sandbox.field('rules.effects.heavyHand.formulas.damage').getByRole('textbox').fill('base * 2')
  await sandbox.openPanel('Make')
  await sandbox.page.locator('[data-unit=Ada]').first().click()
  await sandbox.press('More of Unit 1')
  await sandbox.region('Add effect').selectOption({ label: 'Heavy hand' })
  await sandbox.openPanel('Rules')
  expect(await damage()).toBe('40')

  const { rules } = parseScenario(JSON.parse(String(await sandbox.download('Scenario'))))
  expect(rules.formulas.damage).toMatchObject({ term: 'self.rage * grudge[foe.team]' })
  expect(rules.fields.stats).toEqual({ con: 8, rage: 2 })
})
