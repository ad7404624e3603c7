// If one of these fails, files that users have stored no longer open as they did. write-fixtures.ts writes new ones.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { loadBattle } from '../../../src/battle/create-battle.ts'
import { replayRecord } from '../../../src/battle/replay.ts'
import { MANUAL, play } from './stored-battles.ts'

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url))

test('a save from the middle of a reaction goes on', () => {
  const battle = loadBattle(fixture('mid-reaction.save'), { control: MANUAL })
  expect(battle.waitingFor).toMatchObject({ kind: 'reaction', units: ['E2'], trigger: { unit: '1P', target: 'E1' } })
  expect(battle.unit('1P')).toMatchObject({ at: [2, 1], hp: 36, stickies: [{ mult: 2, turns: 3 }] })
  play(battle, { type: 'pass', unit: 'E2' })
  // Poison took 4, the reaction 7 and the counter 10. The change of might waited for the attack.
  expect(battle.unit('1P').hp).toBe(19)
  expect(battle.unit('E1')).toMatchObject({ hp: 30, prepaid: 2, cooldowns: { nip: { seconds: 12 } } })
  expect(battle.scenario.weapons.stick.might).toBe(1)
})

test('a save from the middle of an exchange goes on', () => {
  const battle = loadBattle(fixture('mid-exchange.save'), { control: MANUAL })
  expect(battle.waitingFor).toMatchObject({ kind: 'timeline', units: ['1P', 'E2'] })
  expect(battle.exchange('1P')).toMatchObject({ plays: [{ card: 'poke', start: 0, end: 3 }], stamina: 10 })
  play(
    battle,
    { type: 'play', unit: '1P', card: 'poke' },
    { type: 'commit', unit: '1P' },
    { type: 'commit', unit: 'E2' },
  )
  expect(battle.units().map(({ hp }) => hp)).toEqual([26, 20, 40])
})

test('a record replays, hash for hash', () => {
  const { difference, phases, commands, battle } = replayRecord(fixture('classic.record'))
  expect({ difference, phases, commands }).toEqual({ difference: null, phases: 3, commands: 9 })
  expect(battle.unit('1P').at).toEqual([2, 2])
  expect(battle.unit('E2').stats.strength).toBe(9)
})

test('a record of rules version 1 replays as it went, when a max HP that was lowered and raised healed', () => {
  const { difference, battle } = replayRecord(fixture('max-hp-rules-1.record'))
  expect([difference, battle.unit('1P').hp]).toEqual([null, 40])
})

// In both, a slow patch lies between two units that cannot pay to enter it. Such walks are refused when given today.
test('a record of moves and approaches that go nowhere replays, hash for hash', () => {
  const { difference, phases, battle } = replayRecord(fixture('goes-nowhere.record'))
  expect({ difference, phases, hash: battle.hash() }).toEqual({ difference: null, phases: 6, hash: '358cb42fd8554524' })
})

test('a save that waits to carry out such a move does so, and can be recorded', () => {
  const battle = loadBattle(fixture('goes-nowhere.save'), { control: MANUAL })
  battle.run()
  expect(battle.hash()).toBe('66089131b2d68196')
  expect(replayRecord(battle.record()).difference).toBeNull()
})
