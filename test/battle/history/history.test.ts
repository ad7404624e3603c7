import { describe, expect, test } from 'vitest'
import type { BattleEvent } from '../../../components/events/events.ts'
import type { Battle } from '../../../src/battle/battle.ts'
import { createBattle, loadBattle } from '../../../src/battle/create-battle.ts'
import { Checkpoints } from '../../../src/history/checkpoints.ts'
import { MOST_ACTIONS } from '../../../src/history/entries.ts'
import { loadScenario } from '../../../src/node/read-scenario.ts'
import { worldOf } from '../../../src/questions/battle-view.ts'
import { snapshotBytes, startOf } from '../../../src/state/snapshot.ts'
import type { Command } from '../../../systems/protocol/commands.ts'
import { STICK, scene, table, unit } from '../../support/battles.ts'
import { midExchange } from '../saves/stored-battles.ts'

const skirmish = await loadScenario('scenes/skirmish.json')

const ATTACK: Command = { type: 'attack', unit: '1P', target: 'E1' }
const WAIT: Command = { type: 'wait', unit: '1P' }
const might = (value: number): Command => ({ type: 'set', path: 'weapons.stick.might', value })
const duel = (stick = {}) =>
  scene({ weapons: { stick: { ...STICK, ...stick } }, units: [unit('1P', [0, 0]), unit('E1', [1, 0])] })

/** The events so far, as a listener who heeds `rewind` has them. */
function follow(battle: Battle) {
  const events: BattleEvent[] = []
  battle.on('event', (event) => {
    if (event.type !== 'rewind') events.push(event)
    else events.length = event.seq - 1
  })
  return events
}

describe('undo', () => {
  test('a killing attack: the target is back with its statuses, and so are EXP, kills, uses, energy and engagements', () => {
    const victim = unit('E1', [1, 0], { currentHp: 3, statuses: [{ type: 'blind', turns: 3 }] })
    const weapons = { stick: { ...STICK, maxDurability: 5 } }
    const { battle, play } = table(scene({ melee: 'timeline', weapons, units: [unit('1P', [0, 0]), victim] }))
    const [before, units] = [battle.save(), battle.units()]
    play(
      ATTACK,
      { type: 'play', unit: '1P', card: 'thrust' },
      { type: 'commit', unit: '1P' },
      { type: 'commit', unit: 'E1' },
    )
    expect([battle.result?.outcome, battle.unit('1P').kills]).toEqual(['victory', 1])
    for (let commands = 4; commands > 0; commands--) expect(battle.undo()).toBe(true)
    expect([battle.save(), battle.units(), battle.result]).toEqual([before, units, null])
    expect(battle.exchange('1P').engagements).toHaveLength(1)
    expect([battle.canUndo, battle.undo()]).toEqual([false, false])
  })

  test('then the same command: the same rolls', () => {
    const { battle, play } = table(duel({ hit: 50, crit: 50, might: -4 }))
    for (const command of [ATTACK, ATTACK, WAIT]) {
      const lines = play(command)
      battle.undo()
      expect(play(command)).toEqual(lines)
    }
  })

  test("goes back across the AI's phase, with its dice and memory and the log", () => {
    const battle = createBattle(skirmish, { control: { player: 'manual' } })
    const events = follow(battle)
    const states: { save: Uint8Array; events: BattleEvent[] }[] = []
    for (battle.run(); battle.round < 4 && battle.waitingFor !== null; battle.run()) {
      const { kind, units } = battle.waitingFor
      states.push({ save: battle.save(), events: [...events] })
      battle.submit({ type: kind === 'action' ? 'wait' : kind === 'reaction' ? 'pass' : 'commit', unit: units[0] })
    }
    expect(battle.stats.strikes).toBeGreaterThan(0)
    for (const state of states.reverse()) {
      battle.undo()
      expect(Buffer.compare(battle.save(), state.save)).toBe(0)
      expect(events).toEqual(state.events)
    }
  })

  test('takes back a live change; undoOrder goes past them to the last order', () => {
    const { battle, play } = table(duel())
    play(might(6))
    expect([battle.canUndo, battle.canUndoOrder]).toEqual([true, false])
    play(ATTACK, might(7), might(8))
    battle.undo()
    expect([battle.scenario.weapons.stick.might, battle.unit('E1').hp]).toEqual([7, 29])
    battle.undoOrder()
    expect([battle.forecast('1P', 'E1').attackerDamage, battle.unit('E1').hp]).toEqual([11, 40])
  })

  test('takes back one play of a timeline, and a command that no frame has carried out', () => {
    const battle = midExchange()
    battle.undo()
    battle.undo()
    expect([battle.exchange('E1').plays.length, battle.exchange('1P').plays.length]).toEqual([0, 1])
    const fresh = table(duel()).battle
    fresh.submit(ATTACK)
    fresh.undo()
    fresh.run()
    expect([fresh.stats.attacks, fresh.waitingFor?.units]).toEqual([0, ['1P']])
  })

  test('passes over refusals, leaves control as it is now, and stops at a load or a reset', () => {
    const { battle, play, refusal } = table(duel())
    play(ATTACK)
    refusal({ type: 'wait', unit: 'E1' })
    battle.setControl({ enemy: 'ai' })
    expect(loadBattle(battle.save()).canUndo).toBe(false)
    const copy = battle.clone()
    expect([copy.undo(), copy.unit('E1').hp, copy.control.enemy, battle.unit('E1').hp]).toEqual([true, 40, 'ai', 30])
    battle.reset()
    expect([battle.canUndo, battle.history.length]).toEqual([false, 1])
  })

  test('may be called by a listener', () => {
    const { battle, play } = table(duel())
    const stop = battle.on('settle', () => {
      stop()
      battle.undo()
    })
    play(ATTACK)
    expect([battle.unit('E1').hp, battle.waitingFor?.units]).toEqual([40, ['1P']])
  })
})

