// What a unit risks on each cell that it might end its window on.

import { FRACTION } from '../../../components/definitions/fraction.ts'
import { Status } from '../../../components/definitions/vocabulary.ts'
import { IdList } from '../../../components/scratch/scratch.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { isOwedWindow } from '../../../systems/queries/decision.ts'
import { mayAttackFrom, nextRemain } from '../../../systems/queries/fighters.ts'
import { coverAgainst } from '../../../systems/queries/line-of-sight.ts'
import { canStandOn, liveRate } from '../../../systems/queries/movement.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import { turnsUnder } from '../../../systems/queries/units.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { guardsGoal } from '../../ai/orders.ts'
import type { Outlook } from '../../ai/tactics/outlook.ts'
import { MOST_SIGHTED, type Sighting } from '../../ai/tactics/sighting.ts'
import { isIdle, Role } from '../../ai/worth/roles.ts'
import type { Doctrine } from './doctrine.ts'
import { Band, Menace, MOST_GROUNDS, walkBeforeAttack } from './menace.ts'
import { ThreatRange } from './threat-range.ts'

/** Ranges are kept for this many foes at once. */
const KEPT_RANGES: number = 64
/** The least chance that one who must live gives a critical hit that could kill it. */
const LUCKY_BLOW: number = 0.04

/** About the share of a normal distribution that lies below `z`. `Math.exp` may differ between engines, and this can't. */
export function shareBelow(z: number): number {
  let odds = 1 + Math.abs(z) * (1.7 / 16)
  for (let i = 0; i < 4; i++) odds *= odds
  return z < 0 ? 1 / (1 + odds) : odds / (1 + odds)
}

export class Danger {
  length: number = 0
  /** Of the cell last weighed: the HP that it should lose there less what its counters are worth, and its chance of dying. */
  exposure: number = FRACTION
  death: number = FRACTION
  /** Friends about to attack, who will draw blows too. */
  company: number = FRACTION
  /** An attack that it has in mind: the HP that the counter should take, and the chance that the foe is then dead. */
  wounds: number = FRACTION
  victim: number = NOBODY
  kill: number = FRACTION

  private readonly menaces: readonly Menace[] = Array.from({ length: MOST_SIGHTED }, () => new Menace())
  private readonly ranges: (ThreatRange | null)[] = new Array(KEPT_RANGES).fill(null)
  private readonly grounds: IdList = new IdList()
  private readonly blockers: IdList = new IdList()
  private unit: number = NOBODY
  private precious: boolean = false

  /** Finds the foes that could strike somewhere in the unit's reach. */
  gather(
    world: World,
    { unit, roles, stride, life }: Outlook,
    foes: Sighting,
    friends: Sighting,
    doctrine: Doctrine,
  ): void {
    const { statuses, cell, equipped, movementType } = world.unit
    this.unit = unit
    this.precious = life > 0
    this.length = this.grounds.length = this.wounds = this.kill = 0
    this.victim = NOBODY
    const { blockers } = this
    blockers.length = 0
    // Those still to move are not counted on to stay.
    for (let k = 0; k < friends.length; k++)
      if (!isOwedWindow(world, friends.ids[k])) blockers.push(cell[friends.ids[k]])
    for (let i = 0; i < foes.length; i++) {
      const foe = foes.ids[i]
      if (isIdle(roles[foe]) || (statuses[foe] & Status.Disabled && turnsUnder(world, foe, Status.Disabled) > 1))
        continue
      const seconds = guardsGoal(world, foe) ? 0 : walkBeforeAttack(world, foe, nextRemain(world, foe))
      const steps = (seconds * liveRate(world, foe)) / world.rules.cheapestStep[movementType[foe]] + EPSILON
      const menace = this.menaces[this.length]
      if (!menace.arm(world, foe, seconds) || foes.aways[i] > stride + steps + Math.max(1, menace.distant.maxRange))
        continue
      menace.range = this.rangeFor(foe)
      menace.range.cover(world, foe, seconds, (roles[foe] & Role.Leashed) !== 0, blockers)
      menace.rooted = equipped[foe] >= 0 && !mayAttackFrom(world, foe, cell[unit], equipped[foe], unit, 1)
      menace.distraction = 0
      for (let k = 0; k < friends.length; k++) {
        const friend = friends.ids[k]
        if (menace.bandsAt(world, cell[friend]) !== 0)
          menace.distraction += isOwedWindow(world, friend) ? doctrine.sharingAhead : doctrine.sharing
      }
      this.length++
    }
  }

