// What a unit has left to spend on each cell that it can walk to. It wants them all and in no order, so a plain queue
// does, at a fraction of the price of the route search's heap.
import { MOST_MOVEMENT_TYPES } from '../../../components/rules/definitions.ts'
import { Family } from '../../../components/state/stickies.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { shiftLooseZones } from '../../../systems/engagements/engagements.ts'
import { hasPatches, heldPatch, leavingCost, liveRate, rateWith } from '../../../systems/queries/movement.ts'
import { startSearch } from '../../../systems/queries/routes.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { clamp, EPSILON } from '../../../systems/rules/rounding.ts'

/** Costs are counted in these parts, rounded up: halves, thirds, quarters and tenths are exact. */
export const PARTS = 720
/** They are counted two at a time. What is left keeps this bit for as long as the way has been within the leash. */
export const LEASHED = 1
const MOST_PARTS = 1 << 20
const BARRED = 2 * MOST_PARTS
/** A cell is queued again when a cheaper way to it turns up. */
const MOST_VISITS = 450
export const WAY_BITS = 3
const WAY = (1 << WAY_BITS) - 1

/** The last flood. The search's stamp of a cell is `fresh`, less the parts that it costs. */
export const FLOOD: { fresh: number; spent: number; readonly queue: Int32Array } = {
  fresh: 0,
  /** The least stamp of a cell that it has reached. */
  spent: 0,
  /** Cells, each above the direction that it was entered by. */
  queue: new Int32Array(MOST_VISITS + 4),
}
/** `moveCost`, in parts. */
const COSTS = new Int32Array(256 * MOST_MOVEMENT_TYPES)
/** By lane, and from one direction before the first to one after the last: a step, in the form of `FLOOD.queue`. */
const STEPS = new Int32Array(4 * (WAY + 1))
/** What those two were made from. */
const TABLED: { moveCost: Float64Array | null; around: Int32Array | null } = { moveCost: null, around: null }

function partsOf(cost: number): number {
  return cost * PARTS < BARRED ? Math.ceil((cost * PARTS) / 2 - EPSILON) << 1 : BARRED
}

function fillTables({ rules: { moveCost }, board: { around, sides } }: World): void {
  TABLED.moveCost = moveCost
  TABLED.around = around
  for (let at = 0; at < moveCost.length; at++) COSTS[at] = partsOf(moveCost[at])
  for (let turn = 0; turn < sides + 2; turn++) {
    const way = (turn + sides - 1) % sides
    STEPS[turn] = (around[way] << WAY_BITS) + way
    STEPS[sides + 2 + turn] = (around[sides + way] << WAY_BITS) + way
  }
}

/** What a step comes to on a patch. A slow one takes hold before the step is paid for. */
function stretched(world: World, unit: number, patch: number, parts: number): number {
  if (patch === 0 || parts >= BARRED) return parts
  const { patchMult, patchStep } = world.rules
  const slows = patchStep[patch] === 1 && patchMult[patch] < 1
  const slowed = slows ? rateWith(world, unit, heldPatch(world, unit, Family.Haste), patch) : Infinity
  return partsOf(((parts / PARTS) * Math.max(1, liveRate(world, unit) / slowed)) / patchStep[patch])
}

/** Stamps and queues a step's cell if it leaves more to spend there. Returns 1 if so, with no branch for a processor to guess at. */
function improve(stamp: Int32Array, step: number, left: number, spent: number, tail: number): number {
  const before = stamp[step >> WAY_BITS]
  const better = (((before - left) & (spent - 1 - left)) | 0) >> 31
  stamp[step >> WAY_BITS] = before ^ ((before ^ left) & better)
  FLOOD.queue[tail] = step
  return better & 1
}

