// A timeline that the AI has kept must be the one that it would plan afresh, as it does for a journal.
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { evenBattle } from '../../bench/even-battles.ts'
import { KeptTimelines, NOT_KEPT } from '../../components/scratch/kept-timelines.ts'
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

const hasKept = (battle) => worldOf(battle).exchange.scratch.timelines.words.length > 0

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
  it('finds each run under its own key as it grows, and starts again when it is full', () => {
    const table = new KeptTimelines()
    table.renew([])
    const put = (stamina: number) => {
      table.stamina = stamina
      expect(table.find()).toBe(NOT_KEPT)
      const at = table.add(1000)
      table.words[at + 999] = stamina
    }
    const get = (stamina: number) => {
      table.stamina = stamina
      return table.find() === NOT_KEPT ? null : table.words[table.find() + 999]
    }
    for (let stamina = 1; stamina <= 200; stamina++) put(stamina)
    expect([1, 2, 200, 201].map(get)).toEqual([1, 2, 200, null])
    for (let stamina = 201; stamina <= 300; stamina++) put(stamina)
    expect([1, 200, 300].map(get)).toEqual([null, null, 300])
  })
})
