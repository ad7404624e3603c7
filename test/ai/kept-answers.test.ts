// What is kept from one decision or battle to the next must be what would be worked out afresh.
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { evenBattle } from '../../bench/even-battles.ts'
import { Reach } from '../../src/ai/navigation/reach.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { planAttackFrom } from '../../systems/queries/fighters.ts'
import { planKeptAttack } from '../../systems/queries/kept-plans.ts'
import { gearAt, isAlive } from '../../systems/queries/units.ts'
import { STICK, scene, unit } from '../support/battles.ts'

const shipped = (name: string) => JSON.parse(readFileSync(`scenes/${name}.json`, 'utf8'))
const living = (world, side) => [...world.roster.sides[side]].filter((each) => isAlive(world, each))

/** Stops at each round of a few seeds, all in one battle. */
function visit(scenario, look) {
  const battle = createBattle(scenario, { history: false })
  for (const seed of [1, 2]) {
    battle.reset(seed)
    for (let round = 0; round < 5 && battle.result === null; round++) {
      battle.run({ rounds: 1 })
      look(worldOf(battle))
    }
  }
}

function planned({ scratch: { attacker, defender } }) {
  const numbers = ({ hp, damage, critDamage, hit, crit, strikesPlanned }) => [
    hp,
    damage,
    critDamage,
    hit,
    crit,
    strikesPlanned,
  ]
  return [...numbers(attacker), ...numbers(defender), attacker.goesFirst].join()
}

describe('a kept plan', () => {
  it.each([
    ['an even battle', evenBattle('kept', 'classic')],
    ['fog', { ...evenBattle('kept 2', 'classic'), sight: { fog: true, lineOfSight: true } }],
  ])('is the plan worked out afresh, in %s', (_, scenario) => {
    const [kept, afresh] = [[], []]
    visit(scenario, (world) => {
      expect(world.rules.keepsPlans).toBe(true)
      for (const striker of living(world, 0)) {
        for (const target of living(world, 1)) {
          for (let slot = 0; gearAt(world, striker, slot)?.weapon; slot++) {
            const attack = [world, striker, world.unit.cell[striker], slot, target] as const
            planAttackFrom(...attack, null, null)
            afresh.push(planned(world))
            planKeptAttack(...attack)
            planKeptAttack(...attack)
            kept.push(planned(world))
          }
        }
      }
    })
    expect(kept.length).toBeGreaterThan(100)
    expect(kept).toEqual(afresh)
  })

  const pair = (extra = {}, stats = {}) =>
    createBattle(
      scene({
        tuning: { actionEndsWindow: true },
        units: [
          unit('1P', [0, 0], { stats: { strength: 5, ...stats } }),
          unit('E1', [1, 0], { weapon: null, stats: { hp: 100, defense: 0 } }),
        ],
        ...extra,
      }),
    )
  const wounds = (battle, rounds) =>
    Array.from({ length: rounds }, () => {
      const before = worldOf(battle).unit.hp[2]
      battle.run({ rounds: 1 })
      return before - worldOf(battle).unit.hp[2]
    })

  it('gives way to a formula that reads HP', () => {
    expect(wounds(pair({ rules: { formulas: { damage: 'foe.hp / 2' } } }), 3)).toEqual([50, 25, 12])
  })

  it('gives way to a live change', () => {
    const battle = pair()
    expect(wounds(battle, 2)).toEqual([10, 10])
    battle.submit({ type: 'set', path: 'units.1P.stats.strength', value: 8 })
    expect(wounds(battle, 1)).toEqual([13])
  })

  it('gives way to a weapon’s last use', () => {
    const brittle = pair({ weapons: { stick: { ...STICK, maxDurability: 5 } } }, { speed: 30 })
    expect(wounds(brittle, 4)).toEqual([20, 20, 10, 0])
  })
})

describe('a kept reach', () => {
  it.each(['skirmish', 'chapter', 'boss'])('is the reach worked out afresh, in %s', (name) => {
    const used = new Reach()
    const [kept, afresh] = [[], []]
    const stopsOf = (reach, world, walker, leash) => {
      reach.start(world, walker, world.unit.cell[walker], leash)
      reach.cover(world, 4)
      return `${reach.cells.subarray(0, reach.length)} ${reach.walks.subarray(1, reach.length)}`
    }
    visit(shipped(name), (world) => {
      for (const walker of [...living(world, 0), ...living(world, 1)]) {
        for (const leash of [-1, 2, -1]) {
          kept.push(stopsOf(used, world, walker, leash))
          afresh.push(stopsOf(new Reach(), world, walker, leash))
        }
      }
    })
    expect(kept.length).toBeGreaterThan(100)
    expect(kept).toEqual(afresh)
  })
})
