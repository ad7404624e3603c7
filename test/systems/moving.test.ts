import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createBattle } from '../../src/battle/create-battle.ts'
import { scene, table, tagged, unit } from '../support/battles.ts'

const LEGEND = {
  '.': 'plains',
  F: 'forest',
  M: 'mountain',
  '~': 'water',
  w: 'swamp',
  s: 'sand',
  ' ': 'void',
  '#': 'fortress',
}
const squares = (...rows: string[]) => ({ grid: 'square', rows, legend: LEGEND })
const moveTo = (x: number, y: number) => ({ type: 'move', unit: '1P', to: [x, y] }) as const

/** Neighbours of offset hexes, as the usual tables give them: for even, then odd, rows or columns. */
const SHIFTED = [
  [0, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
  [1, 1],
]
const UNSHIFTED = [
  [-1, -1],
  [0, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [0, 1],
]
function neighboursOf(layout: string, x: number, y: number) {
  if (layout === 'square')
    return [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]
  const byRow = layout.endsWith('r')
  const shifted = (byRow ? y : x) % 2 === (layout.startsWith('odd') ? 1 : 0)
  return (shifted ? SHIFTED : UNSHIFTED).map(([along, across]) =>
    byRow ? [x + along, y + across] : [x + across, y + along],
  )
}
const LAYOUTS = ['odd-r', 'even-r', 'odd-q', 'even-q', 'square']
const gridOf = (layout: string) => (layout === 'square' ? { grid: 'square' } : { grid: 'hex', layout })

describe('grids', () => {
  const open = (layout: string) =>
    createBattle(
      scene({ map: { ...gridOf(layout), width: 8, height: 8 }, units: [unit('1P', [0, 0]), unit('E1', [7, 7])] }),
    )

  test('from (3,1) to (4,2) is 1 step in odd-r and 2 in even-r', () => {
    expect(open('odd-r').distance([3, 1], [4, 2])).toBe(1)
    expect(open('even-r').distance([3, 1], [4, 2])).toBe(2)
  })

  test.each(LAYOUTS)('%s cells have their usual neighbours', (layout) => {
    for (const [x, y] of [
      [2, 2],
      [3, 2],
      [2, 3],
      [3, 3],
    ]) {
      expect(open(layout).neighbours([x, y]).sort()).toEqual(neighboursOf(layout, x, y).sort())
    }
  })
})

describe('a move', () => {
  test.each([
    ['foot', 'F', 2],
    ['mounted', 'F', 3],
    ['armored', 'F', 2],
    ['flying', 'F', 1],
    ['foot', 'M', 4],
    ['mounted', 'M', null],
    ['armored', 'M', null],
    ['flying', 'M', 1],
    ['foot', 'w', 3],
    ['mounted', 'w', 4],
    ['armored', 's', 2],
    ['mounted', '#', 1],
    ['foot', '~', null],
    ['flying', '~', 1],
    ['flying', ' ', null],
  ])('by a %s unit onto "%s" costs %s', (movementType, symbol, cost) => {
    const { battle } = table(
      scene({ map: squares(`.${symbol}...`), units: [unit('1P', [0, 0], { movementType }), unit('E1', [4, 0])] }),
    )
    expect(battle.path('1P', [1, 0])?.cost ?? null).toBe(cost)
  })

  test('is quoted in whole seconds, rounded up, at 2 energy each', () => {
    const { battle, play } = table(
      scene({ units: [unit('1P', [0, 0], { stats: { movement: 4 } }), unit('E1', [11, 7])] }),
    )
    expect(tagged(play(moveTo(1, 0)), 'Move', 'Settle')).toEqual([
      '[Move] U=1P (0,0) -> (1,0) steps=1 seconds=3',
      '[Settle] U=1P action=move used=3 refunded=0 energy=6 sp=0',
    ])
    expect(battle.unit('1P')).toMatchObject({ remain: 3, energy: 94 })
  })

  test('whose time is an exact quotient is not rounded up', () => {
    // 21 / 0.7 is 30.000000000000004 in floating point.
    const walker = unit('1P', [0, 0], { stats: { movement: 7, speed: 24 } })
    const { battle, play } = table(
      scene({ map: { grid: 'square', width: 30, height: 3 }, units: [walker, unit('E1', [29, 2])] }),
    )
    play(moveTo(21, 0))
    expect(battle.unit('1P')).toMatchObject({ at: [21, 0], remain: 0 })
  })

  test('costs 3 more for leaving a cell next to a living enemy, but nothing for entering one', () => {
    const { battle, play } = table(
      scene({
        map: squares('.......', '~.~~~~.'),
        units: [unit('1P', [0, 0]), unit('E1', [1, 1], { currentHp: 1 }), unit('E2', [6, 1])],
      }),
    )
    expect([1, 2, 3].map((x) => battle.path('1P', [x, 0])?.cost)).toEqual([1, 5, 6])
    play({ type: 'attack', unit: '1P', target: 'E1' })
    expect(battle.path('1P', [2, 0])?.cost).toBe(1)
  })

  test('may end on the cell where a unit died', () => {
    const { battle, play } = table(
      scene({ units: [unit('1P', [0, 0]), unit('E1', [1, 0], { currentHp: 1 }), unit('E2', [9, 7])] }),
    )
    play({ type: 'attack', unit: '1P', target: 'E1' }, moveTo(1, 0))
    expect(battle.cell([1, 0])?.occupant).toBe('1P')
    expect(battle.cell([0, 0])?.occupant).toBeNull()
  })

  test('is refused with a reason, and a line that names who is in the way', () => {
    const units = [unit('1P', [2, 0]), unit('2P', [1, 0]), unit('E1', [4, 0])]
    const { refusal, log, battle } = table(scene({ map: squares('......~.'), units }))
    const reasons = [0, 1, 2, 4, 5, 6, 7, 8].map((x) => refusal(moveTo(x, 0)))
    expect(reasons).toEqual([
      'no_path',
      'occupied',
      'already_there',
      'occupied',
      'no_path',
      'impassable',
      'no_path',
      'off_map',
    ])
    battle.submit(moveTo(3, 0))
    expect(refusal({ type: 'move', unit: '2P', to: [3, 0] })).toBe('busy')
    expect(tagged(log, 'Path')).toEqual([
      '[Path] Blocked (1,0) reason=Occupied',
      '[Path] Blocked (1,0) reason=Occupied',
      '[Path] Blocked (4,0) reason=Enemy',
      '[Path] Blocked (4,0) reason=Enemy',
      '[Path] Blocked (3,0) reason=ReservedThisTurn',
    ])
  })

  test('that is too dear says what it would cost', () => {
    const units = [unit('1P', [0, 0]), unit('E1', [11, 7])]
    expect(table(scene({ units })).battle.check(moveTo(7, 0))).toEqual({
      ok: false,
      reason: 'insufficient_time',
      message: 'That takes 7 s, and 1P has 6 s left.',
    })
    expect(table(scene({ units, tuning: { maxEnergy: 5 } })).battle.check(moveTo(3, 0))).toEqual({
      ok: false,
      reason: 'insufficient_energy',
      message: 'That costs 6 energy, and 1P has 5.',
    })
  })

  test('may cross a friend, but not stop on it, when the tuning says so', () => {
    const units = [unit('1P', [0, 0]), unit('2P', [1, 0]), unit('E1', [5, 0])]
    const { battle } = table(scene({ map: squares('.......'), units, tuning: { passThroughFriends: true } }))
    expect(battle.reachable('1P').map(({ at }) => at[0])).toEqual([2, 3, 4])
  })

  test('takes the cheapest route, as an independent search finds it', () => {
    const costs: Record<string, number> = { '.': 1, F: 2, w: 3, '~': Infinity }
    const cells = fc.array(fc.constantFrom('.', '.', '.', '.', 'F', 'w', '~'), { minLength: 64, maxLength: 64 })
    const property = fc.property(fc.constantFrom(...LAYOUTS), cells, (layout, symbols) => {
      const at = (x: number, y: number) => y * 8 + x
      for (const cell of [at(3, 3), at(4, 5), at(2, 3)]) symbols[cell] = '.'
      const rows = Array.from({ length: 8 }, (_, y) => symbols.slice(y * 8, y * 8 + 8).join(''))
      const units = [unit('1P', [3, 3]), unit('2P', [2, 3]), unit('E1', [4, 5])]
      const { battle } = table(scene({ map: { ...gridOf(layout), rows, legend: LEGEND }, units }))

      const best = Array(64).fill(Infinity)
      best[at(3, 3)] = 0
      for (let pass = 0; pass < 64 * 64; pass++) {
        const from = pass % 64
        const around = neighboursOf(layout, from % 8, from >> 3).filter((cell) =>
          cell.every((value) => value >= 0 && value < 8),
        )
        const control = around.some(([x, y]) => x === 4 && y === 5) ? 3 : 0
        for (const to of around.map(([x, y]) => at(x, y))) {
          if (to !== at(4, 5) && to !== at(2, 3))
            best[to] = Math.min(best[to], best[from] + costs[symbols[to]] + control)
        }
      }
      const reachable = new Map(battle.reachable('1P').map(({ at: [x, y], seconds }) => [at(x, y), seconds]))
      best.forEach((cost, cell) => {
        const affordable = cost > 0 && cost <= 6
        expect(battle.path('1P', [cell % 8, cell >> 3])?.cost ?? Infinity).toBe(cost)
        expect(reachable.get(cell)).toBe(affordable ? cost : undefined)
        expect(battle.check(moveTo(cell % 8, cell >> 3)).ok).toBe(affordable)
      })
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
  })
})

describe('an attack on a target out of range', () => {
  const apart = (x: number, extra = {}) =>
    table(
      scene({
        map: squares('.........'),
        units: [unit('1P', [0, 0], { stats: { speed: 4 } }), unit('E1', [x, 0])],
        ...extra,
      }),
    )
  const attack = { type: 'attack', unit: '1P', target: 'E1' } as const

  test('approaches first, and is settled once for both parts', () => {
    const { battle, play } = apart(4)
    expect(tagged(play(attack), 'Settle')).toEqual(['[Settle] U=1P action=attack used=5 refunded=0 energy=46 sp=0'])
    expect(battle.unit('1P')).toMatchObject({ at: [3, 0], remain: 5, energy: 54 })
  })

  test('is heard on the attack channel alone, as a move is on the move channel', () => {
    const { battle, play } = apart(4)
    const received: string[] = []
    for (const channel of ['move', 'attack'] as const)
      battle.on(channel, (event) => received.push(`${channel}:${event.type}`))
    play(moveTo(1, 0), attack)
    expect(received).toEqual(['move:move', 'attack:approach', 'attack:attack', 'attack:strike', 'attack:strike'])
  })

  test('leaves its route free to walk back along at once', () => {
    const { battle, play } = apart(3)
    play(attack, moveTo(1, 0))
    expect(battle.unit('1P')).toMatchObject({ at: [1, 0], remain: 2 })
  })

  test('needs time and energy for both parts', () => {
    expect(apart(8, { tuning: { baseTurnTime: 4 } }).refusal(attack)).toBe('insufficient_time')
    expect(apart(4, { tuning: { maxEnergy: 45 } }).refusal(attack)).toBe('insufficient_energy')
    expect(apart(4, { map: squares('..~......') }).refusal(attack)).toBe('out_of_range')
  })

  test('steps back when the target is too near for the weapon', () => {
    const weapons = { bow: { weaponType: 'bow', might: 5, hit: 200, crit: 0, range: { min: 2, max: 2 } } }
    const { battle, play } = table(
      scene({ weapons, map: squares('....'), units: [unit('1P', [1, 0], { weapon: 'bow' }), unit('E1', [2, 0])] }),
    )
    expect(tagged(play(attack), 'Combat')).toEqual(['[Combat] 1P attacks E1 for 10 damage'])
    expect(battle.unit('1P')).toMatchObject({ at: [0, 0], remain: 0 })
  })
})

test('each further attack in a window costs 20 more energy', () => {
  const stats = { hp: 400, speed: 4 }
  const { play, refusal } = table(
    scene({ tuning: { maxEnergy: 200 }, units: [unit('1P', [0, 0], { stats }), unit('E1', [1, 0], { stats })] }),
  )
  const attack = { type: 'attack', unit: '1P', target: 'E1' } as const
  expect(tagged(play(attack, attack, attack), 'Settle').map((line) => line.match(/energy=(\d+)/)?.[1])).toEqual([
    '40',
    '60',
    '80',
  ])
  expect(refusal(attack)).toBe('insufficient_energy')
})

test('the danger zone is where a side could strike after walking with the time that the attack leaves', () => {
  const { battle } = table(scene({ map: squares('............'), units: [unit('1P', [0, 0]), unit('E1', [11, 0])] }))
  expect(battle.dangerZone('enemy').map(([x]) => x)).toEqual([6, 7, 8, 9, 10, 11])
})

describe('armies find each other', () => {
  const meet = (rows: string[], units: object[], grid = 'square') => {
    const battle = createBattle(scene({ map: { grid, rows, legend: LEGEND }, units }))
    battle.run({ rounds: 40 })
    return battle.result?.outcome
  }
  const prey = (at: [number, number]) => unit('E1', at, { ai: 'idle', currentHp: 1 })
  const wall = (symbol: string) => [...Array(29).fill(`....${symbol}....`), '.........']

  test.each(['square', 'hex'])('round a long wall of water, on a %s grid', (grid) => {
    expect(meet(wall('~'), [unit('1P', [3, 0]), prey([5, 0])], grid)).toBe('victory')
  })

  test('round a long wall of friends who never move', () => {
    const friends = Array.from({ length: 29 }, (_, y) => unit(`${y + 2}P`, [4, y], { ai: 'idle' }))
    expect(meet(wall('.'), [unit('1P', [0, 0]), ...friends, prey([8, 0])])).toBe('victory')
  })

  test('out of a dead end that points at the enemy', () => {
    const rows = ['..........', '.~~~~~~~..', '.......~..', '.~~~~~~~..', '..........']
    expect(meet(rows, [unit('1P', [6, 2]), prey([9, 2])])).toBe('victory')
  })

  test('across water that only a bow can cross', () => {
    const weapons = { bow: { weaponType: 'bow', might: 5, hit: 200, crit: 0, range: { min: 2, max: 2 } } }
    const map = squares(`${'.'.repeat(25)}~.`)
    const battle = createBattle(scene({ weapons, map, units: [unit('1P', [0, 0], { weapon: 'bow' }), prey([26, 0])] }))
    battle.run()
    expect(battle.result?.outcome).toBe('victory')
  })
})
