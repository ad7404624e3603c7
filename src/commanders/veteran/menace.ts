// What one foe could do to one unit in its next window.

import { FRACTION } from '../../../components/definitions/fraction.ts'
import { SkillKind } from '../../../components/definitions/vocabulary.ts'
import type { SkillRules } from '../../../components/rules/definitions.ts'
import { TriggerBit } from '../../../components/rules/rule-set.ts'
import type { WeaponRules } from '../../../components/rules/weapon.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { isSilencedFor } from '../../../systems/precheck/skill.ts'
import { mayTrigger } from '../../../systems/queries/effects.ts'
import { loadLoneFighter, nextRemain } from '../../../systems/queries/fighters.ts'
import { canHit } from '../../../systems/queries/line-of-sight.ts'
import { canMove, walkingSeconds } from '../../../systems/queries/movement.ts'
import { loadUser, skillDamageTo } from '../../../systems/queries/skill-requests.ts'
import { gearAt, skillAt, usesLeft } from '../../../systems/queries/units.ts'
import { planAttack, trueHit } from '../../../systems/rules/attack-sequence.ts'
import { silenceForbids } from '../../../systems/rules/effects.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { clamp } from '../../../systems/rules/rounding.ts'
import { attackEnergyAfter } from '../../../systems/rules/time.ts'
import { allowForRules } from '../../ai/worth/trigger-worth.ts'
import { ringOf, type ThreatRange } from './threat-range.ts'

/** Of the kinds of ground that a unit weighs in one decision, this many are told apart. */
export const MOST_GROUNDS: number = 8
/** A foe that shoots is taken to do so from this many cells nearer than it is. */
const CLOSING: number = 2
const UNRATED: number = -1

export enum Band {
  Adjacent = 1,
  Distant = 2,
}

/** The seconds that `unit` can walk in a window of `seconds`, and still attack. */
export function walkBeforeAttack(world: World, unit: number, seconds: number): number {
  const { tuning } = world.rules
  const energy = world.unit.energy[unit] - attackEnergyAfter(0, tuning)
  const striking = world.rules.timeline ? Math.min(tuning.attackSeconds, tuning.exchangeSeconds) : tuning.attackSeconds
  return canMove(world, unit) ? Math.max(0, walkingSeconds(world, seconds - striking, Math.max(0, energy))) : 0
}

/** How many attacks it can pay for after walking for `walk` seconds. A third is rare enough to leave out. */
function attacksOf(world: World, unit: number, walk: number): number {
  const { tuning } = world.rules
  const energy = world.unit.energy[unit] - walk * tuning.moveEnergyPerSecond
  const twice = energy >= attackEnergyAfter(0, tuning) + attackEnergyAfter(1, tuning)
  return twice && !tuning.actionEndsWindow && nextRemain(world, unit) >= walk + 2 * tuning.attackSeconds ? 2 : 1
}

function readySkill(world: World, unit: number, slot: number): SkillRules | null {
  const skill = skillAt(world, unit, slot)
  if (skill === null || skill.spec.damage === undefined) return null
  if (skill.kind !== SkillKind.Standard && skill.kind !== SkillKind.Free) return null
  const ready = world.cooldowns.seconds[unit * world.cooldowns.slots + slot] <= world.rules.tuning.secondsPerTurn
  return ready && skill.sp <= world.unit.sp[unit] && !isSilencedFor(world, unit, skill) ? skill : null
}

export function usableWeapon(world: World, unit: number, slot: number): WeaponRules | null {
  const weapon = gearAt(world, unit, slot)?.weapon
  if (!weapon?.strikes || usesLeft(world, unit, slot) === 0) return null
  return silenceForbids(world.unit.statuses[unit], weapon) ? null : weapon
}

export class Menace {
  foe: number = NOBODY
  range: ThreatRange | null = null
  /** The `Band`s that it has arms for, and the reach of those that strike from a distance. */
  bands: number = 0
  readonly distant: { minRange: number; maxRange: number; indirect: boolean } = {
    minRange: 2,
    maxRange: 0,
    indirect: false,
  }
  /** Whether the rules let it attack only from where it stands. */
  rooted: boolean = false
  /** Whether it will fire at a foe that moves. */
  watches: boolean = false
  /** Its attacks if it need not walk, and if it does. */
  attacksStanding: number = 1
  attacksWalking: number = 1
  /** How many others it has to choose from. */
  distraction: number = FRACTION
  /** Of one attack, by ground and band: the mean and variance of its damage, the most it can do, and the mean counter. */
  readonly means: Float64Array = new Float64Array(2 * MOST_GROUNDS)
  readonly variances: Float64Array = new Float64Array(2 * MOST_GROUNDS)
  readonly worsts: Float64Array = new Float64Array(2 * MOST_GROUNDS)
  readonly counters: Float64Array = new Float64Array(2 * MOST_GROUNDS)

  private nearRing: Int32Array = ringOf(false, 1, 1)
  private distantRing: Int32Array = this.nearRing

