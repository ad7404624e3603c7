import { Status } from '../../../components/definitions/vocabulary.ts'
import type { Board } from '../../../components/state/board.ts'
import type { World } from '../../../components/world.ts'
import { loadFighter, turnTimeOf } from '../../../systems/queries/fighters.ts'
import { canMove } from '../../../systems/queries/movement.ts'
import { weaponOf } from '../../../systems/queries/units.ts'
import { planAttack } from '../../../systems/rules/attack-sequence.ts'
import { lowestBit } from '../../../systems/rules/bits.ts'
import { rateStrike } from '../../../systems/rules/formulas.ts'
import { lengthOf } from '../../../systems/rules/grid.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { attackEnergyAfter } from '../../../systems/rules/time.ts'
import { MOST_POINTS, points } from '../worth/judge.ts'
import { isIdle, Role } from '../worth/roles.ts'
import { allowForEffects } from '../worth/trigger-worth.ts'
import { MOST_SIGHTED, type Sighting } from './sighting.ts'

enum Threat {
  Q,
  R,
  Range,
  Damage,
  Count,
}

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
  /** For each, by `Threat`. */
  private readonly rows: Int32Array = new Int32Array(MOST_SIGHTED * Threat.Count)
  private readonly fadings: Float64Array = new Float64Array(MOST_SIGHTED)
  /** A bit for each that is yet to be rated, and whose damage is 0 until then. */
  private unrated: number = 0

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
      const row = at * Threat.Count
      this.rows[row + Threat.Q] = world.board.q[world.unit.cell[foe]]
      this.rows[row + Threat.R] = world.board.r[world.unit.cell[foe]]
      this.rows[row + Threat.Range] = Math.min(range, world.board.size)
      this.rows[row + Threat.Damage] = 0
      this.fadings[at] = 1 / (range + 2)
    }
    this.unrated = (1 << this.length) - 1
  }

  weigh(world: World, cell: number): void {
    const missing = this.sum(world.board, cell) & this.unrated
    if (missing === 0) return
    this.rate(world, missing)
    this.sum(world.board, cell)
  }

  /** The part that `foe` has in the threat to the cells weighed so far. */
  of(foe: number): number {
    for (let i = 0; i < this.length; i++) if (this.ids[i] === foe) return this.rows[i * Threat.Count + Threat.Damage]
    return 0
  }

  private rate(world: World, bits: number): void {
    this.unrated ^= bits
    for (let left = bits; left !== 0; left &= left - 1) {
      const at = lowestBit(left)
      this.rows[at * Threat.Count + Threat.Damage] = damageBy(world, this.ids[at], this.unit)
    }
  }

  /** Returns a bit for each that reaches `cell`. It has no branch, since no processor can predict which do. */
  private sum({ hex, q, r }: Board, cell: number): number {
    const { rows, fadings, length } = this
    const cellQ = q[cell]
    const cellR = r[cell]
    let total = 0
    let exposure = 0
    let reaching = 0
    for (let i = 0; i < length; i++) {
      const row = i * Threat.Count
      const away = lengthOf(hex, rows[row + Threat.Q] - cellQ, rows[row + Threat.R] - cellR)
      const reaches = (away - 1 - rows[row + Threat.Range]) >> 31
      const damage = rows[row + Threat.Damage] & reaches
      reaching |= (1 << i) & reaches
      total = (total + damage) | 0
      exposure += damage * (1 - away * fadings[i])
    }
    this.total = Math.min(total, MOST_POINTS)
    this.exposure = exposure > MOST_POINTS ? MOST_POINTS : exposure | 0
    return reaching
  }
}
