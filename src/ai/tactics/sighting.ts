// Who is near. A unit heeds only the nearest few, so a decision costs the same in any size of army.
import type { Side } from '../../../components/definitions/vocabulary.ts'
import { Status } from '../../../components/definitions/vocabulary.ts'
import { Life } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { countBeside, keepSide, unitsWithin } from '../../../systems/queries/nearby.ts'
import { allegianceOf } from '../../../systems/queries/units.ts'
import { distance, lengthOf } from '../../../systems/rules/grid.ts'

export const MOST_SIGHTED = 12
/** A side of no more than this many is looked through whole. */
export const FEW = 24
/** In a larger one, having found this many, it looks no further. */
const ENOUGH_IN_A_CROWD = 4
const FIRST_RING = 2
const PLACE_BITS = 5
/** Those of a small side that one look has found: the distance, and below it the place in the side. */
const FOUND = new Int32Array(FEW + 1)

/** The foes or the friends of one unit, nearest first, with ties in scenario order. It isn't among its own friends. */
export class Sighting {
  length: number = 0
  readonly ids: Int32Array = new Int32Array(MOST_SIGHTED + 1)
  /** How far off each is. */
  readonly aways: Int32Array = new Int32Array(MOST_SIGHTED + 1)
  private readonly hostile: boolean
  private unit: number = 0
  private sight: number = 0
  private seen: number = 0
  /** Those of a small side that are in sight and not yet listed, as in `FOUND`; and how many, or -1 before the first look. */
  private readonly keys: Int32Array = new Int32Array(FEW + 1)
  private noted: number = -1

  constructor(hostile: boolean) {
    this.hostile = hostile
  }

  start(unit: number, sight: number): void {
    this.unit = unit
    this.sight = sight
    this.length = this.seen = 0
    this.noted = -1
  }

  /** Looks at least as far as `radius`, within its sight. Those already found keep their places. */
  look(world: World, radius: number = this.sight): this {
    if (this.seen < radius && this.seen < this.sight) this.lookFurther(world, Math.min(radius, this.sight))
    return this
  }

  /** Whether it can see one whose role passes `test`. */
  hasAny(world: World, roles: Uint16Array, test: (role: number) => boolean): boolean {
    const members = world.roster.sides[this.sideSought(world)]
    // Where it would heed them all, they need no sorting.
    if (members.length <= MOST_SIGHTED && (world.unit.statuses[this.unit] & Status.Berserk) === 0) {
      const { life, cell } = world.unit
      for (let i = 0; i < members.length; i++) {
        const other = members[i]
        if (life[other] !== Life.Alive || other === this.unit || !test(roles[other])) continue
        if (distance(world.board, cell[this.unit], cell[other]) <= this.sight) return true
      }
      return false
    }
    this.look(world)
    for (let i = 0; i < this.length; i++) if (test(roles[this.ids[i]])) return true
    return false
  }

  private sideSought(world: World): Side {
    return allegianceOf(world, this.unit) ^ (this.hostile ? 1 : 0)
  }

  private lookFurther(world: World, radius: number): void {
    const side = this.sideSought(world)
    if (world.unit.statuses[this.unit] & Status.Berserk) this.lookBerserk(world)
    else if (world.roster.sides[side].length > FEW) this.lookRound(world, side, radius)
    else if (radius === 1 && countBeside(world, world.unit.cell[this.unit], side) === 0) this.seen = 1
    else this.lookThrough(world, world.roster.sides[side], radius)
  }

  /** A berserk unit has no friends, and eyes only for the nearest. */
  private lookBerserk(world: World): void {
    if (this.hostile) this.lookRound(world, null, this.sight)
    this.length = Math.min(this.length, 1)
    this.seen = this.sight
  }

  /** It goes through the side once, and keeps those beyond `radius` for a later look. */
  private lookThrough(world: World, members: Int32Array, radius: number): void {
    if (this.noted < 0) this.noteAll(world, members)
    const found = FOUND
    const { ids, aways, keys, noted, length } = this
    const limit = (radius + 1) << PLACE_BITS
    let count = 0
    let further = 0
    // It has hardly a branch, since no processor can predict who is near, or nearer.
    for (let i = 0; i < noted; i++) {
      const key = keys[i]
      const near = (key - limit) >>> 31
      found[count] = keys[further] = key
      count += near
      further += near ^ 1
    }
    for (let i = 0; i < count; i++) {
      const key = found[i]
      let rank = length
      for (let k = 0; k < count; k++) rank += (found[k] - key) >>> 31
      if (rank >= MOST_SIGHTED) continue
      ids[rank] = members[key & ((1 << PLACE_BITS) - 1)]
      aways[rank] = key >> PLACE_BITS
    }
    this.noted = further
    this.length = Math.min(length + count, MOST_SIGHTED)
    this.seen = further === 0 ? this.sight : radius
  }

  private noteAll({ board: { hex, q, r }, unit: { life, cell } }: World, members: Int32Array): void {
    const { keys, seen, sight } = this
    const fromQ = q[cell[this.unit]]
    const fromR = r[cell[this.unit]]
    let count = 0
    for (let i = 0; i < members.length; i++) {
      const other = members[i]
      if (life[other] !== Life.Alive) continue
      const at = cell[other]
      const away = lengthOf(hex, q[at] - fromQ, r[at] - fromR)
      keys[count] = (away << PLACE_BITS) | i
      count += +(away > seen) & +(away <= sight)
    }
    this.noted = count
  }

  private lookRound(world: World, side: Side | null, radius: number): void {
    const { board, unit: units } = world
    const found = world.scratch.affected
    const here = units.cell[this.unit]
    while (this.seen < radius) {
      const to = Math.min(radius, this.seen + Math.max(FIRST_RING, this.seen >> 1))
      unitsWithin(world, here, this.seen + 1, to, found)
      if (side !== null) keepSide(world, side, found)
      for (let i = 0; i < found.length; i++) this.add(found.ids[i], distance(board, here, units.cell[found.ids[i]]))
      this.seen = this.length >= ENOUGH_IN_A_CROWD || to > board.width + board.height ? this.sight : to
    }
  }

  private add(other: number, away: number): void {
    const { ids, aways } = this
    let at = this.length
    for (; at > 0 && (aways[at - 1] > away || (aways[at - 1] === away && ids[at - 1] > other)); at--) {
      ids[at] = ids[at - 1]
      aways[at] = aways[at - 1]
    }
    ids[at] = other
    aways[at] = away
    if (this.length < MOST_SIGHTED) this.length++
  }
}
