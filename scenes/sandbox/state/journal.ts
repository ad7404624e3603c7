import { type BattleEvent, formatEvent } from '../../../src/index.ts'
import type { Replay } from './replay.ts'

/** A crowd writes this many lines in a round or two; older ones are let go. */
const MOST_LINES = 100_000

export interface LogLine {
  readonly text: string
  readonly event: BattleEvent
  /** The exchange that it is part of. */
  readonly replay: Replay | null
}

/** The log of the events shown so far. */
export class Journal {
  lines: LogLine[] = []
  /** Whether the oldest lines have been let go. */
  isTrimmed: boolean = false
  /** Rises with every change. */
  edition: number = 0

  add(event: BattleEvent, replay: Replay | null): void {
    for (const text of formatEvent(event)) this.lines.push({ text, event, replay })
    this.edition++
    if (this.lines.length <= MOST_LINES) return
    this.lines = this.lines.slice(MOST_LINES / 2)
    this.isTrimmed = true
  }

  /** Keeps, of these lines, those from before an event. */
  cutAt(seq: number, lines: readonly LogLine[] = this.lines): void {
    this.lines = lines.filter((line) => line.event.seq < seq)
    this.edition++
  }
}
