import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { openLink } from '../../../scenes/sandbox/files/opening.ts'
import { pack, unpack } from '../../../scenes/sandbox/files/packing.ts'
import { ServedFile } from '../../../scenes/sandbox/files/served.ts'
import type { Reply } from '../../../scenes/sandbox/files/server-link.ts'
import { packLink } from '../../../scenes/sandbox/files/share-link.ts'
import { WATCHING } from '../../../scenes/sandbox/state/sandbox.ts'
import { travelTo, undo } from '../../../scenes/sandbox/state/time-travel.ts'
import { minimalScenario, parseScenario } from '../../../src/index.ts'
import { ATTACK, BY_HAND, field, Tab, useStorage, WAIT } from './tab.ts'

const RELEASED = JSON.parse(readFileSync(new URL('fixtures/storage-0.1.0.json', import.meta.url), 'utf8'))
const FOREST = { type: 'terrain', terrain: 'forest' } as const
const CRIT = 'tuning.critMultiplier'

const terrainAt = (tab: Tab, x: number, y: number) => tab.sandbox.battle.cell([x, y])?.terrain

/** A tab under `warclock sandbox`, and a way to save the file. */
function serve(scenario: unknown, fields: Partial<Reply> = {}) {
  const tab = new Tab()
  const served = new ServedFile(tab.sandbox, tab.keeper)
  const save = (saved: unknown, more: Partial<Reply> = {}) =>
    served.hear({
      file: '/my.json',
      launch: '1',
      pinned: [],
      warnings: [],
      problems: [],
      scenario: saved,
      ...fields,
      ...more,
    })
  save(scenario)
  served.open()
  return { tab, sandbox: tab.sandbox, served, save, report: () => tab.sandbox.ui.report?.lines.join('\n') }
}

describe('a reload', () => {
  test('keeps the rewind history, the undo history and every exchange’s replay', async () => {
    useStorage()
    const played = await Tab.playing(field({ melee: 'timeline' }))
    played.give(ATTACK, { type: 'play', unit: 'Ada', card: 'thrust' }, { type: 'commit', unit: 'Ada' }, WAIT)
    const tab = played.reload()
    const replay = tab.sandbox.match.journal.lines.find((line) => line.replay)?.replay
    expect([tab.log, replay?.isOver, replay?.timelines[0].plays[0].card]).toEqual([played.log, true, 'thrust'])
    undo(tab.sandbox)
    expect(tab.sandbox.battle.round).toBe(1)
    travelTo(tab.sandbox, 0)
    expect([tab.hp('Rex'), tab.log]).toEqual([50, []])
  })

  test.each(['boss', 'outnumbered', 'chapter'])(
    'or an undo, at any frame of %s, leaves the battle to end as it would',
    (scene) => {
      useStorage()
      const told = (tab: Tab) =>
        tab.play().sandbox.match.journal.lines.map(({ text, replay }) => [text, replay?.events.length])
      const whole = told(new Tab(WATCHING).choose(`scene:${scene}`))
      let tab = new Tab(WATCHING).choose(`scene:${scene}`)
      for (let frame = 1; frame <= 60; frame++) {
        tab.sandbox.battle.step()
        tab.sandbox.change(CRIT, 9)
        undo(tab.sandbox)
        if (frame % 11 === 0) tab = tab.reload()
      }
      expect(told(tab)).toEqual(whole)
    },
  )

  test('keeps the position when its script no longer plays, and the draft when the history is damaged', async () => {
    useStorage()
    const tab = (await Tab.playing(field())).give(ATTACK)
    tab.sandbox.change(CRIT, 7)
    tab.keeper.keep()
    const name = `warclock.draft.${tab.key}`
    const entry = JSON.parse(localStorage[name])
    const reopened = (history: string) => {
      localStorage[name] = JSON.stringify({ ...entry, history })
      const opened = new Tab().choose(tab.key)
      return [opened.hp('Rex'), opened.sandbox.battle.scenario.tuning.critMultiplier]
    }
    const history = Object(unpack(entry.history))
    history.position.script.hash = 'as if the AI had changed'
    expect(reopened(pack(history, 1))).toEqual([38, 7])
    expect(reopened(entry.history.slice(0, 99))).toEqual([50, 7])
  })

  test('keeps a fight that was restarted long ago, though not every step since', async () => {
    useStorage()
    const played = (await Tab.playing(field())).give(ATTACK)
    played.sandbox.restart()
    for (let might = 6; might < 80; might++) played.sandbox.change('weapons.blade.might', might)
    const tab = played.reload()
    while (tab.sandbox.document.past.length > 0) undo(tab.sandbox)
    expect(tab.hp('Rex')).toBe(38)
  })
})

