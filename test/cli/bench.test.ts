import { describe, expect, test } from 'vitest'
import { army } from '../../bench/floor.mjs'
import { createBattle } from '../../src/index.ts'
import { generateArmies, LAYOUTS } from '../../src/node/bench/layouts.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { warclock } from './warclock.ts'

describe('generated armies', () => {
  test('are, when mixed, exactly those of the baseline loop', () => {
    expect(generateArmies('mixed', 300)).toEqual(army(300))
  })

  test.each(LAYOUTS.flatMap((layout) => [7, 400].map((count) => [layout, count] as const)))(
    'play as %s with %i units, and the AI is never refused',
    (layout, count) => {
      const battle = createBattle(generateArmies(layout, count))
      battle.run({ rounds: 3 })
      expect(battle.units()).toHaveLength(count)
      expect(battle.stats.rounds).toBe(3)
      expect(worldOf(battle).refusedIntents).toBe(0)
    },
  )
})

describe('warclock bench', () => {
  test('reports the battle that the library plays', async () => {
    const { status, stdout } = await warclock([
      'bench',
      '--units',
      '200',
      '--layout',
      'fronts',
      '--rounds',
      '4',
      '--json',
    ])
    const battle = createBattle(generateArmies('fronts', 200))
    battle.run({ rounds: 4 })
    const figures = JSON.parse(stdout)
    expect(status).toBe(0)
    expect(figures).toMatchObject({ units: 200, ...battle.stats, checksum: battle.hash() })
    expect(figures.unitTurnsPerSecond).toBe(Math.round(800 / figures.seconds))
    for (const part of ['AI', 'UnitTurnSystem', 'ResolutionSystem']) expect(figures.systems[part]).toBeGreaterThan(0)
    // Every way into the AI has to be known to the sampler, or its time falls under "other".
    expect(figures.systems.AI).toBeGreaterThan(figures.systems.other)
  })

  test('takes a scenario, and writes nothing but the report when not on a terminal', async () => {
    const { stdout, stderr } = await warclock(['bench', 'skirmish', '--rounds', '3'])
    expect(stdout).toMatch(
      /^skirmish: 16 units, 3 rounds\n[\s\S]*exchanges[\s\S]*ResolutionSystem[\s\S]*checksum +[0-9a-f]{16}\n$/,
    )
    expect(stderr).toBe('')
  })

  test.each(['0', '1', '-5', '2.5', 'many', '1e9', ''])('refuses --units "%s" at once', async (units) => {
    const { status, stderr } = await warclock(['bench', '--units', units])
    expect(status).toBe(2)
    expect(stderr).toContain('from 2 to 2000000')
  })

  test('refuses a layout for a scenario', async () => {
    const { status, stderr } = await warclock(['bench', 'skirmish', '--layout', 'maze'])
    expect([status, stderr]).toEqual([2, expect.stringContaining('--units and --layout describe generated armies')])
  })
})
