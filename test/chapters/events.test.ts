import { describe, expect, test } from 'vitest'
import { createBattle } from '../../src/battle/create-battle.ts'
import { scriptDice, table, tagged, unit } from '../support/battles.ts'
import { attack, carried, chapter, mapWith, move, say } from './support.ts'

const said = (lines: readonly string[]) => tagged(lines, 'Say').map((line) => line.slice('[Say] '.length))

describe('what sets an event off', () => {
  test("a round's opens the player's phase, or the side that it names, and without a round every one", () => {
    const events = [
      { on: 'round', round: 2, do: [say('two')] },
      { on: 'round', round: 1, side: 'enemy', do: [say('theirs')] },
      { on: 'round', do: [say('each')] },
    ]
    const { log, endPhase } = table(chapter({ events }))
    expect([said(log), said(endPhase()), said(endPhase()), said(endPhase())]).toEqual([
      ['each'],
      ['theirs'],
      ['two', 'each'],
      [],
    ])
  })

  test('entering counts every cell of a walk, once for each event, and asks its `if`', () => {
    const events = [
      {
        on: 'enter',
        at: [
          [1, 2],
          [1, 3],
          [10, 7],
        ],
        if: "self.team == 'player'",
        do: [say('snap')],
      },
    ]
    const { play, endPhase } = table(chapter({ events }))
    expect(said(play(move('P', 1, 4)))).toEqual(['snap'])
    expect(said(play(move('P', 1, 3)))).toEqual(['snap'])
    endPhase()
    expect(said(play(move('E', 10, 7)))).toEqual([])
  })

  test('`once` is once for everyone, and a failed chance does not use it up', () => {
    const { battle, play } = table(
      chapter({ events: [{ on: 'enter', at: [1, 2], once: true, chance: 30, do: [say('now')] }] }),
    )
    const dice = scriptDice(battle, [false, true])
    const lines = play(move('P', 1, 2), move('P', 1, 1), move('P', 1, 2), move('P', 1, 1), move('P', 1, 2))
    expect([said(lines), dice.asked]).toEqual([['now'], [30, 30]])
  })

  test('a push enters a cell too', () => {
    const rules = { effects: { shove: { on: 'hit', do: [{ type: 'push' }] } } }
    const units = [unit('P', [1, 1], { effects: [{ type: 'shove' }] }), unit('E', [2, 1])]
    const events = [{ on: 'enter', at: [3, 1], do: [{ type: 'damage', amount: 7 }] }]
    const { battle, play } = table(chapter({ rules, units, events }))
    expect(battle.odds('P', 'E').outcomes).toMatchObject([{ p: 1, defenderHp: 23 }])
    play(attack('P', 'E'))
    expect(battle.unit('E').hp).toBe(40 - 10 - 7)
  })

  test("a death's event is for its unit, and what it gives goes to the killer", () => {
    const units = [
      unit('P', [1, 1]),
      unit('E', [2, 1], { currentHp: 5 }),
      unit('E2', [1, 2], { currentHp: 5 }),
      unit('E3', [9, 1]),
    ]
    const events = [
      {
        on: 'death',
        unit: 'E',
        do: [
          { ...say('Urgh'), on: 'self' },
          { type: 'give', item: 'cureAll' },
        ],
      },
    ]
    const game = table(chapter({ units, events }))
    expect(said(game.play(attack('P', 'E2'), attack('P', 'E')))).toEqual(['E: Urgh'])
    expect(carried(game, 'P')).toEqual(['stick', 'cureAll'])
  })

  test("a rule set's trigger works within the attack, and the odds know it", () => {
    const units = [unit('P', [1, 1]), unit('E', [2, 1], { currentHp: 5 })]
    const events = [{ on: 'dying', unit: 'E', target: 'P', once: true, do: [{ type: 'survive', amount: 3 }] }]
    const { battle, play } = table(chapter({ units, events }))
    expect(battle.odds('P', 'E').outcomes).toMatchObject([{ p: 1, attackerHp: 30, defenderHp: 3 }])
    play(attack('P', 'E'))
    expect(battle.unit('E').hp).toBe(3)
    play(attack('P', 'E'))
    expect(battle.result?.reason).toBe('rout')
  })

  test('a chain of deaths stops four deep', () => {
    const line = [1, 2, 3, 4, 5, 6].map((n) => unit(`E${n}`, [n + 3, 5]))
    const kill = (n: number) => [{ type: 'damage', unit: `E${n}`, amount: 99 }]
    const events = [
      { on: 'round', do: kill(1) },
      ...[1, 2, 3, 4, 5].map((n) => ({ on: 'death', unit: `E${n}`, do: kill(n + 1) })),
    ]
    const { battle } = table(chapter({ units: [unit('P', [1, 1]), ...line], events }))
    expect(battle.units().flatMap(({ id, alive }) => (alive ? [id] : []))).toEqual(['P', 'E5', 'E6'])
  })

  test('events about an absent unit do nothing', () => {
    const events = [
      { on: 'round', unit: 'gone', do: [say('never')] },
      {
        on: 'round',
        do: [
          { ...say('never'), unit: 'gone' },
          { type: 'set', path: 'units.gone.ai', value: 'idle' },
          say('only this'),
        ],
      },
    ]
    expect(tagged(table(chapter({ absent: ['gone'], events })).log, 'Say', 'Set')).toEqual(['[Say] only this'])
  })
})

