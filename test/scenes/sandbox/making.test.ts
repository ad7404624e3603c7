import { expect, test } from 'vitest'
import { type Blank, GAMES } from '../../../scenes/sandbox/files/blank.ts'
import { Collection } from '../../../scenes/sandbox/files/collection.ts'
import { canAdvance } from '../../../scenes/sandbox/state/director.ts'
import { WATCHING } from '../../../scenes/sandbox/state/sandbox.ts'
import { undo } from '../../../scenes/sandbox/state/time-travel.ts'
import { RULE_SETS } from '../../../src/content/rule-sets/index.ts'
import { ATTACK, field, Tab, useStorage } from './tab.ts'

const BLANK: Blank = { name: 'Ford', game: 'classic', grid: 'square', layout: 'odd-r', width: 6, height: 4 }
const [UNIT, SELECT] = [{ type: 'unit' }, { type: 'select' }] as const
const FOREST = { type: 'terrain', terrain: 'forest' } as const

const collectionOf = (tab: Tab) => new Collection(tab.sandbox, tab.keeper)
const names = (tab: Tab) => collectionOf(tab).entries.map(({ name, isDeleted }) => (isDeleted ? `(${name})` : name))
const army = (tab: Tab) => tab.sandbox.scenario.units.map(({ id, at }) => `${id} ${at}`)

function begin(fields: Partial<Blank> = {}) {
  useStorage()
  const tab = new Tab(WATCHING)
  collectionOf(tab).create({ ...BLANK, ...fields })
  return tab
}

test('New offers every shipped rule set', () => {
  expect(GAMES.flatMap(({ rules }) => ('extends' in rules ? [rules.extends] : [])).sort()).toEqual(
    Object.keys(RULE_SETS).sort(),
  )
})

test.each(GAMES)(
  'a blank map under $label takes a unit, its twin and every marker, and is played to its end',
  ({ value }) => {
    const tab = begin({ game: value })
    Object.assign(tab.editor, {
      symmetry: 'turn',
      recruit: { team: 'player', class: Object.keys(tab.sandbox.scenario.classes).at(-1) },
    })
    tab.use(UNIT, [1, 1])
    for (const [x, marker] of (['seize', 'reach', 'enter', 'visit', 'door', 'chest'] as const).entries()) {
      const { scenario } = tab.sandbox
      expect(tab.use({ type: 'marker', marker }, [x, 3]).sandbox.scenario, tab.notice).not.toBe(scenario)
    }
    tab.sandbox.setEditing(false)
    expect([army(tab), tab.play().sandbox.battle.result !== null]).toEqual([['P1 1,1', 'E1 4,2'], true])
  },
)

test('what is not yet a battle is kept over a reload, opens in the editor, says what it lacks, and does not play', () => {
  const tab = begin().use(FOREST, [0, 0], [1, 0]).reload()
  const { sandbox } = tab
  expect([sandbox.scenario.map.rows?.[0], sandbox.isEditing]).toEqual(['FF....', true])
  expect(sandbox.lacks).toEqual(['It needs a player unit.', 'It needs an enemy.'])
  tab.use(UNIT, [0, 0]).sandbox.setEditing(false)
  expect([sandbox.lacks, canAdvance(sandbox)]).toEqual([['It needs an enemy.'], false])
})

test('a rectangle is painted when it is let go, with its mirror, as one step', () => {
  const tab = begin()
  Object.assign(tab.editor, { shape: 'rectangle', symmetry: 'across' })
  expect(tab.use(FOREST, [1, 2], [2, 3], [0, 1]).sandbox.scenario.map.rows).toEqual([
    '......',
    'FF..FF',
    'FF..FF',
    '......',
  ])
  undo(tab.sandbox)
  expect(tab.sandbox.scenario.map.rows).toBeUndefined()
})

