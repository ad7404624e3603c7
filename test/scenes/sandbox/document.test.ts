import { describe, expect, test } from 'vitest'
import { setupOf } from '../../../scenes/sandbox/meter/source.ts'
import { endPhase } from '../../../scenes/sandbox/play/orders.ts'
import { stepAction } from '../../../scenes/sandbox/state/director.ts'
import { momentsOf, redo, travelTo, undo } from '../../../scenes/sandbox/state/time-travel.ts'
import { typedNumber } from '../../../scenes/sandbox/state/typed-number.ts'
import { getPath, loadBattle, runBatch } from '../../../src/index.ts'
import { ATTACK, field, Tab, useStorage, WAIT } from './tab.ts'

const FLIER = { flier: { movementType: 'flying' } }
const WATER = { type: 'terrain', terrain: 'water' } as const
const FOREST = { type: 'terrain', terrain: 'forest' } as const

function begin(fields?: Record<string, unknown>) {
  useStorage()
  return Tab.playing(field(fields))
}

/** Two rounds, with an attack in each. */
const fought = async () => (await begin()).give(ATTACK, WAIT, ATTACK)
const firstAttack = (tab: Tab) => tab.sandbox.document.fight.entries.findIndex(({ kind }) => kind === 'action')
const nowRate = ({ sandbox }: Tab) =>
  runBatch({ ...setupOf(sandbox.document, 'position'), from: 0, to: 4 }).victories / 4

describe('tuning', () => {
  test('outlasts a rewind, in Now and in a save, and the way forward stays open', async () => {
    const tab = (await begin({ rex: { ai: 'aggressive' } })).give(ATTACK)
    const log = tab.log
    expect(nowRate(tab)).toBe(1)
    tab.sandbox.change('units.Rex.stats.strength', 99)
    travelTo(tab.sandbox, firstAttack(tab))
    expect([tab.hp('Rex'), nowRate(tab)]).toEqual([50, 0])
    expect(loadBattle(tab.sandbox.battle.save()).unit('Rex').stats.strength).toBe(99)
    travelTo(tab.sandbox, momentsOf(tab.sandbox).last)
    expect(tab.log).toEqual([...log, '[Set] units.Rex.stats.strength=99'])
  })

  test('a range whose ends depend on each other is moved, and reset, in the battle too', async () => {
    const { sandbox } = await begin({ ada: { weapon: 'ironBow' } })
    const range = () => [sandbox.scenario, sandbox.battle.scenario].map(({ weapons }) => weapons.ironBow.range)
    const ends = [
      ['max', 5],
      ['min', 3],
      ['max', 6],
    ] as const
    expect(ends.map(([end, value]) => sandbox.change(`weapons.ironBow.range.${end}`, value))).toEqual([
      true,
      true,
      true,
    ])
    expect(range()).toEqual(Array(2).fill({ min: 3, max: 6 }))
    sandbox.resetChanges(Object.keys(sandbox.draft.changes))
    expect(range()).toEqual(Array(2).fill({ min: 2, max: 2 }))
    expect(sandbox.battle.stage).toBe('turns')
  })

  test('lowering a wounded unit’s HP and resetting it heals nothing, even a round later', async () => {
    const tab = (await begin()).give(ATTACK)
    tab.sandbox.change('units.Ada.stats.hp', 10)
    tab.give(WAIT).sandbox.resetChanges(['units.Ada.stats.hp'])
    expect(tab.hp('Ada')).toBe(40 - 7)
  })

  test('a drag is one step to undo, and a value that restarts the battle gives the fight back', async () => {
    const tab = await fought()
    const drag = {}
    for (const might of [6, 7, 8]) tab.sandbox.change('weapons.blade.might', might, drag)
    tab.sandbox.change('units.Ada.class', 'knight')
    expect(tab.hp('Rex')).toBe(50)
    undo(tab.sandbox)
    expect([tab.hp('Rex'), tab.sandbox.draft.changes]).toEqual([26, { 'weapons.blade.might': 8 }])
    undo(tab.sandbox)
    expect([tab.hp('Rex'), tab.sandbox.battle.scenario.weapons.blade.might]).toEqual([26, 5])
  })

  test.each([
    ...['1,000', '1 000', '1\u202f000', "1'000", '1,000.0', '1.000,0', '１０００', '1e3'].map(
      (text) => [text, 1000] as const,
    ),
    ...['1,5', ' 1.5 ', '1.500', '+1,50'].map((text) => [text, 1.5] as const),
    ...['', 'lots', '1,0,0', '1 2', '0x10', 'Infinity', '12,34,567'].map((text) => [text, null] as const),
    ['0,125', 0.125],
    ['−3', -3],
    ['1.000.000', 1e6],
  ])('%j is typed for %j', (text, number) => {
    expect(typedNumber(text)).toBe(number)
  })
})

