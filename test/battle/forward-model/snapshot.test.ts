import fc from 'fast-check'
import seedrandom from 'seedrandom'
import { describe, expect, test } from 'vitest'
import { diceFrom, SeededDice } from '../../../components/state/dice.ts'
import { type Battle, createBattle, loadBattle, replayRecord } from '../../../src/index.ts'
import { worldOf } from '../../../src/questions/battle-view.ts'
import { firstDifference } from '../../soak/invariants.ts'
import { trial, watchTrial } from '../../soak/play.ts'
import { scene, table, unit } from '../../support/battles.ts'

const duel = scene({ units: [unit('P', [0, 0]), unit('E', [1, 0])] })
const ATTACK = { type: 'attack', unit: 'P', target: 'E' } as const
const MOVE = { type: 'move', unit: 'P', to: [0, 1] } as const
const labels = (battle: Battle) => battle.history.map(({ label }) => label)

test('any two moments of any battle restore, in either order, to what a save of each loads as', () => {
  const property = fc.property(trial, (each) => {
    const moments: { snapshot: ReturnType<Battle['snapshot']>; save: Uint8Array }[] = []
    let frame = 0
    const battle = watchTrial(each, (now) => {
      if (frame++ % 19 === 0 && moments.length < 6) moments.push({ snapshot: now.snapshot(), save: now.save() })
    })
    battle.setControl({ player: 'ai', enemy: 'ai' })
    for (const { snapshot, save } of [...moments.toReversed(), ...moments.slice(-1)]) {
      const loaded = loadBattle(save)
      battle.restore(snapshot)
      expect(firstDifference(worldOf(battle), worldOf(loaded))).toBeNull()
      for (const one of [battle, loaded]) one.run()
      expect(battle.hash()).toBe(loaded.hash())
    }
    expect(replayRecord(battle.record()).difference).toBeNull()
  })
  fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true })
})

test.each(['any', '', '7', 'ünï 🎲/ai'])(
  'the dice in the block are those of seedrandom, from the seed "%s"',
  (seed) => {
    const [ours, theirs] = [SeededDice.from(seed), seedrandom.tychei(seed)]
    const weights = new Array(1024).fill(1)
    for (let roll = 0; roll < 1000; roll++) expect(ours.pick(weights, 1024)).toBe(theirs.int32() >>> 22)
  },
)

test('a pick never falls on what has no weight, even at the ends of the draw', () => {
  const picks = [0, 0.24, 0.25, 0.99].map((draw) => diceFrom(() => draw).pick([0, 1, 0, 3, 0], 5))
  expect(picks).toEqual([1, 1, 3, 3])
  expect(diceFrom(() => 0.5).pick([0, 0], 2)).toBe(0)
})

describe('restoring', () => {
  test('takes back live changes', () => {
    const { battle, play } = table(duel)
    const before = battle.snapshot()
    play({ type: 'set', path: 'weapons.stick.might', value: 9 })
    const after = battle.snapshot()
    battle.restore(before)
    expect([battle.scenario.weapons.stick.might, battle.forecast('P', 'E').attackerDamage]).toEqual([5, 10])
    battle.restore(after)
    expect([battle.scenario.weapons.stick.might, battle.forecast('P', 'E').attackerDamage]).toEqual([9, 14])
  })

  test('brings back the past of that moment, also from another branch or across a reset', () => {
    const { battle, play } = table(duel)
    const root = battle.snapshot()
    play(ATTACK)
    const attacked = battle.snapshot()
    expect(labels(battle)).toEqual(['T1 Player', 'P attacks E'])
    battle.restore(root)
    expect([labels(battle), battle.canUndo]).toEqual([['T1 Player'], false])
    play(MOVE)
    expect(labels(battle)).toEqual(['T1 Player', 'P moves to (0,1)'])
    for (const leave of [() => {}, () => battle.reset('other')]) {
      leave()
      battle.restore(attacked)
      expect([labels(battle), battle.unit('E').hp]).toEqual([['T1 Player', 'P attacks E'], 30])
      expect(battle.undo()).toBe(true)
      expect(battle.unit('E').hp).toBe(40)
    }
  })

  test('tells listeners what to forget, and keeps them and the control', () => {
    const { battle, play } = table(duel)
    const events: { type: string; seq: number }[] = []
    battle.on('event', ({ type, seq }) => events.push({ type, seq }))
    const root = battle.snapshot()
    play(ATTACK)
    const first = events.splice(0)
    battle.restore(root)
    expect(events.splice(0)).toEqual([{ type: 'rewind', seq: first[0].seq }])
    play(ATTACK)
    expect(events).toEqual(first)
  })

  test("refuses another battle's snapshot, a clone's too, and anything else", () => {
    const battle = createBattle(duel)
    for (const other of [createBattle(duel), battle.clone()])
      expect(() => battle.restore(other.snapshot())).toThrow('of another battle')
    expect(() => battle.restore({ round: 1, phase: 1 })).toThrow('what battle.snapshot() gave')
  })
})

describe('supposing the defender elsewhere', () => {
  const rows = ['..F.', '....']
  const terrain = { forest: { defenseBonus: 3, evasionBonus: 0 } }
  const units = [unit('P', [0, 0]), unit('E', [3, 1]), unit('E2', [3, 0])]

  test.each([0, 120])('uses that ground and those neighbours, and changes nothing, with %i rows more', (more) => {
    const map = { grid: 'square', rows: [...rows, ...new Array(more).fill('....')].map((row) => row.padEnd(more, '.')) }
    const { battle } = table(scene({ map, terrain, units }))
    const before = battle.save()
    const forecast = battle.forecast('P', 'E', { defenderAt: [2, 0] })
    expect([forecast.attackerDamage, forecast.from]).toEqual([10 - 3, [1, 0]])
    expect(forecast.terms.attackerHit).toContainEqual({ name: "target's support", value: -10 })
    expect(battle.odds('P', 'E', { defenderAt: [2, 0] }).outcomes).toEqual([{ attackerHp: 30, defenderHp: 33, p: 1 }])
    expect(firstDifference(worldOf(battle), worldOf(loadBattle(before)))).toBeNull()
  })

  test('lets the two change places, but not share one', () => {
    const { battle } = table(duel)
    expect(battle.forecast('P', 'E', { from: [1, 0], defenderAt: [0, 0] }).inRange).toBe(true)
    expect(() => battle.forecast('P', 'E', { defenderAt: [0, 0] })).toThrow('P stands on (0,0)')
    expect(() => battle.odds('P', 'E', { from: [2, 2], defenderAt: [2, 2] })).toThrow('cannot share a cell')
    expect(() => battle.forecast('P', 'E', { defenderAt: [99, 0] })).toThrow('not on the map')
    expect([battle.cell([0, 0])?.occupant, battle.cell([1, 0])?.occupant]).toEqual(['P', 'E'])
  })
})

test('odds that are rehearsed in a large battle are those of a small one, and leave no trace', () => {
  const fighters = [unit('P', [3, 3]), unit('E', [5, 3], { currentHp: 4 }), unit('E2', [4, 4]), unit('P2', [6, 3])]
  const [small, large] = [10, 150].map((side) =>
    createBattle(scene({ melee: 'timeline', map: { width: side, height: side }, units: fighters })),
  )
  const before = large.save()
  expect(large.odds('P', 'E', { samples: 200 })).toEqual(small.odds('P', 'E', { samples: 200 }))
  expect(firstDifference(worldOf(large), worldOf(loadBattle(before)))).toBeNull()
})
