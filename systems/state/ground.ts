import { EVERYONE } from '../../components/fog.ts'
import type { ChapterRules } from '../../components/rules/chapter.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { coordinatesOf } from '../rules/grid.ts'
import { countEvent, emit } from './emit.ts'
import { refreshLayout, unsettle } from './layout.ts'

/** Brings the board in line with the saved column. */
export function layGround(world: World, { ground }: ChapterRules): void {
  for (const [cell, { row, terrain }] of ground) world.board.terrain[cell] = world.chapter.ground[row] || terrain
  refreshLayout(world)
}

/** For cells that the scenario says can change. */
export function changeTerrain(world: World, cells: readonly number[], to: number): void {
  const { board, rules } = world
  for (const cell of cells) {
    const [from, start] = [board.terrain[cell], rules.chapter?.ground.get(cell)]
    if (from === to || start === undefined) continue
    board.terrain[cell] = to
    world.chapter.ground[start.row] = to === start.terrain ? 0 : to
    if (board.occupant[cell] !== NOBODY) unsettle(world)
    if (!countEvent(world)) continue
    emit(world, {
      type: 'terrain',
      at: coordinatesOf(board, cell),
      from: rules.terrain[from].id,
      to: rules.terrain[to].id,
    })
  }
  refreshLayout(world)
  world.fog?.note(EVERYONE)
}
