// A timeline that the AI has kept must be the one that it would plan afresh, as it does for a journal.
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { evenBattle } from '../../bench/even-battles.ts'
import { KeptTimelines } from '../../components/scratch/kept-timelines.ts'
import { MOST_PLANS, Plan } from '../../components/scratch/plans.ts'
import { createBattle } from '../../src/index.ts'
import { generateArmies } from '../../src/node/bench/layouts.ts'
import { worldOf } from '../../src/questions/battle-view.ts'

const shipped = (name: string) => JSON.parse(readFileSync(`scenes/${name}.json`, 'utf8'))
const melee = generateArmies('mixed', 40, 'timeline')
const withCards = (cards: object) => ({ ...melee, cards })
const armed = (...kits: object[]) => ({
  ...melee,
  units: melee.units.map((unit, at) => ({ ...unit, weapon: 'ironSword', ...kits[at % kits.length] })),
})

function pair(scenario) {
  const [kept, afresh] = [0, 1].map(() => createBattle(scenario, { history: false }))
  worldOf(afresh).journal = () => {}
  return { kept, afresh }
}

function endings(battle, seeds: number): string[] {
  return Array.from({ length: seeds }, (_, seed) => {
    battle.reset(seed)
    battle.run({ rounds: 8 })
    return battle.hash()
  })
}

const hasKept = (battle) => worldOf(battle).exchange.scratch.timelines.plans !== null

describe('a kept timeline', () => {
  it.each([
    ['a duel', shipped('duel'), 150],
    ['one against three', shipped('outnumbered'), 100],
    ['an even battle', evenBattle('kept', 'timeline'), 5],
    ['a melee', melee, 4],
    ['a melee with other things in the off hand', armed({}, { offHand: 'shield' }, { offHand: 'parryingDagger' }), 3],
    ['a melee with decks', armed({ deck: ['cleave', 'kick', 'second-wind', 'feint'] }, { deck: ['kick'] }), 3],
    [
      'a melee in which the flanked cannot thrust',
      withCards({ thrust: { requires: [{ type: 'flanking', atMost: 'none' }] } }),
      3,
    ],
    [
      'a melee in which a step needs someone close',
      withCards({ sidestep: { targeting: 'all_in_range', reach: { min: 'clinch', max: 'sabre' } } }),
      3,
    ],
  ])('is the one planned afresh, in %s', (_, scenario, seeds) => {
    const { kept, afresh } = pair(scenario)
    expect(endings(kept, seeds)).toEqual(endings(afresh, seeds))
    expect([hasKept(kept), hasKept(afresh)]).toEqual([true, false])
  })

  it.each([
    [
      'a card that needs an advantage',
      withCards({ thrust: { requires: [{ type: 'advantage', axis: 'control', min: 0.5, max: 1 }] } }),
    ],
    ['cards with conditions', { ...melee, extends: 'fencing' }],
    [
      'a hand of four',
      { ...armed({ deck: ['kick', 'kick', 'kick', 'cleave', 'second-wind'] }), tuning: { deckDraw: 4 } },
    ],
  ])('gives way to %s', (_, scenario) => {
    const { kept, afresh } = pair(scenario)
    expect(endings(kept, 2)).toEqual(endings(afresh, 2))
    expect(hasKept(kept)).toBe(false)
  })

  it('is shown to a listener as it is resolved without one', () => {
    const { kept, afresh } = pair(shipped('outnumbered'))
    const unheard = endings(kept, 20)
    const [heard, expected] = [kept, afresh].map((battle) => {
      const events = []
      battle.on('event', (event) => events.push(event))
      return { endings: endings(battle, 20), events }
    })
    expect(heard).toEqual(expected)
    expect(heard.endings).toEqual(unheard)
  })

  it.each([
    ['tuning.lateStartFocus', 4],
    ['cards.sidestep.tenths', 4],
    ['weapons.ironLance.manoeuvrePenalty', 2],
  ])('gives way to a live change of %s', (path, value) => {
    const { kept, afresh } = pair(shipped('duel'))
    const before = endings(kept, 30)
    for (const battle of [kept, afresh]) {
      battle.reset(0)
      expect(battle.submit({ type: 'set', path, value }).ok).toBe(true)
      battle.run()
    }
    const after = endings(kept, 30)
    expect(after).toEqual(endings(afresh, 30))
    expect(after).not.toEqual(before)
  })
})

describe('the table of kept timelines', () => {
  it('finds each plan under its own key as it grows, and starts again when it is full', () => {
    const table = new KeptTimelines()
    table.renew([])
    const get = (stamina: number) => Object.assign(table, { stamina }).find()
    const put = (from: number, to: number) => {
      for (let stamina = from; stamina <= to; stamina++)
        if (get(stamina) === -1) table.add(Object.assign(new Plan(), { index: stamina % 100 }))
    }
    put(1, 10_000)
    expect([1, 102, 9999, 10_000, 10_001].map(get)).toEqual([1, 2, 99, 0, -1])
    put(10_001, 70_003)
    expect([1, 9999, 70_003].map(get)).toEqual([-1, -1, 3])
  })
})

describe('the table of plans', () => {
  it('starts again when it is full, in the middle of a battle that goes on as it would have', () => {
    const [roomy, crowded] = [0, 1].map(() => createBattle(melee, { history: false }))
    crowded.run({ rounds: 1 })
    const { plans } = worldOf(crowded).exchange.scratch
    const { all } = plans
    while (all.length < MOST_PLANS - 5) plans.add(0, new Plan())
    for (const battle of [roomy, crowded]) battle.run({ rounds: battle === roomy ? 6 : 5 })
    expect(plans.all).not.toBe(all)
    expect(crowded.hash()).toBe(roomy.hash())
  })
})
