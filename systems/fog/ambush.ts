import type { Fog } from '../../components/fog.ts'
import { Life, NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'

function firstUnseenBeside({ board }: World, life: Uint8Array, cell: number): number {
  let first = NOBODY
  for (let k = board.lane[cell], end = k + board.sides; k < end; k++) {
    const other = board.occupant[cell + board.around[k]]
    if (other !== NOBODY && life[other] === Life.Waiting && (first === NOBODY || other < first)) first = other
  }
  return first
}

/** Cuts `scratch.route` at its first cell next to a foe that `unit`'s side doesn't see, and returns that foe; or `NOBODY`. */
export function meetUnseen(world: World, fog: Fog, unit: number): number {
  const { route } = world.scratch
  const { beside, life } = fog.sides[world.unit.side[unit]]
  for (let i = 0; i < route.length - 1; i++) {
    const cell = route.cells[i]
    if (beside[cell] === world.board.beside[cell]) continue
    route.length = i + 1
    return firstUnseenBeside(world, life, cell)
  }
  return NOBODY
}
