// The page's parts, under a scenario's own rules.
import { describe, expect, test } from 'vitest'
import { lookOfClass } from '../../../scenes/sandbox/art/emblems.ts'
import { captionOf } from '../../../scenes/sandbox/board/captions.ts'
import { packLink, unpackLink } from '../../../scenes/sandbox/files/share-link.ts'
import { forecastLine } from '../../../scenes/sandbox/panels/forecast.ts'
import { barsOf } from '../../../scenes/sandbox/panels/outcomes.ts'
import { prospectOf, rangesOf } from '../../../scenes/sandbox/play/marks.ts'
import { pointAt } from '../../../scenes/sandbox/play/orders.ts'
import { isSame, liveChanges } from '../../../scenes/sandbox/state/differences.ts'
import { scenarioOf } from '../../../scenes/sandbox/state/draft.ts'
import { Match } from '../../../scenes/sandbox/state/match.ts'
import { undo } from '../../../scenes/sandbox/state/time-travel.ts'
import { ownFields } from '../../../scenes/sandbox/state/traits.ts'
import { formulaRows, MOST_ENTRIES, tableRows } from '../../../scenes/sandbox/tuning/rule-rows.ts'
import { entryRows, idsIn, ruleRows, SECTIONS } from '../../../scenes/sandbox/tuning/subjects.ts'
import { createBattle, parseScenario, setPath, settingsUnder } from '../../../src/index.ts'
import { HOUSE } from '../../scenario/fixtures.ts'
import { begin, click } from './hand-play.ts'

/** Nothing is left to chance: every strike hits for 3. */
function arena({ formulas = {}, effects = {}, ada = {}, rex = {} } = {}) {
  const fighter = { weapon: 'ironSword', skills: [], moveRate: 1, stats: { hp: 30 } }
  return {
    melee: 'classic',
    map: { grid: 'square', width: 7, height: 3 },
    rules: { formulas: { damage: 3, hit: 100, crit: 0, strikes: 1, ...formulas }, effects },
    units: [
      {
        ...fighter,
        id: 'Ada',
        team: 'player',
        at: [1, 1],
        effects: Object.keys(effects).map((type) => ({ type })),
        ...ada,
      },
      { ...fighter, id: 'Rex', team: 'enemy', at: [2, 1], ...rex },
    ],
  }
}

describe('the tuning pane', () => {
  test('has a row for every value of the rules, and for own fields and the params of a use', () => {
    const sandbox = begin(HOUSE)
    const { scenario } = sandbox
    const entries = SECTIONS.flatMap((section) =>
      idsIn(scenario, section).flatMap((id) => entryRows(sandbox, section, id)),
    )
    const paths = [...ruleRows(scenario), ...formulaRows(scenario), ...entries].map(({ setting }) => setting.path)
    const ofRules = settingsUnder(scenario, 'rules').map(({ path }) => path)
    const own = [
      'weapons.gun.harm',
      'weapons.gun.effects.0.percent',
      'terrain.forest.effects.0.by',
      'terrain.forest.stars',
      'classes.tank.undead',
      'units.1P.stats.creed',
      'units.E1.stats.con',
    ]
    const wanted = [...ofRules.filter((path) => !/\.do\.\d+\.type$/.test(path)), ...own]
    expect(wanted.filter((path) => !paths.includes(path))).toEqual([])
  })

  // The gun's 20 might meets 50% resistance, and the shield takes 1: 9 damage. Its weight of 8 is 3 over con: 60 hit.
  test.each([
    ['rules.formulas.damage', 'self.con * 3', { attackerDamage: 14 }],
    ['rules.formulas.hit.base', 'self.con * 14', { attackerHit: 40 }],
    ['rules.values.burden', 1, { attackerHit: 80 }],
    ['rules.tables.resist.tank.blade', 25, { attackerDamage: 14 }],
    ['rules.statuses.shielded.effects.0.by', 4, { attackerDamage: 6 }],
    ['rules.fields.weapons.blows', 3, { attackerStrikes: 3 }],
    ['weapons.gun.harm', 'fire', { attackerDamage: 15 }],
    ['units.1P.stats.con', 8, { attackerHit: 90 }],
  ])('%s changes the fight in place, travels in a link, and is undone', (path, value, forecast) => {
    const sandbox = begin(setPath(parseScenario(HOUSE), 'rules.formulas.strikes', 1))
    const { battle, scenario } = sandbox
    expect(sandbox.change(path, value)).toBe(true)
    expect(sandbox.battle).toBe(battle)
    expect(battle.forecast('1P', 'E1')).toMatchObject(forecast)
    const shared = unpackLink(packLink({ ...sandbox.draft, control: sandbox.control }))
    expect(createBattle(scenarioOf(shared)).forecast('1P', 'E1')).toMatchObject(forecast)
    undo(sandbox)
    expect(sandbox.battle.nextScenario.rules).toEqual(scenario.rules)
    expect(sandbox.battle.forecast('1P', 'E1')).toMatchObject({
      attackerDamage: 9,
      attackerHit: 60,
      attackerStrikes: 1,
    })
  })

  test('an entry that only a default covered is taken away again by a reset', () => {
    const sandbox = begin(HOUSE)
    const { battle, scenario } = sandbox
    const [{ setting }] = tableRows(scenario, ['resist'], 'resist[monk][fire]')
    expect(setting).toMatchObject({ path: 'rules.tables.resist.monk.fire', value: 10 })
    sandbox.change(setting.path, 40)
    sandbox.resetChanges([setting.path])
    expect(sandbox.battle).toBe(battle)
    expect(battle.nextScenario.rules.tables).toEqual(scenario.rules.tables)
  })

  test('a running battle follows terms that have only changed places', () => {
    const [from, to] = [
      { a: 4, b: 'total' },
      { b: 'total', a: 4 },
    ].map((damage) => parseScenario(arena({ formulas: { damage } })))
    const battle = createBattle(from)
    expect(isSame(from, to)).toBe(false)
    for (const change of liveChanges(from, to) ?? []) battle.submit({ type: 'set', ...change })
    expect(battle.forecast('Ada', 'Rex').attackerDamage).toBe(4)
  })

  test('shows the start of a large table, and finds any other entry', () => {
    const row = (first: number) => Array.from({ length: 200 }, (_, at) => first + at)
    const big = Object.fromEntries(row(0).map((at) => [`row${at}`, row(at * 1000)]))
    const scenario = setPath(parseScenario(arena()), 'rules.tables.big', big)
    expect(tableRows(scenario, ['big'])).toHaveLength(MOST_ENTRIES + 1)
    expect(tableRows(scenario, ['big'], 'big row150 199')).toMatchObject([
      { folder: 'big[row150]', label: '199', setting: { value: 150_199 } },
    ])
  })

  test('sets apart what no rule reads', () => {
    const sandbox = begin({ ...arena(), weapons: { ironSword: { weight: 9 } } })
    const folderOf = (path: string) =>
      [...ruleRows(sandbox.scenario), ...entryRows(sandbox, 'weapons', 'ironSword')].find(
        ({ setting }) => setting.path === path,
      )?.folder
    const paths = ['tuning.hitPerSkill', 'weapons.ironSword.weight']
    expect(paths.map(folderOf)).toEqual(['Read by no rule', 'Iron Sword: read by no rule'])
    sandbox.change('rules.formulas.hit', 'self.skill * tuning.hitPerSkill - self.weapon.weight')
    expect(paths.map(folderOf)).toEqual(['Strikes', 'Iron Sword'])
  })
})

