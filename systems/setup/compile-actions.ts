// Skills, items and passives, in the vocabulary that effects have.

import type { ItemSpec, OverTimeSpec, SkillSpec, WeaponSpec } from '../../components/definitions/scenario.ts'
import type { PassiveConditionName } from '../../components/definitions/vocabulary.ts'
import type { SkillRules } from '../../components/rules/definitions.ts'
import type { Evaluator } from '../../components/rules/fighter.ts'
import {
  type Action,
  ActionType,
  type EffectPart,
  FormulaId,
  Recipient,
  type RuleSet,
  type StatAmount,
} from '../../components/rules/rule-set.ts'
import { always } from '../expressions/generate.ts'
import { actionOf, partOf } from '../rule-set/compile-effects.ts'
import { type BuffKind, buffAmount } from '../rules/effects.ts'
import { MOST_DAMAGE } from '../rules/limits.ts'
import { TURNS_PER_ROUND } from '../rules/time.ts'

const HOLDS: Readonly<Record<PassiveConditionName, Evaluator | null>> = {
  always: null,
  hpBelowHalf: ({ hp, maxHp }) => (hp * 2 < maxHp ? 1 : 0),
  hpFull: ({ hp, maxHp }) => (hp >= maxHp ? 1 : 0),
}

type StatChanges = Readonly<Record<string, number | undefined>>

function onTarget(type: ActionType, fields: Partial<Action>): Action {
  return actionOf(type, Recipient.Foe, fields)
}

function statAmounts({ stats }: RuleSet, changes: StatChanges): StatAmount[] {
  return Object.entries(changes).flatMap(([name, amount]) =>
    amount === undefined ? [] : [{ stat: stats.indexOf(name), amount: always(amount) }],
  )
}

function healing(power: number): Action {
  return onTarget(ActionType.Heal, { formula: FormulaId.Healing, amount: always(power) })
}

function present(...actions: (Action | undefined)[]): Action[] {
  return actions.filter((action) => action !== undefined)
}

/** `index` is the skill's. */
export function skillActions(
  ruleSet: RuleSet,
  spec: SkillSpec,
  index: number,
): Pick<SkillRules, 'harm' | 'help' | 'buff' | 'debuff'> {
  const { damage, debuff, statusEffect: status, dot, buff, hot } = spec
  const lasting = (rounds: number): Evaluator => always(rounds * TURNS_PER_ROUND)
  const overTime = (type: ActionType, { base, rounds }: OverTimeSpec): Action =>
    onTarget(type, { index, amount: always(base), turns: always(rounds) })
  const byStat = (kind: BuffKind): number[] => {
    const changes: StatChanges = spec[kind]?.stats ?? {}
    return ruleSet.stats.map((name) => (Object.hasOwn(changes, name) ? buffAmount(kind, changes[name] ?? 0) : 0))
  }
  return {
    harm: present(
      damage &&
        onTarget(ActionType.Damage, {
          formula: FormulaId.SkillDamage,
          amount: always(damage.base),
          magical: damage.scaling === 'magic',
        }),
      debuff && onTarget(ActionType.SkillDebuff, { index, turns: lasting(debuff.duration) }),
      status &&
        onTarget(ActionType.Status, {
          index: ruleSet.statuses.indexOf(status.type),
          chance: always(status.chance),
          turns: lasting(status.duration),
        }),
      dot && overTime(ActionType.Dot, dot),
    ),
    help: present(
      spec.healing && healing(spec.healing.base),
      buff && onTarget(ActionType.SkillBuff, { index, turns: lasting(buff.duration) }),
      hot && overTime(ActionType.Hot, hot),
    ),
    buff: byStat('buff'),
    debuff: byStat('debuff'),
  }
}

export function staffActions({ healing: staff }: WeaponSpec): Action[] {
  return present(staff && healing(staff.base))
}

export function itemActions(ruleSet: RuleSet, { effect }: ItemSpec): Action[] {
  if (effect.type === 'key') return []
  if (effect.type === 'heal')
    return [onTarget(ActionType.Heal, { amount: always(effect.fullHeal ? MOST_DAMAGE : (effect.healAmount ?? 0)) })]
  if (effect.type === 'cureStatus')
    return [onTarget(ActionType.Cure, { index: ruleSet.statuses.indexOf(effect.cureStatus ?? '') })]
  if (effect.type !== 'statBoost') return []
  return [
    onTarget(ActionType.Boost, {
      index: effect.permanent ? 1 : 0,
      stats: statAmounts(ruleSet, effect.statBoost ?? {}),
    }),
  ]
}

/** A passive skill's `passiveEffect` and `buff`. */
export function passiveParts(ruleSet: RuleSet, { passiveEffect, buff }: SkillSpec): EffectPart[] {
  const parts = buff === undefined ? [] : [partOf({ stats: statAmounts(ruleSet, buff.stats) })]
  if (passiveEffect === undefined) return parts
  const condition = HOLDS[passiveEffect.condition ?? 'always']
  return [
    ...parts,
    partOf({
      condition,
      fixedStats: condition === null,
      stats: statAmounts(ruleSet, { [passiveEffect.type]: passiveEffect.value }),
    }),
  ]
}
