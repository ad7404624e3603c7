import type { Tuning } from '../../../components/definitions/tuning.ts'
import { ELEMENTS, WEAPON_TYPES } from '../../../components/definitions/vocabulary.ts'
import type { Fighter } from '../../../components/rules/fighter.ts'
import { diceFrom, SeededDice } from '../../../components/state/dice.ts'
import type {
  ArmorData,
  ClassDefinition,
  ICombatEngine,
  TerrainData,
  TriangleBonus,
  Unit,
  WeaponData,
} from '../types/index.ts'
import { forecastOf, type PlannedAttack, planFight, resolveAttack } from './attack.ts'
import { checkDefeatConditions, checkVictoryConditions } from './conditions.ts'
import { fighterOf, indexIn } from './fighters.ts'
import { type Growth, withLevelUps } from './growth.ts'
import { expAgainst } from './results.ts'
import { edgeIn, objectRules } from './rules.ts'
import { executeSkill } from './skills.ts'
import { resolveTuning } from './tuning.ts'

export interface CombatEngineOptions {
  /** Gives numbers from 0 up to 1, as `Math.random` does. Without it, rolls follow from `seed`. */
  readonly random?: () => number
  /** "1" by default. An engine rolls as a battle of the same seed does. */
  readonly seed?: string
  /** Constants to change, named as under a scenario's `tuning`. */
  readonly tuning?: Partial<Tuning>
  /** With `tuning.levelUps`: the caps and the skills to learn, in place of the built-in classes' of these names. */
  readonly classes?: readonly Pick<ClassDefinition, 'name' | 'statCaps' | 'skills'>[]
  /** Given this, the engine adds each unit's `equippedArmor` to its `currentStats`. */
  readonly armor?: readonly ArmorData[]
}

/** The rules of a strike over plain objects, by the formulas that battles use. Its methods need no `this`. */
export function createCombatEngine(options: CombatEngineOptions | (() => number) = {}): ICombatEngine {
  const settings: CombatEngineOptions = typeof options === 'function' ? { random: options } : options
  const tuning = resolveTuning(settings.tuning)
  const rules = objectRules(tuning, settings.armor)
  const dice = settings.random ? diceFrom(settings.random) : SeededDice.from(settings.seed ?? '1')
  const growth: Growth = { tuning, dice, classes: settings.classes ?? [] }

  /** The attacker's numbers when only the defender's ground is known, and so no height applies. */
  function rate(attacker: Fighter, defender: Unit, held: WeaponData | null, terrain?: TerrainData): Fighter {
    const target = fighterOf(rules, defender, held, terrain)
    attacker.terrainFields = target.terrainFields
    return planFight(rules, attacker, target, 1).attacker
  }

  const plan = (...parts: Parameters<ICombatEngine['getBattleForecast']>): PlannedAttack => {
    const [attacker, defender, weapon, held, ownGround, otherGround, distance, ownAllies, otherAllies] = parts
    const striker = fighterOf(rules, attacker, weapon, ownGround, ownAllies)
    return planFight(rules, striker, fighterOf(rules, defender, held, otherGround, otherAllies), distance)
  }

  return {
    calculateDamage: (attacker, defender, weapon, held, terrain) =>
      rate(fighterOf(rules, attacker, weapon), defender, held, terrain).damage,
    calculateHitRate: (attacker, defender, weapon, terrain, allies) =>
      rate(fighterOf(rules, attacker, weapon, undefined, allies), defender, null, terrain).hit,
    calculateCritRate: (attacker, defender, weapon) => rate(fighterOf(rules, attacker, weapon), defender, null).crit,
    getBattleForecast: (...parts) => forecastOf(plan(...parts)),
    resolveCombat: (attacker, defender, weapon, held, ownGround, otherGround, distance) => {
      const attack = plan(attacker, defender, weapon, held, ownGround, otherGround, distance, 0, 0)
      return withLevelUps(growth, resolveAttack(attack, attacker, defender, dice), attacker, defender)
    },
    executeSkill: (user, skill, targets) => withLevelUps(growth, executeSkill(rules, dice, user, skill, targets), user),
    getWeaponTriangleBonus: (own, other) => {
      for (const type of [own, other]) indexIn(WEAPON_TYPES, type, 'weapon type')
      const edge = edgeIn('weaponEdge', own, other)
      return bonusOf(edge, tuning.weaponTriangleHitBonus, tuning.weaponTriangleDamageBonus)
    },
    getMagicTriangleBonus: (own, other) => {
      for (const element of [own, other]) indexIn(ELEMENTS, element, 'element')
      const edge = edgeIn('magicEdge', own, other)
      return bonusOf(edge, tuning.magicTriangleHitBonus, tuning.magicTriangleDamageBonus)
    },
    checkVictoryConditions,
    checkDefeatConditions,
    calculateExpGain: (attacker, defender, damage, killed) => expAgainst(rules, attacker, defender, damage, killed),
  }
}

function bonusOf(edge: number, hit: number, damage: number): TriangleBonus {
  // Adding 0 turns -0 into 0.
  return { hitBonus: edge * hit + 0, damageBonus: edge * damage + 0 }
}
