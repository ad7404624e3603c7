import fc from 'fast-check'
import { expect, test } from 'vitest'
import { STATUSES } from '../../components/definitions/vocabulary.ts'
import type { Battle } from '../../src/battle/battle.ts'
import { createBattle } from '../../src/battle/create-battle.ts'
import {
  createCombatEngine,
  DefeatCondition,
  MovementType,
  type SkillDefinition,
  StatusEffectType,
  type Unit,
  UnitClassName,
  VictoryCondition,
  WeaponType,
} from '../../src/combat/index.ts'
import { ATTACK, arena, cast, duel, enemy, player } from '../battle/combat/arena.ts'
import { field, ground, skill, unit, weapon } from './fixtures.ts'

const upTo = (max: number, min = 0) => fc.integer({ min, max })
const oneOf = <Value>(set: Record<string, Value>) => fc.constantFrom(...Object.values(set))
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 })
const record = <Shape>(shape: { [Key in keyof Shape]: fc.Arbitrary<Shape[Key]> }) =>
  fc.record(shape, { noNullPrototype: true })

const stat = upTo(14)
const someStats = record({ strength: upTo(4, 1), defense: upTo(4, 1), hp: upTo(9, 1) })
const { Berserk, Blind, Frozen, Silence, Sleep, Stun } = StatusEffectType

const side = (statuses: StatusEffectType[]) =>
  record({
    stats: record({
      hp: upTo(45, 10),
      strength: stat,
      magic: stat,
      skill: stat,
      speed: stat,
      luck: stat,
      defense: upTo(8),
      resistance: upTo(8),
    }),
    level: upTo(30, 1),
    className: oneOf(UnitClassName),
    movementType: oneOf(MovementType),
    statuses: fc.subarray(statuses, { maxLength: 1 }),
    terrain: record({ defenseBonus: upTo(3), evasionBonus: upTo(30), heightLevel: upTo(2) }),
    weapon: record({
      weaponType: oneOf(WeaponType),
      might: upTo(12),
      hit: upTo(120, 40),
      crit: upTo(40),
      range: record({ min: fc.constant(1), max: upTo(2, 1) }),
      maxDurability: upTo(3, 1),
      effectiveAgainst: fc.subarray(Object.values(MovementType), { maxLength: 2 }),
      forgeBonuses: record({ might: upTo(3), hit: upTo(10), crit: upTo(10) }),
    }),
  })

const matchup = record({
  // A berserk attacker would be the AI's to play.
  A: side([Blind, Frozen]),
  B: side([Berserk, Blind, Silence, Sleep, Stun]),
  seed: upTo(9999).map(String),
  tuning: record({
    hitModel: fc.constantFrom('single' as const, 'average' as const),
    critMultiplier: fc.constantFrom(3, 1.5),
    weaponTriangleHitBonus: upTo(20),
    doubleAttackSpeedThreshold: upTo(5),
    killExpBonus: upTo(40),
  }),
})
type Matchup = typeof matchup extends fc.Arbitrary<infer Value> ? Value : never

