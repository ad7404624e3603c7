// None of these allocates or keeps anything, so they follow terrain that changes.
import type { Aimed } from '../../components/definitions/scenario.ts'
import type { World } from '../../components/world.ts'
import { distance } from '../rules/grid.ts'
import { isLineClear } from '../rules/sight-line.ts'

/** A weapon's or a skill's rules. */
export interface Ranged extends Aimed {
  readonly minRange: number
  readonly maxRange: number
}

/** Whether there is a line of sight between two cells, however far apart. Units never block it. */
export function sees({ board, rules }: World, from: number, to: number): boolean {
  if (!rules.lineOfSight) return true
  const height = Math.max(rules.terrain[board.terrain[from]].height, rules.terrain[board.terrain[to]].height)
  return isLineClear(board, rules.obstacles, height, from, to)
}

/** Whether a weapon, skill or item has the line that it needs, range aside. */
export function hasLine(world: World, aimed: Aimed, from: number, to: number): boolean {
  return !world.rules.lineOfSight || aimed.indirect === true || sees(world, from, to)
}

/** Whether a weapon or a skill on one cell reaches another: it is in range, and has the line that it needs. */
export function canHit(world: World, ranged: Ranged, from: number, to: number): boolean {
  const away = distance(world.board, from, to)
  return away >= ranged.minRange && away <= ranged.maxRange && (away <= 1 || hasLine(world, ranged, from, to))
}
