import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  applyChanges,
  getPath,
  needsRestart,
  parseAssignment,
  parseScenario,
  setPath,
} from '../../src/scenario/index.ts'
import { asJson, FOE, HERO, linesFrom, parsed, problemsOf, RICH, withHero } from './fixtures.ts'

const rich = parseScenario(RICH)

describe('getPath', () => {
  it.each([
    ['tuning.critMultiplier', 2.5],
    ['weapons.pike.might', 8],
    ['units.1P.stats.speed', 3],
    ['units.1P.stats.hp', 30],
    ['units.1P.weapon', 'pike'],
    ['units.1P.skills', ['grit']],
    ['units.1P.moveRate', 0.5],
    ['units.1P.leash', undefined],
    ['units.E1.weapon', null],
    ['units.E.2.arrives.round', 2],
    ['classes.monk.stats.hp', 30],
    ['map.patches.0.mult', 0.5],
    ['map.legend..', 'plains'],
    ['victory.0.targetPosition.0', 2],
  ])('%s is %j', (path, value) => {
    expect(getPath(rich, path)).toEqual(value)
  })

  it.each([
    ['tuning.critMultipler', 'unknown key "critMultipler"; did you mean "critMultiplier"?'],
    ['weapons.pkie.might', 'unknown weapon "pkie"; did you mean "pike"?'],
    ['units.1p.level', 'unknown unit "1p"; did you mean "1P"?'],
    ['units.E.2.levl', 'unknown key "levl"; did you mean "level"?'],
    ['map.patches.1.mult', 'there is no entry "1"; the list runs from 0 to 0'],
    ['seed.length', '"seed" has no part "length"'],
    ['__proto__.polluted', 'unknown key "__proto__"'],
    ['tuning.constructor.prototype.polluted', 'unknown key "constructor"'],
    ['weapons.__proto__.might', 'unknown weapon "__proto__"'],
    ['', 'a path must be text'],
  ])('"%s" names nothing, to get or to set', (path, message) => {
    const expected = [expect.stringContaining(`${path}: ${message}`)]
    expect(linesFrom(() => getPath(rich, path))).toEqual(expected)
    expect(linesFrom(() => setPath(rich, path, 1))).toEqual(expected)
  })

  it('finds ids with dots, in any script', () => {
    const units = [
      { ...HERO, id: '騎士', level: 2 },
      { ...FOE, id: '騎士.stats.Ⅱ', level: 3 },
    ]
    const scenario = parsed({ units, weapons: { 'mk.2': { weaponType: 'bow', might: 4 } } })
    const paths = ['units.騎士.level', 'units.騎士.stats.Ⅱ.level', 'weapons.mk.2.might']
    expect(paths.map((path) => getPath(scenario, path))).toEqual([2, 3, 4])
  })
})