describe('an edit', () => {
  test('is refused if the unit, as it has been changed, could not stand there', async () => {
    const tab = await begin({ classes: FLIER, ada: { class: 'flier' } })
    tab.sandbox.change('units.Ada.class', 'knight')
    tab.use(WATER, [1, 1])
    expect(tab.notice).toMatch(/water/)
    expect([tab.sandbox.battle.cell([1, 1])?.terrain, tab.sandbox.battle.unit('Ada').class]).toEqual([
      'plains',
      'knight',
    ])
  })

  test('is allowed if only the changed unit could, and other changes stay changes', async () => {
    const tab = await begin({ classes: FLIER })
    tab.sandbox.change('units.Ada.class', 'flier')
    tab.sandbox.change('weapons.blade.might', 9)
    const { battle, draft } = tab.use(WATER, [1, 1]).reload().sandbox
    expect([battle.cell([1, 1])?.terrain, battle.unit('Ada').class]).toEqual(['water', 'flier'])
    expect(draft.changes).toEqual({ 'weapons.blade.might': 9 })
  })

  test('that is reverted takes an added unit’s changes with it, and gives them to nobody', async () => {
    const tab = await begin({ more: [{ id: 'P2', team: 'player', at: [0, 3] }] })
    const { sandbox } = tab.use({ type: 'erase' }, [0, 3]).use({ type: 'unit' }, [5, 3])
    const added = sandbox.battle.cell([5, 3])?.occupant
    sandbox.change(`units.${added}.stats.luck`, 29)
    sandbox.change('units.Ada.stats.luck', 28)
    tab.editor.revert()
    expect(sandbox.draft.changes).toEqual({ 'units.Ada.stats.luck': 28 })
    undo(sandbox)
    expect(getPath(sandbox.scenario, `units.${added}.stats.luck`)).toBe(29)
  })

  test('puts no deploy cell where none of the player’s units could stand, nor such ground under one', async () => {
    const tab = (await begin()).use(WATER, [5, 0]).use({ type: 'deployment' }, [5, 0])
    expect(tab.notice).toMatch(/deploy cell cannot be on water/)
    tab.use(WATER, [0, 1])
    expect([tab.sandbox.scenario.map.deployment, tab.sandbox.battle.cell([0, 1])?.terrain]).toEqual([
      [[0, 1]],
      'plains',
    ])
    tab.sandbox.change('units.Ada.movementType', 'flying')
    expect(tab.use({ type: 'deployment' }, [5, 0]).sandbox.scenario.map.deployment).toHaveLength(2)
  })

  test('is in Now at once', async () => {
    const tab = (await begin({ rex: { ai: 'aggressive', stats: { hp: 99, strength: 99, skill: 99 } } })).give(WAIT)
    expect(nowRate(tab)).toBe(0)
    expect(nowRate(tab.use({ type: 'erase' }, [2, 1]))).toBe(1)
  })

  test('loses no fight: not by a reload in the editor, nor when its stroke is undone', async () => {
    let tab = await fought()
    tab.sandbox.setEditing(true)
    tab = tab.reload()
    expect(tab.hp('Rex')).toBe(26)
    tab.use(FOREST, [4, 0], [5, 0], [6, 0])
    expect([tab.hp('Rex'), tab.notice]).toEqual([50, expect.stringMatching(/Undo.*fight back/)])
    undo(tab.sandbox)
    undo(tab.sandbox)
    expect([tab.hp('Rex'), tab.sandbox.draft.base.map.rows, tab.notice]).toEqual([
      26,
      undefined,
      'There is no edit to undo.',
    ])
  })
})

describe('what was played', () => {
  test('stays ahead after a rewind, while the battle goes the same way', async () => {
    const tab = await fought()
    const [log, { last }] = [tab.log, momentsOf(tab.sandbox)]
    travelTo(tab.sandbox, 0)
    tab.play().give(ATTACK)
    expect([tab.hp('Rex'), momentsOf(tab.sandbox).last]).toEqual([38, last])
    for (let step = 0; step < last; step++) stepAction(tab.sandbox)
    tab.play()
    expect(tab.log).toEqual(log)
  })

  test('comes back by Undo after the battle has gone another way', async () => {
    const tab = await fought()
    const log = tab.log
    travelTo(tab.sandbox, firstAttack(tab))
    tab.give(WAIT)
    expect(tab.notice).toMatch(/another course.*Undo/)
    undo(tab.sandbox)
    undo(tab.sandbox)
    expect(tab.log).toEqual(log)
  })

  test('comes back after a restart, a new seed or an undo', async () => {
    const tab = await fought()
    const { sandbox } = tab
    for (const [lose, regain] of [
      [() => sandbox.restart(), undo],
      [() => sandbox.reseed('7'), undo],
      [() => undo(sandbox), redo],
    ] as const) {
      lose()
      expect(tab.hp('Rex')).toBeGreaterThan(26)
      regain(sandbox)
      expect([tab.hp('Rex'), sandbox.draft.seed]).toEqual([26, '1'])
    }
  })

  test('End phase is one step, for any number of units', async () => {
    const more = [0, 1, 2, 3].map((x) => ({ id: `P${x}`, team: 'player', at: [x, 3] }))
    const tab = await begin({ more })
    const hash = tab.sandbox.battle.hash()
    endPhase(tab.sandbox)
    expect(tab.play().sandbox.battle.round).toBe(2)
    undo(tab.sandbox)
    expect(tab.sandbox.battle.hash()).toBe(hash)
  })
})
