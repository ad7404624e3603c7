// Shares out a runner's orders among threads or machines. How it cuts them up depends on the clock, which is harmless
// as results merge exactly.
import type { BatchResult, BattleRange } from '../batch/job.ts'
import { mergeBatches } from '../batch/merge.ts'
import type { BatchPlayer, BattleWatcher } from '../batch/player.ts'
import { costOf, type WorkOrder } from './measure.ts'

/** The last tasks of a round shrink, down to this share of the usual size. */
const SMALLEST_SHARE = 1 / 16
const MOST_GROWTH = 16
/** A task stops early at this many times its usual length. */
const MOST_OVERRUN = 3

export interface BalanceProgress {
  /** Battles finished. */
  readonly done: number
  /** Battles in all. With `precision` or `solve` it is an estimate, which changes. */
  readonly total: number
}

export interface Task extends WorkOrder {
  /** The time after which to stop early. An expert's battle takes hundreds of a novice's, so a size is only a guess. */
  readonly milliseconds: number
}

/** A task, and the place of its order in the round. */
export interface Piece extends Task {
  readonly place: number
}

/** What came of a task. */
export interface TaskResult {
  readonly result: BatchResult
  /** The time that it took to play, by which the next is sized. */
  readonly milliseconds: number
}

export async function timed(play: () => Promise<BatchResult>): Promise<TaskResult> {
  const started = performance.now()
  return { result: await play(), milliseconds: performance.now() - started }
}

/** What one round leaves for the next. */
export class Pace {
  done: number = 0
  /** Battles in a task of the usual length, as far as is known. */
  taskSize: number = 1
  readonly milliseconds: number
  readonly onProgress: ((progress: BalanceProgress) => void) | undefined

  /** `milliseconds` is the usual length of a task. */
  constructor(milliseconds: number, onProgress?: (progress: BalanceProgress) => void) {
    this.milliseconds = milliseconds
    this.onProgress = onProgress
  }
}

/** A quick task never lowers the size: it may be the scrap at the end of an order, which is mostly overhead. */
export function nextTaskSize(size: number, battles: number, milliseconds: number, usual: number): number {
  const fitting = battles * Math.min(MOST_GROWTH, usual / milliseconds)
  return milliseconds < usual ? Math.max(size, fitting) : fitting
}

/** Plays a task's first battles: all of them if there is time, and at least one. */
export function playInTime(
  player: BatchPlayer,
  { from, to, milliseconds }: Task,
  watcher?: BattleWatcher,
): BatchResult {
  const started = performance.now()
  let result = player.play(from, Math.min(to, from + 1), watcher)
  for (;;) {
    const next = from + result.battles
    const timesAgain = Math.min(MOST_GROWTH, milliseconds / (performance.now() - started) - 1)
    const end = Math.min(to, next + Math.floor(result.battles * timesAgain))
    if (!(end > next)) return result
    result = mergeBatches([result, player.play(next, end, watcher)])
  }
}

interface Gap {
  readonly place: number
  readonly from: number
  readonly to: number
}

/** Joins those of `parts` that repeat no battle of an earlier one. */
function joinDistinct(parts: readonly BatchResult[]): BatchResult | null {
  const overlap = (some: readonly BattleRange[], more: readonly BattleRange[]): boolean =>
    some.some(([from, to]) => more.some(([start, end]) => from < end && start < to))
  return parts.reduce<BatchResult | null>((joined, part) => {
    if (joined === null) return part
    return overlap(joined.ranges, part.ranges) ? joined : mergeBatches([joined, part])
  }, null)
}

function gapsIn({ from, to }: WorkOrder, result: BatchResult | null, place: number): Gap[] {
  // Even an order of no battles needs a result.
  if (result === null) return [{ place, from, to }]
  const starts = [from, ...result.ranges.map(([, end]) => end)]
  return starts
    .map((start, index) => ({ place, from: start, to: result.ranges[index]?.[0] ?? to }))
    .filter((gap) => gap.from < gap.to)
}

