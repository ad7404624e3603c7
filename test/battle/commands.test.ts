import { describe, expect, test } from 'vitest'
import { createBattle, loadBattle } from '../../src/battle/create-battle.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import { scene, table, tagged, unit } from '../support/battles.ts'

const pair = scene({ units: [unit('1P', [0, 0]), unit('E1', [1, 0])] })
const attack = { type: 'attack', unit: '1P', target: 'E1' } as const

describe('a command', () => {
  test.each([
    [null, 'invalid_command'],
    ['wait', 'invalid_command'],
    [{ type: 'dance', unit: '1P' }, 'invalid_command'],
    [{ type: 'constructor', unit: '1P' }, 'invalid_command'],
    [{ type: 'wait' }, 'invalid_command'],
    [{ type: 'wait', unit: '__proto__' }, 'unknown_unit'],
    [{ type: 'move', unit: '1P' }, 'invalid_command'],
    [{ type: 'move', unit: '1P', to: [0.5, 1] }, 'invalid_command'],
    [{ type: 'move', unit: '1P', to: [-1, 0] }, 'off_map'],
    [{ type: 'attack', unit: '1P', target: 'nobody' }, 'unknown_target'],
    [{ type: 'attack', unit: '1P', target: '1P' }, 'invalid_target'],
    [{ ...attack, weapon: 'spoon' }, 'not_carried'],
    [{ type: 'skill', unit: '1P', skill: 'toString' }, 'unknown_skill'],
    [{ type: 'item', unit: '1P', item: 'stick' }, 'not_usable'],
    [{ type: 'deploy', unit: '1P', to: [0, 1] }, 'not_deploying'],
    [{ type: 'set', path: 'tuning.critMultiplyer', value: 2 }, 'invalid_path'],
    [{ type: 'set', path: 'tuning.critMultiplier', value: 'lots' }, 'invalid_value'],
    [{ type: 'set', path: 'map.width', value: 20 }, 'needs_restart'],
    [{ type: 'set', path: 'units.1P.at', value: [3, 3] }, 'needs_restart'],
  ])('%j is refused as %s, and changes nothing', (command, reason) => {
    expect(table(pair).refusal(command as never)).toBe(reason)
  })

  test('is carried out by later frames, and until then all else is busy', () => {
    const { battle, refusal } = table(pair)
    battle.submit(attack)
    expect([battle.unit('E1').hp, battle.waitingFor]).toEqual([40, null])
    expect(refusal({ type: 'wait', unit: '1P' })).toBe('busy')
    battle.step(0)
    expect(battle.unit('E1').hp).toBe(30)
  })

  test('is refused for a unit under AI', () => {
    const battle = createBattle(pair)
    while (battle.stage !== 'turns') battle.step(1)
    expect(battle.check(attack)).toMatchObject({ reason: 'not_manual' })
  })

  test('can be quoted', () => {
    const { battle } = table(scene({ units: [unit('1P', [0, 0]), unit('E1', [3, 0])] }))
    expect(battle.quote(attack)).toEqual({
      seconds: 4,
      energy: 44,
      sp: 0,
      path: [
        [1, 0],
        [2, 0],
      ],
      exchange: false,
    })
    expect(battle.quote({ ...attack, target: '1P' })).toBeNull()
  })
})

describe('set', () => {
  test('takes effect in the running battle, and leaves the caller’s scenario alone', () => {
    const { play } = table(pair)
    const lines = play({ type: 'set', path: 'weapons.stick.might', value: 9 }, attack)
    expect(tagged(lines, 'Set', 'Combat').slice(0, 2)).toEqual([
      '[Set] weapons.stick.might=9',
      '[Combat] 1P attacks E1 for 14 damage',
    ])
    expect(pair.weapons.stick.might).toBe(5)
  })

  test('keeps what was full full, and nothing above its max', () => {
    const { battle, play } = table(pair)
    play({ type: 'set', path: 'units.1P.stats.hp', value: 60 })
    expect(battle.unit('1P').hp).toBe(60)
    play(
      attack,
      { type: 'set', path: 'units.1P.stats.hp', value: 80 },
      { type: 'set', path: 'units.E1.stats.hp', value: 12 },
    )
    expect([battle.unit('1P').hp, battle.unit('E1').hp]).toEqual([50, 12])
  })

  test('lowering a max and raising it again refills nothing, even with a save and a turn between', () => {
    const { battle, play } = table(pair)
    const maxHp = (value: number): Command => ({ type: 'set', path: 'units.1P.stats.hp', value })
    // The counter takes 10 of 40.
    play(attack)
    const { energy } = battle.unit('1P')
    expect(energy).toBeLessThan(100)
    play(...[0, 100].map((value): Command => ({ type: 'set', path: 'tuning.maxEnergy', value })))
    expect(battle.unit('1P').energy).toBe(energy)

    play(maxHp(30), maxHp(1), maxHp(10), { type: 'wait', unit: '1P' })
    const loaded = loadBattle(battle.save())
    const hpAt = (max: number) => loaded.submit(maxHp(max)).ok && loaded.unit('1P').hp
    expect([10, 20, 30, 40, 60].map(hpAt)).toEqual([10, 20, 30, 30, 30])
  })

  test('reaches routes through the terrain’s costs', () => {
    const { battle, play } = table(scene({ units: [unit('1P', [0, 0]), unit('E1', [9, 7])] }))
    play({ type: 'set', path: 'terrain.plains.movementCost.foot', value: 3 })
    expect(battle.path('1P', [2, 0])?.seconds).toBe(6)
  })
})

