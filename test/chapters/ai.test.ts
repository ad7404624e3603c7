import { describe, expect, test } from 'vitest'
import { createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { scene, table, tagged, unit } from '../support/battles.ts'
import { carried, mapWith } from './support.ts'

function played(scenario: object, rounds = 30) {
  const battle = createBattle(scene({ ...scenario }))
  const log: string[] = []
  battle.on('log', (line) => log.push(line))
  battle.run({ rounds })
  expect(worldOf(battle).refusedIntents).toBe(0)
  return { battle, log, visits: tagged(log, 'Visit').map((line) => line.slice('[Visit] '.length)) }
}

const ROOMS = ['....W...W...', '....W...W...', '....W...W...', 'W.WWWWWWWWWW', '....WWWWWWWW']
const rooms = (rest: object) => ({ grid: 'square', rows: ROOMS, ...rest })
const idle = (id: string, at: [number, number], rest = {}) => unit(id, at, { ai: 'idle', weapon: null, ...rest })
const village = (at: number[], ...more: object[]) => ({
  on: 'visit',
  at,
  do: [{ type: 'give', item: 'cureAll' }, ...more],
})

describe.each(['novice', 'standard', 'veteran', 'expert'])('under the %s', (player) => {
  const commanders = { player }

  test('the one with the key opens each door on the way to the goal', () => {
    const { battle, visits } = played({
      commanders,
      map: rooms({ doors: [{ at: [4, 1] }, { at: [8, 2] }] }),
      units: [unit('P', [2, 1], { isLord: true }), unit('T', [0, 0], { inventory: ['lockpick'] }), idle('E', [3, 4])],
      victory: [{ type: 'seize', targetPosition: [11, 0] }],
    })
    expect(visits).toEqual(['U=T at=(4,1) opens=door key=lockpick', 'U=T at=(8,2) opens=door key=lockpick'])
    expect(battle.result?.reason).toBe('seize')
  })

  test.each([
    ['before', 0],
    ['after', 1],
  ])('one without a key, who acts %s the one with it, leaves the doorstep to it', (_, place) => {
    const units = [unit('T', [0, 0], { inventory: ['doorKey'] }), idle('E', [3, 4])]
    units.splice(place, 0, unit('P', [3, 1], { isLord: true }))
    const { battle, visits } = played({
      commanders,
      map: rooms({ doors: [{ at: [4, 1] }] }),
      units,
      victory: [{ type: 'seize', targetPosition: [7, 0] }],
    })
    expect([visits, battle.result?.reason]).toEqual([['U=T at=(4,1) opens=door key=doorKey'], 'seize'])
  })

  test('a recruit is talked over, and nobody strikes it first', () => {
    const { battle, log } = played({
      commanders,
      units: [unit('Q', [7, 1]), unit('P', [0, 7]), idle('E', [9, 1], { currentHp: 5 })],
      events: [{ on: 'talk', unit: 'P', target: 'E', do: [{ type: 'team', to: 'player' }] }],
    })
    expect(tagged(log, 'Talk', 'Attack')).toEqual(['[Talk] U=P target=E'])
    expect(battle.result?.reason).toBe('rout')
  })

  test('the nearest unit visits a village that is safe, and only once', () => {
    const units = [unit('P', [4, 4]), unit('Q', [3, 1]), idle('E', [11, 7], { stats: { hp: 200 } })]
    expect(played({ commanders, units, events: [village([0, 0])] }, 4).visits).toEqual(['U=Q at=(0,0)'])
  })
})

test('a village that a foe could strike waits until the foe is dead', () => {
  const units = [unit('P', [4, 4]), unit('E', [1, 0], { leash: 0, stats: { hp: 20 } }), idle('E2', [11, 7])]
  const lines = tagged(played({ units, events: [village([0, 0])] }).log, 'Visit', 'Combat')
  expect(lines.indexOf('[Visit] U=P at=(0,0)')).toBe(lines.indexOf('[Combat] E is defeated') + 1)
})

test('nobody visits what would lose the battle, and an enemy only what is meant for it', () => {
  const units = [idle('P', [0, 7], { stats: { hp: 500 } }), unit('Q', [0, 1], { weapon: null }), unit('E', [11, 1])]
  const raze = { on: 'visit', at: [11, 2], if: "self.team == 'enemy'", do: [{ type: 'terrain', to: 'swamp' }] }
  const { visits } = played({ units, events: [village([0, 0], { type: 'lose' }), village([11, 0]), raze] }, 1)
  expect(visits).toEqual(['U=E at=(11,2)'])
})

test('an empty slot is not the key that nobody has', () => {
  const { battle, visits } = played({
    map: rooms({ doors: [{ at: [4, 1], key: 'doorKey' }] }),
    units: [unit('P', [3, 1], { weapon: null, stats: { hp: 1 } }), unit('E', [0, 0])],
  })
  expect([visits, battle.result?.outcome]).toEqual([[], 'defeat'])
})

test('the only key is kept for the door to the last foe, not spent on a chest', () => {
  const { battle, visits } = played({
    items: { key: { effect: { type: 'key' } } },
    map: rooms({ doors: [{ at: [4, 1] }], chests: [{ at: [0, 1], item: 'cureAll' }] }),
    units: [unit('P', [0, 0], { inventory: ['key'] }), idle('E', [3, 4]), idle('E2', [6, 0])],
  })
  expect([visits, battle.result?.reason]).toEqual([['U=P at=(4,1) opens=door key=key'], 'rout'])
})

test('a side that is shut in fetches the key from a chest behind an open door', () => {
  const { battle, visits } = played({
    map: rooms({
      doors: [{ at: [4, 1] }, { at: [1, 3], requiresKey: false }],
      chests: [{ at: [3, 4], item: 'doorKey', requiresKey: false }],
    }),
    units: [unit('P', [0, 0]), idle('E', [6, 0])],
  })
  expect(visits.map((line) => line.split(' ')[1])).toEqual(['at=(1,3)', 'at=(3,4)', 'at=(4,1)'])
  expect(battle.result?.reason).toBe('rout')
})

test('it steps on the plate that lowers a bridge, and on the cell that wins', () => {
  const { battle } = played({
    map: { grid: 'square', rows: ['..~...', '..~...', '..~...'] },
    units: [unit('P', [1, 0]), idle('E', [5, 2], { stats: { hp: 500 } })],
    events: [
      { on: 'enter', at: [0, 2], do: [{ type: 'terrain', at: [2, 0], to: 'bridge' }] },
      { on: 'enter', at: [5, 0], do: [{ type: 'win' }] },
    ],
  })
  expect(battle.result).toMatchObject({ outcome: 'victory', reason: 'event' })
})

test('an enemy with a key opens a door to get at the player, and one without leaves a chest alone', () => {
  const { battle, visits } = played({
    map: rooms({ doors: [{ at: [4, 1] }], chests: [{ at: [7, 0], item: 'cureAll', requiresKey: false }] }),
    units: [idle('P', [0, 0]), unit('E', [7, 1], { inventory: ['doorKey'] })],
  })
  expect([visits, battle.result?.outcome, carried({ battle }, 'E')]).toEqual([
    ['U=E at=(4,1) opens=door key=doorKey'],
    'defeat',
    ['stick'],
  ])
})

test('a unit that is handed to the AI sets its passenger down', () => {
  const units = [unit('P', [1, 1]), unit('Q', [2, 1]), idle('E', [11, 7])]
  const { battle, play } = table(scene({ map: mapWith({}), units, tuning: { rescue: true } }))
  play({ type: 'rescue', unit: 'P', target: 'Q' })
  battle.setControl({ player: 'ai' })
  battle.run({ until: 'action' })
  expect(battle.unit('Q').alive).toBe(true)
})
