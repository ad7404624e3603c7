import { describe, expect, test } from 'vitest'
import { createBattle, loadBattle } from '../../../src/battle/create-battle.ts'
import { replayRecord } from '../../../src/battle/replay.ts'
import { COMMAND_STRIDE } from '../../../src/history/record.ts'
import { formatEvent } from '../../../src/log/format-event.ts'
import { loadScenario } from '../../../src/node/read-scenario.ts'
import type { StoredColumn } from '../../../src/saves/container.ts'
import { forge } from '../../soak/files.ts'
import { scene, table, unit } from '../../support/battles.ts'
import { MANUAL, midExchange, midReaction, play, recorded } from './stored-battles.ts'

const skirmish = await loadScenario('scenes/skirmish.json')

const RECORD = recorded().record()

function replayedLog(record: Uint8Array) {
  const log: string[] = []
  const { difference } = replayRecord(record, { onEvent: (event) => log.push(...formatEvent(event)) })
  expect(difference).toBeNull()
  return log
}

const withHeader = (change: (header: Record<string, unknown>) => unknown) => forge(RECORD, 'record', change)

describe('a record', () => {
  test("holds the AI's commands, so it replays the same under any other AI", () => {
    const battle = createBattle(skirmish)
    const log: string[] = []
    battle.on('log', (line) => log.push(line))
    battle.run()
    expect(replayedLog(battle.record())).toEqual(log)
    const changes = Object.fromEntries(skirmish.units.map(({ id }) => [`units.${id}.ai`, 'idle']))
    const replay = replayRecord(battle.record(), { changes })
    expect([replay.difference, replay.battle.hash(), replay.battle.result]).toEqual([
      null,
      battle.hash(),
      battle.result,
    ])
  })

  test('holds deploying, Free actions in both nodes, live changes and new dice, each at its moment', () => {
    const free = { kind: 'free', range: { min: 0, max: 9 }, statusEffect: { type: 'blind', chance: 50 } }
    const units = [unit('1P', [0, 0], { skills: ['a', 'b', 'c'] }), unit('E1', [3, 0])]
    const map = { grid: 'square', width: 5, height: 2, deployment: [[0, 1]] }
    const battle = createBattle(scene({ map, units, skills: { a: free, b: free, c: free } }), {
      control: { player: 'manual' },
    })
    const log: string[] = []
    battle.on('log', (line) => log.push(line))
    const cast = (skill: string) =>
      expect(battle.submit({ type: 'skill', unit: '1P', skill, target: 'E1' }).ok).toBe(true)
    battle.submit({ type: 'deploy', unit: '1P', to: [0, 1] })
    cast('a')
    for (let frame = 0; frame < 3; frame++) battle.step(0.1)
    cast('b')
    battle.submit({ type: 'set', path: 'weapons.stick.might', value: 2 })
    battle.reseed('later')
    battle.run()
    battle.submit({ type: 'wait', unit: '1P' })
    battle.step(0)
    expect(battle.stage).toBe('ending')
    cast('c')
    battle.setControl({ player: 'ai' })
    battle.run()
    expect(replayedLog(battle.record())).toEqual(log)
  })

  test('leaves out what was undone', () => {
    const { battle, play } = table(scene({ units: [unit('1P', [0, 0]), unit('E1', [1, 0])] }))
    play({ type: 'attack', unit: '1P', target: 'E1' })
    battle.undo()
    play({ type: 'wait', unit: '1P' })
    expect(replayRecord(battle.record())).toMatchObject({ difference: null, commands: 1 })
  })

  test.each([midReaction, midExchange])('may stop, and may start, in the middle of an action: %#', (make) => {
    const stopped = make()
    expect(replayRecord(stopped.record(), { control: MANUAL }).battle.waitingFor).toEqual(stopped.waitingFor)
    const battle = loadBattle(stopped.save())
    battle.run()
    const replay = replayRecord(battle.record())
    expect([replay.difference, replay.battle.hash()]).toEqual([null, battle.hash()])
  })

  test('may start or stop with a command in hand', () => {
    const battle = recorded()
    battle.submit({ type: 'wait', unit: '1P' })
    expect(replayRecord(battle.record())).toMatchObject({ difference: null, commands: 10 })
    const loaded = play(loadBattle(battle.save(), { control: MANUAL }))
    expect(replayRecord(loaded.record())).toMatchObject({ difference: null, commands: 0, phases: 2 })
  })

  test('cannot be made of a battle with no history', () => {
    expect(() => createBattle(skirmish, { history: false }).record()).toThrow('"history: false" cannot be recorded')
  })
})

describe('a replay names the first phase that differs', () => {
  test('by its hash', () => {
    // E1 never moves, but its rate is refreshed in its own phase.
    const { difference, phases } = replayRecord(RECORD, { changes: { 'units.E1.stats.movement': 3 } })
    expect([difference, phases]).toEqual([{ phase: 2, round: 1, side: 'enemy', message: expect.any(String) }, 1])
    expect(difference?.message).toMatch(/^T2 Enemy \(round 1\) is the first phase that differs: it ends with the hash/)
  })

  test('by a command that is refused', () => {
    const { difference } = replayRecord(RECORD, { changes: { 'tuning.attackEnergy': 101 } })
    expect(difference?.message).toMatch(/^T1 Player .*the recorded attack by 1P is refused as insufficient_energy/)
  })

  test('when a live change is missing, and says so if the rules have changed', () => {
    const { difference } = replayRecord(withHeader((header) => Object.assign(header, { changes: [], rules: 0 })))
    expect(difference?.message).toMatch(/^T2 Enemy .*made under rules version 0/)
  })

  test('when the record claims more than it holds', () => {
    const { difference } = replayRecord(withHeader((header) => Object.assign(header, { beats: 2 ** 50 })))
    expect(difference?.message).toMatch(/^T3 Player .*no command where one is awaited/)
  })

  test('but a damaged record, or a bad change, is an error', () => {
    expect(() => replayRecord(RECORD.subarray(0, -1))).toThrow('the record is truncated')
    expect(() => replayRecord(recorded().save())).toThrow('this is a Warclock save, not a record')
    expect(() => replayRecord(RECORD, { changes: { 'tuning.nothing': 1 } })).toThrow('tuning.nothing')
    const stranger = forge(RECORD, 'record', (_, columns) => {
      const { data } = columns.get('commands') as StoredColumn
      data[COMMAND_STRIDE + 2] = 99
    })
    expect(() => replayRecord(stranger)).toThrow("command 2 names something that isn't there")
  })
})
