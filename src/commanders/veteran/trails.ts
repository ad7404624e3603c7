// Under fog, a foe that has gone out of sight is most likely still about where it was last seen.

import { IdList } from '../../../components/scratch/scratch.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import type { World } from '../../../components/world.ts'
import { coverAgainst, sees } from '../../../systems/queries/line-of-sight.ts'
import { isAlive, weaponOf } from '../../../systems/queries/units.ts'
import { cellAt, distance } from '../../../systems/rules/grid.ts'
import type { Outlook } from '../../ai/tactics/outlook.ts'
import type { Doctrine } from './doctrine.ts'

/** The share of the danger that the best cover on the map takes away. */
const SHELTERED: number = 0.8
const MOST_TRAILS: number = 6
/** In a larger army there is always someone in sight to worry about. */
const SMALL_ARMY: number = 32

export class Trails {
  readonly cells: IdList = new IdList()
  /** Where the foe's army presumably is, under rules that make it matter; else `NO_CELL`. */
  front: number = NO_CELL
  private range: number = 0
  private fullCover: number = 0

  /** Nothing is known of such a foe, so it is taken to reach as far as the unit itself. */
  gather(world: World, { unit, here, stride }: Outlook): void {
    const { cells } = this
    const foes = world.roster.sides[1 - world.unit.side[unit]]
    cells.length = this.front = this.fullCover = 0
    if (world.fog === null || world.roster.sides[world.unit.side[unit]].length > SMALL_ARMY) return
    if (world.rules.readsCover) {
      const { board, rules, scenario } = world
      const [x, y] = scenario.units[unit - 1].at
      this.front = cellAt(board, board.width - 1 - x, board.height - 1 - y)
      for (let at = 1; at < rules.terrain.length; at++)
        this.fullCover = Math.max(this.fullCover, rules.terrain[at].cover)
    }
    const shot = weaponOf(world, unit)?.maxRange ?? 1
    this.range = Math.max(shot, stride + 1)
    for (let i = 0; i < foes.length && cells.length < MOST_TRAILS; i++) {
      const cell = world.ai.phaseCell[foes[i]]
      if (cell === NO_CELL || isAlive(world, foes[i])) continue
      if (distance(world.board, here, cell) <= this.range + stride + 1) cells.push(cell)
    }
  }

  /** How many of them could strike `cell`, with each counting for less where there is cover from it. */
  countAt(world: World, cell: number, doctrine: Doctrine): number {
    const { ids, length } = this.cells
    let count = this.front === NO_CELL ? 0 : doctrine.front * this.openness(world, this.front, cell)
    for (let i = 0; i < length; i++) {
      if (distance(world.board, ids[i], cell) <= this.range && sees(world, ids[i], cell))
        count += this.openness(world, ids[i], cell)
    }
    return count > 0 && world.rules.terrain[world.board.terrain[cell]].conceals ? count * doctrine.hidden : count
  }

  private openness(world: World, from: number, cell: number): number {
    return this.fullCover === 0 ? 1 : 1 - (SHELTERED * coverAgainst(world, from, cell)) / this.fullCover
  }
}
