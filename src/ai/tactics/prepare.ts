// The start of a decision: who the unit is today, and what it has to work with.

import { BUILT_IN_AIS, Side, Stat, Status, Team } from '../../../components/definitions/vocabulary.ts'
import { Total } from '../../../components/fog.ts'
import { Lull } from '../../../components/state/ai-memory.ts'
import { Barred } from '../../../components/state/pending.ts'
import type { World } from '../../../components/world.ts'
import { attackEnergy, isBarred } from '../../../systems/precheck/price.ts'
import { checkOwnSkill } from '../../../systems/precheck/skill.ts'
import { missedBy } from '../../../systems/queries/fog.ts'
import { canMove, liveRate, walkingSeconds } from '../../../systems/queries/movement.ts'
import { roundsCompleted } from '../../../systems/queries/objectives.ts'
import { gearAt, skillAt, statOf, usesLeft } from '../../../systems/queries/units.ts'
import { silenceForbids } from '../../../systems/rules/effects.ts'
import { cellAt, distance } from '../../../systems/rules/grid.ts'
import { clamp, EPSILON } from '../../../systems/rules/rounding.ts'
import { startReach } from '../navigation/reach.ts'
import { guardsGoal } from '../orders.ts'
import { points } from '../worth/judge.ts'
import { DESPERATE, fruitlessRounds } from '../worth/progress.ts'
import { isFighter, Role, styleOf } from '../worth/roles.ts'
import { TEMPERAMENTS, type Temperament } from '../worth/temperaments.ts'
import { forgetGround } from './footing.ts'
import { isExtraWindow } from './hazards.ts'
import type { Outlook } from './outlook.ts'
import { quickestAttack } from './stands.ts'
import { gatherThreats, THREATS } from './threats.ts'

/** What a step toward the goal is worth, in punches: at leisure, and with no round to spare. */
const STROLL = 0.08
const DASH = 2
/** What its own death is worth to a unit that must live, in punches. */
const PRECIOUS_LIFE = 8
/** After this many rounds of facing foes without a blow struck, the careful take their chances. */
const PATIENCE = 4
/** How far it sees, unless it can reach further; and how far at most it looks for somewhere to act from. */
const SIGHT = 10
const LONGEST_STRIDE = 16
/** No flow field leads a berserk or charmed unit to its own side, so it has to see further. */
const POSSESSED_SIGHT = 32

const BY_STYLE: readonly Temperament[] = BUILT_IN_AIS.map(
  (style) => TEMPERAMENTS[style === 'idle' ? 'aggressive' : style],
)

export function temperamentOf(world: World, role: number, unit: number): Temperament {
  const style = styleOf(role)
  if (world.unit.statuses[unit] & Status.Possessed) return TEMPERAMENTS.aggressive
  if (style === 'boss' && world.unit.hp[unit] * 2 <= statOf(world, unit, Stat.Hp)) return TEMPERAMENTS.enraged
  // One that can help but not fight has only one way to be of use.
  if (style === 'aggressive' && (role & (Role.Armed | Role.Helper)) === Role.Helper) return TEMPERAMENTS.support
  return BY_STYLE[role & Role.Style]
}

function listGear(world: World, outlook: Outlook): void {
  const { unit, weapons, remedies } = outlook
  const statuses = world.unit.statuses[unit]
  if (outlook.attackEnergy > world.unit.energy[unit] || quickestAttack(world) > world.unit.remain[unit]) return
  for (let slot = 0; slot < world.unit.slots; slot++) {
    const gear = gearAt(world, unit, slot)
    if (gear === null) break
    const { weapon, item } = gear
    if (usesLeft(world, unit, slot) === 0 || (weapon !== null && silenceForbids(statuses, weapon))) continue
    const strikes = weapon?.strikes === true && !isBarred(world, Barred.Attack)
    const heals =
      (weapon === null ? item !== null : weapon.healing >= 0) &&
      !(statuses & Status.Berserk) &&
      !isBarred(world, Barred.Item)
    if (strikes) {
      weapons.push(slot)
      outlook.weaponRange = Math.max(outlook.weaponRange, weapon.maxRange)
    }
    if (heals) remedies.push(slot)
    if (strikes || heals) outlook.range = Math.max(outlook.range, weapon?.maxRange ?? item?.range.max ?? 0)
    outlook.helps ||= heals
  }
}

