// The contract in docs/determinism.md. test/browser/determinism.test.ts holds it across JavaScript engines.
import { describe, expect, test } from 'vitest'
import { applyChanges, type Battle, createBattle, loadBattle, type Scenario } from '../src/index.ts'
import { loadScenario } from '../src/node/read-scenario.ts'
import { askEverything } from './soak/audit.ts'
import { scene, unit } from './support/battles.ts'
import { finish } from './support/transcript.ts'

const chapter = await loadScenario('scenes/chapter.json')
const outnumbered = await loadScenario('scenes/outnumbered.json')
const skirmish = await loadScenario('scenes/skirmish.json')

/** Steps to the end. `between` may hand back another battle to go on with. */
function stepThrough(
  first: Battle,
  dt: (frame: number) => number,
  between = (battle: Battle, _frame: number) => battle,
) {
  const log: string[] = []
  let battle = first
  for (let frame = 0; battle.result === null; frame++) {
    const stop = battle.on('log', (line) => log.push(line))
    battle.step(dt(frame))
    stop()
    battle = between(battle, frame)
  }
  return { log: log.join('\n'), hash: battle.hash() }
}

const short = (whole: Scenario, melee: string) => applyChanges(whole, { melee, 'tuning.roundLimit': 4 })

describe.each([
  ['a timeline skirmish', short(skirmish, 'timeline')],
  ['a classic chapter', short(chapter, 'classic')],
  ['one against several', short(outnumbered, 'timeline')],
])('%s', (_, scenario) => {
  const expected = finish(createBattle(scenario))

  test('goes another way under another seed', () => {
    expect(finish(createBattle(scenario, { seed: 'other' })).log).not.toBe(expected.log)
  })

  test('ends the same with no listener, and with no history', () => {
    const battle = createBattle(scenario, { history: false })
    battle.run()
    expect(battle.hash()).toBe(expected.hash)
  })

  test.each([1 / 60, 0.3, 1, 1000])('is the same at a dt of %f', (dt) => {
    expect(stepThrough(createBattle(scenario), () => dt)).toEqual(expected)
  })

  test('is the same when dt varies, and is sometimes 0', () => {
    expect(stepThrough(createBattle(scenario), (frame) => (frame % 7) / 10)).toEqual(expected)
  })

  test('is the same with other battles running in between, and with questions asked', () => {
    const others = [createBattle(scenario, { seed: 2 }), createBattle(skirmish)]
    const between = (battle: Battle, frame: number) => {
      for (const other of others) other.step(1)
      if (frame % 3 === 0) askEverything(battle, frame)
      return battle
    }
    expect(stepThrough(createBattle(scenario), () => 1, between)).toEqual(expected)
  })

  test('is the same when saved and loaded after every frame', () => {
    const reload = (battle: Battle) => loadBattle(battle.save())
    expect(stepThrough(createBattle(scenario), () => 0.6, reload)).toEqual(expected)
  })

  test('is the same in a world that is reused', () => {
    const battle = createBattle(scenario, { seed: 'earlier' })
    battle.run()
    battle.reset(battle.scenario.seed)
    expect(finish(battle)).toEqual(expected)
  })
})

test('a seed is text or a number, and a number is the same as its text', () => {
  const battle = createBattle(skirmish, { seed: 7 })
  expect(battle.hash()).toBe(createBattle(skirmish, { seed: '7' }).hash())
  expect(() => createBattle(skirmish, { seed: {} as never })).toThrow('A seed is text or a number, not {}')
  expect(() => battle.reset(Number.NaN)).toThrow('not NaN')
  expect(() => battle.reseed(undefined as never)).toThrow('not undefined')
})

test('a live change in Idle that decides the battle does so at any dt', () => {
  const endings = [0.1, 10].map((dt) => {
    const battle = createBattle(scene({ units: [unit('1P', [0, 0]), unit('E1', [1, 0])] }))
    battle.step(0)
    battle.submit({ type: 'set', path: 'victory', value: [{ type: 'reachLocation', targetPosition: [0, 0] }] })
    stepThrough(battle, () => dt)
    return [battle.result?.reason, battle.stats.attacks]
  })
  expect(endings).toEqual([
    ['reachLocation', 0],
    ['reachLocation', 0],
  ])
})