describe('setPath', () => {
  it('changes a copy, which shares what did not change', () => {
    const changed = setPath(rich, 'units.E1.stats.luck', 9)
    expect(changed.units[1].stats).toEqual({ luck: 9 })
    expect(rich.units[1].stats).toBeUndefined()
    for (const section of ['map', 'weapons', 'tuning']) expect(changed[section]).toBe(rich[section])
    expect(changed.units[0]).toBe(rich.units[0])
    expect(setPath(rich, 'weapons.pike.might', 1).units).toBe(rich.units)
  })

  it("does not keep the caller's value", () => {
    const stats = { luck: 1 }
    const changed = setPath(rich, 'units.E1.stats', stats)
    stats.luck = 2
    expect(getPath(changed, 'units.E1.stats.luck')).toBe(1)
  })

  it('adds an entry, or an item at the end of a list', () => {
    expect(setPath(rich, 'weapons.club', { weaponType: 'axe' }).weapons.club.hit).toBe(100)
    expect(setPath(rich, 'defeat.0', { type: 'lordDies' }).defeat).toEqual([{ type: 'lordDies' }])
  })

  it('takes an optional field away with null, for good', () => {
    const changed = setPath(rich, 'weapons.fire.maxDurability', null)
    expect(parseScenario(asJson(setPath(changed, 'weapons.fire.hit', 1))).weapons.fire.maxDurability).toBeUndefined()
    expect(getPath(setPath(rich, 'units.1P.stats.speed', null), 'units.1P.stats.speed')).toBe(5)
    expect(getPath(setPath(rich, 'units.1P.weapon', null), 'units.1P.weapon')).toBeNull()
  })

  it('resizes the map with its rows', () => {
    expect(setPath(rich, 'map.rows', ['.....', '.....', '.....']).map).toMatchObject({ width: 5, height: 3 })
  })

  it('moves a default reach with the type and range, and leaves a given one', () => {
    const reach = (scenario, id) => scenario.weapons[id].reach
    expect(reach(setPath(rich, 'weapons.pike.weaponType', 'axe'), 'pike').optimal).toBe('mace')
    expect(reach(setPath(rich, 'weapons.ironAxe.weaponType', 'bow'), 'ironAxe')).toBeUndefined()
    const thrown = applyChanges(rich, { 'weapons.pike.range.min': 2, 'weapons.pike.range.max': 3 })
    expect(reach(thrown, 'pike')).toBeUndefined()
    expect(reach(setPath(thrown, 'weapons.pike.range.min', 1), 'pike').optimal).toBe('spear')
    expect(reach(setPath(rich, 'weapons.ironSword.weaponType', 'axe'), 'ironSword').max).toBe('spear')
  })

  it('remembers the AI names that were allowed', () => {
    const scenario = parseScenario(withHero({}), { plugins: [{ ai: { careful: () => {} } }] })
    expect(setPath(setPath(scenario, 'name', 'x'), 'units.E1.ai', 'careful').units[1].ai).toBe('careful')
  })

  it.each([
    ['tuning.critMultiplier', 'big', 'tuning.critMultiplier: must be a number from 0 to 1,000, not "big"'],
    ['tuning.critMultiplier', null, 'tuning.critMultiplier: must be a number from 0 to 1,000, not null'],
    ['units.E1.at', [0, 0], 'units.E1.at: (0,0) is already occupied by 1P'],
    ['units.E1.id', '1P', 'units.1P.id: "1P" is repeated'],
    ['units.1P.isLord', false, 'victory.0: seize needs a lord'],
    ['classes.monk.baseStats.hp', 11, 'units.1P.currentHp: 12 is above its max HP, 11'],
    ['map.rows.0', '~...', 'units.1P.at: (0,0) is water'],
    ['tuning.maxInventorySlots', 1, 'units.1P.inventory: holds 2 things'],
    ['skills.blink.classRestriction', ['mage'], 'units.E.2.skills.0: "blink" has a classRestriction'],
  ])('refuses %s = %j', (path, value, problem) => {
    expect(linesFrom(() => setPath(rich, path, value))).toEqual([expect.stringContaining(problem)])
  })

  it('skips no check that a whole validation would make', () => {
    const cell = fc.tuple(fc.nat(4), fc.nat(2))
    const change = fc.oneof(
      fc.tuple(fc.constantFrom('units.0.at', 'units.1.at', 'map.patches.0.at'), cell),
      fc.tuple(fc.constantFrom('terrain.plains.passable.foot', 'terrain.water.passable.foot'), fc.boolean()),
      fc.tuple(fc.constantFrom('map.legend.F', 'map.legend.~'), fc.constantFrom('water', 'mountain', 'sand')),
      fc.tuple(fc.constantFrom('map.rows.0', 'map.rows.1'), fc.constantFrom('....', 'F~F~', '..?.')),
      fc.tuple(fc.constant('classes.monk.movementType'), fc.constantFrom('flying', 'mounted', 'foot')),
      fc.tuple(fc.constant('classes.monk.weapon'), fc.constantFrom(null, 'fire')),
      fc.tuple(
        fc.constantFrom('tuning.maxLevel', 'tuning.maxInventorySlots', 'units.0.level'),
        fc.integer({ min: 1, max: 3 }),
      ),
      fc.tuple(fc.constantFrom('classes.monk.baseStats.hp', 'units.0.currentHp'), fc.integer({ min: 10, max: 14 })),
    )
    const property = fc.property(fc.array(change, { maxLength: 8 }), (changes) => {
      let scenario = rich
      for (const [place, value] of changes) {
        const edited = asJson(scenario)
        const keys = place.split('.')
        keys.slice(0, -1).reduce((part, key) => part[key], edited)[keys.at(-1)] = value
        const path = place.replace('units.0', 'units.1P').replace('units.1.', 'units.E1.')
        const problems = linesFrom(() => {
          scenario = setPath(scenario, path, value)
        })
        expect(problems).toEqual(problemsOf(edited))
      }
    })
    fc.assert(property, { numRuns: 100, seed: 1 })
  })
})

