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
import type { Sighting } from './sighting.ts'

/** It heeds this many, the nearest. More than that could hardly all get at it. */
const MOST_THREATS = 5
/** V8 takes no array of 64 bytes or less for a constant. */
const ROOM = 32

/** About how far `foe` can walk and still attack in its next window. */
export function strideOf(world: World, roles: Uint16Array, foe: number): number {
  if (!canMove(world, foe)) return 0
  const seconds = turnTimeOf(world, foe) - world.rules.tuning.attackSeconds
  const stride = Math.max(0, Math.floor(seconds * world.unit.shownRate[foe] + EPSILON))
  return roles[foe] & Role.Leashed ? Math.min(stride, 2 * (world.scenario.units[foe - 1].leash ?? 0)) : stride
}

/** What `foe` could do to `unit` in a window with its weapon, if its strikes all land. It uses the scratch fighters. */
export function damageBy(world: World, foe: number, unit: number): number {
  loadFighter(world, world.scratch.defender, unit)
  return damageToDefender(world, foe)
}

function damageToDefender(world: World, foe: number): number {
  const { attacker, defender, situation } = world.scratch
  const { tuning, detailed } = world.rules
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

/**
 * The foes that could strike a wary unit somewhere in its reach. Each is rated when a cell in its range is first weighed.
 * All battles share it, as they do `REACH`.
 */
class Threats {
  /** Of the cell last weighed: the points of damage that could fall on it, and the same with nearer foes counting for more. */
  total: number = 0
  exposure: number = 0
  length: number = 0
  unit: number = 0
  readonly ids: Int32Array = new Int32Array(ROOM)
  readonly q: Int32Array = new Int32Array(ROOM)
  readonly r: Int32Array = new Int32Array(ROOM)
  readonly ranges: Int32Array = new Int32Array(ROOM)
  readonly damages: Int32Array = new Int32Array(ROOM)
  readonly fadings: Float64Array = new Float64Array(ROOM)
  /** A bit for each that is yet to be rated, and whose damage is 0 until then. */
  unrated: number = 0
}

export const THREATS: Threats = new Threats()

export function gatherThreats(world: World, roles: Uint16Array, unit: number, stride: number, foes: Sighting): void {
  let length = 0
  for (let i = 0; i < foes.length && length < MOST_THREATS; i++) {
    const foe = foes.ids[i]
    const weapon = weaponOf(world, foe)
    if (weapon === null || !weapon.strikes || isIdle(roles[foe]) || world.unit.statuses[foe] & Status.Disabled) continue
    const range = Math.min(weapon.maxRange + strideOf(world, roles, foe), world.board.size) | 0
    if (foes.aways[i] > range + stride) continue
    THREATS.ids[length] = foe
    THREATS.q[length] = world.board.q[world.unit.cell[foe]]
    THREATS.r[length] = world.board.r[world.unit.cell[foe]]
    THREATS.ranges[length] = range
    THREATS.damages[length] = 0
    THREATS.fadings[length++] = 1 / (range + 2)
  }
  THREATS.unit = unit
  THREATS.length = length
  THREATS.unrated = (1 << length) - 1
}

function rateThreats(world: World, bits: number): void {
  THREATS.unrated ^= bits
  loadFighter(world, world.scratch.defender, THREATS.unit)
  for (let left = bits; left !== 0; left &= left - 1) {
    const at = lowestBit(left)
    THREATS.damages[at] = damageToDefender(world, THREATS.ids[at])
  }
}

/** Returns a bit for each that reaches. It has no branch, since no processor can predict which do. */
function sumThreats(board: Board, cell: number, within: number): number {
  const { q, r, ranges, damages, fadings, length } = THREATS
  const cellQ = board.q[cell]
  const cellR = board.r[cell]
  let total = 0
  let exposure = 0
  let reaching = 0
  for (let i = 0; i < length; i++) {
    const away = lengthOf(board.hex, (q[i] - cellQ) | 0, (r[i] - cellR) | 0)
    const reaches = (away + within - 1 - ranges[i]) >> 31
    const damage = damages[i] & reaches
    reaching |= (1 << i) & reaches
    total = (total + damage) | 0
    exposure += damage * (1 - away * fadings[i])
  }
  THREATS.total = Math.min(total, MOST_POINTS)
  THREATS.exposure = exposure > MOST_POINTS ? MOST_POINTS : exposure | 0
  return reaching
}

/** Adds up those that reach every cell `within` so many of `cell`, and returns the total. */
export function weighThreats(world: World, cell: number, within: number): number {
  const missing = sumThreats(world.board, cell, within) & THREATS.unrated
  if (missing === 0) return THREATS.total
  rateThreats(world, missing)
  sumThreats(world.board, cell, within)
  return THREATS.total
}

/** The part that `foe` has in the threat to the cells weighed so far. */
export function threatOf(foe: number): number {
  for (let i = 0; i < THREATS.length; i++) if (THREATS.ids[i] === foe) return THREATS.damages[i]
  return 0
}
