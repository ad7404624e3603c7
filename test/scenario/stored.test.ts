import { describe, expect, test } from 'vitest'
import { minimalScenario, parseScenario, setPath } from '../../src/scenario/index.ts'
import { asJson, input, linesFrom, parsed, RICH } from './fixtures.ts'

const COMPLETE = { complete: true }

/** As a release would have stored it that had a javelin item, no sweep, no bow effective on fliers, another order. */
function older() {
  const stored = asJson(parsed())
  delete stored.cards.sweep
  delete stored.weapons.ironBow.effectiveAgainst
  stored.terrain = Object.fromEntries(Object.entries(stored.terrain).reverse())
  stored.items.javelin = stored.items.cureAll
  delete stored.weapons.javelin
  for (const entry of Object.values(stored.classes)) entry.weapon = 'ironSword'
  return stored
}

const idsOf = (scenario) => ['terrain', 'weapons', 'items', 'cards'].map((name) => Object.keys(scenario[name]))

describe('a complete scenario', () => {
  test('reads back as it was stored', () => {
    const stored = JSON.stringify(parseScenario(RICH))
    expect(JSON.stringify(parseScenario(JSON.parse(stored), COMPLETE))).toBe(stored)
  })

  test('gains no entry and no field, and keeps its order, also after a change', () => {
    const read = parseScenario(older(), COMPLETE)
    for (const scenario of [read, setPath(read, 'weapons.ironBow.might', 9)]) {
      expect(idsOf(scenario)).toEqual(idsOf(older()))
      expect(scenario.weapons.ironBow.effectiveAgainst).toBeUndefined()
    }
  })

  test('takes a partial change as the scenario that it was stored from does', () => {
    const change = (scenario) => setPath(scenario, 'weapons.ironSword', { might: 9 })
    expect(change(parseScenario(asJson(parsed()), COMPLETE))).toEqual(change(parsed()))
  })

  test('keeps an old entry as it was when exported', () => {
    const stored = asJson(parsed())
    delete stored.weapons.ironBow.effectiveAgainst
    const again = parseScenario(minimalScenario(parseScenario(stored, COMPLETE)))
    expect(again.weapons.ironBow.effectiveAgainst).toBeUndefined()
  })

  test('cannot lean on a built-in', () => {
    const lines = linesFrom(() => parseScenario(input({ map: { width: 4, height: 2 } }), COMPLETE))
    expect(lines).toContain('units.1P.class: unknown class "warrior"')
    expect(lines).toContain('terrain.plains: is missing; a map with no "rows" is all plains')
  })
})
