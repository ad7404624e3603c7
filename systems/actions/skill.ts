import type { SkillRules } from '../../components/rules/definitions.ts'
import { Blow } from '../../components/rules/landing.ts'
import { type Action, ActionType, TriggerBit } from '../../components/rules/rule-set.ts'
import type { Pending } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { perform } from '../effects/perform.ts'
import { fillRequest } from '../effects/requests.ts'
import { afterStrike } from '../effects/triggers.ts'
import { aimOf } from '../queries/decision.ts'
import { idOf } from '../queries/names.ts'
import { loadTarget, loadUser } from '../queries/skill-requests.ts'
import { areaCells, isHarmedBy, isHelpedBy, unitsAffected } from '../queries/skill-targets.ts'
import { isAlive } from '../queries/units.ts'
import { skillExp } from '../rules/exp.ts'
import { coordinatesOf } from '../rules/grid.ts'
import { countEvent, emit } from '../state/emit.ts'
import { earnExp, expFor, healingExp } from '../state/experience.ts'

/** Does each action of a skill or an item to `target`, while it lives. The user is loaded. Returns the HP that it lost. */
export function applyActions(
  world: World,
  actions: readonly Action[],
  target: number,
  source: string,
  skill: SkillRules | null,
): number {
  const { attacker, defender, situation, request } = world.scratch
  let lost = 0
  loadTarget(world, target)
  request.source = source
  request.cause = skill === null ? 'item' : 'skill'
  for (let at = 0; at < actions.length; at++) {
    const taken = perform(world, fillRequest(world.rules, request, actions[at], attacker, defender, situation, NOBODY))
    lost += taken
    if (
      actions[at].type !== ActionType.Damage ||
      ((attacker.triggers & TriggerBit.Hit) | (defender.triggers & TriggerBit.Struck)) === 0
    )
      continue
    const left = world.unit.hp[target]
    lost += afterStrike(
      world,
      { striker: attacker, target: defender, skill, blow: Blow.Hit, taken, left, killed: taken > 0 && left === 0 },
      situation,
    )
  }
  return lost
}

function emitSkill(world: World, user: number, skill: SkillRules, aim: number): void {
  const { ids, length } = world.scratch.affected
  emit(world, {
    type: 'skill',
    unit: idOf(world, user),
    skill: skill.id,
    at: coordinatesOf(world.board, aim),
    cells: areaCells(world, skill, world.unit.cell[user], aim),
    targets: Array.from(ids.subarray(0, length), (target) => idOf(world, target)),
  })
}

/** Applies a skill of any kind to everyone that it touches. */
export function resolveSkill(world: World, action: Pending): void {
  const { unit: user } = action
  const { affected, attacker, defender } = world.scratch
  const { tuning } = world.rules
  const index = world.cooldowns.skill[user * world.cooldowns.slots + action.slot]
  const skill = world.rules.skills[index]
  const aim = aimOf(world, action)
  unitsAffected(world, skill, user, world.unit.cell[user], aim, affected)
  if (countEvent(world)) emitSkill(world, user, skill, aim)
  // Read once, so that a skill which buffs its user doesn't grow stronger halfway through its targets.
  loadUser(world, user, skill)
  let exp = 0
  for (let i = 0; i < affected.length; i++) {
    const target = affected.ids[i]
    const inArea = skill.area || world.unit.cell[target] === aim
    if (inArea && isHarmedBy(world, skill, user, target)) {
      const lost = applyActions(world, skill.harm, target, skill.id, skill)
      if (lost > 0) exp += expFor(world, attacker, defender, lost, world.unit.hp[target] === 0)
    }
    if (isAlive(world, target) && isHelpedBy(world, skill, user, target)) {
      const hp = world.unit.hp[target]
      applyActions(world, skill.help, target, skill.id, skill)
      exp += healingExp(world, user, target, hp)
    }
  }
  earnExp(world, user, skillExp(tuning, exp))
}