describe('history and rewind', () => {
  test('list each phase and each action', () => {
    const { battle, play } = table(duel())
    play(ATTACK, WAIT, { type: 'move', unit: 'E1', to: [1, 1] })
    expect(battle.history.map(({ index, kind, phase, side, label }) => [index, kind, phase, side, label])).toEqual([
      [0, 'phase', 1, 'player', 'T1 Player'],
      [1, 'action', 1, 'player', '1P attacks E1'],
      [2, 'phase', 2, 'enemy', 'T2 Enemy'],
      [3, 'action', 2, 'enemy', 'E1 moves to (1,1)'],
    ])
    expect(battle.history).toBe(battle.history)
    battle.undo()
    expect(battle.history).toHaveLength(3)
    battle.undo()
    expect(battle.history).toHaveLength(2)
  })

  test('are the same whether first read at the start or at the end, and reading changes nothing', () => {
    const [early, late] = [createBattle(skirmish), createBattle(skirmish)]
    expect(early.history).toHaveLength(1)
    for (const battle of [early, late]) battle.run()
    expect(late.history).toEqual(early.history)
    expect(late.save()).toEqual(early.save())
  })

  test.each([undefined, 0, 100_000])(
    'from any entry, AI against AI plays on to the same end (historyBytes %s)',
    (historyBytes) => {
      const battle = createBattle(skirmish, { historyBytes })
      const events = follow(battle)
      battle.run()
      const [end, all, { history }] = [battle.save(), JSON.stringify(events), battle]
      for (const { index, seq, phase } of history.filter((_, at) => at % 23 === 0)) {
        battle.rewind(index)
        expect([events.length, battle.phase, battle.historyIndex]).toEqual([seq - 1, phase, index])
        battle.run()
        expect([Buffer.compare(battle.save(), end), JSON.stringify(events) === all]).toEqual([0, true])
        expect(battle.history).toEqual(history)
      }
    },
  )

  test('go forward again, through orders and live changes, until play goes another way', () => {
    const battle = createBattle(duel(), { control: { player: 'manual', enemy: 'manual' } })
    const events = follow(battle)
    battle.run()
    for (const command of [ATTACK, might(1), ATTACK, WAIT]) {
      battle.submit(command)
      battle.run()
    }
    const [end, all] = [battle.save(), [...events]]
    const standing = () => [battle.unit('E1').hp, battle.scenario.weapons.stick.might, battle.history.length]
    battle.rewind(1)
    expect(standing()).toEqual([40, 5, 4])
    battle.rewind(2)
    expect(standing()).toEqual([30, 1, 4])
    battle.rewind(4)
    expect([battle.save(), events, battle.historyIndex]).toEqual([end, all, 4])
    battle.rewind(1)
    battle.submit({ type: 'move', unit: '1P', to: [0, 1] })
    battle.run()
    expect(battle.history.map(({ label }) => label)).toEqual(['T1 Player', '1P moves to (0,1)'])
    expect(standing()).toEqual([40, 5, 2])
  })

  test('start, for a loaded battle, where it was saved', () => {
    const save = midExchange().save()
    const battle = loadBattle(save)
    battle.run()
    expect(battle.history[0].label).toBe('T1 Player, as loaded')
    battle.rewind(0)
    expect(battle.save()).toEqual(save)
  })

  test('refuse a bad index or budget, and a battle that keeps none', () => {
    for (const index of [-1, 2, 0.5, Number.NaN])
      expect(() => createBattle(duel()).rewind(index)).toThrow('a whole number from 0 to 1')
    expect(() => createBattle(duel(), { historyBytes: -1 })).toThrow('historyBytes is a number of bytes')
    const { battle, play } = table(duel(), { history: false })
    play(ATTACK)
    expect([battle.history, battle.canUndo, battle.undo()]).toEqual([[], false, false])
    expect(() => battle.rewind(0)).toThrow('"history: false" cannot be rewound')
  })
})

describe('the memory budget', () => {
  test.each([0, 1, 2, 7])('holds with room for %i checkpoints, and keeps the origin and the newest', (room) => {
    const world = worldOf(createBattle(duel()))
    const checkpoints = new Checkpoints(startOf(world), (room + 0.5) * snapshotBytes(world))
    for (let beat = 1; beat <= 50; beat++) {
      checkpoints.offer(world, { beat, inputs: 0 })
      expect(checkpoints.count).toBeLessThanOrEqual(room)
      expect(checkpoints.latestAt({ beat, inputs: 0 }).beat).toBe(room === 0 ? 0 : beat)
    }
    expect(checkpoints.latestAt({ beat: 0, inputs: 0 }).beat).toBe(0)
  })

  test('drops the oldest actions from a very long list, and no phase', () => {
    const harmless = { ...STICK, might: -5 }
    const units = Array.from({ length: 400 }, (_, index) =>
      unit(`${index % 2 ? 'E' : 'P'}${index}`, [index, 0], { stats: { hp: 9999, strength: 6 } }),
    )
    const map = { grid: 'square', width: 400, height: 1 }
    const battle = createBattle(scene({ map, units, weapons: { stick: harmless }, tuning: { roundLimit: 300 } }))
    battle.run()
    const { history, stats } = battle
    const actions = history.filter(({ kind }) => kind === 'action')
    expect(stats.attacks).toBeGreaterThan(MOST_ACTIONS)
    expect(actions.length).toBeLessThanOrEqual(MOST_ACTIONS)
    expect(history.length - actions.length).toBe(600)
    battle.rewind(actions[0].index)
    expect(worldOf(battle).clock.seq).toBe(actions[0].seq - 1)
  })
})
