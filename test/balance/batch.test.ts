import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  BatchPlayer,
  battleSeed,
  mergeBatches,
  runBatch,
  summarizeBatch,
  wilsonInterval,
} from '../../src/balance/index.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import { loadScenario, shippedScenePath, shippedScenes } from '../../src/node/index.ts'
import { holds, oneAttack, toTheDeath, winRateToTheDeath } from './duels.ts'

/** Wild, deadly swings leave it to chance, however well the AI plays. */
const melee = {
  seed: 'melee',
  map: { grid: 'hex', width: 7, height: 4 },
  weapons: { wild: { weaponType: 'sword', might: 80, hit: 25, crit: 0, range: { min: 1, max: 1 } } },
  skills: { ember: { energy: 10, cooldown: 12, range: { min: 1, max: 2 }, damage: { base: 20, scaling: 'magic' } } },
  units: [0, 1, 2].flatMap((row) => [
    {
      id: `P${row}`,
      team: row === 2 ? 'ally' : 'player',
      at: [0, row],
      weapon: 'wild',
      skills: row === 0 ? ['ember'] : [],
    },
    { id: `E${row}`, team: 'enemy', at: [6, row], weapon: 'wild', skills: row === 1 ? ['ember'] : [] },
  ]),
}

function played(scenario: unknown, seed: string) {
  const battle = createBattle(scenario, { seed })
  battle.run()
  return battle
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0)

describe('known answers', () => {
  test('one attack wins, loses and draws as often as the hit chances say', () => {
    const { victories, defeats, draws } = runBatch({ scenario: oneAttack, from: 0, to: 10_000 })
    expect(holds(wilsonInterval(victories, 10_000, 3.5), 0.3)).toBe(true)
    expect(holds(wilsonInterval(defeats, 10_000, 3.5), 0.35)).toBe(true)
    expect(holds(wilsonInterval(draws, 10_000, 3.5), 0.35)).toBe(true)
  })

  test("a duel's interval covers its exact win rate about 95 times in 100", () => {
    const covering = Array.from({ length: 400 }, (_, seed) =>
      summarizeBatch(runBatch({ scenario: toTheDeath, seed: String(seed), brief: true, from: 0, to: 100 })),
    ).filter(({ interval }) => holds(interval, winRateToTheDeath()))
    // 380 are expected, give or take 4.4.
    expect(covering.length).toBeGreaterThanOrEqual(366)
    expect(covering.length).toBeLessThanOrEqual(393)
  })

  test('every figure of one attack follows from its outcomes', () => {
    const summary = summarizeBatch(runBatch({ scenario: oneAttack, from: 0, to: 256 }))
    const [won, lost] = [summary.victories / 256, summary.defeats / 256]
    expect(summary.units).toEqual([
      {
        id: 'A',
        name: 'A',
        class: 'warrior',
        team: 'player',
        survival: 1 - lost,
        damageDealt: 10 * won,
        damageTaken: 10 * lost,
        kills: won,
      },
      {
        id: 'B',
        name: 'B',
        class: 'warrior',
        team: 'enemy',
        survival: 1 - won,
        damageDealt: 10 * lost,
        damageTaken: 10 * won,
        kills: lost,
      },
    ])
    expect(summary.usage.weapons).toEqual({ mine: 1, theirs: 1 - won })
    expect(summary.deaths).toEqual([
      { at: [0, 0], player: summary.defeats, enemy: 0 },
      { at: [1, 0], player: 0, enemy: summary.victories },
    ])
    expect(summary.rounds).toMatchObject({ min: 1, median: 1, mean: 1, max: 1 })
  })
})

describe.each(['classic', 'timeline'])('a batch of %s battles', (mode) => {
  const scenario = { ...melee, melee: mode }

  test('adds up what each of them gives when played alone', () => {
    const battles = Array.from({ length: 30 }, (_, index) => played(scenario, battleSeed('melee', index)))
    const result = runBatch({ scenario, from: 0, to: 30 })
    expect(result.victories).toBe(battles.filter((battle) => battle.result?.outcome === 'victory').length)
    for (const unit of result.units) {
      const views = battles.map((battle) => battle.unit(unit.id))
      expect(unit).toMatchObject({
        deaths: views.filter(({ alive }) => !alive).length,
        damageDealt: sum(views.map(({ damageDealt }) => damageDealt)),
        damageTaken: sum(views.map(({ damageTaken }) => damageTaken)),
        kills: sum(views.map(({ kills }) => kills)),
      })
    }
    const fallen = battles.flatMap((battle) => battle.units().filter(({ alive }) => !alive))
    for (const { at, player, enemy } of result.deaths) {
      const here = fallen.filter((unit) => unit.at?.join() === at.join())
      expect([player + enemy, enemy]).toEqual([here.length, here.filter(({ team }) => team === 'enemy').length])
    }
    expect(result.usage.skills.ember).toBeGreaterThan(0)
    expect(result.usage.skills.ember).toBe(sum(battles.map((battle) => battle.usage.skills.ember ?? 0)))
    expect(sum(Object.values(result.usage.cards))).toBe(
      sum(battles.flatMap((battle) => Object.values(battle.cardUsage))),
    )
    const lengths = battles.map((battle) => battle.result?.rounds ?? 0).sort((a, b) => a - b)
    expect(summarizeBatch(result).rounds).toMatchObject({
      min: lengths[0],
      p10: lengths[2],
      median: lengths[14],
      p90: lengths[26],
      max: lengths[29],
      mean: sum(lengths) / 30,
    })
  })

  test('names seeds that replay as described', () => {
    const { examples } = summarizeBatch(runBatch({ scenario, from: 0, to: 60 }))
    expect([examples.typicalWin?.outcome, examples.typicalLoss?.outcome]).toEqual(['victory', 'defeat'])
    for (const { seed, outcome, reason, rounds, playerDeaths, enemyDeaths } of Object.values(examples)) {
      const battle = played(scenario, seed)
      expect(battle.result).toEqual({ outcome, reason, rounds })
      expect(battle.units().filter(({ alive }) => !alive)).toHaveLength(playerDeaths + enemyDeaths)
    }
  })

  test('is the same however it is cut up, ordered or sent through JSON', () => {
    const setup = { scenario, changes: { 'units.P0.stats.strength': 9 }, against: {} }
    const whole = JSON.stringify(runBatch({ ...setup, from: 0, to: 12 }))
    const player = new BatchPlayer(JSON.parse(JSON.stringify(setup)))
    const cutsAndOrder = fc.uniqueArray(fc.integer({ min: 1, max: 11 }), { maxLength: 5 })
    fc.assert(
      fc.property(cutsAndOrder, (cuts) => {
        const starts = [...cuts, 0]
        const parts = starts.map((from) => player.play(from, Math.min(12, ...starts.filter((start) => start > from))))
        expect(JSON.stringify(mergeBatches(JSON.parse(JSON.stringify(parts))))).toBe(whole)
      }),
      { numRuns: 8, seed: 1 },
    )
  })
})

