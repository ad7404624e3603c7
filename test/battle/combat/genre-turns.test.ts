import { describe, expect, test } from 'vitest'
import { GENRE_TURNS } from '../../../src/content/rule-sets/shared.ts'
import { ATTACK, arena, cast, player } from './arena.ts'

const genre = (rest: Parameters<typeof arena>[0] = {}) =>
  arena({
    rows: ['............'],
    tuning: GENRE_TURNS,
    B: { at: [11, 0] },
    ...rest,
    A: { moveRate: undefined, ...rest.A },
  })
const farthest = ({ battle }: ReturnType<typeof arena>) => Math.max(...battle.reachable('A').map(({ at }) => at[0]))

describe('with genre turns', () => {
  test.each([1, 3, 4, 5, 6, 7, 8, 9])('a unit walks exactly its movement of %i, whatever its speed', (movement) => {
    expect(farthest(genre({ A: { stats: { movement, speed: 20 } } }))).toBe(movement)
  })

  test('terrain costs come out of that movement', () => {
    expect(farthest(genre({ rows: ['.FF.F.......'] }))).toBe(3)
  })

  test('it walks its whole movement and still attacks', () => {
    const { act, strikers } = genre({ B: { at: [6, 0] } })
    act({ type: 'move', unit: 'A', to: [5, 0] }, ATTACK)
    expect(strikers()).toBe('AB')
  })

  test.each([
    ['an attack', ATTACK],
    ['a skill', cast('art', 'B')],
    ['an item', { type: 'item', unit: 'A', item: 'balm' } as const],
  ])('%s ends its window', (_, command) => {
    const { battle, act } = genre({
      skills: { art: { seconds: 0, damage: { base: 1 } } },
      A: { skills: ['art'], inventory: ['balm'], currentHp: 20 },
      B: { at: [1, 0] },
    })
    act(command)
    expect(battle.waitingFor?.units).toEqual(['B'])
  })

  test('equipping does not', () => {
    const { battle, act } = genre({ weapons: { spare: { weaponType: 'axe' } }, A: { inventory: ['spare'] } })
    act({ type: 'equip', unit: 'A', item: 'spare' })
    expect(battle.waitingFor?.units).toEqual(['A'])
  })

  test('it passes through a friend but cannot stop on one, and an enemy blocks', () => {
    const { battle } = genre({ B: { at: [4, 0] }, others: [player('P', [1, 0])] })
    expect(
      battle
        .reachable('A')
        .map(({ at }) => at[0])
        .sort(),
    ).toEqual([2, 3])
  })
})
