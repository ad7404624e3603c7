import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { createBattle, loadBattle } from '../../src/battle/create-battle.ts'
import { tagged, unit } from '../support/battles.ts'
import { dummy, watch } from './watching.ts'

const square = (rows: string[], patches: object[] = []) => ({ grid: 'square', rows, patches })
/** A plain unit and those that weigh their options find their way differently. */
const KINDS = [
  ['plain', {}],
  ['equipped', { inventory: ['salve'] }],
  ['leashed', { leash: 40 }],
  ['flanker', { ai: 'flanker' }],
] as const

describe.each(KINDS)('a %s unit', (_, kind) => {
  /** It walks 3 cells of plains in a window, and so can never pay a mountain's 4. */
  const walker = (at: [number, number], extra = {}) => unit('1P', at, { moveRate: 0.5, ...kind, ...extra })
  const prey = (at: [number, number]) => dummy('E1', at, { currentHp: 1 })

  it('goes round a mountain that no window pays for', () => {
    const map = square(['..M..', '.~~~.', '.~~~.', '.....'])
    // Nine steps, the last with the attack.
    expect(watch({ map, units: [walker([4, 0]), prey([0, 0])] }, 5).battle.result?.outcome).toBe('victory')
  })

  it('goes round a range of them, far from any foe', () => {
    const map = square([...Array(12).fill(`${'.'.repeat(10)}M${'.'.repeat(19)}`), '.'.repeat(30)])
    // 9 steps to the range, 12 down it, 19 on and 12 up again, at three a round.
    expect(watch({ map, units: [walker([0, 0]), prey([29, 0])] }, 21).battle.result?.outcome).toBe('victory')
  })

  it.each([0, 1])('goes round a patch of %i turns that no window pays for', (turns) => {
    const map = square(['......', '......', '......'], [{ at: [1, 1], mult: 0.25, turns }])
    const { battle, log } = watch({ map, units: [walker([0, 1]), prey([5, 1])] }, 3)
    expect([battle.result?.outcome, tagged(log, 'Path', 'Cancel')]).toEqual(['victory', []])
  })

  it('crosses a slow patch that a whole window does pay for', () => {
    const map = square(['......'], [{ at: [2, 0], mult: 0.35, turns: 1 }])
    const { battle, log } = watch({ map, units: [walker([0, 0]), prey([5, 0])] }, 5)
    expect([battle.result?.outcome, tagged(log, 'Path', 'Cancel')]).toEqual(['victory', []])
  })

  it('allows for a weak haste that takes the place of its strong one', () => {
    const patches = [
      { at: [0, 0], mult: 3, turns: 2 },
      { at: [1, 0], mult: 1.1, turns: 2 },
    ]
    const { battle, log } = watch({ map: square(['.......'], patches), units: [walker([0, 0]), prey([6, 0])] }, 3)
    expect([battle.result?.outcome, tagged(log, 'Path', 'Cancel')]).toEqual(['victory', []])
  })

  it('goes round a mountain to its goal', () => {
    const map = square(['..M....', '.~~~.~~', '.~~~.~.', '.....~~'])
    const victory = [{ type: 'reachLocation', targetPosition: [0, 0] }]
    expect(watch({ map, victory, units: [walker([6, 0]), prey([6, 2])] }, 6).battle.result?.reason).toBe(
      'reachLocation',
    )
  })

  it('leaves a foe that it cannot hurt for one that it can', () => {
    const units = [unit('1P', [1, 1], kind), dummy('E1', [0, 1], { stats: { defense: 10 } }), dummy('E2', [9, 1])]
    const { did } = watch({ units }, 3)
    expect(new Set(did('1P'))).toEqual(new Set(['stick E2']))
  })

  it('leaves it for one that is out of sight', () => {
    const units = [unit('1P', [1, 0], kind), dummy('E1', [0, 0], { stats: { defense: 10 } }), dummy('E2', [29, 0])]
    expect(watch({ map: square(['.'.repeat(30)]), units }, 13).did('1P')).toContain('stick E2')
  })

  it('would rather wound a foe that strikes back than strike one for nothing', () => {
    const strong = unit('E2', [2, 1], { ai: 'idle', stats: { defense: 9, strength: 9 } })
    const units = [unit('1P', [1, 1], kind), dummy('E1', [0, 1], { stats: { defense: 10 } }), strong]
    expect(watch({ units }).did('1P')[0]).toBe('stick E2')
  })

  it('with a bow steps back from a foe, though it cannot also shoot', () => {
    const units = [
      unit('1P', [1, 0], { weapon: 'bow', moveRate: 0.7, ...kind }),
      dummy('E1', [0, 0]),
      dummy('E2', [39, 0]),
    ]
    expect(watch({ map: square(['.'.repeat(40)]), units }, 2).did('1P')).toContain('bow E1')
  })
})