test('a unit is dragged, edited, copied in full, sent elsewhere and deleted', async () => {
  const tab = begin().use(UNIT, [0, 0]).use(SELECT, [0, 0], [1, 1]).use(SELECT, [1, 1])
  const { sandbox, editor } = tab
  expect(sandbox.edit('its HP', { [`${sandbox.selected}.stats.hp`]: 77 })).toEqual([])
  editor.press([1, 1], true)
  editor.release([3, 3])
  const sent = editor.send('move')
  tab.use(FOREST, [5, 0])
  await sent
  expect([army(tab), tab.hp('P1'), tab.hp('P2'), sandbox.scenario.map.rows]).toEqual([
    ['P1 5,0', 'P2 3,3'],
    77,
    77,
    undefined,
  ])
  editor.removeSelected()
  expect([army(tab), sandbox.selected]).toEqual([['P2 3,3'], null])
})

test('a stroke that closes a form paints nothing', () => {
  const { editor, sandbox } = begin().use(UNIT, [0, 0]).use(UNIT, [0, 0])
  editor.tool = FOREST
  editor.press([2, 2])
  editor.dragOver([[3, 2]])
  editor.release([3, 2])
  expect([sandbox.selected, sandbox.scenario.map.rows]).toEqual([null, undefined])
})

test('a pick gives a unit or cells, and nothing once the editor is left', async () => {
  const tab = begin().use(UNIT, [0, 0])
  const { picker } = tab.sandbox
  const unit = picker.unit('Who?')
  tab.use(SELECT, [1, 1]).use(SELECT, [0, 0])
  expect(await unit).toBe('P1')
  const cells = picker.cells('Where?', [[0, 0]])
  tab.use(SELECT, [1, 1], [2, 1]).use(SELECT, [0, 0])
  picker.finish()
  expect(String(await cells)).toBe('1,1,2,1')
  const cell = picker.cell('Where?')
  tab.sandbox.setEditing(false)
  expect(await cell).toBeNull()
})

test('an edit applies in mid-battle where it can, and a bad one names its place and changes nothing', async () => {
  useStorage()
  const tab = (await Tab.playing(field())).give(ATTACK)
  const { sandbox } = tab
  sandbox.edit('the goal', { victory: [{ type: 'survive', surviveTurns: 9 }], 'weapons.blade.might': 6 })
  expect([tab.hp('Rex'), sandbox.battle.scenario.victory[0].type]).toEqual([38, 'survive'])
  const { scenario } = sandbox
  expect(sandbox.edit('the gear', { name: 'Other', 'units.Ada.inventory': ['nothing'] })).toMatchObject([
    { path: expect.stringMatching(/^units\.Ada\.inventory/) },
  ])
  expect(sandbox.scenario).toBe(scenario)
})

test('scenarios are copied, renamed, deleted and restored, each with its own work', () => {
  let tab = begin().use(UNIT, [0, 0])
  const first = tab.key
  collectionOf(tab).copy()
  tab.use(UNIT, [1, 1]).sandbox.edit('the name', { name: 'Bridge' })
  expect(names(tab)).toEqual(['Bridge', 'Ford'])
  collectionOf(tab).remove(first)
  tab = tab.choose('scene:duel').reload()
  expect(names(tab)).toEqual(['Bridge', '(Ford)'])
  collectionOf(tab).create(BLANK)
  expect([army(tab.choose(first)), names(tab)]).toEqual([['P1 0,0'], ['Bridge', 'Ford', 'Ford (2)']])
  expect(army(tab.choose(collectionOf(tab).entries[0].key))).toHaveLength(2)
})

test('a scenario can be deleted and forgotten when the browser is full', () => {
  const room = useStorage()
  const tab = new Tab()
  collectionOf(tab).create(BLANK)
  const { key } = tab
  room.characters = 0
  collectionOf(tab.choose('scene:duel')).remove(key)
  expect(names(tab)).toEqual(['(Ford)'])
  collectionOf(tab).forget(key)
  expect(Object.keys(localStorage)).toEqual([])
})
