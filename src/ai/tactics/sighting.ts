// Who is near. A unit heeds only the nearest few, so a decision costs the same in any size of army.
import type { Side } from '../../../components/definitions/vocabulary.ts'
import { Status } from '../../../components/definitions/vocabulary.ts'
import { Life } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { countBeside, unitsWithin } from '../../../systems/queries/nearby.ts'
import { allegianceOf } from '../../../systems/queries/units.ts'
import { distance, lengthOf } from '../../../systems/rules/grid.ts'

export const MOST_SIGHTED = 12
/** A side of no more than this many is looked through whole. */
const FEW = 24
/** In a larger one, having found this many, it looks no further. */
const ENOUGH_IN_A_CROWD = 4
const FIRST_RING = 2
const PLACE_BITS = 5
const UNMEASURED = -1

/** The foes or the friends of one unit, nearest first, with ties in scenario order. It isn't among its own friends. */
export class Sighting {
  length: number = 0
  readonly ids: Int32Array = new Int32Array(MOST_SIGHTED + 1)
  /** How far off each is. */
  readonly aways: Int32Array = new Int32Array(MOST_SIGHTED + 1)
  private readonly hostile: boolean
  /** Those of a small side that are further off than it has looked: the distance, and below it the place in the side. */
  private readonly unseen: Int32Array = new Int32Array(FEW)
  private unseenCount: number = 0
  private unit: number = 0
  private sight: number = 0
  private seen: number = 0

  constructor(hostile: boolean) {
    this.hostile = hostile
  }

  start(unit: number, sight: number): void {
    this.unit = unit
    this.sight = sight
    this.length = this.seen = 0
    this.unseenCount = UNMEASURED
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

  private lookThrough(world: World, members: Int32Array, radius: number): void {
    if (this.unseenCount === UNMEASURED) this.measure(world, members)
    const { unseen } = this
    let left = 0
    for (let i = 0; i < this.unseenCount; i++) {
      const key = unseen[i]
      if (key >> PLACE_BITS <= radius) this.add(members[key & ((1 << PLACE_BITS) - 1)], key >> PLACE_BITS)
      else unseen[left++] = key
    }
    this.unseenCount = left
    this.seen = left === 0 ? this.sight : radius
  }

  private measure({ board, unit: units }: World, members: Int32Array): void {
    const { unit, sight } = this
    const q = board.q[units.cell[unit]]
    const r = board.r[units.cell[unit]]
    let count = 0
    for (let i = 0; i < members.length; i++) {
      const other = members[i]
      if (units.life[other] !== Life.Alive || other === unit) continue
      const cell = units.cell[other]
      const away = lengthOf(board.hex, board.q[cell] - q, board.r[cell] - r)
      if (away <= sight) this.unseen[count++] = (away << PLACE_BITS) | i
    }
    this.unseenCount = count
  }

  private lookRound(world: World, side: Side | null, radius: number): void {
    const { board, unit: units } = world
    const found = world.scratch.affected
    const here = units.cell[this.unit]
    while (this.seen < radius) {
      const to = Math.min(radius, this.seen + Math.max(FIRST_RING, this.seen >> 1))
      unitsWithin(world, here, this.seen + 1, to, found)
      for (let i = 0; i < found.length; i++) {
        const other = found.ids[i]
        if (side === null || units.side[other] === side) this.add(other, distance(board, here, units.cell[other]))
      }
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
