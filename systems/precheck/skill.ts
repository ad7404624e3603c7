import { SkillKind } from '../../components/definitions/vocabulary.ts'
import type { SkillRules } from '../../components/rules/definitions.ts'
import { NO_CELL } from '../../components/state/board.ts'
import type { Intent } from '../../components/state/intent.ts'
import { Barred, type Pending, Work } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import type { Reason } from '../protocol/refusals.ts'
import { answeredAction, openWindowOf } from '../queries/decision.ts'
import { nextRemain } from '../queries/fighters.ts'
import { hasLine } from '../queries/line-of-sight.ts'
import { isHarmedBy, isHelpedBy } from '../queries/skill-targets.ts'
import { isFriendOf, skillAt } from '../queries/units.ts'
import { silenceForbids } from '../rules/effects.ts'
import { distance } from '../rules/grid.ts'
import { checkTargetPresent } from './attack.ts'
import { checkPrice, isBarred, quoteAction } from './price.ts'

export function isSilencedFor(world: World, unit: number, skill: SkillRules): boolean {
  return silenceForbids(world.unit.statuses[unit], skill)
}

function checkRange(world: World, unit: number, skill: SkillRules, cell: number): Reason | null {
  const away = distance(world.board, world.unit.cell[unit], cell)
  // A reaction's range says whom it can answer; it may always guard its own user.
  if (away === 0 && skill.kind === SkillKind.Reaction) return null
  if (away < skill.minRange || away > skill.maxRange) return 'out_of_range'
  return hasLine(world, skill, world.unit.cell[unit], cell) ? null : 'no_line_of_sight'
}

/** With the line of sight that it needs. */
export function isInSkillRange(world: World, unit: number, skill: SkillRules, cell: number): boolean {
  return checkRange(world, unit, skill, cell) === null
}

function checkReady(world: World, unit: number, slot: number, skill: SkillRules): Reason | null {
  if (isSilencedFor(world, unit, skill)) return 'silenced'
  return world.cooldowns.seconds[unit * world.cooldowns.slots + slot] > 0 ? 'on_cooldown' : null
}

/** Whether the reaction in `slot` could answer `action`, aim aside. It leaves its price in the quote. */
export function checkReaction(
  world: World,
  unit: number,
  slot: number,
  skill: SkillRules,
  action: Pending,
): Reason | null {
  const unready = checkReady(world, unit, slot, skill) ?? checkRange(world, unit, skill, world.unit.cell[action.unit])
  if (unready !== null) return unready
  if (skill.seconds > action.seconds) return 'reaction_too_slow'
  quoteAction(world, Work.Reaction, slot, skill.seconds, skill.energy, skill.sp)
  return checkPrice(world, unit, nextRemain(world, unit))
}

/** Whether the skill in `slot` can be used now on the unit's own initiative, aim aside. It leaves its price in the quote. */
export function checkOwnSkill(world: World, unit: number, slot: number, skill: SkillRules): Reason | null {
  const { remain, turnTime } = world.unit
  const { kind } = skill
  if (kind === SkillKind.Passive) return 'passive_skill'
  if (kind === SkillKind.Reaction) return 'reaction_only'
  if (isBarred(world, Barred.Skill << slot)) return 'cancelled_this_window'
  const unready = checkReady(world, unit, slot, skill)
  if (unready !== null) return unready
  const window = openWindowOf(world)
  if (kind === SkillKind.Free) {
    if (world.cooldowns.usedPhase[unit * world.cooldowns.slots + slot] === world.clock.phase) return 'already_used'
  } else if (kind !== SkillKind.Standard && window?.work === Work.ExtraWindow) {
    return 'not_in_extra_window'
  } else if (kind === SkillKind.FullRound && (remain[unit] !== turnTime[unit] || (window?.actions ?? 0) > 0)) {
    return 'needs_full_time'
  }
  quoteAction(
    world,
    Work.Skill,
    slot,
    kind === SkillKind.FullRound ? remain[unit] : skill.seconds,
    skill.energy,
    skill.sp,
  )
  return checkPrice(world, unit, remain[unit])
}

function suits(world: World, unit: number, skill: SkillRules, target: number): boolean {
  if (isHarmedBy(world, skill, unit, target) || isHelpedBy(world, skill, unit, target)) return true
  return (!skill.harms && !skill.helps) || (skill.kind === SkillKind.Reaction && !isFriendOf(world, unit, target))
}

function defaultTarget(world: World, unit: number, skill: SkillRules): number {
  const answersActor = skill.kind === SkillKind.Reaction && (skill.harms || !skill.helps)
  return answersActor ? answeredAction(world).unit : unit
}

/** The rest of a skill's precheck, once its price is in the quote. */
export function checkAim(world: World, intent: Intent, skill: SkillRules): Reason | null {
  const { unit } = intent
  const { quote } = world.scratch
  let { target, cell } = intent
  if (target === NOBODY && cell === NO_CELL) target = defaultTarget(world, unit, skill)
  if (target === NOBODY && !skill.area) {
    target = world.board.occupant[cell]
    if (target === NOBODY) return 'invalid_target'
  }
  if (target !== NOBODY) {
    const absent = checkTargetPresent(world, target)
    if (absent !== null) return absent
    if (!skill.area && !suits(world, unit, skill, target)) return 'invalid_target'
    cell = world.unit.cell[target]
  }
  quote.target = target
  quote.cell = cell
  return checkRange(world, unit, skill, cell)
}

export function precheckSkill(world: World, intent: Intent): Reason | null {
  const { unit, slot } = intent
  const skill = skillAt(world, unit, slot)
  if (skill === null) return 'unknown_skill'
  const unusable =
    world.clock.offering !== 0
      ? checkReaction(world, unit, slot, skill, answeredAction(world))
      : checkOwnSkill(world, unit, slot, skill)
  return unusable ?? checkAim(world, intent, skill)
}
