import { describe, expect, test } from 'vitest'
import { ATTACK, arena, enemy, player, weapon } from './arena.ts'

describe('damage', () => {
  test('is strength + might - defense, and the defender strikes back', () => {
    const { act, hp } = arena({ A: { stats: { strength: 7, defense: 1 } }, B: { stats: { strength: 2, defense: 3 } } })
    act(ATTACK)
    expect(hp('A', 'B')).toEqual([40 - (2 + 5 - 1), 40 - (7 + 5 - 3)])
  })

  test.each(['fireTome', 'windTome', 'thunderTome', 'darkTome', 'lightTome', 'staff'])(
    'from a %s is magic + might - resistance',
    (weaponType) => {
      const { act, hp } = arena({
        weapons: { rod: weapon({ weaponType }) },
        A: { weapon: 'rod', stats: { strength: 20, magic: 6 } },
        B: { stats: { defense: 20, resistance: 2 } },
      })
      act(ATTACK)
      expect(hp('B')).toEqual([40 - 9])
    },
  )

  test('is never negative', () => {
    const { act, hp } = arena({ B: { stats: { defense: 30 }, currentHp: 10 } })
    act(ATTACK)
    expect(hp('B')).toEqual([10])
  })

  test('is tripled by a crit, after height has rounded it down', () => {
    const { act, hp } = arena({ rows: ['T.'], weapons: { blade: weapon({ might: 10, crit: 100 }) } })
    act(ATTACK)
    expect(hp('B')).toEqual([40 - 11 * 3])
  })
})

describe('the triangles', () => {
  test.each([
    ['sword', 'axe', 1, -1],
    ['axe', 'lance', 1, -1],
    ['lance', 'sword', 1, -1],
    ['fireTome', 'windTome', 1, -1],
    ['windTome', 'thunderTome', 1, -1],
    ['thunderTome', 'fireTome', 1, -1],
    ['darkTome', 'lightTome', 1, 1],
    ['sword', 'fireTome', 0, 0],
    ['bow', 'axe', 0, 0],
    ['darkTome', 'fireTome', 0, 0],
  ])('a %s against a %s gains %i damage and the other %i, with 15 hit for each', (own, other, edge, otherEdge) => {
    const { battle } = arena({
      weapons: { own: weapon({ weaponType: own, hit: 70 }), other: weapon({ weaponType: other, hit: 70 }) },
      A: { weapon: 'own' },
      B: { weapon: 'other' },
    })
    expect(battle.forecast('A', 'B')).toMatchObject({
      attackerDamage: 5 + edge,
      attackerHit: 70 + 15 * edge,
      defenderDamage: 5 + otherEdge,
      defenderHit: 70 + 15 * otherEdge,
    })
  })

  test("a tome's element replaces its type's", () => {
    const { battle } = arena({
      weapons: {
        own: weapon({ weaponType: 'fireTome', element: 'thunder' }),
        other: weapon({ weaponType: 'windTome' }),
      },
      A: { weapon: 'own' },
      B: { weapon: 'other' },
    })
    expect(battle.forecast('A', 'B').attackerDamage).toBe(4)
  })
})

describe('the weapon and the class', () => {
  const slayer = weapon({
    hit: 60,
    effectiveAgainst: ['armored', 'flying'],
    forgeBonuses: { might: 2, hit: 7, crit: 9 },
  })

  test.each([
    ['armored', 15 + 2],
    ['flying', 15 + 2],
    ['mounted', 5 + 2],
    ['foot', 5 + 2],
  ])('effectiveness triples might but not forging: against %s, %i', (movementType, attackerDamage) => {
    const { battle } = arena({ weapons: { slayer }, A: { weapon: 'slayer' }, B: { movementType } })
    expect(battle.forecast('A', 'B')).toMatchObject({ attackerDamage, attackerHit: 67, attackerCrit: 9 })
  })

  test.each([
    ['berserker', 10],
    ['assassin', 15],
    ['sniper', 10],
    ['thief', 5],
    ['knight', 0],
  ])('a %s adds %i to half its skill to crit', (name, bonus) => {
    const { battle } = arena({
      A: { class: name, weapon: 'blade', skills: [], stats: { skill: 9 } },
      B: { stats: { luck: 2 } },
    })
    expect(battle.forecast('A', 'B').attackerCrit).toBe(4.5 + bonus - 2)
  })
})

describe('the ground, the weather and friends', () => {
  const weapons = { blade: weapon({ might: 20, hit: 70 }) }

  test.each([
    ['forest', '.F', 19, 50],
    ['swamp', '.S', 20, 60],
    ['sand', '.:', 20, 65],
    ['snow', '.*', 20, 60],
    ['a fortress above', '.T', 17, 70 - 20 - 15],
    ['a mountain above', '.M', 18, 70 - 30 - 15],
    ['plains below', 'T.', 23, 85],
    ['a fortress below', 'MT', 19, 70 - 20 + 15],
    ['a fortress level with it', 'TT', 17, 50],
  ])('might 20 and hit 70, against a unit on %s', (_, row, attackerDamage, attackerHit) => {
    expect(arena({ weapons, rows: [row] }).battle.forecast('A', 'B')).toMatchObject({ attackerDamage, attackerHit })
  })

  test.each([
    ['rain', 50],
    ['clear', 70],
    ['fog', 70],
  ])('when the weather is %s a bow of 70 hit has %i, and a sword is unchanged', (weather, attackerHit) => {
    const { battle } = arena({
      weather,
      weapons: { ...weapons, yew: weapon({ weaponType: 'bow', hit: 70 }) },
      A: { weapon: 'yew' },
    })
    expect(battle.forecast('A', 'B')).toMatchObject({ attackerHit, defenderHit: 70 })
  })

  test('each adjacent friend, allies included, gives 10 hit and 10 evasion', () => {
    const { battle } = arena({
      weapons,
      A: { at: [1, 1] },
      B: { at: [2, 1] },
      others: [
        player('P', [0, 1]),
        player('Ally', [1, 0], { team: 'ally' }),
        player('Far', [0, 0]),
        enemy('E', [3, 1]),
      ],
    })
    expect(battle.forecast('A', 'B')).toMatchObject({ attackerHit: 70 + 20 - 10, defenderHit: 70 + 10 - 20 })
  })

  test('the dead and those yet to arrive give no support', () => {
    const { battle, act } = arena({
      weapons: { blade: weapon({ hit: 150 }), dull: weapon({ hit: 70 }) },
      A: { inventory: ['dull'] },
      others: [
        enemy('Weak', [1, 1], { currentHp: 1 }),
        enemy('Late', [2, 0], { arrives: { round: 3 } }),
        player('P', [2, 1]),
      ],
    })
    act({ type: 'attack', unit: 'P', target: 'Weak' })
    expect(battle.forecast('A', 'B', { weapon: 'dull' }).attackerHit).toBe(70)
  })
})