test('with no room in storage, the page says so, and keeps the work while it is open', async () => {
  const room = useStorage()
  const tab = (await Tab.playing(field())).give(ATTACK)
  const { key } = tab
  room.characters = 0
  tab.keeper.keep()
  expect([tab.notice, tab.keeper.hasUnkeptWork]).toEqual([expect.stringMatching(/Export it/), true])
  expect(tab.choose('scene:duel').choose(key).hp('Rex')).toBe(38)
})

describe('two tabs', () => {
  const twoTabs = () => useStorage() && [new Tab().choose('scene:duel'), new Tab().choose('scene:duel')]

  test('build on each other’s work, and one that did nothing writes over nothing', () => {
    const [first, second] = twoTabs()
    first.sandbox.change(CRIT, 7)
    first.keeper.keep()
    second.play().keeper.keep()
    second.keeper.catchUp()
    second.sandbox.change('weather', 'rain')
    second.keeper.keep()
    expect(first.reload().sandbox.draft.changes).toEqual({ [CRIT]: 7, weather: 'rain' })
  })

  test('that both have new work keep both', () => {
    const [first, second] = twoTabs()
    first.sandbox.change(CRIT, 7)
    second.sandbox.change(CRIT, 2)
    for (const tab of [first, second]) tab.keeper.keep()
    const third = new Tab()
    expect(third.keeper.keys.map((key) => third.choose(key).sandbox.draft.changes[CRIT])).toEqual([7, 2])
    expect(second.sandbox.ui.report?.lines[0]).toContain('from another tab')
  })
})

describe('opening', () => {
  test('a file or a link replaces nothing of the same name, and the same one again adds nothing', async () => {
    useStorage()
    const tab = (await Tab.playing(field())).give(ATTACK)
    await tab.drop({ 'other.json': field({ rex: { id: 'Max' } }) })
    const base = parseScenario(field({ rex: { id: 'Sam' } }))
    openLink(tab.sandbox, tab.keeper, packLink({ base, changes: {}, seed: '1', control: BY_HAND }))
    await tab.drop({ 'field.json': field() })
    expect(tab.hp('Rex')).toBe(50)
    undo(tab.sandbox)
    expect(tab.hp('Rex')).toBe(38)
    const later = tab.reload()
    expect(later.keeper.keys.map((key) => later.choose(key).sandbox.scenario.units[1].id)).toEqual([
      'Rex',
      'Max',
      'Sam',
    ])
  })

  test('each save is where it was when it is chosen again, and what came with it is named', async () => {
    useStorage()
    const tab = (await Tab.playing(field())).give(ATTACK)
    const early = tab.sandbox.battle.save()
    const late = tab.give(WAIT, ATTACK).sandbox.battle.save()
    await tab.drop({ 'field.save': early })
    expect(await tab.drop({ 'field.json': field(), 'field.save': late })).toEqual([
      expect.stringMatching(/^field\.json: not used/),
    ])
    const later = tab.choose('scene:duel').reload()
    expect(['own:field.save', 'own:field.save (2)'].map((key) => later.choose(key).hp('Rex'))).toEqual([38, 26])
  })
})