function listSkills(world: World, outlook: Outlook): void {
  const { unit } = outlook
  const berserk = (world.unit.statuses[unit] & Status.Berserk) !== 0
  for (let slot = 0; slot < world.cooldowns.slots; slot++) {
    const skill = skillAt(world, unit, slot)
    if (skill === null) break
    // The precheck would refuse these too, but less quickly.
    if (world.cooldowns.seconds[unit * world.cooldowns.slots + slot] > 0 || skill.energy > world.unit.energy[unit])
      continue
    if (!(skill.harms || (skill.helps && !berserk)) || checkOwnSkill(world, unit, slot, skill) !== null) continue
    outlook.skills.push(slot)
    outlook.range = Math.max(outlook.range, skill.maxRange + skill.radius)
    outlook.helps ||= skill.helps
  }
}

function allowWalk(world: World, outlook: Outlook): void {
  const { unit } = outlook
  const actions = world.stack.top?.actions ?? 0
  // One walk between actions is enough, and it rules out pacing to and fro.
  if (actions === 0) world.ai.walkedAt[unit] = 0
  const mayWalk = canMove(world, unit) && (actions === 0 || world.ai.walkedAt[unit] !== actions)
  outlook.seconds = mayWalk ? walkingSeconds(world, world.unit.remain[unit], world.unit.energy[unit]) : 0
  outlook.pace = liveRate(world, unit) / world.rules.cheapestStep[world.unit.movementType[unit]]
  outlook.stride = clamp(outlook.seconds * outlook.pace + EPSILON, 0, world.board.size) | 0
  if (outlook.stride === 0) outlook.seconds = 0
}

/** Lists the weapons, remedies and skills that the unit could use now, and how far it could walk. */
export function listOptions(world: World, outlook: Outlook, unit: number): void {
  outlook.unit = unit
  outlook.role = outlook.roles[unit]
  outlook.here = world.unit.cell[unit]
  outlook.extra = isExtraWindow(world)
  outlook.attackEnergy = attackEnergy(world)
  outlook.weapons.length = outlook.remedies.length = outlook.skills.length = outlook.range = outlook.weaponRange = 0
  outlook.helps = outlook.declined = false
  listGear(world, outlook)
  listSkills(world, outlook)
  allowWalk(world, outlook)
}

function tether(world: World, outlook: Outlook): void {
  const { unit, role } = outlook
  outlook.home = outlook.here
  outlook.leash = -1
  if (outlook.holding || role & Role.Leashed) {
    const { at, leash } = world.scenario.units[unit - 1]
    outlook.home = cellAt(world.board, at[0], at[1])
    // One that has been put outside its leash may come nearer, but goes no further.
    if (leash !== undefined) outlook.leash = Math.max(leash, distance(world.board, outlook.home, outlook.here))
  }
  // Time spent in an extra window comes out of its next, so it walks only to dodge.
  const saving = outlook.extra && outlook.hazards.harmAt(world, unit, outlook.here) === 0
  if (outlook.leash === 0 || saving || guardsGoal(world, unit)) outlook.seconds = outlook.stride = 0
}

function knownStrikes(world: World): number {
  const side = world.fog?.lens ?? null
  return world.clock.strikes - (side === null ? 0 : missedBy(world, side, Total.Strikes))
}

/** Counts the phases in which a careful unit has faced foes and no blow has fallen. */
function noteLull(world: World): void {
  const {
    clock,
    ai: { lull },
  } = world
  if (lull[Lull.LastPhase] === clock.phase) return
  lull[Lull.Phases] = lull[Lull.Strikes] === knownStrikes(world) ? lull[Lull.Phases] + 1 : 0
  lull[Lull.LastPhase] = clock.phase
  lull[Lull.Strikes] = knownStrikes(world)
}

function isLull(world: World): boolean {
  const { lull } = world.ai
  return lull[Lull.Phases] >= PATIENCE && lull[Lull.Strikes] === knownStrikes(world)
}

/** Whether surviving is the player side's only way to win. */
export function isPlayingForTime(world: World): boolean {
  const { rout, goals, bosses, surviveRounds } = world.rules.objectives
  return surviveRounds < Infinity && !rout && goals.length + bosses.length === 0
}

