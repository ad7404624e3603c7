// Rules on trial, and what else has to outlast a reload or a rewind for a designer to judge them.
import { describe, expect, test, vi } from 'vitest'
import { courseOf, openChapter, openNextChapter } from '../../../scenes/sandbox/files/chapters.ts'
import { packLink, unpackLink } from '../../../scenes/sandbox/files/share-link.ts'
import { VALUES } from '../../../scenes/sandbox/forms/entries.ts'
import { addEntry } from '../../../scenes/sandbox/forms/entry-page.ts'
import { Form } from '../../../scenes/sandbox/forms/form.ts'
import type { Keys } from '../../../scenes/sandbox/forms/keys.ts'
import { placeAt, put } from '../../../scenes/sandbox/forms/place.ts'
import { withSet } from '../../../scenes/sandbox/meter/watch.ts'
import { scenarioOf } from '../../../scenes/sandbox/state/draft.ts'
import { travelTo, undo } from '../../../scenes/sandbox/state/time-travel.ts'
import { changeRow } from '../../../scenes/sandbox/tuning/rule-rows.ts'
import { Trial } from '../../../src/commanders/expert/trial.ts'
import { ATTACK, field, Tab, useStorage } from './tab.ts'

const DAMAGE = ['rules', 'formulas', 'damage']
const EDGE = ['rules', 'tables', 'edge']
const RULES = {
  values: { bonus: 1 },
  tables: { edge: { sword: 2, default: 0 } },
  formulas: { damage: { flat: 10, extra: 'self.bonus', table: 'edge[self.weapon.weaponType]' } },
}

async function open() {
  useStorage()
  const tab = await Tab.playing(field({ rules: RULES }))
  const give = (keys: Keys, value: unknown) => put(placeAt(Form.of(tab.sandbox), keys), value)
  return { tab, sandbox: tab.sandbox, give }
}

describe('a changed rule', () => {
  const { flat, extra, table } = RULES.formulas.damage
  test.each<[string, Keys, unknown, string, number]>([
    ['a term', [...DAMAGE, 'flat'], '4 * 5', 'rules.formulas.damage.flat', 23],
    ['a new term', DAMAGE, { flat, extra, table, more: 4 }, 'rules.formulas.damage.more', 17],
    ['a new term much like another', DAMAGE, { flat, extra, table, flat2: 4 }, 'rules.formulas.damage', 17],
    ['a term taken away', DAMAGE, { extra, table }, 'rules.formulas.damage', 3],
    ['terms in another order', DAMAGE, { table, flat, extra }, 'rules.formulas.damage', 13],
    ['a value', ['rules', 'values', 'bonus'], '2 + 3', 'rules.values.bonus', 17],
    ['an entry', EDGE, { sword: 7, default: 0 }, 'rules.tables.edge.sword', 18],
    ['a new entry', EDGE, { sword: 2, default: 0, axe: 1 }, 'rules.tables.edge.axe', 13],
    ['an entry taken away', EDGE, { default: 0 }, 'rules.tables.edge', 11],
    ['a constant', ['tuning', 'critMultiplier'], 5, 'tuning.critMultiplier', 13],
  ])('is on trial through an edit, a reload and a link: %s', async (_, keys, value, path, damage) => {
    const { tab, sandbox, give } = await open()
    const before = JSON.stringify(sandbox.scenario.rules)
    give(keys, value)
    sandbox.edit('the name', { name: 'Other' })
    const { draft, scenario } = sandbox
    expect(Object.keys(draft.changes)).toEqual([path])
    expect(JSON.stringify(draft.base.rules)).toBe(before)
    const { setting } = changeRow(scenario, path)
    expect([setting.path, setting.kind === 'number' || setting.expression]).toEqual([path, true])
    expect(withSet({ ...draft, changes: {} }, draft.changes)).toEqual(draft)
    expect(scenarioOf(unpackLink(packLink({ ...draft, control: sandbox.control })))).toEqual(scenario)

    const again = tab.reload()
    expect(again.sandbox.draft.changes).toEqual(draft.changes)
    expect(again.play().give(ATTACK).hp('Rex')).toBe(50 - damage)
    again.sandbox.resetChanges([path])
    expect(JSON.stringify(again.sandbox.scenario.rules)).toBe(before)
  })

  test('is no change once it is put back, and takes in a number that is tuned inside it', async () => {
    const { sandbox, give } = await open()
    give(DAMAGE, { flat, extra })
    sandbox.change('rules.formulas.damage.flat', 3)
    expect(sandbox.draft.changes).toEqual({ 'rules.formulas.damage': { flat: 3, extra } })
    give(DAMAGE, { extra, flat: 3 })
    expect(Object.keys(sandbox.scenario.rules.formulas.damage)).toEqual(['extra', 'flat'])
    give(DAMAGE, { flat, extra, table })
    expect(sandbox.draft.changes).toEqual({})
  })

  test('leaves a new value behind when it is reset, and can be kept', async () => {
    const { sandbox, give } = await open()
    addEntry(Form.of(sandbox), VALUES, 'fury', 0)
    give([...DAMAGE, 'flat'], 'self.fury')
    give(['rules', 'values', 'fury'], 9)
    expect(sandbox.draft.changes).toEqual({ 'rules.formulas.damage.flat': 'self.fury' })
    sandbox.keepChanges()
    expect(sandbox.draft).toMatchObject({ base: { rules: { formulas: { damage: { flat: 'self.fury' } } } } })
    expect(sandbox.draft.changes).toEqual({})
    undo(sandbox)
    sandbox.resetChanges(Object.keys(sandbox.draft.changes))
    expect(sandbox.scenario.rules).toMatchObject({ values: { fury: 9 }, formulas: { damage: { flat: 10 } } })
  })
})