/** The same two fighters, in a battle and as objects. */
function stage({ A, B, seed, tuning }: Matchup, extra: { others?: ReturnType<typeof player>[]; art?: object }) {
  const distance = A.weapon.range.max
  const inBattle = (id: string, { stats, level, className, movementType, statuses }: Matchup['A']) => ({
    class: className,
    stats,
    level,
    movementType,
    weapon: id,
    skills: id === 'A' && extra.art ? ['art'] : [],
    statuses: statuses.map((type) => ({ type, turns: 4 })),
  })
  const asObject = (id: string, { stats, level, className, movementType, statuses, weapon: held }: Matchup['A']) => {
    const activeStatusEffects = statuses.map((type) => ({ type, remainingTurns: 4, sourceUnitId: '' }))
    const made = unit(id, stats, { level, className, movementType, activeStatusEffects })
    made.inventory.items[0] = { instanceId: id, dataId: id, currentDurability: held.maxDurability }
    return made
  }
  const fight = arena({
    seed,
    tuning,
    map: { grid: 'square', rows: [distance === 1 ? 'ab.' : 'a.b', '...'], legend: { a: 'a', b: 'b', '.': 'plains' } },
    terrain: { a: A.terrain, b: B.terrain },
    weapons: { A: A.weapon, B: B.weapon },
    skills: extra.art ? { art: extra.art } : {},
    A: inBattle('A', A),
    B: { ...inBattle('B', B), at: [distance, 0] },
    others: extra.others,
  })
  const units = [asObject('A', A), asObject('B', B)] as const
  const held = (id: string, { weapon: fields }: Matchup['A']) => weapon(fields.weaponType, { ...fields, id })
  const attack = [...units, held('A', A), held('B', B), ground(A.terrain), ground(B.terrain), distance] as const
  return { ...fight, engine: createCombatEngine({ seed, tuning }), units, attack }
}

function expectAlike(battle: Battle, units: readonly Unit[], exp: number[]) {
  units.forEach((made, i) => {
    const { movement: _, ...stats } = made.currentStats
    expect(battle.unit(made.id)).toMatchObject({
      hp: made.currentHP,
      maxHp: made.maxHP,
      alive: made.isAlive,
      kills: made.killCount,
      exp: exp[i],
      stats,
    })
    const statuses = battle.unit(made.id).statuses.map(({ type }) => type)
    if (made.isAlive) expect(statuses.sort()).toEqual(made.activeStatusEffects.map(({ type }) => type).sort())
  })
}

test("a forecast has a battle's numbers", () => {
  fc.assert(
    fc.property(matchup, upTo(1), upTo(1), (given, ownAllies, otherAllies) => {
      const others = [
        ...(ownAllies ? [player('P', [0, 1])] : []),
        ...(otherAllies ? [enemy('E', [given.A.weapon.range.max, 1])] : []),
      ]
      const { battle, engine, attack } = stage(given, { others })
      expect(battle.forecast('A', 'B')).toMatchObject({
        ...engine.getBattleForecast(...attack, ownAllies, otherAllies),
      })
    }),
    { numRuns: 150, seed: 1 },
  )
})

test('an attack goes strike for strike as in a battle of the same seed', () => {
  fc.assert(
    fc.property(matchup, (given) => {
      const { battle, act, eventsOf, engine, attack, units } = stage(given, {})
      const result = engine.resolveCombat(...attack)
      act(ATTACK)
      expect(result.rounds).toMatchObject(
        eventsOf('strike').map(({ unit: attacker, hit, crit, damage, hp }) => ({
          attacker,
          hit,
          crit,
          damage,
          defenderHPAfter: hp,
        })),
      )
      expectAlike(battle, units, [result.attackerExpGained, result.defenderExpGained])
    }),
    { numRuns: 200, seed: 2 },
  )
})

test('a skill leaves its user and its target as in a battle of the same seed', () => {
  const harmful = record({
    damage: record({ base: upTo(25), scaling: fc.constantFrom('strength' as const, 'magic' as const) }),
    debuff: maybe(record({ stats: someStats, duration: upTo(3, 1) })),
    statusEffect: maybe(record({ type: fc.constantFrom(...STATUSES), chance: upTo(100), duration: upTo(3, 1) })),
  })
  const helpful = record({
    healing: record({ base: upTo(25), scaling: fc.constant('magic' as const) }),
    buff: maybe(record({ stats: someStats, duration: upTo(3, 1) })),
  })
  fc.assert(
    fc.property(matchup, fc.oneof(harmful, helpful), upTo(50), (given, effects, spCost) => {
      const art = { ...effects, spCost, range: { min: 0, max: 2 } }
      const { battle, act, engine, units, attack } = stage(given, { art })
      // An attack first leaves wounds to heal.
      const first = engine.resolveCombat(...attack)
      act(ATTACK)
      fc.pre(battle.result === null)
      const [user, target] = [units[0], units['healing' in effects ? 0 : 1]]
      const result = engine.executeSkill(user, skill(art as Partial<SkillDefinition>), [target], field())
      act(cast('art', target.id))
      expectAlike(battle, units, [first.attackerExpGained + result.attackerExpGained, first.defenderExpGained])
      expect(100 - battle.unit('A').sp).toBe(50 - user.currentSP)
    }),
    { numRuns: 150, seed: 3 },
  )
})