describe('a doorway', () => {
  const map = square(['...~~~', '...~~~', '......', '...~~~'])
  const guard = dummy('E1', [5, 2], { currentHp: 10 })
  const queue = [unit('2P', [3, 2]), unit('3P', [2, 2])]

  it.each([
    ['an archer who is too near to shoot', { weapon: 'bow' }],
    ['an archer who could do no harm', { weapon: 'bow', stats: { strength: -5 } }],
    ['a swordsman who does none', { stats: { strength: -5 } }],
    ['a healer', { weapon: 'rod' }],
    ['an unarmed unit at its post', { weapon: null, ai: 'defensive' }],
  ])('is given up by %s, with friends queueing behind', (_, holder) => {
    const { battle } = watch({ map, units: [unit('1P', [4, 2], holder), ...queue, guard] }, 12)
    expect(battle.result?.outcome).toBe('victory')
  })

  it('is kept by a unit whose orders hold it there, and by one that has only missed', () => {
    for (const holder of [
      { weapon: null, leash: 0 },
      { weapon: null, ai: 'idle' },
    ])
      expect(watch({ map, units: [unit('1P', [4, 2], holder), ...queue, guard] }, 12).at('1P')).toEqual([4, 2])
    const weapons = { twig: { weaponType: 'sword', might: 1, hit: 2, range: { min: 1, max: 1 } } }
    const { at, hp } = watch(
      {
        map,
        weapons,
        tuning: { supportHitEvadeBonusPerAlly: 0 },
        units: [unit('1P', [4, 2], { weapon: 'twig' }), ...queue, guard],
      },
      5,
    )
    expect([at('1P'), hp('E1')]).toEqual([[4, 2], 10])
  })

  it('is cleared in the same way by a battle that is saved and loaded after every action', () => {
    const units = [unit('1P', [4, 2], { weapon: null }), ...queue, guard]
    const whole = watch({ map, units }, 12).battle
    let loaded = createBattle(whole.scenario)
    while (loaded.result === null) {
      loaded.run({ until: 'action' })
      loaded = loadBattle(loaded.save())
    }
    expect(loaded.hash()).toBe(whole.hash())
  })
})

describe('a jam', () => {
  const slow = { moveRate: 0.3, stats: { speed: 4 } }
  const strong = { stats: { strength: 30 } }

  it('is cleared by a whole queue backing up, so that a bow gets its distance', () => {
    const queue = [
      unit('1P', [1, 0], slow),
      unit('2P', [2, 0], slow),
      unit('3P', [3, 0], { weapon: 'bow', moveRate: 1 }),
    ]
    const units = [...queue, dummy('E1', [4, 0])]
    expect(watch({ map: { grid: 'square', rows: ['.....'] }, units }, 20).did('3P')).toContain('bow E1')
  })

  it('is cleared by the friend that can move, when the one on the shortest way cannot', () => {
    const friends = [unit('1P', [0, 0], strong), unit('2P', [1, 0], slow), unit('3P', [1, 1], { moveRate: 1 })]
    const units = [...friends, dummy('E1', [2, 0], { stats: { defense: 20 } })]
    expect(watch({ map: { grid: 'hex', rows: ['...', '...'] }, units }, 20).did('1P')).toContain('stick E1')
  })
})

it('no walk of the AI in skirmish is cut short by its slow patches', () => {
  const battle = createBattle(JSON.parse(readFileSync('scenes/skirmish.json', 'utf8')), { history: false })
  const events: string[] = []
  battle.on('cutShort', () => events.push('cut short'))
  battle.on('sticky', ({ mult }) => mult < 1 && events.push('slowed'))
  for (let seed = 0; seed < 20; seed++) {
    battle.reset(seed)
    battle.run()
  }
  expect(new Set(events)).toEqual(new Set(['slowed']))
})

it('a flanker that a slow patch keeps from better cover shoots from where it stands in the end', () => {
  // The forest is in range of the foe too, but the way there leads over the patch, which takes a whole window.
  const map = square(['....', '....', '..F.'], [{ at: [2, 1], mult: 0.1, turns: 1 }])
  const weapons = { sling: { weaponType: 'bow', might: 5, hit: 200, range: { min: 2, max: 2 } } }
  const slinger = unit('1P', [1, 1], { ai: 'flanker', weapon: 'sling', moveRate: 1, stats: { speed: 4 } })
  const { battle } = watch({ map, weapons, units: [slinger, dummy('E1', [0, 2], { currentHp: 1 })] }, 12)
  expect(battle.result?.outcome).toBe('victory')
})
