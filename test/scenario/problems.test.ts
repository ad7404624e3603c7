import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { LIMITS, parseScenario, ScenarioError, suggest } from '../../src/scenario/index.ts'
import { asJson, FOE, HERO, input, problemsOf, RICH, thrownBy, withHero } from './fixtures.ts'

const plains = { width: 4, height: 2 }
const patch = { at: [1, 0], mult: 2 }
const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`x${n}`, entry]))

describe('one fault gives one problem, with its path and cause', () => {
  it.each([
    [{ weapon: 'ironSwrod' }, 'weapon: unknown weapon "ironSwrod"; did you mean "ironSword"?'],
    [{ weapon: 'cureAll' }, 'weapon: "cureAll" is an item, not a weapon'],
    [{ class: 'Mage' }, 'class: unknown class "Mage"; did you mean "mage"?'],
    [{ ai: 'clever' }, 'ai: unknown AI "clever"; expected one of aggressive, idle'],
    [{ skills: ['zzz'] }, 'skills.0: unknown skill "zzz"'],
    [{ skills: ['heavyBlow', 'heavyBlow'] }, 'skills.1: "heavyBlow" is listed twice'],
    [{ inventory: ['fire', 'zzz'] }, 'inventory.1: unknown weapon or item "zzz"'],
    [{ inventory: new Array(5).fill('fire') }, 'inventory: holds 6 things, counting the weapon in hand'],
    [{ deck: ['thrsut'] }, 'deck.0: unknown card "thrsut"; did you mean "thrust"?'],
    [{ at: [4, 0] }, 'at: (4,0) is off the map, which runs from (0,0) to (3,1)'],
    [{ at: [0, -1] }, 'at: (0,-1) is off the map'],
    [{ at: [1, 1] }, 'at: (1,1) is water, which foot units cannot stand on'],
    [{ at: [2, 1], class: 'knight' }, 'at: (2,1) is mountain, which armored units cannot stand on'],
    [{ at: [0.5, 0] }, 'at.0: must be a whole number, not 0.5'],
    [{ at: '0,0' }, 'at: must be a cell, as [column, row], not "0,0"'],
    [{ team: undefined }, 'team: is missing; it must be one of player, ally, enemy'],
    [{ team: 'enemey' }, 'team: unknown value "enemey"; did you mean "enemy"?'],
    [{ wepon: 'fire' }, 'wepon: unknown key "wepon"; did you mean "weapon"?'],
    [{ stats: { defence: 1 } }, 'stats.defence: unknown key "defence"; did you mean "defense"?'],
    [{ stats: { hp: 1e6 + 1 } }, 'stats.hp: must be a whole number from 1 to 1,000,000, not 1000001'],
    [{ stats: { speed: Number.NaN } }, 'stats.speed: must be a whole number from -1,000,000 to 1,000,000, not NaN'],
    [{ stats: { hp: 10 }, currentHp: 11 }, 'currentHp: 11 is above its max HP, 10'],
    [{ currentHp: 0 }, 'currentHp: must be a whole number from 1 to'],
    [{ level: 31 }, 'level: 31 is above tuning.maxLevel, 30'],
    [{ isLord: 'yes' }, 'isLord: must be true or false, not "yes"'],
    [{ statuses: new Array(2).fill({ type: 'stun', turns: 1 }) }, 'statuses.1.type: "stun" is listed twice'],
  ])('a unit with %j', (fields, problem) => {
    expect(problemsOf(withHero(fields))).toEqual([expect.stringContaining(`units.1P.${problem}`)])
  })

  it.each([
    [{ tunning: {} }, 'tunning: unknown key "tunning"; did you mean "tuning"?'],
    [{ version: 2 }, 'version: must be 1, not 2'],
    [{ map: undefined }, 'map: is missing'],
    [{ map: {} }, 'map: needs "rows", or "width" and "height"'],
    [{ map: { width: 4 } }, 'map.height: is missing'],
    [{ map: { rows: [] } }, 'map.rows: has 0 entries'],
    [{ map: { rows: [''] } }, 'map.rows.0: is empty'],
    [{ map: { rows: ['....', '.....'] } }, 'map.rows.1: has 5 cells, but the first row has 4'],
    [{ map: { rows: ['....', '....'], width: 5 } }, 'map.width: is 5, but the rows make it 4'],
    [{ map: { rows: ['..?.', '.?..'] } }, 'map.rows.0: "?" at (2,0) is not in map.legend'],
    [{ map: { rows: ['..F.', '....'], legend: { F: 'forrest' } } }, 'map.legend.F: unknown terrain "forrest"; did you'],
    [{ map: { rows: ['..F.', '....'], legend: { F: 3 } } }, 'map.legend.F: must be text, not 3'],
    [{ map: { ...plains, legend: { FF: 'forest' } } }, 'map.legend.FF: a legend key must be one character'],
    [{ map: { ...plains, patches: [patch, patch] } }, 'map.patches.1.at: (1,0) already has a patch, map.patches.0'],
    [{ map: { ...plains, patches: [{ ...patch, mult: 0 }] } }, 'map.patches.0.mult: must be 0.001 or more'],
    [{ map: { ...plains, deployment: [[9, 9]] } }, 'map.deployment.0: (9,9) is off the map'],
    [
      { map: { tiled: 'a.tmx' } },
      'map.tiled: names the file "a.tmx", which is not read here; load the scenario with loadScenario',
    ],
    [{ map: { tiled: 'a.tmx' }, units: undefined }, 'map.tiled: names the file'],
    [{ units: 'a.csv' }, 'units: names the file "a.csv"'],
    [{ weapons: 'a.csv' }, 'weapons: names the file "a.csv"'],
    [{ units: undefined }, 'units: is missing; it must be a list'],
    [{ units: [HERO, null] }, 'units[1]: must be an object, not null'],
    [{ units: [{ ...HERO, id: '' }] }, 'units[0].id: must be text on one line'],
    [{ units: [{ ...HERO, id: 'a\nb' }] }, 'units.a\\x0ab.id: must be text on one line'],
    [{ units: [HERO, { ...FOE, id: '1P' }] }, 'units.1P.id: "1P" is repeated'],
    [{ units: [HERO, { ...FOE, at: [0, 0] }] }, 'units.E1.at: (0,0) is already occupied by 1P'],
    [{ weapons: [] }, 'weapons: must be an object of entries by id'],
    [{ weapons: { ironSwrd: { might: 9 } } }, '(this is a new weapon; did you mean "ironSword"?)'],
    [{ weapons: { ironAxe: { range: { min: 2 } } } }, 'weapons.ironAxe.range: min (2) is above max (1)'],
    [{ weapons: { ironAxe: { reach: { optimal: 'far' } } } }, 'reach: optimal (far) is outside dagger to sabre'],
    [{ weapons: { cureAll: { weaponType: 'axe' } } }, 'weapons.cureAll: "cureAll" is also an item'],
    [{ items: { fire: { effect: { type: 'cureStatus' } } } }, 'items.fire: "fire" is also a weapon'],
    [{ items: { a: { effect: { type: 'heal' } } } }, 'items.a.effect: a heal needs "healAmount"'],
    [{ skills: { a: { classRestriction: ['mgae'] } } }, 'skills.a.classRestriction.0: unknown class "mgae"; did you'],
    [
      { skills: { a: { dot: { base: 1, rounds: 10_001 } } } },
      'skills.a.dot.rounds: must be a whole number from 1 to 10,000',
    ],
    [{ classes: { a: { weapon: 'zzz' } } }, 'classes.a.weapon: unknown weapon "zzz"'],
    [{ classes: { a: { skills: ['zzz'] } } }, 'classes.a.skills.0: unknown skill "zzz"'],
    [{ classes: { a: { stats: { hp: 0 } } } }, 'classes.a.stats.hp: must be'],
    [{ classes: { a: { stats: {}, baseStats: {} } } }, 'classes.a.stats: is another name for "baseStats"'],
    [{ terrain: { plains: { movementCost: { foot: 0 } } } }, 'terrain.plains.movementCost.foot: must be above 0'],
    [{ cards: { a: { effects: [{ type: 'strik' }] } } }, 'cards.a.effects.0.type: unknown value "strik"; did you mean'],
    [
      { victory: [{ type: 'bossKill', targetUnitId: 'E2' }] },
      'victory.0.targetUnitId: unknown unit "E2"; did you mean "E1"?',
    ],
    [{ victory: [{ type: 'survive' }] }, 'victory.0.surviveTurns: is missing'],
    [
      { victory: [{ type: 'reachLocation', targetPosition: [9, 0] }] },
      'victory.0.targetPosition: (9,0) is off the map',
    ],
    [{ victory: [{ type: 'seize', targetPosition: [1, 0] }] }, 'victory.0: seize needs a lord'],
    [{ defeat: [{ type: 'lordDies' }] }, 'defeat.0: lordDies needs a lord'],
    [{ defeat: [{ type: 'protectedUnitDies', protectedUnitId: 'zzz' }] }, 'defeat.0.protectedUnitId: unknown unit'],
    [{ tuning: { critMultiplier: 1001 } }, 'tuning.critMultiplier: must be a number from 0 to 1,000, not 1001'],
    [{ tuning: { attackSeconds: 1.5 } }, 'tuning.attackSeconds: must be a whole number'],
    [{ tuning: { minMoveRate: 20 } }, 'tuning.minMoveRate: 20 is above tuning.maxMoveRate, 14'],
  ])('a scenario with %j', (sections, problem) => {
    expect(problemsOf(input(sections))).toEqual([expect.stringContaining(problem)])
  })

  it('a skill that its class may not have', () => {
    expect(problemsOf(withHero({ skills: ['a'] }, { skills: { a: { classRestriction: ['mage'] } } }))).toEqual([
      'units.1P.skills.0: "a" has a classRestriction of mage, which leaves out warrior',
    ])
  })

  it.each([null, [], 3, 'ford.json'])('%j instead of a scenario', (given) => {
    expect(problemsOf(given)).toEqual([expect.stringContaining('a scenario must be an object with "map" and "units"')])
  })
})

