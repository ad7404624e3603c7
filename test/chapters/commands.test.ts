import { describe, expect, test } from 'vitest'
import { createBattleFlow } from '../../src/combat/index.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import { table, tagged, unit } from '../support/battles.ts'
import { attack, carried, chapter, mapWith, move, say } from './support.ts'

const visit = (at?: [number, number]): Command => ({ type: 'visit', unit: 'P', at })
const rescue = (target: string, id = 'P'): Command => ({ type: 'rescue', unit: id, target })
const drop = (x: number, y: number): Command => ({ type: 'drop', unit: 'P', at: [x, y] })
const trade = (rest: object): Command => ({ type: 'trade', unit: 'P', target: 'Q', ...rest })
const listed = ({ battle }: ReturnType<typeof table>, type: string) =>
  battle.legal('P').filter((each) => each.type === type)

test('a battle that has not asked for them refuses all five, and lists none', () => {
  const game = table(chapter({}))
  const commands: Command[] = [
    trade({ give: 'stick' }),
    rescue('Q'),
    drop(1, 2),
    visit(),
    { type: 'talk', unit: 'P', target: 'Q' },
  ]
  expect(commands.map(game.refusal)).toEqual([
    'trade_not_allowed',
    'rescue_not_allowed',
    'carries_nobody',
    'nothing_to_visit',
    'nothing_to_say',
  ])
  expect(commands.flatMap(({ type }) => listed(game, type))).toEqual([])
})

describe('trade', () => {
  const units = [
    unit('P', [1, 1], { inventory: [{ id: 'healingDraught', uses: 2 }] }),
    unit('Q', [2, 1], { weapon: 'ironAxe', inventory: ['cureAll', 'bitterRoot'] }),
    unit('R', [5, 5]),
    unit('E', [1, 2]),
  ]
  const start = (tuning = {}) => table(chapter({ units, tuning: { trade: true, maxInventorySlots: 3, ...tuning } }))

  test('swaps things with their uses, for a second, and leaves the window open', () => {
    const game = start({ actionEndsWindow: true })
    const swap = trade({ give: 'healingDraught', take: 'cureAll' })
    expect(game.battle.quote(swap)).toMatchObject({ seconds: 1, energy: 0 })
    expect(tagged(game.play(swap), 'Trade')).toEqual(['[Trade] U=P target=Q give=healingDraught take=cureAll'])
    expect(carried(game, 'P')).toEqual(['stick', 'cureAll'])
    expect(game.battle.unit('Q').inventory).toMatchObject([
      { id: 'ironAxe' },
      { id: 'bitterRoot' },
      { id: 'healingDraught', uses: 2 },
    ])
    expect(game.battle.unit('P')).toMatchObject({ remain: 5, window: 'open' })
  })

  test('who loses the weapon in hand takes up another, if it has one', () => {
    const game = start()
    game.play(trade({ take: 'ironAxe' }))
    expect([game.battle.unit('P').weapon, game.battle.unit('Q').weapon]).toEqual(['stick', null])
    game.play(trade({ give: 'stick' }))
    expect([game.battle.unit('P').weapon, game.battle.unit('Q').weapon]).toEqual(['ironAxe', 'stick'])
  })

  test('refusals', () => {
    const wrong = [
      { give: 'stick' },
      {},
      { give: 'cureAll' },
      { take: 'stick' },
      { take: 'stick', target: 'R' },
      { take: 'stick', target: 'E' },
      { take: 7 },
    ]
    expect(wrong.map(trade).map(start().refusal)).toEqual([
      'inventory_full',
      'invalid_command',
      'not_carried',
      'target_lacks_item',
      'not_adjacent',
      'not_a_friend',
      'invalid_command',
    ])
    expect(start({ tradeSeconds: 7 }).refusal(trade({ take: 'cureAll' }))).toBe('insufficient_time')
  })

  test('legal has the three to take and the six swaps, and no gift to one who is full', () => {
    expect(listed(start(), 'trade')).toHaveLength(3 + 2 * 3)
  })
})