describe('deploying', () => {
  test('moves or swaps the player’s units among the deployment cells, before the first frame', () => {
    const map = { grid: 'square', width: 6, height: 3, deployment: [[2, 2]] }
    const battle = createBattle(scene({ map, units: [unit('1P', [0, 0]), unit('2P', [0, 1]), unit('E1', [5, 0])] }))
    const deploy = (id: string, x: number, y: number) => battle.submit({ type: 'deploy', unit: id, to: [x, y] })
    expect([deploy('1P', 0, 1), deploy('2P', 2, 2)]).toEqual([{ ok: true }, { ok: true }])
    expect(battle.units().map(({ at }) => at)).toEqual([
      [0, 1],
      [2, 2],
      [5, 0],
    ])
    expect(deploy('1P', 3, 2)).toMatchObject({ reason: 'not_deployment_cell' })
    expect(deploy('E1', 0, 0)).toMatchObject({ reason: 'not_deploying' })
  })
})

describe('listeners', () => {
  test('hear every event in order on `event`, each with the action that it belongs to', () => {
    const { battle, play } = table(pair)
    const events: { type: string; seq: number; actionId: number }[] = []
    battle.on('event', (event) => events.push(event))
    play(attack)
    expect(events.map(({ type, actionId }) => `${type}:${actionId}`).join(' ')).toBe(
      'turn:0 attack:1 strike:1 strike:1 exp:1 exp:1 settle:1',
    )
    expect(events.map(({ seq }) => seq - events[0].seq)).toEqual([0, 1, 2, 3, 4, 5, 6])
  })

  test('hear the same seq whether or not they were listening before', () => {
    const lastSeq = (listensFromStart: boolean) => {
      const battle = createBattle(pair)
      if (listensFromStart) battle.on('log', () => {})
      battle.run({ until: 'action' })
      let seq = 0
      battle.on('result', (event) => {
        seq = event.seq
      })
      battle.run()
      return seq
    }
    expect(lastSeq(false)).toBeGreaterThan(10)
    expect(lastSeq(false)).toBe(lastSeq(true))
  })

  test('can stop listening, and can submit', () => {
    const { battle, play } = table(pair)
    const stop = battle.on('settle', () => {
      stop()
      battle.submit(attack)
    })
    expect(tagged(play(attack), 'Settle')).toHaveLength(2)
  })

  test('of a channel that does not exist are refused by name', () => {
    expect(() => createBattle(pair).on('logs' as never, () => {})).toThrow(/"logs".*Did you mean "log"/)
  })
})

describe('run', () => {
  const tough = scene({
    units: [unit('1P', [0, 0], { stats: { hp: 999 } }), unit('E1', [1, 0], { stats: { hp: 999 } })],
  })

  test('stops after that many more rounds, or after one action', () => {
    const battle = createBattle(tough)
    battle.run({ rounds: 0 })
    expect(battle.stats.unitTurns).toBe(0)
    battle.run({ until: 'action' })
    expect(battle.stats.attacks).toBe(1)
    battle.run({ rounds: 1 })
    battle.run({ rounds: 2 })
    // Each side attacks twice on full energy, then once at 60 and once at 80.
    expect(battle.stats).toEqual({ rounds: 3, unitTurns: 6, attacks: 8, strikes: 16 })
  })

  test('after reset goes as a new battle does', () => {
    const chancy = { ...tough, weapons: { stick: { ...tough.weapons.stick, hit: 60 } } }
    const reused = createBattle(chancy, { seed: 'a' })
    reused.run({ rounds: 3 })
    const first = reused.hash()
    const fresh = createBattle(chancy, { seed: 'b' })
    reused.reset('b')
    for (const battle of [reused, fresh]) battle.run({ rounds: 3 })
    expect(reused.hash()).toBe(fresh.hash())
    expect(reused.hash()).not.toBe(first)
  })
})

test('a question about a unit that does not exist throws, naming it', () => {
  expect(() => createBattle(pair).unit('2P')).toThrow('There is no unit called "2P"')
  expect(createBattle(pair).cell([99, 0])).toBeNull()
})
