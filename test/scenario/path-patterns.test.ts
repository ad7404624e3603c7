import { describe, expect, test } from 'vitest'
import { changeCampaign, parseCampaign } from '../../src/campaign/index.ts'
import { createBattle, loadBattle, replayRecord } from '../../src/index.ts'
import { applyChanges, expandPath, getPath, needsRestart, parseScenario, setPath } from '../../src/scenario/index.ts'

const unit = (id: string, team: string, x: number, hp: number) => ({ id, team, at: [x, 0], stats: { hp, luck: x } })
const written = {
  map: { width: 9, height: 1 },
  units: [
    unit('A', 'player', 0, 10),
    unit('F', 'ally', 1, 20),
    unit('E.1', 'enemy', 7, 30),
    unit('E2', 'enemy', 8, 40),
  ],
}
const scenario = parseScenario(written)
const hps = ({ units }) => units.map(({ stats }) => stats.hp)

test.each([
  [{ 'units.*.stats.hp': 7 }, [7, 7, 7, 7]],
  [{ 'units.@enemy.stats.hp': 7 }, [10, 20, 7, 7]],
  [{ 'units.@ally.stats.hp+': 2 }, [10, 22, 30, 40]],
  [{ 'units.A.stats.hp -': 2 }, [8, 20, 30, 40]],
  [{ 'units.*.stats.hp-': 25 }, [1, 1, 5, 15]],
  [{ 'units.A.stats.hp': 5, 'units.*.stats.hp+': 1, 'units.@player.stats.*+': 1 }, [7, 21, 31, 41]],
  [{ 'units.F': null, 'units.E2.stats.hp+': 1 }, [10, 30, 41]],
])('%j gives %j', (changes, expected) => {
  expect(hps(applyChanges(scenario, changes))).toEqual(expected)
})

test('a sum starts from what the class gives, as changed just before', () => {
  const changed = applyChanges(scenario, { 'classes.warrior.stats.speed': 11, 'units.@enemy.stats.speed+': 2 })
  expect(['A', 'E2'].map((id) => getPath(changed, `units.${id}.stats.speed`))).toEqual([11, 13])
})

test('a team can be taken out of a long roster', () => {
  const units = Array.from({ length: 99 }, (_, x) => unit(`u${x}`, ['player', 'ally', 'enemy'][x % 3], x, x + 1))
  const army = parseScenario({ map: { width: 99, height: 1 }, units })
  const changed = applyChanges(army, { 'units.@ally': null, 'units.*.stats.hp+': 1 })
  expect(hps(changed)).toEqual(units.flatMap((_, x) => (x % 3 === 1 ? [] : x + 2)))
})

test('two bounds can be raised together', () => {
  const changed = applyChanges(scenario, { 'weapons.ironSword.range.min+': 1, 'weapons.ironSword.range.max+': 1 })
  expect(changed.weapons.ironSword.range).toEqual({ min: 2, max: 2 })
})

test('a star passes over what lacks the rest of the path', () => {
  const healers = Object.keys(scenario.weapons).filter((id) => scenario.weapons[id].healing)
  expect(healers.length).toBeGreaterThan(0)
  expect(expandPath(scenario, 'weapons.*.healing.base')).toEqual(healers.map((id) => `weapons.${id}.healing.base`))
})

test('an id or a legend that holds the marks still names itself', () => {
  const odd = parseScenario({
    ...written,
    units: [unit('*', 'player', 0, 10), unit('@enemy', 'player', 1, 20), written.units[3]],
  })
  expect(hps(applyChanges(odd, { 'units.*.stats.hp': 1, 'units.@enemy.stats.hp+': 1 }))).toEqual([1, 21, 40])
  const marked = applyChanges(scenario, {
    'map.legend.*': 'forest',
    'map.legend.+': 'water',
    'weapons.ironSword+': { weaponType: 'sword', might: 9 },
  })
  expect(marked.map.legend).toEqual({ ...scenario.map.legend, '*': 'forest', '+': 'water' })
  expect(setPath(marked, 'weapons.ironSword+.might+', 1).weapons['ironSword+'].might).toBe(10)
})

test.each([
  ['units.@enemi.level', 2, 'unknown team "enemi"; did you mean "enemy"?'],
  ['units.*.stats.hpp', 2, 'units.*.stats.hpp: unknown key "hpp"; did you mean "hp"?'],
  ['unitz.*.level', 2, 'did you mean "units"?'],
  ['units.*.ai+', 2, 'there is no number here to add to'],
  ['units.A.level+', 'two', 'only a number can be added, not "two"'],
  ['units.A.stats.hp-', 10, 'units.A.stats.hp'],
  ['events.*.round', 2, 'it matches nothing'],
])('%s = %j is refused', (path, value, message) => {
  expect(() => setPath(scenario, path, value)).toThrow(message)
})

test("a campaign's chapters each take what they have", () => {
  const second = { map: { width: 9, height: 1, deployment: [[0, 0]] }, units: [unit('G', 'enemy', 5, 50)] }
  const campaign = parseCampaign({ chapters: [written, second] })
  const changed = changeCampaign(campaign, { 'units.@player.stats.hp+': 1, 'chapters.*.units.@enemy.stats.hp+': 2 })
  expect(changed.chapters.map(hps)).toEqual([[11, 20, 32, 42], [52]])
})

describe('in a running battle', () => {
  test('it is one command, told as plain paths, that undoes, saves and replays', () => {
    const battle = createBattle(written)
    const heard = []
    battle.on('event', (event) => event.type === 'set' && heard.push([event.path, event.value]))
    expect(battle.submit({ type: 'set', path: 'units.@enemy.stats.hp+', value: 5 }).ok).toBe(true)
    expect(heard).toEqual([
      ['units.E.1.stats.hp', 35],
      ['units.E2.stats.hp', 45],
    ])
    expect(hps(loadBattle(battle.save()).scenario)).toEqual([10, 20, 35, 45])
    const replayed = replayRecord(battle.record())
    expect([replayed.difference, hps(replayed.battle.scenario)]).toEqual([null, [10, 20, 35, 45]])
    battle.undo()
    expect(hps(battle.scenario)).toEqual([10, 20, 30, 40])
  })

  test('it needs a restart if any of its paths does', () => {
    expect([needsRestart(scenario, 'units.*.stats.hp+', 1), needsRestart(scenario, 'units.*.weapon')]).toEqual([
      false,
      true,
    ])
  })
})
