import type { SideKnowledge } from '../../components/fog.ts'
import type { World } from '../../components/world.ts'
import { Disc } from '../queries/disc.ts'
import { sees } from '../queries/line-of-sight.ts'

/** The most that `surveyed` can hold. */
const LONGEST_SURVEY: number = 255

const disc: Disc = new Disc()

/** Remembers the ground that is seen from `centre`. A line is traced only to a cell that is still unexplored. */
export function explore(world: World, { explored, surveyed }: SideKnowledge, centre: number, sight: number): void {
  if (surveyed[centre] >= sight) return
  surveyed[centre] = Math.min(sight, LONGEST_SURVEY)
  for (disc.start(world.board, centre, sight); disc.next(world.board); ) {
    const { last, step } = disc
    for (let cell = disc.first; cell <= last; cell += step)
      if (explored[cell] === 0 && sees(world, centre, cell)) explored[cell] = 1
  }
}
