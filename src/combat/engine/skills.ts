import type { Fighter } from '../../../components/rules/fighter.ts'
import { FormulaId } from '../../../components/rules/rule-set.ts'
import type { Dice } from '../../../components/state/dice.ts'
import { buffAmounts, statusesAllow } from '../../../systems/rules/effects.ts'
import { skillExp } from '../../../systems/rules/exp.ts'
import { skillAmount } from '../../../systems/rules/skill-amounts.ts'
import { isMagical } from '../../../systems/rules/skill-traits.ts'
import {
  type CombatResult,
  type CombatRound,
  type SkillChange,
  type SkillDefinition,
  SkillType,
  type Unit,
} from '../types/index.ts'
import { fighterOf } from './fighters.ts'
import { emptyResult, expAgainst } from './results.ts'
import type { ObjectRules } from './rules.ts'
import { addBuff, applyDamage, applyHealing, applyStatus, statsIn } from './unit-changes.ts'

/** Each target gets a round for the damage and one for the healing, or a single empty one if there is neither. */
export function executeSkill(
  rules: ObjectRules,
  dice: Dice,
  user: Unit,
  skill: SkillDefinition,
  targets: Unit[],
): CombatResult {
  const result = emptyResult(user, targets[0] ?? user)
  // Read once, so that a user who is among the targets doesn't change what the later ones get.
  const caster = fighterOf(rules, user, null)
  const amountFor = (target: Unit, formula: FormulaId, power: number, magical: boolean): number =>
    skillAmount(rules.rulebook, formula, caster, fighterOf(rules, target, null), rules.situation, power, magical)
  if (!canCast(caster, skill)) return result
  user.currentSP = Math.max(0, user.currentSP - skill.spCost)

  const { tuning } = rules.rulebook
  let exp = 0
  for (const target of new Set(targets)) {
    if (!target.isAlive) continue
    const rounds: CombatRound[] = []
    let lost = 0
    if (skill.damage) {
      const damage = amountFor(target, FormulaId.SkillDamage, skill.damage.base, skill.damage.scaling === 'magic')
      lost = applyDamage(target, damage, user)
      rounds.push(roundOf(user, target, 'damage', damage))
    }
    if (skill.healing && target.isAlive) {
      const restored = applyHealing(target, amountFor(target, FormulaId.Healing, skill.healing.base, true))
      rounds.push(roundOf(user, target, 'healing', restored))
      if (tuning.levelUps && restored > 0 && target !== user) exp += tuning.healExp
    }
    const changes = target.isAlive ? [...applyBuffs(user, skill, target), ...rollStatus(dice, user, skill, target)] : []
    if (lost > 0 && target !== user) exp += expAgainst(rules, user, target, lost, !target.isAlive)
    const last = rounds.pop() ?? roundOf(user, target, 'none', 0)
    result.rounds.push(...rounds, { ...last, changes })
  }
  result.attackerExpGained = user.isAlive ? skillExp(tuning, exp) : 0
  return result
}

function canCast({ hp, statuses }: Fighter, skill: SkillDefinition): boolean {
  return hp > 0 && skill.type !== SkillType.Passive && statusesAllow(statuses, { magical: isMagical(skill) })
}

function roundOf(user: Unit, target: Unit, effect: CombatRound['effect'], amount: number): CombatRound {
  return {
    attacker: user.id,
    damage: amount,
    hit: true,
    crit: false,
    attackerHPAfter: user.currentHP,
    defenderHPAfter: target.currentHP,
    targetId: target.id,
    effect,
  }
}

function applyBuffs(user: Unit, skill: SkillDefinition, target: Unit): SkillChange[] {
  return (['buff', 'debuff'] as const).flatMap((kind) => {
    const change = skill[kind]
    if (!change || change.duration <= 0) return []
    const stats = buffAmounts(kind, change.stats, statsIn(change.stats))
    const turns = change.duration
    const applied = addBuff(target, { kind, skillId: skill.id, stats, remainingTurns: turns, sourceUnitId: user.id })
    return [{ kind, stats: { ...applied.stats }, turns }]
  })
}

function rollStatus(dice: Dice, user: Unit, { statusEffect }: SkillDefinition, target: Unit): SkillChange[] {
  if (!statusEffect || statusEffect.duration <= 0) return []
  const { type, chance, duration } = statusEffect
  if (!dice.chance(chance)) return [{ kind: 'resisted', status: type, turns: 0 }]
  applyStatus(target, { type, remainingTurns: duration, sourceUnitId: user.id })
  return [{ kind: 'status', status: type, turns: duration }]
}
