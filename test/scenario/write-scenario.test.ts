import { describe, expect, it } from 'vitest'
import { expandScenario, minimalScenario, parseScenario } from '../../src/scenario/index.ts'
import { asJson, FOE, HERO, input, parsed, RICH } from './fixtures.ts'

const rich = parseScenario(RICH)

describe('expandScenario', () => {
  it('draws an open map as rows', () => {
    expect(expandScenario(parsed({ map: { width: 4, height: 2 } })).map).toMatchObject({
      rows: ['....', '....'],
      legend: { '.': 'plains' },
    })
  })

  it('writes out what a unit takes from its class', () => {
    expect(expandScenario(rich).units[0]).toMatchObject({
      stats: { hp: 30, speed: 3, movement: 5, acuity: 5 },
      weapon: 'pike',
      skills: ['grit'],
      movementType: 'foot',
      ai: 'aggressive',
    })
  })

  it('parses to the same rules, and expands to itself', () => {
    const expanded = expandScenario(rich)
    const again = parseScenario(asJson(expanded))
    expect({ ...again, units: [] }).toEqual({ ...rich, units: [] })
    expect(expandScenario(again)).toEqual(expanded)
  })

  it('gives a copy whose parts can be edited one at a time', () => {
    const { terrain } = expandScenario(rich)
    terrain.water.movementCost.foot = 9
    expect([terrain.lava.movementCost.foot, rich.terrain.water.movementCost.foot]).toEqual([1, 1])
  })
})

describe('minimalScenario', () => {
  it('adds only the version to a scenario that changes nothing', () => {
    expect(minimalScenario(parsed())).toStrictEqual({ version: 1, ...input() })
    const map = { width: 4, height: 2 }
    expect(minimalScenario(parsed({ map }))).toStrictEqual({ version: 1, map, units: [HERO, FOE] })
  })

  it('keeps only the fields that differ', () => {
    const { weapons, terrain, skills, cards, tuning, defeat } = minimalScenario(rich)
    expect(weapons.ironAxe).toEqual({ might: 20 })
    expect(weapons.pike).toEqual({ weaponType: 'lance', might: 8, weight: 9 })
    expect({ terrain, skills, cards, tuning, defeat }).toEqual({
      ...{ terrain: RICH.terrain, skills: RICH.skills, cards: RICH.cards },
      ...{ tuning: RICH.tuning, defeat: [] },
    })
  })

  it('parses to the same scenario', () => {
    expect(parseScenario(asJson(minimalScenario(rich)))).toEqual(rich)
  })
})
