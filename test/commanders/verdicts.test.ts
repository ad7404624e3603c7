import { expect, test } from 'vitest'
import { type Battle, createBattle } from '../../src/index.ts'
import { scene, unit } from '../support/battles.ts'

function stepsToEnd(battle: Battle) {
  let steps = 0
  for (; !battle.result; steps++) battle.step()
  return steps
}

test.each([{}, { melee: 'timeline' }, { sight: { fog: true } }])(
  'after a rewind an expert chooses the same without thinking, but thinks again under other rules: %j',
  (setting) => {
    const scenario = (thinkingPerStep: number) =>
      scene({
        ...setting,
        commanders: { player: 'expert', enemy: 'expert' },
        tuning: { expertBudget: 60, thinkingPerStep, roundLimit: 3 },
        units: [unit('P1', [0, 0]), unit('P2', [0, 1]), unit('E1', [4, 0]), unit('E2', [4, 2])],
      })
    const unhurried = createBattle(scenario(5000), { history: false })
    const frames = stepsToEnd(unhurried)
    const battle = createBattle(scenario(1))
    expect(stepsToEnd(battle)).toBeGreaterThan(frames)
    battle.rewind(0)
    expect([stepsToEnd(battle), battle.hash()]).toEqual([frames, unhurried.hash()])

    const change = { type: 'set', path: 'tuning.critMultiplier', value: 9 } as const
    const fresh = createBattle(scenario(1), { history: false })
    battle.rewind(0)
    for (const each of [battle, fresh]) each.submit(change)
    expect([stepsToEnd(battle), battle.hash()]).toEqual([stepsToEnd(fresh), fresh.hash()])
  },
)

test("a battle given another's verdicts chooses the same without thinking, and ignores one that names no move", () => {
  const scenario = scene({
    commanders: { player: 'expert', enemy: 'expert' },
    tuning: { expertBudget: 60, thinkingPerStep: 1, roundLimit: 3 },
    units: [unit('P1', [0, 0]), unit('P2', [0, 1]), unit('E1', [4, 0]), unit('E2', [4, 2])],
  })
  const play = (verdicts: Map<string, number>) => {
    const battle = createBattle(scenario, { verdicts })
    return { steps: stepsToEnd(battle), hash: battle.hash() }
  }
  const verdicts = new Map<string, number>()
  const first = play(verdicts)
  const second = play(new Map(verdicts))
  expect(second.hash).toBe(first.hash)
  expect(second.steps).toBeLessThan(first.steps)
  expect(play(new Map([...verdicts.keys()].map((key) => [key, 9999])))).toEqual(first)
})
