import { Status } from '../../../components/definitions/vocabulary.ts'
import type { World } from '../../../components/world.ts'
import { loadFighter, turnTimeOf } from '../../../systems/queries/fighters.ts'
import { canMove } from '../../../systems/queries/movement.ts'
import { weaponOf } from '../../../systems/queries/units.ts'
import { planAttack } from '../../../systems/rules/attack-sequence.ts'
import { rateStrike } from '../../../systems/rules/formulas.ts'
import { lengthOf } from '../../../systems/rules/grid.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { attackEnergyAfter } from '../../../systems/rules/time.ts'
import { MOST_POINTS, points } from '../worth/judge.ts'
import { isIdle, Role } from '../worth/roles.ts'
import { allowForEffects } from '../worth/trigger-worth.ts'
import { MOST_SIGHTED, type Sighting } from './sighting.ts'

const UNRATED = -1

/** About how far `foe` can walk and still attack in its next window. */
export function strideOf(world: World, roles: Uint16Array, foe: number): number {
  if (!canMove(world, foe)) return 0
  const seconds = turnTimeOf(world, foe) - world.rules.tuning.attackSeconds
  const stride = Math.max(0, Math.floor(seconds * world.unit.shownRate[foe] + EPSILON))
  return roles[foe] & Role.Leashed ? Math.min(stride, 2 * (world.scenario.units[foe - 1].leash ?? 0)) : stride
}

/** What `foe` could do to `unit` in a window with its weapon, if its strikes all land. It uses the scratch fighters. */
export function damageBy(world: World, foe: number, unit: number): number {
  const { attacker, defender, situation } = world.scratch
  const { tuning, detailed } = world.rules
  loadFighter(world, defender, unit)
  loadFighter(world, attacker, foe)
  situation.setDistance(attacker.weapon?.maxRange ?? 1)
  if (detailed) {
    planAttack(world.rules, attacker, defender, situation, null, null)
    allowForEffects(world)
  } else {
    attacker.initiating = 1
    defender.initiating = 0
    rateStrike(world.rules, attacker, defender, situation, null)
    attacker.strikesPlanned = Math.min(attacker.strikes * attacker.burst * attacker.repeats, attacker.uses)
  }
  const twice =
    !tuning.actionEndsWindow && world.unit.energy[foe] >= attackEnergyAfter(0, tuning) + attackEnergyAfter(1, tuning)
  return attacker.hit > 0 ? points(attacker.damage * attacker.strikesPlanned * (twice ? 2 : 1)) : 0
}

/** The foes that could strike a wary unit somewhere in its reach. Each is rated when a cell in its range is first weighed. */
export class Threats {
  /** Of the cell last weighed: the points of damage that could fall on it, and the same with nearer foes counting for more. */
  total: number = 0
  exposure: number = 0
  length: number = 0
  private unit: number = 0
  private readonly ids: Int32Array = new Int32Array(MOST_SIGHTED)
  private readonly q: Int32Array = new Int32Array(MOST_SIGHTED)
  private readonly r: Int32Array = new Int32Array(MOST_SIGHTED)
  private readonly ranges: Int32Array = new Int32Array(MOST_SIGHTED)
  private readonly fadings: Float64Array = new Float64Array(MOST_SIGHTED)
  private readonly damages: Int32Array = new Int32Array(MOST_SIGHTED)

  gather(world: World, roles: Uint16Array, unit: number, stride: number, foes: Sighting): void {
    this.unit = unit
    this.length = 0
    for (let i = 0; i < foes.length; i++) {
      const foe = foes.ids[i]
      const weapon = weaponOf(world, foe)
      if (weapon === null || !weapon.strikes || isIdle(roles[foe]) || world.unit.statuses[foe] & Status.Disabled)
        continue
      const range = weapon.maxRange + strideOf(world, roles, foe)
      if (foes.aways[i] > range + stride) continue
      const at = this.length++
      this.ids[at] = foe
      this.q[at] = world.board.q[world.unit.cell[foe]]
      this.r[at] = world.board.r[world.unit.cell[foe]]
      this.ranges[at] = Math.min(range, world.board.size)
      this.fadings[at] = 1 / (range + 2)
      this.damages[at] = UNRATED
    }
  }

  weigh(world: World, cell: number): void {
    const { q, r, ranges, fadings, damages, length } = this
    const { board } = world
    const cellQ = board.q[cell]
    const cellR = board.r[cell]
    let total = 0
    let exposure = 0
    for (let i = 0; i < length; i++) {
      const away = lengthOf(board.hex, q[i] - cellQ, r[i] - cellR)
      if (away > ranges[i]) continue
      if (damages[i] === UNRATED) damages[i] = damageBy(world, this.ids[i], this.unit)
      total += damages[i]
      exposure += damages[i] * (1 - away * fadings[i])
    }
    this.total = Math.min(total, MOST_POINTS)
    this.exposure = exposure > MOST_POINTS ? MOST_POINTS : exposure | 0
  }

  /** The part that `foe` has in the threat to the cells weighed so far. */
  of(foe: number): number {
    for (let i = 0; i < this.length; i++) if (this.ids[i] === foe) return Math.max(0, this.damages[i])
    return 0
  }
}