describe('what is no fault', () => {
  it.each([
    ['a flier over water', { at: [1, 1], movementType: 'flying' }],
    ["a reinforcement on another's cell", { at: FOE.at, arrives: { round: 2 } }],
    ['a reinforcement aimed at water', { at: [1, 1], arrives: { round: 2 } }],
    ['five spares and no weapon in hand', { weapon: null, inventory: new Array(5).fill('fire') }],
  ])('%s', (_, fields) => {
    expect(problemsOf(withHero(fields))).toEqual([])
  })
})

describe('many faults', () => {
  it('are listed together, even when shape and meaning are wrong in one unit or list', () => {
    const given = input({
      weather: 'hail',
      weapons: { pike: { weaponType: 'lance', might: 'a lot' } },
      units: [
        { ...HERO, level: 0, at: [1, 1], weapon: 'pike', inventory: [3, 'zzz'] },
        { ...FOE, at: [1, 1] },
      ],
      victory: [{ type: 'win' }, { type: 'bossKill', targetUnitId: 'zzz' }],
    })
    expect(
      thrownBy(() => parseScenario(given))
        .map(({ path }) => path)
        .sort(),
    ).toEqual([
      ...[
        'units.1P.at',
        'units.1P.inventory.0',
        'units.1P.inventory.1',
        'units.1P.level',
        'units.E1.at',
        'units.E1.at',
      ],
      ...['victory.0.type', 'victory.1.targetUnitId', 'weapons.pike.might', 'weather'],
    ])
  })

  it('carry keys into the input, and print with their place in a file', () => {
    const [problem] = thrownBy(() => parseScenario(input({ units: [HERO, { ...FOE, level: 31 }] })))
    expect(problem.keys).toEqual(['units', 1, 'level'])
    expect(new ScenarioError([{ ...problem, file: 'a.json', line: 3, column: 9 }]).message).toBe(
      'a.json:3:9: units.E1.level: 31 is above tuning.maxLevel, 30',
    )
  })

  it('stop at the limit, and say so', () => {
    const problems = problemsOf(input({ units: new Array(5000).fill(HERO) }))
    expect(problems).toHaveLength(LIMITS.problems + 1)
    expect(problems.at(-1)).toContain('checking stopped at 1,000')
  })

  it('include one repeated id among thousands', () => {
    const units = Array.from({ length: 5000 }, (_, n) => ({ ...HERO, id: `u${n % 4999}`, at: [n, 0] }))
    const problems = thrownBy(() => parseScenario({ map: { width: 5000, height: 1 }, units }))
    expect(problems.map(({ keys }) => keys)).toEqual([['units', 4999, 'id']])
  })

  it('are a ScenarioError whatever is put wherever', () => {
    const placesIn = (value, keys = []) =>
      typeof value === 'object' && value !== null
        ? Object.keys(value).flatMap((key) => [[...keys, key], ...placesIn(value[key], [...keys, key])])
        : []
    const damage = fc.tuple(
      fc.constantFrom(...placesIn(RICH)),
      fc.anything({ maxDepth: 2, withBigInt: true, withMap: true }),
    )
    const property = fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), (damages) => {
      const given = asJson(RICH)
      for (const [keys, value] of damages) {
        const holder = keys.slice(0, -1).reduce((part, key) => part?.[key], given)
        if (typeof holder === 'object' && holder !== null) holder[keys.at(-1)] = value
      }
      for (const { message } of thrownBy(() => parseScenario(given))) expect(message).not.toMatch(/^Invalid|^$/)
    })
    fc.assert(property, { numRuns: 300, seed: 1 })
  })
})