  /** False if it has nothing to strike with. */
  arm(world: World, foe: number, walk: number): boolean {
    const { distant } = this
    this.foe = foe
    this.watches = world.rules.watchRange > 0 && mayTrigger(world, foe, TriggerBit.FoeMoves)
    this.bands = distant.maxRange = 0
    distant.minRange = world.board.size
    distant.indirect = this.rooted = false
    for (let slot = 0; slot < world.unit.slots; slot++) {
      const weapon = usableWeapon(world, foe, slot)
      if (weapon !== null) this.addArm(weapon.minRange, weapon.maxRange, weapon.indirect === true)
    }
    for (let slot = 0; slot < world.cooldowns.slots; slot++) {
      const skill = readySkill(world, foe, slot)
      if (skill !== null) this.addArm(skill.minRange, Math.max(skill.maxRange, skill.radius), false)
    }
    for (let at = 0; at < this.means.length; at++) this.means[at] = UNRATED
    if (this.bands & Band.Adjacent) this.nearRing = ringOf(world.board.hex, 1, 1)
    if (this.bands & Band.Distant) this.distantRing = ringOf(world.board.hex, distant.minRange, distant.maxRange)
    this.attacksStanding = attacksOf(world, foe, 0)
    this.attacksWalking = this.attacksStanding === 1 ? 1 : attacksOf(world, foe, Math.ceil(walk / 2))
    return this.bands !== 0
  }

  /** The `Band`s from which it could strike `cell`. */
  bandsAt(world: World, cell: number): number {
    const { range, distant, bands } = this
    if (range === null || this.rooted) return this.standingBandsAt(world, cell)
    const near = bands & Band.Adjacent && range.touches(world, this.nearRing, cell) ? Band.Adjacent : 0
    if ((bands & Band.Distant) === 0 || !range.touches(world, this.distantRing, cell)) return near
    if (!world.rules.lineOfSight) return near | Band.Distant
    const { ids, length } = range.stands
    for (let i = length - 1; i >= 0; i--) if (canHit(world, distant, ids[i], cell)) return near | Band.Distant
    return near
  }

  standingBandsAt(world: World, cell: number): number {
    const from = world.unit.cell[this.foe]
    if (distance(world.board, from, cell) === 1) return this.bands & Band.Adjacent
    return canHit(world, this.distant, from, cell) ? Band.Distant : 0
  }

  /** The index of its ratings against `unit` on `cell`, whose ground has the number `ground`. It uses the scratch fighters. */
  rated(world: World, unit: number, cell: number, ground: number, band: Band, cover: number): number {
    const at = 2 * ground + band - 1
    if (this.means[at] === UNRATED) this.rate(world, unit, cell, at, band, cover)
    return at
  }

  private addArm(minRange: number, maxRange: number, indirect: boolean): void {
    const { distant } = this
    if (minRange <= 1 && maxRange >= 1) this.bands |= Band.Adjacent
    if (maxRange < 2) return
    this.bands |= Band.Distant
    distant.minRange = Math.min(distant.minRange, Math.max(2, minRange))
    distant.maxRange = Math.max(distant.maxRange, maxRange)
    distant.indirect ||= indirect
  }

  private rate(world: World, unit: number, cell: number, at: number, band: Band, cover: number): void {
    const { foe, means, variances, worsts, counters } = this
    const { attacker, defender, situation } = world.scratch
    const { tuning } = world.rules
    const away = distance(world.board, world.unit.cell[foe], world.unit.cell[unit]) - CLOSING
    means[at] = variances[at] = worsts[at] = counters[at] = 0
    for (let slot = 0; slot < world.unit.slots; slot++) {
      const weapon = usableWeapon(world, foe, slot)
      if (weapon === null || (band === Band.Adjacent ? weapon.minRange > 1 : weapon.maxRange < 2)) continue
      loadLoneFighter(world, attacker, foe, world.unit.cell[foe], slot)
      loadLoneFighter(world, defender, unit, cell, world.unit.equipped[unit])
      situation.setDistance(band === Band.Adjacent ? 1 : clamp(away, Math.max(2, weapon.minRange), weapon.maxRange))
      defender.cover = cover
      planAttack(world.rules, attacker, defender, situation, null, null)
      allowForRules(world)
      const { damage, strikesPlanned } = attacker
      const hit = trueHit(attacker.hit, tuning) / 100
      const crit = attacker.crit / 100
      const critical = Math.min(attacker.critDamage, Math.max(damage, defender.hp))
      const mean = hit * (damage + crit * (critical - damage))
      if (mean * strikesPlanned <= means[at]) continue
      const square = hit * ((1 - crit) * damage * damage + crit * critical * critical)
      means[at] = mean * strikesPlanned
      variances[at] = Math.max(0, square - mean * mean) * strikesPlanned
      worsts[at] = damage * strikesPlanned + (crit > 0 ? critical - damage : 0)
      const answer = (trueHit(defender.hit, tuning) * defender.damage * defender.strikesPlanned) / 100
      counters[at] = Math.min(answer, attacker.hp)
    }
    for (let slot = 0; slot < world.cooldowns.slots; slot++) {
      const skill = readySkill(world, foe, slot)
      if (skill === null) continue
      if (band === Band.Adjacent ? skill.minRange > 1 : Math.max(skill.maxRange, skill.radius) < 2) continue
      loadUser(world, foe, skill)
      const damage = skillDamageTo(world, skill, unit)
      if (damage <= means[at]) continue
      means[at] = damage
      worsts[at] = Math.max(worsts[at], damage)
      variances[at] = counters[at] = 0
    }
  }
}