describe('the board', () => {
  test('tells how often the attacker strikes', () => {
    const sandbox = begin(arena({ formulas: { strikes: 2, burst: 2 } }))
    click(sandbox, [1, 1])
    pointAt(sandbox, [2, 1])
    expect(forecastLine(sandbox, 'Rex')).toBe('3 ×4 damage · 100% hit')
  })

  test('does not offer an attack that the rules forbid, and says why', () => {
    const sandbox = begin(arena({ formulas: { mayAttack: 'self.moved == 0' }, rex: { at: [3, 1] } }))
    click(sandbox, [1, 1])
    pointAt(sandbox, [3, 1])
    expect(rangesOf(sandbox).targets).toEqual([])
    expect(prospectOf(sandbox)).toMatchObject({
      isRefused: true,
      text: expect.stringContaining('rules do not let Ada'),
    })
    expect(forecastLine(sandbox, 'Rex')).toBe('')
  })

  test('plays what triggers do, and by those events alone ends as the battle does', () => {
    const effects = {
      shove: { on: 'afterAttack', do: [{ type: 'strike' }, { type: 'push', amount: 2 }] },
      thirst: {
        name: 'Red thirst',
        on: 'struck',
        do: [
          { type: 'heal', amount: 1 },
          { type: 'gain', sp: -5 },
        ],
      },
      rush: { on: 'hit', do: [{ type: 'buff', stats: { strength: 2 } }] },
      again: { on: 'afterAttack', do: [{ type: 'refresh' }] },
    }
    const battle = createBattle(parseScenario(arena({ effects })), { control: { player: 'manual', enemy: 'manual' } })
    const match = new Match(battle)
    battle.run()
    battle.submit({ type: 'attack', unit: 'Ada', target: 'Rex' })
    battle.run()
    while (match.isBehind) match.show(0.05, () => true)
    const captions = match.sparks.flatMap(({ event }) => captionOf(event, battle.scenario)?.text ?? [])
    expect(captions).toEqual(expect.arrayContaining(['+2 strength', '+1 Red thirst', '−5 SP', 'Shove', 'Another turn']))
    const places = [
      { at: [1, 1], hp: 28 },
      { at: [4, 1], hp: 24 },
    ]
    expect([...match.tableau.pieces.values()]).toMatchObject(places)
    expect(battle.units()).toMatchObject(places)
  })

  test('tells own classes apart by their letters, and names own fields', () => {
    const named = (name: string) => ({ name, movementType: 'treads' })
    const classes = { ...HOUSE.classes, a: named('Warlord'), b: named('Warlock'), c: named('heavy tank') }
    const house = parseScenario({ ...HOUSE, classes })
    expect(['a', 'b', 'c', 'warrior'].map((id) => lookOfClass(house, id, 'player').initials)).toEqual([
      'Wa',
      'Wr',
      'HT',
      null,
    ])
    expect(['forest', 'plains'].map((id) => ownFields(house, 'terrain', id))).toEqual([['stars 2'], []])
    expect(ownFields(house, 'classes', 'tank')).toEqual(['undead'])
  })
})

test('many outcomes are drawn as a few bars of equal spans, with falling apart', () => {
  const bars = barsOf(Array.from({ length: 100 }, (_, hp) => [hp, 1 / 100]))
  expect(bars.map(({ low, high }) => `${low}-${high}`).join(' ')).toBe(
    '0-0 1-9 10-18 19-27 28-36 37-45 46-54 55-63 64-72 73-81 82-90 91-99',
  )
  expect(bars.map(({ p }) => Math.round(p * 100))).toEqual([1, ...Array(11).fill(9)])
})