describe('actions', () => {
  test('an ambush arrives at once, on the nearest free cell, and spares its side a rout', () => {
    const units = [
      unit('P', [1, 1]),
      unit('E', [2, 1], { currentHp: 5 }),
      unit('E2', [1, 1], { arrives: { event: true } }),
    ]
    const { battle, play, endPhase } = table(
      chapter({ units, events: [{ on: 'death', do: [{ type: 'arrive', unit: 'E2' }] }] }),
    )
    endPhase()
    endPhase()
    expect(battle.unit('E2').arrived).toBe(false)
    expect(tagged(play(attack('P', 'E')), 'Arrive')).toEqual(['[Arrive] U=E2 at=(1,0)'])
    expect(battle.result).toBeNull()
  })

  test('a friend who arrives in its own phase gets a window in it', () => {
    const units = [unit('R', [5, 5], { arrives: { event: true } }), unit('P', [1, 1]), unit('E', [11, 7])]
    const { battle, play } = table(
      chapter({ units, events: [{ on: 'enter', at: [1, 2], do: [{ type: 'arrive', unit: 'R' }] }] }),
    )
    play(move('P', 1, 2), { type: 'wait', unit: 'P' })
    expect([battle.phase, battle.waitingFor?.units]).toEqual([1, ['R']])
  })

  test('a friend whom no event has called does not put off a defeat', () => {
    const units = [
      unit('P', [1, 1], { currentHp: 5 }),
      unit('R', [5, 5], { arrives: { event: true } }),
      unit('E', [2, 1]),
    ]
    const { battle, play } = table(chapter({ units }))
    play(attack('P', 'E'))
    expect(battle.result?.reason).toBe('allUnitsDie')
  })

  test('a bridge falls behind a walker, and whoever stands on it steps off', () => {
    const map = { grid: 'square', rows: ['.~..', '.=..', '.~..'] }
    const units = [unit('P', [0, 1]), unit('Q', [0, 0]), unit('E', [3, 0])]
    const events = [{ on: 'enter', at: [1, 1], do: [{ type: 'terrain', to: 'water' }] }]
    const crossing = table(chapter({ map, units, events }))
    expect(tagged(crossing.play(move('P', 2, 1), { type: 'wait', unit: 'P' }), 'Terrain')).toEqual([
      '[Terrain] at=(1,1) bridge -> water',
    ])
    expect([crossing.battle.cell([1, 1]).terrain, crossing.refusal(move('Q', 2, 0))]).toEqual(['water', 'no_path'])
    const lingering = table(chapter({ map, units, events }))
    lingering.play(move('P', 1, 1))
    expect(lingering.battle.unit('P').at).toEqual([0, 1])
  })

  test('a gift goes to the nearest friend with room, and is lost only if there is none', () => {
    const events = [{ on: 'round', unit: 'P', do: [1, 2, 3].map(() => ({ type: 'give', item: 'cureAll' })) }]
    const game = table(chapter({ events, tuning: { maxInventorySlots: 2 } }))
    expect(tagged(game.log, 'Give')).toEqual([
      '[Give] U=P item=cureAll',
      '[Give] U=Q item=cureAll',
      '[Give] item=cureAll lost: nobody has room',
    ])
  })

  test('a key that is wanted displaces something spare, but neither the weapon nor another key', () => {
    const units = [unit('P', [1, 1], { inventory: ['cureAll', 'chestKey'] }), unit('E', [11, 7])]
    const map = {
      grid: 'square',
      rows: Array(8).fill('.'.repeat(12)),
      doors: [{ at: [5, 5] }],
      chests: [{ at: [6, 6], item: 'cureAll' }],
    }
    const events = [{ on: 'round', unit: 'P', do: [1, 2].map(() => ({ type: 'give', item: 'doorKey' })) }]
    const game = table(chapter({ map, units, events, tuning: { maxInventorySlots: 3 } }))
    expect(tagged(game.log, 'Give')).toEqual([
      '[Give] item=cureAll from=P lost: nobody has room',
      '[Give] U=P item=doorKey',
      '[Give] item=doorKey lost: nobody has room',
    ])
    expect(
      game.battle
        .unit('P')
        .inventory.map(({ id }) => id)
        .slice(1),
    ).toEqual(['doorKey', 'chestKey'])
  })

  test('an unarmed unit takes up a weapon that it is given', () => {
    const units = [unit('P', [1, 1], { weapon: null }), unit('E', [11, 7])]
    const { battle } = table(
      chapter({ units, events: [{ on: 'round', do: [{ type: 'give', unit: 'P', item: 'ironSword' }] }] }),
    )
    expect(battle.unit('P').weapon).toBe('ironSword')
  })

  test('a traitor loses the rest of its window, and then fights for the other side', () => {
    const { battle, play, endPhase } = table(
      chapter({ events: [{ on: 'enter', at: [1, 2], do: [{ type: 'team', to: 'enemy' }] }] }),
    )
    expect(tagged(play(move('P', 1, 2)), 'Team')).toEqual(['[Team] U=P player -> enemy'])
    expect(battle.waitingFor?.units).toEqual(['Q'])
    endPhase()
    expect(battle.waitingFor?.units).toEqual(['P', 'E'])
    play(attack('P', 'Q'))
    expect(battle.unit('Q').hp).toBe(30)
  })

  test('a guard wakes', () => {
    const units = [unit('P', [1, 1]), unit('E', [6, 1], { ai: 'idle' })]
    const events = [{ on: 'enter', at: [2, 1], do: [{ type: 'set', path: 'units.E.ai', value: 'aggressive' }] }]
    const { battle, play, endPhase } = table(chapter({ units, events }), { control: { player: 'manual' } })
    endPhase()
    expect(battle.unit('E').at).toEqual([6, 1])
    expect(tagged(play(move('P', 2, 1)), 'Set')).toEqual(['[Set] units.E.ai="aggressive"'])
    endPhase()
    expect([battle.unit('E').ai, battle.unit('P').hp < 40]).toEqual(['aggressive', true])
  })

  test('sets that are sound apart and clash together are refused in the log', () => {
    const set = (round: number, end: string, value: number) => ({
      on: 'round',
      round,
      do: [{ type: 'set', path: `weapons.sling.range.${end}`, value }],
    })
    const weapons = { sling: { weaponType: 'bow', might: 1, range: { min: 1, max: 4 } } }
    const { battle, endPhase } = table(chapter({ weapons, events: [set(1, 'min', 3), set(2, 'max', 2)] }))
    endPhase()
    expect(tagged(endPhase(), 'Set')).toEqual([
      '[Set] weapons.sling.range.max=2 refused: it clashes with another change',
    ])
    expect(battle.scenario.weapons.sling.range).toEqual({ min: 3, max: 4 })
  })

  test('flags count, and events, rules and the battle read them; an effect may set one', () => {
    const rules = {
      formulas: { damage: '10 + flags.rage' },
      effects: { fury: { on: 'afterAttack', do: [{ type: 'flag', name: 'rage', value: 'flags.rage + 4' }] } },
    }
    const units = [unit('P', [1, 1], { effects: [{ type: 'fury' }] }), unit('E', [2, 1], { weapon: null })]
    const { battle, play, endPhase } = table(
      chapter({ rules, units, events: [{ on: 'round', if: 'flags.rage > 7', do: [{ type: 'win' }] }] }),
    )
    expect(battle.flags).toEqual({ rage: 0 })
    play(attack('P', 'E'), attack('P', 'E'))
    expect([battle.unit('E').hp, battle.flags]).toEqual([40 - 10 - 14, { rage: 8 }])
    endPhase()
    endPhase()
    expect(battle.result).toEqual({ outcome: 'victory', reason: 'event', rounds: 2 })
  })

  test('a table called flags is still a table', () => {
    const rules = { tables: { flags: { red: 3 } }, formulas: { damage: 'flags.red' } }
    expect(createBattle(chapter({ rules })).forecast('P', 'E').attackerDamage).toBe(3)
  })

  test('`lose` beats `win`', () => {
    const { battle, play } = table(
      chapter({ events: [{ on: 'enter', at: [1, 2], do: [{ type: 'lose' }, { type: 'win' }] }] }),
    )
    play(move('P', 1, 2))
    expect(battle.result).toMatchObject({ outcome: 'defeat', reason: 'event' })
  })
})