function pursueObjective(world: World, outlook: Outlook): void {
  const { unit, role } = outlook
  const { timerRounds } = world.rules.objectives
  const { living } = world.roster
  const playingForTime = isPlayingForTime(world)
  const alone = living[Team.Player] + living[Team.Ally] === 1
  const sheltered = (role & Role.Ward) !== 0 && !alone
  outlook.goal = role & Role.Runner && !outlook.extra ? outlook.beacons.goalOf(unit, false) : null
  outlook.holding ||= playingForTime || sheltered
  // With nobody left to fight for it and nowhere to run to, hiding only loses more slowly.
  const mustLive = (role & Role.Precious) !== 0 && (!alone || outlook.goal !== null)
  if (mustLive && !isLull(world)) outlook.life = PRECIOUS_LIFE
  else if (playingForTime) outlook.life = alone || role & Role.Precious ? PRECIOUS_LIFE : PRECIOUS_LIFE / 2
  if (outlook.goal === null) return
  const roundsLeft = Math.min(timerRounds, world.rules.tuning.roundLimit) - roundsCompleted(world)
  const perRound = Math.max(1, Math.floor(world.unit.turnTime[unit] * world.unit.shownRate[unit]))
  outlook.goalLevel = outlook.goal.valueAt(outlook.here)
  const late = outlook.goalLevel > (roundsLeft - 2) * perRound
  outlook.haste = Math.min(points(outlook.attackPower * (late ? DASH : STROLL)), 1_000_000)
  outlook.holding = false
}

function watchForDanger(world: World, outlook: Outlook): void {
  const { temper, role, foes } = outlook
  const careful = temper.caution > 0 || temper.life > 0
  outlook.wary = false
  THREATS.length = 0
  if (!(careful || outlook.life > 0 || role & Role.Precious) || foes.look(world).length === 0) return
  // With no fighter to shelter behind, there is nothing to gain by hanging back.
  const sheltered = careful && outlook.friends.hasAny(world, outlook.roles, isFighter)
  if (sheltered || role & Role.Precious) noteLull(world)
  if (sheltered && !isLull(world)) outlook.life = Math.max(outlook.life, temper.life)
  outlook.wary = outlook.life > 0 || (sheltered && temper.caution > 0)
  if (outlook.wary) gatherThreats(world, outlook.roles, outlook.unit, outlook.stride, foes)
}

function isNearGoal({ rules, board, unit: { side } }: World, { unit, here, stride }: Outlook): boolean {
  const { goals } = rules.objectives
  for (let i = 0; i < goals.length && side[unit] === Side.Player; i++)
    if (distance(board, here, goals[i].cell) <= stride) return true
  return false
}

/** Settles the unit's temper, its aims and what it has to fear. It follows `listOptions`. */
export function prepare(world: World, outlook: Outlook): void {
  const { unit, role, hazards } = outlook
  const possessed = (world.unit.statuses[unit] & Status.Possessed) !== 0
  outlook.adopt(world, unit, temperamentOf(world, role, unit))
  outlook.holding = outlook.temper.holds
  outlook.life = 0
  outlook.goal = null
  if (role & Role.Purposeful && !possessed) pursueObjective(world, outlook)
  hazards.weigh(world, outlook, unit)
  tether(world, outlook)
  const sight = Math.max(possessed ? POSSESSED_SIGHT : SIGHT, outlook.range + Math.min(outlook.stride, LONGEST_STRIDE))
  outlook.foes.start(unit, sight)
  outlook.friends.start(unit, sight)
  forgetGround(world)
  startReach(world, unit, outlook.home, outlook.leash)
  outlook.nearGoal = isNearGoal(world, outlook)
  const pressed = outlook.goal !== null || hazards.count > 0
  const desperate = fruitlessRounds(world, world.unit.side[unit]) >= DESPERATE
  outlook.thorough = (outlook.temper.thorough && !desperate) || outlook.life > 0 || pressed || world.rules.readsCover
  if (world.rules.readsCover) outlook.shelter.gather(world, unit, outlook.foes.look(world))
  else outlook.shelter.shooters.length = 0
  if (outlook.commander?.brief(world, outlook)) {
    outlook.counsel = outlook.commander
    return
  }
  watchForDanger(world, outlook)
  outlook.carefree = !pressed && !outlook.nearGoal && THREATS.length === 0
}
