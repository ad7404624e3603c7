import { expect, test } from 'vitest'
import { COMMANDERS, createBattle, type Plugin } from '../../src/index.ts'
import { scene, table, unit } from '../support/battles.ts'

const SIGHT = { lineOfSight: true, fog: true }
const ROWS = [
  '......F.....W.......',
  '..F...F..W..W..FF...',
  '..F......W..W..FF.WW',
  '.....WWWWW.........F',
  '..F......W..WWWW..WW',
  'F........W.....W....',
  '...FF.......F..W.~~~',
  '...FF....W..F....~.~',
]
const HIDES: [number, number][] = [
  [19, 3],
  [0, 5],
  [16, 1],
  [13, 5],
  [3, 7],
]

test.each(COMMANDERS)('%s scouts until it finds a foe that lies low, wherever that is', (commander) => {
  for (const [index, at] of HIDES.entries()) {
    const kit = [
      {},
      { class: 'archer', weapon: 'ironBow' },
      { class: 'mage', weapon: undefined, skills: ['flameBurst'] },
    ]
    const units = [unit('P', [7, 0], kit[index % kit.length]), unit('E', at, { ai: 'idle', stats: { hp: 10 } })]
    const map = { grid: index % 2 ? 'hex' : 'square', rows: ROWS }
    const more = { commanders: { player: commander }, tuning: { expertBudget: 30 } }
    const battle = createBattle(scene({ sight: SIGHT, map, units, ...more }), { history: false })
    battle.run()
    expect(battle.result, `hidden on ${at}`).toMatchObject({ outcome: 'victory' })
  }
})

test('a friend in a corridor makes way for a scout', () => {
  const units = [unit('P1', [0, 0]), unit('P2', [1, 0], { weapon: null }), unit('E', [9, 0], { ai: 'idle' })]
  const battle = createBattle(
    scene({ sight: SIGHT, map: { grid: 'square', rows: ['..........', 'WWW.WWWWWW'] }, units }),
  )
  battle.run()
  expect(battle.result).toMatchObject({ outcome: 'victory' })
})

test('it goes to where it last saw a foe, and not to where that foe is', () => {
  const map = { grid: 'square', width: 30, height: 1 }
  const units = [unit('P', [10, 0], { moveRate: 3 }), unit('E', [15, 0])]
  const { battle, play } = table(scene({ sight: SIGHT, map, units }), { control: { player: 'manual' } })
  // Opposite the enemy's start lies (14,0), so only its memory can take it further.
  play({ type: 'move', unit: 'P', to: [11, 0] }, { type: 'move', unit: 'P', to: [0, 0] })
  expect(battle.viewFor('enemy').lastSeen()).toMatchObject([{ unit: 'P', at: [10, 0] }])
  play({ type: 'wait', unit: 'P' })
  expect(battle.unit('E').at).toEqual([10, 0])
})

test("a plugin's AI, and its private copy, know only what its side does", () => {
  const known: string[][] = []
  const plugin: Plugin = {
    name: 'spy',
    version: '1',
    ai: {
      spy(view, id, { copy }) {
        const model = copy()
        known.push(view.units().map((each) => each.id))
        known.push(model.units().flatMap((each) => (each.at === null ? [] : [each.id])))
        model.submit({ type: 'wait', unit: id })
        model.run()
        expect(model.result).toBeNull()
        return { type: 'wait', unit: id }
      },
    },
  }
  const units = [unit('P', [0, 0], { ai: 'spy' }), unit('E', [11, 7], { ai: 'idle' })]
  createBattle(scene({ sight: SIGHT, units }), { plugins: [plugin] }).run({ rounds: 1 })
  expect(known).toEqual([['P'], ['P']])
})