describe('rescue and drop', () => {
  const units = [
    unit('P', [1, 1], { stats: { skill: 7, speed: 4 } }),
    unit('Q', [2, 1]),
    unit('R', [1, 0]),
    unit('E', [4, 1], { stats: { strength: 99 } }),
  ]
  const start = () => table(chapter({ units, tuning: { rescue: true } }))

  test('the rescued is off the board, and its carrier the clumsier, until it is dropped', () => {
    const game = start()
    const { battle, play, refusal } = game
    expect(tagged(play(rescue('Q'), move('P', 1, 3)), 'Rescue')).toEqual(['[Rescue] U=P target=Q'])
    expect(battle.unit('Q')).toMatchObject({ alive: false, carriedBy: 'P', at: [1, 3] })
    expect(battle.unit('P')).toMatchObject({ carrying: 'Q', remain: 10 - 2 - 2, stats: { skill: 4, speed: 2 } })
    expect(battle.party().map(({ id }) => id)).toEqual(['P', 'Q', 'R'])
    expect([refusal(move('Q', 3, 1)), refusal(drop(1, 5)), refusal(rescue('R'))]).toEqual([
      'carried',
      'not_adjacent',
      'not_adjacent',
    ])
    expect(listed(game, 'drop')).toHaveLength(4)
    expect(tagged(play(drop(2, 3), { type: 'wait', unit: 'P' }), 'Drop')).toEqual(['[Drop] U=P target=Q at=(2,3)'])
    expect([battle.unit('P').stats.skill, refusal(move('Q', 3, 3))]).toEqual([7, 'already_acted'])
  })

  test('one at a time, and nobody attacks the carried', () => {
    const { play, refusal, endPhase } = start()
    play(rescue('Q'))
    expect([refusal(rescue('R')), refusal(drop(1, 0))]).toEqual(['already_carrying', 'occupied'])
    play({ type: 'wait', unit: 'P' })
    expect(refusal(rescue('P', 'R'))).toBe('already_carrying')
    endPhase()
    expect(refusal(attack('E', 'Q'))).toBe('invalid_target')
  })

  test('a carrier who dies leaves its passenger where it fell', () => {
    const { battle, play, endPhase } = start()
    play(rescue('Q'))
    endPhase()
    play(attack('E', 'P'))
    expect(battle.unit('Q')).toMatchObject({ alive: true, at: [1, 1] })
  })
})

describe('visit', () => {
  const holding = (...inventory: string[]) => [unit('P', [1, 1], { inventory }), unit('E', [11, 7])]

  test('a village gives once, to one who stands on it', () => {
    const events = [{ on: 'visit', at: [1, 2], once: true, do: [say('Take this'), { type: 'give', item: 'cureAll' }] }]
    const game = table(chapter({ events }))
    expect([game.refusal(visit()), game.refusal(visit([1, 2]))]).toEqual(['nothing_to_visit', 'not_on_cell'])
    game.play(move('P', 1, 2))
    expect(listed(game, 'visit')).toEqual([visit([1, 2])])
    expect(tagged(game.play(visit()), 'Visit', 'Say', 'Give')).toEqual([
      '[Visit] U=P at=(1,2)',
      '[Say] Take this',
      '[Give] U=P item=cureAll',
    ])
    expect([game.battle.unit('P').remain, game.refusal(visit())]).toEqual([6 - 1 - 2, 'nothing_to_visit'])
  })

  test('a door bars the way until a key opens it, and uses the key up', () => {
    const map = { grid: 'square', rows: ['..W.', '..W.', '..W.'], doors: [{ at: [2, 1] }] }
    const foe = unit('E', [3, 0])
    expect(table(chapter({ map, units: [holding('chestKey')[0], foe] })).refusal(visit())).toBe('no_key')
    const game = table(chapter({ map, units: [holding('doorKey')[0], foe] }))
    expect([game.battle.cell([2, 1]).terrain, game.refusal(move('P', 3, 1))]).toEqual(['door', 'no_path'])
    expect(game.refusal({ type: 'item', unit: 'P', item: 'doorKey' })).toBe('not_usable')
    expect(tagged(game.play(visit(), move('P', 3, 1)), 'Visit')).toEqual([
      '[Visit] U=P at=(2,1) opens=door key=doorKey',
    ])
    expect([game.battle.cell([2, 1]).terrain, carried(game, 'P')]).toEqual(['plains', ['stick']])
  })

  test('a key that a lock names opens that lock and no other', () => {
    const items = { goldKey: { effect: { type: 'key' } } }
    const map = mapWith({ doors: [{ at: [0, 1] }, { at: [2, 1], key: 'goldKey', to: 'forest' }] })
    expect(listed(table(chapter({ items, map, units: holding('lockpick') })), 'visit')).toEqual([visit([0, 1])])
    const game = table(chapter({ items, map, units: holding('goldKey') }))
    game.play(visit())
    expect([game.battle.cell([0, 1]).terrain, game.battle.cell([2, 1]).terrain]).toEqual(['door', 'forest'])
  })

  test("a chest's item takes the place of its key, and its events go with the opening", () => {
    const map = mapWith({ chests: [{ at: [1, 1], item: 'ironHelm' }] })
    const events = [{ on: 'visit', at: [1, 1], do: [{ type: 'damage', amount: 3 }] }]
    const game = table(chapter({ map, events, units: holding('chestKey'), tuning: { maxInventorySlots: 2 } }))
    game.play(visit())
    expect([carried(game, 'P'), game.battle.unit('P').hp, game.refusal(visit())]).toEqual([
      ['stick', 'ironHelm'],
      37,
      'nothing_to_visit',
    ])
    expect(game.battle.unit('P').stats.defense).toBe(game.battle.scenario.armor.ironHelm.defense)
  })
})

