import { count } from '../../balance/report/format.ts'
import type { BalanceProgress } from '../../balance/study/round.ts'

const REDRAW_MILLISECONDS = 100
/** The pace of the first moments says more about starting up than about the battles. */
const SETTLING_MILLISECONDS = 500
const BAR_WIDTH = 24
const CLEAR_LINE = '\r\u001b[K'

export interface Terminal {
  readonly isTTY?: boolean
  readonly columns?: number
  write(text: string): unknown
}

/** A progress bar with the time left. It writes nothing unless its stream is a terminal. */
export class ProgressBar {
  private readonly terminal: Terminal
  private readonly now: () => number
  private first: { readonly time: number; readonly done: number } | null = null
  private drawnAt: number = Number.NEGATIVE_INFINITY

  constructor(terminal: Terminal, now: () => number = () => performance.now()) {
    this.terminal = terminal
    this.now = now
  }

  show({ done, total }: BalanceProgress): void {
    const time = this.now()
    if (!this.terminal.isTTY || time - this.drawnAt < REDRAW_MILLISECONDS) return
    this.drawnAt = time
    this.first ??= { time, done }
    const elapsed = time - this.first.time
    const seconds = (((total - done) / (done - this.first.done)) * elapsed) / 1000
    const left = elapsed >= SETTLING_MILLISECONDS && Number.isFinite(seconds) ? `, ${duration(seconds)} left` : ''
    const words = `${Math.floor((done / total) * 100)}%  ${count(done)} of ${count(total)} battles${left}`
    // A line that wraps could not be redrawn.
    const room = (this.terminal.columns || 80) - 1
    const width = Math.max(0, Math.min(BAR_WIDTH, room - words.length - 1))
    const bar = '█'.repeat(Math.floor((done / total) * width)).padEnd(width, '░')
    this.terminal.write(CLEAR_LINE + `${bar} ${words}`.slice(0, room))
  }

  clear(): void {
    if (this.first) this.terminal.write(CLEAR_LINE)
  }
}

function duration(seconds: number): string {
  const whole = Math.ceil(seconds)
  if (whole < 60) return `${whole} s`
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`
  return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`
}
