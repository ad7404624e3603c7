import { Side, SkillKind, Stat, Status, Team } from '../../../components/definitions/vocabulary.ts'
import type { SkillRules } from '../../../components/rules/definitions.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { keepSide, unitsWithin } from '../../../systems/queries/nearby.ts'
import { hpOf, loadTarget, loadUser, skillDamageTo } from '../../../systems/queries/skill-requests.ts'
import { areaCovers, isHarmedBy, isHelpedBy } from '../../../systems/queries/skill-targets.ts'
import { allegianceOf, isFoeOf, isFriendOf, statOf } from '../../../systems/queries/units.ts'
import { clamp } from '../../../systems/rules/rounding.ts'
import { overTimeAmount } from '../../../systems/rules/skill-amounts.ts'
import { TURNS_PER_ROUND } from '../../../systems/rules/time.ts'
import { HORIZON, healingWorth, statsWorth } from './effect-worth.ts'
import { importanceOf, type Judge, MOST_POINTS, points, woundWorth } from './judge.ts'
import { isTurned, mustLive, spares } from './loyalty.ts'
import { newStatusWorth, OVER_TIME } from './status-worth.ts'
import { skillDamageWithEffects } from './trigger-worth.ts'

/** Hurting a friend is worse than hurting a foe is good. */
const FRIENDLY_FIRE = 1.5
/** A charmed foe is a friend only for now. */
const TURNED_FOE = 0.5
/** No gain makes up for losing the battle. */
const RUINOUS = -MOST_POINTS

/** The damage of skill `index` to `target`. Its user is in `scratch.attacker`. */
function damageTo(world: World, index: number, target: number): number {
  const skill = world.rules.skills[index]
  if (skill.spec.damage === undefined) return 0
  const damage = skillDamageTo(world, skill, target)
  return world.rules.detailed ? skillDamageWithEffects(world, skill, damage) : damage
}

function tickOf(world: World, base: number): number {
  return overTimeAmount(base, world.unit.turnTime[world.scratch.attacker.unit], world.rules.tuning)
}

/** Whether the skill may be the death of `target`. One that lands later may find it worse hurt. */
function mayKill(world: World, index: number, target: number): boolean {
  const { kind, spec } = world.rules.skills[index]
  const toll =
    damageTo(world, index, target) + (spec.dot === undefined ? 0 : spec.dot.rounds * tickOf(world, spec.dot.base))
  const delayed = kind === SkillKind.FullRound || kind === SkillKind.Sustained
  return toll * (delayed ? 2 : 1) >= world.unit.hp[target]
}

/** The harm that skill `index` does to `target`. What the target already suffers adds nothing. */
function harmTo(world: World, judge: Judge, index: number, target: number): number {
  const { effects, rules } = world
  const { debuff, statusEffect, dot } = rules.skills[index].spec
  const at = target * effects.skills + index
  const hp = world.unit.hp[target]
  let dealt = damageTo(world, index, target)
  if (dealt >= hp) return woundWorth(judge, hp, hp, 1)
  if (dot !== undefined)
    dealt += OVER_TIME * Math.max(0, Math.min(dot.rounds, HORIZON) - effects.dotRounds[at]) * tickOf(world, dot.base)
  let worth = woundWorth(judge, Math.min(dealt, hp), hp, 0)
  if (debuff !== undefined && effects.debuffTurns[at] === 0)
    worth += statsWorth(world, target, debuff.stats, debuff.duration, true)
  if (statusEffect !== undefined) {
    const { type, duration, chance } = statusEffect
    worth +=
      (newStatusWorth(world, target, rules.ruleSet.statuses.indexOf(type), duration * TURNS_PER_ROUND) *
        Math.min(chance, 100)) /
      100
  }
  return worth | 0
}

/** How many more of its own `side` can lose before it is wiped out. Allies don't keep the player in the battle. */
function livesOf({ roster: { living, total } }: World, side: Side): number {
  return living[side === Side.Enemy ? Team.Enemy : total[Team.Player] > 0 ? Team.Player : Team.Ally]
}

/** Whether harming `target`, who is no foe to be fought, may lose `side` the battle. */
function mayLose(world: World, judge: Judge, side: Side, index: number, target: number): boolean {
  if (!mayKill(world, index, target)) return false
  const counts =
    world.unit.side[target] === side && (world.unit.team[target] !== Team.Ally || world.roster.total[Team.Player] === 0)
  return mustLive(judge.roles, side, target) || (counts && ++judge.ownDead >= livesOf(world, side))
}