describe('limits', () => {
  it.each([
    ['units', { units: new Array(2_000_001) }, 'units: has 2,000,001 units; the most is 2,000,000'],
    ['a side', { map: { width: 8193, height: 2 } }, 'map.width: must be a whole number from 1 to 8,192'],
    ['a row', { map: { rows: ['.'.repeat(8193)] } }, 'map: is 8,193 by 1; the most is 8,192 a side'],
    ['cells', { map: { width: 8192, height: 2049 } }, 'the most is 8,192 a side and 16,777,216 cells'],
    ['terrain', { terrain: many(244, {}) }, 'terrain: has 256 kinds with the built-in ones; the most is 255'],
    [
      'skills',
      withHero({ skills: Object.keys(many(17, {})) }, { skills: many(17, {}) }),
      'units.1P.skills: has 17 entries; the most is 16',
    ],
  ])('refuses too much of: %s', (_, sections, problem) => {
    expect(problemsOf(input(sections))).toEqual([expect.stringContaining(problem)])
  })

  it('allows the largest map and the most terrain', () => {
    expect(problemsOf(input({ map: { width: 8192, height: 2048 }, terrain: many(243, {}) }))).toEqual([])
  })
})

describe('suggest', () => {
  it.each([
    ['pkie', 'pike'],
    ['Iron Sword', 'ironSword'],
    ['iron_swords', 'ironSword'],
    ['at', null],
    ['halberd', null],
  ])('%s', (word, meant) => {
    expect(suggest(word, ['hp', 'pike', 'ironSword', 'ironAxe'])).toBe(meant)
  })
})
