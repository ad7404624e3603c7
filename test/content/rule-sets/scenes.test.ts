import { describe, expect, it } from 'vitest'
import { createBattle } from '../../../src/battle/create-battle.ts'
import { RULE_SETS } from '../../../src/content/rule-sets/index.ts'
import { loadBattle } from '../../../src/index.ts'
import { loadScenario } from '../../../src/node/read-scenario.ts'
import { worldOf } from '../../../src/questions/battle-view.ts'

const SHOWN = {
  emblem: ['sol', 'recovery'],
  wesnoth: ['drain', 'shelter', 'slowed', 'poison'],
  fencing: ['ironMace', 'bastardSword', 'ironDagger'],
  wars: ['luck', 'repair', 'howitzer', 'rocketRack'],
  squad: ['overwatch', 'grenade', 'medkit', 'shotgun', 'longRifle'],
}

describe.each(Object.keys(RULE_SETS))('the scene %s', { timeout: 60_000 }, (name) => {
  it('is an even fight that ends, and shows its rules', async () => {
    const battle = createBattle(await loadScenario(`scenes/${name}.json`), { history: false })
    const seen = new Set<string>()
    battle.on('heal', ({ source }) => seen.add(source))
    battle.on('damage', ({ source }) => seen.add(source))
    battle.on('status', ({ status }) => seen.add(status))
    battle.on('attack', ({ weapon }) => seen.add(weapon))
    const outcomes = { victory: 0, defeat: 0, draw: 0 }
    for (let seed = 1; seed <= 60; seed++) {
      battle.reset(seed)
      battle.run()
      outcomes[battle.result.outcome]++
      expect(worldOf(battle).refusedIntents).toBe(0)
    }
    expect(Math.min(outcomes.victory, outcomes.defeat)).toBeGreaterThan(15)
    expect(outcomes.draw).toBeLessThan(3)
    expect([...seen]).toEqual(expect.arrayContaining(SHOWN[name]))
  })

  it('goes on from a save to the same end', async () => {
    const battle = createBattle(await loadScenario(`scenes/${name}.json`))
    battle.run({ rounds: 2 })
    const loaded = loadBattle(battle.save())
    for (const each of [battle, loaded]) each.run()
    expect(loaded.hash()).toBe(battle.hash())
  })

  it('has a rule set that is plain data', () => {
    expect(JSON.parse(JSON.stringify(RULE_SETS[name]))).toStrictEqual(RULE_SETS[name])
  })
})

it.each([
  ['wesnoth', 'forester', 'forest', {}],
  ['wesnoth', 'wildDwarf', 'hills', {}],
  ['wars', 'infantry', 'mountain', {}],
  ['emblem', 'pegasusKnight', 'fort', { currentHp: 10 }],
])('under %s, a defensive %s fights from the %s', (name, kind, ground, rest) => {
  const battle = createBattle({
    extends: name,
    map: { grid: 'square', rows: ['...', '.G.', '...'], legend: { G: ground } },
    units: [
      { id: 'P', team: 'player', at: [0, 0], class: kind, ai: 'defensive', ...rest },
      { id: 'E', team: 'enemy', at: [1, 0], class: kind, ai: 'idle', weapon: null, stats: { hp: 200 } },
    ],
  })
  battle.run({ rounds: 1 })
  expect(battle.unit('P').at).toEqual([1, 1])
})
