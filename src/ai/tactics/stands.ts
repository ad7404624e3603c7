// Where to act from. Cells that would make no difference to an action are alike, so only the best of them is weighed.
import type { World } from '../../../components/world.ts'
import { sees } from '../../../systems/queries/line-of-sight.ts'
import { walkingSeconds } from '../../../systems/queries/movement.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import { facing } from '../../../systems/rules/area.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { EPSILON } from '../../../systems/rules/rounding.ts'
import { comfortAt, reachFor, safetyAt } from './footing.ts'
import type { Outlook } from './outlook.ts'

/** What an action takes from the cell that it is made from. */
export enum Depends {
  Nothing,
  /** All that a strike can read of it unless the rules are `detailed`: the distance, the terrain and the friends beside it. */
  Ground,
  Facing,
  Anything,
}

/** The most seconds that the unit may walk before an action of this price; -1 if it can't pay even here. */
export function walkBefore(world: World, { unit, roam }: Outlook, seconds: number, energy: number): number {
  const secondsLeft = world.unit.remain[unit] - seconds
  const energyLeft = world.unit.energy[unit] - energy
  if (secondsLeft < 0 || energyLeft < 0) return -1
  return roam === 0 ? 0 : Math.min(roam, walkingSeconds(world, secondsLeft, energyLeft)) | 0
}

/** The most cells that so much walking could take it. */
export function stepsIn({ pace, stride }: Outlook, walk: number): number {
  return walk === 0 ? 0 : Math.min(stride, walk * pace + EPSILON) | 0
}

function likenessOf(world: World, { unit, here }: Outlook, depends: Depends, cell: number, aim: number): number {
  const { board } = world
  if (depends === Depends.Facing) return facing(board.hex, board.q[aim] - board.q[cell], board.r[aim] - board.r[cell])
  const friends = countBeside(world, cell, world.unit.side[unit]) - (distance(board, cell, here) === 1 ? 1 : 0)
  return (distance(board, cell, aim) << 11) | (board.terrain[cell] << 3) | friends
}

function keepSighted(world: World, { stands, reach }: Outlook, aim: number, count: number): number {
  let kept = 0
  for (let i = 0; i < count; i++) {
    const cell = reach.cells[stands[i]]
    if (distance(world.board, cell, aim) <= 1 || sees(world, cell, aim)) stands[kept++] = stands[i]
  }
  return kept
}

function keepBestOfAlike(world: World, outlook: Outlook, aim: number, count: number, depends: Depends): number {
  const { stands, likenesses, standings } = outlook
  let kept = 0
  for (let i = 0; i < count; i++) {
    const place = stands[i]
    const likeness =
      depends === Depends.Nothing ? 0 : likenessOf(world, outlook, depends, outlook.reach.cells[place], aim)
    const standing = safetyAt(world, outlook, place) + comfortAt(world, outlook, place)
    let at = 0
    while (at < kept && likenesses[at] !== likeness) at++
    if (at === kept) kept++
    else if (standing <= standings[at]) continue
    stands[at] = place
    likenesses[at] = likeness
    standings[at] = standing
  }
  return kept
}

/** Fills `outlook.stands` with the places `walk` seconds away at most that are `min` to `max` from `aim`, and see it if `sighted`. */
export function findStands(
  world: World,
  outlook: Outlook,
  aim: number,
  min: number,
  max: number,
  walk: number,
  depends: Depends,
  sighted: boolean,
): number {
  const fromHere = distance(world.board, outlook.here, aim)
  if (walk === 0) {
    outlook.stands[0] = 0
    return fromHere >= min && fromHere <= max && (!sighted || sees(world, outlook.here, aim)) ? 1 : 0
  }
  if (fromHere - max > stepsIn(outlook, walk)) return 0
  reachFor(world, outlook, walk)
  let count = outlook.reach.placesAround(world, aim, min, max, walk, outlook.stands)
  if (sighted) count = keepSighted(world, outlook, aim, count)
  return count < 2 || depends === Depends.Anything ? count : keepBestOfAlike(world, outlook, aim, count, depends)
}