describe('drops', () => {
  test('go to the killer, as worn as they were', () => {
    const foe = unit('E', [2, 1], { currentHp: 15, weapon: 'brittle', drops: ['brittle', 'doorKey'] })
    const weapons = { brittle: { weaponType: 'sword', might: 1, hit: 200, maxDurability: 9 } }
    const game = table(chapter({ weapons, map: mapWith({}), units: [unit('P', [1, 1]), foe, unit('E2', [9, 7])] }))
    expect(tagged(game.play(attack('P', 'E'), attack('P', 'E')), 'Give')).toEqual([
      '[Give] U=P item=brittle from=E',
      '[Give] U=P item=doorKey from=E',
    ])
    expect(game.battle.unit('P').inventory[1]).toMatchObject({ id: 'brittle', uses: 8 })
  })

  test("a fallen friend's key passes on while there is a lock for it", () => {
    const units = [unit('P', [1, 1], { inventory: ['doorKey', 'chestKey'] }), unit('Q', [2, 1]), unit('E', [9, 7])]
    const events = [{ on: 'round', do: [{ type: 'damage', unit: 'P', amount: 99 }] }]
    const game = table(chapter({ events, units, map: mapWith({ doors: [{ at: [5, 5] }] }) }))
    expect(carried(game, 'Q')).toEqual(['stick', 'doorKey'])
  })

  test('go to the nearest foe when nobody killed', () => {
    const foe = unit('E', [4, 1], { drops: ['doorKey'] })
    const events = [{ on: 'round', do: [{ type: 'damage', unit: 'E', amount: 99 }] }]
    const game = table(chapter({ events, units: [unit('P', [1, 1]), unit('Q', [2, 1]), foe] }))
    expect([carried(game, 'P'), carried(game, 'Q')]).toEqual([['stick'], ['stick', 'doorKey']])
  })
})