/** The orders of one call to `Runner.run`, being handed out piece by piece. */
export class Round {
  /** For each order, what is finished so far. */
  readonly results: (BatchResult | null)[]
  private readonly orders: readonly WorkOrder[]
  private readonly pace: Pace
  private readonly total: number
  /** What is not yet handed out, with the next last. */
  private gaps: Gap[]
  private isWindingDown: boolean = false
  /** The battles in the gaps. */
  private waiting: number = 0
  private readonly playing: Set<Piece> = new Set()
  /** The task size of each order that has shown its own. */
  private readonly sizes: Map<number, number> = new Map()
  private readonly idle: (() => void)[] = []

  /** `finished` has, for each order, parts of it that were played before. They may overlap. */
  constructor(orders: readonly WorkOrder[], later: number, pace: Pace, finished: readonly BatchResult[][] = []) {
    this.orders = orders
    this.pace = pace
    this.results = orders.map((_, place) => joinDistinct(finished[place] ?? []))
    this.gaps = orders.flatMap((order, place) => gapsIn(order, this.results[place], place)).reverse()
    for (const { place, from, to } of this.gaps) this.waiting += costOf(orders[place].trial) * (to - from)
    const kept = orders.reduce((sum, { trial }, place) => sum + costOf(trial) * (this.results[place]?.battles ?? 0), 0)
    this.total = pace.done + kept + this.waiting + later
    if (kept > 0) this.advance(kept)
  }

  get isOver(): boolean {
    return this.gaps.length === 0 && this.playing.size === 0
  }

  /** The next piece, when `lanes` are played at once. Null if all is handed out, though some may come back. */
  take(lanes: number): Piece | null {
    const gap = this.gaps.pop()
    if (!gap) return null
    const { place, from } = gap
    const { trial } = this.orders[place]
    const size = this.sizeOf(place)
    // Pieces shrink towards the end of a round, so that all lanes finish together.
    const battles = Math.min(size, Math.max(this.waiting / (2 * lanes), size * SMALLEST_SHARE))
    const to = Math.min(gap.to, from + Math.max(1, Math.ceil(battles / costOf(trial))))
    if (to < gap.to) this.gaps.push({ ...gap, from: to })
    this.waiting -= costOf(trial) * (to - from)
    const piece = { place, trial, from, to, milliseconds: MOST_OVERRUN * this.pace.milliseconds }
    this.playing.add(piece)
    return piece
  }

  /** Counts a piece's result, once however often it comes. What there was no time for is handed out again. */
  accept(piece: Piece, result: BatchResult, milliseconds: number): void {
    if (!this.playing.delete(piece)) return
    const { place, trial, from, to } = piece
    const earlier = this.results[place]
    this.results[place] = earlier ? mergeBatches([earlier, result]) : result
    const battles = costOf(trial) * result.battles
    this.pace.taskSize = nextTaskSize(this.sizeOf(place), battles, milliseconds, this.pace.milliseconds)
    this.sizes.set(place, this.pace.taskSize)
    if (from + result.battles < to) this.gaps.push({ place, from: from + result.battles, to })
    this.waiting += costOf(trial) * (to - from) - battles
    if (this.isWindingDown) this.windDown()
    for (const wake of this.idle.splice(0)) wake()
    this.advance(battles)
  }

  /** From now on it hands out only what comes before a battle that is begun, so each result ends as one range. */
  windDown(): void {
    this.isWindingDown = true
    this.gaps = this.gaps.filter(
      ({ place, from }) =>
        this.results[place]?.ranges.some(([start]) => start > from) ||
        [...this.playing].some((piece) => piece.place === place && piece.from > from),
    )
  }

  /** Keeps one of `lanes` busy until the round is over. Once it `isStopped`, nothing more is counted. */
  async work(
    lanes: number,
    play: (piece: Piece) => Promise<TaskResult>,
    isStopped: () => boolean,
    onCounted?: (played: TaskResult, place: number) => void,
  ): Promise<void> {
    while (!this.isOver && !isStopped()) {
      const piece = this.take(lanes)
      if (piece === null) {
        await new Promise<void>((wake) => this.idle.push(wake))
        continue
      }
      const played = await play(piece)
      if (isStopped()) break
      this.accept(piece, played.result, played.milliseconds)
      onCounted?.(played, piece.place)
    }
    for (const wake of this.idle.splice(0)) wake()
  }

  private sizeOf(place: number): number {
    return this.sizes.get(place) ?? this.pace.taskSize
  }

  private advance(battles: number): void {
    this.pace.done += battles
    this.pace.onProgress?.({ done: this.pace.done, total: this.total })
  }
}
