import { NO_CELL } from '../../../components/board.ts'
import type { Side } from '../../../components/vocabulary.ts'
import type { World } from '../../../components/world.ts'

/** Blocks are 4 cells square. */
const BLOCK_SHIFT = 2

/** Which blocks of the map held each side's units at Phase Begin: a quick way to tell the front from the rear. */
export class Presence {
  private readonly world: World
  private readonly stride: number
  /** Bit `side`, by block, inside an empty border. */
  private readonly blocks: Uint8Array
  private changedPhase: number = -1
  private revision: number = -1

  constructor(world: World) {
    this.world = world
    this.stride = (world.board.stride >> BLOCK_SHIFT) + 3
    this.blocks = new Uint8Array(this.stride * (((world.board.height + 2) >> BLOCK_SHIFT) + 3))
  }

  /** True if a unit of `side` stood within 4 cells; false if none did within 7; either in between. */
  isNear(cell: number, side: Side): boolean {
    const { world, blocks, stride } = this
    if (this.changedPhase !== world.ai.changedPhase || this.revision !== world.revision) this.rebuild()
    let sides = 0
    for (let at = this.blockOf(cell) - stride, rows = 3; rows > 0; rows--, at += stride) {
      sides |= blocks[at - 1] | blocks[at] | blocks[at + 1]
    }
    return ((sides >> side) & 1) !== 0
  }

  private blockOf(cell: number): number {
    const row = (cell / this.world.board.stride) | 0
    const column = cell - row * this.world.board.stride
    return ((row >> BLOCK_SHIFT) + 1) * this.stride + (column >> BLOCK_SHIFT) + 1
  }

  private rebuild(): void {
    const { world, blocks } = this
    const { phaseCell } = world.ai
    blocks.fill(0)
    for (let unit = 1; unit < phaseCell.length; unit++) {
      if (phaseCell[unit] !== NO_CELL) blocks[this.blockOf(phaseCell[unit])] |= 1 << world.unit.side[unit]
    }
    this.changedPhase = world.ai.changedPhase
    this.revision = world.revision
  }
}