function spreadFrom(
  world: World,
  unit: number,
  spent: number,
  settingOut: number,
  home: number,
  leash: number,
): number {
  // Named here, since V8 takes a constant for any array if it first meets it inside a loop.
  const { queue } = FLOOD
  const steps = STEPS
  const costs = COSTS
  const { board, rules } = world
  const { lane, sides, occupant, terrain, patch, beside } = board
  const { stamp } = world.scratch.search
  const { side } = world.unit
  const { zoneOfControlStops, zoneOfControlExtraCost, passThroughFriends } = rules.tuning
  const type = world.unit.movementType[unit]
  const lastStart = spent + partsOf(rules.cheapestStep[type])
  const passable = passThroughFriends ? side[unit] : -1
  const foesBeside = 15 << ((1 - side[unit]) << 2)
  const control = zoneOfControlStops ? BARRED : partsOf(zoneOfControlExtraCost)
  const patched = +hasPatches(world)
  const start = world.unit.cell[unit]
  stamp[start] = FLOOD.fresh
  queue[0] = start << WAY_BITS
  queue[1] = (start << WAY_BITS) | (sides >> 1)
  let tail = 2
  for (let head = 0; head < tail && tail < MOST_VISITS; head++) {
    const from = queue[head] >> WAY_BITS
    let left = stamp[from]
    if (left < lastStart) continue
    if (leash >= 0 && distance(board, home, from) > leash) left &= ~LEASHED
    const other = occupant[from]
    if (other !== NOBODY && other !== unit && side[other] !== passable) continue
    const leaving = head < 2 ? settingOut : control & ((0 - (beside[from] & foesBeside)) >> 31)
    // Straight on and to either side. The cell before has been to the other neighbours already, and more cheaply.
    const turn = (queue[head] & WAY) + ((sides + 2) & ((0 - lane[from]) >> 31))
    const one = ((from << WAY_BITS) + steps[turn]) | 0
    const two = ((from << WAY_BITS) + steps[turn + 1]) | 0
    const three = ((from << WAY_BITS) + steps[turn + 2]) | 0
    let first = (costs[terrain[one >> WAY_BITS] * MOST_MOVEMENT_TYPES + type] + leaving) | 0
    let second = (costs[terrain[two >> WAY_BITS] * MOST_MOVEMENT_TYPES + type] + leaving) | 0
    let third = (costs[terrain[three >> WAY_BITS] * MOST_MOVEMENT_TYPES + type] + leaving) | 0
    if (patched !== 0 && (patch[one >> WAY_BITS] | patch[two >> WAY_BITS] | patch[three >> WAY_BITS]) !== 0) {
      first = stretched(world, unit, patch[one >> WAY_BITS], first)
      second = stretched(world, unit, patch[two >> WAY_BITS], second)
      third = stretched(world, unit, patch[three >> WAY_BITS], third)
    }
    tail = (tail + improve(stamp, one, (left - first) | 0, spent, tail)) | 0
    tail = (tail + improve(stamp, two, (left - second) | 0, spent, tail)) | 0
    tail = (tail + improve(stamp, three, (left - third) | 0, spent, tail)) | 0
  }
  return tail
}

/** Returns the length of `FLOOD.queue`, which may repeat a cell, or hold one that is taken or beyond the leash. */
export function flood(world: World, unit: number, seconds: number, home: number, leash: number): number {
  const { rules, board } = world
  if (TABLED.moveCost !== rules.moveCost || TABLED.around !== board.around) fillTables(world)
  startSearch(world, unit, seconds)
  const { search } = world.scratch
  const spent = (search.current + 3) & ~LEASHED
  FLOOD.spent = spent
  FLOOD.fresh = search.current = (spent + clamp(search.budget * PARTS, 0, MOST_PARTS)) | LEASHED
  const settingOut = partsOf(leavingCost(world, unit, world.unit.cell[unit]))
  shiftLooseZones(world, unit, -1)
  const count = spreadFrom(world, unit, spent, settingOut, home, leash)
  shiftLooseZones(world, unit, 1)
  return count
}
