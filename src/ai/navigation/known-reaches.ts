import { Family } from '../../../components/state/stickies.ts'
import { Life } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { hasLooseEngagement } from '../../../systems/engagements/engagements.ts'
import { heldPatch } from '../../../systems/queries/movement.ts'
import { lengthOf } from '../../../systems/rules/grid.ts'

/** In a larger battle nothing comes round again. A cell's number has sixteen bits, and so has its cost, in these parts. */
const MOST_UNITS = 64
const MOST_CELLS = 1 << 16
export const COST_PARTS = 256
/** It starts small, since most battles are played once, and is four times as large each time that it fills. */
const FIRST_WORDS = 1 << 12
const MOST_WORDS = 1 << 18
const WORDS_A_PLACE = 16

/** What a flood goes by. Then come the units in its way, the number of its cells, and each with its cost. */
enum Key {
  Rate = 0,
  BaseRate = 2,
  Seconds = 4,
  Start,
  Walker,
  Haste,
  Home,
  Leash,
  Layout,
  Blockers,
  Count,
}

const KEY = new Int32Array(Key.Count + MOST_UNITS + 1)
const RATES = new Float64Array(KEY.buffer, 0, 2)

export const UNKNOWN = 0

export class KnownReaches {
  words: Int32Array = new Int32Array(0)
  private used: number = 0
  /** By hash: the rest of that hash, and where the latest flood with it lies in `words`. */
  private places: Int32Array = new Int32Array(0)
  private rules: World['rules'] | null = null
  /** Of the flood last looked for, or 0 if it is not one to keep. */
  private hash: number = 0

  /** Where the number of the flood's cells lies in `words`, or `UNKNOWN`. The unit's search has been started. */
  find(world: World, unit: number, seconds: number, home: number, leash: number): number {
    this.hash = 0
    if (world.roster.count > MOST_UNITS || world.board.size > MOST_CELLS || hasLooseEngagement(world, unit))
      return UNKNOWN
    if (this.rules !== world.rules) this.renew(world, FIRST_WORDS)
    const units = world.unit
    RATES[0] = units.rate[unit]
    RATES[1] = units.baseRate[unit]
    KEY[Key.Seconds] = world.scratch.search.budget < 0 ? 0 : seconds
    KEY[Key.Start] = units.cell[unit]
    KEY[Key.Walker] = (units.movementType[unit] << 2) | (units.side[unit] << 1) | +(units.moved[unit] === 0)
    KEY[Key.Haste] = heldPatch(world, unit, Family.Haste)
    KEY[Key.Home] = leash < 0 ? 0 : home
    KEY[Key.Leash] = leash
    KEY[Key.Layout] = world.chapter.layout[0]
    const key = KEY
    let hash = listBlockers(world, unit)
    for (let i = 0; i < Key.Count; i++) hash = Math.imul(hash ^ key[i], 0x9e3779b1) ^ (hash >>> 15)
    this.hash = hash | 1
    const place = this.placeOf(hash)
    const at = this.places[place + 1]
    return this.places[place] === this.hash && this.holds(world, at) ? at + Key.Count + key[Key.Blockers] : UNKNOWN
  }

  /** Keeps the flood that was last looked for, but for its first cell. */
  keep(world: World, cells: Int32Array, costs: Float64Array, count: number): void {
    if (this.hash === 0) return
    const keyed = Key.Count + KEY[Key.Blockers]
    if (this.used + keyed + count > this.words.length) this.renew(world, Math.min(4 * this.words.length, MOST_WORDS))
    const { words, used } = this
    const key = KEY
    for (let i = 0; i < keyed; i++) words[used + i] = key[i]
    words[used + keyed] = count
    for (let i = 1; i < count; i++) {
      const parts = costs[i] * COST_PARTS
      if (parts !== (parts & 0xffff)) return
      words[used + keyed + i] = cells[i] | (parts << 16)
    }
    const place = this.placeOf(this.hash)
    this.places[place] = this.hash
    this.places[place + 1] = used
    this.used = used + keyed + count
  }

  private placeOf(hash: number): number {
    return (hash >>> 8) & (this.places.length - 2)
  }

  /** The units in the way may have changed places, so it looks for them on the board. */
  private holds({ board: { occupant }, unit: { side } }: World, at: number): boolean {
    const { words } = this
    const key = KEY
    let differences = 0
    for (let i = 0; i < Key.Count; i++) differences |= words[at + i] ^ key[i]
    if (differences !== 0) return false
    for (let i = at + Key.Count, end = i + key[Key.Blockers]; i < end; i++) {
      const other = occupant[words[i] >> 1]
      differences |= +(other === 0) | (side[other] ^ (words[i] & 1))
    }
    return differences === 0
  }

  private renew(world: World, words: number): void {
    this.rules = world.rules
    this.used = 0
    if (words === this.words.length) {
      this.places.fill(0)
      return
    }
    this.words = new Int32Array(words)
    this.places = new Int32Array((2 * words) / WORDS_A_PLACE)
  }
}

/** Puts in the key the cell and the side of each unit that could bar a way or control a cell. Returns their hash, in any order. */
function listBlockers({ board, unit: units, rules, roster, scratch }: World, unit: number): number {
  const key = KEY
  const { hex, q, r } = board
  const { life, cell, side } = units
  const steps = Math.min(scratch.search.budget / rules.cheapestStep[units.movementType[unit]] + 1e-6, board.size) | 0
  const passable = rules.tuning.passThroughFriends ? side[unit] : -1
  const fromQ = q[cell[unit]]
  const fromR = r[cell[unit]]
  let count = 0
  let hash = 0
  for (let other = roster.count; other > 0; other--) {
    const at = cell[other]
    const near = +(lengthOf(hex, q[at] - fromQ, r[at] - fromR) <= steps)
    // By arithmetic, since no processor can predict which they are.
    const counts = near & +(life[other] === Life.Alive) & +(side[other] !== passable) & +(other !== unit)
    const word = (at << 1) | side[other]
    const mixed = Math.imul(word, 0x85ebca6b)
    key[Key.Count + count] = word
    hash = (hash + (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) & (0 - counts))) | 0
    count += counts
  }
  key[Key.Blockers] = count
  return hash
}