describe('applyChanges', () => {
  it('reports bad paths and bad values together', () => {
    expect(linesFrom(() => applyChanges(rich, { nmae: 'x', 'weapons.pike.hit': 0.5 }))).toEqual([
      'nmae: unknown key "nmae"; did you mean "name"?',
      expect.stringContaining('weapons.pike.hit: must be a whole number'),
    ])
  })

  it('lets a later path enter what an earlier one made', () => {
    const changed = applyChanges(rich, { 'weapons.club': { weaponType: 'axe' }, 'weapons.club.might': 4 })
    expect(changed.weapons.club.might).toBe(4)
  })

  it('returns the scenario itself for no changes', () => {
    expect(applyChanges(rich, {})).toBe(rich)
  })
})

describe('parseAssignment', () => {
  it.each([
    ['a.b=3', 3],
    ['a.b = true', true],
    ['a.b=[1,2]', [1, 2]],
    ['a.b=rain', 'rain'],
    ['a.b="3"', '3'],
    ['a.b=x=y', 'x=y'],
  ])('%s', (text, value) => {
    expect(parseAssignment(text)).toEqual({ path: 'a.b', value })
  })

  it.each(['a.b', '=3'])('refuses %s', (text) => {
    expect(() => parseAssignment(text)).toThrow('must be path=value')
  })
})

describe('needsRestart', () => {
  it.each([
    ...['name', 'weather', 'victory', 'defeat', 'victory.0.targetPosition', 'tuning.critMultiplier', 'weapons.pike'],
    ...['weapons.pike.range.max', 'items.salve.uses', 'skills.ember.kind', 'terrain.forest.passable.foot'],
    ...['cards.thrust.stamina', 'classes.monk.stats.hp', 'classes.monk.critBonus', 'classes.monk.movementType'],
    ...['stats.hp', 'moveRate', 'ai', 'leash', 'isLord', 'name', 'offHand', 'movementType'].map((f) => `units.1P.${f}`),
    ...['units.E.2.level', 'map.patches.0.mult', 'map.patches.0.turns'],
  ])('%s is live', (path) => {
    expect(needsRestart(rich, path)).toBe(false)
  })

  it.each([
    ...['seed', 'melee', 'map', 'map.rows', 'map.patches.0.at', 'tuning', 'tuning.maxInventorySlots', 'weapons'],
    ...['weapons.club', 'classes.monk', 'classes.monk.weapon', 'classes.monk.skills', 'units', 'units.1P'],
    ...['at', 'team', 'class', 'weapon', 'skills', 'inventory', 'currentHp', 'level'].map((f) => `units.1P.${f}`),
  ])('%s is not', (path) => {
    expect(needsRestart(rich, path)).toBe(true)
  })

  it('allows a level that leaves the skills as they are', () => {
    expect([4, 5].map((level) => needsRestart(rich, 'units.1P.level', level))).toEqual([false, true])
  })
})