describe('talk', () => {
  const events = [{ on: 'talk', unit: 'P', target: 'E', once: true, do: [{ type: 'team', to: 'player' }] }]
  const talk = (id: string, target: string): Command => ({ type: 'talk', unit: id, target })

  test('a recruit leaves its engagements and acts in the same phase', () => {
    const units = [unit('E', [2, 1]), unit('Q', [3, 1]), unit('P', [0, 1]), unit('E2', [2, 2])]
    const game = table(chapter({ melee: 'timeline', units, events }))
    expect([game.refusal(talk('Q', 'E')), game.refusal(talk('P', 'E'))]).toEqual(['nothing_to_say', 'not_adjacent'])
    game.play(move('P', 1, 1))
    expect(listed(game, 'talk')).toEqual([talk('P', 'E')])
    game.play(talk('P', 'E'), { type: 'wait', unit: 'P' })
    expect(game.battle.waitingFor?.units).toEqual(['E', 'Q'])
    expect(game.battle.exchange('E').engagements.map(({ target }) => target)).toEqual(['E2'])
  })

  test('talking the last enemy over is a rout', () => {
    const { battle, play } = table(chapter({ units: [unit('P', [1, 1]), unit('E', [2, 1])], events }))
    play(talk('P', 'E'))
    expect([battle.result?.reason, battle.party().map(({ id }) => id)]).toEqual(['rout', ['P', 'E']])
  })
})

test("the object API's menu offers them from the provisional cell, and undoes a move with its action", () => {
  const map = mapWith({ doors: [{ at: [4, 2] }], chests: [{ at: [3, 2], item: 'cureAll', requiresKey: false }] })
  const units = [unit('P', [1, 2]), unit('Q', [3, 1], { weapon: 'ironAxe' }), unit('E', [3, 3])]
  const events = [{ on: 'talk', target: 'E', do: [say('Yield')] }]
  const { battle } = table(chapter({ map, units, events, tuning: { trade: true, rescue: true } }))
  const flow = createBattleFlow(battle)
  const menu = () => flow.actions().map(({ label, aim, answer }) => `${label}: ${answer.ok ? aim : answer.reason}`)
  flow.selectUnit('P')
  expect(menu()).toEqual(['Attack with stick: unit', 'Wait: none'])
  flow.selectDestination([3, 2])
  expect(menu().slice(1, -1)).toEqual([
    'Talk: unit',
    'Open the chest: none',
    'Open the door: no_key',
    'Rescue: unit',
    'Give stick: unit',
    'Take Iron Axe: unit',
    'Swap stick for Iron Axe: unit',
  ])
  flow.selectAction({ type: 'rescue' })
  expect([flow.targets().map((target) => target.unit), flow.confirmTarget([3, 1])]).toEqual([['Q'], { ok: true }])
  flow.run()
  expect(flow.targets({ type: 'drop' }).map(({ at }) => at)).toEqual([
    [3, 1],
    [2, 2],
  ])
  expect(flow.state.combatLog.at(-1)?.message).toBe('P rescues Q')
  flow.undo()
  expect([battle.unit('P').at, battle.unit('Q').alive]).toEqual([[1, 2], true])
})

test('a move that can be taken back springs no trap', () => {
  const { battle } = table(chapter({ events: [{ on: 'enter', at: [1, 2], do: [{ type: 'damage', amount: 9 }] }] }))
  const flow = createBattleFlow(battle)
  flow.selectUnit('P')
  flow.selectDestination([1, 2])
  expect(flow.view.unit('P')).toMatchObject({ at: [1, 2], hp: 40 })
  flow.confirmMove()
  flow.run()
  expect(battle.unit('P').hp).toBe(31)
})