test('the next chapter has the rules on trial, what they read, what was kept, and a weapon made for the party', async () => {
  useStorage()
  const tab = new Tab({ player: 'ai', enemy: 'ai' })
  const { sandbox, keeper } = tab
  const one = field({ rules: RULES })
  const two = { ...one, units: [one.units[1]] }
  await tab.drop({ 'road.json': { chapters: ['one.json', 'two.json'] }, 'one.json': one, 'two.json': two })
  sandbox.change('weapons.blade.might', 8)
  sandbox.keepChanges()
  const club = { weaponType: 'axe', might: 3, hit: 200, range: { min: 1, max: 1 } }
  sandbox.edit('the club', { 'weapons.club': club, 'units.Ada.weapon': 'club', 'units.Rex.stats.strength': 0 })
  addEntry(Form.of(sandbox), VALUES, 'fury', 9)
  put(placeAt(Form.of(sandbox), [...DAMAGE, 'flat']), "self.team == 'player' ? self.fury : 0")
  tab.play()
  openNextChapter(sandbox, keeper, courseOf(sandbox)!)
  openChapter(sandbox, keeper, courseOf(sandbox)!)
  expect(Object.keys(sandbox.draft.changes)).toEqual(['rules.formulas.damage.flat'])
  expect(sandbox.draft.base).toMatchObject({ rules: { values: { fury: 9 } }, weapons: { blade: { might: 8 }, club } })
  expect(sandbox.scenario.units).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: 'Ada', weapon: 'club' }),
      expect.objectContaining({ id: 'Rex', stats: expect.objectContaining({ strength: 4 }) }),
    ]),
  )
})

test("an expert's fight comes back after a reload or an undone restart with no thinking, and with its ending", async () => {
  useStorage()
  const tab = new Tab({ player: 'ai', enemy: 'ai' })
  const experts = { commanders: { player: 'expert', enemy: 'expert' }, tuning: { expertBudget: 40 } }
  await tab.drop({ 'field.json': field({ ...experts, rex: { ai: 'aggressive' } }) })
  const playouts = vi.spyOn(Trial.prototype, 'play')
  tab.sandbox.edit('the club', { 'weapons.club': { weaponType: 'axe', might: 3, hit: 70, range: { min: 1, max: 1 } } })
  tab.sandbox.change('units.Ada.stats.strength', 11)
  const { result } = tab.play().sandbox.battle
  expect(playouts).toHaveBeenCalled()
  playouts.mockClear()
  travelTo(tab.sandbox, 2)

  const { sandbox } = tab.reload()
  sandbox.restart()
  undo(sandbox)
  expect([sandbox.battle.result, sandbox.document.fight.ending]).toEqual([null, result])
  expect(playouts).not.toHaveBeenCalled()
  playouts.mockRestore()
})
