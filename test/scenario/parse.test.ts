import { setFlagsFromString } from 'node:v8'
import { describe, expect, it } from 'vitest'
import { createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { parseScenario, setPath } from '../../src/scenario/index.ts'
import { unitSchema } from '../../src/scenario/unit-schema.ts'
import { asJson, HERO, input, parsed, problemsOf, RICH, withHero } from './fixtures.ts'

function objectsIn(value, found = new Set()) {
  if (typeof value !== 'object' || value === null) return found
  found.add(value)
  for (const child of Object.values(value)) objectsIn(child, found)
  return found
}

describe('defaults', () => {
  it('needs only a map and units', () => {
    expect(parsed()).toMatchObject({
      version: 1,
      seed: '1',
      melee: 'timeline',
      weather: 'clear',
      map: { grid: 'hex', layout: 'odd-r', width: 4, height: 2, patches: [], legend: { F: 'forest', '~': 'water' } },
      victory: [{ type: 'rout' }],
      defeat: [{ type: 'allUnitsDie' }],
      tuning: { critMultiplier: 3, roundLimit: 100 },
    })
  })

  it('keeps in a unit only what was given, besides class, level and AI', () => {
    expect(parsed().units[0]).toStrictEqual({ ...HERO, class: 'warrior', level: 1, ai: 'aggressive' })
  })

  it('keeps every field that the unit schema has', () => {
    const unit = {
      ...{ id: 7, team: 'ally', at: [1, 0], class: 'mage', level: 2, ai: 'idle', name: 'N', stats: { hp: 9 } },
      ...{ movementType: 'flying', weapon: null, offHand: 'shield', inventory: ['fire'], skills: ['heavyBlow'] },
      ...{ deck: ['thrust'], moveRate: 2, isLord: true, currentHp: 3, statuses: [{ type: 'stun', turns: 1 }] },
      ...{ arrives: { round: 2 }, leash: 1, effects: [] },
      drops: ['cureAll'],
      ...{ armor: ['ironHelm'], exp: 5, growthRates: { hp: 50 }, weaponUses: 2, outlived: ['old'] },
    }
    expect(Object.keys(unit).sort()).toEqual(Object.keys(unitSchema.shape).sort())
    expect(parsed({ units: [unit] }).units[0]).toStrictEqual({ ...unit, id: '7' })
  })

  it('reads a numeric seed as text and { x, y } as a cell, and drops $schema', () => {
    const victory = [{ type: 'reachLocation', targetPosition: { x: 3, y: 0 } }]
    const scenario = parsed({ $schema: 'x.json', seed: 42, victory })
    expect(scenario.seed).toBe('42')
    expect(scenario.victory).toEqual([{ type: 'reachLocation', targetPosition: [3, 0] }])
    expect(scenario).not.toHaveProperty('$schema')
  })

  it('counts a row in code points', () => {
    const map = { rows: ['🌲🌊..', '....'], legend: { '🌲': 'forest', '🌊': 'water' } }
    expect(parsed({ map }).map.width).toBe(4)
    expect(problemsOf(withHero({ at: [1, 0] }, { map }))).toEqual([
      'units.1P.at: (1,0) is water, which foot units cannot stand on',
    ])
  })

  it('allows the extremes that experiments use', () => {
    const scenario = withHero(
      { stats: { hp: 1_000_000, speed: -9 }, moveRate: 0, weapon: 'w', skills: ['s'] },
      {
        weapons: { w: { weaponType: 'bow', might: 0, hit: 1000, range: { min: 0, max: 99 } } },
        skills: { s: { seconds: 0 } },
      },
    )
    expect(problemsOf(scenario)).toEqual([])
  })

  it('allows more AI names when told of them', () => {
    expect(parseScenario(withHero({ ai: 'careful' }), { plugins: [{ ai: { careful: () => {} } }] }).units[0].ai).toBe(
      'careful',
    )
  })
})

describe('catalogues', () => {
  it('overrides a built-in field by field', () => {
    const { weapons, terrain } = parsed({
      weapons: { ironSword: { might: 99 } },
      terrain: { forest: { movementCost: { foot: 9 } } },
    })
    expect(weapons.ironSword).toEqual({ ...parsed().weapons.ironSword, might: 99 })
    expect(terrain.forest).toMatchObject({ movementCost: { foot: 9, mounted: 3 }, evasionBonus: 20 })
  })

  it('takes a field away with null, and all of them with replace', () => {
    const { weapons } = parsed({
      weapons: { ironSword: { maxDurability: null }, fire: { replace: true, weaponType: 'fireTome' } },
    })
    expect(weapons.ironSword.maxDurability).toBeUndefined()
    expect(weapons.ironSword.might).toBe(parsed().weapons.ironSword.might)
    expect(weapons.fire).toMatchObject({ might: 0, range: { min: 1, max: 1 } })
  })

  it('makes a new skill standard, 2 s, free of cost, range 1 and single', () => {
    expect(parsed({ skills: { poke: {} } }).skills.poke).toMatchObject({
      ...{ type: 'active', kind: 'standard', seconds: 2, energy: 0, spCost: 0, cooldown: 0, rounds: 1 },
      ...{ range: { min: 1, max: 1 }, aoePattern: 'single', cancels: false },
    })
  })

  it('knows a passive by its effect, and gives a free skill no seconds', () => {
    const { skills } = parsed({ skills: { a: { passiveEffect: { type: 'luck', value: 1 } }, b: { kind: 'free' } } })
    expect([skills.a.type, skills.b.seconds]).toEqual(['passive', 0])
  })

  it.each([
    ['sword', 1, { min: 'mace', max: 'longsword', optimal: 'sabre' }],
    ['axe', 1, { min: 'dagger', max: 'sabre', optimal: 'mace' }],
    ['lance', 0, { min: 'sabre', max: 'spear', optimal: 'spear' }],
    ['lance', 2, undefined],
    ['bow', 1, undefined],
  ])('gives a %s from range %i its default reach', (weaponType, min, reach) => {
    expect(parsed({ weapons: { w: { weaponType, range: { min, max: 2 } } } }).weapons.w.reach).toEqual(reach)
  })

  it("reads a class's stats as baseStats, and its skills in either form", () => {
    const { classes } = parsed({
      classes: { warrior: { stats: { hp: 7 }, skills: ['heavyBlow', { level: 3, skillId: 'warDance' }] } },
    })
    expect(classes.warrior.baseStats).toEqual({ ...parsed().classes.warrior.baseStats, hp: 7 })
    expect(classes.warrior.skills).toEqual([
      { level: 1, skillId: 'heavyBlow' },
      { level: 3, skillId: 'warDance' },
    ])
  })

  it("accepts and keeps every field of the genre's data tables", () => {
    const named = { id: 'x', name: 'X', description: 'd' }
    const sections = {
      weapons: {
        w: {
          ...{ ...named, category: 'weapon', weaponType: 'fireTome', might: 1, hit: 2, crit: 3, weight: 4, cost: 5 },
          ...{ maxDurability: 6, element: 'dark', effectiveAgainst: ['flying'], specialEffect: 's', rank: 'E' },
        },
      },
      items: {
        i: { ...named, category: 'consumable', cost: 1, effect: { type: 'statBoost', statBoost: {}, permanent: true } },
      },
      skills: { s: { ...named, type: 'active', aoePattern: 'cone', aoeSize: 2, classRestriction: ['c'] } },
      classes: {
        c: {
          ...{ name: 'c', displayName: 'C', growthRates: { hp: 80 }, statCaps: { hp: 60 }, weaponTypes: ['axe'] },
          ...{ promotionOptions: ['general'], promotionBonuses: { hp: 2 }, isPromoted: false },
        },
      },
      terrain: { t: { type: 'plains', heightLevel: 1, movementCost: { foot: 0 }, passable: { foot: false } } },
    }
    expect(parsed(sections)).toMatchObject(sections)
  })
})

describe('the result', () => {
  it('passes at once, and is the same after a trip through JSON', () => {
    const scenario = parseScenario(RICH)
    expect(parseScenario(scenario)).toBe(scenario)
    expect(parseScenario(asJson(scenario))).toStrictEqual(scenario)
    expect(parseScenario({ ...scenario })).toStrictEqual(scenario)
  })

  it('is frozen throughout, and neither shares with the input nor changes it', () => {
    const given = asJson(RICH)
    const theirs = objectsIn(given)
    const ours = [...objectsIn(parseScenario(given))]
    expect(ours.filter((part) => theirs.has(part) || !Object.isFrozen(part))).toEqual([])
    expect([...theirs].filter(Object.isFrozen)).toEqual([])
    expect(given).toEqual(RICH)
  })

  it('treats the names on Object.prototype as plain ids', () => {
    const weapons = JSON.parse('{ "__proto__": { "weaponType": "axe", "might": 3 } }')
    const scenario = parseScenario(withHero({ id: 'constructor', weapon: '__proto__' }, { weapons }))
    expect(scenario.weapons[scenario.units[0].weapon].might).toBe(3)
    expect(Object.getPrototypeOf(scenario.weapons)).toBe(Object.prototype)
    expect(problemsOf(withHero({ weapon: 'toString', class: 'constructor' }))).toEqual([
      expect.stringContaining('units.1P.class: unknown class "constructor"'),
      expect.stringContaining('units.1P.weapon: unknown weapon "toString"'),
    ])
  })

  it.each(['', 'map', 'tuning', 'units.0', 'units.0.stats', 'weapons.ironAxe', 'terrain.forest.movementCost'])(
    'calls __proto__ an unknown key in "%s"',
    (place) => {
      const given = asJson(RICH)
      const holder = place.split('.').reduce((value, key) => (key === '' ? value : value[key]), given)
      Object.defineProperty(holder, '__proto__', { value: { polluted: true }, enumerable: true })
      expect(problemsOf(given)).toEqual([expect.stringContaining('__proto__: unknown key "__proto__"')])
      expect({}.polluted).toBeUndefined()
    },
  )

  it('keeps its tuning in one fast shape, since every strike reads it', () => {
    setFlagsFromString('--allow-natives-syntax')
    const fastAndAlike = new Function('a', 'b', 'return %HasFastProperties(a) && %HaveSameMap(a, b)')
    const changed = setPath(parsed({ tuning: { roundLimit: 5, baseTurnTime: 2 } }), 'tuning.killExpBonus', 1)
    const [first, second] = [parsed(), changed].map((scenario) => worldOf(createBattle(scenario)).rules.tuning)
    expect(fastAndAlike(first, second)).toBe(true)
  })

  it('allows an empty board', () => {
    expect(problemsOf(input({ units: [] }))).toEqual([])
  })
})