test.each(shippedScenes())('no battle of %s depends on those played before it', async (name) => {
  const scenario = await loadScenario(shippedScenePath(name) ?? name)
  const alone = Array.from({ length: 5 }, (_, from) => runBatch({ scenario, from, to: from + 1 }))
  expect(runBatch({ scenario, from: 0, to: 5 })).toEqual(mergeBatches(alone))
})

describe('from a saved position', () => {
  // A has let its one attack of the round go by, and B, now aggressive, has one attack that A may counter.
  function afterWaiting() {
    const [a, b] = oneAttack.units
    const battle = createBattle(
      { ...oneAttack, units: [a, { ...b, ai: 'aggressive' }] },
      { control: { player: 'manual' } },
    )
    battle.run()
    expect(battle.submit({ type: 'wait', unit: 'A' })).toEqual({ ok: true })
    return battle.save()
  }

  test('each battle has new dice, and the odds are those of what is left', () => {
    const { victories, defeats } = runBatch({ save: afterWaiting(), from: 0, to: 1500 })
    expect(holds(wilsonInterval(defeats, 1500, 3.5), 0.5)).toBe(true)
    expect(holds(wilsonInterval(victories, 1500, 3.5), 0.5 * 0.3)).toBe(true)
  })

  test('changes apply, and the job survives JSON', () => {
    const job = { save: afterWaiting(), changes: { 'weapons.theirs.hit': 100 }, from: 0, to: 20 }
    expect(runBatch(job).defeats).toBe(20)
    expect(runBatch(JSON.parse(JSON.stringify({ ...job, save: [...job.save] })))).toEqual(runBatch(job))
  })

  test('a change that needs a restart is refused', () => {
    expect(() => runBatch({ save: afterWaiting(), changes: { 'map.width': 5 }, from: 0, to: 1 })).toThrow('map.width')
  })
})

test('the oddest battle is the rare upset', () => {
  const result = runBatch({ scenario: oneAttack, changes: { 'weapons.mine.hit': 2 }, from: 0, to: 400 })
  expect(summarizeBatch(result).examples.oddest?.outcome).toBe('victory')
})

test('a result stops growing with the number of battles', () => {
  const player = new BatchPlayer({ scenario: oneAttack })
  const values = (to: number) => JSON.stringify(player.play(0, to)).split(',').length
  expect(values(5000)).toBe(values(100))
})

test('a pair counts the seeds that the change turned', () => {
  const result = runBatch({ scenario: oneAttack, changes: { 'weapons.mine.hit': 40 }, against: {}, from: 0, to: 500 })
  const base = runBatch({ scenario: oneAttack, from: 0, to: 500 })
  // The same roll that hits at 30 hits at 40.
  expect(result.paired).toMatchObject({ gained: result.victories - base.victories, lost: 0 })
  expect(base).toMatchObject(result.paired?.against ?? { missing: true })
})

describe('a merge refuses', () => {
  const part = (from: number, to: number, setup = {}) => runBatch({ scenario: oneAttack, from, to, ...setup })

  test('a battle counted twice', () => {
    expect(() => mergeBatches([part(0, 5), part(4, 9)])).toThrow('Battle 4 is in two')
  })

  test.each([{ seed: '2' }, { changes: { 'weapons.mine.hit': 31 } }, { against: {} }, { brief: true }])(
    'another setup: %j',
    (setup) => {
      expect(() => mergeBatches([part(0, 5), part(5, 9, setup)])).toThrow('different')
    },
  )
})

test('a job needs one start and a range of whole numbers', () => {
  expect(() => runBatch({ from: 0, to: 1 })).toThrow('either a scenario or a save')
  expect(() => runBatch({ scenario: oneAttack, from: 3, to: 1 })).toThrow('0 <= from <= to')
  expect(() => runBatch({ scenario: oneAttack, from: 0, to: 1.5 })).toThrow('whole')
})
