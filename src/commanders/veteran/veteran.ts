// A careful player. The units decide as they would alone, but by its idea of danger and of which foe matters.

import { FRACTION } from '../../../components/definitions/fraction.ts'
import { Stat, Status } from '../../../components/definitions/vocabulary.ts'
import { Posture } from '../../../components/state/ai-memory.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { isOwedWindow } from '../../../systems/queries/decision.ts'
import { liveRate } from '../../../systems/queries/movement.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import { canAct, statOf, weaponOf } from '../../../systems/queries/units.ts'
import { distance, lengthOf } from '../../../systems/rules/grid.ts'
import { clamp, EPSILON } from '../../../systems/rules/rounding.ts'
import { sideOfPhase } from '../../../systems/rules/time.ts'
import { REACH, UNWEIGHED } from '../../ai/navigation/reach.ts'
import type { Counsel } from '../../ai/tactics/counsel.ts'
import type { Outlook } from '../../ai/tactics/outlook.ts'
import { MOST_SIGHTED, Sighting } from '../../ai/tactics/sighting.ts'
import { THREATS } from '../../ai/tactics/threats.ts'
import { attackPowerOf, MOST_POINTS, POINTS_PER_HP, points } from '../../ai/worth/judge.ts'
import { isIdle } from '../../ai/worth/roles.ts'
import { cautionOf, noteFacing } from './caution.ts'
import { Danger, friendsBeside } from './danger.ts'
import type { Doctrine } from './doctrine.ts'
import { DOCTRINE } from './doctrine.ts'
import { walkBeforeAttack } from './menace.ts'
import { LONGEST_WALK } from './threat-range.ts'
import { Trails } from './trails.ts'

/** A friend further off than this is in another fight. */
const SQUAD_CELLS: number = 12
/** How far beyond its own walk it looks for foes. */
const LOOKOUT: number = LONGEST_WALK + 3
/** What death costs one that must live, as a multiple of what it would alone. */
const PRECIOUS: number = 8
/** What its HP counts for, and how many cells nearer it keeps to its friends. */
const PRECIOUS_HP: number = 2
const CLOSER: number = 2
/** What harm to the foe that an expert has singled out counts for. */
const SINGLED_OUT: number = 2

export class Veteran implements Counsel<Outlook> {
  doctrine: Doctrine = DOCTRINE
  /** A foe to go for, or `NOBODY`. */
  focus: number = NOBODY
  readonly danger: Danger = new Danger()
  private readonly trails: Trails = new Trails()
  private readonly foes: Sighting = new Sighting(true)
  private readonly friends: Sighting = new Sighting(false)
  /** By place in `foes`: how many friends can still strike it in this phase. */
  private readonly attackers: Int32Array = new Int32Array(MOST_SIGHTED)
  private unit: number = NOBODY
  private caution: number = FRACTION
  /** In points: an HP of exposure, its death, a cell of straying, and a side with no friend on it. */
  private exposure: number = FRACTION
  private life: number = FRACTION
  private stray: number = FRACTION
  private spread: number = FRACTION
  private trail: number = FRACTION
  private gap: number = FRACTION
  /** The middle of its friends. */
  private q: number = 0
  private r: number = 0

  isWaiting(world: World): boolean {
    const side = sideOfPhase(world.clock.phase)
    const faced = world.ai.posture[side * Posture.Count + Posture.FacedPhase]
    return faced >= world.clock.phase - 2 && faced > 0 && cautionOf(world, side, this.doctrine) > 0
  }

  brief(world: World, outlook: Outlook): boolean {
    const { unit } = outlook
    const { foes, friends, danger, doctrine } = this
    if (world.unit.statuses[unit] & Status.Possessed) return false
    const side = world.unit.side[unit]
    this.caution = cautionOf(world, side, doctrine)
    foes.start(unit, outlook.stride + LOOKOUT)
    if (this.caution === 0) return false
    this.trails.gather(world, outlook)
    const lurking = this.trails.cells.length > 0 || this.trails.front !== NO_CELL
    if (foes.look(world).length === 0 && !lurking) return false
    friends.start(unit, outlook.stride + LOOKOUT)
    this.unit = unit
    danger.gather(world, outlook, foes, friends.look(world), doctrine)
    if (danger.length > 0 || this.trails.cells.length > 0) noteFacing(world, side)
    this.surveyFriends(world, outlook)
    this.setWeights(world, outlook, doctrine.exposure, doctrine.life)
    outlook.thorough = outlook.wary = true
    outlook.carefree = false
    THREATS.length = 0
    return true
  }