  weigh(world: World, cell: number, doctrine: Doctrine): void {
    const { unit, menaces } = this
    let exposure = 0
    let mean = 0
    let variance = 0
    let worst = 0
    let ground = -1
    let room = 0
    let sheltered = 1
    for (let i = 0; i < this.length; i++) {
      const menace = menaces[i]
      let bands = menace.bandsAt(world, cell)
      if (bands === 0) continue
      if (ground < 0) {
        ground = this.groundOf(world, cell, 0)
        room = this.roomAround(world, cell)
        if (world.rules.readsAllies) sheltered = Math.max(0, 1 - doctrine.support * friendsBeside(world, unit, cell))
      }
      // Only so many can stand next to it.
      if (room <= 0) bands &= Band.Distant
      if (bands === 0) continue
      const cover =
        bands & Band.Distant && world.rules.readsCover ? coverAgainst(world, world.unit.cell[menace.foe], cell) : 0
      const covered = cover === 0 ? ground : this.groundOf(world, cell, cover)
      let at =
        bands & Band.Adjacent
          ? menace.rated(world, unit, cell, ground, Band.Adjacent, 0)
          : menace.rated(world, unit, cell, covered, Band.Distant, cover)
      if (bands === Band.Adjacent) room--
      else if (bands !== Band.Distant) {
        const other = menace.rated(world, unit, cell, covered, Band.Distant, cover)
        if (menace.means[other] - menace.counters[other] / 2 > menace.means[at] - menace.counters[at] / 2) at = other
      }
      const still = menace.attacksStanding > menace.attacksWalking && menace.standingBandsAt(world, cell) !== 0
      const attacks =
        (still ? menace.attacksStanding : menace.attacksWalking) * (menace.foe === this.victim ? 1 - this.kill : 1)
      const share = 1 / (1 + Math.max(menace.distraction, this.company))
      const damage = menace.means[at] * sheltered * attacks
      exposure += share * Math.max(0, damage - doctrine.bait * menace.counters[at] * attacks)
      if (menace.watches && cell !== world.unit.cell[unit] && menace.standingBandsAt(world, cell) !== 0)
        exposure += doctrine.watched * menace.means[at]
      // Whoever must live is the first choice of every foe.
      const aimed = this.precious ? 1 : 1 - doctrine.anonymity * (1 - share)
      mean += damage * aimed
      variance += menace.variances[at] * attacks * aimed + damage * damage * aimed * (1 - aimed)
      worst += menace.worsts[at] * Math.ceil(attacks)
    }
    const hp = world.unit.hp[unit] - this.wounds
    this.exposure = Math.min(exposure, Math.max(0, hp))
    const likely = worst < hp || mean === 0 ? 0 : shareBelow((mean - hp + 0.5) / Math.sqrt(variance + 1))
    this.death = this.precious && worst >= hp ? Math.max(likely, LUCKY_BLOW) : likely
  }

  foesReaching(world: World, cell: number): number[] {
    const menaces = this.menaces.slice(0, this.length)
    return menaces.filter((menace) => menace.bandsAt(world, cell) !== 0).map(({ foe }) => foe)
  }

  private rangeFor(foe: number): ThreatRange {
    const kept = this.ranges[foe % KEPT_RANGES] ?? new ThreatRange()
    this.ranges[foe % KEPT_RANGES] = kept
    for (let i = 0; i < this.length; i++) if (this.menaces[i].range === kept) return new ThreatRange()
    return kept
  }

  private groundOf({ board }: World, cell: number, cover: number): number {
    const { grounds } = this
    const ground = board.terrain[cell] | (cover << 8)
    for (let i = 0; i < grounds.length; i++) if (grounds.ids[i] === ground) return i
    if (grounds.length < MOST_GROUNDS) grounds.push(ground)
    return grounds.length - 1
  }

  private roomAround(world: World, cell: number): number {
    const { board } = world
    let room = -friendsBeside(world, this.unit, cell)
    for (let k = board.lane[cell], end = k + board.sides; k < end; k++)
      if (canStandOn(world, this.menaces[0].foe, cell + board.around[k])) room++
    return room
  }
}

export function friendsBeside(world: World, unit: number, cell: number): number {
  const itself = distance(world.board, cell, world.unit.cell[unit]) === 1 ? 1 : 0
  return countBeside(world, cell, world.unit.side[unit]) - itself
}
