import { describe, expect, it } from 'vitest'
import { createBattle, getPath, loadBattle, minimalScenario, parseScenario, replayRecord } from '../../src/index.ts'
import { scene, unit } from '../support/battles.ts'
import { played, smallBattle } from './support.ts'

const PAIR = scene({ units: [unit('P', [0, 0]), unit('E', [11, 7])] })

describe('commanders in a scenario', () => {
  it('are standard unless named, and are written only if named', () => {
    const named = parseScenario({ ...PAIR, commanders: { enemy: 'expert' } })
    expect(getPath(named, 'commanders.player')).toBe('standard')
    expect(minimalScenario(named).commanders).toEqual({ enemy: 'expert' })
    expect(minimalScenario(parseScenario(PAIR))).not.toHaveProperty('commanders')
  })

  it('are refused with their path if misspelt', () => {
    expect(() => parseScenario({ ...PAIR, commanders: { player: 'vetran' } })).toThrow(/commanders\.player.*veteran/)
    expect(() => parseScenario({ ...PAIR, commanders: { ally: 'expert' } })).toThrow(/commanders\.ally/)
  })

  it('change live, and the change is saved, recorded and undone', () => {
    const battle = played(smallBattle('classic', 'standard', 'standard'), 1)
    const unchanged = battle.clone()
    expect(battle.submit({ type: 'set', path: 'commanders.player', value: 'veteran' })).toEqual({ ok: true })
    expect(loadBattle(battle.save()).scenario.commanders.player).toBe('veteran')
    battle.run()
    unchanged.run()
    expect(battle.hash()).not.toBe(unchanged.hash())
    expect(replayRecord(battle.record()).battle.hash()).toBe(battle.hash())
    battle.undo()
    expect(battle.scenario.commanders.player).toBe('standard')
  })
})

describe.each([
  ['classic', 'expert', 'novice'],
  ['timeline', 'veteran', 'expert'],
  ['wesnoth', 'novice', 'veteran'],
  ['wars', 'expert', 'veteran'],
] as const)('%s, %s against %s', (game, player, enemy) => {
  const scenario = smallBattle(game, player, enemy)

  it('goes the same way from a save, a snapshot or a rewind, and in small steps', () => {
    const battle = played(scenario, 2)
    for (let action = 0; action < 3; action++) battle.run({ until: 'action' })
    const [save, snapshot] = [battle.save(), battle.snapshot()]
    battle.run({ rounds: 2 })
    const { phase } = battle
    const end = battle.hash()

    const loaded = loadBattle(save)
    loaded.run({ rounds: 2 })
    expect(loaded.hash()).toBe(end)

    const last = battle.history.length
    battle.rewind(last - 5)
    battle.rewind(last)
    expect(battle.hash()).toBe(end)

    battle.restore(snapshot)
    battle.submit({ type: 'set', path: 'tuning.thinkingPerStep', value: 1 })
    while (battle.result === null && (battle.phase < phase || battle.hash() !== end) && battle.phase <= phase)
      battle.step()
    expect(battle.hash()).toBe(end)
    expect(Reflect.get(battle, 'world').refusedIntents).toBe(0)
  })
})

it('spreads an expert’s thinking over steps, and starts again if the battle changes meanwhile', () => {
  const scenario = scene({
    commanders: { player: 'expert' },
    tuning: { thinkingPerStep: 10 },
    units: [unit('P', [0, 0]), unit('Q', [0, 1]), unit('E1', [3, 0]), unit('E2', [3, 1])],
  })
  const battle = createBattle(scenario)
  const orders: string[] = []
  battle.on('log', (line) => void (/^\[(Move|Combat)\]/.test(line) && orders.push(line)))
  for (let step = 0; step < 12; step++) battle.step()
  expect(orders).toEqual([])

  const change = { type: 'set', path: 'units.E2.stats.hp', value: 10 } as const
  const atOnce = loadBattle(battle.save())
  for (const each of [battle, atOnce]) {
    each.submit(change)
    each.run({ rounds: 1 })
  }
  expect(battle.hash()).toBe(atOnce.hash())
  expect(battle.unit('E2').hp).toBe(0)
})
