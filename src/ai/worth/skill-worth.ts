import type { SkillRules } from '../../../components/definitions.ts'
import { NOBODY } from '../../../components/unit.ts'
import { Stat } from '../../../components/vocabulary.ts'
import type { World } from '../../../components/world.ts'
import { loadFighter } from '../../../systems/queries/fighters.ts'
import { unitsWithin } from '../../../systems/queries/nearby.ts'
import { areaCovers, isHarmedBy, isHelpedBy, radiusOf } from '../../../systems/queries/skill-targets.ts'
import { isFoeOf, isFriendOf, statOf } from '../../../systems/queries/units.ts'
import { healingOffered, overTimeAmount, skillDamage } from '../../../systems/rules/skill-amounts.ts'
import { TURNS_PER_ROUND } from '../../../systems/rules/time.ts'
import { HORIZON, hasStatus, healingWorth, statsWorth, statusWorth } from './effect-worth.ts'
import { importanceOf, type Judge, MOST_POINTS, points, woundWorth } from './judge.ts'
import { skillDamageWithEffects } from './plugin-effect-worth.ts'

/** Hurting a friend is worse than hurting a foe is good. */
const FRIENDLY_FIRE = 1.5
/** What comes later may come too late. */
const OVER_TIME = 0.7

/** The harm that skill `index` does to `target`. Its user is in `scratch.attacker`. What the target already suffers adds nothing. */
function harmTo(world: World, judge: Judge, index: number, target: number): number {
  const { attacker: user, defender } = world.scratch
  const { effects, rules } = world
  const { damage, debuff, statusEffect, dot } = rules.skills[index].spec
  const at = target * effects.skills + index
  const hp = world.unit.hp[target]
  let dealt = 0
  if (damage !== undefined) {
    // All that `skillDamage` reads of its target, which spares loading a whole fighter for each in an area.
    defender.defense = statOf(world, target, Stat.Defense)
    defender.resistance = statOf(world, target, Stat.Resistance)
    dealt = skillDamage(damage, user, defender, rules.tuning)
    if (world.plugins !== null) dealt = skillDamageWithEffects(world, rules.skills[index].id, target, dealt)
    if (dealt >= hp) return woundWorth(judge, hp, hp, 1)
  }
  if (dot !== undefined) {
    const ticks = Math.max(0, Math.min(dot.rounds, HORIZON) - effects.dotRounds[at])
    dealt += OVER_TIME * ticks * overTimeAmount(dot.base, world.unit.turnTime[user.unit], rules.tuning)
  }
  let worth = woundWorth(judge, Math.min(dealt, hp), hp, 0)
  if (debuff !== undefined && effects.debuffTurns[at] === 0)
    worth += statsWorth(world, target, debuff.stats, debuff.duration, true)
  if (statusEffect !== undefined && !hasStatus(world, target, statusEffect.type)) {
    const { type, duration, chance } = statusEffect
    worth += (statusWorth(world, target, type, duration * TURNS_PER_ROUND) * Math.min(chance, 100)) / 100
  }
  return worth | 0
}

function helpTo(world: World, judge: Judge, index: number, target: number): number {
  const { attacker: user } = world.scratch
  const { effects, rules } = world
  const { healing, buff, hot } = rules.skills[index].spec
  const at = target * effects.skills + index
  let worth = 0
  if (healing !== undefined) worth += healingWorth(world, judge, target, healingOffered(healing.base, user))
  if (buff !== undefined && judge.inContact && effects.buffTurns[at] === 0)
    worth += statsWorth(world, target, buff.stats, buff.duration, false)
  if (hot !== undefined && effects.hotRounds[at] === 0) {
    const each = overTimeAmount(hot.base, world.unit.turnTime[user.unit], rules.tuning)
    worth += OVER_TIME * healingWorth(world, judge, target, each * Math.min(hot.rounds, HORIZON))
  }
  return (worth * judge.temper.help) | 0
}

function worthOn(world: World, judge: Judge, user: number, index: number, target: number): number {
  const skill = world.rules.skills[index]
  let worth = 0
  if (isHarmedBy(world, skill, user, target)) {
    const harm = (harmTo(world, judge, index, target) * importanceOf(world, judge, target)) / 100
    worth = isFoeOf(world, user, target) ? harm : -FRIENDLY_FIRE * harm
  }
  if (isHelpedBy(world, skill, user, target)) worth += helpTo(world, judge, index, target)
  return worth | 0
}

/** The harm that `user`'s skill `index` would do to `target` alone. */
export function skillHarm(world: World, judge: Judge, user: number, index: number, target: number): number {
  loadFighter(world, world.scratch.attacker, user)
  return harmTo(world, judge, index, target)
}

/** What skill `index` is worth to `user`, which is already in `scratch.attacker`, if it is cast from `from` at `aim`. */
export function skillWorth(world: World, judge: Judge, user: number, index: number, from: number, aim: number): number {
  const skill = world.rules.skills[index]
  if (!skill.area) {
    const target = aim === from ? user : world.board.occupant[aim]
    if (target === NOBODY) return 0
    const forUser = skill.helps && !isFriendOf(world, user, target) ? helpTo(world, judge, index, user) : 0
    return worthOn(world, judge, user, index, target) + forUser
  }
  const { touched } = judge
  const round = skill.spec.aoePattern === 'circle'
  unitsWithin(world, aim, 0, radiusOf(world, skill), touched)
  let worth = 0
  for (let i = 0; i < touched.length; i++) {
    const other = touched.ids[i]
    if (other !== user && (round || areaCovers(world, skill, from, aim, world.unit.cell[other])))
      worth += worthOn(world, judge, user, index, other)
  }
  const touchesUser = (skill.helps || skill.spec.friendlyFire) && areaCovers(world, skill, from, aim, from)
  if (touchesUser) worth += worthOn(world, judge, user, index, user)
  return Math.max(-MOST_POINTS, Math.min(worth, MOST_POINTS))
}

/** What a skill's SP and energy would have been good for. `freeEnergy` is what the unit would spend on something else anyway. */
export function priceOf(judge: Judge, skill: SkillRules, freeEnergy: number): number {
  const punches = skill.sp * 0.005 + Math.max(0, skill.energy - freeEnergy) * 0.008
  return points(punches * judge.punch * judge.temper.thrift)
}