describe('a served file', () => {
  test('has its own work, though another has the same name or none', () => {
    useStorage()
    const nameless = field({ name: undefined })
    const first = serve(nameless)
    first.sandbox.change(CRIT, 7)
    first.tab.keeper.keep()
    expect(serve(nameless, { file: '/other.json' }).sandbox.draft.changes).toEqual({})
    expect(serve(nameless).sandbox.draft.changes).toEqual({ [CRIT]: 7 })
  })

  test('keeps its tuning, its edits and its fight when it is renamed', () => {
    useStorage()
    const { tab, sandbox, save, report } = serve(field())
    tab.use(FOREST, [5, 3]).sandbox.setEditing(false)
    sandbox.change(CRIT, 7)
    tab.play().give(ATTACK)
    save(field({ name: 'Meadow' }))
    expect([sandbox.battle.scenario.name, sandbox.draft.changes, terrainAt(tab, 5, 3)]).toEqual([
      'Meadow',
      { [CRIT]: 7 },
      'forest',
    ])
    expect([tab.hp('Rex'), report()]).toEqual([38, undefined])
  })

  test('keeps a seed set before an edit, and a section that was taken away here', () => {
    useStorage()
    const events = [{ on: 'round', do: [{ type: 'say', text: 'Hold!' }] }]
    const { sandbox, save, report } = serve(field({ events }))
    sandbox.reseed('dawn')
    sandbox.edit('the removal', { events: null })
    save(field({ events, name: 'Meadow' }))
    const { name, seed, events: left } = sandbox.scenario
    expect([name, seed, left, report()]).toEqual(['Meadow', 'dawn', undefined, undefined])
  })

  test('wins where it has changed what a slider had, and says so; Undo brings the slider back', () => {
    useStorage()
    const { sandbox, save, report } = serve(field())
    sandbox.change(CRIT, 7)
    sandbox.change('weather', 'rain')
    save(field({ tuning: { critMultiplier: 2 } }))
    expect([sandbox.battle.scenario.tuning.critMultiplier, sandbox.draft.changes]).toEqual([2, { weather: 'rain' }])
    expect(report()).toMatch(/^tuning\.critMultiplier is now 2.* 7 /)
    undo(sandbox)
    expect(sandbox.battle.scenario.tuning.critMultiplier).toBe(7)
  })

  test('lets --set and --seed win once for each run of the server, even with the values that the file had', () => {
    useStorage()
    const pinned = [CRIT, 'seed']
    const first = serve(field(), { pinned })
    first.sandbox.change(CRIT, 7)
    first.sandbox.reseed('9')
    first.tab.keeper.keep()
    expect(serve(field(), { pinned }).sandbox.draft).toMatchObject({ changes: { [CRIT]: 7 }, seed: '9' })
    const { scenario } = serve(field(), { pinned, launch: '2' }).sandbox
    expect([scenario.tuning.critMultiplier, scenario.seed]).toEqual([3, '1'])
  })

  test('sets edits aside if its map has changed too, but not if it is their export', () => {
    useStorage()
    const { tab, sandbox, save, report } = serve(field())
    tab.use(FOREST, [5, 3]).sandbox.change('units.Rex.stats.hp', 9)
    save(minimalScenario(sandbox.scenario))
    expect([sandbox.draft.changes, report(), tab.keeper.keys]).toEqual([{}, undefined, ['file:/my.json']])
    tab.use(FOREST, [6, 3])
    save(field({ map: { grid: 'square', width: 9, height: 4 } }))
    expect([sandbox.scenario.map.width, report()]).toEqual([9, expect.stringContaining('"Field, edited"')])
    expect(terrainAt(tab.choose('own:Field, edited'), 6, 3)).toBe('forest')
  })

  test('writes over no work that it cannot read, such as what needs a plugin', () => {
    const entry = { original: field({ rex: { ai: 'fromPlugin' } }), changes: { [CRIT]: 7 }, seed: '1' }
    useStorage({ localStorage: { 'warclock.draft.file:/my.json': JSON.stringify(entry) } })
    expect(serve(field()).sandbox.draft.changes).toEqual({})
    expect(JSON.parse(localStorage['warclock.draft.own:Field, earlier'])).toEqual(entry)
  })

  test('leaves another scene on the board when it is saved, and is up to date when it is chosen', () => {
    useStorage()
    const { tab, served, save } = serve(field())
    tab.choose('scene:duel')
    save(field({ name: 'Meadow' }))
    expect(tab.key).toBe('scene:duel')
    served.open()
    expect(tab.sandbox.scenario.name).toBe('Meadow')
  })
})

describe('what release 0.1.0 stored', () => {
  test('opens with its edits, changes, seed, position and log, and goes on being kept', () => {
    useStorage(RELEASED)
    const opened = new Tab().choose('own:Zoë’s Field')
    for (const tab of [opened, opened.reload()]) {
      expect([terrainAt(tab, 0, 3), tab.sandbox.draft.changes]).toEqual(['water', { 'weapons.blade.might': 6 }])
      // With 6 might, Ada hit for 13 and Rex for 8.
      expect([tab.hp('Rex'), tab.hp('Ada')]).toEqual([20 - 13, 40 - 8])
      expect(tab.log).toContain('[Combat] Ada attacks Rex for 13 damage')
    }
    expect(opened.give(WAIT, ATTACK).sandbox.battle.result?.outcome).toBe('victory')
    expect(opened.choose('scene:duel').sandbox.draft).toMatchObject({ changes: { [CRIT]: 2 }, seed: 'dawn' })
  })

  test('of a served file goes to the file with that scenario’s name', () => {
    useStorage(RELEASED)
    expect(serve(field(), { file: '/other.json' }).sandbox.draft.changes).toEqual({})
    const { tab, sandbox } = serve(field({ name: 'Served' }))
    expect([terrainAt(tab, 5, 3), sandbox.draft.changes]).toEqual(['forest', { [CRIT]: 7 }])
    expect(tab.keeper.keys).not.toContain('served:Served')
  })
})
