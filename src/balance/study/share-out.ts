import type { BatchResult } from '../batch/job.ts'
import type { WorkOrder } from './measure.ts'
import { Pace, Round, type Task, type TaskResult } from './round.ts'

export interface Sharing {
  /** How many tasks are played at once. */
  readonly lanes: number
  /** The usual length of a task. */
  readonly milliseconds: number
  /** Has a task of the order at `place` played, by `playInTime`. It should reject once `signal` aborts. */
  play(task: Task, place: number): Promise<TaskResult>
  /** Ends it at once, with what was finished, which may have gaps. */
  readonly signal?: AbortSignal
  /** Given the tasks' time so far. Once it is false, what is under way is finished, so there are no gaps. */
  readonly goesOn?: (milliseconds: number) => boolean
  readonly onResult?: (played: TaskResult, place: number) => void
}

/** Cuts orders into tasks for workers of your own. It gives one result for each, or null where no battle was finished. */
export async function shareOut(
  orders: readonly WorkOrder[],
  { lanes, milliseconds, play, signal, goesOn, onResult }: Sharing,
): Promise<(BatchResult | null)[]> {
  const round = new Round(orders, 0, new Pace(milliseconds))
  let spent = 0
  let hasFailed = false
  const windDownIfDue = (): void => {
    if (goesOn?.(spent) === false) round.windDown()
  }
  const lane = (): Promise<void> =>
    round.work(
      lanes,
      ({ place, ...task }) => play(task, place),
      () => hasFailed || signal?.aborted === true,
      (played, place) => {
        spent += played.milliseconds
        onResult?.(played, place)
        windDownIfDue()
      },
    )
  windDownIfDue()
  try {
    await Promise.all(Array.from({ length: lanes }, lane))
  } catch (error) {
    hasFailed = true
    if (!signal?.aborted) throw error
  }
  return round.results
}
