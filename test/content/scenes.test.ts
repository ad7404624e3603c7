import { describe, expect, it } from 'vitest'
import { createBattle } from '../../src/battle/create-battle.ts'
import { loadScenario } from '../../src/node/read-scenario.ts'
import { worldOf } from '../../src/questions/battle-view.ts'

const [skirmish, chapter, boss] = await Promise.all(
  ['skirmish', 'chapter', 'boss'].map((name) => loadScenario(`scenes/${name}.json`)),
)

function results(scenario, battles: number) {
  const battle = createBattle(scenario, { history: false })
  const all = Array.from({ length: battles }, (_, index) => {
    battle.reset(index + 1)
    battle.run()
    return battle.result
  })
  expect(worldOf(battle).refusedIntents).toBe(0)
  return (outcome: string) => all.filter((result) => result.outcome === outcome).length / battles
}

/** The kinds of action that a run of the boss scene doesn't show. */
function missingKinds(seed?: number) {
  const battle = createBattle(boss, { seed, history: false })
  const missing = new Set(['free', 'fullRound', 'sustained', 'reaction', 'cancel', 'dot', 'hot', 'extra window'])
  battle.on('event', (event) => {
    if (event.type === 'skill') missing.delete(boss.skills[event.skill].kind)
    if (event.type === 'cancel' && event.cause === 'reaction') missing.delete('cancel')
    if (event.type === 'overTime') missing.delete(event.kind)
    if (event.type === 'turn' && event.prepaid > 0) missing.delete('extra window')
  })
  battle.run()
  return [...missing]
}

describe('the shipped scenes', { timeout: 60_000 }, () => {
  it('skirmish is an even fight of eight a side', () => {
    expect(skirmish.units.filter(({ team }) => team === 'player')).toHaveLength(8)
    expect(skirmish.units.filter(({ team }) => team === 'enemy')).toHaveLength(8)
    const share = results(skirmish, 60)
    expect(share('victory')).toBeGreaterThan(0.25)
    expect(share('defeat')).toBeGreaterThan(0.25)
    expect(share('draw')).toBeLessThan(0.05)
  })

  it.each([
    ['chapter', chapter],
    ['boss', boss],
  ])('%s is hard for a novice and fair to a veteran', (_, scenario) => {
    const wins = (player: string) => results({ ...scenario, commanders: { player } }, 40)('victory')
    expect(wins('novice')).toBeLessThan(0.35)
    expect(wins('veteran')).toBeGreaterThan(0.7)
  })

  it('chapter, with its own seed, is seized after the reinforcements have come', () => {
    const battle = createBattle(chapter)
    const arrivals: string[] = []
    battle.on('arrive', ({ unit }) => arrivals.push(unit))
    battle.run()
    expect(battle.result.reason).toBe('seize')
    expect(arrivals).toEqual(chapter.units.filter(({ arrives }) => arrives).map(({ id }) => id))
  })

  it('boss shows every kind of action with its own seed, and with most others', () => {
    expect(missingKinds()).toEqual([])
    const complete = Array.from({ length: 20 }, (_, index) => missingKinds(index + 2)).filter(
      (kinds) => kinds.length === 0,
    )
    expect(complete.length).toBeGreaterThanOrEqual(17)
  })
})
