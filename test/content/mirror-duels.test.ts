import { describe, expect, it } from 'vitest'
import { createBattle } from '../../src/battle/create-battle.ts'
import { BUILT_IN_CLASSES } from '../../src/content/classes.ts'
import { BUILT_IN_WEAPONS } from '../../src/content/weapons.ts'

const BATTLES = 400
const fighters = Object.entries(BUILT_IN_CLASSES)
  .filter(([, { isPromoted, weapon }]) => !isPromoted && BUILT_IN_WEAPONS[weapon].might > 0)
  .map(([id]) => id)

function duel(unitClass: string, grid: string, apart: number) {
  const units = [
    { id: 'A', team: 'player', at: [3, 3], class: unitClass },
    { id: 'B', team: 'enemy', at: [3 + apart, 3], class: unitClass },
  ]
  const battle = createBattle({ melee: 'classic', map: { grid, width: 12, height: 7 }, units }, { history: false })
  const tally = { victory: 0, defeat: 0, draw: 0, rounds: 0 }
  for (let seed = 1; seed <= BATTLES; seed++) {
    battle.reset(seed)
    battle.run()
    tally[battle.result.outcome]++
    tally.rounds += battle.result.rounds
  }
  return { rounds: tally.rounds / BATTLES, firstMoverWins: tally.victory / (tally.victory + tally.defeat) }
}

describe('classic mirror duels', { timeout: 30_000 }, () => {
  it('cover the six unpromoted classes that fight', () => {
    expect(fighters).toEqual(['warrior', 'knight', 'archer', 'mage', 'thief', 'dancer'])
  })

  describe.each(['hex', 'square'])('on a %s grid', (grid) => {
    it.each(fighters.flatMap((id) => [1, 4].map((apart) => [id, apart] as const)))(
      'of the %s from %i apart last 2 to 4 rounds, and favour neither by much',
      (id, apart) => {
        const { rounds, firstMoverWins } = duel(id, grid, apart)
        expect(rounds).toBeGreaterThan(2.2)
        expect(rounds).toBeLessThan(3.8)
        expect(Math.abs(firstMoverWins - 0.5)).toBeLessThan(0.12)
      },
    )
  })
})

describe('the built-in numbers', () => {
  it.each(Object.entries(BUILT_IN_CLASSES))('of the %s are on the common scale', (_, { baseStats }) => {
    const { hp, strength, magic, defense, resistance } = baseStats
    const within = (min, max) => (value) => value >= min && value <= max
    expect(hp).toSatisfy(within(40, 50))
    expect(Math.max(strength, magic)).toSatisfy(within(4, 7))
    expect(defense).toSatisfy(within(1, 7))
    expect(resistance).toSatisfy(within(1, 7))
  })

  it('give iron weapons a might of 5 to 8', () => {
    const mights = ['ironSword', 'ironLance', 'ironAxe', 'ironBow'].map((id) => BUILT_IN_WEAPONS[id].might)
    expect(mights.filter((might) => might < 5 || might > 8)).toEqual([])
  })
})