/** What the harm to `target` does for the side that `user` fights for. */
function harmWorth(world: World, judge: Judge, user: number, index: number, target: number): number {
  const harm = (harmTo(world, judge, index, target) * importanceOf(world, judge, target)) / 100
  const { damage, dot } = world.rules.skills[index].spec
  const foe = isFoeOf(world, user, target)
  if (foe && !spares(world, judge.roles, user, target)) {
    // As with an attack, a sleeper is best left for last.
    const wakes = damage !== undefined && (world.unit.statuses[target] & Status.EndsOnDamage) !== 0
    return (wakes ? harm / 2 : harm) | 0
  }
  if (mayLose(world, judge, allegianceOf(world, user), index, target)) return RUINOUS
  if (foe) return (-TURNED_FOE * harm) | 0
  // A friend who has been turned is worth hindering, but not wounding.
  const restrains = target !== user && (damage ?? dot) === undefined && isTurned(world, target)
  return (restrains ? TURNED_FOE * harm : -FRIENDLY_FIRE * harm) | 0
}

function helpTo(world: World, judge: Judge, index: number, target: number): number {
  const { attacker: user } = world.scratch
  const { effects, rules } = world
  const { healing, buff, hot } = rules.skills[index].spec
  const at = target * effects.skills + index
  let worth = 0
  const hurt = world.unit.hp[target] < statOf(world, target, Stat.Hp)
  if (healing !== undefined && hurt) {
    loadTarget(world, target)
    worth += healingWorth(world, judge, target, hpOf(world, rules.skills[index].help))
  }
  if (buff !== undefined && judge.inContact && effects.buffTurns[at] === 0) {
    const boost = statsWorth(world, target, buff.stats, buff.duration, false)
    worth += target !== user.unit && isTurned(world, target) ? -boost : boost
  }
  if (hot !== undefined && hurt && effects.hotRounds[at] === 0) {
    worth += OVER_TIME * healingWorth(world, judge, target, tickOf(world, hot.base) * Math.min(hot.rounds, HORIZON))
  }
  return (worth * judge.temper.help) | 0
}

function worthOn(world: World, judge: Judge, user: number, index: number, target: number): number {
  const skill = world.rules.skills[index]
  const harm = isHarmedBy(world, skill, user, target) ? harmWorth(world, judge, user, index, target) : 0
  return harm !== RUINOUS && isHelpedBy(world, skill, user, target) ? harm + helpTo(world, judge, index, target) : harm
}

/** As `worthOn`. A foe that is fought is worth the same wherever an area that only harms is aimed, so that is noted. */
function worthInArea(world: World, judge: Judge, user: number, index: number, target: number): number {
  const worth = worthOn(world, judge, user, index, target)
  if (worth > 0 && !world.rules.skills[index].helps && isFoeOf(world, user, target)) judge.noted.set(target, worth)
  return worth
}

/** The harm that `user`'s skill `index` would do to `target` alone. */
export function skillHarm(world: World, judge: Judge, user: number, index: number, target: number): number {
  loadUser(world, user, world.rules.skills[index])
  return harmTo(world, judge, index, target)
}

/**
 * What skill `index` is worth to `user`, which is already in `scratch.attacker`, if it is cast from `from` at `aim`.
 * `again` says that the last call was for the same skill, and that nothing has changed since.
 */
export function skillWorth(
  world: World,
  judge: Judge,
  user: number,
  index: number,
  from: number,
  aim: number,
  again: boolean = false,
): number {
  const skill = world.rules.skills[index]
  judge.ownDead = 0
  if (world.rules.detailed) loadUser(world, user, skill)
  if (!skill.area) {
    const target = aim === from ? user : world.board.occupant[aim]
    if (target === NOBODY) return 0
    const forUser = skill.helps && !isFriendOf(world, user, target) ? helpTo(world, judge, index, user) : 0
    return worthOn(world, judge, user, index, target) + forUser
  }
  const { touched, noted } = judge
  if (!again) noted.clear()
  const round = skill.spec.aoePattern === 'circle' && !world.rules.lineOfSight
  if (!again || aim !== judge.lastAim) {
    judge.lastAim = aim
    unitsWithin(world, aim, 0, skill.radius, touched)
    if (!skill.helps && !skill.spec.friendlyFire && (world.unit.statuses[user] & Status.Berserk) === 0)
      keepSide(world, 1 - allegianceOf(world, user), touched)
  }
  let worth = 0
  for (let i = 0; i < touched.length; i++) {
    const other = touched.ids[i]
    if (other !== user && (round || areaCovers(world, skill, from, aim, world.unit.cell[other])))
      worth += noted.get(other) || worthInArea(world, judge, user, index, other)
  }
  const touchesUser = (skill.helps || skill.spec.friendlyFire) && areaCovers(world, skill, from, aim, from)
  if (touchesUser) worth += worthOn(world, judge, user, index, user)
  return clamp(worth, -MOST_POINTS, MOST_POINTS) | 0
}

/** What a skill's SP and energy would have been good for. `freeEnergy` is what the unit would spend on something else anyway. */
export function priceOf(judge: Judge, skill: SkillRules, freeEnergy: number): number {
  const punches = skill.sp * 0.005 + Math.max(0, skill.energy - freeEnergy) * 0.008
  return points(punches * judge.attackPower * judge.temper.thrift)
}
