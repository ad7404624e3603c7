// All that events change is state: it is copied, saved and put back.
import { expect, test } from 'vitest'
import type { Battle } from '../../src/battle/battle.ts'
import { createBattle, loadBattle } from '../../src/battle/create-battle.ts'
import { replayRecord } from '../../src/battle/replay.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { expandScenario, minimalScenario, parseScenario } from '../../src/scenario/index.ts'
import { table, unit } from '../support/battles.ts'
import { attack, chapter, mapWith, move } from './support.ts'

const EVERYTHING = [
  { type: 'terrain', at: [5, 5], to: 'forest' },
  { type: 'team', unit: 'E2', to: 'ally' },
  { type: 'give', unit: 'P', item: 'cureAll' },
  { type: 'set', path: 'units.E.stats.strength', value: 9 },
  { type: 'flag', name: 'alarm' },
  { type: 'arrive', unit: 'E3' },
]
const UNITS = [
  unit('P', [1, 1]),
  unit('E', [2, 1]),
  unit('E2', [9, 7]),
  unit('E3', [8, 7], { arrives: { event: true } }),
]
const SCENARIO = chapter({ units: UNITS, events: [{ on: 'enter', at: [1, 2], do: EVERYTHING }] })
const BEFORE = ['plains', 'enemy', 1, 5, 0, false]
const AFTER = ['forest', 'ally', 2, 9, 1, true]

function facts(battle: Battle) {
  const [p, e, e2, e3] = battle.units()
  return [battle.cell([5, 5]).terrain, e2.team, p.inventory.length, e.stats.strength, battle.flags.alarm, e3.arrived]
}

function sprung() {
  const game = table(SCENARIO)
  const before = { snapshot: game.battle.snapshot(), hash: game.battle.hash() }
  game.play(move('P', 1, 2))
  expect(facts(game.battle)).toEqual(AFTER)
  return { ...game, before }
}

test('undo, restore and reset put it back, and a restore brings it again', () => {
  const { battle, before } = sprung()
  const after = battle.snapshot()
  battle.undo()
  expect([facts(battle), battle.hash()]).toEqual([BEFORE, before.hash])
  battle.restore(after)
  expect(facts(battle)).toEqual(AFTER)
  battle.restore(before.snapshot)
  expect(facts(battle)).toEqual(BEFORE)
  for (let times = 0; times < 3; times++) {
    battle.restore(after)
    battle.reset()
    expect([facts(battle), battle.hash()]).toEqual([BEFORE, createBattle(SCENARIO).hash()])
  }
})

test('a clone, a save and a record hold it, and reset to the start', () => {
  const { battle } = sprung()
  for (const copy of [battle.clone(), loadBattle(battle.save()), replayRecord(battle.record()).battle]) {
    expect([facts(copy), copy.hash()]).toEqual([AFTER, battle.hash()])
    copy.reset()
    expect(facts(copy)).toEqual(BEFORE)
  }
})

test('a live change outlasts a reset, and wins over what an event has set', () => {
  const { battle, play } = sprung()
  play({ type: 'set', path: 'units.E.stats.defense', value: 2 })
  expect(battle.unit('E').stats).toMatchObject({ strength: 9, defense: 2 })
  expect([battle.scenario.units[1].stats?.strength, battle.nextScenario.units[1].stats?.strength]).toEqual([9, 5])
  play({ type: 'set', path: 'units.E.stats.strength', value: 7 })
  battle.reset()
  expect(battle.unit('E').stats).toMatchObject({ strength: 7, defense: 2 })
})

test("an event's numbers are live, and what it names is not", () => {
  const { battle, play, refusal } = table(SCENARIO)
  play({ type: 'set', path: 'events.0.do.3.value', value: 12 }, move('P', 1, 2))
  expect(battle.unit('E').stats.strength).toBe(12)
  for (const path of ['events.0.do.2.item', 'events.0.do.4.name', 'events.0.unit'])
    expect(refusal({ type: 'set', path, value: 'P' })).toBe('needs_restart')
  expect(refusal({ type: 'set', path: 'tuning.trade', value: true })).toBe('needs_restart')
})

test('odds play the events of an attack and leave nothing of them', () => {
  const { battle, play } = table(
    chapter({ units: UNITS, map: mapWith({ width: 120, height: 80 }), events: [{ on: 'hit', do: EVERYTHING }] }),
  )
  const hash = battle.hash()
  battle.odds('P', 'E')
  expect([facts(battle), battle.hash()]).toEqual([BEFORE, hash])
  play(attack('P', 'E'))
  expect(battle.flags.alarm).toBe(1)
})

test('a search that springs one event again and again compiles its rules once', () => {
  const { battle, before, play } = sprung()
  const { rules } = worldOf(battle)
  battle.restore(before.snapshot)
  play(move('P', 1, 2))
  expect(worldOf(battle).rules).toBe(rules)
})

test('written out short or in full, it is the same battle', () => {
  const map = mapWith({ doors: [{ at: [7, 1] }], chests: [{ at: [7, 2], item: 'cureAll' }] })
  const scenario = parseScenario({ ...SCENARIO, map })
  expect(parseScenario(minimalScenario(scenario))).toEqual(scenario)
  expect(expandScenario(scenario)).toMatchObject({
    events: scenario.events,
    map: { doors: [{ at: [7, 1] }], chests: [{ item: 'cureAll' }] },
  })
})

test('a battle without any of it has no column for it', () => {
  const { registry, rules } = worldOf(createBattle(chapter({ events: [] })))
  const sizes = [...registry.columns, ...registry.derived].flatMap(({ name, data }) =>
    name.startsWith('chapter.') ? [data.length] : [],
  )
  expect([rules.chapter, Math.max(...sizes)]).toEqual([null, 0])
})