test('objectives end a battle at the first moment that the object API finds one met', () => {
  const engine = createCombatEngine()
  const someone = fc.constantFrom('A', 'P', 'B', 'E')
  const cell = record({ x: upTo(3, 1), y: upTo(1) })
  const of = <Type extends string, Fields>(type: Type, fields: Parameters<typeof record<Fields>>[0]) =>
    record(fields).map((values) => ({ type, ...values }))
  const win = fc.oneof(
    of(VictoryCondition.Rout, {}),
    of(VictoryCondition.BossKill, { targetUnitId: fc.constantFrom('B', 'E') }),
    of(VictoryCondition.Survive, { surviveTurns: upTo(4, 1) }),
    of(VictoryCondition.ReachLocation, { targetPosition: cell }),
    of(VictoryCondition.Seize, { targetPosition: cell, targetUnitId: maybe(fc.constant('P')) }),
  )
  const guard = of(VictoryCondition.ProtectTarget, { targetUnitId: someone })
  const loss = fc.oneof(
    of(DefeatCondition.AllUnitsDie, {}),
    of(DefeatCondition.LordDies, { protectedUnitId: maybe(fc.constant('P')) }),
    of(DefeatCondition.ProtectedUnitDies, { protectedUnitId: someone }),
    of(DefeatCondition.TimerExpires, { turnLimit: upTo(4, 1) }),
  )
  const few = <Value>(value: fc.Arbitrary<Value>, minLength: number, maxLength: number) =>
    fc.array(value, { minLength, maxLength })
  const reasons = new Set<string>()
  fc.assert(
    fc.property(
      few(win, 1, 2),
      few(guard, 0, 1),
      few(loss, 0, 2),
      few(upTo(15, 1), 4, 4),
      (wins, guards, defeat, hp) => {
        const victory = [...wins, ...guards]
        const battle = createBattle(
          duel({
            rows: ['.....', '.....'],
            tuning: { roundLimit: 5 },
            victory,
            defeat,
            A: { isLord: true, currentHp: hp[0] },
            B: { at: [4, 0], currentHp: hp[1] },
            others: [player('P', [0, 1], { currentHp: hp[2] }), enemy('E', [4, 1], { currentHp: hp[3] })],
          }),
        )
        // The object API is given the round that has just been survived, and the one that is about to be played.
        const verdict = (completed: number) => {
          const units = battle
            .units()
            .map(({ id, team, alive, at }) =>
              unit(id, {}, { team, isAlive: alive, isLord: id === 'A', position: at && { x: at[0], y: at[1] } }),
            )
          if (engine.checkDefeatConditions(defeat, units, 0)) return 'defeat'
          if (engine.checkVictoryConditions(victory, units, completed)) return 'victory'
          return engine.checkDefeatConditions(defeat, units, completed + 1) ? 'defeat' : 'draw'
        }
        while (battle.result === null) {
          expect(verdict(battle.round - 1)).toBe('draw')
          battle.run({ until: 'action' })
        }
        const completed = battle.round - (battle.stage === 'ended' && battle.side === 'enemy' ? 0 : 1)
        expect(verdict(completed)).toBe(battle.result.outcome)
        reasons.add(battle.result.reason)
      },
    ),
    { numRuns: 200, seed: 4 },
  )
  const types = [...Object.values(VictoryCondition), ...Object.values(DefeatCondition)]
  expect([...reasons].sort()).toEqual([...types.filter((type) => type !== 'protectTarget'), 'roundLimit'].sort())
})
