import { expect, test } from 'vitest'
import { createBattle } from '../../src/index.ts'
import { getPath, minimalScenario, parseScenario, settingsUnder } from '../../src/scenario/index.ts'
import { asJson, FOE, HERO, input, parsed, problemsOf, withHero } from './fixtures.ts'

const HEAL = { type: 'heal', healAmount: 1 }
const BUFF = { stats: { strength: 2 } }

test.each([
  ['weapons', { weaponType: 'bow', range: { min: 2 } }, 'range', { min: 2, max: 2 }],
  ['items', { effect: HEAL, range: { min: 2 } }, 'range', { min: 2, max: 2 }],
  ['skills', { buff: BUFF, range: { max: 0 } }, 'range', { min: 0, max: 0 }],
  ['skills', { buff: BUFF, range: { min: 1, max: 1 } }, 'range', { min: 1, max: 1 }],
  ['skills', { buff: BUFF }, 'range', { min: 0, max: 1 }],
  ['skills', { buff: BUFF, damage: { base: 1 } }, 'range', { min: 1, max: 1 }],
  ['weapons', { healing: { base: 10 } }, 'weaponType', 'staff'],
  ['weapons', { weaponType: 'sword', reach: { min: 'clinch', max: 'dagger' } }, 'reach.optimal', 'dagger'],
  ['weapons', { weaponType: 'axe', reach: { min: 'sabre', max: 'spear' } }, 'reach.optimal', 'sabre'],
  ['weapons', { weaponType: 'axe', maxDurability: Infinity }, 'maxDurability', undefined],
  ['terrain', { movementCost: { mounted: Infinity } }, 'passable.mounted', false],
  ['terrain', { movementCost: { foot: -1 }, passable: { foot: false } }, 'movementCost.foot', 1],
  ['terrain', { movementCost: { foot: null }, passable: { foot: false } }, 'movementCost.foot', 1],
])('in %s, %j has the %s %j, also when written out and read again', (section, entry, field, value) => {
  const scenario = parsed({ [section]: { x: entry } })
  expect(getPath(scenario, `${section}.x.${field}`)).toEqual(value)
  expect(parseScenario(asJson(scenario))).toEqual(scenario)
  expect(parseScenario(minimalScenario(scenario))).toEqual(scenario)
})

test('a cost below 0 is a fault where the ground is passable', () => {
  expect(problemsOf(input({ terrain: { x: { movementCost: { foot: -1 } } } }))).toEqual([
    'terrain.x.movementCost.foot: must be a number from 0 to 1,000,000, not -1',
  ])
})

test('a buff with no range can be cast on its user', () => {
  const scenario = withHero({ skills: ['x'], stats: { strength: 5 } }, { skills: { x: { buff: BUFF } } })
  const battle = createBattle(scenario, { control: { player: 'manual' } })
  battle.run()
  expect(battle.submit({ type: 'skill', unit: '1P', skill: 'x', target: '1P' })).toEqual({ ok: true })
  battle.run()
  expect(battle.unit('1P').stats.strength).toBe(7)
})

test("null leaves out a unit's optional field, but disarms it as a weapon", () => {
  const [unit] = parseScenario(withHero({ leash: null, class: null, skills: null, weapon: null })).units
  expect(unit).toEqual({ ...HERO, class: 'warrior', level: 1, ai: 'aggressive', weapon: null })
  expect(problemsOf(withHero({ team: null }))).toHaveLength(1)
})

test('the constants of a campaign are accepted, and offered as no setting', () => {
  const tuning = { promotionLevel: 15, expPerLevel: 100, maxPartySize: 12, maxDeploySize: 8, numSaveSlots: 3 }
  const scenario = parsed({ tuning: { ...tuning, saveVersion: '1.0.0' } })
  expect(scenario.tuning).toMatchObject(tuning)
  expect(settingsUnder(scenario, 'tuning')).toEqual(settingsUnder(parsed(), 'tuning'))
})

test('a sticky patch of 0 slows to the least rate', () => {
  const map = { width: 4, height: 2, patches: [{ at: [0, 0], mult: 0, turns: 2 }] }
  const battle = createBattle({ map, units: [HERO, FOE] }, { control: { player: 'manual' } })
  battle.run()
  expect(battle.unit('1P').moveRate).toBe(0.1)
})
