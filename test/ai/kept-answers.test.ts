// What is kept from one decision or battle to the next must be what would be worked out afresh.
import { describe, expect, it } from 'vitest'
import { evenBattle } from '../../bench/even-battles.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import { worldOf } from '../../src/questions/battle-view.ts'
import { planAttackFrom } from '../../systems/queries/fighters.ts'
import { planKeptAttack } from '../../systems/queries/kept-plans.ts'
import { gearAt, isAlive } from '../../systems/queries/units.ts'
import { STICK, scene, unit } from '../support/battles.ts'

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
