// None of these allocates or keeps anything, so they follow terrain that changes.
import type { Aimed } from '../../components/definitions/scenario.ts'
import type { Fighter, Situation } from '../../components/rules/fighter.ts'
import { NO_CELL } from '../../components/state/board.ts'
import type { World } from '../../components/world.ts'
import { distance } from '../rules/grid.ts'
import { coverOnLine, isLineClear } from '../rules/sight-line.ts'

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

/** Under fog: whether a unit on `from` that sees as far as `sight` would see a foe on `to`. */
export function couldSpot(world: World, from: number, sight: number, to: number): boolean {
  const away = distance(world.board, from, to)
  return away <= 1 || (away <= sight && !world.rules.terrain[world.board.terrain[to]].conceals && sees(world, from, to))
}

export function needsLine({ rules }: World, aimed: Aimed): boolean {
  return rules.lineOfSight && aimed.indirect !== true
}

/** Whether a weapon, skill or item has the line that it needs, range aside. */
export function hasLine(world: World, aimed: Aimed, from: number, to: number): boolean {
  return !needsLine(world, aimed) || sees(world, from, to)
}

/** Whether a weapon or a skill on one cell reaches another: it is in range, and has the line that it needs. */
export function canHit(world: World, ranged: Ranged, from: number, to: number): boolean {
  const away = distance(world.board, from, to)
  return away >= ranged.minRange && away <= ranged.maxRange && (away <= 1 || hasLine(world, ranged, from, to))
}

/** Whether an area gets from its aim to `cell`. One that is aimed at an obstacle stays on its user's side of it. */
export function spreadsTo(world: World, aimed: Aimed, from: number, aim: number, cell: number): boolean {
  if (!needsLine(world, aimed)) return true
  return sees(world, world.rules.terrain[world.board.terrain[aim]].blocksSight ? from : aim, cell)
}

/** What a unit on `to` has against a shot from `from`. */
export function coverAgainst({ board, rules }: World, from: number, to: number): number {
  return coverOnLine(board, rules.terrain, from, to)
}

/** Tells the rules what lies between two loaded fighters. Call it after `setDistance`, if `rules.tracesLines`. */
export function traceLine(world: World, self: Fighter, foe: Fighter, situation: Situation): void {
  const apart = situation.distance > 1 && self.cell !== NO_CELL && foe.cell !== NO_CELL
  const covered = apart && world.rules.readsCover
  situation.blocked = apart && !sees(world, self.cell, foe.cell)
  self.cover = covered ? coverAgainst(world, foe.cell, self.cell) : 0
  foe.cover = covered ? coverAgainst(world, self.cell, foe.cell) : 0
  if (world.fog === null) return
  const { sight } = world.fog
  const foes = apart && world.unit.side[self.unit] !== world.unit.side[foe.unit]
  self.unaware = foes && !couldSpot(world, self.cell, sight[self.unit], foe.cell)
  foe.unaware = foes && !couldSpot(world, foe.cell, sight[foe.unit], self.cell)
}
