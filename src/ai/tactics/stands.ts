// Where to act from. Cells that would make no difference to an action are alike, so only the best of them is weighed.
import type { World } from '../../../components/world.ts'
import { sees } from '../../../systems/queries/line-of-sight.ts'
import { walkingSeconds } from '../../../systems/queries/movement.ts'
import { countBeside } from '../../../systems/queries/nearby.ts'
import { facing } from '../../../systems/rules/area.ts'
import { distance, lengthOf } from '../../../systems/rules/grid.ts'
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
  if (depends === Depends.Nothing) return 0
  if (depends === Depends.Anything) return cell
  if (depends === Depends.Facing) return facing(board.hex, board.q[aim] - board.q[cell], board.r[aim] - board.r[cell])
  const friends = countBeside(world, cell, world.unit.side[unit]) - (distance(board, cell, here) === 1 ? 1 : 0)
  return (distance(board, cell, aim) << 11) | (board.terrain[cell] << 3) | friends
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
  const { stands, likenesses, standings } = outlook
  const { cells, walks } = outlook.reach
  const { q, r, hex, sides, around, lane } = world.board
  const fromHere = distance(world.board, outlook.here, aim)
  if (walk === 0) {
    stands[0] = 0
    return fromHere >= min && fromHere <= max && (!sighted || sees(world, outlook.here, aim)) ? 1 : 0
  }
  if (fromHere - max > stepsIn(outlook, walk)) return 0
  const length = reachFor(world, outlook, walk)
  const beside = min === 1 && max === 1
  const aimQ = q[aim]
  const aimR = r[aim]
  let count = 0
  for (let i = 0, end = beside ? sides : length; i < end; i++) {
    const place = beside ? outlook.reach.placeOf(world, aim + around[lane[aim] + i]) : i
    if (place < 0 || walks[place] > walk) continue
    const cell = cells[place]
    const away = lengthOf(hex, q[cell] - aimQ, r[cell] - aimR)
    if (away > max || away < min || (sighted && away > 1 && !sees(world, cell, aim))) continue
    const likeness = likenessOf(world, outlook, depends, cell, aim)
    const standing = safetyAt(world, outlook, place) + comfortAt(world, outlook, place)
    let at = depends === Depends.Anything ? count : 0
    while (at < count && likenesses[at] !== likeness) at++
    if (at === count) count++
    else if (standing <= standings[at]) continue
    stands[at] = place
    likenesses[at] = likeness
    standings[at] = standing
  }
  return count
}
