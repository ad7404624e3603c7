import type { Board } from '../../components/state/board.ts'
import { axialQ, axialR, cellAt, firstInRow } from '../rules/grid.ts'

/**
 * Goes through the cells within a radius, a run at a time: along a row, or down a column where it is the columns that
 * are shifted. After each `next`, the run is from `first` to `last` by `step`. It is reused, so it makes no garbage.
 */
export class Disc {
  first: number = 0
  last: number = 0
  step: number = 1
  private byColumn: boolean = false
  private radius: number = 0
  private middle: number = 0
  private along: number = 0
  private line: number = 0
  private lastLine: number = 0

  start(board: Board, centre: number, radius: number): void {
    const { layout } = board.shape
    const byColumn = board.hex && (layout === 'odd-q' || layout === 'even-q')
    this.byColumn = byColumn
    this.radius = radius
    this.step = byColumn ? board.stride : 1
    this.middle = byColumn ? board.q[centre] : board.r[centre]
    this.along = byColumn ? board.r[centre] : board.q[centre]
    this.line = Math.max(0, this.middle - radius)
    this.lastLine = Math.min(this.middle + radius, (byColumn ? board.width : board.height) - 1)
  }

  next(board: Board): boolean {
    const { byColumn, radius, line } = this
    if (line > this.lastLine) return false
    const across = line - this.middle
    const origin = this.along - (byColumn ? axialR(board.shape, line, 0) : axialQ(board.shape, 0, line))
    const start = byColumn ? cellAt(board, line, 0) : cellAt(board, 0, line)
    const end = (byColumn ? board.height : board.width) - 1
    this.first = start + this.step * Math.max(0, origin + firstInRow(board.hex, radius, across))
    this.last = start + this.step * Math.min(end, origin - firstInRow(board.hex, radius, 0 - across))
    this.line++
    return true
  }
}