  dangerAt(world: World, cell: number): number {
    const { danger, doctrine } = this
    const { board } = world
    danger.weigh(world, cell, doctrine)
    const astray = lengthOf(board.hex, board.q[cell] - this.q, board.r[cell] - this.r) - this.spread
    const alone = 2 - Math.min(2, friendsBeside(world, this.unit, cell))
    const cost =
      danger.exposure * this.exposure + danger.death * this.life + Math.max(0, astray) * this.stray + alone * this.gap
    const unseen = this.trails.countAt(world, cell, doctrine) * this.trail
    return Math.min(cost + unseen, MOST_POINTS) | 0
  }

  attackWorth(world: World, outlook: Outlook, cell: number, foe: number): number {
    const { attack, temper } = outlook
    const { danger, doctrine } = this
    const hp = world.unit.hp[foe]
    const share = attack.damage / (hp * POINTS_PER_HP)
    const finish = Math.min(1, share * (1 + this.attackersOn(foe)))
    const strikes =
      share * (doctrine.wound + doctrine.focus * finish * finish) + (doctrine.kill * attack.killPercent) / 100
    const gain = (attack.gain + points(attackPowerOf(world, foe) * strikes)) * (foe === this.focus ? SINGLED_OUT : 1)
    const traded = gain - attack.loss * (temper.counter + 0.5) * doctrine.counter
    const before = this.dangerAt(world, cell)
    danger.victim = foe
    danger.kill = attack.killPercent / 100
    danger.wounds = attack.counterDamage / POINTS_PER_HP
    const deadly = outlook.life > 0 && danger.wounds >= world.unit.hp[this.unit] ? this.life : 0
    const after = this.dangerAt(world, cell) + deadly
    danger.victim = NOBODY
    danger.wounds = 0
    const worth = Math.max(traded, gain * 0.05 * (1 - this.caution)) + (gain > 0 ? before - after : 0)
    return Math.ceil(clamp(worth, -MOST_POINTS, MOST_POINTS)) | 0
  }

  destination(world: World, outlook: Outlook): number {
    // Orders to hold ground stand, whatever the danger.
    if (outlook.temper.holds && outlook.life === 0) {
      outlook.counsel = null
      outlook.wary = false
      outlook.carefree = outlook.goal === null && outlook.hazards.count === 0
    }
    this.setWeights(world, outlook, this.doctrine.idleExposure, this.doctrine.idleLife)
    this.danger.company = 0
    REACH.safeties.fill(UNWEIGHED, 0, REACH.length)
    return NO_CELL
  }

  private setWeights(
    world: World,
    { unit, attackPower, life, holding }: Outlook,
    exposure: number,
    ownLife: number,
  ): void {
    const { caution, doctrine, friends } = this
    const strike = (attackPower + doctrine.body * statOf(world, unit, Stat.Hp)) * POINTS_PER_HP
    this.exposure = exposure * caution * POINTS_PER_HP * (life > 0 ? PRECIOUS_HP : 1)
    this.spread = life > 0 ? doctrine.spread - CLOSER : doctrine.spread
    this.life = Math.max(ownLife * caution, life * PRECIOUS) * strike
    this.trail = doctrine.trail * caution * strike
    const free = !holding && friends.length > 0
    this.stray = free ? doctrine.cohesion * caution * strike : 0
    this.gap = free ? doctrine.line * caution * strike : 0
  }

  private attackersOn(foe: number): number {
    for (let i = 0; i < this.foes.length; i++) if (this.foes.ids[i] === foe) return this.attackers[i]
    return 0
  }

  /** Finds the middle of its friends, and whom they can still strike, by distance alone. */
  private surveyFriends(world: World, { here, roles }: Outlook): void {
    const { board } = world
    const { cell, remain } = world.unit
    const { foes, friends, attackers } = this
    let q = board.q[here]
    let r = board.r[here]
    let count = 1
    let company = 0
    for (let i = 0; i < foes.length; i++) attackers[i] = 0
    for (let k = 0; k < friends.length; k++) {
      const friend = friends.ids[k]
      if (friends.aways[k] <= SQUAD_CELLS && !isIdle(roles[friend])) {
        q += board.q[cell[friend]]
        r += board.r[cell[friend]]
        count++
      }
      if (!isOwedWindow(world, friend) || isIdle(roles[friend]) || !canAct(world, friend)) {
        if (world.ai.stood[friend] === 0 && countBeside(world, cell[friend], 1 - world.unit.side[friend]) > 0) company++
        continue
      }
      const weapon = weaponOf(world, friend)
      if (!weapon?.strikes) continue
      const reach =
        weapon.maxRange + walkBeforeAttack(world, friend, remain[friend]) * liveRate(world, friend) + EPSILON
      let joins = 0
      for (let i = 0; i < foes.length; i++) {
        if (distance(board, cell[friend], cell[foes.ids[i]]) > reach) continue
        attackers[i]++
        joins = 1
      }
      company += joins
    }
    this.q = Math.round(q / count)
    this.r = Math.round(r / count)
    this.danger.company = company * this.doctrine.company
  }
}
